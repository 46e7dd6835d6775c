"""Words for hints and reviews."""

from fourcrowns.engine.commentary import Commentator, Fact, Milestone
from fourcrowns.engine.log import Who
from fourcrowns.games.call_of_the_cards.catalogue import CallOfTheCardsCatalogue
from fourcrowns.games.call_of_the_cards.rules.box import GOLD
from fourcrowns.games.call_of_the_cards.rules.state import Race

ORDERS = {
    "recruit": "recruit the {}",
    "acquire": "acquire the {}",
    "discard": "discard the {}",
    "mulligan": "shuffle back the {}",
    "choose": "pick the {}",
    "quest": "complete {}",
    "end": "end your turn",
    "peek": "peek at your top card",
    "done": "keep your hand",
}


class RaceCommentator(Commentator[Race]):
    idle = frozenset({"end", "done"})

    def __init__(self, faces: CallOfTheCardsCatalogue, spellings: dict[int, str]) -> None:
        self.faces = faces
        self.spellings = spellings

    def say(self, state: Race, seat: int, move: int, who: Who) -> str:
        verb, _, subject = self.spellings[move].partition(" ")
        if not subject:
            return ORDERS[verb]
        face = self.faces["quests"][subject] if verb == "quest" else self.faces["cards"][subject]
        return ORDERS[verb].format(face["name"])

    def facts(self, state: Race, seat: int, who: Who) -> dict[Fact, int]:
        me, rival, name = state.players[seat], state.players[1 - seat], who.within(1 - seat)
        artifacts = sum(me.in_play[state.box.first_artifact :])
        return {
            Fact("scores # more VP", 3): me.vp,
            Fact("gives you # more Power", 2): me.power(),
            Fact("puts # more artifact in play", 2, "puts # more artifacts in play"): artifacts,
            Fact("leaves you # more Gold", 1.2): me.hand[GOLD],
            Fact("leaves you # more card to play", 0.4, "leaves you # more cards to play"): (
                me.hand_size - me.hand[GOLD]
            ),
            Fact(f"keeps # VP from {name}", 2): -rival.vp,
            Fact(f"keeps # Power from {name}", 1.5): -rival.power(),
        }

    def milestones(self, state: Race, seat: int) -> list[Milestone[Race]]:
        turn = state.turn
        if turn == 0:
            return [Milestone("in your first two turns", lambda later: later.turn > 4)]
        return [
            Milestone("this turn", lambda later: later.turn > turn),
            Milestone("by the end of your next turn", lambda later: later.turn > turn + 2),
            Milestone("within three turns", lambda later: later.turn > turn + 6),
        ]
