"""Which cards some games could have played."""

from collections.abc import Sequence

from fourcrowns.engine.fairness import canonical
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Setup
from fourcrowns.lab.pack_diff import changes, pack_title


def playable_cards(game: AnyGame, setups: Sequence[Setup]) -> dict[str, bool]:
    """Every name that plays are counted under, and whether any of these seats could play it."""
    pack = game.load_pack(setups[0].pack)[1]
    choices = {canonical(choice): choice for setup in setups for choice in setup.seat_setups}
    found: dict[str, bool] = {}
    for choice in choices.values():
        for name, playable in game.pieces(pack, choice):
            found[name] = playable or found.get(name, False)
    return found


def card_source(game: AnyGame, setups: Sequence[Setup]) -> str:
    """For a heading. Decks of published cards may take nothing from the pack."""
    pack = setups[0].pack
    title = f"pack {pack_title(game, pack)}"
    if not game.reads_cards:
        return title
    playable = {name for name, can in playable_cards(game, setups).items() if can}
    own = {name for name, _ in game.pieces(game.load_pack(pack)[1], None)}
    if playable <= own:
        return title
    matters = playable & own or changes(game, None, pack)
    return f"{title} and published cards" if matters else "published cards"
