"""What a card may rule: things that are so of cards or players, and numbers that it may change.

Their English may name {what}, the cards that are at issue; {by}, the source; and {challenge}.
"""

from dataclasses import dataclass

from fourcrowns.games.thrones.language.word import Word, Words
from fourcrowns.games.thrones.rules.abilities import (
    duplicates,
    eligibility,
    modifiers,
    offers,
    shadows,
)
from fourcrowns.games.thrones.rules.actions import (
    claim,
    combat,
    declaring,
    entering,
    influence,
    marshalling,
    piles,
    plots,
    power,
)
from fourcrowns.games.thrones.rules.effects import in_play, moving
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.phases import challenges, dominance, results, rounds, setup
from fourcrowns.games.thrones.rules.queries import rulings, totals


@dataclass(frozen=True)
class RulingWord(Word):
    topic: Topic
    worth: int
    """To bots: for the player or the card's controller, and for each 1 of a number."""


CARD_RULINGS = Words(
    'effects = { do = "rule", rule = "WORD" }',
    RulingWord(
        "immune",
        "is immune to {by}",
        rulings.IMMUNE,
        6,
        example='effects = { do = "rule", rule = "immune", by = "event" }',
    ),
    RulingWord(
        "immune_to_triggers",
        "is immune to the triggered effects of {by}",
        rulings.IMMUNE_TO_TRIGGERS,
        6,
    ),
    RulingWord("loses_immunities", "loses all immunities", rulings.LOSES_IMMUNITIES, -3),
    RulingWord("cannot_be_chosen", "cannot be chosen by {by}", eligibility.CANNOT_BE_CHOSEN, 6),
    RulingWord("cannot_be_knelt", "cannot be knelt by {by}", in_play.CANNOT_BE_KNELT, 6),
    RulingWord(
        "cannot_be_returned", "cannot be returned to hand by {by}", moving.CANNOT_BE_RETURNED, 2
    ),
    RulingWord("cannot_be_triggered", "cannot trigger its abilities", offers.CANNOT_TRIGGER, -6),
    RulingWord("cannot_pay", "cannot kneel to pay for effects", totals.CANNOT_PAY, -4),
    RulingWord(
        "cannot_take_attachments",
        "cannot have attachments played on it",
        entering.CANNOT_TAKE_ATTACHMENTS,
        -2,
    ),
    RulingWord("cannot_claim", "cannot claim power", power.CARD_CANNOT_CLAIM, -8),
    RulingWord(
        "cannot_pay_claim", "cannot be chosen for military claim", claim.CANNOT_PAY_CLAIM, 6
    ),
    RulingWord(
        "cannot_attack_alone",
        "cannot be declared alone as an attacker",
        declaring.CANNOT_ATTACK_ALONE,
        -5,
    ),
    RulingWord(
        "cannot_defend_alone",
        "cannot be declared alone as a defender",
        declaring.CANNOT_DEFEND_ALONE,
        -5,
    ),
    RulingWord(
        "must_be_declared",
        "must be declared in any {challenge}challenge for which it is eligible",
        declaring.MUST_BE_DECLARED,
        -5,
    ),
    RulingWord(
        "cannot_join", "cannot be brought into a challenge by an effect", in_play.CANNOT_JOIN, -1
    ),
    RulingWord(
        "cannot_join_attack",
        "cannot be made an attacker by an effect",
        in_play.CANNOT_JOIN_ATTACK,
        -1,
    ),
    RulingWord(
        "cannot_join_defence",
        "cannot be made a defender by an effect",
        in_play.CANNOT_JOIN_DEFENCE,
        -1,
    ),
    RulingWord(
        "immune_to_keywords",
        "is immune to opponents' keywords",
        rulings.IMMUNE_TO_KEYWORDS,
        4,
        meaning="This covers Stealth, Deadly and Intimidate, which are effects but not abilities.",
    ),
    RulingWord(
        "leads_challenge",
        "may be declared, with {by}, in one more {challenge}challenge than usual",
        combat.LEADS_CHALLENGE,
        12,
        meaning="This can repeat, unless the number `challenges` is capped.",
    ),
    RulingWord(
        "bypasses_stealth",
        "may bypass characters that have Stealth",
        challenges.BYPASSES_STEALTH,
        3,
    ),
    RulingWord("cannot_be_stood", "cannot be stood by {by}", in_play.CANNOT_BE_STOOD, -4),
    RulingWord(
        "cannot_be_discarded", "cannot be discarded by {by}", moving.CANNOT_BE_DISCARDED_BY, 4
    ),
    RulingWord("cannot_gain_traits", "cannot gain traits", modifiers.CANNOT_GAIN_TRAITS, 1),
    RulingWord("cannot_use_stealth", "cannot declare Stealth", challenges.CANNOT_USE_STEALTH, -4),
    RulingWord(
        "must_pay_claim", "must be chosen for military claim, if able", claim.MUST_PAY_CLAIM, -10
    ),
)

