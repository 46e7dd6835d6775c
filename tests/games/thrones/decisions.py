"""A position for each kind of decision, with more than one move to make in it."""

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.phases.setup import deal
from tests.games.thrones.language.test_language import cast
from tests.games.thrones.position import Game, card, character, position, side

DRAW = {"do": "draw"}
CARDS = [
    *(character(word, 2, word) for word in ("stealth", "deadly", "vigilant", "infamy")),
    character("lurker", 1, "ambush", cost=2),
    character("ghost", 1, crests=["shadow"]),
    character("hero", 1, unique=True),
    character("jewel", 1, prized=1),
    card("sword", "attachment"),
    card("ruse", "event", {"action": "any", "effects": DRAW}),
    card("cheer", "event", {"response": "won_challenge", "effects": DRAW}),
]


def at(*sides, **more):
    return position(*sides, cards=CARDS, **more)


def unopposed(mine, theirs="zero", **more):
    return at(side(mine, **more), side(theirs)).attack("military", mine.split()[0]).defend()


def melee(*titles):
    """Seat 0 has attacked seat 1."""
    sides = (side("one two", title=title) for title in ("master-of-coin", *titles))
    return at(*sides).attack("military", "two", 1)


def plots_revealed(seats=2, plot="lull"):
    game = at(*(side("one", plots=f"{plot} war quiet") for _ in range(seats)), phase="plot")
    for seat in range(seats):
        moves = {game.rules.spell(game.table, seat, m): m for m in game.table.moves(seat)}
        game.table.apply(seat, moves[f"plot {plot}"], game.ctx)
    return game


def setup():
    rules = at(side(deck="one two three four five hero jewel " * 3), side()).rules
    table = rules.blank()
    deal(table, Context(FastChance(seeded_rng("setup"))))
    return Game(rules, table)


def two_to_save():
    game = unopposed("five", "zero wreck-diver priest-of-the-tides", plot="war")
    return game.play("kill wreck-diver", "kill priest-of-the-tides", "use priest-of-the-tides")


DECISIONS = {
    "action": lambda: at(side(hand="ruse"), side()),
    "response": lambda: unopposed("five", hand="cheer"),
    "save": lambda: unopposed("five", "hero+hero"),
    "cancel": lambda: cast(DRAW, rival=side(hand="forged-orders", gold=3)),
    "shadows": lambda: at(side(shadows="ghost"), side()),
    "marshal": lambda: at(side(hand="one two ghost", gold=2), side(), phase="marshalling"),
    "setup": setup,
    "plot": lambda: at(side(plots="lull war"), side(plots="lull war"), phase="plot"),
    "first-player": plots_revealed,
    "title": lambda: plots_revealed(3).play("seat 0"),
    "challenge": lambda: at(side("one"), side(), side()),
    "attackers": lambda: at(side("one two"), side()).play("challenge power 1"),
    "redirect": lambda: melee("hand-of-the-king", "crown-regent", "lord-commander"),
    "new-target": lambda: DECISIONS["redirect"]().play("yes"),
    "stealth": lambda: at(side("stealth"), side("one two")).attack("power", "stealth"),
    "defenders": lambda: melee("hand-of-the-king", "lord-commander"),
    "support": lambda: melee("hand-of-the-king", "master-of-laws").defend(),
    "take-over": lambda: DECISIONS["defenders"]().defend(),
    "claim": lambda: unopposed("five", "one two"),
    "deadly": lambda: (
        at(side("deadly"), side("one two")).attack("power", "deadly").defend("one two")
    ),
    "stand": lambda: unopposed("vigilant"),
    "infamy": lambda: unopposed("infamy"),
    "influence": lambda: at(side("well market-square well", hand="lurker"), side()).play(
        "ambush lurker"
    ),
    "host": lambda: at(side("one two", hand="sword"), side(), phase="marshalling").play(
        "marshal sword"
    ),
    "order": lambda: plots_revealed(plot="the-grey-plague").play("seat 0"),
    "subject": two_to_save,
    "cards": lambda: cast({"do": "kneel"}, target="character", rival=side("one two")),
    "search": lambda: cast({"do": "discard", "choose": {"zone": "hand"}}, me=side(hand="one two")),
    "may": lambda: cast({"do": "pay_gold", "may": True}, me=side(gold=1)),
    "either": lambda: cast({"do": "pay_gold", "or": DRAW}, me=side(gold=1)),
    "player": lambda: cast({"do": "choose_player", "to": "each"}, DRAW | {"player": "chosen"}),
    "number": lambda: cast(DRAW | {"amount": "x"}, costs={"do": "pay_x_gold"}, me=side(gold=4)),
    "winner": lambda: (
        at(side("five"), side("jewel"), side(power=14), side(power=14))
        .attack("military", "five")
        .defend()
    ),
}
