"""Events in words.

A line's data says what it changed, so that a board can show the table as it stood at each line.
"""

from fourcrowns.engine.events import HIDDEN, NOBODY, Event
from fourcrowns.engine.log import Line, Who, count, join
from fourcrowns.engine.state import Ending
from fourcrowns.games.for_a_crown.catalogue import ForACrownCatalogue, in_words
from fourcrowns.games.for_a_crown.effect import rubies
from fourcrowns.games.for_a_crown.notation import payment
from fourcrowns.games.for_a_crown.rules.box import BANDIT, CUSTOM, ROB, SCANDAL, TOP_LEVEL
from fourcrowns.games.for_a_crown.rules.moves import ASK_BRIBE

WHY_THEY_WON = {
    "rubies": "{} won the crown with the most Rubies.",
    "influence": "{} won the crown: tied on Rubies, but more influential.",
    "elimination": "An elimination ended the game. {} won the crown.",
    "last-out": "Every family was ruined. {} fell last, and won the crown.",
}


def narrate(event: Event, who: Who, catalogue: ForACrownCatalogue) -> Line:
    for part in (_recruiting, _revealing, _tokens, _scoring):
        if line := part(event, who, catalogue):
            return line
    raise KeyError(event.kind)


def narrate_ending(ending: Ending, who: Who) -> str:
    return WHY_THEY_WON[ending.reason].format(who(ending.winners[0]))


def _card(kind: int, catalogue: ForACrownCatalogue) -> tuple[str, dict[str, object]]:
    card, face = list(catalogue["cards"].items())[kind]
    return face["name"], {"card": card, "level": face["level"]}


def _recruiting(event: Event, who: Who, catalogue: ForACrownCatalogue) -> Line | None:
    seat, a, b = event.seat, event.a, event.b
    match event.kind:
        case "portrait":
            place = f"{who.their(seat)} Portrait on space {a + 1}"
            return Line(f"{who(seat)} hung {place} and took {count(b, 'Coin')}.", beats=0)
        case "round":
            return Line(f"Round {a} of {catalogue['rounds']}", {"round": a}, 2, heading=True)
        case "prices":
            level = len(catalogue["cost_tiles"]) + a - 1
            opened = f", and level {level} opened" if level <= TOP_LEVEL else ""
            return Line(f"The prices slid one column to the right{opened}.", beats=2)
        case "new-event":
            return Line("A new Event went face down into the shared deck.")
        case "refill":
            name, card = _card(a, catalogue)
            return Line(f"{name} came to the Square.", {**card, "row": b}, beats=0)
        case "recruit":
            name, card = _card(a, catalogue)
            return Line(f"{who(seat)} recruited {name}.", {**card, "row": b}, beats=2)
        case "recruit-blind":
            text = f"{who(seat)} recruited the top card of level {b}"
            if a == HIDDEN:
                return Line(f"{text}.", {"card": None, "level": b}, beats=2)
            name, card = _card(a, catalogue)
            return Line(f"{text}: {name}.", card, beats=4)
        case "skipped":
            return Line(f"{who(seat)} could recruit nobody.")
        case "next-pass":
            return Line("Every family was called to recruit again.")
    return None


def _revealing(event: Event, who: Who, catalogue: ForACrownCatalogue) -> Line | None:
    seat, a, b = event.seat, event.a, event.b
    match event.kind:
        case "shuffle":
            return Line(f"The shared deck of {count(a, 'card')} was shuffled.", beats=2)
        case "reveal":
            name, card = _card(a, catalogue)
            card["new"] = bool(b)
            if seat == NOBODY:
                return Line(f"An Event turned up: {name}.", card, beats=4)
            return Line(f"{who.whose(seat, opening=True)} {name} turned up.", card, beats=3)
        case "harmless" if a == SCANDAL:
            return Line("Every Portrait hung out of its reach.", beats=2)
        case "harmless" if a == CUSTOM:
            return Line("It touched nobody.", beats=2)
        case "harmless":
            return Line("Nobody had a Bandit.", beats=2)
        case "ignored":
            return Line(f"It did nothing, with {who.within(seat)} out of the game.")
        case "no-target":
            fate = {ROB: "lose a Ruby", BANDIT: "take a Bandit"}.get(a, "aim at")
            return Line(f"{who(seat)} had no rival left to {fate}.")
        case "option":
            option = list(catalogue["cards"].values())[a]["options"][b]
            return Line(f"{who(seat)} chose: {option}.")
        case "die":
            face = in_words(catalogue["die"][a], catalogue)
            return Line(f"{who(seat)} rolled the magic die: {face}.", {"face": a}, beats=2)
        case "move" if event.c == b:
            return Line(f"{who.whose(a, opening=True)} Portrait could go no further.")
        case "move":
            whose = f"{who.their(seat)} own" if a == seat else who.whose(a)
            way = "right" if event.c > b else "left"
            text = f"{who(seat)} moved {whose} Portrait {way}, to space {event.c + 1}."
            return Line(text, {"target": a, "from": b}, beats=2)
        case "decline" if a == ASK_BRIBE:
            return Line(f"{who(seat)} chose to keep {who.their(seat)} Bandits.")
        case "decline":
            return Line(f"{who(seat)} did not hire the Mages.")
    return None


