"""Fills the report's template."""

from base64 import b64encode
from collections.abc import Mapping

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
    templates.filters["whole_percent"] = "{:.0%}".format
    templates.filters |= {"between": words.between, "thousands": "{:,}".format}
    return templates.get_template("report.jinja").render(
        summary,
        title=plan.game.title,
        findings=findings(summary),
        par=par(summary),
        noun=plan.setup_noun,
        ordinals=words.ORDINALS,
        histogram=charts.histogram,
        scale=charts.scale,
        enough_games=pieces.ENOUGH_GAMES,
        worth_naming=pieces.WORTH_NAMING,
        samples={name: b64encode(text.encode()).decode() for name, text in samples.items()},
    )
