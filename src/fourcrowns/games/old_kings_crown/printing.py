"""What to print to play at a real table."""

from dataclasses import replace

from fourcrowns.engine.print_kit import (
    GOLD_TOKEN,
    TINT,
    Back,
    Board,
    Colours,
    Cutouts,
    Face,
    Kit,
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
from fourcrowns.games.old_kings_crown.rulebook import rulebook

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
        rules=rulebook(pack, on_paper=True),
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
