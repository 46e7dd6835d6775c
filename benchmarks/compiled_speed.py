"""Random play, compiled against interpreted. Run it with `make bench`."""

import json
import os
import subprocess
import sys
from pathlib import Path

from fourcrowns.engine.build import COMPILED
from fourcrowns.registry import NAMES

SOURCES = Path(__file__).parents[1] / "src"
ROUNDS = 3
SECONDS = 1.5


def simulate(game: str, games: int, compiled: bool) -> dict[str, float]:
    command = [sys.executable, "-m", "fourcrowns", "simulate", game, "--games", str(games)]
    command += ["--bots", "random", "--workers", "1", "--seed", "speed", "--json"]
    environment = os.environ if compiled else os.environ | {"PYTHONPATH": str(SOURCES)}
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    figures: dict[str, float] = json.loads(done.stdout)
    assert figures["compiled"] == compiled
    return figures


def decisions_a_second(game: str, compiled: bool) -> float:
    """The best of a few runs, each long enough to time well."""
    games = round(20 * SECONDS / simulate(game, 20, compiled)["cpu_seconds"])
    runs = (simulate(game, games, compiled) for _ in range(ROUNDS))
    return max(run["decisions"] / run["cpu_seconds"] for run in runs)


def main() -> None:
    if not COMPILED:
        sys.exit("This needs the compiled build: run make bench.")
    print("| Game | Interpreted | Compiled | Ratio |\n| --- | ---: | ---: | ---: |")
    for game in sys.argv[1:] or NAMES:
        slow, fast = decisions_a_second(game, False), decisions_a_second(game, True)
        print(f"| {game} | {slow:,.0f} | {fast:,.0f} | {fast / slow:.1f} |")


if __name__ == "__main__":
    main()
