"""All that `fourcrowns deck check` says of a deck, as JSON and as text."""

from dataclasses import replace
from typing import Any

from fourcrowns.engine.log import count
from fourcrowns.games.thrones.content.deck import DECK_SIZES
from fourcrowns.games.thrones.decks.check import check_reading, with_stand_ins
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.read import Reading


def in_format(reading: Reading, deck_format: str) -> Reading:
    return replace(reading, deck=reading.deck.model_copy(update={"format": deck_format}))


def deck_report(reading: Reading, library: Library) -> dict[str, Any]:
    deck, _ = with_stand_ins(reading)
    verdict = check_reading(reading, library)
    return {
        "name": deck.name,
        "house": deck.house if reading.names_house else None,
        "agenda": library.cards[deck.agenda].name if deck.agenda else None,
        "more_agendas": [library.cards[each].name for each in deck.more_agendas],
        "plots": len(deck.plots),
        "cards": sum(deck.cards.values()),
        "format": deck.format,
        "legal_in": [
            each
            for each in DECK_SIZES
            if not check_reading(in_format(reading, each), library).problems
        ],
        "problems": verdict.problems,
        "warnings": verdict.warnings,
        "unimplemented": verdict.unimplemented,
        "notes": list(reading.notes),
    }


def report_lines(report: dict[str, Any]) -> list[str]:
    house = report["house"].title() if report["house"] else "no House"
    sizes = [count(report["plots"], "plot"), count(report["cards"], "card")]
    facts = filter(None, [house, report["agenda"], *report["more_agendas"], *sizes])
    lines = [f"{report['name']}: {', '.join(facts)}"]
    if report["problems"]:
        lines.append(f"Not legal in the {report['format']} format:")
        lines += [f"  - {problem}" for problem in report["problems"]]
    elif "standard" in report["legal_in"]:
        lines.append(f"Legal in the {report['format']} format.")
    else:
        needs = f"standard needs {DECK_SIZES['standard']} cards"
        lines.append(f"Legal in the {report['format']} format only: {needs}.")
    headings = {
        "warnings": "Warnings:",
        "unimplemented": "Abilities not implemented (play with --option allow_unimplemented=yes):",
        "notes": "How the file was read:",
    }
    for field, heading in headings.items():
        if report[field]:
            lines += [heading, *(f"  - {each}" for each in report[field])]
    return lines
