"""fourcrowns tune"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fourcrowns.bots import entrants
from fourcrowns.cli import common, outputs, pack_files, running
from fourcrowns.cli.game_flags import GameFlags, read_variation, with_game_flags
from fourcrowns.cli.terminal import console, figure_table
from fourcrowns.engine.log import count
from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput
from fourcrowns.lab import extras
from fourcrowns.lab.analysis import tuning_words as said
from fourcrowns.lab.analysis import words
from fourcrowns.lab.analysis.card_stats import ENOUGH_GAMES
from fourcrowns.lab.run.plan import Plan, make_plan, seed_or_fresh
from fourcrowns.lab.run.workers import hire
from fourcrowns.lab.tuning.knobs import Knobs
from fourcrowns.lab.varying import MOST_VALUES, with_settings
from fourcrowns.packs import files

if TYPE_CHECKING:
    from fourcrowns.lab.tuning.search import Search

MISSED = 1


@with_game_flags
def tune(
    flags: GameFlags,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME=LOW..HIGH", help="A number or an option that may change. Repeatable."
        ),
    ],
    target: Annotated[
        list[str],
        typer.Option(
            metavar="NAME=VALUE",
            help="A value, or LOW..HIGH, of first_player, team_wins, length, one_turn_wins, "
            "runaway_wins, tie_break_wins, least_played or setup_spread. Repeatable.",
        ),
    ],
    output: Annotated[Path, typer.Option(metavar="FILE", help="The new pack: .toml or .xlsx.")],
    games: Annotated[
        int, typer.Option(min=ENOUGH_GAMES, help="The most games of a version, and of the check.")
    ] = 20_000,
    trials: Annotated[int, typer.Option(min=1, max=2000, help="The most versions to play.")] = 200,
    minutes: Annotated[float, typer.Option(min=0.01, help="The longest that it may take.")] = 4,
    bots: running.Bots = "normal",
    seed: common.Seed = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
    force: common.Force = False,
    report: outputs.Report = None,
    csv: outputs.Csv = None,
    as_json: common.AsJson = False,
) -> int:
    """Search for the smallest change to a pack that meets your targets, and write that pack."""
    extras.require("lab", "tune")
    from fourcrowns.lab import tune as lab  # Optuna is slow to import
    from fourcrowns.lab.tuning.search import Problem
    from fourcrowns.lab.tuning.targets import read_targets

    game, players, seed = flags.game, entrants.from_command_line(bots), seed_or_fresh(seed)
    preset = game.presets[flags.prepare().preset]
    source = flags.pack or game.builtin_packs()[game.default_pack]
    data = pack_files.read(source)[1]
    start = with_settings(game, pack_files.whole_pack(game, data), flags.settings or [])
    assert isinstance(start, dict)

    def plan_for(pack: dict[str, Json]) -> Plan:
        return make_plan(flags.prepare(pack=pack), players, seed, len(flags.choices()))

    variations = [read_variation(text, MOST_VALUES) for text in vary]
    knobs = Knobs(game, start, variations, {*preset.options, *flags.options()})
    problem = Problem(knobs, read_targets(target, plan_for(start)), plan_for, games)
    wanted = outputs.Outputs(report, csv, as_json)
    wanted.check([*flags.inputs, output])
    pack_files.written(game, data, start, source, output)  # so that any fault is said now
    _check_output(output, force, flags)

    with running.progress_bar(trials, "Trying versions") as bar:
        tuned = lab.tune(problem, trials, minutes, hire(workers, scheduler), _progress(bar))
    if not tuned:
        common.say("Stopped before any version had played.")
        return running.INTERRUPTED
    losses: list[str] = []
    content = pack_files.written(game, data, tuned.pack, source, output, losses.append)
    note = said.note_for_the_pack(tuned.result)
    files.write(output, note + content if isinstance(content, str) else content)
    common.say(f"Wrote {output}")
    common.warn(output, [*losses, *pack_files.pictures_left(game, tuned.pack, source, output)])
    wanted.hand_over(tuned.result, partial(show, game.title), "tune", said.table)
    if tuned.failure:
        raise tuned.failure
    if tuned.result["stopped_by"] == "interrupt":
        return running.INTERRUPTED
    return 0 if tuned.result["met"] else MISSED


def _check_output(output: Path, force: bool, flags: GameFlags) -> None:
    files.check_writable(output)
    if output.resolve() in {path.resolve() for path in flags.inputs if path and path != flags.pack}:
        raise BadInput(f"cannot write {output}: this command already uses that file")
    if output.is_file() and output.stat().st_size and not force:
        own = flags.pack and output.samefile(flags.pack)
        what = "is the pack that you are tuning" if own else "holds something else"
        raise BadInput(f"{output} {what}: choose another name, or add --force")


def _progress(bar: Callable[[int], None]) -> "Callable[[Search], None]":
    """Moves the bar, and says each time that a version is the best so far."""
    told = None

    def progress(search: "Search") -> None:
        nonlocal told
        bar(len(search.trials))
        best = search.hit or min(search.trials, key=lambda trial: trial.loss(search.aims))
        if best is not told:
            told = best
            figures = (
                f"{target.name} {words.level(best.value(target), target.measure.is_rate)}"
                for target in best.targets
            )
            number = search.trials.index(best)
            common.say(f"Trial {number}, {count(best.size, 'step')} away: {', '.join(figures)}")

    return progress


def show(title: str, result: dict[str, Any]) -> None:
    console.print(
        f"{title}, {count(result['seats'], 'seat')}, pack {result['pack']}, from seed "
        f"{result['seed']}: {said.effort(result)}",
        style="bold",
    )
    console.print("\nChanges:" if result["changes"] else "\nNo change.")
    for row in result["changes"]:
        console.print(f"  {said.change(row)}")
    table = figure_table("Target", "Wanted", "Before", "After", "95% interval", "")
    table.columns[0].min_width = None
    for row in result["targets"]:
        figures = (said.figure(row, "before"), said.figure(row, "after"))
        table.add_row(
            row["name"], row["wanted"], *figures, said.interval(row, "after"), said.outcome(row)
        )
    console.print("", table)
    console.print("\n" + " ".join(said.verdict(result)))
