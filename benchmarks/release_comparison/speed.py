"""Thrones' random play in the checkout against the release, taking turns, in CPU time."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from statistics import median

from benchmarks.release_comparison.release import environment_of

ROUNDS = 7
GAMES = 1000


def decisions_a_second(arguments: list[str], environment: Mapping[str, str]) -> float:
    command = [sys.executable, "-m", "fourcrowns", "simulate", "thrones", "--games", str(GAMES)]
    command += ["--bots", "random", "--workers", "1", "--seed", "speed", "--json", *arguments]
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    figures: dict[str, float] = json.loads(done.stdout)
    if not figures["compiled"]:
        sys.exit("Speed is compared between compiled builds: see docs/benchmarks.md.")
    return figures["decisions"] / figures["cpu_seconds"]


def compare_speed(release: Path, cards: Path) -> None:
    jousts: dict[str, list[str]] = {"Starter decks": []}
    if cards.exists():
        decks = [cards.with_name("decks") / f"core-{house}.o8d" for house in ("stark", "targaryen")]
        jousts["Core decks"] = [f"--cards={cards}", *(f"--deck={deck}" for deck in decks)]
    print(f"Decisions a CPU second: the medians of {ROUNDS} turns of {GAMES:,} games each.\n")
    print("| Joust | Release | Checkout | Ratio | Range |\n| --- | ---: | ---: | ---: | ---: |")
    for name, arguments in jousts.items():
        then, now = [], []
        for _ in range(ROUNDS):
            then.append(decisions_a_second(arguments, environment_of(release)))
            now.append(decisions_a_second(arguments, os.environ))
        ratios = [new / old for old, new in zip(then, now, strict=True)]
        figures = f"{median(then):,.0f} | {median(now):,.0f} | {median(ratios):.2f}"
        print(f"| {name} | {figures} | {min(ratios):.2f} to {max(ratios):.2f} |", flush=True)
