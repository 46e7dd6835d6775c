"""Packs that are legal, or nearly, and cost as much as a pack can."""

from fourcrowns.packs.content import MAX_PACK_BYTES

FLIP = '{ do = "set_season", season = "summer" }, { do = "set_season", season = "winter" }'
ECHO = (
    '{ do = "later", repeats = true, until = "game", '
    f'ability = {{ passive = "season_changed", effects = [{FLIP}] }} }}'
)


def thrones_pack(plot: str = "", character: str = "", spare: str = "") -> str:
    """One deck of three free characters and a plot, with these lines added to each."""
    characters = "".join(
        f'[[cards]]\nid = "c{n}"\nname = "C{n}"\ntype = "character"\nstrength = 1\ncost = 0\n'
        f'icons = ["military"]\nmax_copies = 20\n{character}\n'
        for n in range(3)
    )
    return f"""game = "thrones"
name = "Costly"
{characters}{spare}
[[cards]]
id = "p"
name = "P"
type = "plot"
income = 4
claim = 1
max_copies = 7
{plot}
[[decks]]
id = "d"
name = "D"
house = "stark"
plots = ["p", "p", "p", "p", "p", "p", "p"]
cards = {{ c0 = 20, c1 = 20, c2 = 20 }}
"""


def ability(passive: str, *effects: str) -> str:
    return f'[[cards.abilities]]\npassive = "{passive}"\neffects = [{", ".join(effects)}]\n'


def endless_pack() -> str:
    """Each change of season leaves six more abilities behind that change the season."""
    return thrones_pack(ability("phase_begins", FLIP) + ability("season_changed", *[ECHO] * 6))


def largest_pack(name: str = "Spare") -> str:
    """Legal, and filled with cards up to the limit on a pack's size."""
    card = '[[cards]]\nid = "s{0}"\nname = "{1} {0}"\ntype = "character"\nstrength = 1\ncost = 1\n'
    abilities = ability("phase_begins", FLIP, FLIP) * 3
    count = (MAX_PACK_BYTES - 2000) // len(card.format(1000, name) + abilities)
    return thrones_pack(spare="".join(card.format(n, name) + abilities for n in range(count)))


def filled(start: str, part: str, end: str = "") -> str:
    """As many of the part as a pack may hold."""
    return start + part * ((MAX_PACK_BYTES - len(start + end)) // len(part.encode())) + end


AWKWARD_TOML = {
    "escaped quotes": filled('name = "', '\\"'),
    "open long strings": filled('name = """', '\\"""'),
    "one dotted key": filled("a", ".a", " = 1"),
    "one dotted heading": filled("[a", '."a"', "]"),
    "brackets": filled("a = ", "["),
    "accents": filled('name = "a', "\u0301\u0316", '"'),
    "spaces": filled("", " ", "x"),
}
