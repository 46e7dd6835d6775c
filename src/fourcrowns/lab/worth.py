"""Measures what each card adds to its seat's chance of winning."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from fourcrowns.engine.fairness import canonical
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.swaps import SEAT, Holding
from fourcrowns.errors import BadInput, unknown
from fourcrowns.lab.analysis.card_worth import worth_figures
from fourcrowns.lab.analysis.summary import what_was_played
from fourcrowns.lab.analysis.worth_findings import worth_findings
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.scheduler import Progress, schedule
from fourcrowns.lab.run.swapped import CardKey, Counts, Question, key_of, play_swapped
from fourcrowns.lab.run.workers import hire
from fourcrowns.packs.mistakes import loose


class Appraisal:
    """`names` picks some cards, by id or name. `instead` is the card that takes their place."""

    def __init__(
        self,
        plan: Plan,
        names: Sequence[str] = (),
        instead: str | None = None,
        independent: bool = False,
    ) -> None:
        if instead and not names:
            raise BadInput("--instead needs --card, to say which card it replaces")
        self.plan, held = plan, _holdings(plan)
        every = {key_of(card): card for cards in held.values() for card in cards}
        self.cards = _named(every, names) if names else every
        if not self.cards:
            raise BadInput("the seat has no cards to measure")
        stand_in = instead and loose(instead).replace("_", "-")
        bots = tuple(dict.fromkeys(plan.bots))
        self.question = Question(bots, plan.seed, frozenset(self.cards), stand_in, independent)
        self.setups = [
            setup for setup, cards in held.items() if any(key_of(c) in self.cards for c in cards)
        ]

    def play(
        self,
        games: int,
        workers: int | None = None,
        progress: Progress = lambda played: None,
        scheduler: str | None = None,
    ) -> dict[str, Any]:
        """What `worth --json` prints. After Ctrl-C it is of fewer games than were asked for."""
        total, played = Counts(), 0

        def collect(batch: Counts, so_far: int) -> None:
            nonlocal played
            total.add(batch)
            progress(played := so_far)

        job = partial(play_swapped, self.question, self.setups, games)
        schedule(job, games, hire(workers, scheduler), collect)
        plan, bots = self.plan, list(map(str, self.question.bots))
        sides = 2 if plan.game.cooperative else plan.setups[0].seats
        result = what_was_played(plan) | {
            "games": played,
            "bots": bots,
            "paired": not self.question.independent,
            "cooperative": plan.game.cooperative,
            "deck": plan.chosen[SEAT] if plan.chosen and plan.game.deck_type else None,
            "instead": self.question.instead,
            "cards": worth_figures(self.cards, bots, total, bool(self.question.instead), sides),
        }
        return result | {"findings": list(map(str, worth_findings(result)))}


def _holdings(plan: Plan) -> dict[Setup, list[Holding]]:
    """Among rivals, what a seat has depends only on its own choice."""
    known: dict[str, list[Holding]] = {}
    found = {}
    for setup in plan.setups:
        choice = canonical(setup.seat_setups if plan.game.cooperative else setup.seat_setups[SEAT])
        if choice not in known:
            known[choice] = plan.game.swaps(setup).cards()
        found[setup] = known[choice]
    return found


def _named(cards: dict[CardKey, Holding], names: Sequence[str]) -> dict[CardKey, Holding]:
    wanted: dict[CardKey, Holding] = {}
    for name in names:
        found = {
            key: card
            for key, card in cards.items()
            if loose(name) in map(loose, (card.id, card.name, card.played_as or card.id))
        }
        if not found:
            raise unknown("card", name, (card.id for card in cards.values()))
        wanted |= found
    return wanted
