"""Fills the report's template."""

from base64 import b64encode
from collections.abc import Mapping, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from fourcrowns.lab import pieces, words
from fourcrowns.lab.findings import findings, par
from fourcrowns.lab.plan import Plan
from fourcrowns.lab.report import charts
from fourcrowns.lab.summary import Figures


def render(plan: Plan, summary: Figures, samples: Mapping[str, str]) -> str:
    templates = Environment(
        loader=PackageLoader("fourcrowns.lab.report", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"percent": words.percent, "points": words.points}
    templates.filters |= {"between": words.between, "thousands": "{:,}".format}
    return templates.get_template("report.jinja").render(
        summary,
        title=plan.game.title,
        findings=findings(summary),
        par=par(summary),
        ordinals=words.ORDINALS,
        charts=charts,
        scale=_scale,
        enough_games=pieces.ENOUGH_GAMES,
        worth_naming=pieces.WORTH_NAMING,
        samples={name: b64encode(text.encode()).decode() for name, text in samples.items()},
    )


def _scale(intervals: Sequence[Sequence[float]], mark: float | None) -> tuple[float, float]:
    """The ends of an axis that shows the intervals and the mark, in steps of five points."""
    values = [bound for interval in intervals for bound in interval] + [mark or 0.0]
    low, high = min(values) // 0.05 * 0.05, -(-max(values) // 0.05) * 0.05
    return low, max(high, low + 0.05)
