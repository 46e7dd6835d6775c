"""One player's cards, and what those in play add up to."""

from collections.abc import Iterator

from mypy_extensions import i64

from fourcrowns.engine.bits import lowest, only, without_lowest
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.state import Rows
from fourcrowns.games.call_of_the_cards.rules.box import GOLD, Box
from fourcrowns.games.call_of_the_cards.rules.changes import UNCHANGED, Changes


class Player:
    def __init__(
        self,
        deck: list[i64],
        discards: list[i64],
        hand: list[i64],
        exposed: list[i64],
        in_play: list[i64],
    ) -> None:
        self.deck = deck
        self.discards = discards
        # These three hold a count for each kind of card.
        self.hand = hand
        self.exposed = exposed  # cards in hand that the opponent can work out
        self.in_play = in_play
        self.hand_size: i64 = 0
        self.held: i64 = 0  # the set of kinds in hand
        self.knows_top = False
        self.vp: i64 = 0
        self.for_the_turn = UNCHANGED  # until this player next ends a turn
        self.for_the_game = UNCHANGED
        self.power_change: i64 = 0  # their sum, which every move reads
        # Totals over the cards in play.
        self.party_size: i64 = 0
        self.printed_power: i64 = 0
        self.party_power: i64 = 0
        self.quest_discount: i64 = 0
        self.quest_vp: i64 = 0
        self.extra_draws: i64 = 0
        self.extra_recruits: i64 = 0
        self.may_peek = False

    def power(self) -> i64:
        power = self.printed_power + self.party_size * self.party_power
        return max(i64(0), power + self.power_change)

    def cost(self, box: Box, kind: i64) -> i64:
        if not box.has_abilities:
            return box.cards[kind].cost
        if box.is_artifact(kind):
            change = self.for_the_turn.artifact_cost + self.for_the_game.artifact_cost
        else:
            change = self.for_the_turn.companion_cost + self.for_the_game.companion_cost
        return max(i64(0), box.cards[kind].cost + change)

    def affords(self, box: Box) -> i64:
        """The set of kinds that the Gold in hand pays for."""
        kinds: i64 = 0
        for kind in range(box.kinds):
            if self.cost(box, kind) <= self.hand[GOLD]:
                kinds |= only(kind)
        return kinds

    def change(self, changes: Changes, lasting: bool) -> None:
        if lasting:
            self.set_changes(self.for_the_turn, self.for_the_game.plus(changes))
        else:
            self.set_changes(self.for_the_turn.plus(changes), self.for_the_game)

    def set_changes(self, for_the_turn: Changes, for_the_game: Changes) -> None:
        self.for_the_turn, self.for_the_game = for_the_turn, for_the_game
        self.power_change = for_the_turn.power + for_the_game.power

    def hold(self, hand: list[i64]) -> None:
        """Exchange the whole hand for one with these counts."""
        self.hand, self.hand_size, self.held = hand, 0, 0
        for card in range(i64(len(hand))):
            if hand[card] > 0:
                self.hand_size += hand[card]
                self.held |= only(card)

    def take(self, card: i64) -> None:
        add(self.hand, card, 1)
        self.hand_size += 1
        self.held |= only(card)

    def take_openly(self, card: i64) -> None:
        self.take(card)
        add(self.exposed, card, 1)

    def give_up(self, card: i64) -> None:
        if add(self.hand, card, -1) == 0:
            self.held &= ~only(card)
        self.hand_size -= 1
        if self.exposed[card] > 0:
            add(self.exposed, card, -1)

    def discard(self, card: i64) -> None:
        self.give_up(card)
        self.discards.append(card)

    def card_in_hand(self, position: i64) -> i64:
        kinds = self.held
        while position >= self.hand[lowest(kinds)]:
            position -= self.hand[lowest(kinds)]
            kinds = without_lowest(kinds)
        return lowest(kinds)

    def put_in_play(self, box: Box, kind: i64) -> None:
        copies = add(self.in_play, kind, 1)
        card = box.cards[kind]
        if not box.is_artifact(kind):
            self.party_size += 1
            self.printed_power += card.power
        elif copies > 1:
            return  # a second copy adds nothing
        self.party_power += card.party_power
        self.quest_discount += card.quest_discount
        self.quest_vp += card.quest_vp
        self.extra_draws += card.extra_draws
        self.extra_recruits += card.extra_recruits
        self.may_peek = self.may_peek or card.peek

    def remove_from_play(self, box: Box, companion: i64) -> None:
        add(self.in_play, companion, -1)
        self.discards.append(companion)
        self.recount(box, self.in_play)

    def recount(self, box: Box, in_play: list[i64]) -> None:
        """Work the totals out afresh, with these cards in play."""
        self.in_play = box.no_cards.copy()
        self.party_size = self.printed_power = self.party_power = 0
        self.quest_discount = self.quest_vp = self.extra_draws = self.extra_recruits = 0
        self.may_peek = False
        for kind, copies in enumerate(in_play):
            for _ in range(copies):
                self.put_in_play(box, kind)

    def reshuffle_unseen_deck(self, box: Box, rng: Rng) -> None:
        """Resample for the owner, who knows the hand and perhaps the top card."""
        top = self.deck.pop() if self.knows_top else -1
        self.deck = shuffled(box.no_cards.copy(), self.deck, rng)
        if self.knows_top:
            self.deck.append(top)

    def redeal_unseen_hand(self, box: Box, rng: Rng) -> None:
        """Resample for the opponent, who knows only the exposed cards."""
        unseen = [self.hand[card] - self.exposed[card] for card in range(box.kinds)]
        deck_size = len(self.deck)
        self.deck = shuffled(unseen, self.deck, rng)
        self.hold(self.exposed.copy())
        while len(self.deck) > deck_size:
            self.take(self.deck.pop())

    def clone(self) -> "Player":
        copy = Player(
            self.deck.copy(),
            self.discards.copy(),
            self.hand.copy(),
            self.exposed.copy(),
            self.in_play.copy(),
        )
        copy.hand_size = self.hand_size
        copy.held = self.held
        copy.knows_top = self.knows_top
        copy.vp = self.vp
        copy.set_changes(self.for_the_turn, self.for_the_game)
        copy.party_size = self.party_size
        copy.printed_power = self.printed_power
        copy.party_power = self.party_power
        copy.quest_discount = self.quest_discount
        copy.quest_vp = self.quest_vp
        copy.extra_draws = self.extra_draws
        copy.extra_recruits = self.extra_recruits
        copy.may_peek = self.may_peek
        return copy

    def encode(self) -> Rows:
        numbers = [self.vp, i64(self.knows_top)]
        piles = [self.deck, self.discards, self.hand, self.exposed, self.in_play]
        return [numbers] + [pile.copy() for pile in piles]


def add(counts: list[i64], kind: i64, copies: i64) -> i64:
    """Gives the new count. Compiled, it is much quicker than `+=` on a list."""
    count = counts[kind] + copies
    counts[kind] = count
    return count


def new_player(box: Box) -> Player:
    none = box.no_cards
    return Player(box.deck.copy(), [], none.copy(), none.copy(), none.copy())


def decode_player(box: Box, rows: Iterator[list[i64]]) -> Player:
    vp, knows_top = next(rows)
    player = Player(next(rows), next(rows), next(rows), next(rows), next(rows))
    player.vp = vp
    player.knows_top = knows_top != 0
    player.hold(player.hand)
    player.recount(box, player.in_play)
    return player


def shuffled(counts: list[i64], pile: list[i64], rng: Rng) -> list[i64]:
    """The counted cards and the pile's, in an order that owes nothing to the pile's own."""
    for card in pile:
        add(counts, card, 1)
    cards: list[i64] = []
    for kind in range(i64(len(counts))):
        for _ in range(counts[kind]):
            cards.append(kind)
    rng.shuffle(cards)
    return cards
