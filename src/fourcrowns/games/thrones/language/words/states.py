"""Words for the state that a card is in."""

from dataclasses import dataclass

from fourcrowns.games.thrones.language.word import Word, Words
from fourcrowns.games.thrones.rules.model.ability import Filter
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANYTHING_CHANGED,
    ATTACKING,
    CHALLENGE_CHANGED,
    COUNTS_CHANGED,
    DEFENDING,
    FIXED,
    KNEELING_CHANGED,
    MINDS_STRENGTH,
)
from fourcrowns.games.thrones.rules.queries import filters as rules


@dataclass(frozen=True)
class StateWord(Word):
    """Its English is an adjective."""

    filter: Filter
    depends: int


STATES = Words(
    'effects = { do = "modify", cards = { type = "character", state = "WORD" }, gains = "deadly" }',
    StateWord("standing", "standing", rules.Kneeling(False), KNEELING_CHANGED),
    StateWord("kneeling", "kneeling", rules.Kneeling(True), KNEELING_CHANGED),
    StateWord(
        "participating", "participating", rules.InRole(ATTACKING | DEFENDING), CHALLENGE_CHANGED
    ),
    StateWord("attacking", "attacking", rules.InRole(ATTACKING), CHALLENGE_CHANGED),
    StateWord("defending", "defending", rules.InRole(DEFENDING), CHALLENGE_CHANGED),
    StateWord("unique", "unique", rules.Unique(True), FIXED),
    StateWord("non_unique", "non-unique", rules.Unique(False), FIXED),
    StateWord("with_power", "power-holding", rules.HoldsPower(), COUNTS_CHANGED),
    StateWord("producing", "gold- or influence-giving", rules.Producing(), FIXED),
    StateWord(
        "strength_changed",
        "strengthened or weakened this phase",
        rules.StrengthChanged(),
        MINDS_STRENGTH,
        meaning="Only the card's own constant ability can test this.",
        example='if = "strength_changed"\neffects = { do = "modify", gains = "deadly" }',
    ),
    StateWord(
        "alone",
        "lone",
        rules.Alone(),
        CHALLENGE_CHANGED,
        meaning="The only participant on its side.",
    ),
    StateWord("in_house", "in-House", rules.InHouse(True), FIXED),
    StateWord("out_of_house", "out-of-House", rules.InHouse(False), FIXED),
    StateWord("for_another_house", "other-House-only", rules.ForAnotherHouse(), FIXED),
    StateWord("prized", "Prized", rules.Prized(), ANYTHING_CHANGED),
    StateWord("blank", "blank", rules.Blank(), FIXED),
    StateWord("neutral", "neutral", rules.Neutral(), FIXED),
    StateWord("leaving", "moribund", rules.Leaving(), ANYTHING_CHANGED),
    StateWord(
        "in_play",
        "still in play",
        rules.InPlay(),
        ANYTHING_CHANGED,
        meaning="Neither in a pile nor moribund.",
    ),
)
