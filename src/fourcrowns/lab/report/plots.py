"""Line charts, drawn by Matplotlib as SVG that sits inside a page."""

import io
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

MARK, MUTED, RULE, GOAL = "#285c86", "#5f5646", "#ddd3bf", "#1f6b36"
STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "fourcrowns",  # the same figures give the same page
    "text.parse_math": False,
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": RULE,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": RULE,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "axes.labelcolor": MUTED,
}
MOST_LABELS = 10


def curve(figure: dict[str, Any], name: str) -> Markup:
    """One figure against the values of `name`, with its intervals as a band."""
    points = figure["points"]
    labels = [point["at"] for point in points]
    try:
        across = list(map(int, labels))
    except ValueError:
        across = list(range(len(points)))
    across, labels, points = map(
        list,
        zip(*sorted(zip(across, labels, points, strict=True), key=lambda p: p[0]), strict=True),
    )
    with rc_context(STYLE):
        axes = _axes(name, figure["is_rate"])
        lows, highs = zip(*(point["interval"] for point in points), strict=True)
        axes.fill_between(across, lows, highs, color=MARK, alpha=0.18, linewidth=0)
        axes.plot(across, [point["value"] for point in points], "o-", color=MARK, markersize=5)
        every = 1 + (len(points) - 1) // MOST_LABELS
        axes.set_xticks(across[::every], labels[::every])
        return _svg(axes)


def search(
    values: Sequence[float], chosen: int, goal: Sequence[float | None], is_rate: bool
) -> Markup:
    """Each trial's figure, against the band that it had to reach."""
    with rc_context(STYLE):
        axes = _axes("Trial", is_rate)
        axes.plot(range(len(values)), values, "o", color=MARK, alpha=0.5, markersize=4)
        axes.plot([chosen], [values[chosen]], "*", color=GOAL, markersize=14)
        axes.update_datalim([(0, end) for end in goal if end is not None])
        axes.autoscale_view()
        ends = axes.get_ylim()
        low, high = (edge if end is None else end for end, edge in zip(goal, ends, strict=True))
        axes.axhspan(low, high, color=GOAL, alpha=0.15, linewidth=0)
        axes.set_ylim(ends)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        return _svg(axes)


def _axes(across: str, is_rate: bool) -> Axes:
    axes = Figure(figsize=(4.4, 2.5), layout="constrained").subplots()
    axes.set_xlabel(across)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if is_rate:
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    return axes


def _svg(axes: Axes) -> Markup:
    text, figure = io.StringIO(), axes.get_figure(root=True)
    assert figure
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(text, format="svg", transparent=True, metadata=unsigned)
    return Markup(text.getvalue()[text.getvalue().index("<svg") :])
