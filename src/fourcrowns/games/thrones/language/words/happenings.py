"""What a response or a passive ability may answer."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Any

from fourcrowns.games.thrones.language.word import Word, Words, one_of
from fourcrowns.games.thrones.rules.abilities import consequences, passives, resolution
from fourcrowns.games.thrones.rules.actions import (
    claim,
    combat,
    declaring,
    entering,
    gold,
    influence,
    leaving,
    marshalling,
    piles,
    plots,
    power,
    titles,
)
from fourcrowns.games.thrones.rules.effects import base, copying, in_play, lasting, moving
from fourcrowns.games.thrones.rules.effects.players import SEASON_CHANGED
from fourcrowns.games.thrones.rules.model import board
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.phases import challenges, dominance, results, rounds, setup


@dataclass(frozen=True)
class HappeningWord(Word):
    """Its English may name {card}, {player}, {phase} and {challenge}; {s} ends a verb."""

    happening: Happening
    _: KW_ONLY
    player: str = "each"
    card: str | None = None
    """With `player`, what an ability answers if it names neither."""
    instead: str = ""
    """Its English as something to replace, if it can be."""
    conjunction: str = "after"
    anything: str = "a card"
    """The English for {card}, where any will do."""
    passive_only: str = ""
    """Why a response may not answer it."""
    own_type: str = ""
    """The only type of card that it can happen to."""
    recalls: Happening | None = None
    """One that the rules must remember, to tell when this happens."""
    own_english: str = ""
    """For when a card answers it about itself."""


def to_a_card(name: str, english: str, happening: Happening, **more: Any) -> HappeningWord:
    return HappeningWord(name, english, happening, card="this", **more)


def by_a_player(name: str, english: str, happening: Happening, **more: Any) -> HappeningWord:
    return HappeningWord(name, english, happening, player="you", **more)


SAVE = 'response = "WORD"\ncard = "character"\neffects = { do = "save" }'

# A seat that asks to see every window sees one after each of these, whatever the decks hold.
ALWAYS_HEARD = (
    HappeningWord("phase_begins", "{phase} begins", rounds.PHASE_BEGINS, conjunction="when"),
    HappeningWord(
        "phase_ends",
        "{phase} ends",
        rounds.PHASE_ENDS,
        conjunction="when",
        passive_only="nobody may respond as a phase ends",
        example='passive = "phase_ends"\nif = "draw"\neffects = { do = "draw" }',
    ),
    HappeningWord("season_changed", "the season changes", SEASON_CHANGED),
    by_a_player(
        "challenge_initiated", "{player} initiate{s} {challenge}", challenges.CHALLENGE_INITIATED
    ),
    by_a_player("won_challenge", "{player} win{s} {challenge}", results.WON_CHALLENGE),
    by_a_player("lost_challenge", "{player} lose{s} {challenge}", results.LOST_CHALLENGE),
    by_a_player("won_dominance", "{player} win{s} dominance", dominance.WON_DOMINANCE),
    to_a_card(
        "revealed",
        "{card} is revealed",
        plots.REVEALED,
        own_type="plot",
        own_english="when revealed",
        meaning="A plot is revealed.",
        example='response = "revealed"\ncard = "plot"\neffects = { do = "draw" }',
    ),
    to_a_card("played", "{card} is played", entering.PLAYED),
    to_a_card("enters_play", "{card} enters play", entering.ENTERS_PLAY),
    to_a_card(
        "out_of_shadows",
        "{card} comes out of Shadows",
        entering.OUT_OF_SHADOWS,
        meaning="Give an event in Shadows a passive that answers this. It counts as played.",
    ),
    to_a_card("killed", "{card} is killed", leaving.KILLED, instead="{card} would be killed"),
    to_a_card(
        "discarded",
        "{card} is discarded from play",
        leaving.DISCARDED,
        instead="{card} would be discarded from play",
    ),
    to_a_card("leaves_play", "{card} leaves play", leaving.LEAVES_PLAY),
    to_a_card(
        "enters_dead_pile",
        "{card} goes to the dead pile",
        leaving.ENTERS_DEAD_PILE,
        instead="{card} would go to the dead pile",
        meaning="It has already left play, so a replacement must use `divert`.",
    ),
    to_a_card(
        "would_be_killed",
        "{card} would be killed",
        leaving.WOULD_BE_KILLED,
        conjunction="when",
        example=SAVE,
    ),
    to_a_card(
        "would_be_discarded",
        "{card} would be discarded",
        leaving.WOULD_BE_DISCARDED,
        conjunction="when",
        example=SAVE,
    ),
    to_a_card("saved", "{card} is saved", leaving.SAVED),
    to_a_card("knelt", "{card} kneels", board.KNELT),
    to_a_card("stood", "{card} stands", board.STOOD),
    to_a_card("attacks", "{card} attacks", combat.ATTACKS),
    to_a_card("defends", "{card} defends", combat.DEFENDS),
    to_a_card("gained_renown", "{card} gains power for Renown", results.GAINED_RENOWN),
    to_a_card(
        "card_shown",
        "{card} is shown",
        moving.CARD_SHOWN,
        meaning="As it leaves a hidden pile, or is revealed by itself where it lies.",
    ),
    to_a_card(
        "reveals_cards",
        "{card} reveals cards",
        base.REVEALS_CARDS,
        meaning="The card's own effect reveals them.",
    ),
    to_a_card(
        "discarded_from_hand",
        "{card} is discarded from hand",
        piles.DISCARDED_FROM_HAND,
        instead="{card} would be discarded from hand",
    ),
    to_a_card(
        "discarded_from_deck",
        "{card} is discarded from the deck",
        piles.DISCARDED_FROM_DECK,
        instead="{card} would be discarded from the deck",
    ),
    HappeningWord(
        "triggered",
        "{player} trigger{s} {card}",
        resolution.TRIGGERED,
        player="opponents",
        conjunction="when",
        anything="an ability or event",
        instead="{player} would trigger {card}",
        example='response = "triggered"\ncard = "event"\neffects = { do = "cancel" }',
    ),
)

CANCEL = 'response = "WORD"\neffects = { do = "cancel" }'
INSTEAD = 'instead = "WORD"\neffects = { do = "draw" }'

HAPPENINGS = Words(
    'response = "WORD"\neffects = { do = "draw" }',
    *ALWAYS_HEARD,
    HappeningWord(
        "setup_begins",
        "setup begins",
        setup.SETUP_BEGINS,
        conjunction="when",
        passive_only="nobody may respond in setup",
        meaning="Before hands are drawn.",
        example='passive = "WORD"\neffects = { do = "gain_power" }',
    ),
    HappeningWord(
        "at_any_time",
        "",
        passives.AT_ANY_TIME,
        own_english="at any time",
        passive_only="nobody chooses to use such an ability",
        meaning="The passive resolves whenever its conditions hold.",
        example='passive = "WORD"\nif = "winter"\neffects = { do = "discard" }',
    ),
    by_a_player("won_initiative", "{player} win{s} initiative", plots.WON_INITIATIVE),
    by_a_player("lost_initiative", "{player} lose{s} initiative", plots.LOST_INITIATIVE),
    by_a_player(
        "lost_dominance",
        "{player} lose{s} dominance",
        dominance.LOST_DOMINANCE,
        meaning="A tie is not a loss. Its amount is the margin, as it is for winning.",
    ),
    by_a_player(
        "missed_dominance",
        "{player} fail{s} to win dominance",
        dominance.MISSED_DOMINANCE,
        meaning="This includes a tie.",
    ),
    by_a_player("counts_income", "{player} count{s} income", marshalling.COUNTS_INCOME),
    by_a_player("paid_gold", "{player} spend{s} gold", gold.PAID_GOLD),
    by_a_player("drew", "{player} draw{s} cards", piles.DREW),
    by_a_player("searched", "{player} complete{s} a search of the deck", copying.SEARCHED),
    by_a_player(
        "discards_at_random",
        "{player} discard{s} at random",
        piles.DISCARDS_AT_RANDOM,
        instead="{player} would discard at random",
    ),
    by_a_player(
        "claims_power",
        "{player} claim{s} power for the House",
        power.CLAIMS_POWER,
        instead="{player} would claim power for the House",
    ),
    by_a_player(
        "defenders_declared",
        "{player} declare{s} defenders, or none, in {challenge}",
        challenges.DEFENDERS_DECLARED,
        meaning="Its amount is the number of defenders.",
    ),
    HappeningWord(
        "challenge_resolved",
        "{challenge} resolves",
        results.CHALLENGE_RESOLVED,
        meaning="Whoever won, if anybody did. Its player is the attacker.",
    ),
    HappeningWord(
        "satisfies_claim",
        "{player} suffer{s} the claim of {challenge}",
        claim.SATISFIES_CLAIM,
        instead="{player} would suffer the claim of {challenge}",
        example=INSTEAD,
    ),
    to_a_card(
        "moved",
        "{card} moves",
        board.MOVED,
        meaning="From any zone to another: give `from` and `to`. A draw is no move.",
        example='response = "moved"\ncard = "character"\nto = "hand"\neffects = { do = "draw" }',
    ),
    to_a_card(
        "sails",
        "{card} joins a challenge by its naval icon",
        combat.SAILS,
        meaning="A card is a naval attacker or defender only if it joined in this way.",
    ),
    to_a_card(
        "plot_used",
        "{card} goes to the used pile",
        plots.PLOT_USED,
        own_type="plot",
        meaning='The plot itself answers with a passive that has `zone = "used_plots"`.',
        example='response = "WORD"\ncard = "plot"\neffects = { do = "draw" }',
    ),
    HappeningWord(
        "was_triggered",
        "{player} trigger{s} {card}",
        resolution.WAS_TRIGGERED,
        player="opponents",
        anything="an ability or event",
        meaning="Answered afterwards, whether or not it was cancelled.",
    ),
    HappeningWord(
        "plot_shown",
        "{player} reveal{s} {card}",
        plots.PLOT_SHOWN,
        player="opponents",
        conjunction="when",
        anything="a plot",
        meaning="If that is cancelled, the plot is used and its player reveals another.",
        example=CANCEL,
    ),
    by_a_player(
        "receives_power",
        "{player} move{s} power to the House",
        power.RECEIVES_POWER,
        instead="{player} would move power to the House",
        meaning="Existing power moves, as in a power claim. That does not count as claiming it.",
    ),
    HappeningWord(
        "would_win_initiative",
        "{player} would win initiative",
        plots.WOULD_WIN_INITIATIVE,
        player="opponents",
        conjunction="when",
        example='response = "WORD"\neffects = { do = "win_instead" }',
    ),
    HappeningWord(
        "would_win_dominance",
        "{player} would win dominance",
        dominance.WOULD_WIN_DOMINANCE,
        player="opponents",
        conjunction="when",
        example='response = "WORD"\neffects = { do = "win_instead" }',
    ),
    HappeningWord(
        "challenge_ends",
        "{challenge} ends",
        challenges.CHALLENGE_ENDS,
        conjunction="when",
        meaning="After its responses, or with no result. Its player is the attacker.",
    ),
    HappeningWord(
        "bypassed",
        "{card} is bypassed with Stealth",
        challenges.WAS_BYPASSED,
        meaning="`by` and `source` are the attacker that did it.",
    ),
    HappeningWord(
        "response_window",
        "anything happens",
        board.RESPONSE_WINDOW,
        meaning="Once in every action.",
    ),
    HappeningWord("titles_chosen", "every player has chosen a title", titles.TITLES_CHOSEN),
    to_a_card(
        "stays_out", "{card} could be declared in a challenge and is not", declaring.STAYS_OUT
    ),
    to_a_card("intimidated", "{card} counts no STR because of Intimidate", results.WAS_INTIMIDATED),
    to_a_card("ambushed", "{card} enters play by Ambush", marshalling.AMBUSHED),
    to_a_card("strength_zeroed", "{card} has its STR lowered to 0", consequences.STRENGTH_ZEROED),
    to_a_card(
        "lost_icon",
        "{card} loses an icon",
        lasting.LOST_ICON,
        meaning="It happens once for each icon. In `happened`, `challenge` picks the icon.",
    ),
    by_a_player(
        "naval_victory",
        "{player} win{s} a challenge with a naval attacker",
        results.NAVAL_VICTORY,
        recalls=combat.SAILS,
    ),
    by_a_player(
        "kneels_card",
        "{player} kneel{s} {card}",
        influence.KNEELS_CARD,
        meaning="For a cost or an effect, whoever controls the card.",
    ),
    by_a_player(
        "found",
        "{player} find{s} and show{s} {card} in a search",
        resolution.FOUND,
        meaning="The search must be of the whole deck, for a card to take into hand.",
    ),
    by_a_player(
        "reduces_cost", "{player} trigger{s} an effect that reduces a cost", resolution.REDUCES_COST
    ),
    by_a_player(
        "played_last_card", "{player} play{s} the last card in hand", marshalling.PLAYED_LAST_CARD
    ),
    by_a_player("returned_gold", "{player} return{s} unspent gold", rounds.RETURNED_GOLD),
    by_a_player(
        "gold_in_transit",
        "{player} pay{s} gold",
        gold.GOLD_IN_TRANSIT,
        meaning="As `paid_gold`, until `intercept_gold` takes it.",
    ),
    by_a_player(
        "mills_empty_deck",
        "{player} discard{s} from an empty deck",
        piles.MILLS_EMPTY_DECK,
        instead="{player} would discard from an empty deck",
        meaning="It can only be replaced.",
        example=INSTEAD,
    ),
    to_a_card("paid_influence", "{card} kneels to pay influence", influence.PAID_INFLUENCE),
    by_a_player("turn_begins", "{player} become{s} the active player", rounds.TURN_BEGINS),
    to_a_card("card_claims_power", "{card} claims power", power.CARD_CLAIMS_POWER),
    to_a_card("strength_lowered", "{card} has its STR lowered", consequences.STRENGTH_LOWERED),
    to_a_card("targeted", "{card} is chosen", in_play.TARGETED, meaning="By `target` or `choose`."),
    to_a_card("control_changed", "{card} changes control", in_play.CONTROL_CHANGED),
    HappeningWord(
        "passive_begins",
        "a passive ability of {card} begins",
        resolution.PASSIVE_BEGINS,
        player="opponents",
        conjunction="when",
        meaning="A when-revealed effect counts as a passive ability.",
        example=CANCEL,
    ),
    by_a_player(
        "would_satisfy_claim",
        "{player} would suffer the claim of {challenge}",
        claim.WOULD_SATISFY_CLAIM,
        conjunction="when",
        example=CANCEL,
    ),
    HappeningWord(
        "would_win_challenge",
        "{player} would win {challenge}",
        results.WOULD_WIN_CHALLENGE,
        player="opponents",
        conjunction="when",
        example='response = "WORD"\neffects = { do = "win_challenge" }',
    ),
)

HappeningName = Annotated[str, one_of(HAPPENINGS)]
