"""fourcrowns train"""

import json
import shlex
from pathlib import Path
from statistics import fmean, stdev
from typing import Annotated, Any

import typer

from fourcrowns.bots.bot import LEARNERS
from fourcrowns.bots.weights import built_in_weights, read_weights
from fourcrowns.cli import common, running
from fourcrowns.cli.game_flags import GameFlags, with_game_flags
from fourcrowns.cli.terminal import console, figure_table
from fourcrowns.engine.log import count
from fourcrowns.errors import BadInput
from fourcrowns.lab import extras
from fourcrowns.lab.analysis import words
from fourcrowns.lab.analysis.statistics import Z, wilson
from fourcrowns.lab.run.plan import seed_or_fresh, setups_to_play
from fourcrowns.packs import files

ROUNDS = 100


@with_game_flags
def train(
    flags: GameFlags,
    output: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the weights.")],
    start: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Go on from these weights, not the built-in."),
    ] = None,
    rounds: Annotated[
        int, typer.Option(min=1, max=100_000, help="How long to train. Each takes about a second.")
    ] = ROUNDS,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Any text. Repeats the same training.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing file.")] = False,
    as_json: common.AsJson = False,
) -> int:
    """Adapt the bots that learn, `learned` and `expert`, to a pack, to decks or to options."""
    extras.require("lab", "train")
    from fourcrowns.lab.training.adapt import adapt, trial

    game, seed = flags.game, seed_or_fresh(seed)
    setups = setups_to_play(game, flags.prepare(), len(flags.choices()))
    old = read_weights(start) if start else built_in_weights(game.name)
    _check_output(output, force, flags)
    before = trial(setups, old, seed)
    with running.progress_bar(rounds, "Training") as progress:
        new = adapt(setups, old, rounds, seed, progress)
    if not new.rounds:
        common.say("Stopped before anything was learnt.")
        return running.INTERRUPTED
    files.write(output, new.weights.stored.to_text())
    after = trial(setups, new.weights, seed, len(before))

    summary = {"game": game.name, "seed": seed, "rounds": new.rounds, "games": new.games}
    summary |= {"before": _rate(before), "after": _rate(after), "gain": _gain(before, after)}
    if as_json:
        print(json.dumps(summary, indent=2))
    else:
        _show(game.title, "as the whole team" if game.cooperative else "against normal", summary)
    if new.rounds < rounds:
        common.say(f"Stopped: the weights are those after {new.rounds:,} of {rounds:,} rounds.")
    uses = " or ".join(f"--bots {shlex.quote(f'{level}:{output}')}" for level in LEARNERS)
    common.say(f"Wrote {output}. Use it with {uses}")
    return running.INTERRUPTED if new.rounds < rounds else 0


def _check_output(output: Path, force: bool, flags: GameFlags) -> None:
    if "," in output.name:
        raise BadInput(f"cannot write {output}: --bots would split its name at the comma")
    files.check_format(output, ".json")
    files.check_apart([output], flags.inputs)
    files.check_writable(output)
    if output.is_file() and output.stat().st_size and not force:
        raise BadInput(f"{output} already exists: choose another name, or add --force")


def _rate(won: list[bool]) -> dict[str, Any]:
    return {"win_rate": fmean(won), "interval": wilson(fmean(won), len(won)), "games": len(won)}


def _gain(before: list[bool], after: list[bool]) -> dict[str, Any]:
    """Both played the same deals, so each game is compared with its twin."""
    gains = [int(new) - int(old) for old, new in zip(before, after, strict=True)]
    mean, margin = fmean(gains), Z * stdev(gains) / len(gains) ** 0.5
    return {"win_rate": mean, "interval": (mean - margin, mean + margin)}


def _show(title: str, how: str, summary: dict[str, Any]) -> None:
    console.print(
        f"{title}: {count(summary['rounds'], 'round')} of self-play "
        f"({summary['games']:,} games) from seed {summary['seed']}",
        style="bold",
    )
    table = figure_table(f"learned, {how}", "Wins", "95% interval", "Games")
    for moment in ("before", "after"):
        row = summary[moment]
        rate, between = words.percent(row["win_rate"]), words.between(row["interval"])
        table.add_row(moment.title(), rate, between, f"{row['games']:,}")
    low, high = summary["gain"]["interval"]
    if low > 0:
        verdict = "The new weights are stronger here."
    elif high < 0:
        verdict = "The new weights did worse: keep the old ones, or try more --rounds."
    else:
        verdict = "These games cannot tell the new weights from the old."
    gain = 100 * summary["gain"]["win_rate"]
    console.print("", table)
    console.print(f"\n{gain:+.1f} points ({100 * low:+.1f} to {100 * high:+.1f}). {verdict}")
