"""A game by clicks takes half a minute, so unless the run is thorough its goal is brought near."""

from benchmarks.serving import SERVE
from fourcrowns.registry import find_game
from tests.support.needs import THOROUGH
from tests.support.server import Server

TARGET_VP = 5 if THOROUGH else 2
NEAR_GOALS = {
    # The person starts, or a lucky bot could win before their first move.
    "call-of-the-cards": f"target_vp = {TARGET_VP}\noptions = {{ first_player = 0 }}",
    "thrones": "victory_power = 2",
}


def short_game_server(folder, *arguments, program=SERVE):
    for game, goal in () if THOROUGH else NEAR_GOALS.items():
        pack, base = folder / f"{game}.toml", find_game(game).default_pack
        pack.write_text(f'game = "{game}"\nextends = "{base}"\nname = "Short"\n{goal}\n')
        arguments += ("--pack", str(pack))
    return Server(folder / "tables.sqlite3", *arguments, program=program)
