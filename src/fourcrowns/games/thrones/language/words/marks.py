"""Marks, which a card simply has or lacks, and the rules that can be laid on a player."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from fourcrowns.games.thrones.language.english import with_article
from fourcrowns.games.thrones.language.word import Term, Terms, one_of
from fourcrowns.games.thrones.rules.model import vocabulary as rules
from fourcrowns.games.thrones.rules.model.ability import ICON_LAYER, RULE_LAYER, STRENGTH_LAYER


@dataclass(frozen=True)
class Mark(Term):
    layer: ClassVar[int]
    """Where gaining or losing it applies."""

    @property
    def noun(self) -> str:
        """What follows "with", "gains" or "loses"."""
        return self.english


class Icon(Mark):
    layer = ICON_LAYER

    @property
    def noun(self) -> str:
        return with_article(f"{self.english} icon")


class Crest(Mark):
    layer = ICON_LAYER

    @property
    def noun(self) -> str:
        return f"the {self.english} crest"


class Keyword(Mark):
    layer = STRENGTH_LAYER


class CardRule(Mark):
    layer = RULE_LAYER

    @property
    def noun(self) -> str:
        return f'"{self.english}"'


class Safeguard(CardRule):
    """One that must be known before STR is settled."""

    layer = STRENGTH_LAYER


GAINS = 'effects = { do = "modify", gains = "WORD" }'

ICONS = Terms(
    GAINS,
    Icon("military", "military", rules.MILITARY),
    Icon("intrigue", "intrigue", rules.INTRIGUE),
    Icon("power", "power", rules.POWER),
)

NAVAL_ICONS = Terms(
    GAINS,
    Icon("naval_military", "naval military", rules.MILITARY << rules.NAVAL_SHIFT),
    Icon("naval_intrigue", "naval intrigue", rules.INTRIGUE << rules.NAVAL_SHIFT),
    Icon("naval_power", "naval power", rules.POWER << rules.NAVAL_SHIFT),
)

CRESTS = Terms(
    GAINS,
    Crest("war", "War", rules.WAR),
    Crest("noble", "Noble", rules.NOBLE),
    Crest("learned", "Learned", rules.LEARNED),
    Crest("holy", "Holy", rules.HOLY),
    Crest("shadow", "Shadow", rules.SHADOW),
)

KEYWORDS = Terms(
    GAINS,
    Keyword("stealth", "Stealth", rules.STEALTH),
    Keyword("renown", "Renown", rules.RENOWN),
    Keyword("deadly", "Deadly", rules.DEADLY),
    Keyword("vigilant", "Vigilant", rules.VIGILANT),
    Keyword("vengeful", "Vengeful", rules.VENGEFUL),
    Keyword("intimidate", "Intimidate", rules.INTIMIDATE),
    Keyword("ambush", "Ambush", rules.AMBUSH),
    Keyword("infamy", "Infamy", rules.INFAMY),
    Keyword("stalwart", "Stalwart", rules.STALWART),
    Keyword("limited", "Limited", rules.LIMITED),
    Keyword("setup", "Setup", rules.SETUP),
    Keyword("no_attachments", "No attachments", rules.NO_ATTACHMENTS),
    Keyword("melee", "Melee", rules.MELEE),
    Keyword("joust", "Joust", rules.JOUST),
    Keyword("deathbound", "Deathbound", rules.DEATHBOUND),
    Keyword("immune_to_events", "Immune to events", rules.IMMUNE_TO_EVENTS),
    Keyword(
        "immune_to_character_abilities", "Immune to character abilities", rules.IMMUNE_TO_CHARACTERS
    ),
    Keyword(
        "immune_to_opponents_character_abilities",
        "Immune to opponents' character abilities",
        rules.IMMUNE_TO_RIVAL_CHARACTERS,
    ),
    Keyword(
        "immune_to_triggered_effects", "Immune to triggered effects", rules.IMMUNE_TO_TRIGGERED
    ),
    Keyword("enters_kneeling", "Enters play kneeling", rules.ENTERS_KNEELING),
    Keyword("cannot_be_blanked", "Cannot be blanked", rules.CANNOT_BE_BLANKED),
    Keyword("paid_with_influence", "May be paid for with influence", rules.PAID_WITH_INFLUENCE),
)

CARD_RULES = Terms(
    GAINS,
    CardRule("cannot_attack", "cannot attack", rules.CANNOT_ATTACK),
    CardRule("cannot_defend", "cannot defend", rules.CANNOT_DEFEND),
    CardRule("cannot_be_bypassed", "cannot be bypassed", rules.CANNOT_BE_BYPASSED),
    CardRule("cannot_be_killed", "cannot be killed", rules.CANNOT_BE_KILLED),
    CardRule("cannot_be_discarded", "cannot be discarded", rules.CANNOT_BE_DISCARDED),
    CardRule("cannot_be_saved", "cannot be saved", rules.CANNOT_BE_SAVED),
    CardRule(
        "cannot_be_targeted",
        "cannot be chosen by opponents' events or characters",
        rules.CANNOT_BE_TARGETED,
    ),
    CardRule("does_not_stand", "does not stand in the standing phase", rules.DOES_NOT_STAND),
    CardRule("attacks_standing", "attacks without kneeling", rules.ATTACKS_STANDING),
    CardRule("defends_standing", "defends without kneeling", rules.DEFENDS_STANDING),
    CardRule("counts_no_strength", "counts no STR in challenges", rules.COUNTS_NO_STRENGTH),
    CardRule("counts_no_power", "counts no power for victory", rules.COUNTS_NO_POWER),
    CardRule("dies_at_zero", "dies at 0 STR", rules.DIES_AT_ZERO),
    CardRule(
        "discarded_when_killed",
        "goes to the discard pile if killed",
        rules.DISCARDED_WHEN_KILLED,
        meaning='An old word: write `instead = "enters_dead_pile"`.',
    ),
    CardRule("gives_no_income", "gives no income", rules.GIVES_NO_INCOME),
    CardRule("cannot_stand", "cannot stand", rules.CANNOT_STAND),
    CardRule(
        "taxes_its_host",
        "takes 1 gold whenever its host is declared or triggered",
        rules.TAXES_ITS_HOST,
    ),
    CardRule("discarded_at_zero", "is discarded, with no saves, at 0 STR", rules.DISCARDED_AT_ZERO),
    CardRule("fights_kneeling", "may attack and defend while kneeling", rules.FIGHTS_KNEELING),
    CardRule("counts_no_dominance", "counts no STR for dominance", rules.COUNTS_NO_DOMINANCE),
    CardRule("cannot_kneel", "cannot kneel", rules.CANNOT_KNEEL),
    *(
        CardRule(
            f"{verb}s_{icon.name}_kneeling",
            f"may {verb} in {icon.name} challenges while kneeling",
            icon.number << shift,
        )
        for verb, shift in (
            ("attack", rules.KNEELING_ATTACK_SHIFT),
            ("defend", rules.KNEELING_DEFENCE_SHIFT),
        )
        for icon in ICONS.values()
        if (verb, icon.name) != ("attack", "power")
    ),
    Safeguard("cannot_be_weakened", "cannot have its STR lowered", rules.CANNOT_BE_WEAKENED),
    Safeguard("cannot_be_strengthened", "cannot have its STR raised", rules.CANNOT_BE_STRENGTHENED),
    Safeguard("cannot_lose_icons", "cannot lose icons", rules.CANNOT_LOSE_ICONS),
)

LATE_RULES = sum(rule.number for rule in CARD_RULES.values() if rule.layer == RULE_LAYER)
TRUE_KEYWORDS = KEYWORDS.bits(KEYWORDS) & ~(
    rules.ENTERS_KNEELING | rules.CANNOT_BE_BLANKED | rules.PAID_WITH_INFLUENCE
)
"""Without the abilities that a card writes as keywords."""

MARKS: Terms[Mark] = Terms(
    GAINS,
    *(
        mark
        for kind in (ICONS, NAVAL_ICONS, CRESTS, KEYWORDS, CARD_RULES)
        for mark in kind.values()
    ),
)

PLAYER_RULES = Terms(
    'effects = { do = "restrict", rule = "WORD" }',
    Term("cannot_declare_defenders", "declare no defenders", rules.DECLARES_NO_DEFENDERS),
    Term("no_plot_income", "get no plot income", rules.NO_PLOT_INCOME),
    Term("keeps_gold", "keep unspent gold", rules.KEEPS_GOLD),
    Term("no_events", "play no events", rules.NO_EVENTS),
    Term("skips_taxation", "skip the taxation phase, as will everyone", rules.SKIPS_TAXATION),
    Term(
        "acts_before_plots",
        "get to act after plots are chosen, as will everyone",
        rules.ACTS_BEFORE_PLOTS,
    ),
)

IconName = Annotated[str, one_of(ICONS)]
MarkName = Annotated[str, one_of(MARKS)]
