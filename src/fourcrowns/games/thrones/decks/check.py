"""All that is wrong with a deck, or worth knowing before it goes to a table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from fourcrowns.engine.decks import Verdict
from fourcrowns.engine.log import count, join
from fourcrowns.games.thrones.content.deck import DECK_SIZES, DeckEntry, DeckLimits, deck_problems
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.read import NEEDS_CARD_FILE, Reading
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.published.sets import BOXES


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
        problems += _beyond_its_box(deck, cards, library)
    limits = DeckLimits(deck.format, cards)
    return Verdict(
        problems,
        list(_tournament_warnings(cards, library)),
        [library.label(card) for card in cards if card.unimplemented],
        limits.least_cards,
        limits.plots,
    )


def check_reading(reading: Reading, library: Library) -> Verdict:
    """An unread entry is a problem of its own, so it still counts towards the deck's size."""
    deck, stand_ins = with_stand_ins(reading)
    verdict = check_deck(deck, library, stand_ins)
    unread = [each.message for each in reading.unread]
    if not reading.names_house:
        unread.append("it names no House: add a line such as House Stark, or Neutral Faction")
    return replace(verdict, problems=[*unread, *verdict.problems])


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


def _beyond_its_box(deck: DeckEntry, cards: Sequence[CardEntry], library: Library) -> Iterator[str]:
    """A smaller deck draws its best cards sooner, so only a deck from one box may be one."""
    full = DECK_SIZES["standard"]
    if deck.format in BOXES and sum(deck.cards.values()) < full:
        box, others = library.nearest_box(cards, BOXES[deck.format])
        if names := [card.name for card in others]:
            named = join(names) if len(names) <= 3 else count(len(names), "card")
            yield f"with {named} from outside {box}, it needs at least {full} cards"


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
