"""Charts, as SVG to set in the page."""

import io
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any
from zlib import crc32

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from fourcrowns.lab.summary import Figures

INK, RULE, MARK = "#4d4538", "#ddd3bf", "#285c86"
MOST_BARS = 48
STYLE: Any = {
    "svg.hashsalt": "report",
    "svg.fonttype": "none",
    "font.size": 10,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": INK,
    "xtick.color": INK,
    "ytick.color": INK,
    "ytick.left": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": RULE,
}


def histogram(counts: Sequence[Sequence[int]], label: str) -> str:
    """Shares of games by value, from pairs of a value and its count."""
    least, games = counts[0][0], sum(count for _, count in counts)
    width = (counts[-1][0] - least) // MOST_BARS + 1
    bars: Counter[float] = Counter()
    for value, count in counts:
        bars[value - (value - least) % width + (width - 1) / 2] += count
    with matplotlib.rc_context(STYLE):
        axes = _axes(label, "Share of games")
        axes.bar(list(bars), [count / games for count in bars.values()], width * 0.85, color=MARK)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        if len(bars) < 4:
            axes.set_xlim(min(bars) - 1.5, max(bars) + 1.5)
        return _svg(axes, f"Bar chart: {label}")


def leaders(rows: Sequence[Figures], par: float) -> str:
    stages = [row["stage"] for row in rows]
    with matplotlib.rc_context(STYLE):
        axes = _axes("How far through the game", "The leader goes on to win")
        lows, highs = zip(*(row["interval"] for row in rows), strict=True)
        axes.fill_between(stages, lows, highs, color=MARK, alpha=0.2, linewidth=0)
        axes.plot(stages, [row["win_rate"] for row in rows], "o-", color=MARK, markersize=4)
        axes.axhline(par, color=INK, linestyle="--", linewidth=0.8)
        axes.set(xlim=(0, 1), ylim=(0, 1.02))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        return _svg(axes, "Line chart: how often the leader goes on to win")


def _axes(across: str, up: str) -> Axes:
    axes = Figure(figsize=(4.8, 2.8)).add_axes((0.15, 0.18, 0.81, 0.78))
    axes.set(xlabel=across, ylabel=up)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda share, _: f"{share * 100:g}%")
    return axes


def _svg(axes: Axes, description: str) -> str:
    text = io.StringIO()
    figure = axes.get_figure(root=True)
    assert figure is not None
    blank = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(text, format="svg", transparent=True, metadata=blank)
    body = text.getvalue().partition("<svg")[2]
    body = re.sub(r'<g id="[^"]*"', "<g", body)  # each chart would use the same ids
    body = re.sub(r'(id="|#)([mp][0-9a-f]{10})', rf"\1\2-{crc32(description.encode())}", body)
    return f'<svg role="img" aria-label="{description}"{body}'