PLAYER_RULINGS = Words(
    'effects = { do = "restrict", rule = "WORD" }',
    RulingWord(
        "cannot_trigger",
        "trigger no abilities of {what}",
        offers.CANNOT_TRIGGER,
        -12,
        meaning="Playing an event is triggering it.",
    ),
    RulingWord("cannot_play", "play no {what}", entering.CANNOT_PLAY, -15),
    RulingWord(
        "cannot_put_into_play", "put no {what} into play", entering.CANNOT_PUT_INTO_PLAY, -5
    ),
    RulingWord("cannot_set_up", "place no {what} during setup", setup.CANNOT_SET_UP, -15),
    RulingWord("cannot_initiate", "initiate no {challenge}challenges", combat.CANNOT_INITIATE, -12),
    RulingWord(
        "cannot_defend",
        "declare no defenders in {challenge}challenges",
        combat.CANNOT_DECLARE_DEFENDERS,
        -12,
    ),
    RulingWord(
        "cannot_win_challenge",
        "win no {challenge}challenges",
        combat.CANNOT_WIN_CHALLENGE,
        -20,
        meaning="If the player would have won, nobody wins.",
    ),
    RulingWord("cannot_claim_power", "claim no power for the House", power.CANNOT_CLAIM_POWER, -25),
    RulingWord("cannot_win", "be unable to win the game", power.CANNOT_WIN, -25),
    RulingWord(
        "cannot_reveal_plot", "reveal no new plot in the plot phase", plots.CANNOT_REVEAL_PLOT, -10
    ),
    RulingWord(
        "cannot_go_first",
        "have to make an opponent the first player after winning initiative",
        plots.CANNOT_GO_FIRST,
        -2,
    ),
    RulingWord(
        "may_play",
        "be able to play {what} as if from hand",
        marshalling.MAY_PLAY,
        15,
        example='effects = { do = "restrict", rule = "may_play", '
        'what = { zone = "discard", top = 1 } }',
    ),
    RulingWord(
        "may_challenge",
        "be able to initiate an additional {challenge}challenge as an action",
        combat.MAY_CHALLENGE,
        15,
        example='action = "any"\n'
        'effects = { do = "restrict", rule = "may_challenge", once = true }',
    ),
    RulingWord(
        "sees_defenders_first",
        "have the defenders of {challenge}challenges declared before the attackers",
        challenges.SEES_DEFENDERS_FIRST,
        12,
        meaning="In the challenges that the player initiates.",
    ),
    RulingWord(
        "may_assist",
        "be able to declare 1 defender in {challenge}challenges against others",
        challenges.MAY_ASSIST,
        3,
    ),
    RulingWord(
        "may_search_discards",
        "be able to search the discard pile in place of the whole deck",
        eligibility.MAY_SEARCH_DISCARDS,
        4,
    ),
    RulingWord(
        "one_from_hand",
        "play or put into play no more than 1 card from hand while this card lasts",
        entering.ONE_FROM_HAND,
        -30,
        meaning="A card that goes into Shadows counts. Use this in a constant ability.",
    ),
    RulingWord(
        "cannot_use_duplicates",
        "save no {what} with a duplicate",
        duplicates.CANNOT_USE_DUPLICATES,
        -5,
    ),
    RulingWord(
        "cards_enter_kneeling", "have {what} enter play kneeling", entering.CARDS_ENTER_KNEELING, -8
    ),
    RulingWord(
        "plays_kneeling",
        "play {what} kneeling",
        entering.PLAYS_KNEELING,
        -4,
        meaning="Cards that are put into play are not affected.",
    ),
    RulingWord(
        "declares_all",
        "declare all eligible characters or none in {challenge}challenges",
        declaring.DECLARES_ALL,
        -6,
    ),
    RulingWord(
        "challenges_chosen",
        "be able to initiate an additional {challenge}challenge against the chosen player",
        combat.CHALLENGES_CHOSEN,
        15,
    ),
    RulingWord(
        "cannot_respond",
        "trigger no responses of {what}",
        offers.CANNOT_RESPOND,
        -8,
        meaning="Without `what`, this also forbids saving with a duplicate.",
    ),
    RulingWord("cannot_draw_by_effect", "draw no cards by card effects", piles.NO_EXTRA_DRAWS, -20),
    RulingWord(
        "cannot_trigger_printed",
        "trigger no printed abilities of {what}",
        offers.CANNOT_TRIGGER_PRINTED,
        -12,
        meaning="An ability that a card has gained does not count as printed.",
    ),
    RulingWord(
        "cannot_join_challenges",
        "have no character brought into {challenge}challenges by an effect",
        in_play.CANNOT_JOIN,
        -1,
    ),
    RulingWord("cannot_draw", "draw no cards", piles.CANNOT_DRAW, -50),
    RulingWord("draws_from_bottom", "draw from the bottom of the deck", piles.DRAWS_FROM_BOTTOM, 0),
    RulingWord("shows_top", "play with the top card of the deck revealed", piles.SHOWS_TOP, -2),
    RulingWord(
        "keeps_piles",
        "have no cards moved out of the discard and dead piles",
        piles.KEEPS_PILES,
        -5,
    ),
    RulingWord("plots_from_used", "choose a plot from the used pile", plots.PLOTS_FROM_USED, -8),
    RulingWord(
        "no_discounts", "get no reduction in the cost of {what}", marshalling.NO_DISCOUNTS, -6
    ),
    RulingWord(
        "pays_with_influence",
        "be able to pay influence in place of gold for {what}",
        marshalling.PAYS_WITH_INFLUENCE,
        6,
    ),
    RulingWord("may_ambush", "have Ambush on {what} in hand", marshalling.MAY_AMBUSH, 6),
    RulingWord(
        "buries_played",
        "put {what} on the bottom of the deck to play them",
        marshalling.BURIES_PLAYED,
        0,
        meaning="This applies to events.",
    ),
    RulingWord(
        "spends_tokens", "be able to spend the gold tokens on {what}", totals.SPENDS_TOKENS, 4
    ),
    RulingWord(
        "spends_power", "be able to spend the power on {what} as gold", totals.SPENDS_POWER, 12
    ),
    RulingWord("random_plot", "choose plots at random", plots.RANDOM_PLOT, -10),
    RulingWord(
        "wins_dominance",
        "win dominance, whatever the totals",
        dominance.WINS_DOMINANCE,
        25,
        meaning="It cannot be cancelled. If several players have this rule, it helps none.",
    ),
    RulingWord("keeps_hand", "have no cards discarded from hand", piles.KEEPS_HAND, 12),
    RulingWord(
        "wins_unopposed",
        "count {challenge}challenges won as the attacker as unopposed",
        results.COUNTS_AS_UNOPPOSED,
        10,
    ),
    RulingWord(
        "pays_claim_on_losing",
        "suffer the defender's claim after losing as the attacker",
        results.PAYS_CLAIM_ON_LOSING,
        -10,
    ),
    RulingWord(
        "skips_phase",
        "skip the phase (as will everyone)",
        rounds.SKIPS_PHASE,
        0,
        example='action = "any"\n'
        'effects = { do = "restrict", rule = "skips_phase", while = "dominance", until = "round" }',
    ),
    RulingWord(
        "repeats_phase",
        "repeat the phase at its end, as will everyone",
        rounds.REPEATS_PHASE,
        5,
        example='action = "any"\neffects = { do = "restrict", rule = "repeats_phase" }',
    ),
)

