"""We show no card art, so a published card gets an icon that suits its traits."""

from collections.abc import Sequence
from zlib import crc32

# The first trait here that a card has decides.
BY_TRAIT = {
    "Direwolf": "wolf-howl direwolf wolf-head",
    "Dragon": "dragon-head spiked-dragon-head sea-dragon",
    "Raven": "raven",
    "Warship": "galleon drakkar",
    "King": "old-king throne-king crenel-crown",
    "Queen": "queen-crown tiara",
    "Maester": "wizard-face scroll-quill",
    "Army": "rally-the-troops spears swords-emblem",
    "Knight": "mounted-knight black-knight-helm visored-helm crested-helmet",
    "Lady": "tiara woman-elf-face rose gem-necklace",
    "Lord": "beard cape-armor wax-seal imperial-crown",
    "Dothraki": "horse-head",
    "Wildling": "barbarian",
    "Clansman": "barbarian",
    "Ironborn": "viking-helmet",
    "Mercenary": "swordman",
    "Weapon": "broadsword",
}
BY_TYPE = {
    "character": "cowled hooded-figure guards barbute",
    "location": "castle stone-tower village medieval-gate",
    "attachment": "swap-bag gem-pendant",
    "event": "scroll-unfurled hunting-horn",
    "plot": "quill-ink chess-rook",
    "agenda": "wax-seal",
}


def picture(name: str, card_type: str, traits: Sequence[str]) -> str:
    """Cards of a kind are spread over its icons, to be told apart on a crowded table."""
    suited = (icons for trait, icons in BY_TRAIT.items() if trait in traits)
    icons = next(suited, BY_TYPE.get(card_type, "card-random")).split()
    return icons[crc32(name.encode(errors="replace")) % len(icons)]
