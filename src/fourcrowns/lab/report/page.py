"""Fills the reports' templates."""

from base64 import b64encode
from collections.abc import Mapping
from math import ceil, floor

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from fourcrowns.lab.analysis import card_stats, differences, tuning_words, words
from fourcrowns.lab.analysis.card_worth import VERDICTS
from fourcrowns.lab.analysis.findings import findings, par
from fourcrowns.lab.analysis.statistics import Figures
from fourcrowns.lab.analysis.worth_findings import worth_findings, worth_interval
from fourcrowns.lab.report import charts
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.tournament import head_to_head
from fourcrowns.registry import find_game


def _template(name: str) -> Template:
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
    templates.filters |= {"elo": words.elo, "elo_between": words.elo_between}
    templates.filters |= {"level": words.level, "points_between": words.points_between}
    return templates.get_template(name)


def render(plan: Plan, summary: Figures, samples: Mapping[str, str]) -> str:
    return _template("report.jinja").render(
        summary,
        title=plan.game.title,
        findings=findings(summary),
        par=par(summary),
        noun=plan.setup_noun,
        ordinals=words.ORDINALS,
        histogram=charts.histogram,
        scale=charts.scale,
        enough_games=card_stats.ENOUGH_GAMES,
        worth_naming=card_stats.WORTH_NAMING,
        samples={name: b64encode(text.encode()).decode() for name, text in samples.items()},
    )


def render_result(template: str, result: Figures) -> str:
    """The page of `compare`, `worth` or `tune`, from what its `--json` prints."""
    from fourcrowns.lab.report import plots  # slow to import, and of no use to the other pages

    return _template(f"{template}.jinja").render(
        result,
        title=find_game(result["game"]).title,
        result=result,
        differences=differences,
        worth_findings=worth_findings,
        worth_interval=worth_interval,
        about_worth=words.about_worth,
        tuning=tuning_words,
        verdicts=VERDICTS,
        scale=charts.scale,
        curve=plots.curve,
        search=plots.search,
    )


def render_tournament(title: str, summary: Figures) -> str:
    bounds = [bound for row in summary["ratings"] for bound in row["interval"]]
    return _template("tournament.jinja").render(
        summary,
        title=title,
        scores=head_to_head(summary),
        ends=(floor(min(bounds) / 50) * 50, ceil(max(bounds) / 50) * 50),
        about_scores=words.about_scores(summary["cooperative"]),
    )
