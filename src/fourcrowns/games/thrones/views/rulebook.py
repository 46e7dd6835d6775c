"""The rules in words, for the screen and for paper, under a table's options."""

from collections.abc import Collection

from fourcrowns.engine.log import join
from fourcrowns.engine.rulebook import (
    Point,
    Section,
    Words,
    bold,
    bullets,
    figure,
    icon,
    italic,
    paragraph,
    point,
    section,
    sections,
    steps,
    symbol,
)
from fourcrowns.games.thrones.content.deck import DECK_SIZES, PLOT_DECK_SIZE
from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.options import Options
from fourcrowns.games.thrones.rules.abilities.offers import WINDOW_CAP
from fourcrowns.games.thrones.rules.actions.marshalling import SHADOWS_COST
from fourcrowns.games.thrones.rules.actions.piles import DRAW_CAP
from fourcrowns.games.thrones.rules.actions.titles import opposes, supported_title
from fourcrowns.games.thrones.rules.model.vocabulary import NONE, TITLES
from fourcrowns.games.thrones.rules.phases.rounds import CARDS_DRAWN
from fourcrowns.games.thrones.rules.phases.setup import HAND_SIZE, SETUP_GOLD
from fourcrowns.games.thrones.views.reminders import (
    CHALLENGE_ICONS,
    TITLE_FACES,
    keyword_name,
    keyword_reminders,
)


def rulebook(
    pack: ThronesPack,
    options: Options,
    *,
    on_paper: bool,
    melee: bool = True,
    keywords: Collection[str] | None = None,
) -> list[Section]:
    """A printed kit leaves out the melee if it is for two, and keywords that its cards lack."""
    reminders = [
        point(f"{keyword_name(keyword)}.", not on_paper and symbol(keyword), text)
        for keyword, text in keyword_reminders(options).items()
        if keywords is None or keyword in keywords
    ]
    return sections(
        section(
            "The aim",
            paragraph(
                "You lead a great House. Gather characters, send them against your rivals, and win "
                "the moment that you hold ",
                bold(f"{pack.victory_power} power"),
                *(", on your House and your cards together. Two players fight a ", bold("joust")),
                *("; three or four, a ", bold("melee"), "."),
            ),
        ),
        _cards(on_paper),
        _setup(options, on_paper),
        _round(options, on_paper),
        _challenge(options, on_paper),
        melee and _melee(options),
        _fine_points(options, on_paper),
        bool(reminders) and section("Keywords", bullets(*reminders)),
        not on_paper and section("The starter decks", figure("decks")),
        not on_paper and _controls(),
        _credit(pack, on_paper),
    )


def _cards(on_paper: bool) -> Section:
    return section(
        "The cards",
        not on_paper and figure("examples"),
        paragraph(
            f"You bring a draw deck of {DECK_SIZES['standard']} or more cards, {PLOT_DECK_SIZE} "
            "plots, and perhaps an ",
            *(bold("agenda"), ", which bends a rule for the whole game. "),
            *(bold("Characters"), ", ", bold("locations"), " and ", bold("attachments")),
            " cost the gold on their coin and stay in play. A character's shield is its strength "
            "(STR), and its icons are the challenges that it can join: an axe for military, an eye "
            "for intrigue and a crown for power. An ",
            *(bold("event"), " is played at the moment it names, and is then discarded. "),
            *("Using a card often ", bold("kneels")),
            " it, and it cannot kneel again until it has stood.",
        ),
    )


def _setup(options: Options, on_paper: bool) -> Section:
    return section(
        "Setup",
        paragraph(
            on_paper
            and "Each player takes the cards with one letter, and lays out the House card and any "
            "agenda. ",
            f"Draw {HAND_SIZE} cards",
            options.mulligan and ", which you may redraw once",
            f". Put down, face down, up to {SETUP_GOLD} gold's worth of characters and locations, "
            "with no duplicates and one Limited card at most. Everyone turns them up together and "
            f"draws back to {HAND_SIZE}.",
        ),
    )


