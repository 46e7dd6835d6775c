"""What the keywords and titles do, in words, and the icons of challenges and Houses."""

from fourcrowns.games.thrones.language.words.marks import KEYWORDS
from fourcrowns.games.thrones.options import Options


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
        "enters_kneeling": "It is kneeling when it enters play.",
        "cannot_be_blanked": "No effect makes its text box blank.",
        "paid_with_influence": "When you marshal it, influence may pay any part of its cost.",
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

CHALLENGE_ICONS = {"military": "battle-axe", "intrigue": "semi-closed-eye", "power": "crown"}
HOUSE_ICONS = {
    "stark": "wolf-head", "lannister": "lion", "baratheon": "stag-head",
    "targaryen": "dragon-head", "greyjoy": "giant-squid", "martell": "sun-spear",
    "neutral": "vertical-banner",
}  # fmt: skip


def keyword_name(keyword: str) -> str:
    """Prized takes a number, so it is a field of a card and not one of its keywords."""
    return "Prized" if keyword == "prized" else KEYWORDS[keyword].english