def _some(number: int, noun: str, plural: str | None = None) -> str:
    return f"a {noun}" if number == 1 else count(number, noun, plural)


def _rubies(number: int) -> str:
    return _some(number, "Ruby", "Rubies")


def _tokens(event: Event, who: Who, catalogue: ForACrownCatalogue) -> Line | None:
    seat, a, b = event.seat, event.a, event.b

    def change(text: str, target: int = seat, beats: int = 1, **amounts: int) -> Line:
        return Line(f"{who(seat)} {text}.", {"target": target, **amounts}, beats)

    match event.kind:
        case "pay":
            return change(f"paid {join(payment(a, b))}", coins=-a, rubies=-b)
        case "coin" if a == 0:
            return change("had no Coin to lose")
        case "coin":
            return change(f"{'gained' if a > 0 else 'lost'} {_some(abs(a), 'Coin')}", coins=a)
        case "ruby":
            return change(f"gained {_rubies(a)}", rubies=a)
        case "rob":
            loss = "lost" if a == seat else f"made {who.within(a)} lose"
            return change(f"{loss} {_rubies(b)}", a, 2, rubies=-b)
        case "steal":
            text = f"stole {_rubies(b)} from {who.within(a)}"
            text += f", who had only {event.c}" if event.c < b else ""
            return change(text, a, 2, rubies=-b, stolen_rubies=event.c)
        case "steal-coin":
            loot = f"stole {_some(b, 'Coin')}" if b else "found no Coin to steal"
            return change(f"{loot} from {who.within(a)}", a, 2, coins=-b, stolen_coins=b)
        case "bandit" if b > 0:
            verb = "took" if a == seat else f"sent {who.within(a)}"
            return change(f"{verb} {_some(b, 'Masked Bandit')}", a, 2, bandits=b)
        case "bandit":
            text = f"returned {_some(-b, 'Masked Bandit')}" if b else "had no Bandit to return"
            return Line(f"{who(a)} {text}.", {"target": a, "bandits": b})
        case "bribe":
            return change("bought off a Masked Bandit", bandits=-1)
        case "scandal":
            return change(f"lost {rubies(a)} to the Scandal", beats=2, rubies=-a)
        case "burglary":
            text = f"lost {rubies(a)} to the Burglary and returned {count(b, 'Bandit')}"
            return change(text, beats=2, rubies=-a, bandits=-b)
        case "heirloom":
            text = f"ran out of Rubies, and sold {who.their(seat)} Heirloom for {a} more"
            return change(text, beats=3, rubies=a)
        case "eliminated":
            text = "had no Ruby left to lose, and left the game: this round is the last"
            return change(text, beats=4, rubies=a, bandits=-b, **{"from": event.c})
    return None


def _scoring(event: Event, who: Who, catalogue: ForACrownCatalogue) -> Line | None:
    seat = event.seat
    match event.kind:
        case "scoring":
            return Line("Final scoring", beats=2, heading=True)
        case "most-influence":
            return Line(f"{who(seat)} gained a Ruby for the most influence.", beats=3)
        case "most-coins":
            return Line(f"{who(seat)} gained a Ruby for the most Coins.", beats=3)
        case "most-bandits":
            return Line(f"{who(seat)} lost a Ruby for the most Bandits.", beats=3)
        case "chest":
            held = [rubies(event.a), *(["the Heirloom"] if event.b else [])]
            text = f"{who.whose(seat, opening=True)} chest held {join(held)}"
            return Line(f"{text}, for a final score of {event.c}.", beats=4)
    return None
