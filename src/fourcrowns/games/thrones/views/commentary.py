"""Words for hints and reviews."""

from fourcrowns.engine.commentary import Commentator, Fact, Milestone
from fourcrowns.engine.log import Who, join
from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.rules.model.moves import QUESTIONS, is_declaration
from fourcrowns.games.thrones.rules.model.vocabulary import CHARACTER
from fourcrowns.games.thrones.rules.queries.totals import total_income, total_power
from fourcrowns.games.thrones.rules.state import ThronesState
from fourcrowns.games.thrones.views.prompt_options import option_for

ANSWERS = {
    ("marshal", "done"): "end your marshalling",
    ("challenge", "done"): "end your challenges",
    ("setup", "done"): "finish your setup",
    ("setup", "mulligan"): "redraw your hand",
    ("infamy", "done"): "keep the power on your House card",
    ("redirect", "yes"): "redirect the challenge",
    ("redirect", "no"): "let the challenge stand",
    ("take-over", "yes"): "take over the challenge",
    ("take-over", "no"): "stay out",
    ("influence", "spend title"): "use the Hand of the King",
}
ANY_ANSWER = {"pass": "pass", "done": "choose no more", "yes": "say yes", "no": "say no"}
CARD_ORDERS = {"plot": "choose {}", "kill": "give up {}", "resolve": "resolve {} first"}
"""Where a button's label would not do as an order."""


class ThronesCommentator(Commentator[ThronesState]):
    idle = frozenset({"pass", "done"})

    def __init__(self, compiled: CompiledSetup) -> None:
        self.compiled = compiled

    def say(self, state: ThronesState, seat: int, move: int, who: Who) -> str:
        option, kind = option_for(state, seat, move, self.compiled), QUESTIONS[state.question]
        spelling, label, other = option["move"], option["label"], option["seat"]
        verb = spelling.split()[0]
        if spelling == "done" and is_declaration(state.question):
            return self._declare(state, "attack" if kind == "attackers" else "defend")
        if answer := ANSWERS.get((kind, spelling)) or ANY_ANSWER.get(spelling):
            return answer
        if other is not None:
            name = "yourself" if other == seat else who.within(other)
            if icon := option["challenge"]:
                return f"make {'an' if icon == 'intrigue' else 'a'} {icon} challenge against {name}"
            if kind == "first-player":
                return "go first" if other == seat else f"let {name} go first"
            return f"choose {name}"
        if option["title"]:
            return f"take the title {label}"
        if verb == "pay":
            return f"pay {label}"
        if option["card"] is None:
            return f"choose “{label}”"
        if verb in CARD_ORDERS:
            name = next(card.name for card in self.compiled.cards if card.id == option["card"])
            return CARD_ORDERS[verb].format(name)
        order, _, ability = (label[0].lower() + label[1:]).partition(": ")
        if verb in ("attack", "defend") and state.stack[-1].picks:
            return f"{order} too"
        return f"{order} ({ability})" if ability else order

    def _declare(self, state: ThronesState, verb: str) -> str:
        picks = [state.piece(slot).card.number for slot in state.stack[-1].picks]
        names = [self.compiled.cards[card].name for card in picks]
        if not names:
            return f"{verb} with nobody"
        if len(names) == 1:
            return f"{verb} with {names[0]} alone"
        return f"{verb} with just {join(names) if len(names) == 2 else f'those {len(names)}'}"

    def facts(self, state: ThronesState, seat: int, who: Who) -> dict[Fact, int]:
        me, rivals = state.players[seat], [n for n in range(state.seats) if n != seat]
        them = who.within(rivals[0]) if len(rivals) == 1 else "your rivals"
        characters = [piece for piece in state.pieces if piece.kind == CHARACTER]
        mine = [piece for piece in characters if piece.controller == seat]
        standing = sum(not piece.kneeling for piece in mine)

        def counted(clause: str, weight: float) -> Fact:
            return Fact(clause.replace("(s)", ""), weight, clause.replace("(s)", "s"))

        facts = {
            Fact("leaves you # more power", 3): total_power(state, seat),
            Fact(f"keeps # power from {them}", 2.5): -sum(total_power(state, n) for n in rivals),
            counted("leaves you # more character(s)", 2.5): len(mine),
            counted(f"takes # more character(s) from {them}", 2.2): len(mine) - len(characters),
            Fact("gives you # more STR", 0.7): sum(piece.strength for piece in mine),
            counted("keeps # more card(s) in your hand", 1): len(me.hand),
            counted(f"takes # more card(s) from {them}", 1): -sum(
                len(state.players[n].hand) for n in rivals
            ),
            Fact("raises your income by #", 1): total_income(state, seat),
            Fact("saves # gold", 0.5): me.gold,
        }
        if state.challenge.icon or QUESTIONS[state.question] == "challenge":
            facts[counted("keeps # more character(s) standing", 1.2)] = standing
        return facts

    def milestones(self, state: ThronesState, seat: int) -> list[Milestone[ThronesState]]:
        now, phase = state.round, state.phase
        ends: list[Milestone[ThronesState]] = []
        if state.challenge.icon:
            ends.append(Milestone("in this challenge", lambda later: not later.challenge.icon))
        if now and QUESTIONS[state.question] not in ("plot", "title", "first-player"):
            ends.append(Milestone("in this phase", lambda later: later.phase != phase))
        last = "this round" if now else "the first round"
        return [*ends, Milestone(f"by the end of {last}", lambda later: later.round > max(now, 1))]
