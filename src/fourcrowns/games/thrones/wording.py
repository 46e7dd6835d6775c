"""The English for each of the language's words."""

from fourcrowns.games.thrones.options import Options
from fourcrowns.games.thrones.rules.terms import HOUSES, KEYWORDS

SUBJECTS = {
    "each": "each player", "you": "you", "opponents": "each opponent",
    "chosen": "the chosen player", "you_and_chosen": "you and the chosen player",
    "attacker": "the attacking player", "defender": "the defending player",
    "winner": "the winner", "loser": "the loser", "that_player": "that player",
    "them": "that player", "not_them": "another player",
    "host_controller": "the attached card's controller", "target_controller": "its controller",
    "most_cards": "whoever has the most cards in hand",
    "more_power": "each player with more power than you",
    "more_characters": "each player with more characters than you",
    "with_gold": "each player with gold",
    **{f"{house}_players": f"each {house.title()} player" for house in HOUSES},
}  # fmt: skip

SOMEONE = SUBJECTS | {
    "each": "any player", "opponents": "an opponent",
    "more_power": "a player with more power than you",
    "more_characters": "a player with more characters than you", "with_gold": "a player with gold",
    **{f"{house}_players": f"a {house.title()} player" for house in HOUSES},
}  # fmt: skip

PRONOUN_WORDS = {
    "this": "this card", "host": "the attached card", "target": "the chosen card",
    "that": "that card", "paid": "each card used to pay",
}  # fmt: skip

ZONE_WORDS = {
    "play": "play", "hand": "hand", "deck": "deck", "discard": "discard pile",
    "dead": "dead pile", "shadows": "Shadows",
}  # fmt: skip

STATE_WORDS = {
    "non_unique": "non-unique", "with_power": "power-holding",
    "producing": "gold- or influence-giving",
    "strength_changed": "strengthened or weakened this phase",
}  # fmt: skip

MEASURE_WORDS = {
    "x": "X", "strength": "the STR of {cards}", "cost": "the printed cost of {cards}",
    "card_power": "the power on {cards}", "gold": "{whose} gold", "power": "{whose} power",
    "hand": "{whose} hand size", "shadows": "the number of {whose} cards in Shadows",
    "used_plots": "the number of {whose} used plots", "claim": "{whose} claim",
    "income": "{whose} plot's income", "players": "the number of {players}",
    "margin": "the winning margin", "cards": "the number of {cards}",
    "spendable_gold": "{whose} gold to spend",
    "chosen_plots": "the number of {whose} plots waiting face down",
}  # fmt: skip

HAPPENING_WORDS = {
    "phase_begins": "{phase} begins", "phase_ends": "{phase} ends",
    "challenge_initiated": "{player} initiate{s} {challenge}",
    "won_challenge": "{player} win{s} {challenge}",
    "lost_challenge": "{player} lose{s} {challenge}",
    "won_dominance": "{player} win{s} dominance", "season_changed": "the season changes",
    "revealed": "{card} is revealed", "played": "{card} is played",
    "enters_play": "{card} enters play", "out_of_shadows": "{card} comes out of Shadows",
    "killed": "{card} is killed", "discarded": "{card} is discarded from play",
    "leaves_play": "{card} leaves play", "knelt": "{card} kneels", "stood": "{card} stands",
    "saved": "{card} is saved", "attacks": "{card} attacks", "defends": "{card} defends",
    "gained_renown": "{card} gains power for Renown", "card_shown": "{card} is shown",
    "discarded_from_hand": "{card} is discarded from hand",
    "discarded_from_deck": "{card} is discarded from the deck",
    "would_be_killed": "{card} would be killed", "would_be_discarded": "{card} would be discarded",
    "triggered": "{player} trigger{s} {card}",
    "enters_dead_pile": "{card} goes to the dead pile", "reveals_cards": "{card} reveals cards",
}  # fmt: skip

