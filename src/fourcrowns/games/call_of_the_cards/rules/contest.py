"""All that is on the table, and the ways of drawing and losing cards."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import State
from fourcrowns.games.call_of_the_cards.rules.ability import NOTHING
from fourcrowns.games.call_of_the_cards.rules.box import Box
from fourcrowns.games.call_of_the_cards.rules.player import Player

THIEF: Final = Stream("thief", 2)
DECKS: Final = [Stream("deck-0", 3), Stream("deck-1", 4)]


class Contest(State):
    def __init__(self, box: Box, players: list[Player]) -> None:
        self.box = box
        self.players = players
        self.quest_deck: list[i64] = []
        self.centre: list[i64] = []
        self.claims: list[i64] = []  # quest * 2 + the seat that completed it, oldest first
        self.set_aside: list[i64] = []  # the mulligan's picks so far
        self.first: i64 = 0
        self.active: i64 = NOBODY
        self.turn: i64 = 0  # 0 during the mulligan
        self.recruits_left: i64 = 0
        self.artifacts_left: i64 = 0
        self.discards_left: i64 = 0
        self.quests_left: i64 = 0
        self.peeks_left: i64 = 0
        self.triggered: list[i64] = []  # the active player's abilities that wait, next one first
        self.resolving: i64 = NOTHING  # the ability for which cards are being chosen
        self.picks: list[i64] = []  # for each card still to choose, the seat that it belongs to

    def quests_of(self, seat: i64) -> list[i64]:
        return [claim // 2 for claim in self.claims if claim % 2 == seat]

    def gain_vp(self, player: Player, vp: i64) -> None:
        """The game ends the moment that someone has enough."""
        player.vp += vp
        if player.vp >= self.box.target_vp:
            self.active = NOBODY

    def draw(self, seat: i64, count: i64, ctx: Context) -> None:
        player = self.players[seat]
        for _ in range(count):
            if not player.deck:
                if not (self.box.reshuffle and player.discards):
                    return
                self.reshuffle(seat, ctx)
            card = player.deck.pop()
            player.take(card)
            player.knows_top = False
            if ctx.listening:
                ctx.confide("draw", seat, card)
                ctx.cite_card(DECKS[seat], card, len(player.deck))

    def reshuffle(self, seat: i64, ctx: Context) -> None:
        player = self.players[seat]
        player.exposed = player.hand.copy()  # every other card is face up at this moment
        player.deck, player.discards = player.discards, player.deck
        ctx.shuffle(DECKS[seat], player.deck)
        ctx.announce("reshuffle", seat)

    def discard_at_random(self, seat: i64, ctx: Context) -> None:
        victim = self.players[seat]
        if victim.hand_size > 0:
            card = victim.card_in_hand(ctx.roll(THIEF, victim.hand_size))
            victim.discard(card)
            ctx.announce("robbed", seat, card)
