"""All that is wrong with a deck, or worth knowing before it goes to a table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from fourcrowns.engine.log import count, join
from fourcrowns.games.thrones.community.deck_reading import NEEDS_CARD_FILE, Reading
from fourcrowns.games.thrones.community.library import Library
from fourcrowns.games.thrones.community.sets import CORE
from fourcrowns.games.thrones.pack import DECK_SIZES, CardEntry, DeckEntry, deck_problems


@dataclass(frozen=True)
class Verdict:
    problems: list[str]
    """None, for a deck that is legal in its format."""
    warnings: list[str]
    """What only a tournament would refuse."""
    unimplemented: list[str]
    """The cards that would be played without their abilities."""


def check_deck(
    deck: DeckEntry, library: Library, stand_ins: Mapping[str, CardEntry] | None = None
) -> Verdict:
    cards = library.cards_of(deck)
    known = {card.id: card for card in cards} | dict(stand_ins or {})
    missing = [card for card in deck.card_ids() if card not in known]
    if missing and not library.published:
        problems = [f"it has {count(len(missing), 'unknown card')}: {NEEDS_CARD_FILE}"]
    else:
        problems = [*deck_problems(deck, known), *_barred_houses(deck, cards, library)]
        problems += _beyond_the_core_set(deck, cards, library)
    return Verdict(
        problems,
        list(_tournament_warnings(cards, library)),
        [library.label(card) for card in cards if card.unimplemented],
    )


def check_reading(reading: Reading, library: Library) -> Verdict:
    """An unread entry is a problem of its own, so it still counts towards the deck's size."""
    deck, stand_ins = with_stand_ins(reading)
    verdict = check_deck(deck, library, stand_ins)
    unread = [each.message for each in reading.unread]
    if not reading.names_house:
        unread.append("it names no House: add a line such as House Stark, or Neutral Faction")
    return Verdict([*unread, *verdict.problems], verdict.warnings, verdict.unimplemented)


def with_stand_ins(reading: Reading) -> tuple[DeckEntry, dict[str, CardEntry]]:
    """The deck with a blank card in the place of each unread one, and those cards."""
    plots, cards, stand_ins = list(reading.deck.plots), Counter(reading.deck.cards), {}
    for number, unread in enumerate(reading.unread):
        if unread.is_extra or unread.card_type in ("agenda", "house"):
            continue
        card_type = "plot" if unread.card_type == "plot" else "event"
        card_id = f"unread-entry-{number}"
        stand_ins[card_id] = CardEntry.model_construct(
            id=card_id, name=card_id, type=card_type, max_copies=unread.entry.copies
        )
        if card_type == "plot":
            plots += [card_id] * unread.entry.copies
        else:
            cards[card_id] = unread.entry.copies
    return reading.deck.model_copy(update={"plots": plots, "cards": cards}), stand_ins


def _barred_houses(deck: DeckEntry, cards: Sequence[CardEntry], library: Library) -> Iterator[str]:
    for card in cards:
        if not card.house_only and deck.house not in library.houses_allowed(card):
            yield f"{card.name} may not be in a {deck.house.title()} deck"


def _beyond_the_core_set(
    deck: DeckEntry, cards: Sequence[CardEntry], library: Library
) -> Iterator[str]:
    """A smaller deck draws its best cards sooner, so only the Core Set's may be one."""
    full = DECK_SIZES["standard"]
    if deck.format == "core" and sum(deck.cards.values()) < full:
        others = [card.name for card in cards if not library.is_in_cycle(card, CORE)]
        if others:
            named = join(others) if len(others) <= 3 else count(len(others), "card")
            yield f"with {named} from outside the Core Set, it needs at least {full} cards"


def _tournament_warnings(cards: Sequence[CardEntry], library: Library) -> Iterator[str]:
    for kind in ("joust", "melee"):
        titles: dict[str, set[str]] = {"banned": set(), "restricted": set()}
        for card in cards:
            if published := library.published.get(card.id):
                titles.get(published.legality[kind], set()).add(card.name)
        banned, restricted = sorted(titles["banned"]), sorted(titles["restricted"])
        if banned:
            yield f"a {kind} tournament bans {join(banned)}"
        if len(restricted) > 1:
            yield f"a {kind} tournament allows only one of the restricted {join(restricted)}"
