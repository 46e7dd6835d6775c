"""What to print to play at a real table."""

from fourcrowns.engine.print_kit import (
    BOARD_LONG,
    BOARD_SHORT,
    GOLD_TOKEN,
    PLAIN,
    TINT,
    Board,
    Colours,
    Cutouts,
    Face,
    Kit,
    Space,
)
from fourcrowns.engine.setup import Setup
from fourcrowns.games.for_a_crown.catalogue import CourtCardFace, ForACrownCatalogue
from fourcrowns.games.for_a_crown.effect import phrase, rubies
from fourcrowns.games.for_a_crown.pack import ForACrownPack
from fourcrowns.games.for_a_crown.rulebook import rulebook
from fourcrowns.games.for_a_crown.rules.box import TOP_LEVEL
from fourcrowns.games.for_a_crown.symbols import SYMBOLS
from fourcrowns.packs.content import Content

EVENT = Colours("#2c2838", paper="#ece7f2", figure="#ffd977")
LEVELS = tuple(map(Colours, ("#56626f", "#2f6b3c", "#285c86", "#6b3f8f", "#9c2b2b")))
ZONE_FILLS = ("#e2efd9", "#f9ecc3", "#f5d2c8")
TOKENS = (
    Face("Coin", SYMBOLS["coin"].icon, GOLD_TOKEN, 60),
    Face("Ruby", SYMBOLS["ruby"].icon, Colours("#b3263e"), 70),
    Face("Bandit", SYMBOLS["bandit"].icon, Colours("#3a3644"), 25),
    Face("Round", "hourglass", Colours("#7a5526")),
)


def kit(setup: Setup, options: Content, pack: ForACrownPack, catalogue: ForACrownCatalogue) -> Kit:
    tokens = list(TOKENS)
    if pack.starting_rubies > 10:
        tokens.append(Face("5 Rubies", "gems", Colours("#7d1428"), pack.starting_rubies))
    recruits = pack.rounds + pack.opening_passes - 1
    for family in pack.families:
        crest, colours = family.icon or "crown", Colours(family.colour, figure="#ffffff")
        tokens += (
            Face("Portrait", crest, colours),
            Face("Heirloom", "necklace-display", colours),
            Face(family.name, crest, colours, recruits),
        )
    entries = {e.id: e for e in pack.events} | {card.id: card for card in pack.mercenaries}
    cards = [
        card.illustrated(entries[card_id])
        for card_id, face in catalogue["cards"].items()
        for card in _cards(face, catalogue)
    ]
    return Kit(
        emblem="queen-crown",
        also_needed=f"a {len(pack.die)}-sided die, and a cup each to hide your wealth in",
        cutouts=[Cutouts("Cards", "card", cards), Cutouts("Tokens", "token", tokens)],
        boards=[Board("The court", _gallery(pack) + _prices(pack)), _magic_die(pack)],
        rules=rulebook(pack, on_paper=True),
        slip_blanks=("Players", "Winner's Rubies"),
        complaints=_complaints(pack, [card for card in cards if card.copies]),
    )


def _complaints(pack: ForACrownPack, cards: list[Face]) -> list[str]:
    words = " ".join([*(card.text for card in cards), *map(phrase, pack.die)])
    present = {
        "Prices": True,
        "Mercenaries": True,
        "Events": any(event.starting + event.copies for event in pack.events),
        "The Gallery": True,
        "Bandits": "Bandit" in words,
        "The magic die": "magic die" in words,
    }
    return [part for part, has in present.items() if has]


def _cards(face: CourtCardFace, catalogue: ForACrownCatalogue) -> list[Face]:
    if face["event"]:
        icon = face["icon"] or "scroll-unfurled"
        copies = {"Starting Event": face["starting"], "Event": face["copies"] - face["starting"]}
        return [
            Face(face["name"], icon, EVENT, n, kind, face["text"], pile=f"{kind}s")
            for kind, n in copies.items()
        ]
    other = [None, *_icons(face["or_else"], catalogue)] if face["or_else"] else []
    icons_say_it = {*face["effects"], *face["or_else"]} <= set(SYMBOLS)  # no amounts or targets
    mercenary = Face(
        face["name"],
        face["icon"] or "hood",
        LEVELS[face["level"] - 1],
        face["copies"],
        kind=f"Mercenary, level {face['level']}",
        text=face["text"],
        strength=str(face["level"]),
        symbols=[*_icons(face["effects"], catalogue), *other] if icons_say_it else [],
        pile=f"Level {face['level']}",
    )
    return [mercenary]


def _icons(effects: list[str], catalogue: ForACrownCatalogue) -> list[str]:
    return [catalogue["effects"][effect]["icon"] for effect in effects]


def _gallery(pack: ForACrownPack) -> list[Space]:
    width = BOARD_LONG / sum(zone.spaces for zone in pack.gallery)
    about = "The further right a Portrait stands, the more influence its family has."
    spaces, number = [Space(0, 2, BOARD_LONG, 16, "The Gallery", about, fill=None)], 0
    for zone in pack.gallery:
        fill = ZONE_FILLS[min(zone.scandal, len(ZONE_FILLS) - 1)]
        loss = f"A Scandal costs {rubies(zone.scandal) if zone.scandal else 'nothing'}"
        spaces.append(Space(number * width, 48, zone.spaces * width, 9, note=loss, fill=fill))
        for _ in range(zone.spaces):
            note = "First Portrait" if number + 1 == pack.first_space else ""
            spaces.append(Space(number * width, 20, width, 28, str(number + 1), note, fill=fill))
            number += 1
    return spaces


def _prices(pack: ForACrownPack) -> list[Space]:
    width, height = BOARD_LONG / (TOP_LEVEL + 1), min(18, 76 / pack.rounds)
    about = "Prices by round. Lay each level's cards below its column."
    spaces = [Space(0, 62, BOARD_LONG, 16, "The Royal Square", about, fill=None)]
    for row, prices in enumerate(pack.prices_by_round()):
        labels = [f"Round {row + 1}", *("" if n is None else str(n or "Free") for n in prices)]
        for column, label in enumerate(labels):
            fill = TINT if column == 0 else PLAIN if label else "#ddd6c8"
            note = "" if label else "Closed"
            spaces.append(
                Space(column * width, 80 + row * height, width, height, label, note, fill=fill)
            )
    top = 80 + pack.rounds * height
    names = ["Shared deck", *(f"Level {level}" for level in range(1, TOP_LEVEL + 1))]
    return spaces + [
        Space(column * width, top, width, 14, name, fill="#eddcb4")
        for column, name in enumerate(names)
    ]


def _magic_die(pack: ForACrownPack) -> Board:
    across = min(len(pack.die), 6)
    width = BOARD_SHORT / across
    spaces = [
        Space(
            n % across * width,
            n // across * 42,
            width,
            42,
            str(n + 1),
            phrase(effects),
            SYMBOLS[effects[0].do].icon if effects else None,
        )
        for n, effects in enumerate(pack.die)
    ]
    return Board("The magic die", spaces)
