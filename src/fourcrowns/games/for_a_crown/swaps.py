"""One family gets another Mercenary, or nothing, whenever it would have got a certain one."""

from typing import cast

from fourcrowns.engine.events import Context
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import State
from fourcrowns.engine.swaps import SEAT, Holding, Swapped, Swaps
from fourcrowns.errors import unknown
from fourcrowns.games.for_a_crown.compile import fill_box
from fourcrowns.games.for_a_crown.pack import ForACrownPack
from fourcrowns.games.for_a_crown.rules.box import NOTHING
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.moves import ASK_RECRUIT
from fourcrowns.games.for_a_crown.rules.rounds import set_up
from fourcrowns.games.for_a_crown.rules.state import new_court


class RecruitSwaps(Swaps):
    """The Square is shared, so the card stays on sale to the rivals."""

    def __init__(self, game: AnyGame, setup: Setup) -> None:
        self.game, self.setup = game, setup
        self.pack: ForACrownPack = game.pack_of(setup)

    def cards(self) -> list[Holding]:
        return [
            Holding(card.id, card.name, "mercenary", card.copies, card.name)
            for card in self.pack.mercenaries
            if card.copies
        ]

    def swap(self, card: Holding, instead: str | None) -> Swapped:
        if instead and instead not in (known := [each.id for each in self.pack.mercenaries]):
            raise unknown("mercenary", instead, known)
        ids, box = list(self.game.ruleset(self.setup).catalogue()["cards"]), fill_box(self.pack)
        box.swap_seat, box.swapped = SEAT, ids.index(card.id)
        box.stand_in = ids.index(instead) if instead else NOTHING

        def start(ctx: Context) -> Court:
            court = new_court(box, self.setup.seats)
            set_up(court, ctx)
            return court

        return Swapped(self.setup, start, _usual_moves)


def _usual_moves(state: State) -> list[int]:
    court = cast(Court, state)
    if court.question != ASK_RECRUIT:
        return court.moves(SEAT)
    family = court.families[SEAT]
    return court.square.offers(court.round, family.coins + family.wealth())
