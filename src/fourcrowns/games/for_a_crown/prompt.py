"""What the moves on offer would cost and do, so that a board need not work it out."""

from typing import cast

from typing_extensions import TypedDict

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.games.for_a_crown.notation import spell_payment, why_not
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.court import Court


class Payment(TypedDict):
    move: str
    level: int | None
    """Of the recruit that it would pay for. None at a Bribery or the Mages."""
    coins: int
    rubies: int
    sells_heirloom: bool


class Prompt(TypedDict):
    payments: list[Payment]
    """For each level, with the fewest Rubies first. A free recruit has none."""
    landings: dict[str, int]
    """The space that a Portrait would reach, by move."""
    barred: dict[str, str]
    """Why a card cannot be recruited, by move."""


def prompt_for(court: Court, seat: int, spellings: dict[int, str], square: list[str]) -> Prompt:
    """`square` has the move that would recruit each card of the Square."""
    legal = court.moves(seat)
    refused = [n for n, move in spellings.items() if move in square and n not in legal]
    return {
        "payments": _payments(court, seat, spellings),
        "landings": {
            spellings[move]: _after(court, seat, move)[1].events[0].c
            for move in legal
            if m.MOVE_LEFT <= move < m.PAY
        },
        "barred": {spellings[move]: why_not(court, seat, move) for move in refused},
    }


def _after(court: Court, seat: int, move: int) -> tuple[Court, Context]:
    trial, ctx = (
        cast(Court, court.clone()),
        Context(FastChance(seeded_rng("prompt")), listening=True),
    )
    trial.apply(seat, move, ctx)
    return trial, ctx


def _payments(court: Court, seat: int, spellings: dict[int, str]) -> list[Payment]:
    legal, held = court.moves(seat), court.families[seat].rubies
    if court.question == m.ASK_RECRUIT:
        one_a_level = {court.level(move): move for move in legal if court.price(move) > 0}
        picked = (_after(court, seat, move)[0] for move in one_a_level.values())
        return [payment for each in picked for payment in _payments(each, seat, spellings)]
    if court.question == m.ASK_PAY:
        level, price = court.level(court.picked), court.price(court.picked)
        ways = [(spell_payment(court, move), move - m.PAY) for move in legal]
    else:
        level, price = None, 1
        spends = [move for move in legal if move in (m.SPEND_COIN, m.SPEND_RUBY)]
        ways = [(spellings[move], int(move == m.SPEND_RUBY)) for move in spends]
    return [
        Payment(move=move, level=level, coins=price - gems, rubies=gems, sells_heirloom=gems > held)
        for move, gems in ways
    ]
