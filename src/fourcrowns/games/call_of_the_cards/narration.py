"""Events in words."""

from fourcrowns.engine.events import HIDDEN, Event
from fourcrowns.engine.log import Line, Who, count, join
from fourcrowns.engine.state import Ending
from fourcrowns.games.call_of_the_cards.ability import NOUNS
from fourcrowns.games.call_of_the_cards.catalogue import CallOfTheCardsCatalogue

ABOUT_A_CARD = {
    "draw": "{who} drew {card}.",
    "mulligan": "{who} set aside {card}.",
    "peek": "{who} peeked and saw {card}.",
    "discard": "{who} discarded {card}.",
    "robbed": "{who} had to discard {card} at random.",
    "acquire": "{who} acquired {card} for {event.b} Gold.",
    "recruit": "{who} recruited {card} for {event.b} Gold, reaching {event.c} Power.",
    "forced-discard": "{who} had to discard {card}.",
    "take": "{who} took {card} from the discards.",
    "removed": "{who} lost {card} from the party, leaving {event.b} Power.",
}
NOTHING_TO_CHOOSE = {
    "discard": "{who} had no card left to discard.",
    "take_from_discards": "{who} found nothing to take from the discards.",
    "remove_companion": "{who} had no companion that it could remove.",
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
        case "steal":
            loot = f"stole {event.a} Gold" if event.a else "found no Gold to steal"
            return Line(f"{who(seat)} {loot} from {who.within(1 - seat)}.", beats=2)
        case "vp" if event.a:
            verb = "gained" if event.a > 0 else "lost"
            text = f"{who(seat)} {verb} {abs(event.a)} VP, making {event.b}."
            return Line(text, {"vp": event.a}, beats=2)
        case "vp":
            return Line(f"{who(seat)} had no VP to lose.")
    return _about_an_ability(event, who, catalogue)


def _about_an_ability(event: Event, who: Who, catalogue: CallOfTheCardsCatalogue) -> Line:
    seat, ability = event.seat, catalogue["abilities"][event.a]
    amount = ability["amount"]
    period = "for one turn" if ability["lasts"] == "turn" else "for the rest of the game"
    match event.kind:
        case "ability":
            return Line(f"{who.whose(seat, opening=True)} {ability['source']} took effect.")
        case "power":
            verb = "gained" if amount > 0 else "lost"
            return Line(f"{who(seat)} {verb} {abs(amount)} Power {period}, making {event.b}.")
        case "cost":
            cards = f"{who.whose(seat, opening=True)} {NOUNS[ability['card']][1]}"
            change = f"{abs(amount)} Gold {'dearer' if amount > 0 else 'cheaper'}"
            return Line(f"{cards} became {change} {period}.")
        case "nothing-to-choose":
            return Line(NOTHING_TO_CHOOSE[ability["do"]].format(who=who(seat)))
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
