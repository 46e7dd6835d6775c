"""Events in words. The lines of effects are in their entries; these are the rules' own."""

from collections.abc import Sequence
from typing import Any

from fourcrowns.engine.events import NOBODY, Event
from fourcrowns.engine.log import Line, Who
from fourcrowns.engine.state import Ending
from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.content.seat_decks import SeatDeck
from fourcrowns.games.thrones.language.english import with_article
from fourcrowns.games.thrones.language.log_line import QUIET, WEIGHTY, About, LogLine, Telling
from fourcrowns.games.thrones.language.step import EFFECTS
from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.language.words.terms import PHASES
from fourcrowns.games.thrones.rules.model.ability import CONSTANT, PASSIVE
from fourcrowns.games.thrones.rules.model.box import Box
from fourcrowns.games.thrones.rules.model.vocabulary import EPIC_PHASE, HAND, TITLES
from fourcrowns.games.thrones.views.accounts import ACCOUNTS
from fourcrowns.games.thrones.views.reminders import TITLE_FACES


def _plot_chosen(told: Telling) -> str:
    return f"{told.who} chose {told.card if told.a >= 0 else 'a plot'}."


def _ability(told: Telling) -> str:
    ability = told.compiler.box.abilities[told.c]
    if ability.kind in (PASSIVE, CONSTANT):
        return f"{told.its} took effect."
    played = told.compiler.cards[told.a].type == "event" and ability.zone == HAND
    return f"{told.who} {'played' if played else 'used'} {told.card}."


def _initiative(told: Telling) -> str:
    return f"{told.who} won the initiative with {told.a}{', by lot' if told.b > 1 else ''}."


def _title(told: Telling) -> str:
    return f"{told.who} became {TITLE_FACES[TITLES[told.a]][0]}."


def _challenge(told: Telling) -> str:
    kind = with_article(ICONS.name_of(told.a))
    return f"{told.who} made {kind} challenge against {told.names.within(told.b)}."


def _new_target(told: Telling) -> str:
    return f"{told.who} turned on {told.names.within(told.a)} instead."


def _support(told: Telling) -> str:
    return f"{told.who} stepped in to defend {told.names.within(told.a)}."


def _result(told: Telling) -> str:
    if told.seat == NOBODY:
        return "With no STR on either side, nobody won the challenge."
    score = f"{max(told.b, told.c)} to {min(told.b, told.c)}"
    tie = ", since the attacker wins a tie" if told.b == told.c else ""
    return f"{told.who} won the {ICONS.name_of(told.a)} challenge, {score}{tie}."


def _dominance(told: Telling) -> str:
    if told.seat == NOBODY:
        return f"Dominance was tied at {told.a}."
    return f"{told.who} won dominance with {told.a}."


def _extra_phase(told: Telling) -> str:
    if told.a == EPIC_PHASE:
        return "An epic phase began."
    return f"The {PHASES.numbered(told.a).english} phase began again."


def _skipped_phase(told: Telling) -> str:
    return f"The {PHASES.numbered(told.a).english} phase was skipped."


def _challenge_data(told: Telling) -> dict[str, Any]:
    return {"challenge": ICONS.name_of(told.a)}


def _result_data(told: Telling) -> dict[str, Any]:
    return _challenge_data(told) | {"attack": told.b, "defence": told.c}


CARD, PIECE = About.CARD, About.PIECE

OF_THE_RULES = (
    LogLine("set-up", "{who} set up {card}.", CARD, QUIET),
    LogLine("ready", "{who} finished setting up.", beats=QUIET),
    LogLine("mulligan", "{who} shuffled {their} hand back for a new one."),
    LogLine("plot-chosen", _plot_chosen, CARD, QUIET),
    LogLine("initiative", _initiative),
    LogLine("extra-phase", _extra_phase, beats=WEIGHTY),
    LogLine("skipped-phase", _skipped_phase),
    LogLine("title", _title),
    LogLine("card-title", "{who} chose the title {card}.", PIECE),
    LogLine("title-influence", "{who} spent the influence of the Hand of the King."),
    LogLine("draw-phase", "The draw phase came.", beats=QUIET),
    LogLine("income", "{who} took {a} gold to marshal with."),
    LogLine("marshal", "{who} marshalled {card} for {b} gold.", CARD, WEIGHTY),
    LogLine("duplicate", "{who} added a duplicate to {card}.", CARD),
    LogLine("duplicate-save", "{who} discarded a duplicate to save {card}.", PIECE),
    LogLine("ambush", "{who} sprang an Ambush with {card}, for {b} influence.", CARD, WEIGHTY),
    LogLine("ability", _ability, PIECE, WEIGHTY),
    LogLine("challenges", "{who} began {their} challenges.", beats=QUIET),
    LogLine("challenge", _challenge, beats=WEIGHTY, data=_challenge_data),
    LogLine("attack", "{who} attacked with {card}.", PIECE, QUIET),
    LogLine("redirect", "{who}, as Crown Regent, turned the challenge aside."),
    LogLine("new-target", _new_target),
    LogLine("stealth", "{who} bypassed {card} with Stealth.", PIECE),
    LogLine("defend", "{who} defended with {card}.", PIECE, QUIET),
    LogLine("support", _support),
    LogLine("take-over", "{who}, as Lord Commander, took over the challenge."),
    LogLine("naval", "{who} sailed into the challenge with {card}.", PIECE),
    LogLine("abandoned", "With no participants left, the challenge ended."),
    LogLine("result", _result, beats=WEIGHTY, data=_result_data),
    LogLine("deadly", "Deadly struck at {whom}."),
    LogLine("infamy", "{who} moved 1 power to {card}, by Infamy.", PIECE),
    LogLine("stalwart", "{its}, being Stalwart, went back on top of the deck.", CARD),
    LogLine("dominance", _dominance),
    LogLine("standing", "Kneeling cards stood.", beats=QUIET),
    LogLine("taxation", "{who} returned {a} unspent gold.", beats=QUIET),
)

OF_EFFECTS = (line for entry in EFFECTS.values() for line in entry.log)
LINES = {line.kind: line for line in (*OF_THE_RULES, *ACCOUNTS, *OF_EFFECTS)}


def narrate(
    event: Event, who: Who, compiled: CompiledSetup, seat_decks: Sequence[SeatDeck]
) -> Line:
    if event.kind == "round":
        return Line(f"Round {event.a}", {"round": event.a}, heading=True)
    if event.kind == "seat":
        deck = seat_decks[event.seat].deck
        return Line(f"{who(event.seat)} sat down with {deck.name} ({deck.house.title()}).", {}, 0)
    return LINES[event.kind].tell(Telling(event, who, compiled))


def narrate_ending(ending: Ending, who: Who, box: Box) -> str:
    if ending.reason == "power":
        return f"{who.list(ending.winners)} won the throne with {box.victory_power} power."
    return f"{who.list(ending.winners)} had the most power when round {box.round_limit} ended."
