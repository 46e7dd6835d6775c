"""What to print to play at a real table: the decks in the seats, titles, mats and tokens."""

from collections import Counter
from collections.abc import Iterator

from fourcrowns.engine.log import join
from fourcrowns.engine.print_kit import (
    GOLD_TOKEN,
    Back,
    Board,
    Colours,
    Cutouts,
    Face,
    Kit,
    Section,
    Space,
)
from fourcrowns.engine.setup import Setup
from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.options import Options
from fourcrowns.games.thrones.views.catalogue import CardFace, DeckFace, ThronesCatalogue

HOUSE_COLOURS = {
    "stark": "#566573",
    "lannister": "#9c2222",
    "baratheon": "#97720d",
    "targaryen": "#3a2430",
    "greyjoy": "#1f4f58",
    "martell": "#b5531a",
    "neutral": "#6f5f45",
}
PAPERS = {"plot": "#eddcb4", "agenda": "#eddcb4", "event": "#f1f1f6"}
TITLE = Colours("#4b3f72", paper="#f3effa", figure="#ffd977")
HOUSE_BACK = Back("House", "#3a3644")
BACKS = {"plot": Back("Plot", "#6b4c1f"), "agenda": HOUSE_BACK}
CHALLENGE_ICONS = {"military": "battle-axe", "intrigue": "semi-closed-eye", "power": "crown"}
PILES = {
    "Draw deck": "card-draw",
    "Discard pile": "card-discard",
    "Dead pile": "tombstone",
    "Plot deck": "tied-scroll",
    "Revealed plots": "scroll-unfurled",
    "Shadows": "hood",
}


def kit(setup: Setup, options: Options, pack: ThronesPack, catalogue: ThronesCatalogue) -> Kit:
    cards = [
        face
        for mark, deck in zip("ABCD", catalogue["seats"], strict=False)
        for face in _deck(deck, mark, pack, catalogue)
    ]
    if setup.seats > 2:
        cards += _titles(catalogue)
    tokens = (
        Face("Gold", "two-coins", GOLD_TOKEN, 12 * setup.seats),
        Face("Power", "crown", Colours("#1d4f8f"), (pack.victory_power + 3) * setup.seats),
        Face("First player", "flying-flag", TITLE),
        Face("Summer", "sun", Colours(HOUSE_COLOURS["martell"])),
        Face("Winter", "snowflake-1", Colours(HOUSE_COLOURS["stark"])),
    )
    return Kit(
        emblem="stone-throne",
        also_needed="a coin to toss for a tied initiative",
        cutouts=[Cutouts("Cards", "card", cards), Cutouts("Tokens", "token", tokens)],
        boards=[_mat(deck) for deck in catalogue["seats"]],
        rules=_rules(options, catalogue, setup.seats),
        slip_blanks=("Decks", "Final power"),
        complaints=[
            "Plots",
            "Income",
            "Challenges",
            "Keywords",
            *["Titles"] * (setup.seats > 2),
            "A deck",
        ],
    )


def spares(pack: ThronesPack, catalogue: ThronesCatalogue) -> Iterator[Face]:
    """The pack's cards that no seat has: as many as its decks hold, or else as a deck may."""
    seated = {card for deck in catalogue["seats"] for card in _listed(deck)}
    wanted = sum(map(_listed, catalogue["decks"].values()), Counter[str]())
    for card in pack.cards:
        if card.id not in seated:
            copies = wanted[card.id] or card.copies_allowed
            yield _card(catalogue["cards"][card.id], copies, "", catalogue).illustrated(card)


def _listed(deck: DeckFace) -> Counter[str]:
    return Counter(filter(None, [deck["agenda"], *deck["plots"]])) + Counter(deck["cards"])


def _deck(
    deck: DeckFace, mark: str, pack: ThronesPack, catalogue: ThronesCatalogue
) -> Iterator[Face]:
    house = catalogue["houses"][deck["house"]]
    yield Face(
        f"House {house['name']}",
        house["icon"],
        Colours(HOUSE_COLOURS[deck["house"]]),
        kind="House",
        text=f"{deck['name']}\nKeep your power here. {catalogue['victory_power']} wins.",
        mark=mark,
        back=HOUSE_BACK,
    )
    for card, copies in _listed(deck).items():
        face = _card(catalogue["cards"][card], copies, mark, catalogue)
        yield face.illustrated(pack.cards_by_id.get(card))


def _card(face: CardFace, copies: int, mark: str, catalogue: ThronesCatalogue) -> Face:
    houses = face["houses"] or ["neutral"]
    badges = [
        *face["traits"],
        *(f"{crest.title()} crest" for crest in face["crests"]),
        *(f"Naval {icon}" for icon in face["naval"]),
    ]
    plot = {"Income": face["income"], "Initiative": face["initiative"], "Claim": face["claim"]}
    return Face(
        face["name"],
        face["icon"] or catalogue["houses"][houses[0]]["icon"],
        Colours(HOUSE_COLOURS[houses[0]], paper=PAPERS.get(face["type"], "#ffffff")),
        copies,
        kind=" ".join([*["Unique"] * face["unique"], *face["houses"], face["type"]]),
        traits=", ".join(badges),
        text="\n".join(face["text"]),
        cost="" if face["cost"] is None else str(face["cost"]),
        strength="" if face["strength"] is None else str(face["strength"]),
        symbols=[CHALLENGE_ICONS[icon] for icon in face["icons"]],
        stats={name: str(n) for name, n in plot.items()} if face["type"] == "plot" else {},
        mark=mark,
        back=BACKS.get(face["type"], Back()),
    )


