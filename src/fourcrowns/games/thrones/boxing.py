"""Turns checked cards and decks into the plain objects that the rules read."""

from collections.abc import Mapping, Sequence

from fourcrowns.games.thrones.ability_boxing import AbilityBoxer, bits
from fourcrowns.games.thrones.options import Options
from fourcrowns.games.thrones.pack import CardEntry, ThronesPack
from fourcrowns.games.thrones.rules.box import Box, Deck, Readings
from fourcrowns.games.thrones.rules.cards import Card, Piece
from fourcrowns.games.thrones.rules.terms import (
    AMBUSH,
    ANY_PHASE,
    ANY_TIMING,
    CHARACTER,
    EVENT,
    HAND,
    HOUSES,
    ICONS,
    MARKS,
    NAVAL_SHIFT,
    NONE,
    PLAY,
    TYPES,
)
from fourcrowns.games.thrones.seating import Seating, cards_in_use


class Boxer:
    """Fills a box, and remembers which entry each of its cards, abilities and steps came from."""

    def __init__(self, pack: ThronesPack, options: Options, seatings: Sequence[Seating]) -> None:
        readings = Readings()
        for name, value in options.model_dump(exclude={"allow_unimplemented"}).items():
            setattr(readings, name, value)
        self.box = box = Box(readings)
        box.victory_power, box.round_limit = pack.victory_power, pack.round_limit
        self.cards: list[CardEntry] = []
        self._language = language = AbilityBoxer(box, self.cards)
        self.abilities, self.steps = language.abilities, language.steps
        in_use = cards_in_use(seatings, pack)
        for seat, seating in enumerate(seatings):
            box.decks.append(self._deck(seat, seating, in_use))
        for card, entry in zip(box.cards, self.cards, strict=True):
            card.traits = language.named_traits(entry)
        box.printed = [Piece(card, NONE, card.owner) for card in box.cards]
        box.card_count = len(box.cards)
        box.slot_count = 1 + sum(len(deck.cards) + 2 for deck in box.decks)
        box.always_asked = any(seating.always_ask for seating in seatings)
        if box.always_asked:
            box.timing = ANY_TIMING

    def _deck(self, seat: int, seating: Seating, in_use: Mapping[str, CardEntry]) -> Deck:
        listed = seating.deck
        house = 0 if listed.house == "neutral" else bits([listed.house], HOUSES)
        cards = {each: self._card(in_use[each], seat, house) for each in listed.card_ids()}
        deck = Deck(
            house,
            cards[listed.agenda].number if listed.agenda else NONE,
            sorted(cards[plot].number for plot in listed.plots),
            sorted(cards[each].number for each, n in listed.cards.items() for _ in range(n)),
        )
        deck.always_asked = seating.always_ask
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
        title = self._language.title(entry.name)
        card = Card(len(self.cards), seat, bits([entry.type], TYPES), title)
        self.box.cards.append(card)
        self.cards.append(entry)
        card.houses = bits(entry.house, HOUSES)
        card.unique = entry.unique
        card.cost, card.strength, card.prized = entry.cost, entry.strength, entry.prized
        card.income, card.initiative = entry.income, entry.initiative
        card.influence, card.claim = entry.influence, entry.claim
        card.penalty = self._penalty(card, house)
        card.marks = bits([*entry.icons, *entry.naval, *entry.crests, *entry.keywords], MARKS)
        card.marks |= bits(entry.naval, ICONS) << NAVAL_SHIFT
        self._language.equip(card, entry)
        return card

    def _penalty(self, card: Card, house: int) -> int:
        if not card.houses or card.houses & house or card.kind == EVENT:
            return 0
        if house:
            return 2
        if not self.box.readings.neutral_penalty:
            return 0
        return 1 if card.kind == CHARACTER else 2