def _round(options: Options, on_paper: bool) -> Section:
    return section(
        "A round",
        steps(
            point(
                "Plot.",
                "Everyone picks a plot in secret, and all are revealed together. ",
                "Yours gives your income, initiative and claim."
                if on_paper
                else "Its coin is your income, its diamond your initiative and its shield your "
                "claim.",
                " The best initiative names the first player; a tie goes to the least power, and "
                "then to chance. When-revealed effects happen ",
                "in the order that player picks"
                if options.plots_in_chosen_order
                else "in turn order, clockwise",
                ". Used plots come back once you reveal your last.",
            ),
            point(
                "Draw",
                f"{CARDS_DRAWN} cards. Effects can draw you {DRAW_CAP} more in a round, at most.",
            ),
            point(
                "Marshalling.",
                "In turn, take your income in gold and spend it on characters, locations and "
                "attachments from your hand. Another House's card costs 2 more. ",
                "The Neutral House pays that too, but 1 less on characters."
                if options.neutral_penalty
                else "The Neutral House never pays that.",
            ),
            point("Challenges.", "In turn, make up to one challenge of each type."),
            point(
                "Dominance.",
                "Add your gold to the STR of your standing characters. The highest total gains 1 "
                "power, unless it is tied.",
            ),
            point("Standing.", "Kneeling cards stand."),
            point("Taxation.", "Unspent gold is lost."),
        ),
    )


def _challenge(options: Options, on_paper: bool) -> Section:
    def claim(challenge: str, *words: Words) -> Point:
        mark = icon(CHALLENGE_ICONS[challenge]) if on_paper else symbol(challenge)
        return mark, " ", *point(f"{challenge.title()}.", *words)

    pile = "your" if options.attacker_keeps_discards else "their"
    return section(
        "A challenge",
        paragraph(
            "Name a type and a rival, and kneel characters with that icon to attack. The rival may "
            "kneel some to defend. Everyone may take actions after each of these steps. The side "
            "with more STR wins, and the attacker wins a tie",
            options.winning_needs_strength
            and ", though nobody wins without a participant and 1 STR",
            ". A winning defender loses nothing. A winning attacker takes their plot's ",
            *(bold("claim"), ":"),
        ),
        bullets(
            claim("military", "The rival picks that many of their characters to die."),
            claim(
                "intrigue",
                f"That many random cards go from the rival's hand to {pile} discard pile.",
            ),
            claim(
                "power",
                "Take that much power from the rival's House card, ",
                "and any shortfall from the reserve."
                if options.claim_from_reserve
                else "if it has any.",
            ),
        ),
        paragraph(
            *("If the defence had no STR, the challenge was ", bold("unopposed")),
            " and the winner gains 1 power more. Renown comes next, then Deadly and other passive "
            "abilities, then responses.",
        ),
    )


def _title(title: int) -> Point:
    names = [TITLE_FACES[each][0] for each in TITLES]
    name, text, picture = TITLE_FACES[TITLES[title]]
    supported = supported_title(title)
    opposed = [f"the {other}" for number, other in enumerate(names) if opposes(title, number)]
    return (
        *(icon(picture), " "),
        *point(f"{name}.", text),
        supported != NONE and f" Supports the {names[supported]}.",
        bool(opposed) and f" Opposes {join(opposed)}.",
    )


def _melee(options: Options) -> Section:
    return section(
        "The melee",
        paragraph(
            *("After the plots, each player in turn takes a ", bold("title")),
            " for the round. Three players go through all six before any returns. You may not "
            "attack the title that yours ",
            bold("supports"),
            ", and if it declares no defenders you may defend for it, though it still pays the "
            "claim. Once a round, beating a title that yours ",
            *(bold("opposes"), " gains you 1 power."),
        ),
        bullets(*map(_title, range(len(TITLES)))),
        paragraph(
            "A Lord Commander who takes over a military challenge becomes its target, and ",
            options.actions_after_takeover and "after a chance for actions, ",
            "Stealth and defenders are chosen again.",
            options.commander_takes_power and " By winning, he takes 1 power from the attacker.",
        ),
    )