def _titles(catalogue: ThronesCatalogue) -> Iterator[Face]:
    titles = catalogue["titles"]
    for title in titles.values():
        lines = [title["text"]]
        if title["supports"]:
            lines.append(f"Supports: {titles[title['supports']]['name']}.")
        if title["opposes"]:
            lines.append(f"Opposes: {join([titles[each]['name'] for each in title['opposes']])}.")
        text, back = "\n".join(lines), Back("Title", TITLE.art)
        yield Face(title["name"], title["icon"], TITLE, kind="Title", text=text, back=back)


def _mat(deck: DeckFace) -> Board:
    spaces = [
        Space(n % 3 * 70, n // 3 * 88, 70, 88, pile, icon=icon)
        for n, (pile, icon) in enumerate(PILES.items())
    ]
    return Board(deck["name"], spaces)


def _rules(options: Options, catalogue: ThronesCatalogue, seats: int) -> list[Section]:
    start = (
        "Each player takes the cards with one letter, lays out the House card and any agenda, and "
        "draws 7. Put down, face down, up to 5 gold's worth of characters and locations, with no "
        "duplicates and at most one Limited card. Turn them up together, and draw back to 7."
    )
    if options.mulligan:
        start += " Before choosing, you may redraw your hand once."
    in_print = {word for deck in catalogue["seats"] for word in _keywords(deck, catalogue)}
    keywords = {
        f"{face['name']}.": face["text"]
        for word, face in catalogue["keywords"].items()
        if word in in_print
    }
    return [
        Section(
            "The aim",
            f"You win the moment that your House and your cards hold {catalogue['victory_power']} "
            f"power; after round {catalogue['round_limit']}, the most power wins. On the cards, a "
            "coin is the cost and a shield the strength (STR). An axe lets a character take part "
            "in military challenges, an eye in intrigue, and a crown in power.",
        ),
        Section("The start", start),
        Section("A round", points=_phases(options)),
        Section("A challenge", points=_challenge(options)),
        *([Section("Three or four players", points=_melee(options))] if seats > 2 else []),
        Section("Fine points", points=_fine_points(options)),
        Section("Keywords", points=keywords),
    ]


def _keywords(deck: DeckFace, catalogue: ThronesCatalogue) -> Iterator[str]:
    """Those on the deck's cards, or that its cards' text speaks of."""
    faces = [catalogue["cards"][card] for card in (*deck["cards"], *deck["plots"])]
    text = " ".join(line for face in faces for line in face["text"]).lower()
    return (word for word, face in catalogue["keywords"].items() if face["name"].lower() in text)


def _phases(options: Options) -> dict[str, str]:
    order = "in the order that player picks" if options.plots_in_chosen_order else "clockwise"
    neutral = "pays it too, 1 less on characters" if options.neutral_penalty else "never pays it"
    return {
        "Plot.": "Reveal a plot each, together. The best initiative (if tied, the least power, "
        f"then chance) names the first player. When-revealed effects go {order}. Once your last "
        "plot is revealed, take back the used ones.",
        "Draw": "2 cards. Effects may draw you at most 3 more in a round.",
        "Marshalling.": "In turn, take your income in gold and pay for characters, locations and "
        f"attachments. Another House's card costs 2 more; the Neutral House {neutral}.",
        "Challenges.": "In turn, make up to one of each type.",
        "Dominance.": "Add your gold to your standing characters' STR. The highest total, if "
        "alone, gains 1 power.",
        "Standing.": "Stand every knelt card.",
        "Taxation.": "Return unspent gold.",
    }


def _challenge(options: Options) -> dict[str, str]:
    needs = " A winner needs a participant and 1 STR." if options.winning_needs_strength else ""
    pile = "the attacker's" if options.attacker_keeps_discards else "their own"
    rest = ", and any shortfall from the reserve" if options.claim_from_reserve else ""
    return {
        "Attack and defend.": "Name a type and an opponent, and kneel characters with that icon. "
        "The defender may do likewise. Everyone may take actions after each of these steps.",
        "Compare STR.": f"The attacker wins a tie.{needs} A winning attacker takes the claim "
        "shown on their plot, and gains 1 power if the defence had no STR.",
        "Military claim:": "the defender picks that many of their characters to die.",
        "Intrigue claim:": f"that many random cards go from the defender's hand to {pile} "
        "discard pile.",
        "Power claim:": f"take that much power from the defender's House card{rest}.",
    }


def _melee(options: Options) -> dict[str, str]:
    prize = " Winning it takes 1 power from the attacker." if options.commander_takes_power else ""
    return {
        "Titles.": "After the plots, each player in turn takes a title for the round. Three "
        "players go through all six before any comes back.",
        "Support.": "You may not attack the title that yours supports. If it declares no "
        "defenders you may defend for it, but it still pays any claim.",
        "Opposition.": "Once a round, gain 1 power for winning a challenge against a title that "
        "yours opposes.",
        "The Lord Commander": "becomes the target of the military challenge that he takes "
        f"over.{prize}",
    }


def _fine_points(options: Options) -> dict[str, str]:
    blocks = "anyone" if options.uniques_block_everyone else "you"
    return {
        "A unique card": f"of yours in play stops {blocks} playing a second; one in your dead pile "
        "stops you. You may instead attach your copy for free as a duplicate, and discard that to "
        "save the card from leaving play.",
        "Influence": "is paid by kneeling cards that give it. Any excess is lost.",
        "Shadows.": "In setup or marshalling, 2 gold puts a card with the Shadow crest face down. "
        "At the start of a phase you may bring one out for the cost on its coin.",
        "Timing.": "Saves and cancels come before an effect; passive abilities and then responses "
        "come after it.",
        "An empty deck": "stays empty, and does not lose the game.",
    }
