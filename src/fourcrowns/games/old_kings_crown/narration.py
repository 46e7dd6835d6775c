"""Events in words."""

from typing import Any

from fourcrowns.engine.events import Event
from fourcrowns.engine.log import Line, Who, count, join
from fourcrowns.engine.state import Ending
from fourcrowns.games.old_kings_crown.catalogue import Ids, OldKingsCrownCatalogue
from fourcrowns.games.old_kings_crown.effect import capitalised
from fourcrowns.games.old_kings_crown.rules.barrow import LAST_NOTCH, MONSTERS

# For each kind of event: what its numbers are, its beats, and its sentence.
TELLINGS = {
    "guard": ("hero guards", 1, "{hero} kept {guards}."),
    "step": ("hero die square", 1, "{hero} stepped to {square} with a {die}."),
    "explore": ("hero die square room", 2, "{hero} explored {square} with a {die}: {room}."),
    "chest": ("square", 0, "A chest stood in {square}."),
    "save": ("hero die room", 2, "{hero} threw a save of {die} and dodged {room}."),
    "fight": ("hero die monster", 0, "{hero} fought {monster} with a {die}."),
    "search": ("hero die item", 2, "{hero} searched the chest with a {die} and found {item}."),
    "empty-chest": ("hero die", 1, "{hero} searched the chest with a {die}, but it was empty."),
    "revive": ("hero die other", 0, "{hero} revived {other} with a {die}."),
    "lift": ("hero die", 2, "{hero} lifted the crown with a {die}."),
    "give-up": ("hero die", 1, "{hero} gave up a {die} to the crown's weight."),
    "take": ("hero", 1, "{hero} picked up the crown."),
    "pass": ("hero other", 1, "{hero} passed the crown to {other}."),
    "use": ("hero item", 1, "{hero} used {item}."),
    "heal": ("hero health", 1, "{hero} regained {health} health."),
    "cure": ("hero", 1, "{hero} was cured of poison."),
    "shield": ("hero guards", 1, "{hero} gained {guards}."),
    "stand": ("hero health", 2, "{hero} stood up with {health} health."),
    "dash": ("hero square", 1, "{hero} dashed to {square}."),
    "sharpen": ("hero die", 1, "{hero} turned a {die} into a 6."),
    "toll": ("hero health", 0, "It cost {hero} {health} health."),
    "poisoned": ("hero", 1, "{hero} was poisoned."),
    "down": ("hero excess", 2, "{hero} went down."),
    "drop": ("hero square", 1, "The crown fell to the floor of {square}."),
    "wake": ("monster square", 2, "{monster} woke in {square}."),
    "wanderer": ("monster square", 2, "A wanderer came in at the Entrance: {monster}."),
    "no-monster": ("", 1, "No monster was left to come."),
    "walk": ("monster square origin", 1, "{monster} walked to {square}."),
    "push": ("monster square origin", 1, "{monster} was pushed to {square}."),
    "slain": ("monster square", 1, "{monster} was destroyed."),
    "stun": ("monster actions", 1, "{monster} was stunned for {actions}."),
    "reel": ("monster", 1, "{monster} was stunned and did nothing."),
    "draught": ("monster notches", 0, "The flame guttered: {notches} more will burn this round."),
    "king-falls": ("monster square round", 2, "{monster} fell, to rise after round {round}."),
    "king-rises": ("monster square", 2, "{monster} rose again in {square}."),
    "burn": ("notches dread", 2, "The candle burned {notches}, to {dread} of {last}."),
    "relight": ("dread", 1, "The candle went back to {dread} of {last}."),
    # `Narrator._rest` ends these.
    "trap": ("hero die room", 2, "{hero} threw a save of {die} and was caught by {room}"),
    "wound": ("monster wounds health before", 1, "{monster} took {wounds}"),
    "skill": ("hero die", 0, "{hero} spent a {die} on "),
    "strike": ("monster hero wounds blocked", 2, "{monster} struck {hero}"),
}
COUNTED = {
    "guards": ("guard die", "guard dice"),
    "notches": ("notch", "notches"),
    "actions": ("action", "actions"),
    "wounds": ("wound", "wounds"),
}
ENDINGS = {
    "escaped": "The party carried the crown out of the barrow, and won.",
    "sealed": "The candle burned down and the barrow sealed: the party lost.",
    "all-down": "Every hero was down at once: the party lost.",
}


class Narrator:
    def __init__(self, faces: OldKingsCrownCatalogue, ids: Ids) -> None:
        self.faces = faces
        self.ids = ids

    def narrate(self, event: Event, who: Who) -> Line:
        match event.kind:
            case "lead":
                return Line(f"{who(event.seat)} took the lead.", beats=0)
            case "turn":
                hero = self.ids.heroes[event.a]
                name = self.faces["heroes"][hero]["name"]
                text = f"Round {event.b}: {who.whose(event.seat)} {name}"
                return Line(text, {"hero": hero, "round": event.b}, heading=True)
            case "throw":
                thrower, name = self._meaning("hero", event.a)
                dice = list(str(event.b))
                thrown = {"hero": thrower, "dice": [int(die) for die in dice]}
                return Line(capitalised(f"{name} threw {join(dice)}."), thrown, beats=2)
            case "reshuffle":
                deck = "monster" if event.a == MONSTERS.slot else "item"
                return Line(f"The {deck} deck was remade from its discards.", beats=0)
        fields, beats, sentence = TELLINGS[event.kind]
        data = {}
        words = {"last": str(LAST_NOTCH)}
        for field, number in zip(
            fields.split(), (event.a, event.b, event.c, event.d), strict=False
        ):
            data[field], words[field] = self._meaning(field, number)
        return Line(capitalised(sentence.format(**words) + self._rest(event, data)), data, beats)

    def _rest(self, event: Event, data: dict[str, Any]) -> str:
        """The ends of the sentences that the table of tellings leaves open."""
        match event.kind:
            case "skill":
                return f"{self.faces['heroes'][data['hero']]['skill']}."
            case "trap":
                wounds = data["wounds"] = self.faces["rooms"][data["room"]]["wounds"]
                return f", losing {wounds} health." if wounds else "."
            case "wound":
                return f", leaving {data['health']} health." if data["health"] else "."
            case "strike" if data["wounds"] == 0:
                return ", but guard dice blocked it all."
            case "strike":
                blocked = f", after guard dice blocked {data['blocked']}" if data["blocked"] else ""
                return f" for {data['wounds']}{blocked}."
        return ""

    def _meaning(self, field: str, number: int) -> tuple[str | int, str]:
        """One of an event's numbers, as the board takes it and as the sentence says it."""
        ids, faces = self.ids, self.faces
        match field:
            case "hero" | "other":
                return ids.heroes[number], f"the {faces['heroes'][ids.heroes[number]]['name']}"
            case "monster":
                card = ids.monsters[number]
                face = faces["monsters"][card]
                return card, face["name"] if face["copy"] > 1 else f"the {face['name']}"
            case "room":
                return ids.rooms[number], f"the {faces['rooms'][ids.rooms[number]]['name']}"
            case "item":
                return ids.items[number], f"the {faces['items'][ids.items[number]]['name']}"
            case "square" | "origin":
                return ids.squares[number], ids.squares[number]
        return number, count(number, *COUNTED[field]) if field in COUNTED else str(number)


def narrate_ending(ending: Ending) -> str:
    return ENDINGS[ending.reason]
