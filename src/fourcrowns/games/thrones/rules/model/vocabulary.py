"""The game's vocabulary as numbers. `language/words` gives each its name in a pack."""

from typing import Final

from mypy_extensions import i64

NONE: Final = -1

# Houses, one bit each. Neutral is no bit.
STARK: Final = 1
LANNISTER: Final = 2
BARATHEON: Final = 4
TARGARYEN: Final = 8
GREYJOY: Final = 16
MARTELL: Final = 32

# Card types, one bit each.
CHARACTER: Final = 1
LOCATION: Final = 2
ATTACHMENT: Final = 4
EVENT: Final = 8
PLOT: Final = 16
AGENDA: Final = 32
HOUSE_CARD: Final = 64  # only a selector that names this type means it
TITLE_CARD: Final = 128  # a card that has joined the titles; the same goes for it
PERMANENT: Final = CHARACTER | LOCATION | ATTACHMENT
ANY_TYPE: Final = PERMANENT | EVENT | PLOT | AGENDA

# Marks: all that a card simply has or lacks, one bit each. A challenge's type is its icon.
MILITARY: Final = 1
INTRIGUE: Final = 2
POWER: Final = 4
ANY_ICON: Final = MILITARY | INTRIGUE | POWER
NAVAL_SHIFT: Final = 3  # from an icon to its naval enhancement
ANY_NAVAL: Final = ANY_ICON << NAVAL_SHIFT
WAR: Final = 1 << 6
NOBLE: Final = 1 << 7
LEARNED: Final = 1 << 8
HOLY: Final = 1 << 9
SHADOW: Final = 1 << 10
ANY_CREST: Final = WAR | NOBLE | LEARNED | HOLY | SHADOW
OUTSIDE_TEXT_BOX: Final = ANY_ICON | ANY_NAVAL | ANY_CREST
STEALTH: Final = 1 << 11
RENOWN: Final = 1 << 12
DEADLY: Final = 1 << 13
VIGILANT: Final = 1 << 14
VENGEFUL: Final = 1 << 15
INTIMIDATE: Final = 1 << 16
AMBUSH: Final = 1 << 17
INFAMY: Final = 1 << 18
STALWART: Final = 1 << 19
LIMITED: Final = 1 << 20
SETUP: Final = 1 << 21
NO_ATTACHMENTS: Final = 1 << 22
MELEE: Final = 1 << 23
JOUST: Final = 1 << 24
DEATHBOUND: Final = 1 << 25
IMMUNE_TO_EVENTS: Final = 1 << 26
IMMUNE_TO_CHARACTERS: Final = 1 << 27
IMMUNE_TO_RIVAL_CHARACTERS: Final = 1 << 28
IMMUNE_TO_TRIGGERED: Final = 1 << 29
ANY_IMMUNITY: Final = (
    IMMUNE_TO_EVENTS | IMMUNE_TO_CHARACTERS | IMMUNE_TO_RIVAL_CHARACTERS | IMMUNE_TO_TRIGGERED
)
CANNOT_ATTACK: Final = 1 << 30
CANNOT_DEFEND: Final = 1 << 31
CANNOT_BE_BYPASSED: Final = 1 << 32
CANNOT_BE_KILLED: Final = 1 << 33
CANNOT_BE_DISCARDED: Final = 1 << 34
CANNOT_BE_SAVED: Final = 1 << 35
CANNOT_BE_TARGETED: Final = 1 << 36
DOES_NOT_STAND: Final = 1 << 37
ATTACKS_STANDING: Final = 1 << 38
DEFENDS_STANDING: Final = 1 << 39
COUNTS_NO_STRENGTH: Final = 1 << 40
COUNTS_NO_POWER: Final = 1 << 41
DIES_AT_ZERO: Final = 1 << 42
DISCARDED_WHEN_KILLED: Final = 1 << 43
GIVES_NO_INCOME: Final = 1 << 44
CANNOT_STAND: Final = 1 << 45
TAXES_ITS_HOST: Final = 1 << 46
DISCARDED_AT_ZERO: Final = 1 << 47
FIGHTS_KNEELING: Final = 1 << 48
ENTERS_KNEELING: Final = 1 << 49
CANNOT_BE_BLANKED: Final = 1 << 50
PAID_WITH_INFLUENCE: Final = 1 << 51
COUNTS_NO_DOMINANCE: Final = 1 << 52
CANNOT_BE_WEAKENED: Final = 1 << 53
CANNOT_BE_STRENGTHENED: Final = 1 << 54
CANNOT_LOSE_ICONS: Final = 1 << 55
KNEELING_DEFENCE_SHIFT: Final = 56  # from an icon to leave to defend with it while kneeling
CANNOT_KNEEL: Final = 1 << 59
KNEELING_ATTACK_SHIFT: Final = 60  # not for power: bit 61 is the last that compiles to a small int
ANY_SAFEGUARD: Final = CANNOT_BE_WEAKENED | CANNOT_BE_STRENGTHENED | CANNOT_LOSE_ICONS

