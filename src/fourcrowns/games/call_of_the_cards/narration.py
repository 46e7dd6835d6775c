"""Events in words."""

from fourcrowns.engine.events import HIDDEN, Event
from fourcrowns.engine.log import Line, Who, count, join
from fourcrowns.engine.state import Ending
from fourcrowns.games.call_of_the_cards.catalogue import CallOfTheCardsCatalogue

ABOUT_A_CARD = {
    "draw": "{who} drew {card}.",
    "mulligan": "{who} set aside {card}.",
    "peek": "{who} peeked and saw {card}.",
    "discard": "{who} discarded {card}.",
    "robbed": "{who} had to discard {card} at random.",
    "acquire": "{who} acquired {card} for {event.b} Gold.",
    "recruit": "{who} recruited {card} for {event.b} Gold, reaching {event.c} Power.",
}


def narrate(event: Event, who: Who, catalogue: CallOfTheCardsCatalogue) -> Line:
    seat = event.seat
    if event.kind in ABOUT_A_CARD:
        card = None if event.a == HIDDEN else list(catalogue["cards"])[event.a]
        name = catalogue["cards"][card]["name"] if card else "a card"
        text = ABOUT_A_CARD[event.kind].format(who=who(seat), card=name, event=event)
        return Line(text, {"card": card}, beats=0 if event.kind == "draw" else 2)
    if event.kind in ("quest", "new-quest"):
        quest, face = list(catalogue["quests"].items())[event.a]
        if event.kind == "quest":
            text = f"{who(seat)} completed {face['name']} for {event.b} VP, reaching {event.c}."
            return Line(text, {"quest": quest, "vp": event.b}, beats=2)
        text = f"New quest: {face['name']}, {face['power']} Power for {face['vp']} VP."
        return Line(text, {"quest": quest}, beats=0)
    match event.kind:
        case "dealt":
            faces = list(catalogue["cards"].values())
            hand = join([faces[cited.item]["name"] for cited in event.citations])
            return Line(f"{who(seat)} started with {hand or count(event.b, 'card')}.", beats=0)
        case "turn":
            return Line(f"Turn {event.a}: {who.within(seat)}", {"turn": event.a}, heading=True)
        case "lead":
            return Line(f"{who(seat)} went first.", beats=0)
        case "underdog":
            return Line(f"Underdog's Resolve gave {who.within(seat)} an extra card.")
        case "reshuffle":
            return Line(f"{who(seat)} shuffled {who.their(seat)} discards into a new deck.")
        case "mulligan-done" if event.a:
            return Line(f"{who(seat)} shuffled {count(event.a, 'card')} back.")
        case "mulligan-done":
            return Line(f"{who(seat)} kept {who.their(seat)} hand.")
    raise KeyError(event.kind)


def narrate_ending(ending: Ending, who: Who, catalogue: CallOfTheCardsCatalogue) -> str:
    if not ending.winners:
        return "The turns ran out with no quest completed: a draw."
    how = {
        "victory-points": f"by reaching {catalogue['target_vp']} VP",
        "turn-limit": "with more VP when the turns ran out",
        "last-quest": "level on VP, by completing the last quest",
    }
    return f"{who(ending.winners[0])} won {how[ending.reason]}."
