"""Log lines that several effects share, or that an effect shares with the rules of a round."""

from fourcrowns.games.thrones.language.log_line import QUIET, WEIGHTY, About, LogLine, Telling
from fourcrowns.games.thrones.rules.model.vocabulary import (
    BY_CLAIM,
    BY_DOMINANCE,
    BY_EFFECT,
    BY_PRIZED,
    BY_RENOWN,
    BY_TITLE,
    BY_UNOPPOSED,
    DEAD,
    DEAD_UNKILLED,
    DECK,
    DECK_BOTTOM,
    DECK_SHUFFLED,
    DISCARD,
    HAND,
    REMOVED,
    SHADOWS,
)

POWER_REASONS = {
    BY_EFFECT: "", BY_CLAIM: " by claim", BY_UNOPPOSED: " for an unopposed challenge",
    BY_DOMINANCE: " for dominance", BY_TITLE: " by title", BY_PRIZED: " for a Prized card",
    BY_RENOWN: " for Renown",
}  # fmt: skip

DEPARTURES = {
    DEAD: "was killed", DISCARD: "was discarded from play", HAND: "returned to hand",
    DECK: "went on top of its owner's deck", SHADOWS: "went into Shadows",
    REMOVED: "was removed from the game", DECK_BOTTOM: "went to the bottom of its owner's deck",
    DECK_SHUFFLED: "was shuffled into its owner's deck", DEAD_UNKILLED: "left play",
}  # fmt: skip


def _leave(told: Telling) -> str:
    instead = "" if told.c == told.d else f", and went to the {told.zone(told.d)}"
    return f"{told.its} {DEPARTURES[told.c]}{instead}."


def _move(told: Telling) -> str:
    origin, end = told.zone(told.b), told.zone(told.c)
    return f"{told.its} went from {told.their} {origin} to {told.their} {end}."


def _move_unseen(told: Telling) -> str:
    pile = f"{told.names.whose(told.seat)} {told.zone(told.a)}"
    return f"A card went from {pile} to the top of the deck."


def _move_secretly(told: Telling) -> str:
    return (
        f"{told.who} moved {told.card} from the "
        f"{told.zone(told.b)} to the {told.zone(told.c)}, unseen."
    )


def _look(told: Telling) -> str:
    whose = told.their if told.b == told.seat else told.names.whose(told.b)
    return f"{told.who} looked at {told.card} near the top of {whose} deck."


def _random_discard(told: Telling) -> str:
    taken = "" if told.b == told.seat else f", to {told.names.whose(told.b)} discard pile"
    return f"{told.who} lost {told.card} from hand at random{taken}."


def _attach(told: Telling) -> str:
    return f"{told.who} attached {told.card} to {told.compiler.cards[told.c].name}."


def _host(told: Telling) -> dict[str, str]:
    return {"other": told.compiler.cards[told.c].id}


def _power(told: Telling) -> str:
    return f"{told.who} gained {told.a} power{POWER_REASONS[told.b]}, reaching {told.c}."


def _card_power(told: Telling) -> str:
    did = "gained" if told.c > 0 else "lost"
    return f"{told.its} {did} {abs(told.c)} power{POWER_REASONS[told.d]}."


def _give_gold(told: Telling) -> str:
    return f"{told.who} gave {told.a} gold to {told.names.within(told.b)}."


def _lasting(told: Telling) -> str:
    change = told.compiler.lasting_english(told.c, told.d)
    return f"{told.its} now {change}." if told.a >= 0 else f"{told.who} will {change}."


STAND = LogLine("stand", "{its} stood.", About.PIECE)
LEAVE = LogLine("leave", _leave, About.PIECE)
MOVE = LogLine("move", _move, About.CARD)
MOVE_UNSEEN = LogLine("move-unseen", _move_unseen)
SHUFFLE = LogLine("shuffle", "{who} shuffled {their} deck.", beats=QUIET)
DRAW = LogLine("draw", "{who} drew {card}.", About.CARD, QUIET)
LOOK = LogLine("look", _look, About.CARD, QUIET)
RANDOM_DISCARD = LogLine("random-discard", _random_discard, About.CARD)
ATTACH = LogLine("attach", _attach, About.PIECE, data=_host)
POWER = LogLine("power", _power)
POWER_LOST = LogLine("power-lost", "{who} lost {a} power, falling to {c}.", beats=QUIET)
CARD_POWER = LogLine("card-power", _card_power, About.PIECE)
PAY = LogLine("pay", "{who} paid {a} gold.", beats=QUIET)
GIVE_GOLD = LogLine("give-gold", _give_gold)
INFLUENCE = LogLine("influence", "{who} knelt {card} for {c} influence.", About.PIECE, QUIET)
LASTING = LogLine("lasting", _lasting, About.PIECE)
PLOT = LogLine("plot", "{who} revealed the plot {card}.", About.CARD, WEIGHTY)
FIRST_PLAYER = LogLine("first-player", "{who} became the first player.")
SHOW = LogLine("show", "{who} showed {card} in hand.", About.CARD, QUIET)
GOLD = LogLine("gold", "{who} gained {a} gold.")
CONTROL = LogLine("control", "{who} took control of {card}.", About.PIECE)
MOVE_SECRETLY = LogLine("move-secretly", _move_secretly, About.CARD)


PLOTS_RETURN = LogLine("plots-return", "{whose} used plots returned to the plot deck.", beats=QUIET)
INTO_SHADOWS = LogLine("into-shadows", "{who} put {card} into Shadows.", About.CARD)
OUT_OF_SHADOWS = LogLine(
    "out-of-shadows", "{who} brought {card} out of Shadows for {b} gold.", About.CARD, WEIGHTY
)
