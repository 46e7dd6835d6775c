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
    Space,
)
from fourcrowns.engine.setup import Setup
from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.options import Options
from fourcrowns.games.thrones.views.catalogue import CardFace, DeckFace, ThronesCatalogue
from fourcrowns.games.thrones.views.reminders import CHALLENGE_ICONS
from fourcrowns.games.thrones.views.rulebook import rulebook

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
    keywords = {word for deck in catalogue["seats"] for word in _keywords(deck, catalogue)}
    return Kit(
        emblem="stone-throne",
        also_needed="a coin to toss for a tied initiative",
        cutouts=[Cutouts("Cards", "card", cards), Cutouts("Tokens", "token", tokens)],
        boards=[_mat(deck) for deck in catalogue["seats"]],
        rules=rulebook(pack, options, on_paper=True, melee=setup.seats > 2, keywords=keywords),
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


def _keywords(deck: DeckFace, catalogue: ThronesCatalogue) -> Iterator[str]:
    """Those on the deck's cards, or that its cards' text speaks of."""
    faces = [catalogue["cards"][card] for card in (*deck["cards"], *deck["plots"])]
    text = " ".join(line for face in faces for line in face["text"]).lower()
    return (word for word, face in catalogue["keywords"].items() if face["name"].lower() in text)