# Rules laid on a player, one bit each.
DECLARES_NO_DEFENDERS: Final = 1
NO_PLOT_INCOME: Final = 2
KEEPS_GOLD: Final = 4
NO_EVENTS: Final = 8
SKIPS_TAXATION: Final = 16
ACTS_BEFORE_PLOTS: Final = 32

PLAY: Final = 0
HAND: Final = 1
DECK: Final = 2
DISCARD: Final = 3
DEAD: Final = 4
SHADOWS: Final = 5
PLOT_DECK: Final = 6
USED_PLOTS: Final = 7
REMOVED: Final = 8  # from the game
HELD: Final = 9  # face up on a card, and out of play
LIFTED: Final = 10  # off the top of a deck, while an ability looks at them
STOWED: Final = 11  # out of play in the Hold, where only their owner sees them
# A card can be sent to these, but they are no piles.
AS_DUPLICATE: Final = 12
DECK_BOTTOM: Final = 13
DECK_SHUFFLED: Final = 14
DEAD_UNKILLED: Final = 15

PLOT_PHASE: Final = 0
DRAW_PHASE: Final = 1
MARSHALLING_PHASE: Final = 2
CHALLENGES_PHASE: Final = 3
DOMINANCE_PHASE: Final = 4
STANDING_PHASE: Final = 5
TAXATION_PHASE: Final = 6
SETUP_PHASE: Final = 7
EPIC_PHASE: Final = 8
ANY_PHASE: Final = 127 | 1 << EPIC_PHASE

NO_SEASON: Final = 0
SUMMER: Final = 1
WINTER: Final = 2  # one bit each, since cards can hold both at once

ATTACKING: Final = 1
DEFENDING: Final = 2

# How long an effect lasts, or how often a limit is renewed.
THIS_CHALLENGE: Final = 0
THIS_PHASE: Final = 1
THIS_ROUND: Final = 2
THIS_GAME: Final = 3
# These two are ended by name, and not for being shorter than another.
THIS_PLOT: Final = 4
THROUGH_CHALLENGES: Final = 5
THIS_ACTION: Final = -1  # only for what has happened

# Why something happened.
BY_EFFECT: Final = 0
BY_CLAIM: Final = 1
BY_UNOPPOSED: Final = 2
BY_DOMINANCE: Final = 3
BY_TITLE: Final = 4
BY_PRIZED: Final = 5
BY_RENOWN: Final = 6
BY_COST: Final = 7
BY_DEADLY: Final = 8
BY_RULE: Final = 9

# What can change under a constant ability, so that stats are worked out again only when needed.
FIXED: Final = 0  # only a card entering or leaving play, or a lasting effect, can change it
KNEELING_CHANGED: Final = 1
CHALLENGE_CHANGED: Final = 2
PHASE_CHANGED: Final = 4
COUNTS_CHANGED: Final = 8  # gold, power and piles
MINDS_STRENGTH: Final = 16  # the card remembers, for a phase, that its STR was changed
READS_STRENGTH: Final = 32  # so it applies after the modifiers that do not
HISTORY_CHANGED: Final = 64
READS_MARKS: Final = 128  # or traits, so it applies after the modifiers that do not
ANYTHING_CHANGED: Final = (
    KNEELING_CHANGED | CHALLENGE_CHANGED | PHASE_CHANGED | COUNTS_CHANGED | HISTORY_CHANGED
)

TITLES: Final = (
    "hand-of-the-king", "master-of-whispers", "master-of-coin", "master-of-laws",
    "crown-regent", "lord-commander",
)  # fmt: skip
HAND_OF_THE_KING: Final = 0
MASTER_OF_WHISPERS: Final = 1
MASTER_OF_COIN: Final = 2
MASTER_OF_LAWS: Final = 3
CROWN_REGENT: Final = 4
LORD_COMMANDER: Final = 5


def tally_unit(icon: i64) -> i64:
    """A tally packs one small count for each challenge type into one number."""
    return 1 << ((icon >> 1) * 8)


def tally_of(icons: i64) -> i64:
    """One for each of these challenge types."""
    return (icons & MILITARY) | (icons & INTRIGUE) << 7 | (icons & POWER) << 14


def tallied(tally: i64, icon: i64) -> i64:
    return (tally >> ((icon >> 1) * 8)) & 255


def is_hidden(zone: i64) -> bool:
    return zone in (HAND, DECK, SHADOWS, LIFTED, STOWED, DECK_BOTTOM, DECK_SHUFFLED)


def bit_count(marks: i64) -> i64:
    count: i64 = 0
    while marks:
        marks &= marks - 1
        count += 1
    return count
