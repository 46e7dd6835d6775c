"""What a second worker gains, and what a full report costs. Needs two idle cores."""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from fourcrowns.engine.build import COMPILED

SECONDS = 12


@dataclass(frozen=True)
class Cost:
    """Of a whole command, from start-up to exit."""

    wall: float
    cpu: float
    megabytes: float
    playing: float


def simulate(game: str, bots: str, games: int, *more: object) -> Cost:
    command = [sys.executable, "-m", "fourcrowns", "simulate", game, "--games", str(games)]
    command += ["--bots", bots, "--seed", "scale", "--json", *map(str, more)]
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        if status:
            sys.exit(f"This failed: {' '.join(command)}")
        output.seek(0)
        playing = json.load(output)["cpu_seconds"]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(wall, usage.ru_utime + usage.ru_stime, megabytes, playing)


def full_report(folder: str) -> tuple[object, ...]:
    return "--report", Path(folder, "report.html"), "--csv", Path(folder, "games.csv")


def scale(game: str, bots: str, folder: str) -> None:
    games = 500
    for seconds in (1, SECONDS):  # the first games are slow, so one guess would fall short
        games = math.ceil(games * seconds / simulate(game, bots, games, "--workers", 1).playing)
    games = round(games, -3) or games
    one, two = (simulate(game, bots, games, "--workers", n) for n in (1, 2))
    report = simulate(game, bots, games, "--workers", 1, *full_report(folder))
    print(f"| {games:,} games of {game}, {bots} bots | Seconds | CPU seconds | Ratio |")
    print("| --- | ---: | ---: | --- |")
    for title, cost, ratio in (
        ("One worker", one, ""),
        ("Two workers", two, f"{one.wall / two.wall:.2f} times as fast"),
        ("One worker, report and CSV", report, f"{report.cpu / one.cpu:.2f} times the CPU"),
    ):
        print(f"| {title} | {cost.wall:.1f} | {cost.cpu:.1f} | {ratio} |")


def memory(game: str, bots: str, folder: str) -> None:
    print(f"| Games of {game}, {bots} bots, report and CSV | Peak MB |\n| ---: | ---: |")
    for games in (100_000, 1_000_000):
        cost = simulate(game, bots, games, "--workers", 1, *full_report(folder))
        print(f"| {games:,} | {cost.megabytes:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="call-of-the-cards")
    parser.add_argument("--bots", default="normal")
    parser.add_argument("--memory", action="store_true", help="peak memory up to a million games")
    arguments = parser.parse_args()
    if not COMPILED:
        sys.exit("This needs the compiled build: run make bench.")
    with tempfile.TemporaryDirectory() as folder:
        (memory if arguments.memory else scale)(arguments.game, arguments.bots, folder)


if __name__ == "__main__":
    main()
