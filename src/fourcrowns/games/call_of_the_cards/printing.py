"""What to print to play at a real table."""

from fourcrowns.engine.log import count
from fourcrowns.engine.print_kit import (
    Back,
    Board,
    Colours,
    Cutouts,
    Face,
    Kit,
    Section,
    numbered,
    track,
)
from fourcrowns.engine.setup import Setup
from fourcrowns.games.call_of_the_cards.catalogue import CallOfTheCardsCatalogue, CardFace
from fourcrowns.games.call_of_the_cards.options import Options
from fourcrowns.games.call_of_the_cards.pack import CallOfTheCardsPack

DECKS = {"A": Back("Deck A", "#7d2626"), "B": Back("Deck B", "#27406b")}
MOST_COMPLAINTS = 10
COMPANIONS = (Colours("#4b3f72"), Colours("#285c86"), Colours("#2f6b3c"))
ARTIFACT = Colours("#5c2444", paper="#f6dd92", figure="#ffd977")
GOLD = Colours("#a8710f", paper="#fff8e1", figure="#ffe58a")
QUEST = Colours("#8a6531", paper="#eddcb4", figure="#fff3d6")
ABILITY_RULES = {
    "To cycle a card": "is to discard it as your action. No ability sets off another.",
    "Abilities come last:": "after your turn's draw, the new quest or the cycled card's "
    "replacement. Do as much of each as you can.",
    "Stolen Gold": "goes from hand to hand, and stays with the thief for the game.",
    "A removed companion": "is picked by the ability's owner, and goes to its player's discards.",
    "Power, costs and VP": "never fall below 0.",
}


def kit(
    setup: Setup, options: Options, pack: CallOfTheCardsPack, catalogue: CallOfTheCardsCatalogue
) -> Kit:
    entries = {card.id: card for card in (*pack.companions, *pack.artifacts)}
    copies = {card.id: card.copies for card in entries.values()} | {"gold": pack.gold}
    cards = [
        _card(catalogue["cards"][card], number, deck).illustrated(entries.get(card))
        for card, number in copies.items()
        for deck in DECKS
    ]
    cards += (
        Face(
            quest.name,
            quest.icon or "treasure-map",
            QUEST,
            quest.copies,
            kind="Quest",
            text=f"Needs {quest.power} Power.\nGives {quest.vp} VP.\n\n{quest.text()}".strip(),
            prize=str(quest.vp),
            strength=str(quest.power),
            back=Back("Quest", "#6b4c1f"),
        ).illustrated(quest)
        for quest in pack.quests
    )
    spaces = numbered(pack.target_vp, {0: "Start", pack.target_vp: "You win"})
    points = track(spaces, across=min(len(spaces), 10), height=30 if len(spaces) <= 10 else 18)
    special = [card.name for card in pack.companions if card.copies and card.text()]
    return Kit(
        emblem="crown",
        also_needed="a coin each, to mark your VP",
        cutouts=[Cutouts("Cards", "card", cards)],
        boards=[Board(f"Victory points: deck {deck}", points) for deck in DECKS],
        rules=_rules(pack, options, sum(copies.values())),
        slip_blanks=("Winner's VP", "Final Power"),
        complaints=["Gold", "Quests", *special][:MOST_COMPLAINTS],
    )


def _card(face: CardFace, copies: int, deck: str) -> Face:
    companion = COMPANIONS[min(max(face["cost"], 1), len(COMPANIONS)) - 1]
    colours, icon = {
        "companion": (companion, "visored-helm"),
        "artifact": (ARTIFACT, "gems"),
        "gold": (GOLD, "two-coins"),
    }[face["kind"]]
    return Face(
        face["name"],
        face["icon"] or icon,
        colours,
        copies,
        kind=face["kind"],
        text=face["text"] or f"Adds {face['power']} Power to your party.",
        cost="" if face["kind"] == "gold" else str(face["cost"]),
        strength=str(face["power"]) if face["kind"] == "companion" else "",
        mark=deck,
        back=DECKS[deck],
    )


def _card_list(pack: CallOfTheCardsPack) -> dict[str, str]:
    power = {card.id: f", {card.power} Power" for card in pack.companions}
    return {
        f"{card.copies} \N{MULTIPLICATION SIGN} {card.name}:": f"{card.cost} Gold"
        f"{power.get(card.id, '')}. {card.text()}"
        for card in (*pack.companions, *pack.artifacts)
        if card.copies
    }


def _up_to(limit: int | None, noun: str) -> str:
    return f"any number of {noun}s" if limit is None else f"up to {count(limit, noun)}"


def _rules(pack: CallOfTheCardsPack, options: Options, deck_size: int) -> list[Section]:
    first, second = pack.starting_hand
    hand = str(first) if first == second else f"{first}, or {second} if you go second"
    start = (
        f"Take the {deck_size} cards marked A or B, shuffle them, and draw {hand}. "
        f"Shuffle the quests and turn up {pack.quests_in_centre} between you. "
        "Whoever read a book most recently starts."
    )
    if options.mulligan:
        start += " Before that, the other may shuffle back up to 2 cards and draw as many."
    draw = "Draw a card."
    if options.underdog:
        draw += (
            f" If you trail by {pack.underdog_gap} VP or more, Underdog's Resolve draws another."
        )
    actions = {
        "Recruit one companion.": "Discard as many Gold cards as it costs. It joins your party "
        "for good.",
        f"Acquire {_up_to(options.artifacts_per_turn, 'artifact')},": "paid for in the same way. "
        "A second copy adds nothing.",
        f"Complete {_up_to(options.quests_per_turn, 'quest')}.": "If your party's Power reaches "
        "a quest's number, take it and score its VP. No Power is spent. Turn up a new quest "
        "at once.",
        f"Discard {_up_to(options.discards_per_turn, 'card')},": "and draw a replacement for each."
        if options.cycle_draws
        else "drawing nothing in return.",
    }
    empty_deck = "is remade by shuffling your discards." if options.reshuffle else "stays empty."
    return [
        Section(
            "The aim",
            f"Two rivals each hire a party and race for the same quests. Whoever first has "
            f"{pack.target_vp} victory points (VP) wins on the spot. On the cards, a coin shows "
            "the cost, a shield the Power, and a star the VP.",
        ),
        Section("The start", start),
        Section("Your turn", f"{draw} Then do any of these, in any order.", actions),
        Section(
            "Fine points",
            points={
                "A bonus to each companion": "includes the companion that gives it.",
                "A random discard": "can hit Gold. Anyone may look through either discard pile.",
                "Your hand": "has no limit.",
                "An empty deck": empty_deck,
                f"After turn {pack.turn_limit}": "the higher VP wins; if level, whoever completed "
                "the last quest; with no quest completed, it is a draw.",
            },
        ),
        *([Section("Abilities", points=ABILITY_RULES)] if pack.abilities() else []),
        Section("Each deck", f"{pack.gold} Gold, and these.", _card_list(pack)),
    ]
