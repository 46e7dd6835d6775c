"""The rules in words, for the screen and for paper."""

from fourcrowns.engine.log import count
from fourcrowns.engine.rulebook import (
    Section,
    bold,
    bullets,
    figure,
    paragraph,
    point,
    section,
    sections,
)
from fourcrowns.games.call_of_the_cards.options import PRESETS, Options
from fourcrowns.games.call_of_the_cards.pack import CallOfTheCardsPack, CardEntry, CompanionEntry
from fourcrowns.games.call_of_the_cards.rules.state import MULLIGAN_CARDS

MULLIGAN = f"the second player may shuffle back up to {MULLIGAN_CARDS} cards and draw as many."
OTHER_WAYS = {
    "steady": "one quest a turn. Try it: otherwise a party that gets strong enough often wins from "
    "nothing in a single turn.",
    "tournament": f"before the first turn, {MULLIGAN}",
    "designer": "as the designer's own program plays. Artifacts and discards have no limit, a "
    "discard draws nothing, and an empty deck stays empty.",
}
"""By preset."""


def rulebook(pack: CallOfTheCardsPack, options: Options, *, on_paper: bool) -> list[Section]:
    return sections(
        section(
            "The aim",
            paragraph(
                "Two rivals each hire a party and race for the same quests. Whoever first has ",
                bold(count(pack.target_vp, "victory point")),
                " (VP) wins on the spot. On the cards, a coin shows the cost, a shield the Power, "
                "and a star the VP.",
            ),
        ),
        _start(pack, options, on_paper),
        _turn(pack, options),
        _fine_points(pack, options),
        bool(pack.abilities()) and _abilities(),
        section(
            "Our reading",
            paragraph(
                "The rulebook leaves two things open. In the standard game we take “cycling” to "
                "mean that a discard draws a replacement, and we shuffle your discards into a new "
                "deck when it runs out, so Gold comes back."
            ),
        ),
        _other_ways(options),
        on_paper and _deck_list(pack),
        not on_paper and section("The cards", figure("cards")),
        not on_paper and section("The quests", figure("quests")),
    )


def _start(pack: CallOfTheCardsPack, options: Options, on_paper: bool) -> Section:
    first, second = pack.starting_hand
    if on_paper:
        starter = "Whoever read a book most recently starts."
    elif options.first_player is None:
        starter = "The seed picks who starts, unless the host does."
    else:
        starter = f"The {('first', 'second')[options.first_player]} seat starts."
    return section(
        "The start",
        paragraph(
            f"You each have the same deck of {count(pack.deck_size(), 'card')}",
            on_paper and ", marked A or B",
            f". Shuffle it, and begin with {first} of them in hand",
            first != second and f", or {second} if you go second",
            f". Shuffle the quests and turn up {pack.quests_in_centre} between you. {starter}",
            options.mulligan and f" Before the first turn, {MULLIGAN}",
        ),
    )


def _up_to(limit: int | None, noun: str) -> str:
    return f"any number of {noun}s" if limit is None else f"up to {count(limit, noun)}"


def _turn(pack: CallOfTheCardsPack, options: Options) -> Section:
    underdog = (
        f"If you trail by {pack.underdog_gap} VP or more, ",
        bold("Underdog's Resolve"),
        " draws you another. ",
    )
    return section(
        "Your turn",
        paragraph(
            "Draw a card. ",
            *(underdog if options.underdog else ()),
            "Then do any of these, in any order, and end your turn.",
        ),
        bullets(
            point(
                "Recruit one companion.",
                "Discard as many Gold cards as it costs. It joins your party for good.",
            ),
            point(
                f"Acquire {_up_to(options.artifacts_per_turn, 'artifact')},",
                "paid for in the same way. A second copy adds nothing.",
            ),
            point(
                f"Complete {_up_to(options.quests_per_turn, 'quest')}.",
                "If your party's Power reaches a quest's number, take it and score its VP. "
                "No Power is spent. Turn up a new quest at once",
                options.quests_per_turn != 1 and ", and you may go straight on to it",
                ".",
            ),
            point(
                f"Discard {_up_to(options.discards_per_turn, 'card')},",
                "and draw a replacement for each."
                if options.cycle_draws
                else "drawing nothing in return.",
            ),
        ),
    )


def _fine_points(pack: CallOfTheCardsPack, options: Options) -> Section:
    return section(
        "Fine points",
        bullets(
            *(
                point(f"{card.name}:", "its bonus to each companion counts for itself too.")
                for card in pack.companions
                if card.copies and card.party_power
            ),
            *(
                point(f"{card.name}:", "you may recruit more only from your next turn.")
                for card in (*pack.companions, *pack.artifacts)
                if card.copies and card.extra_recruits
            ),
            point("A random discard", "can hit Gold. Anyone may look through either discard pile."),
            point("Your hand", "has no limit."),
            point(
                "An empty deck",
                "is remade by shuffling your discards." if options.reshuffle else "stays empty.",
            ),
            point(
                f"After turn {pack.turn_limit}",
                "the higher VP wins; if level, whoever completed the last quest; with no quest "
                "completed, it is a draw.",
            ),
        ),
    )


def _abilities() -> Section:
    return section(
        "Abilities",
        bullets(
            point(
                "To cycle a card", "is to discard it as your action. No ability sets off another."
            ),
            point(
                "Abilities come last:",
                "after your turn's draw, the new quest or the cycled card's replacement. Do as "
                "much of each as you can.",
            ),
            point("Stolen Gold", "goes from hand to hand, and stays with the thief for the game."),
            point(
                "A removed companion",
                "is picked by the ability's owner, and goes to its player's discards.",
            ),
            point("Power, costs and VP", "never fall below 0."),
        ),
    )


def _other_ways(options: Options) -> Section:
    """The presets that would change something."""
    ways = [
        point(f"{PRESETS[preset].title}:", words)
        for preset, words in OTHER_WAYS.items()
        if not PRESETS[preset].options.items() <= dict(options).items()
    ]
    return section("Other ways to play", bullets(*ways))


def _deck_list(pack: CallOfTheCardsPack) -> Section:
    def described(card: CardEntry) -> str:
        power = f", {card.power} Power" if isinstance(card, CompanionEntry) else ""
        return f"{card.cost} Gold{power}. {card.text()}".strip()

    cards = [
        point(f"{card.copies} \N{MULTIPLICATION SIGN} {card.name}:", described(card))
        for card in (*pack.companions, *pack.artifacts)
        if card.copies
    ]
    return section("Each deck", paragraph(f"{pack.gold} Gold, and these."), bullets(*cards))
