"""Turns checked cards and decks into the plain objects that the rules read."""

from collections.abc import Mapping, Sequence

from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.content.seat_decks import SeatDeck, cards_in_use
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.upgrade import upgrade
from fourcrowns.games.thrones.language.words.happenings import ALWAYS_HEARD
from fourcrowns.games.thrones.language.words.marks import ICONS, MARKS
from fourcrowns.games.thrones.language.words.terms import HOUSES, TYPES
from fourcrowns.games.thrones.options import Options
from fourcrowns.games.thrones.rules.actions.marshalling import house_penalty
from fourcrowns.games.thrones.rules.model.box import Box, Deck, RuleOptions
from fourcrowns.games.thrones.rules.model.cards import Card, Piece
from fourcrowns.games.thrones.rules.model.vocabulary import (
    AMBUSH,
    ANY_PHASE,
    HAND,
    NAVAL_SHIFT,
    NONE,
    PLAY,
)


class CompiledSetup(Compiler):
    """Fills a box with a table's options, decks and cards."""

    def __init__(
        self, pack: ThronesPack, options: Options, seat_decks: Sequence[SeatDeck], version: int
    ) -> None:
        rule_options = RuleOptions()
        for name, value in options:
            if name != "allow_unimplemented":
                setattr(rule_options, name, value)
        super().__init__(box := Box(version, rule_options))
        box.victory_power, box.round_limit = pack.victory_power, pack.round_limit
        in_use = cards_in_use(seat_decks, pack)
        for seat, seat_deck in enumerate(seat_decks):
            box.decks.append(self._deck(seat, seat_deck, in_use))
        if self.house_cards:
            for seat, deck in enumerate(box.decks):
                deck.house_card = self._card(
                    house_card(seat_decks[seat].deck.house), seat, deck.house
                ).number
        self.give_traits()
        for work in self.at_the_end:
            work()
        box.printed = [Piece(card, NONE, card.owner) for card in box.cards]
        box.card_count = len(box.cards)
        box.slot_count = 1 + sum(
            len(deck.cards) + 1 + max(len(deck.agendas), 1) + self.house_cards for deck in box.decks
        )
        box.always_asked = any(seat_deck.always_ask for seat_deck in seat_decks)
        if box.always_asked:
            for word in ALWAYS_HEARD:
                box.listen_for(word.happening)

    def _deck(self, seat: int, seat_deck: SeatDeck, in_use: Mapping[str, CardEntry]) -> Deck:
        listed = seat_deck.deck
        house = 0 if listed.house == "neutral" else HOUSES.bits([listed.house])
        cards = {each: self._card(upgrade(in_use[each]), seat, house) for each in listed.card_ids()}
        deck = Deck(
            house,
            [cards[each].number for each in listed.agendas],
            sorted(cards[plot].number for plot in listed.plots),
            sorted(cards[each].number for each, n in listed.cards.items() for _ in range(n)),
        )
        deck.always_asked = seat_deck.always_ask
        for card in cards.values():
            if card.marks & AMBUSH:
                deck.ambushes = True
                deck.hand_timing |= ANY_PHASE
            for ability in card.triggered:
                if ability.zone == HAND:
                    deck.hand_timing |= ability.timing
                elif ability.zone != PLAY:
                    deck.pile_timing |= ability.timing
        return deck

    def _card(self, entry: CardEntry, seat: int, house: int) -> Card:
        title = self.title(entry.name)
        card = Card(len(self.cards), seat, TYPES.bits([entry.type]), title)
        self.box.cards.append(card)
        self.cards.append(entry)
        card.houses = HOUSES.bits(entry.house)
        card.unique, card.house_only = entry.unique, entry.house_only
        card.cost, card.strength, card.prized = entry.cost, entry.strength, entry.prized
        card.income, card.initiative = entry.income, entry.initiative
        card.influence, card.claim = entry.influence, entry.claim
        card.penalty = house_penalty(self.box, house, card)
        card.marks = MARKS.bits([*entry.icons, *entry.naval, *entry.crests, *entry.keywords])
        card.marks |= ICONS.bits(entry.naval) << NAVAL_SHIFT
        self.equip(card, entry)
        return card


def house_card(house: str) -> CardEntry:
    houses = (house,) if house in HOUSES else ()
    name = f"House {house.title()}" if houses else "The Neutral House"
    return CardEntry.model_construct(
        id=f"house-card-{house}", name=name, type="house", house=houses
    )
