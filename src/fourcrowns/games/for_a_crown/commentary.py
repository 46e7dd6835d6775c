"""Words for hints and reviews."""

from fourcrowns.engine.commentary import Commentator, Fact, Milestone
from fourcrowns.engine.log import Who, join
from fourcrowns.games.for_a_crown.catalogue import ForACrownCatalogue, Names
from fourcrowns.games.for_a_crown.notation import payment
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.court import Court

ORDERS = {
    m.PASS: "pass",
    m.SPEND_COIN: "pay a Coin",
    m.SPEND_RUBY: "pay a Ruby",
    m.GAIN_COIN: "take the Coin",
    m.GAIN_RUBY: "take the Ruby",
    m.ROLL: "roll the die",
    m.FIRST_OPTION: "take the first option",
    m.SECOND_OPTION: "take the second option",
}


class CourtCommentator(Commentator[Court]):
    idle = frozenset({"pass"})

    def __init__(self, faces: ForACrownCatalogue, names: Names) -> None:
        self.faces = faces
        self.names = names

    def say(self, state: Court, seat: int, move: int, who: Who) -> str:
        if move in ORDERS:
            return ORDERS[move]
        if move >= m.TARGET:
            return f"aim at {who.within(m.target_of(move))}"
        if move >= m.RECRUIT:
            return f"recruit the {self.faces['cards'][self.names.cards[move - m.RECRUIT]]['name']}"
        if move >= m.RECRUIT_BLIND:
            return f"recruit the top card of level {move - m.RECRUIT_BLIND}"
        if move >= m.PAY:
            rubies = move - m.PAY
            return f"pay {join(payment(state.price(state.picked) - rubies, rubies)) or 'nothing'}"
        target = m.target_of(move)
        if move >= m.MOVE_LEFT:
            way = "right" if move >= m.MOVE_RIGHT else "left"
            return f"move {who.whose(target)} Portrait {way}"
        name = who.within(target)
        return f"send {name} a Bandit" if move >= m.SEND_BANDIT else f"rob {name}"

    def facts(self, state: Court, seat: int, who: Who) -> dict[Fact, int]:
        me = state.families[seat]
        rivals = [family for family in state.families if family.seat != seat]
        passed = sum(family.space < me.space for family in rivals if not family.out)
        ahead = "puts you ahead of # more {} in the Gallery"
        richest = "leaves your richest rival # {} poorer"
        return {
            Fact("leaves you # more Ruby", 3, "leaves you # more Rubies"): me.wealth(),
            Fact("leaves you # more Coin", 1, "leaves you # more Coins"): me.coins,
            Fact("spares you # Bandit", 1.5, "spares you # Bandits"): -me.bandits,
            Fact(ahead.format("rival"), 1.5, ahead.format("rivals")): passed,
            Fact(richest.format("Ruby"), 2, richest.format("Rubies")): -max(
                family.wealth() for family in rivals
            ),
        }

    def milestones(self, state: Court, seat: int) -> list[Milestone[Court]]:
        now = state.round
        return [
            Milestone("by the end of the round", lambda later: later.round > now),
            Milestone("in the end", lambda later: False),
        ]
