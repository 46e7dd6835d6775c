"""A view as plain text."""

from collections import Counter

from fourcrowns.engine.log import Who, count
from fourcrowns.games.call_of_the_cards.catalogue import CallOfTheCardsCatalogue
from fourcrowns.games.call_of_the_cards.view import CallOfTheCardsView, ChangesView

ASKS = {
    "discard": "discard from {whose} hand",
    "take_from_discards": "take from {whose} discards",
    "remove_companion": "remove from {whose} party",
}


def draw(view: CallOfTheCardsView, who: Who, catalogue: CallOfTheCardsCatalogue) -> str:
    cards = catalogue["cards"]

    def named(pile: list[str]) -> str:
        stacks = Counter(cards[card]["name"] for card in pile).items()
        return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in stacks) or "none"

    lines = []
    for seat, player in enumerate(view["players"]):
        lines += [
            f"{who(seat)}: {player['vp']}/{catalogue['target_vp']} VP, {player['power']} Power, "
            f"{player['hand_size']} in hand, {player['deck_size']} in deck",
            f"  Party: {named(player['party'])}   Artifacts: {named(player['artifacts'])}",
        ]
        periods = {"For one turn": player["for_the_turn"], "From now on": player["for_the_game"]}
        lines += [f"  {period}: {text}" for period, c in periods.items() if (text := _changes(c))]
    lines.append("Quests:")
    for quest in map(catalogue["quests"].__getitem__, view["centre"]):
        prize = f"{quest['vp']} VP  {quest['text']}"
        lines.append(f"  {quest['name']:<20}{quest['power']:>2} Power  {prize}")
    if view["hand"] is not None:
        lines.append(f"Your hand, with {view['hand'].count('gold')} Gold:")
        for card in (cards[card] for card in view["hand"] if card != "gold"):
            power = f"{card['power']} Power" if card["kind"] == "companion" else "artifact"
            lines.append(f"  {card['name']:<20}{card['cost']:>2} Gold   {power:<10}{card['text']}")
    if view["top_card"]:
        lines.append(f"On top of your deck: {cards[view['top_card']]['name']}")
    if choice := view["choice"]:
        ability = catalogue["abilities"][choice["ability"]]
        ask = ASKS[ability["do"]].format(whose=who.whose(choice["holder"]))
        chooser, left = who.within(choice["chooser"]), count(choice["left"], "card")
        lines.append(f"{ability['source']}: {chooser} must choose {left} to {ask}.")
    return "\n".join(line.rstrip() for line in lines)


def _changes(changes: ChangesView) -> str:
    amounts = {
        "Power": changes["power"],
        "Gold for a companion": changes["companion_cost"],
        "Gold for an artifact": changes["artifact_cost"],
    }
    return ", ".join(f"{amount:+} {what}" for what, amount in amounts.items() if amount)
