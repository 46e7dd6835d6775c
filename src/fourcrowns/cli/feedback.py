"""fourcrowns feedback"""

import csv
import io
import json
from collections import Counter, defaultdict
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean, median
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fourcrowns.cli.database import DatabaseUrl, opened
from fourcrowns.cli.terminal import console, plain
from fourcrowns.engine.log import count
from fourcrowns.lab.analysis.statistics import wilson
from fourcrowns.lab.run.rows import as_text
from fourcrowns.packs import files
from fourcrowns.registry import find_game

if TYPE_CHECKING:
    from fourcrowns.table.feedback import Slip


def feedback(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Default: all.")] = None,
    database: DatabaseUrl = None,
    csv_file: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Also write one row a slip.")
    ] = None,
) -> None:
    """Sum up what playtesters said on the end screen, and how long their games took."""
    from fourcrowns.table.feedback import Rules, Slip, read_minutes, read_slips

    files.check_apart([csv_file], [])
    files.check_format(csv_file, ".csv")
    wanted = game and find_game(game).name
    with opened(database) as engine, engine.begin() as link:
        slips = [slip for slip in read_slips(link) if wanted in (None, slip.game)]
        minutes = read_minutes(link, slips, wanted)
    by_rules: dict[Rules, list[Slip]] = defaultdict(list)
    for slip in slips:
        by_rules[Rules(slip.game, slip.pack, slip.preset)].append(slip)
    for rules in sorted({*by_rules, *minutes}):
        lines = summed_up(by_rules[rules]) if rules in by_rules else []
        if rules in minutes:
            lines.insert(0, time_taken(minutes[rules]))
        console.print(
            plain(f"{rules.game}, pack {rules.pack}, preset {rules.preset}"), style="bold"
        )
        console.print(plain("\n".join(f"  {line}" for line in lines) + "\n"))
    if not slips:
        print("Nobody has left feedback yet.")
    if csv_file:
        files.write(csv_file, as_csv(list(Slip.model_fields), slips))
        print(f"Saved {csv_file}")


def time_taken(minutes: list[float]) -> str:
    if len(minutes) == 1:
        return f"Minutes: {minutes[0]:.1f}, at the one finished table"
    return (
        f"Minutes: a median of {median(minutes):.1f} at {len(minutes):,} finished tables "
        f"(from {min(minutes):.1f} to {max(minutes):.1f})"
    )


def summed_up(slips: "list[Slip]") -> list[str]:
    fun = Counter(slip.fun for slip in slips)
    marks = ", ".join(f"{n} gave {mark}" for mark, n in sorted(fun.items()))
    broken = Counter(complaint for slip in slips for complaint in slip.broken)
    tables = {slip.table: slip.length for slip in slips}
    return [
        f"{count(len(slips), 'slip')} from {count(len(tables), 'game')}, "
        f"of {mean(tables.values()):.1f} {slips[0].length_unit} on average",
        f"Fun: {mean(fun.elements()):.1f} of 5 ({marks})",
        f"Balanced: {share([slip.balanced for slip in slips])}",
        f"Would replay: {share([slip.would_replay for slip in slips])}",
        f"Felt broken: {', '.join(f'{x} ({n})' for x, n in broken.most_common()) or 'nothing'}",
        *(f"Would change: {' '.join(slip.change.split())}" for slip in slips if slip.change),
    ]


def share(answers: list[bool | None]) -> str:
    yes, given = answers.count(True), len(answers) - answers.count(None)
    if not given:
        return "nobody said"
    low, high = wilson(yes / given, given)
    return f"{yes} of {given} (95% interval {low:.0%} to {high:.0%})"


def as_csv(columns: list[str], slips: "list[Slip]") -> str:
    text = io.StringIO("\ufeff")  # without the mark, Excel misreads accents
    text.seek(1)
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    for slip in slips:
        when = datetime.fromtimestamp(slip.at, UTC).isoformat(timespec="seconds")
        row = slip.model_dump() | {"at": when, "options": json.dumps(slip.options)}
        writer.writerow({column: cell(value) for column, value in row.items()})
    return text.getvalue()


def cell(value: Any) -> Any:
    if isinstance(value, list):
        value = "; ".join(map(str, value))
    return as_text(value) if isinstance(value, str) else value