NUMBERS = Words(
    'effects = { do = "change", number = "WORD" }',
    RulingWord("claim", "claim in {challenge}challenges", totals.CLAIM_VALUE, 25),
    RulingWord("income", "income", totals.INCOME, 8),
    RulingWord(
        "gold_taken",
        "gold taken for income",
        marshalling.GOLD_TAKEN,
        8,
        meaning="After income is counted.",
    ),
    RulingWord("initiative", "initiative", totals.INITIATIVE, 1),
    RulingWord("draws", "cards drawn in the draw phase", rounds.DRAWS, 15),
    RulingWord("draw_cap", "cap on cards drawn by effects", piles.EXTRA_DRAWS, 3),
    RulingWord("dominance", "STR for dominance", totals.DOMINANCE, 2),
    RulingWord("strength", "total STR in {challenge}challenges", combat.SIDE_STRENGTH, 5),
    RulingWord("power_to_win", "power needed to win", totals.POWER_TO_WIN, -25),
    RulingWord("unopposed_power", "power for an unopposed challenge", results.UNOPPOSED_POWER, 12),
    RulingWord("renown", "power for the Renown of {what}", results.RENOWN_POWER, 12),
    RulingWord("prized", "Prized value of {what}", totals.PRIZE, -10),
    RulingWord("price", "cost to play {what}", marshalling.PRICE, -9),
    RulingWord("penalty", "out-of-House gold penalty on {what}", marshalling.PENALTY, -4),
    RulingWord("ambush_price", "cost to Ambush with {what}", marshalling.AMBUSH_PRICE, -4),
    RulingWord("shadows_price", "cost to bring {what} out of Shadows", shadows.PRICE_TO_EMERGE, -8),
    RulingWord(
        "usual_shadows_price",
        "cost to bring {what} out of Shadows",
        shadows.USUAL_PRICE_TO_EMERGE,
        -8,
        meaning="This applies only as a phase begins, and not when an ability brings a card out.",
    ),
    RulingWord(
        "attackers",
        "number of attackers declared in {challenge}challenges",
        combat.MOST_ATTACKERS,
        0,
        meaning="Use it with `cap`, to set a maximum.",
    ),
    RulingWord(
        "defenders",
        "number of defenders declared in {challenge}challenges",
        combat.MOST_DEFENDERS,
        0,
        meaning="Use it with `cap`, to set a maximum.",
    ),
    RulingWord(
        "fewest_attackers",
        "least number of attackers declared in {challenge}challenges",
        declaring.FEWEST_ATTACKERS,
        -6,
    ),
    RulingWord(
        "fewest_defenders",
        "least number of defenders declared in {challenge}challenges",
        declaring.FEWEST_DEFENDERS,
        -6,
        meaning="Declaring no defenders is still allowed.",
    ),
    RulingWord("challenges", "number of {challenge}challenges", combat.MOST_CHALLENGES, 15),
    RulingWord("plot_income", "plot income", totals.PLOT_INCOME, 8),
    RulingWord("plot_initiative", "plot initiative", totals.PLOT_INITIATIVE, 1),
    RulingWord(
        "plot_claim",
        "printed claim",
        totals.PLOT_CLAIM,
        25,
        meaning="Use it for a plot whose claim is X.",
    ),
    RulingWord("base_claim", "base claim", totals.BASE_CLAIM, 25, meaning="Before any modifier."),
    RulingWord("hiding_price", "cost to play {what} into Shadows", marshalling.PRICE_TO_HIDE, -8),
    RulingWord(
        "price_on_host",
        "cost to play {what} on {by}",
        marshalling.PRICE_ON_HOST,
        -5,
        meaning="`by` is the host.",
    ),
    RulingWord(
        "influence_toll",
        "gold toll on effects that cost influence",
        influence.INFLUENCE_TOLL,
        -4,
        meaning="Ambush counts as such an effect.",
    ),
    RulingWord(
        "search_depth",
        "number of cards searched from the top of the deck",
        eligibility.SEARCH_DEPTH,
        2,
    ),
    RulingWord(
        "milled",
        "number of further cards lost when an effect discards from the deck",
        piles.EXTRA_MILLED,
        -2,
    ),
    RulingWord("command", "count of cards at command", totals.COMMAND, 0),
    RulingWord("setup_hand", "setup hand size", setup.SETUP_HAND, 0),
    RulingWord("setup_gold", "gold for setup", setup.SETUP_BUDGET, 0),
)
