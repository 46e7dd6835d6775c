"""The log lines that say why a challenge went as it did."""

from typing import Any

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.log_line import QUIET, About, LogLine, Telling
from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.rules.model.vocabulary import NONE, TITLES
from fourcrowns.games.thrones.rules.phases import accounts
from fourcrowns.games.thrones.views.reminders import TITLE_FACES

OBSTACLES = {
    accounts.LACKS_ICON: "had no {icon} icon",
    accounts.KNEELS: "was kneeling",
    accounts.BYPASSED: "was bypassed by Stealth",
    accounts.INTIMIDATED: "was weaker than an attacker with Intimidate",
    accounts.FORBIDDEN: "was held back by a card's effect",
}


def bonus_source(source: int, compiler: Compiler) -> str:
    if source < 0:
        return "Melee" if source == NONE else "other effects"
    return compiler.cards[source].name


def _no_defenders(told: Telling) -> str:
    if not told.a:
        return f"{told.who} declared no defenders."
    if told.a == accounts.NO_CHARACTERS:
        return f"{told.who} had no characters to defend with."
    why = join([words for obstacle, words in OBSTACLES.items() if told.a & obstacle], "or")
    icon = ICONS.name_of(told.b)
    return f"{told.who} could not defend: each of {told.their} characters {why.format(icon=icon)}."


def _bonus(told: Telling) -> str:
    source = "its text" if told.d == told.a else bonus_source(told.d, told.compiler)
    return f"{told.its} had {told.c:+} STR from {source}."


def _bonus_data(told: Telling) -> dict[str, Any]:
    return {"strength": told.c, "other": told.compiler.cards[told.d].id if told.d >= 0 else None}


def _uncounted(told: Telling) -> str:
    why = f"being weaker than an attacker with Intimidate and {told.c} STR"
    return f"{told.its} counted no STR, {why if told.c else 'because of an effect'}."


def _title_bonus(told: Telling) -> str:
    return f"{told.who} had +{told.b} STR as {TITLE_FACES[TITLES[told.a]][0]}."


ACCOUNTS = (
    LogLine("no-defenders", _no_defenders),
    LogLine("bonus", _bonus, About.PIECE, QUIET, _bonus_data),
    LogLine("uncounted", _uncounted, About.PIECE, QUIET),
    LogLine("title-bonus", _title_bonus, beats=QUIET),
)
