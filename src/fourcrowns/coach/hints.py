"""A hint: the move that `expert` would make, why, and the chance of winning after it."""

from typing import Any, NamedTuple

from fourcrowns.bots.policy import decide
from fourcrowns.bots.search import Challenger
from fourcrowns.coach.reasons import Explainer, capital
from fourcrowns.coach.trials import Line, expert_for, ranked, try_once
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.log import Who
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import State

DEALS = 16
CHANCE_DEALS = 48
MOST_RIVALS = 2
"""Two moves often come to the same thing in another order, so a second is tried, and then
the safe move, which is mostly to do nothing."""
CLEAR_LEAD = 0.01
ANY_MARGIN = 1000.0


class Hint(NamedTuple):
    move: str
    words: str
    """The move as an order: "End your turn"."""
    reason: str
    chance: float


def hint_for(ruleset: Ruleset[Any], state: State, who: Who, rng: Rng) -> Hint:
    """For `who.viewer`, who owes a decision. It depends on nothing that they do not know."""
    seat, expert = who.viewer, expert_for(ruleset)
    state = state.resample(seat, rng)
    moves, move = state.moves(seat), decide(expert, state, seat, rng)
    explainer = Explainer(ruleset, expert, state, seat, who, rng)
    text, words = ruleset.spell(state, seat, move), capital(explainer.order(move))
    if explainer.wins_outright(move):
        return Hint(text, words, f"{capital(explainer.doing(move))} wins the game.", 1.0)
    line, others = [move], list[Line]()
    if len(moves) > 1:
        # Two copies of a card in play are two moves with one name.
        liked = expert.liked(state, seat, moves, len(moves), ANY_MARGIN, rng)
        unlike = [each for each in liked if explainer.order(each) != explainer.order(move)]
        safe, lines = ruleset.safe_move(state, seat), expert.candidates(state, seat, moves, rng)
        singles = dict.fromkeys([move, *unlike[:MOST_RIVALS], safe])
        lines += [[each] for each in singles if [each] not in lines]
        best = ranked(expert, state, seat, lines, DEALS, rng)
        line, others = best[move], [best[each] for each in best if each in unlike]
        others[MOST_RIVALS:] = [each for each in others[MOST_RIVALS:] if each[0] == safe]
    lead, chance = Challenger(line), 0.0
    for _ in range(CHANCE_DEALS):
        chances = try_once(expert, state, seat, [line, *others[:1]], rng)
        lead.note(chances[0] - chances[-1])
        chance += chances[0] / CHANCE_DEALS
    reason = explainer.contrast(line, others) or _plain_reason(explainer, lead, chance, others)
    return Hint(text, words, reason, round(chance, 3))


def _plain_reason(explainer: Explainer, lead: Challenger, chance: float, others: list[Line]) -> str:
    move = lead.line[0]
    doing = capital(explainer.doing(move))
    if not others:
        return f"{doing} is all that you can do."
    if lead.gain(-2.0) > CLEAR_LEAD:
        return explainer.odds(move, chance, others[0][0], chance - lead.gain(0.0))
    other = explainer.doing(others[0][0])
    return f"{doing} is a close call: {other} did about as well in trial games."
