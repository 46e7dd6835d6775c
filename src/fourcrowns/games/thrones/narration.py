"""Events in words."""

from collections.abc import Sequence
from typing import Any

from fourcrowns.engine.events import NOBODY, Event
from fourcrowns.engine.log import Line, Who
from fourcrowns.engine.state import Ending
from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.lasting_text import lasting_text
from fourcrowns.games.thrones.pack import CardEntry
from fourcrowns.games.thrones.phrases import with_article
from fourcrowns.games.thrones.rules.box import Box
from fourcrowns.games.thrones.rules.language import PASSIVE
from fourcrowns.games.thrones.rules.power import POWER_CAUSES
from fourcrowns.games.thrones.rules.terms import (
    DEAD,
    DECK,
    DISCARD,
    HAND,
    ICONS,
    NONE,
    SEASONS,
    SHADOWS,
    TITLES,
    ZONES,
)
from fourcrowns.games.thrones.seating import Seating
from fourcrowns.games.thrones.wording import TITLE_FACES, ZONE_WORDS

# `card` is the event's first number, and `a` to `d` its numbers as they are.
ABOUT_A_CARD = {
    "draw": "{who} drew {card}.",
    "set-up": "{who} set up {card}.",
    "plot-chosen": "{who} chose {plot}.",
    "plot": "{who} revealed the plot {card}.",
    "marshal": "{who} marshalled {card} for {b} gold.",
    "duplicate": "{who} added a duplicate to {card}.",
    "into-shadows": "{who} put {card} into Shadows.",
    "out-of-shadows": "{who} brought {card} out of Shadows for {b} gold.",
    "ambush": "{who} sprang an Ambush with {card}, for {b} influence.",
    "influence": "{who} knelt {card} for {c} influence.",
    "attack": "{who} attacked with {card}.",
    "defend": "{who} defended with {card}.",
    "naval": "{who} sailed into the challenge with {card}.",
    "stealth": "{who} bypassed {card} with Stealth.",
    "choose": "{who} chose {card}.",
    "kneel": "{its} knelt.",
    "stand": "{its} stood.",
    "save": "{its} was saved.",
    "duplicate-save": "{who} discarded a duplicate to save {card}.",
    "control": "{who} took control of {card}.",
    "join": "{its} joined the challenge.",
    "join-attack": "{its} joined the attack.",
    "join-defence": "{its} joined the defence.",
    "spared": "{its} was spared.",
    "attach-to-house": "{who} attached {card} to {their} House card.",
    "hoard": "{its} took {c} gold from the treasury.",
    "hoard-spent": "{who} spent {c} gold from {card}.",
    "name": "{who} named {card}.",
    "copy": "{who} copied {card}.",
    "withdraw": "{its} was removed from the challenge.",
    "infamy": "{who} moved 1 power to {card}, by Infamy.",
    "cancel": "{who} cancelled {card}.",
    "mill": "{who} lost {card} from the top of {their} deck.",
    "stalwart": "{its}, being Stalwart, went back on top of the deck.",
    "show": "{who} showed {card} in hand.",
}
ABOUT_A_PLAYER = {
    "ready": "{who} finished setting up.",
    "mulligan": "{who} shuffled {their} hand back for a new one.",
    "plots-return": "{whose} used plots returned to the plot deck.",
    "first-player": "{who} became the first player.",
    "income": "{who} took {a} gold to marshal with.",
    "challenges": "{who} began {their} challenges.",
    "no-defenders": "{who} declared no defenders.",
    "redirect": "{who}, as Crown Regent, turned the challenge aside.",
    "take-over": "{who}, as Lord Commander, took over the challenge.",
    "abandoned": "With no participants left, the challenge ended.",
    "deadly": "Deadly struck at {within}.",
    "title-influence": "{who} spent the influence of the Hand of the King.",
    "pay": "{who} paid {a} gold.",
    "gold": "{who} gained {a} gold.",
    "power-lost": "{who} lost {a} power, falling to {c}.",
    "taxation": "{who} returned {a} unspent gold.",
    "shuffle": "{who} shuffled {their} deck.",
    "bottom": "That card went on to the bottom of the deck.",
    "standing": "Kneeling cards stood.",
}
POWER_REASONS = {
    "effect": "", "claim": " by claim", "unopposed": " for an unopposed challenge",
    "dominance": " for dominance", "title": " by title", "prized": " for a Prized card",
    "renown": " for Renown",
}  # fmt: skip
DEPARTURES = {
    DEAD: "was killed", DISCARD: "was discarded from play", HAND: "returned to hand",
    DECK: "went on top of its owner's deck", SHADOWS: "went into Shadows",
}  # fmt: skip
QUIET = {
    "draw", "set-up", "seat", "ready", "plot-chosen", "plots-return", "attack", "defend", "pay",
    "influence", "kneel", "taxation", "shuffle", "standing", "challenges", "mill", "show", "look",
    "choose", "bottom", "no-defenders", "power-lost", "hoard-spent",
}  # fmt: skip
WEIGHTY = {"marshal", "ability", "plot", "challenge", "result", "ambush", "out-of-shadows"}
ON_A_PIECE = {
    "influence", "attack", "defend", "naval", "stealth", "choose", "kneel", "stand", "save",
    "duplicate-save", "control", "join", "withdraw", "infamy", "ability", "attach", "leave",
    "divert", "card-power", "lasting", "join-attack", "join-defence", "spared", "attach-to-house",
    "hoard", "hoard-spent", "copy",
}  # fmt: skip
NAMING_A_CARD = {*ABOUT_A_CARD, *ON_A_PIECE, "move", "put-into-play", "random-discard", "look"}


