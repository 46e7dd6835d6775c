"""A view as plain text."""

from fourcrowns.engine.log import Who, count
from fourcrowns.games.for_a_crown.catalogue import ForACrownCatalogue, in_words
from fourcrowns.games.for_a_crown.effect import rubies
from fourcrowns.games.for_a_crown.view import ForACrownView, Sleeve


def draw(view: ForACrownView, who: Who, catalogue: ForACrownCatalogue) -> str:
    lines = [f"Round {view['round']} of {catalogue['rounds']}", *_gallery(view, catalogue)]
    for seat in range(len(view["families"])):
        lines += _family(view, seat, who, catalogue)
    if events := _in_deck(view, None, catalogue):
        lines.append(f"Events in the deck: {events}")
    if view["passes"]:
        lines += _square(view, catalogue)
    elif view["question"]:
        card = catalogue["cards"][view["revealed"][-1]["card"] or ""]
        lines.append(f"In play: {card['name']}. {card['text']}")
        if view["question"] == "choice":
            lines += [f"  option {n}: {words}" for n, words in enumerate(card["options"], 1)]
    if view["picked"]:
        lines.append(f"To pay for: {_name(view['picked'], catalogue)}")
    if view["effects"]:
        lines.append(f"Still to do: {in_words(view['effects'], catalogue)}")
    if (chest := view["chest"]) and not view["scores"]:
        lines.append(f"Your chest: {rubies(chest['rubies'])}, {count(chest['coins'], 'Coin')}")
    return "\n".join(lines)


def _gallery(view: ForACrownView, catalogue: ForACrownCatalogue) -> list[str]:
    hung = {family["space"]: family["family"] for family in view["families"]}
    zones, start = [], 0
    for zone in catalogue["gallery"]:
        spaces = " ".join(hung.get(start + step, ".") for step in range(zone["spaces"]))
        zones.append(f"[{-zone['scandal']}: {spaces}]")
        start += zone["spaces"]
    return ["Gallery, with each zone's Scandal:", "  " + " ".join(zones)]


def _family(view: ForACrownView, seat: int, who: Who, catalogue: ForACrownCatalogue) -> list[str]:
    family = view["families"][seat]
    facts = [
        count(family["bandits"], "Bandit"),
        f"Heirloom {'kept' if family['heirloom'] else 'sold'}",
    ]
    if family["space"] is None:
        facts = ["eliminated"]
    elif view["scores"]:
        facts.append(f"final score {view['scores'][seat]['total']}")
    lines = [f"{who(seat)} ({family['family']}): {', '.join(facts)}"]
    if cards := _in_deck(view, seat, catalogue):
        lines.append(f"  In the deck: {cards}")
    return lines


def _square(view: ForACrownView, catalogue: ForACrownCatalogue) -> list[str]:
    lines = []
    for column in view["square"]:
        if column["price"] is not None:
            deck = f", {column['deck_size']} face down" if column["deck_size"] else ""
            lines.append(f"Level {column['level']} costs {column['price']}{deck}")
            cards = [catalogue["cards"][s["card"]] for s in column["spaces"] if s["card"]]
            lines += [f"  {card['name']:<18}{card['text']}" for card in cards]
    return lines


def _in_deck(view: ForACrownView, seat: int | None, catalogue: ForACrownCatalogue) -> str:
    return ", ".join(_name(sleeve, catalogue) for sleeve in view["deck"] if sleeve["seat"] == seat)


def _name(sleeve: Sleeve, catalogue: ForACrownCatalogue) -> str:
    if sleeve["card"]:
        return catalogue["cards"][sleeve["card"]]["name"]
    return f"an unseen card of level {sleeve['level']}" if sleeve["level"] else "an unseen one"
