"""Tables as in tables.py, with plain invented cards for the published ones to act on.

`a-knight`, `a-stark` and `a-holy` are characters of cost 2 and STR 2, with every icon and only that
trait, House, crest or keyword. `the-stark` and its like are unique. `do-kill` and the rest are
events that may be played at any time.
"""

from functools import partial

from tests.games.thrones.invent import hero, make
from tests.games.thrones.position import card, character
from tests.games.thrones.published import tables

HOUSES = ["stark", "lannister", "baratheon", "targaryen", "greyjoy", "martell"]
TRAITS = [
    *("Ally", "Army", "Asshai", "Brotherhood", "Captain", "Clansman", "Creature", "Direwolf"),
    *("Dothraki", "Dragon", "Ironborn", "King", "Kingsguard", "Knight", "Lady", "Lord", "Maester"),
    *("Mercenary", "Night's Watch", "Raider", "Refugee", "Sand Snake", "Traitor", "Wildling"),
    *("House Bolton", "House Dayne", "House Tully"),
]
KEYWORDS = ["stealth", "renown", "deadly", "joust", "stalwart", "vengeful", "intimidate"]
ON_A_CHARACTER = {
    "kill": 'do = "kill"',
    "kneel": 'do = "kneel"',
    "stand": 'do = "stand"',
    "steal": 'do = "take_control"',
    "discard": 'do = "discard"',
    "weaken": 'do = "modify", strength = -2',
}
ON_PLAYERS = {
    "draw": 'do = "draw", amount = 2',
    "mill": 'do = "discard_from_deck", player = "opponents", amount = 2',
    "rob": 'do = "discard_at_random", player = "opponents"',
    "recruit": 'do = "put_into_play", choose = { zone = "hand" }',
}
ONCE_GAIN_GOLD = 'action = "any"; limit = 1; effects = { do = "gain_gold" }'


def _plain(word, *keywords, **fields):
    name = word.lower().removeprefix("house ").replace("'", "").replace(" ", "-")
    return character(f"a-{name}", 2, *keywords, cost=2, **fields)


def _event(word, step, target=""):
    return make(f"do-{word}", "event", f'action = "any"; {target}effects = {{ {step} }}')


CAST = [
    *(_plain(trait, traits=[trait]) for trait in TRAITS),
    *(_plain(house, house=house) for house in HOUSES),
    *(_plain(crest, crests=[crest]) for crest in ("war", "noble", "learned", "holy", "shadow")),
    *(_plain(keyword, keyword) for keyword in KEYWORDS),
    *(character(f"the-{house}", 2, cost=3, house=house, unique=True) for house in HOUSES),
    *(character(f"only-{icon}", 2, icons=[icon]) for icon in ("military", "intrigue", "power")),
    character("no-icons", 2, icons=[]),
    hero("minter", 1, ONCE_GAIN_GOLD),
    make("mint", "location", ONCE_GAIN_GOLD),
    card("a-warship", "location", traits=["Warship"]),
    card("a-weapon", "attachment", traits=["Weapon"]),
    card("a-chain", "attachment", traits=["Chain"], cost=1),
    card("an-agenda", "agenda"),
    *(_event(word, step, 'target = "character"; ') for word, step in ON_A_CHARACTER.items()),
    *(_event(word, step) for word, step in ON_PLAYERS.items()),
]


def _with_cast(lay_out, *sides, cards=(), **more):
    return lay_out(*sides, cards=[*CAST, *cards], **more)


table = partial(_with_cast, tables.table)
marshalling = partial(_with_cast, tables.marshalling)
dominance = partial(_with_cast, tables.dominance)
drawing = partial(_with_cast, tables.drawing)
revealing = partial(_with_cast, tables.revealing)


def comes_up(game, move):
    """As `offered`, for any move, such as that of a gained ability: `use CARD 4`."""
    while move not in game.moves and "pass" in game.moves:
        game.play("pass")
    return move in game.moves
