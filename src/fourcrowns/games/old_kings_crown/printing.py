"""What to print to play at a real table."""

from dataclasses import replace

from fourcrowns.engine.log import join
from fourcrowns.engine.print_kit import (
    GOLD_TOKEN,
    TINT,
    Back,
    Board,
    Colours,
    Cutouts,
    Face,
    Kit,
    Section,
    Space,
    numbered,
    track,
)
from fourcrowns.engine.setup import Setup
from fourcrowns.games.old_kings_crown.catalogue import (
    HeroFace,
    ItemFace,
    MonsterFace,
    OldKingsCrownCatalogue,
    RoomFace,
    catalogue,
)
from fourcrowns.games.old_kings_crown.options import Options
from fourcrowns.games.old_kings_crown.pack import PARTY_SIZES, OldKingsCrownPack

TILE = 37
HERO = Colours("#285c86")
ITEM = Colours("#2f6b3c", paper="#f3f7ea")
MONSTERS = {
    "monster": Colours("#7d2626", paper="#f8eeea"),
    "guardian": Colours("#4a4f5c", paper="#eceef2"),
    "king": Colours("#3a2454", paper="#efe8f5", figure="#ffd977"),
}
MONSTER_BACK = Back("Monster", MONSTERS["monster"].art)
VAULT_BACK = Back("The Vault", MONSTERS["king"].art)
ROOMS = {
    "hall": Colours("#5d5a55", paper="#f1eee8"),
    "lair": Colours("#7d2626", paper="#f8eeea"),
    "trap": Colours("#55621f", paper="#f3f4e2"),
    "chest": Colours("#a8710f", paper="#fff6dc"),
    "vault": MONSTERS["king"],
}
TOKENS = (
    Face("Crown", "crown", GOLD_TOKEN),
    Face("Candle", "candle-light", Colours("#3a3644", figure="#ffd977")),
    Face("1 wound", "bleeding-wound", Colours("#b3263e"), 30),
    Face("3 wounds", "broken-heart", Colours("#7d1428"), 16),
    Face("Poison", "poison-bottle", ROOMS["trap"], 4),
    Face("Stunned", "knockout", Colours("#6b3f8f"), 6),
    Face("Guard die", "round-shield", HERO, 12),
)


def kit(
    setup: Setup, options: Options, pack: OldKingsCrownPack, faces: OldKingsCrownCatalogue
) -> Kit:
    by_party = [catalogue(pack, options, party)["monsters"] for party in PARTY_SIZES]
    foes = {card: foe for foe in pack.monsters for card, _ in foe.cards()} | {
        foe.id: foe for foe in (pack.guardian, pack.king)
    }
    monsters = [
        _monster([each[card] for each in by_party]).illustrated(foes[card])
        for card in faces["monsters"]
    ]
    heroes = [_hero(faces["heroes"][hero.id]).illustrated(hero) for hero in pack.heroes]
    items = [_item(faces["items"][item.id]).illustrated(item) for item in pack.items]
    rooms = {room.id: room for room in pack.rooms}
    tiles = [
        _room(room).illustrated(rooms.get(tile))
        for tile, room in faces["rooms"].items()
        if room["kind"] != "entrance"  # which is on the board
    ]
    chests = sum(room.copies for room in pack.rooms if room.kind == "chest")
    pawns = [
        Face(each.name, each.icon, each.colours, image=each.image) for each in (*heroes, *monsters)
    ]
    tokens = [*pawns, Face("Chest", "locked-chest", ROOMS["chest"], chests), *TOKENS]
    return Kit(
        emblem="crowned-skull",
        also_needed="four dice, and card to glue the tiles to",
        cutouts=[
            Cutouts("Cards", "card", [*heroes, *monsters, *items]),
            Cutouts("Rooms", "tile", tiles, size=TILE),
            Cutouts("Tokens", "token", tokens),
        ],
        boards=[_barrow(faces), _candle(faces)],
        rules=_rules(pack, faces),
        slip_blanks=("Heroes", "Candle at the end"),
        complaints=[
            "Dice",
            "Monsters",
            pack.king.name,
            "The candle",
            "Skills",
            *["Items"] * any(item.copies for item in items),
        ],
    )


def _hero(hero: HeroFace) -> Face:
    return Face(
        hero["name"],
        hero["icon"] or "visored-helm",
        HERO,
        kind="Hero",
        text=hero["text"],
        stats={"Health": str(hero["health"])},
        back=Back("Hero", HERO.art),
    )


def _item(item: ItemFace) -> Face:
    icon, back = item["icon"] or "swap-bag", Back("Item", ITEM.art)
    return Face(item["name"], icon, ITEM, item["copies"], "Item", item["text"], back=back)