def _fine_points(options: Options, on_paper: bool) -> Section:
    blocked = "anyone else has one" if options.uniques_block_everyone else "a rival holds yours"
    return section(
        "Fine points",
        bullets(
            point(
                "Unique cards",
                "are marked Unique" if on_paper else "carry a flag",
                f". You cannot play one while a copy is in your dead pile, or {blocked} in play. A "
                "second copy of your own goes under the first for free, as a ",
                *(bold("duplicate"), ", and can be discarded to save it from leaving play."),
            ),
            point("Influence", "is paid by kneeling cards that give it. You get no change."),
            point(
                "Shadows.",
                "A card with the Shadow crest",
                not on_paper and ", a hood,",
                f" is first put face down for {SHADOWS_COST} gold, in setup or marshalling. As "
                "each phase begins, you may bring one out for the cost on its coin.",
            ),
            point(
                "A naval icon",
                "is named with a character's traits" if on_paper else "has an anchor",
                ". That character may kneel to join a challenge of that type after the sides are "
                "declared.",
            ),
            point(
                "Crests, traits and seasons",
                "do nothing until a card speaks of them. Cards bring Summer and Winter, for the "
                "whole table.",
            ),
            point(
                "Timing.",
                "Saves and cancels come before an effect; passive abilities and then responses "
                "come after it.",
                not on_paper and " You are asked only when you have something that you could use.",
            ),
            point(
                "Running out.",
                "There is no hand limit. An empty deck stays empty, and does not lose the game.",
            ),
        ),
    )


def _controls() -> Section:
    return section(
        "At this table",
        paragraph(
            "Whatever you can use is lit. Pick it, then confirm. To read a card, point at it, "
            "right-click it, hold it down or press I; in the log, click its name. A player's crest "
            "opens their piles, totals and deck list. A kneeling card lies askew. A card marked ",
            icon("hazard-sign"),
            " has an ability that is not implemented, and plays without it.",
        ),
        paragraph(
            "While you hold a card that can act at any time, you are asked at every chance; ",
            bold("Keep passing"),
            " passes for you for the rest of the round. It asks again when another card can act, "
            "when your challenges begin, and when you first attack or defend. If you chose to be "
            "asked in every window, no card in your hand stops it, since a stop would give that "
            "card away.",
        ),
    )


def _credit(pack: ThronesPack, on_paper: bool) -> Section:
    return section(
        "Whose game this is",
        paragraph(
            *("The rules are those of ", italic("A Game of Thrones: The Card Game")),
            ", first edition, published by Fantasy Flight Games and based on the novels of George "
            "R. R. Martin. Four Crowns is not affiliated with either. The starter cards and decks "
            "are our own design, and these words are ours. The pictures are from game-icons.net.",
        ),
        paragraph(
            *("The ", bold("Casual")),
            " preset follows a short summary of the rules wherever that is explicit. ",
            bold("Official"),
            " follows the publisher's rules and FAQ. Each difference is an option, and these rules "
            "describe the options in force.",
        ),
        paragraph("These rulings are ours:"),
        bullets(
            (
                "Deck lists are open to everyone",
                not on_paper and ", so a bot knows nothing that you could not",
                ".",
            ),
            f"After round {pack.round_limit} the most power wins, and a tie is shared.",
            f"One ability may be used at most {WINDOW_CAP} times in a window, so that no loop is "
            "endless.",
        ),
        paragraph(
            "We had no source to confirm some points, and these follow our best understanding of "
            "the publisher's rules: the order of redirects and support in a melee; that the first "
            "player picks the winner when several get there at once; the mulligan and the one "
            "Limited card in setup; the empty deck; the Master of Laws' card not counting against "
            "the draw limit; that the game starts in no season; and details of Ambush, Infamy, "
            "Stalwart, Vigilant and intrigue claim."
        ),
    )
