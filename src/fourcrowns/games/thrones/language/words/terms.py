"""Houses, card types, zones, phases, seasons and periods."""

from dataclasses import dataclass
from typing import Annotated

from fourcrowns.games.thrones.language.word import Term, Terms, one_of
from fourcrowns.games.thrones.rules.model import vocabulary as rules

HOUSES = Terms(
    'effects = { do = "modify", cards = { type = "character", house = "WORD" }, strength = 1 }',
    Term("stark", "Stark", rules.STARK),
    Term("lannister", "Lannister", rules.LANNISTER),
    Term("baratheon", "Baratheon", rules.BARATHEON),
    Term("targaryen", "Targaryen", rules.TARGARYEN),
    Term("greyjoy", "Greyjoy", rules.GREYJOY),
    Term("martell", "Martell", rules.MARTELL),
)

TYPES = Terms(
    'action = "any"\neffects = { do = "gain_gold", amount = { cards = "WORD" } }',
    Term("character", "character", rules.CHARACTER),
    Term("location", "location", rules.LOCATION),
    Term("attachment", "attachment", rules.ATTACHMENT),
    Term("event", "event", rules.EVENT),
    Term("plot", "plot", rules.PLOT),
    Term("agenda", "agenda", rules.AGENDA),
    Term(
        "house",
        "House card",
        rules.HOUSE_CARD,
        meaning="Only a selector that names this type means one.",
    ),
    Term(
        "title",
        "title",
        rules.TITLE_CARD,
        meaning="A card that has `become` one. It is kneeling until a player chooses it.",
    ),
)
DRAW_DECK_TYPES = TYPES.names_in(rules.PERMANENT | rules.EVENT)


@dataclass(frozen=True)
class Zone(Term):
    depends: int
    pile: bool = True


COUNTING = 'action = "any"\neffects = { do = "draw", amount = { cards = { zone = "WORD" } } }'
DIVERTING = 'passive = "killed"\neffects = { do = "divert", zone = "WORD" }'

ZONES = Terms(
    'action = "any"\neffects = { do = "to_deck_top", choose = { zone = "WORD" } }',
    Zone("play", "play", rules.PLAY, rules.FIXED),
    Zone("hand", "hand", rules.HAND, rules.COUNTS_CHANGED),
    Zone("deck", "deck", rules.DECK, rules.COUNTS_CHANGED),
    Zone("discard", "discard pile", rules.DISCARD, rules.COUNTS_CHANGED),
    Zone("dead", "dead pile", rules.DEAD, rules.COUNTS_CHANGED),
    Zone("shadows", "Shadows", rules.SHADOWS, rules.COUNTS_CHANGED),
    Zone("plots", "plot deck", rules.PLOT_DECK, rules.ANYTHING_CHANGED, example=COUNTING),
    Zone("used_plots", "used pile", rules.USED_PLOTS, rules.ANYTHING_CHANGED, example=COUNTING),
    Zone("removed", "cards out of the game", rules.REMOVED, rules.COUNTS_CHANGED),
    Zone(
        "held",
        "held cards",
        rules.HELD,
        rules.COUNTS_CHANGED,
        meaning="Those that `place_on` put on a card.",
    ),
    Zone(
        "lifted",
        "cards looked at",
        rules.LIFTED,
        rules.COUNTS_CHANGED,
        meaning="Those that this ability took off a deck. Any left go back on top as it ends.",
    ),
    Zone(
        "stowed",
        "Hold",
        rules.STOWED,
        rules.COUNTS_CHANGED,
        meaning="Those that `choose_hold` put there. Only their owner sees them.",
    ),
    Zone(
        "deck_bottom",
        "bottom of the deck",
        rules.DECK_BOTTOM,
        rules.FIXED,
        False,
        example=DIVERTING,
    ),
    Zone(
        "deck_shuffled",
        "deck, shuffled in",
        rules.DECK_SHUFFLED,
        rules.FIXED,
        False,
        example=DIVERTING,
    ),
)
NO_DESTINATIONS = ("plots", "used_plots", "held", "lifted", "stowed")

PHASES = Terms(
    'if = { phase = "WORD" }\neffects = { do = "modify", strength = 1 }',
    Term("plot", "plot", rules.PLOT_PHASE),
    Term("draw", "draw", rules.DRAW_PHASE),
    Term("marshalling", "marshalling", rules.MARSHALLING_PHASE),
    Term("challenges", "challenges", rules.CHALLENGES_PHASE),
    Term("dominance", "dominance", rules.DOMINANCE_PHASE),
    Term("standing", "standing", rules.STANDING_PHASE),
    Term("taxation", "taxation", rules.TAXATION_PHASE),
    Term("setup", "setup", rules.SETUP_PHASE, meaning="No action can be taken in it."),
    Term("epic", "epic", rules.EPIC_PHASE, meaning="One that `epic_phase` adds after dominance."),
)

SEASONS = Terms(
    'if = { season = "WORD" }\neffects = { do = "modify", strength = 1 }',
    Term("neither", "no season", rules.NO_SEASON),
    Term("summer", "Summer", rules.SUMMER),
    Term("winter", "Winter", rules.WINTER),
    Term("both", "both Summer and Winter", rules.SUMMER | rules.WINTER),
)

PERIODS = Terms(
    'action = "any"\neffects = { do = "modify", strength = 1, until = "WORD" }',
    Term("challenge", "challenge", rules.THIS_CHALLENGE),
    Term("phase", "phase", rules.THIS_PHASE),
    Term("round", "round", rules.THIS_ROUND),
    Term("game", "game", rules.THIS_GAME, meaning="On a card, until that card leaves play."),
    Term(
        "plot",
        "a new plot is revealed",
        rules.THIS_PLOT,
        meaning="It ends when the ability's controller reveals a new plot.",
    ),
    Term("challenges_phase", "the challenges phase ends", rules.THROUGH_CHALLENGES),
)

CAUSES = Terms(
    'response = ["killed", "claims_power"]\nplayer = "you"\n'
    'cause = "WORD"\neffects = { do = "draw" }',
    Term("effect", "by an effect", rules.BY_EFFECT),
    Term("cost", "as a cost", rules.BY_COST),
    Term("claim", "for claim", rules.BY_CLAIM),
    Term("deadly", "by Deadly", rules.BY_DEADLY),
    Term("unopposed", "for an unopposed challenge", rules.BY_UNOPPOSED),
    Term("dominance", "for dominance", rules.BY_DOMINANCE),
    Term("title", "by title", rules.BY_TITLE),
    Term("prized", "for a Prized card", rules.BY_PRIZED),
    Term("renown", "for Renown", rules.BY_RENOWN),
    Term("rule", "by the rules", rules.BY_RULE, meaning="Anything else that no card did."),
)

CauseName = Annotated[str, one_of(CAUSES)]
HouseName = Annotated[str, one_of(HOUSES)]
TypeName = Annotated[str, one_of(TYPES)]
ZoneName = Annotated[str, one_of([zone.name for zone in ZONES.values() if zone.pile])]
Destination = Annotated[str, one_of([name for name in ZONES if name not in NO_DESTINATIONS])]
PhaseName = Annotated[str, one_of(PHASES)]
SeasonName = Annotated[str, one_of(SEASONS)]
PeriodName = Annotated[str, one_of(PERIODS)]