def _room(room: RoomFace) -> Face:
    return Face(
        room["name"],
        room["icon"] or "doorway",
        ROOMS[room["kind"]],
        room["copies"],
        text=room["text"],
        back=Back("Room", "#4a4640"),
    )


def _monster(by_party: list[MonsterFace]) -> Face:
    def scaled(numbers: list[int]) -> str:
        return "/".join(map(str, numbers if len(set(numbers)) > 1 else numbers[:1]))

    face = by_party[0]
    return Face(
        face["name"],
        face["icon"] or "skeleton",
        MONSTERS[face["kind"]],
        kind="Monster" if face["kind"] == "monster" else "Wakes in the Vault",
        text=face["text"],
        stats={
            "Guard": f"{face['guard']}+",
            "Health": scaled([each["health"] for each in by_party]),
            "Damage": scaled([each["damage"] for each in by_party]),
            "Speed": str(face["speed"]),
        },
        back=MONSTER_BACK if face["kind"] == "monster" else VAULT_BACK,
    )


def _barrow(faces: OldKingsCrownCatalogue) -> Board:
    squares = {
        f"{file}{rank}": Space(x * TILE, (5 - rank) * TILE, TILE, TILE, note=f"{file}{rank}")
        for x, file in enumerate("abcde")
        for rank in range(1, 6)
    }
    way_in = faces["rooms"]["entrance"]
    squares["c1"] = replace(
        squares["c1"],
        label=way_in["name"],
        note=way_in["text"],
        icon=way_in["icon"],
        fill=TINT,
    )
    return Board("The barrow", list(squares.values()))


def _candle(faces: OldKingsCrownCatalogue) -> Board:
    notes = dict.fromkeys(faces["wanderer_notches"], "A wanderer enters")
    notes |= {0: "Start", faces["last_notch"]: "You lose"}
    return Board("The Dread candle", track(numbered(faces["last_notch"], notes), 8, height=22))


def _rules(pack: OldKingsCrownPack, faces: OldKingsCrownCatalogue) -> list[Section]:
    king, guardian = pack.king.name, pack.guardian.name
    wanderers = join([str(notch) for notch in faces["wanderer_notches"]])
    actions = {
        "Step": "to a laid room beside yours. Leaving a monster's room takes a 4 or more.",
        "Explore": "an empty square beside yours, in the same way. Lay the top tile there and "
        "do as it says.",
        "Fight": "a monster in your room. Reaching its Guard deals 1 wound; a 6 deals 2.",
        "Search (4+)": "a chest in a room with no monster: swap it for the top item.",
        "Revive (3+)": "a fallen friend on your square, who gets up unpoisoned, on 2 health.",
        "Lift the crown (5+)": f"once the Vault is clear of monsters. The {king} wakes there. "
        "Whoever takes the crown after throwing four dice gives up an unspent one.",
        "Use your skill,": "as your card says.",
    }
    monsters = {
        "Walking.": "With no standing hero in its room, it walks up to its Speed through laid "
        "rooms towards the nearest. Ties go to the least health, then turn order; between ways, "
        "north, east, south, west.",
        "Striking.": "With a standing hero in its room, even one just reached, it deals its Damage "
        "to whoever has least health. Ties go to the crown's carrier, then turn order. Each guard "
        "die spent blocks 1, and a strike that is wholly blocked does not poison.",
        "Downed heroes": "drop the crown and lose their turns. Monsters ignore them, and do not "
        "act for a lost turn.",
        f"The {king}": "walks towards the crown, carried or lying. A standing hero in his way "
        "stops him, and is struck. Felled, he lies for two more whole rounds, then rises there at "
        "full health.",
    }
    return [
        Section(
            "The aim",
            f"You are one team. Find the Crown Vault, defeat the {guardian}, lift the crown and "
            "carry it onto the Entrance. You lose if all the heroes are down at once, or the "
            f"candle reaches notch {faces['last_notch']}.",
        ),
        Section(
            "The start",
            "Each player takes a hero; one alone takes two. Put their tokens on the Entrance and "
            "pick who leads. Shuffle the Vault with 11 other tiles, and stack the other 12 on top. "
            f"Set aside the {king} and the {guardian}; shuffle the monsters, and the items. Where "
            "a card has three numbers, they are for two, three and four heroes.",
        ),
        Section(
            "Your turn",
            "Throw 4 dice, or 3 if you are poisoned or carry the crown. Each pays for one action. "
            "Dice left over are your guard dice until you next throw. It costs no die to use an "
            "item, or to pass or pick up the crown within your room.",
            actions,
        ),
        Section(
            "The monsters", "After each turn, each acts once, in the order they woke.", monsters
        ),
        Section(
            "The candle",
            "When every hero has had a turn it burns one notch; two, from the round in which the "
            f"crown is lifted. Reaching or passing notches {wanderers} each brings a monster from "
            "the deck to the Entrance. An empty deck is remade from its discards.",
        ),
    ]
