"""Words for hints and reviews."""

from fourcrowns.engine.commentary import Commentator, Fact, Milestone
from fourcrowns.engine.log import Who
from fourcrowns.games.old_kings_crown.catalogue import Ids, OldKingsCrownCatalogue
from fourcrowns.games.old_kings_crown.notation import PAID, spell
from fourcrowns.games.old_kings_crown.rules.box import NONE
from fourcrowns.games.old_kings_crown.rules.grid import ENTRANCE, NOWHERE, distance, only
from fourcrowns.games.old_kings_crown.rules.state import Delve

ORDERS = {
    "throw": "throw the dice",
    "end": "end your turn",
    "take": "take the crown",
    "pass": "pass the crown to {target}",
    "step": "step to {target} with the {die}",
    "explore": "explore {target} with the {die}",
    "search": "search the chest with the {die}",
    "lift": "lift the crown with the {die}",
    "give-up": "give up the {die}",
    "revive": "revive {target} with the {die}",
    "fight": "fight {target} with the {die}",
    "skill": "spend the {die} on {skill}{aimed}",
    "use": "use the {item}{aimed}",
    "aim": "aim at {target}",
}


class DelveCommentator(Commentator[Delve]):
    idle = frozenset({"end"})

    def __init__(self, faces: OldKingsCrownCatalogue, ids: Ids) -> None:
        self.faces = faces
        self.ids = ids

    def say(self, state: Delve, seat: int, move: int, who: Who) -> str:
        verb, *rest = spell(state, move, self.ids).split()
        die = rest.pop(0) if verb in PAID else ""
        item = self.faces["items"][rest.pop(0)]["name"] if verb == "use" else ""
        target, aimed = "", ""
        if rest and rest[0] in self.ids.squares:
            target, aimed = rest[0], f" to reach {rest[0]}"
        elif rest and rest[0] in self.ids.heroes:
            target = f"the {self.faces['heroes'][rest[0]]['name']}"
            aimed = f" for {target}"
        elif rest:
            target = f"the {self.faces['monsters'][rest[0]]['name']}"
            aimed = f" against {target}"
        skill = self.faces["heroes"][self.ids.heroes[state.hero.number]]["skill"]
        return ORDERS[verb].format(die=die, target=target, aimed=aimed, item=item, skill=skill)

    def facts(self, state: Delve, seat: int, who: Who) -> dict[Fact, int]:
        heroes, found = state.heroes, state.vault != NOWHERE
        facts = {
            Fact("finds the Vault", 6): int(found),
            Fact("gets the crown lifted", 8): int(state.lifted),
            Fact("keeps # more hero standing", 5, "keeps # more heroes standing"): sum(
                hero.health > 0 for hero in heroes
            ),
            Fact("leaves the party # more health", 1.5): sum(hero.health for hero in heroes),
            Fact("keeps # more guard die", 0.6, "keeps # more guard dice"): sum(
                hero.guards for hero in heroes
            ),
            Fact("leaves you # more item", 1.5, "leaves you # more items"): sum(
                len(hero.items) for hero in heroes
            ),
            Fact("means # fewer monster to face", 2.5, "means # fewer monsters to face"): -len(
                state.monsters
            ),
            Fact("leaves the monsters # less health", 1): -sum(m.health for m in state.monsters),
            Fact("holds the Dread # lower", 2): -state.dread,
        }
        if state.lifted:
            out = "brings the crown # {} nearer the way out"
            steps = distance(state.laid, state.crown_square(), only(ENTRANCE))
            facts[Fact(out.format("room"), 3, out.format("rooms"))] = -steps
        elif found:
            near = "brings the party # {} nearer the Vault"
            steps = sum(distance(state.laid, hero.square, only(state.vault)) for hero in heroes)
            facts[Fact(near.format("step"), 1.2, near.format("steps"))] = -steps
        else:
            laid = sum(room != NONE for room in state.tiles)
            facts[Fact("uncovers # more room", 2, "uncovers # more rooms")] = laid
        return facts

    def milestones(self, state: Delve, seat: int) -> list[Milestone[Delve]]:
        now, hero = state.round, state.hero.number
        return [
            Milestone("this turn", lambda later: (later.round, later.hero.number) != (now, hero)),
            Milestone("by the end of next round", lambda later: later.round > now + 1),
        ]
