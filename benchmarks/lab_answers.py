"""Whether `worth` and `tune` find answers that are known beforehand."""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from fourcrowns.lab.analysis.card_worth import worth_figures
from fourcrowns.lab.analysis.tuning_words import change
from fourcrowns.lab.analysis.words import percent, points, points_between
from fourcrowns.lab.run.plan import Plan, make_plan
from fourcrowns.lab.run.swapped import play_swapped
from fourcrowns.lab.worth import Appraisal
from fourcrowns.registry import NAMES, find_game
from tests.support.planting import planted

UNBALANCED = {
    "call-of-the-cards": (
        "starting_hand.1=9 starting_hand.2=4",
        "starting_hand.*=3..10 gold=8..14 target_vp=4..8",
        "first_player",
        0.5,
    ),
    "for-a-crown": (
        "rounds=1 gallery.1.scandal=6 gallery.2.scandal=6",
        "gallery.*.scandal=0..8 first_space=6..12",
        "first_player",
        0.25,
    ),
    "old-kings-crown": (
        "monsters.*.damage+=1 king.damage=7",
        "heroes.*.health=4..14 king.damage=1..8",
        "team_wins",
        0.5,
    ),
    "thrones": (
        "cards.paid-company.cost=0 cards.paid-company.strength=12",
        # One card's numbers alone move the spread in steps of about 4 points, which is too coarse.
        "cards.paid-company.cost=0..8 cards.paid-company.strength=1..12 "
        "cards.crimson-halberdier.strength+=-1..1 cards.debt-collector.strength+=-1..1",
        "setup_spread",
        0.0,
    ),
}
"""What is set wrong, what may change, and the target."""
THRONES_PAIR = ["--setup", "stark", "--setup", "lannister"]


def planted_plan(name: str, bot: str) -> Plan:
    plant = planted(name)
    setup = find_game(name).prepare(pack=plant.pack, setup=plant.setup)
    return make_plan(setup, (bot,), "planted", len(plant.setup))


def find_planted(name: str, bot: str, games: int) -> None:
    cards = Appraisal(planted_plan(name, bot)).play(games, workers=1)["cards"]
    for place, card in enumerate(cards, start=1):
        if card["id"] in ("mighty", "dud"):
            print(
                f"{name}: {card['id']} is number {place} of {len(cards)}, at "
                f"{points(card['worth'])} ({points_between(card['interval'])}): {card['verdict']}"
            )


def cover_twins(name: str, bot: str, games: int, runs: int) -> None:
    """On paired seeds a twin often plays the very same games, so other seeds are tried too."""
    plan = planted_plan(name, bot)
    for independent in (False, True):
        twin = Appraisal(plan, [planted(name).original], "twin", independent)
        # Each run is the next so many deals of one seating, whose rules are then built only once.
        blocks = (range(run * games, (run + 1) * games) for run in range(runs))
        counts = (play_swapped(twin.question, twin.setups[:1], games, block) for block in blocks)
        found = [worth_figures(twin.cards, [bot], each, True)[0] for each in counts]
        covered = sum(card["interval"][0] <= 0 <= card["interval"][1] for card in found)
        print(
            f"{name}, {'independent' if independent else 'paired'}: {covered} of {runs} cover 0; "
            f"{sum(card['worth'] == 0 for card in found)} are exactly 0"
        )


def command(*arguments: object) -> Any:
    words = [sys.executable, "-m", "fourcrowns", *map(str, arguments), "--json"]
    done = subprocess.run(words, capture_output=True, text=True)
    return json.loads(done.stdout) if done.stdout else sys.exit(done.stderr)


def rebalance(name: str, bot: str, games: int, minutes: float, workers: int) -> None:
    settings, varied, target, value = UNBALANCED[name]
    flags = ["--bots", bot, "--workers", workers, *(THRONES_PAIR if name == "thrones" else ())]
    wishes = [f"--set={each}" for each in settings.split()]
    wishes += [f"--vary={each}" for each in varied.split()]
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "tuned.toml")
        wishes += [f"--target={target}={value}", f"--minutes={minutes}", f"--output={pack}"]
        began, spent = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        found = command("tune", name, *flags, *wishes, "--games", games, "--seed=tune")
        wall = time.perf_counter() - began
        cpu = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - spent
        check = command("simulate", name, *flags, "--pack", pack, "--games", games, "--seed=new")
    rates = [row["win_rate"] for row in check["setups"]] or [0.0]
    figures = {
        "first_player": check["positions"][0]["win_rate"],
        "team_wins": check.get("team", {}).get("win_rate"),
        "setup_spread": max(rates) - min(rates),
    }
    (row,), played = found["targets"], sum(trial["games"] for trial in found["trials"])
    before, after = (
        percent(row[when]["value"]) if row[when] else "?" for when in ("before", "after")
    )
    print(
        f"{name}: {target} from {before} to {after}, for {percent(value)}; "
        f"{percent(figures[target])} in {games:,} more games. "
        f"{len(found['trials'])} versions played {played:,} games "
        f"in {wall:.0f} s and {cpu:.0f} CPU s, stopped by {found['stopped_by']}. "
        f"It changed {', '.join(map(change, found['changes']))}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["planted", "twins", "tune"])
    parser.add_argument("--game", choices=NAMES, action="append")
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--games", type=int, help="Default: 2,000, 100 and 20,000, in turn.")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--minutes", type=float, default=4)
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    for name in asked.game or NAMES:
        if asked.check == "planted":
            find_planted(name, asked.bot, asked.games or 2000)
        elif asked.check == "twins":
            cover_twins(name, asked.bot, asked.games or 100, asked.runs)
        else:
            rebalance(name, asked.bot, asked.games or 20_000, asked.minutes, asked.workers)


if __name__ == "__main__":
    main()
