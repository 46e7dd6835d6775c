"""Plays random games of Thrones, and fails if a declaration shows totals that do not resolve.

The totals are taken as the table's page takes them, from a preview of the picks. They are compared
with the challenge's result unless somebody does more than decline in between. Games rotate through
the decks, seat counts and presets.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.thrones_sweep import core_tables, starter_tables
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context, Event
from fourcrowns.engine.preview import preview
from fourcrowns.games.thrones.game import ThronesRules
from fourcrowns.games.thrones.rules.model.moves import DONE, NO, PASS, is_declaration

WRONG = "differed from the result"


@dataclass(frozen=True)
class Shown:
    totals: tuple[int, int] | None
    added_up: tuple[int, int]
    """What adding up each pick's own STR would give, to count the cases that need the rules."""


def shown_in(view: dict[str, Any]) -> Shown:
    prompt, challenge = view["prompt"], view["challenge"]
    side = "attack" if prompt["kind"] == "attackers" else "defence"
    sums = {each: challenge[each] for each in ("attack", "defence")}
    if picked := prompt["picked"]:
        sums[side] += sum(prompt["strengths"][ref] for ref in picked) + challenge[f"{side}_bonus"]
    forecast = prompt["forecast"]
    totals = (forecast["attack"], forecast["defence"]) if forecast else None
    return Shown(totals, (sums["attack"], sums["defence"]))


def play(rules: ThronesRules, seed: str, tally: Counter[str]) -> None:
    rng = seeded_rng(seed)
    ctx = Context(FastChance(rng), listening=True)
    table = start = rules.start(ctx)
    picks: list[str] = []
    pending: list[Shown] = []
    while (seat := table.actor()) != NOBODY:
        move = rng.pick(table.moves(seat))
        if move not in (PASS, DONE, NO):
            tally["were followed by somebody's act"] += len(pending)
            pending.clear()
        if is_declaration(table.question):
            start = start if picks else table.clone()
            if move == DONE:
                pending.append(shown_in(preview(rules, start, seat, picks)))
                picks = []
            else:
                picks.append(rules.spell(table, seat, move))
        ctx.events.clear()
        table.apply(seat, move, ctx)
        if end := next((e for e in ctx.events if e.kind in ("result", "abandoned")), None):
            for shown in pending:
                judge(shown, end, seed, tally)
            pending.clear()


def judge(shown: Shown, end: Event, seed: str, tally: Counter[str]) -> None:
    resolved = (end.b, end.c) if end.kind == "result" else None
    tally["were compared"] += 1
    tally["of those are not the sum of their characters' STR"] += shown.added_up != resolved
    if shown.totals != resolved:
        tally[WRONG] += 1
        print(f"{seed}: {shown.totals} was shown, and {resolved} resolved")


def sweep(tables: Sequence[ThronesRules], games: int) -> Counter[str]:
    tally: Counter[str] = Counter()
    for number in range(games):
        play(tables[number * len(tables) // games], f"totals {number}", tally)
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1000)
    parser.add_argument("--core", type=Path, metavar="FOLDER", help="as for thrones_sweep")
    asked = parser.parse_args()
    found = sweep(list(core_tables(asked.core) if asked.core else starter_tables()), asked.games)
    print(f"Declarations in {asked.games:,} games:")
    for what in dict.fromkeys([*found, WRONG]):
        print(f"{found[what]:>8,} {what}")
    sys.exit(1 if found[WRONG] else 0)
