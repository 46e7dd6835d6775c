"""Our own decks of published cards, ready to play, and the deck of a bot that was given none."""

from collections.abc import Mapping, Sequence
from functools import cache

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.decks import ReadyDeck
from fourcrowns.engine.setup import Json
from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.published.card_file import BEHAVIOUR_FOLDER
from fourcrowns.packs.files import read_text
from fourcrowns.packs.toml_text import parse_toml

READY_DECKS = BEHAVIOUR_FOLDER.with_name("ready_decks.toml")


@cache
def ready_decks() -> dict[str, ReadyDeck[DeckEntry]]:
    listed = parse_toml(read_text(READY_DECKS), READY_DECKS.name)
    return {
        deck_id: ReadyDeck(id=deck_id, summary=fields.pop("summary"), deck=DeckEntry(**fields))
        for deck_id, fields in listed.items()
    }


def playable_ready_decks(library: Library) -> list[ReadyDeck[DeckEntry]]:
    """Those whose cards are all in the card file."""
    known = library.published.keys()
    return [each for each in ready_decks().values() if known >= {*each.deck.card_ids()}]


def is_ready_deck(choice: Json, pack: ThronesPack) -> bool:
    """A pack's own deck keeps its id, even if a ready deck has the same."""
    named = isinstance(choice, str) and choice in ready_decks()
    return named and all(deck.id != choice for deck in pack.decks)


def with_random_houses(
    choices: Sequence[Json], bots: Sequence[int], library: Library, rng: Rng
) -> list[Json]:
    """Each of these seats gets a deck of a House that nobody has. Against published cards it is
    a ready deck, and otherwise a starter deck."""
    starters = {deck.id: deck.house for deck in library.pack.decks}
    ready = {each.id: each.deck.house for each in playable_ready_decks(library)}
    published = any(isinstance(each, Mapping) and each.get("definitions") for each in choices)
    offered = ready if published and ready else starters

    def house_of(choice: Json) -> str | None:
        if isinstance(choice, Mapping):
            return choice.get("house") or house_of(choice.get("deck"))
        return (ready | starters).get(choice)

    filled = [None if seat in bots else choice for seat, choice in enumerate(choices)]
    for seat in bots:
        taken = set(map(house_of, filled))
        free = [each for each, house in offered.items() if house not in taken] or [*offered]
        filled[seat] = free[rng.below(len(free))]
    return filled
