import json
import os
import subprocess
import sys

import pytest

from fourcrowns.engine.build import COMPILED
from fourcrowns.registry import all_games
from tests.support.needs import ROOT, THOROUGH

pytestmark = pytest.mark.skipif(not COMPILED, reason="it compares this build with the sources")
GAMES = "12" if THOROUGH else "3"


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_compiled_and_interpreted_builds_play_the_same_games(game, cli):
    arguments = ["simulate", game.name, "--games", GAMES, "--seats", str(game.seat_counts[-1])]
    arguments += ["--bots", "random,easy,normal", "--seed", "builds", "--workers", "1"]
    arguments += ["--events", "--json"]
    compiled = json.loads(cli(*arguments)[1])
    interpreted = json.loads(
        subprocess.check_output(
            [sys.executable, "-m", "fourcrowns", *arguments],
            env=os.environ | {"PYTHONPATH": str(ROOT / "src")},
        )
    )
    assert (compiled.pop("compiled"), interpreted.pop("compiled")) == (True, False)
    del compiled["cpu_seconds"], interpreted["cpu_seconds"]
    assert compiled == interpreted
