"""One player's piles and counts."""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.state import Rows
from fourcrowns.games.thrones.rules.model.box import Deck
from fourcrowns.games.thrones.rules.model.cards import NOTHING
from fourcrowns.games.thrones.rules.model.vocabulary import (
    DEAD,
    DECK,
    DISCARD,
    HAND,
    HELD,
    LIFTED,
    NONE,
    PLOT_DECK,
    REMOVED,
    SHADOWS,
    STOWED,
    USED_PLOTS,
)

EVERYONE: Final = 15


@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, seat: i64, deck: Deck) -> None:
        self.seat = seat
        self.decklist = deck
        self.deck: list[i64] = []  # the top is the end
        self.seen: list[i64] = []  # for each card of the deck, the seats that know it
        self.hand: list[i64] = []
        self.discard: list[i64] = []
        self.dead: list[i64] = []
        self.shadows: list[i64] = []
        self.guided = NOTHING  # those of them that an attachment keeps there
        self.guides = NOTHING  # for each of those, the attachment's slot
        self.shown: list[i64] = []  # refs that everyone knows to be in hand or in Shadows
        self.glimpsed: list[i64] = []  # each a ref in hand, times 4, plus the seat that saw it
        self.removed: list[i64] = []
        self.held: list[i64] = []
        self.holders: list[i64] = []  # for each held card, the slot of the piece that it lies on
        self.lifted: list[i64] = []  # the top is the end
        self.lifted_seen: i64 = 0  # the seats that see them
        self.stowed: list[i64] = []
        self.plots: list[i64] = []
        self.used_plots: list[i64] = []
        self.planned: list[i64] = []  # setup cards or a plot, chosen face down
        self.undisturbed: i64 = 0  # cards at the bottom of the deck, still as last shuffled
        self.owes = False  # a setup or a plot
        self.mulliganed = False
        self.gold: i64 = 0
        self.spent: i64 = 0  # from the pool in this action, when gold on a card could have paid
        self.power: i64 = 0  # on the House card
        self.plot: i64 = NONE
        self.title: i64 = NONE
        self.second_title: i64 = NONE
        self.used_second_title = False
        self.challenges: i64 = 0  # a tally of those initiated this round
        self.extra_draws: i64 = 0
        self.played_limited = False
        self.used_limited_response = False
        self.used_title = False
        self.took_title_bonus = False
        # What `refresh` works out.
        self.timing: i64 = 0
        self.claim_change: i64 = 0
        self.income_change: i64 = 0
        self.initiative_change: i64 = 0
        self.extra_challenges: i64 = 0  # a tally
        self.tolls: i64 = 0  # a tally of gold owed to the defender
        self.barred: i64 = 0  # three bits, of challenge types, for each seat
        self.event_toll: i64 = 0
        self.rules: i64 = 0

    def pile(self, zone: i64) -> list[i64]:
        if zone == HAND:
            return self.hand
        if zone == DECK:
            return self.deck
        if zone == DISCARD:
            return self.discard
        if zone == DEAD:
            return self.dead
        if zone == SHADOWS:
            return self.shadows
        if zone == PLOT_DECK:
            return self.plots
        if zone == USED_PLOTS:
            return self.used_plots
        if zone == REMOVED:
            return self.removed
        if zone == HELD:
            return self.held
        if zone == LIFTED:
            return self.lifted
        if zone == STOWED:
            return self.stowed
        raise ValueError(f"zone {zone} is no pile")

    def known_to(self, viewer: i64) -> list[i64]:
        """The refs in hand and in Shadows that another seat knows of."""
        if not self.glimpsed:
            return self.shown
        known = [seen >> 2 for seen in self.glimpsed if seen & 3 == viewer and viewer != NOBODY]
        extra = self.shown.copy()
        for ref in known:
            if ref in extra:
                extra.remove(ref)
        return known + extra

    def holds(self, title: i64) -> bool:
        return title != NONE and title in (self.title, self.second_title)

    def may_use(self, title: i64) -> bool:
        """One that works once a round."""
        used = self.used_title if title == self.title else self.used_second_title
        return self.holds(title) and not used

    def use(self, title: i64) -> None:
        if title == self.title:
            self.used_title = True
        else:
            self.used_second_title = True

    def unmodified(self) -> None:
        self.timing = 0
        self.claim_change = 0
        self.income_change = 0
        self.initiative_change = 0
        self.extra_challenges = 0
        self.tolls = 0
        self.barred = 0
        self.event_toll = 0
        self.rules = 0

    def start_round(self) -> None:
        self.title = NONE
        self.second_title = NONE
        self.used_second_title = False
        self.challenges = 0
        self.extra_draws = 0
        self.played_limited = False
        self.used_limited_response = False
        self.used_title = False
        self.took_title_bonus = False

    def clone(self) -> "Player":
        copy = Player(self.seat, self.decklist)
        copy.deck = self.deck.copy()
        copy.seen = self.seen.copy()
        copy.hand = self.hand.copy()
        copy.discard = self.discard.copy()
        copy.dead = self.dead.copy()
        copy.shadows = self.shadows.copy()
        copy.guided = self.guided
        copy.guides = self.guides
        copy.shown = self.shown.copy()
        copy.glimpsed = self.glimpsed.copy()
        copy.removed = self.removed.copy()
        copy.held = self.held.copy()
        copy.holders = self.holders.copy()
        copy.lifted = self.lifted.copy()
        copy.lifted_seen = self.lifted_seen
        copy.stowed = self.stowed.copy()
        copy.plots = self.plots.copy()
        copy.used_plots = self.used_plots.copy()
        copy.planned = self.planned.copy()
        copy.undisturbed = self.undisturbed
        copy.owes = self.owes
        copy.mulliganed = self.mulliganed
        copy.gold = self.gold
        copy.spent = self.spent
        copy.power = self.power
        copy.plot = self.plot
        copy.title = self.title
        copy.second_title = self.second_title
        copy.used_second_title = self.used_second_title
        copy.challenges = self.challenges
        copy.extra_draws = self.extra_draws
        copy.played_limited = self.played_limited
        copy.used_limited_response = self.used_limited_response
        copy.used_title = self.used_title
        copy.took_title_bonus = self.took_title_bonus
        copy.timing = self.timing
        copy.claim_change = self.claim_change
        copy.income_change = self.income_change
        copy.initiative_change = self.initiative_change
        copy.extra_challenges = self.extra_challenges
        copy.tolls = self.tolls
        copy.barred = self.barred
        copy.event_toll = self.event_toll
        copy.rules = self.rules
        return copy

    def encode(self) -> Rows:
        counts = [
            self.undisturbed, self.gold, self.power, self.plot, self.title, self.challenges,
            self.extra_draws, i64(self.owes), i64(self.mulliganed), i64(self.played_limited),
            i64(self.used_limited_response), i64(self.used_title), i64(self.took_title_bonus),
            self.spent, self.lifted_seen, self.second_title, i64(self.used_second_title),
        ]  # fmt: skip
        piles = [
            self.deck, self.seen, self.hand, self.discard, self.dead, self.shadows, self.shown,
            self.plots, self.used_plots, self.planned, self.glimpsed, self.removed, self.held,
            self.holders, self.lifted, self.stowed, self.guided, self.guides,
        ]  # fmt: skip
        return [counts, *[pile.copy() for pile in piles]]

    def decode(self, rows: Iterator[list[i64]]) -> None:
        row = next(rows)
        self.undisturbed, self.gold, self.power, self.plot = row[0], row[1], row[2], row[3]
        self.title, self.challenges, self.extra_draws = row[4], row[5], row[6]
        self.owes, self.mulliganed, self.played_limited = row[7] == 1, row[8] == 1, row[9] == 1
        self.used_limited_response, self.used_title = row[10] == 1, row[11] == 1
        self.took_title_bonus, self.spent, self.lifted_seen = row[12] == 1, row[13], row[14]
        self.second_title, self.used_second_title = row[15], row[16] == 1
        self.deck, self.seen, self.hand = next(rows), next(rows), next(rows)
        self.discard, self.dead, self.shadows = next(rows), next(rows), next(rows)
        self.shown, self.plots, self.used_plots = next(rows), next(rows), next(rows)
        self.planned, self.glimpsed, self.removed = next(rows), next(rows), next(rows)
        self.held, self.holders, self.lifted = next(rows), next(rows), next(rows)
        self.stowed, self.guided, self.guides = next(rows), next(rows), next(rows)
