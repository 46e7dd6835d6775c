"""The game's vocabulary as numbers. Each tuple gives a pack's words in the numbers' order."""

from typing import Final

from mypy_extensions import i64

NONE: Final = -1

# Houses, one bit each. Neutral is no bit.
HOUSES: Final = ("stark", "lannister", "baratheon", "targaryen", "greyjoy", "martell")
STARK: Final = 1
LANNISTER: Final = 2
TARGARYEN: Final = 8

# Card types, one bit each.
TYPES: Final = ("character", "location", "attachment", "event", "plot", "agenda")
CHARACTER: Final = 1
LOCATION: Final = 2
ATTACHMENT: Final = 4
EVENT: Final = 8
PLOT: Final = 16
AGENDA: Final = 32
PERMANENT: Final = 7
ANY_TYPE: Final = 63

# Marks: all that a card simply has or lacks, one bit each. A challenge's type is its icon.
ICONS: Final = ("military", "intrigue", "power")
NAVAL_ICONS: Final = ("naval_military", "naval_intrigue", "naval_power")
CRESTS: Final = ("war", "noble", "learned", "holy", "shadow")
KEYWORDS: Final = (
    "stealth", "renown", "deadly", "vigilant", "vengeful", "intimidate", "ambush", "infamy",
    "stalwart", "limited", "setup", "no_attachments", "melee", "joust", "deathbound",
    "immune_to_events", "immune_to_character_abilities",
    "immune_to_opponents_character_abilities", "immune_to_triggered_effects",
)  # fmt: skip
CARD_RULES: Final = (
    "cannot_attack", "cannot_defend", "cannot_be_bypassed", "cannot_be_killed",
    "cannot_be_discarded", "cannot_be_saved", "cannot_be_targeted", "does_not_stand",
    "attacks_standing", "defends_standing", "counts_no_strength", "counts_no_power",
    "dies_at_zero", "discarded_when_killed", "gives_no_income", "cannot_stand", "taxes_its_host",
)  # fmt: skip
MARKS: Final = (*ICONS, *NAVAL_ICONS, *CRESTS, *KEYWORDS, *CARD_RULES)
MILITARY: Final = 1
INTRIGUE: Final = 2
POWER: Final = 4
ANY_ICON: Final = 7
NAVAL_SHIFT: Final = 3
SHADOW: Final = 1 << 10
OUTSIDE_TEXT_BOX: Final = (1 << 11) - 1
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
ANY_IMMUNITY: Final = 15 << 26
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

# Rules laid on a player, one bit each.
PLAYER_RULES: Final = (
    "cannot_declare_defenders", "no_plot_income", "keeps_gold", "no_events", "skips_taxation",
    "acts_before_plots",
)  # fmt: skip
DECLARES_NO_DEFENDERS: Final = 1
NO_PLOT_INCOME: Final = 2
KEEPS_GOLD: Final = 4
NO_EVENTS: Final = 8
SKIPS_TAXATION: Final = 16
ACTS_BEFORE_PLOTS: Final = 32

ZONES: Final = ("play", "hand", "deck", "discard", "dead", "shadows")
PLAY: Final = 0
HAND: Final = 1
DECK: Final = 2
DISCARD: Final = 3
DEAD: Final = 4
SHADOWS: Final = 5

PHASES: Final = (
    "plot", "draw", "marshalling", "challenges", "dominance", "standing", "taxation", "setup",
)  # fmt: skip
PLOT_PHASE: Final = 0
DRAW_PHASE: Final = 1
MARSHALLING_PHASE: Final = 2
CHALLENGES_PHASE: Final = 3
DOMINANCE_PHASE: Final = 4
STANDING_PHASE: Final = 5
TAXATION_PHASE: Final = 6
SETUP_PHASE: Final = 7
ANY_PHASE: Final = 127

SEASONS: Final = ("neither", "summer", "winter")

ATTACKING: Final = 1
DEFENDING: Final = 2

# How long an effect lasts, or how often a limit is renewed.
PERIODS: Final = ("challenge", "phase", "round", "game")
THIS_CHALLENGE: Final = 0
THIS_PHASE: Final = 1
THIS_ROUND: Final = 2

# What an ability may answer. Its timing is one mask: a bit a phase, then a bit for each of these.
HAPPENINGS: Final = (
    "phase_begins", "phase_ends", "challenge_initiated", "won_challenge", "lost_challenge",
    "won_dominance", "season_changed", "revealed", "played", "enters_play", "out_of_shadows",
    "killed", "discarded", "leaves_play", "knelt", "stood", "saved", "attacks", "defends",
    "gained_renown", "card_shown", "discarded_from_hand", "discarded_from_deck",
    "would_be_killed", "would_be_discarded", "triggered", "enters_dead_pile", "reveals_cards",
)  # fmt: skip
FIRST_HAPPENING: Final = 7
PHASE_BEGINS: Final = 1 << 7
PHASE_ENDS: Final = 1 << 8
CHALLENGE_INITIATED: Final = 1 << 9
WON_CHALLENGE: Final = 1 << 10
LOST_CHALLENGE: Final = 1 << 11
WON_DOMINANCE: Final = 1 << 12
SEASON_CHANGED: Final = 1 << 13
REVEALED: Final = 1 << 14
PLAYED: Final = 1 << 15
ENTERS_PLAY: Final = 1 << 16
OUT_OF_SHADOWS: Final = 1 << 17
KILLED: Final = 1 << 18
DISCARDED: Final = 1 << 19
LEAVES_PLAY: Final = 1 << 20
KNELT: Final = 1 << 21
STOOD: Final = 1 << 22
SAVED: Final = 1 << 23
ATTACKS: Final = 1 << 24
DEFENDS: Final = 1 << 25
GAINED_RENOWN: Final = 1 << 26
CARD_SHOWN: Final = 1 << 27
DISCARDED_FROM_HAND: Final = 1 << 28
DISCARDED_FROM_DECK: Final = 1 << 29
WOULD_BE_KILLED: Final = 1 << 30
WOULD_BE_DISCARDED: Final = 1 << 31
TRIGGERED: Final = 1 << 32
ENTERS_DEAD_PILE: Final = 1 << 33
REVEALS_CARDS: Final = 1 << 34
INTERRUPTS: Final = WOULD_BE_KILLED | WOULD_BE_DISCARDED | TRIGGERED
ANY_TIMING: Final = (1 << 62) - 1

# What can change under a constant ability, so that stats are worked out again only when needed.
KNEELING_CHANGED: Final = 1
CHALLENGE_CHANGED: Final = 2
PHASE_CHANGED: Final = 4
COUNTS_CHANGED: Final = 8  # gold, power and piles
MINDS_STRENGTH: Final = 16  # the card remembers, for a phase, that its STR was changed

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


def tallied(tally: i64, icon: i64) -> i64:
    return (tally >> ((icon >> 1) * 8)) & 255


def is_hidden(zone: i64) -> bool:
    return zone in (HAND, DECK, SHADOWS)
