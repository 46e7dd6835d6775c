"""The rules in words, for the screen and for paper."""

from fourcrowns.engine.log import join
from fourcrowns.engine.rulebook import (
    Section,
    bold,
    bullets,
    figure,
    grid,
    italic,
    paragraph,
    point,
    section,
    sections,
)
from fourcrowns.games.old_kings_crown.pack import ROOM_TILES, OldKingsCrownPack
from fourcrowns.games.old_kings_crown.rules.barrow import (
    FULL_THROW,
    KING_LIES_STILL,
    LAST_NOTCH,
    LEAVE_NEEDS,
    LIFT_NEEDS,
    LOWER_HALF,
    REVIVE_NEEDS,
    REVIVED_HEALTH,
    SAVE_NEEDS,
    SEARCH_NEEDS,
    WANDERER_EVERY,
)

TILES = ROOM_TILES + 1  # with the Vault
WANDERER_NOTCHES = range(WANDERER_EVERY, LAST_NOTCH, WANDERER_EVERY)
ACTIONS = (
    ("Step", "any", "Go to a laid room beside yours."),
    (
        "Explore",
        "any",
        "Go to an empty square beside yours, lay the next tile on it, and do as the tile says.",
    ),
    ("Fight", "Guard+", "Deal 1 wound to a monster in your room. A 6 deals 2."),
    ("Search", f"{SEARCH_NEEDS}+", "Swap a chest for the top item, if no monster is with you."),
    (
        "Revive",
        f"{REVIVE_NEEDS}+",
        f"Get a fallen friend on your square back up, unpoisoned, on {REVIVED_HEALTH} health.",
    ),
    ("Lift", f"{LIFT_NEEDS}+", "Raise the crown from the Vault, if no monster is there."),
    ("Skill", "its own", "Do what your hero's card says."),
)


def rulebook(pack: OldKingsCrownPack, *, on_paper: bool) -> list[Section]:
    return sections(
        section(
            "The aim",
            paragraph(
                "You are one party, and share one fate. Find the Crown Vault, defeat the "
                f"{pack.guardian.name}, lift the crown and ",
                bold("carry it onto the Entrance"),
                f" to win. You all lose if the candle reaches notch {LAST_NOTCH}, or if no hero is "
                "left standing.",
            ),
        ),
        _start(pack, on_paper),
        _turn(),
        _monsters(on_paper),
        section(
            f"The {pack.king.name}",
            paragraph(
                "Lifting the crown wakes him, in the Vault. His card says: ",
                italic(pack.king.text()),
                " He follows the crown whether it is carried or lying. You can fell him, but after "
                f"{KING_LIES_STILL} more whole rounds he rises where he fell, at full health.",
            ),
        ),
        section(
            "The candle",
            paragraph(
                "When every hero has had a turn it burns one notch; two, from the round in which "
                "the crown is lifted. Reaching or passing notches "
                f"{join([str(notch) for notch in WANDERER_NOTCHES])} each brings a monster from "
                "the deck to the Entrance. An empty deck is remade from its discards."
            ),
        ),
        not on_paper and _controls(),
        _our_rulings(pack),
        section(
            "The cards",
            paragraph(
                "The rulebook lists no cards: we designed every hero, monster, room and item of "
                "the standard pack, the King's powers included. Monsters are tougher against a "
                "larger party.",
                on_paper
                and " Where a card has three numbers, they are for two, three and four heroes.",
            ),
            not on_paper and figure("cards"),
        ),
    )


def _start(pack: OldKingsCrownPack, on_paper: bool) -> Section:
    return section(
        "The start",
        paragraph(
            "Each player takes a hero; a lone player runs two. ",
            on_paper and "Put their tokens on the Entrance and pick who leads. ",
            f"The barrow has {TILES} tiles, and the Vault is one of the last {LOWER_HALF}",
            on_paper
            and f": shuffle it with {LOWER_HALF - 1} others, and stack the other "
            f"{TILES - LOWER_HALF} on top. Set aside the {pack.king.name} and the "
            f"{pack.guardian.name}; shuffle the monsters, and the items",
            ". Tip: explore far squares first, so that the Vault turns up near the way out.",
        ),
    )


def _turn() -> Section:
    return section(
        "Your turn",
        paragraph(
            f"Throw {FULL_THROW} dice, or {FULL_THROW - 1} if you are poisoned or have the crown. "
            "Every die buys one action, in the order you like. Spending the last one ends your "
            "turn."
        ),
        grid("The actions", ["Action", "Die", "What it does"], ACTIONS),
        bullets(
            f"With a monster in your room, Step and Explore need a {LEAVE_NEEDS} or more.",
            point(
                "Free,",
                "before or after the throw: use an item, pick up a crown dropped in your room, or "
                "hand the crown to a hero there.",
            ),
            (
                "End your turn early and the dice you keep become ",
                bold("guard dice"),
                ". Each cancels 1 damage from a strike on you, until you next throw.",
            ),
        ),
    )


def _monsters(on_paper: bool) -> Section:
    return section(
        "Monsters",
        paragraph(
            "They each act once after ",
            bold("every"),
            " hero's turn.",
            not on_paper and " The board shows what each would do if the turn ended now.",
        ),
        bullets(
            point(
                "Walking.",
                "With no standing hero in its room, a monster walks up to its Speed through laid "
                "rooms towards the nearest.",
            ),
            point(
                "Striking.",
                "With a standing hero in its room, even one just reached, it deals its Damage to "
                "whoever has the least health.",
            ),
            point(
                "At 0 health",
                "you are down: you drop the crown and miss your turns until revived. Monsters "
                "ignore you.",
            ),
        ),
    )


def _controls() -> Section:
    return section(
        "Controls",
        paragraph(
            "Tap a die, an item or the crown, then a lit square or figure. Or tap a lit square "
            "straight away, to pay with the lowest die that will do. Hold or right-click anything "
            "to read its cards. If your time runs out, the table throws, or takes a winning step, "
            "or ends your turn."
        ),
        paragraph(
            *("By keyboard: throw with ", bold("Space"), " or ", bold("R")),
            *(", take up a die by its number and put it down with ", bold("Esc")),
            *(", steer with the ", bold("arrows"), " and act with ", bold("Enter"), ". "),
            *(bold("D"), " is for done, ", bold("H"), " asks for a hint, and "),
            *(bold("I"), " reads a card. Tab reaches the items."),
        ),
    )


def _our_rulings(pack: OldKingsCrownPack) -> Section:
    return section(
        "Our rulings",
        paragraph("The rulebook leaves these open, so they are ours."),
        bullets(
            "Rooms join on all four sides. A trap fires once, when laid; a save of "
            f"{SAVE_NEEDS}+ avoids it. A chest is searched once.",
            f"If you threw {FULL_THROW} dice and then take the crown, give up an unspent one.",
            "Poison stays until cured. A strike that is wholly blocked does not poison.",
            "Monsters act in the order they woke. Among heroes equally near, they pick the "
            "weakest; among equal ways, north, east, south, west. Among equally weak heroes they "
            "strike the crown's carrier. Other ties go by turn order.",
            f"When the {pack.king.name} walks, a standing hero in his way stops him, and takes the "
            "blow.",
            "Monsters do not act for a turn that a downed hero misses.",
        ),
    )
