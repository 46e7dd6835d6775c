"""Routes that describe the games."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from fourcrowns.bots.bot import LEVELS
from fourcrowns.engine.game import AnyGame
from fourcrowns.registry import all_games, find_game
from fourcrowns.server.context import TheHall

router = APIRouter(prefix="/api/games")


class PresetInfo(BaseModel):
    name: str
    title: str
    summary: str
    options: dict[str, Any]


class GameInfo(BaseModel):
    name: str
    title: str
    summary: str
    credit: str
    seat_counts: list[int]
    default_seats: int
    cooperative: bool
    presets: list[PresetInfo]
    option_schema: dict[str, Any]
    bots: list[str]
    complaints: list[str]


def describe(game: AnyGame, has_card_file: bool) -> GameInfo:
    presets = list(game.presets.items())
    if has_card_file and game.reads_cards:  # the published cards were written for these rules
        presets.sort(key=lambda named: named[0] != "official")
    return GameInfo(
        name=game.name,
        title=game.title,
        summary=game.summary,
        credit=game.credit,
        seat_counts=list(game.seat_counts),
        default_seats=game.default_seats,
        cooperative=game.cooperative,
        presets=[
            PresetInfo(
                name=name,
                title=preset.title,
                summary=preset.summary,
                options=game.options_type.model_validate(preset.options).model_dump(mode="json"),
            )
            for name, preset in presets
        ],
        option_schema=game.options_type.model_json_schema()["properties"],
        bots=list(LEVELS),
        complaints=list(game.complaints),
    )


@router.get("")
async def list_games(hall: TheHall) -> list[GameInfo]:
    return [describe(game, hall.settings.cards is not None) for game in all_games()]


@router.get("/{game}/catalogue")
def game_catalogue(game: str, hall: TheHall) -> dict[str, Any]:
    """The faces of this server's cards and pieces."""
    found = find_game(game)
    return dict(found.ruleset(found.prepare(pack=hall.settings.packs.get(game))).catalogue())