CARD_RULE_WORDS = {
    "cannot_attack": "cannot attack", "cannot_defend": "cannot defend",
    "cannot_be_bypassed": "cannot be bypassed", "cannot_be_killed": "cannot be killed",
    "cannot_be_discarded": "cannot be discarded", "cannot_be_saved": "cannot be saved",
    "cannot_be_targeted": "cannot be chosen by opponents' events or characters",
    "does_not_stand": "does not stand in the standing phase",
    "attacks_standing": "attacks without kneeling", "defends_standing": "defends without kneeling",
    "counts_no_strength": "counts no STR in challenges",
    "counts_no_power": "counts no power for victory", "dies_at_zero": "dies at 0 STR",
    "discarded_when_killed": "goes to the discard pile if killed",
    "gives_no_income": "gives no income", "cannot_stand": "cannot stand",
    "taxes_its_host": "takes 1 gold whenever its host is declared or triggered",
}  # fmt: skip

PLAYER_RULE_WORDS = {
    "cannot_declare_defenders": "declare no defenders", "no_plot_income": "get no plot income",
    "keeps_gold": "keep unspent gold", "no_events": "play no events",
    "skips_taxation": "skip the taxation phase, as will everyone",
    "acts_before_plots": "get to act after plots are chosen, as will everyone",
}  # fmt: skip

KEYWORD_NAMES = {keyword: keyword.replace("_", " ").capitalize() for keyword in KEYWORDS} | {
    "immune_to_opponents_character_abilities": "Immune to opponents' character abilities"
}


def keyword_reminders(options: Options) -> dict[str, str]:
    """What each keyword does under these options."""

    def only(house: str) -> str:
        return f" Only for a {house} player." if options.house_keywords else ""

    took_part = " if it took part" if options.only_participants_stand else ""
    victim = "a defending character" if options.deadly_kills_defenders else "a character"
    return {
        "stealth": "Before defenders, name a character without Stealth: it cannot defend."
        + ("" if options.stealth_for_each else " One in all, however many have Stealth."),
        "renown": "Gains 1 power when it takes part in a challenge that you win.",
        "deadly": f"If the attack has more Deadly than the defence, the defender kills {victim}.",
        "vigilant": f"Stands after you win a challenge as the attacker{took_part}.",
        "vengeful": f"Stands after you lose a challenge as the defender{took_part}.",
        "intimidate": "While it attacks, weaker characters "
        + ("cannot defend." if options.intimidate_bars_defenders else "count no STR."),
        "ambush": "In any phase, put it into play for its cost in influence." + only("Targaryen"),
        "infamy": "Power for your House may go on this card, safe from claim." + only("Lannister"),
        "stalwart": "Goes on top of your deck if killed, or discarded from "
        + ("the deck." if options.stalwart_from_deck else "play.")
        + only("Stark"),
        "limited": "You may play one Limited card a round.",
        "setup": "May be played during setup.",
        "no_attachments": "Takes no attachments. Duplicates are not attachments.",
        "melee": "+1 STR for each character on the other side"
        + (", if there are two or more." if options.melee_needs_two else "."),
        "joust": f"While it attacks{' alone' if options.joust_only_alone else ''}, "
        "only one character may defend.",
        "deathbound": "Goes to the dead pile when discarded from play, or played as an event.",
        "immune_to_events": "Events neither choose nor affect it.",
        "immune_to_character_abilities": "Other characters' abilities do not affect it.",
        "immune_to_opponents_character_abilities": "Opponents' characters do not affect it.",
        "immune_to_triggered_effects": "Other cards' actions and responses do not affect it.",
        "prized": "Each opponent gains this much power when it leaves play"
        + (", or is used up or played." if options.prized_plots_and_events else "."),
    }


TITLE_FACES = {
    "hand-of-the-king": ("Hand of the King", "Gives 2 influence, once a round.", "hand"),
    "master-of-whispers": ("Master of Whispers", "+3 STR in intrigue challenges.", "spy"),
    "master-of-coin": ("Master of Coin", "+2 income.", "coins-pile"),
    "master-of-laws": ("Master of Laws", "Draw 1 more card in the draw phase.", "scales"),
    "crown-regent": (
        "Crown Regent",
        "+3 STR in power challenges. Once a round, make an attacker pick another target.",
        "crown",
    ),
    "lord-commander": (
        "Lord Commander",
        "+3 STR in military challenges. Once a round, take over one that nobody defends.",
        "visored-helm",
    ),
}
"""Name, text and icon."""

HOUSE_ICONS = {
    "stark": "wolf-head", "lannister": "lion", "baratheon": "stag-head",
    "targaryen": "dragon-head", "greyjoy": "giant-squid", "martell": "sun-spear",
    "neutral": "vertical-banner",
}  # fmt: skip