def narrate(event: Event, who: Who, boxer: Boxer, seatings: Sequence[Seating]) -> Line:
    kind = event.kind
    beats = 0 if kind in QUIET else 2 if kind in WEIGHTY else 1
    if kind == "round":
        return Line(f"Round {event.a}", {"round": event.a}, heading=True)
    if kind == "seat":
        deck = seatings[event.seat].deck
        return Line(f"{who(event.seat)} sat down with {deck.name} ({deck.house.title()}).", {}, 0)
    card = boxer.cards[event.a] if kind in NAMING_A_CARD and event.a >= 0 else None
    data: dict[str, Any] = {"card": card.id if card else None} if kind in NAMING_A_CARD else {}
    if card and kind in ON_A_PIECE and event.b != NONE:
        data["piece"] = f"{card.id}#{event.b}"
    if kind in ("challenge", "result"):
        data["challenge"] = ICONS[event.a >> 1]
    if kind == "result":
        data |= {"attack": event.b, "defence": event.c}
    if form := ABOUT_A_CARD.get(kind) or ABOUT_A_PLAYER.get(kind):
        return Line(_fill(form, event, who, card), data, beats)
    text = _card_story(event, who, boxer, card) if kind in NAMING_A_CARD else _story(event, who)
    return Line(text, data, beats)


def _fill(form: str, event: Event, who: Who, card: CardEntry | None) -> str:
    seat = max(event.seat, 0)
    return form.format(
        who=who(seat),
        within=who.within(seat),
        whose=who.whose(seat, opening=True),
        its=_owned(who, seat, card.name if card else "card"),
        their=who.their(seat),
        card=card.name if card else "a card",
        plot=card.name if card else "a plot",
        a=event.a,
        b=event.b,
        c=event.c,
    )


def _owned(who: Who, seat: int, name: str) -> str:
    return f"{who.whose(seat, opening=True)} {name.removeprefix('The ')}"


def _card_story(event: Event, who: Who, boxer: Boxer, card: CardEntry | None) -> str:
    seat, name = event.seat, card.name if card else "a card"
    its = _owned(who, seat, name)
    match event.kind:
        case "ability":
            ability = boxer.box.abilities[event.c]
            if ability.kind == PASSIVE:
                return f"{its} took effect."
            played = card and card.type == "event" and ability.zone == HAND
            return f"{who(seat)} {'played' if played else 'used'} {name}."
        case "attach":
            return f"{who(seat)} attached {name} to {boxer.cards[event.c].name}."
        case "leave":
            instead = "" if event.c == event.d else f", and went to the {_zone(event.d)}"
            return f"{its} {DEPARTURES[event.c]}{instead}."
        case "divert":
            return f"{its} went to {who.their(seat)} {_zone(event.c)} instead."
        case "card-power":
            did = "gained" if event.c > 0 else "lost"
            return f"{its} {did} {abs(event.c)} power{POWER_REASONS[POWER_CAUSES[event.d]]}."
        case "lasting":
            change = lasting_text(boxer, event.c, event.d)
            return f"{its} now {change}." if card else f"{who(seat)} will {change}."
        case "move":
            their = who.their(seat)
            return f"{its} went from {their} {_zone(event.b)} to {their} {_zone(event.c)}."
        case "put-into-play":
            return f"{who(seat)} put {name} into play from the {_zone(event.b)}."
        case "look":
            whose = who.their(seat) if event.b == seat else who.whose(event.b)
            return f"{who(seat)} looked at {name} near the top of {whose} deck."
    taken = "" if event.b == seat else f", to {who.whose(event.b)} discard pile"
    return f"{who(seat)} lost {name} from hand at random{taken}."


def _story(event: Event, who: Who) -> str:
    seat = event.seat
    match event.kind:
        case "initiative":
            tie = ", by lot" if event.b > 1 else ""
            return f"{who(seat)} won the initiative with {event.a}{tie}."
        case "title":
            return f"{who(seat)} became {TITLE_FACES[TITLES[event.a]][0]}."
        case "challenge":
            kind = with_article(ICONS[event.a >> 1])
            return f"{who(seat)} made {kind} challenge against {who.within(event.b)}."
        case "new-target":
            return f"{who(seat)} turned on {who.within(event.a)} instead."
        case "support":
            return f"{who(seat)} stepped in to defend {who.within(event.a)}."
        case "result" if seat == NOBODY:
            return "With no STR on either side, nobody won the challenge."
        case "result":
            score = f"{max(event.b, event.c)} to {min(event.b, event.c)}"
            return f"{who(seat)} won the {ICONS[event.a >> 1]} challenge, {score}."
        case "power":
            reason = POWER_REASONS[POWER_CAUSES[event.b]]
            return f"{who(seat)} gained {event.a} power{reason}, reaching {event.c}."
        case "dominance" if seat == NOBODY:
            return f"Dominance was tied at {event.a}."
        case "dominance":
            return f"{who(seat)} won dominance with {event.a}."
        case "give-gold":
            return f"{who(seat)} gave {event.a} gold to {who.within(event.b)}."
        case "choose-player":
            return f"{who(seat)} chose {who.within(event.a)}."
        case "season":
            return f"{SEASONS[event.a].title()} came." if event.a else "The season ended."
        case "move-unseen":
            return f"A card went from {who.whose(seat)} {_zone(event.a)} to the top of the deck."
    raise KeyError(event.kind)


def _zone(zone: int) -> str:
    return ZONE_WORDS[ZONES[zone]]


def narrate_ending(ending: Ending, who: Who, box: Box) -> str:
    if ending.reason == "power":
        return f"{who.list(ending.winners)} won the throne with {box.victory_power} power."
    return f"{who.list(ending.winners)} had the most power when round {box.round_limit} ended."
