"""Routes that describe the games."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel
from pydantic_core import to_json

from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.lesson import lessons_of
from fourcrowns.packs.content import check
from fourcrowns.packs.mistakes import field_of
from fourcrowns.registry import all_games, find_game
from fourcrowns.server.answers import json_response
from fourcrowns.server.context import Caller, TheHall
from fourcrowns.table.settings import Settings

router = APIRouter(prefix="/api/games")


class PresetInfo(BaseModel):
    name: str
    title: str
    summary: str
    options: dict[str, Any]


class LessonInfo(BaseModel):
    id: str
    title: str
    summary: str
    minutes: int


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
    lessons: list[LessonInfo]


def describe(game: AnyGame, settings: Settings) -> GameInfo:
    presets = list(game.presets.items())
    defaults = check(
        game.options_type, field_of(settings.packs.get(game.name), "options") or {}, "pack"
    )
    if settings.cards and game.reads_cards:  # the published cards were written for these rules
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
                options={**defaults.model_dump(mode="json"), **preset.options},
            )
            for name, preset in presets
        ],
        option_schema=game.options_type.model_json_schema()["properties"],
        bots=settings.bot_names(game),
        complaints=list(game.complaints),
        lessons=[
            LessonInfo.model_validate(lesson, from_attributes=True)
            for lesson in lessons_of(game).values()
        ],
    )


@router.get("", response_model=list[GameInfo])
async def list_games(hall: TheHall, caller: Caller) -> Response:
    def listed() -> bytes:
        return to_json([describe(game, hall.settings) for game in all_games()])

    return json_response(await hall.setups.made_once(caller, listed, "games"))


@router.get("/{game}/catalogue", response_model=dict[str, Any])
async def game_catalogue(
    game: str, hall: TheHall, caller: Caller, preset: str | None = None
) -> Response:
    """The faces of this server's cards and pieces."""
    found = find_game(game)

    def faces() -> bytes:
        setup = found.prepare(preset=preset, pack=hall.settings.packs.get(found.name))
        # Not the ruleset at hand, which may be a table's, with only the cards in play.
        options = found.options_type.model_validate(setup.options)
        return to_json(found.build(setup, options, found.pack_of(setup)).catalogue())

    return json_response(await hall.setups.made_once(caller, faces, found.name, preset))
