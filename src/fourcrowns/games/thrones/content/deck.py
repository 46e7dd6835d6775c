"""A deck, and the rules for building one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from fourcrowns.engine.log import count, join
from fourcrowns.errors import guess, shorten
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.word import one_of
from fourcrowns.games.thrones.language.words.terms import DRAW_DECK_TYPES, HOUSES
from fourcrowns.packs.content import Content, Id, Name, StoredIfGiven

DECK_SIZES = {"standard": 60, "core": 45, "box": 45}
MAX_DECK_SIZE = 200
PLOT_DECK_SIZE = 7
MAX_AGENDAS = 12


class DeckEntry(Content):
    name: Name
    house: Annotated[str, one_of((*HOUSES, "neutral"))]
    agenda: Id | None = None
    more_agendas: Annotated[list[Id], StoredIfGiven] = Field(default=[], max_length=MAX_AGENDAS - 1)
    """Further agendas, for those whose deck rules let them share a House card."""
    plots: list[Id] = Field(max_length=50)
    cards: dict[Id, Annotated[int, Field(ge=1, le=99)]] = Field(max_length=MAX_DECK_SIZE)
    format: Annotated[str, one_of(DECK_SIZES)] = "standard"

    @property
    def agendas(self) -> list[str]:
        return [*filter(None, [self.agenda]), *self.more_agendas]

    def copies(self) -> Counter[str]:
        return Counter(self.cards) + Counter([*self.plots, *self.agendas])

    def card_ids(self) -> list[str]:
        """Each once, in an order that does not depend on how the list was typed."""
        return sorted({*self.cards, *self.plots, *self.agendas})


class DeckLimits:
    """The usual rules, as these cards of a deck change them."""

    def __init__(self, deck_format: str, cards: Iterable[CardEntry]) -> None:
        self._rules = rules = [card.deck_rules for card in cards if card.deck_rules]
        self.least_cards = max([DECK_SIZES[deck_format], *(each.min_cards for each in rules)])
        self.plots = max((each.plots for each in rules), default=0) or PLOT_DECK_SIZE
        self.plots += sum(each.extra_plots for each in rules)

    def copies(self, card: CardEntry) -> int:
        caps = [each.event_copies for each in self._rules if card.type == "event"]
        return min([card.copies_allowed, *filter(None, caps)])

    def is_for_any_house(self, card: CardEntry) -> bool:
        return any(each.any_house_crest in card.crests for each in self._rules)


def may_share_a_house(agendas: Sequence[CardEntry]) -> bool:
    groups = {card.deck_rules and card.deck_rules.agenda_group for card in agendas}
    return len(agendas) < 2 or (len(groups) == 1 and None not in groups)


def deck_problems(deck: DeckEntry, cards: Mapping[str, CardEntry]) -> list[str]:
    """All that keeps the deck from being legal in its format."""
    problems = [
        f"there is no card {shorten(card)}" + (f" ({hint})" if (hint := guess(card, cards)) else "")
        for card in deck.card_ids()
        if card not in cards
    ]
    limits = DeckLimits(deck.format, (cards[each] for each in deck.card_ids() if each in cards))
    size = sum(deck.cards.values())
    if size < limits.least_cards:
        problems.append(f"it has {count(size, 'card')} and needs at least {limits.least_cards}")
    if size > MAX_DECK_SIZE:
        problems.append(f"it has {size} cards and may have at most {MAX_DECK_SIZE}")
    if len(deck.plots) != limits.plots:
        problems.append(f"it has {count(len(deck.plots), 'plot')} and needs {limits.plots}")
    if not may_share_a_house(agendas := [cards[each] for each in deck.agendas if each in cards]):
        problems.append(f"it cannot have {join([each.name for each in agendas])} together")
    sections: list[tuple[str, Mapping[str, int], Sequence[str]]] = [
        ("the draw deck", deck.cards, DRAW_DECK_TYPES),
        ("the plot deck", Counter(deck.plots), ["plot"]),
        ("the agenda's place", Counter(deck.agendas), ["agenda"]),
    ]
    for place, counts, types in sections:
        listed = [(cards[card], copies) for card, copies in counts.items() if card in cards]
        problems += _section_problems(deck.house, limits, place, listed, types)
    return problems


def _section_problems(
    house: str,
    limits: DeckLimits,
    place: str,
    listed: list[tuple[CardEntry, int]],
    types: Sequence[str],
) -> Iterator[str]:
    by_title: dict[str, list[CardEntry]] = {}
    for card, copies in listed:
        by_title.setdefault(card.title, []).extend([card] * copies)
        if card.type not in types:
            yield f"{card.name} ({card.type}) does not belong in {place}"
        if card.house_only and house not in card.house and not limits.is_for_any_house(card):
            yield f"{card.name} is only for House {join([h.title() for h in card.house], 'or')}"
    for copies_of_title in by_title.values():
        allowed = min(map(limits.copies, copies_of_title))
        if len(copies_of_title) > allowed:
            name, found = copies_of_title[0].name, len(copies_of_title)
            yield f"it has {found} copies of {name} and may have {allowed}"
