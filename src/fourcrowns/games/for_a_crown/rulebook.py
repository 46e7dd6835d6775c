"""The rules in words, for the screen and for paper."""

from fourcrowns.engine.log import count, join
from fourcrowns.engine.rulebook import (
    Grid,
    Points,
    Section,
    bold,
    bullets,
    figure,
    grid,
    icon,
    paragraph,
    point,
    section,
    sections,
    steps,
)
from fourcrowns.games.for_a_crown.effect import PRINTED, rubies
from fourcrowns.games.for_a_crown.pack import ForACrownPack
from fourcrowns.games.for_a_crown.symbols import SYMBOLS, explained

NUMERALS = ("I", "II", "III", "IV", "V")


def rulebook(pack: ForACrownPack, *, on_paper: bool) -> list[Section]:
    scandals = join([str(zone.scandal) for zone in pack.gallery])
    return sections(
        section(
            "The aim",
            paragraph(
                "Noble families slip Mercenaries into one shared deck, then turn it over card by "
                f"card. After {count(pack.rounds, 'round')}, the family with ",
                bold("the most Rubies"),
                " takes the crown. Expect to lose more than you gain.",
            ),
        ),
        _start(pack, on_paper),
        section(
            "The Gallery",
            paragraph(
                "Further right is ",
                bold("more influential"),
                ": that family recruits sooner, wins ties and fears Scandals less. From the left "
                f"zone to the right, a Scandal costs {scandals} Rubies.",
            ),
        ),
        section("A round", _phases(pack, on_paper), not on_paper and _prices(pack)),
        _effects(pack, on_paper),
        not on_paper and section("Events", figure("events")),
        section(
            "Running out",
            paragraph(
                f"If you owe a Ruby and have none, sell your Heirloom for {rubies(pack.heirloom)}. "
                "If that has gone too, you are ",
                bold("eliminated"),
                ": your Portrait and Bandits leave the table, your cards do nothing more, and this "
                "round is the last.",
            ),
        ),
        section(
            "The end",
            paragraph(
                "The most influential family gains a Ruby, and so does whoever has the most Coins. "
                "Whoever has the most Bandits loses one. Then the chests open, and a kept Heirloom "
                f"counts {pack.heirloom}. The most Rubies win, and influence breaks a tie."
            ),
        ),
        _fine_points(on_paper),
        _our_rulings(),
        not on_paper and section("The Mercenaries", figure("mercenaries")),
    )


def _start(pack: ForACrownPack, on_paper: bool) -> Section:
    coins = pack.starting_coins
    return section(
        "The start",
        bullets(
            point(
                "Mercenaries.",
                "They are on sale in the Royal Square. Level 1 lies face up, a stack for each "
                "name. Each higher level is shuffled into a deck, and two of its cards are turned "
                "up.",
            ),
            point(
                "Events.",
                "The Starting Events begin the shared deck. The others are shuffled into a stack.",
            ),
            point(
                "Families.",
                on_paper and "Take a family's crests, and a cup as your chest. ",
                f"Your secret chest holds {rubies(pack.starting_rubies)} and an Heirloom worth "
                f"{pack.heirloom} more.",
            ),
            point(
                "Portraits",
                "are hung in the Gallery in a random order",
                on_paper and f": one on space {pack.first_space}, the rest in a row to its left",
                f". The rightmost family takes {count(coins.first, 'Coin')}, the leftmost "
                f"{coins.last}, and the others {coins.others}.",
            ),
        ),
    )


def _phases(pack: ForACrownPack, on_paper: bool) -> Points:
    passes = pack.opening_passes
    return steps(
        point(
            "Recruit.",
            "From the most influential down, everyone must buy one Mercenary of an open level: a "
            "face-up one, or a deck's top card, which only its buyer sees. Pay in any mix of Coins "
            "and Rubies, ",
            on_paper and "slide your crest into its sleeve, ",
            "and add it to the shared deck. The Square is refilled once everyone has chosen.",
            passes > 1
            and f" In round 1, everyone recruits {'twice' if passes == 2 else f'{passes} times'}.",
        ),
        point(
            "Reveal.",
            "The shared deck is shuffled and turned one card at a time. A Mercenary's owner must "
            "apply its effects in order, choosing a target for each. Events strike everyone, and "
            "families make their choices from right to left.",
        ),
        point(
            "Gather.",
            "Every card goes back into the shared deck, with one new Event face down. Prices fall",
            on_paper and ": move the round marker down",
            ".",
        ),
    )


def _prices(pack: ForACrownPack) -> Grid:
    rows = [
        [str(number), *("\N{EN DASH}" if each is None else str(each) for each in prices)]
        for number, prices in enumerate(pack.prices_by_round(), 1)
    ]
    return grid("The price of each level", ["Round", *NUMERALS], rows)


def _effects(pack: ForACrownPack, on_paper: bool) -> Section:
    effects = pack.effects()
    glossary = [
        (icon(symbol.icon), " ", *point(f"{symbol.name}.", explained(effects[deed])))
        for deed, symbol in SYMBOLS.items()
        if deed in effects
    ]
    has_its_own = len(effects) > len(PRINTED) or any(event.who for event in pack.events)
    return section(
        "Effects",
        bullets(*glossary) if on_paper else figure("effects"),
        has_its_own
        and paragraph(
            "Other cards do as they say, as far as they can. A thief gains only what the victim "
            "had. An Event that names families is applied by each of them, from right to left."
        ),
        not on_paper and figure("die"),
    )


def _fine_points(on_paper: bool) -> Section:
    return section(
        "Fine points",
        bullets(
            "A Ruby can always stand in for a Coin, but never a Coin for a Ruby.",
            "When a level's deck runs out, its spaces in the Square stay empty.",
            "A Portrait jumps over others, and cannot leave the Gallery.",
            "A Burglary, and each final award for Coins or Bandits, goes to everyone tied.",
            (
                "Every payment and loss is public, so you may count.",
                not on_paper
                and " To keep that a feat of memory, the log shows only this round until the game "
                "ends.",
            ),
        ),
    )


def _our_rulings() -> Section:
    return section(
        "What is ours",
        paragraph(
            "For a Crown is by Maxime Rambourg, published by Repos Production for 3 to 5 players. "
            "The standard pack's cards, die faces, families and Gallery size are our own; an owner "
            "of the box can type the printed ones into a pack. These rulings are ours too:"
        ),
        bullets(
            "The game for two is unofficial.",
            "A payment that you choose may force your Heirloom's sale, but never your elimination. "
            "A family that can pay for no recruit is skipped.",
            "Influence order is read once, as each pass or Event begins.",
            "“The most” needs at least one. An effect with no target does nothing.",
            "Rubies are lost one at a time, and tokens never run out.",
            "Scandals and Burglaries strike the least influential first.",
            "The eliminated take no final award and cannot win, unless everyone is eliminated: "
            "then the last one out wins.",
            "The Bandit penalty eliminates nobody, and no score is below 0.",
        ),
    )
