"""A hint: the move that `expert` would make, why, and the chance of winning after it."""

from typing import Any, NamedTuple

from fourcrowns.bots.expert import ANY_MARGIN
from fourcrowns.bots.policy import decide
from fourcrowns.bots.search import Challenger
from fourcrowns.coach.reasons import Explainer, capital
from fourcrowns.coach.trials import Line, expert_for, ranked, try_once
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.log import Who, single_stops
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import State

DEALS = 16
CHANCE_DEALS = 48
MOST_RIVALS = 2
"""Two moves often come to the same thing in another order, so a second is tried."""
TEMPTING = 2.3
"""A move is worth a comparison if the policy likes it a tenth as much as its favourite."""
CLEAR_LEAD = 0.01
NEARLY_SURE = 0.999


class Hint(NamedTuple):
    move: str
    words: str
    """The move as an order: "End your turn"."""
    reason: str
    chance: float
    """It is 1 only for a move that wins at once."""


def hint_for(ruleset: Ruleset[Any], state: State, who: Who, rng: Rng) -> Hint:
    """For `who.viewer`, who owes a decision. It depends on nothing that they do not know."""
    seat, expert = who.viewer, expert_for(ruleset)
    state = state.resample(seat, rng)
    moves, move = state.moves(seat), decide(expert, state, seat, rng)
    explainer = Explainer(ruleset, expert, state, seat, who, rng)
    text, words = ruleset.spell(state, seat, move), capital(explainer.order(move))
    if explainer.wins_outright(move):
        return Hint(text, words, f"{capital(explainer.doing(move))} wins the game.", 1.0)
    line, rivals, tempting = [move], list[Line](), list[int]()
    if len(moves) > 1:
        tempting = expert.liked(state, seat, moves, len(moves), TEMPTING, rng.clone())
        liked = expert.liked(state, seat, moves, len(moves), ANY_MARGIN, rng)
        chosen = _rivals(explainer, move, liked, tempting)
        lines = [
            each
            for each in expert.candidates(state, seat, moves, rng)
            if each[1:] and each[0] in (move, *chosen)
        ]
        singles = [[each] for each in (move, *chosen)]
        best = ranked(expert, state, seat, singles + lines, DEALS, rng)
        line, rivals = best[move], [best[each] for each in chosen]
    lead, chance = Challenger(line), 0.0
    for _ in range(CHANCE_DEALS):
        chances = try_once(expert, state, seat, [line, *rivals[:1]], rng)
        lead.note(chances[0] - chances[-1])
        chance += chances[0] / CHANCE_DEALS
    contrasts = (
        explainer.contrast(
            line, rival, name_other=rival[0] in tempting or not explainer.is_idle(rival[0])
        )
        for rival in rivals
    )
    reason = next(filter(None, contrasts), None) or _plain_reason(explainer, lead, chance, rivals)
    return Hint(text, words, single_stops(reason), min(round(chance, 3), NEARLY_SURE))


def _rivals(explainer: Explainer, move: int, liked: list[int], tempting: list[int]) -> list[int]:
    """The moves to compare with: those that a player might well make, and then doing nothing.
    Only if there is neither does the best of the bad moves serve."""
    # Two copies of a card in play are two moves with one name.
    others = [each for each in liked if explainer.order(each) != explainer.order(move)]
    likely = [each for each in others if each in tempting][:MOST_RIVALS]
    idle = [each for each in others if explainer.is_idle(each) and each not in likely]
    return likely + idle or others[:1]


def _plain_reason(explainer: Explainer, lead: Challenger, chance: float, others: list[Line]) -> str:
    move = lead.line[0]
    doing = capital(explainer.doing(move))
    if not others:
        return f"{doing} is all that you can do."
    if lead.gain(-2.0) > CLEAR_LEAD:
        return explainer.odds(move, chance, others[0][0], chance - lead.gain(0.0))
    other = explainer.doing(others[0][0])
    return f"{doing} is a close call: {other} did about as well in trial games."
