"""What an ability is worth: its steps in turn, with each choice tried on those that follow."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.heuristic.changes import worth_of_modifying
from fourcrowns.games.thrones.heuristic.deeds import (
    gold_price,
    is_in_force,
    wards,
    worth_on_card,
    worth_to_player,
)
from fourcrowns.games.thrones.heuristic.worth import CARD_WORTH, card_worth
from fourcrowns.games.thrones.rules.abilities.eligibility import (
    block_might_work,
    can_do,
    eligible_cards,
    is_secret,
    secret_choices,
)
from fourcrowns.games.thrones.rules.abilities.resolution import current_step
from fourcrowns.games.thrones.rules.effects.flow import (
    ChooseNumber,
    ForEach,
    Remember,
    Repeat,
    Steps,
)
from fourcrowns.games.thrones.rules.effects.in_play import Choose
from fourcrowns.games.thrones.rules.effects.lasting import Modify
from fourcrowns.games.thrones.rules.effects.moving import LiftTop, PutIntoPlay, Send
from fourcrowns.games.thrones.rules.effects.players import ChoosePlayer, PayAnyGold
from fourcrowns.games.thrones.rules.model.ability import (
    MAX_AMOUNT,
    REPLACEMENT,
    Ability,
    Selector,
    Step,
    all_hold,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING, PILED
from fourcrowns.games.thrones.rules.model.frames import GROUPED, Scope
from fourcrowns.games.thrones.rules.model.vocabulary import DECK, HAND, LIFTED, NONE
from fourcrowns.games.thrones.rules.queries.selectors import holders
from fourcrowns.games.thrones.rules.queries.totals import spendable_gold

DEEPEST: Final = 2
"""Choices within choices that are tried. Each multiplies the work."""

LARGEST_X: Final = 8


class Guess(Scope):
    """What an ability's words would refer to, if it went as the bot means it to."""

    def __init__(self, origin: Scope) -> None:
        super().__init__(origin.seat, origin.source, origin.ability)
        self.adopt(origin)
        self.depth: i64 = 0
        self.lifted: i64 = 0  # cards that it would have taken off a deck, as yet unknown

    def branch(self) -> "Guess":
        other = Guess(self)
        other.depth, other.lifted = self.depth + 1, self.lifted
        return other

    def note(self, step: Step, refs: list[i64]) -> None:
        if isinstance(step.effect, Choose):
            self.targets = self.targets + refs
        if step.is_cost and step.count is not None:
            self.paid = self.paid + [ref for ref in refs if ref < PILED]
        if step.group != NONE:
            self.groups = self.groups + [step.group * GROUPED + ref for ref in refs]


class Picks:
    def __init__(self, refs: list[i64], worth: i64) -> None:
        self.refs = refs
        self.worth = worth  # with that of the steps that follow


def ability_worth(board: Board, scope: Scope) -> i64:
    return worth_from(board, Guess(scope), 0, True)


def worth_from(board: Board, guess: Guess, start: i64, worked: bool) -> i64:
    """To "you", of the steps from this one on. `worked` is of the step before."""
    steps, total = board.box.abilities[guess.ability].steps, i64(0)
    for index in range(start, i64(len(steps))):
        step, guess.them = steps[index], guess.seat
        skipped = (step.then and not worked) or (step.otherwise and worked)
        doers = 0 if skipped else _doers(board, guess, step)
        worked = doers != 0
        if not worked:
            continue
        if guess.depth < DEEPEST and steers(board, guess, step, index):
            return total + _worth_of_steering(board, guess, step, index)
        following = steps[index + 1] if index + 1 < len(steps) else step
        if following is not step and (following.otherwise or (following.then and step.may)):
            worked = _anyone_can(board, guess, step, doers)
            if worked and step.may and guess.depth < DEEPEST:
                done = _step_worth(board, guess, step, doers, False)
                done += worth_from(board, guess.branch(), index + 1, True)
                declined = worth_from(board, guess.branch(), index + 1, False)
                mine = doers >> guess.seat & 1
                return total + (max(done, declined) if mine else min(done, declined))
        total += _step_worth(board, guess, step, doers, step.may)
    return total


def _doers(board: Board, guess: Guess, step: Step) -> i64:
    seats = step.who.seats(board, guess)
    if step.conditions:
        for seat in range(board.seats):
            guess.them = seat
            if seats >> seat & 1 and not all_hold(board, guess, step.conditions):
                seats ^= 1 << seat
        guess.them = guess.seat
    return seats


def _anyone_can(board: Board, guess: Guess, step: Step, doers: i64) -> bool:
    for seat in range(board.seats):
        guess.them = seat
        if doers >> seat & 1 and can_do(board, guess, step):
            return True
    return False


def steers(board: Board, scope: Scope, step: Step, index: i64) -> bool:
    """It is a choice of yours that matters for the sake of later steps."""
    effect, cards = step.effect, step.cards
    if step.alternative is not None or step.who.seats(board, scope) != 1 << scope.seat:
        return False
    if isinstance(effect, (PayAnyGold, ChooseNumber)):
        return True
    if isinstance(effect, ChoosePlayer):
        return step.to.seats(board, scope) >> scope.seat & 1 != 0
    if cards is None or step.count is None or is_secret(cards):
        return False
    if isinstance(effect, Choose):
        return not (step.spares or wards(board, scope))
    if step.narrows or step.group != NONE:
        return True
    for later in board.box.abilities[scope.ability].steps[index + 1 :]:
        if step.is_cost and later.awaits_costs:
            return True
    return False


def _worth_of_steering(board: Board, guess: Guess, step: Step, index: i64) -> i64:
    effect, cards = step.effect, step.cards
    if isinstance(effect, ChoosePlayer):
        mine = worth_with_player(board, guess, index, guess.seat)
        return max(mine, worth_with_player(board, guess, index, NOBODY))
    if cards is not None:
        return best_picks(board, guess, index, eligible_cards(board, guess, step, cards)).worth
    pays = isinstance(effect, PayAnyGold)
    most = spendable_gold(board, guess.seat) if pays else amount_of(board, guess, step.amount)
    best = worth_with_x(board, guess, index, 1)
    for x in range(i64(2), min(most, LARGEST_X) + 1):
        best = max(best, worth_with_x(board, guess, index, x))
    return best


def worth_with_player(board: Board, guess: Guess, index: i64, chosen: i64) -> i64:
    """NOBODY stands for any opponent."""
    trial = guess.branch()
    trial.chosen = chosen
    return worth_from(board, trial, index + 1, True)


def worth_with_x(board: Board, guess: Guess, index: i64, x: i64) -> i64:
    trial = guess.branch()
    trial.x = x
    pays = isinstance(board.box.abilities[guess.ability].steps[index].effect, PayAnyGold)
    return worth_from(board, trial, index + 1, True) - (x * gold_price(board) if pays else 0)


def best_picks(board: Board, guess: Guess, index: i64, pool: list[i64]) -> Picks:
    """The cards are ranked by how each does alone, and then taken from the top."""
    step = board.box.abilities[guess.ability].steps[index]
    count, total_cost = step.count, step.total_cost
    most = 0 if count is None else amount_of(board, guess, count)
    budget = MAX_AMOUNT * PILED if total_cost is None else amount_of(board, guess, total_cost)
    singles = [_try_picks(board, guess, step, index, [ref]) for ref in pool]
    best = _try_picks(board, guess, step, index, NOTHING) if step.up_to or not pool else None
    taken: list[i64] = []
    while singles and len(taken) < most:
        single = _likeliest(board, guess, step, singles)
        singles.remove(single)
        cost = board.piece(single.refs[0]).card.printed_cost()
        if cost <= budget:
            budget -= cost
            taken = taken + single.refs
            picks = single if len(taken) == 1 else _try_picks(board, guess, step, index, taken)
            if best is None or not step.up_to or picks.worth > best.worth:
                best = picks
    return Picks(NOTHING, 0) if best is None else best


def _likeliest(board: Board, guess: Guess, step: Step, singles: list[Picks]) -> Picks:
    """Among equals, a purpose that cannot be weighed is taken to be a kindness."""
    best = singles[0]
    for single in singles[1:]:
        if single.worth == best.worth and not step.purposes:
            rival = worth_on_card(board, guess, step, best.refs[0])
            best = single if worth_on_card(board, guess, step, single.refs[0]) > rival else best
        elif single.worth > best.worth:
            best = single
    return best


def _try_picks(board: Board, guess: Guess, step: Step, index: i64, refs: list[i64]) -> Picks:
    trial = guess.branch()
    worth = 0 if isinstance(step.effect, Choose) else _worth_on_cards(board, trial, step, refs)
    trial.note(step, refs)
    return Picks(refs, worth + worth_from(board, trial, index + 1, len(refs) > 0))


def _step_worth(board: Board, guess: Guess, step: Step, doers: i64, optional: bool) -> i64:
    """To "you", with each player choosing what suits them."""
    total: i64 = 0
    for doer in range(board.seats):
        if doers >> doer & 1:
            guess.them = doer
            worth = _better_way(board, guess, step)
            worth = max(worth, 0) if optional else worth
            total += worth if doer == guess.seat else -(worth // (board.seats - 1))
    return total


def _better_way(board: Board, guess: Guess, step: Step) -> i64:
    other = step.alternative
    if other is None or not can_do(board, guess, other):
        return deed_worth(board, guess, step)
    worth = deed_worth(board, guess, other)
    return max(worth, deed_worth(board, guess, step)) if can_do(board, guess, step) else worth


def deed_worth(board: Board, guess: Guess, step: Step) -> i64:
    """To `them`, of carrying out the step. The guess learns what later steps will need."""
    effect, cards, count = step.effect, step.cards, step.count
    if cards is None or not effect.on_cards:
        return _worth_without_cards(board, guess, step)
    if is_secret(cards):
        return _worth_of_secrets(board, guess, step, cards)
    refs = eligible_cards(board, guess, step, cards)
    if count is None:
        only_chosen = isinstance(effect, Choose) and not step.spares
        worth = 0 if only_chosen else _worth_on_cards(board, guess, step, refs)
        if not step.spares:
            guess.note(step, refs)
        return worth
    most = max(amount_of(board, guess, count), 0)
    worths = sorted([pick_worth(board, guess, step, ref) for ref in refs], reverse=True)
    total: i64 = 0
    for each in worths[:most]:
        total += max(each, 0) if step.up_to else each
    return total


def pick_worth(board: Board, guess: Guess, step: Step, ref: i64) -> i64:
    if not isinstance(step.effect, ForEach):
        return worth_on_card(board, guess, step, ref)
    trial = guess.branch()
    trial.that = ref
    return block_worth(board, trial, step.blocks[0]) or 5


def _worth_on_cards(board: Board, guess: Guess, step: Step, refs: list[i64]) -> i64:
    effect = step.effect
    if isinstance(effect, Modify):
        return worth_of_modifying(board, guess, step, effect, refs)
    total: i64 = 0
    for ref in refs:
        total += pick_worth(board, guess, step, ref)
    return total


def _worth_without_cards(board: Board, guess: Guess, step: Step) -> i64:
    effect, waiting, constant = step.effect, step.waiting, step.constant
    if step.blocks and isinstance(effect, Steps):
        blocks = step.blocks
        if len(blocks) > 1:
            blocks = [each for each in blocks if block_might_work(board, guess, each)] or blocks
        best = max([block_worth(board, guess, block) for block in blocks])
        return best * amount_of(board, guess, step.amount) if isinstance(effect, Repeat) else best
    if (waiting is not None or constant is not None) and is_in_force(board, guess, step, NONE):
        return 0
    if waiting is not None:  # which may never happen
        worth = 0 if waiting.kind == REPLACEMENT else block_worth(board, guess, waiting)
        return (worth if step.repeats else worth // 2) or 5
    if constant is not None and effect.possible(board, guess, step):
        applies = all_hold(board, guess, constant.conditions)
        return step.worth + (block_worth(board, guess, constant) if applies else 0)
    if isinstance(effect, Remember):
        guess.x = amount_of(board, guess, step.amount)
    elif isinstance(effect, LiftTop):
        guess.lifted = amount_of(board, guess, step.amount)
    return worth_to_player(board, guess, step)


def _worth_of_secrets(board: Board, guess: Guess, step: Step, cards: Selector) -> i64:
    """Of a step on hidden cards."""
    effect, count, player = step.effect, step.count, board.players[guess.them]
    most = MAX_AMOUNT if count is None else max(amount_of(board, guess, count), 0)
    kept = isinstance(effect, PutIntoPlay) or (isinstance(effect, Send) and effect.zone == HAND)
    if cards.zone == LIFTED and guess.lifted:
        taken = min(most, guess.lifted if not cards.filters else (guess.lifted + 2) // 3)
        guess.lifted -= taken
        return taken * CARD_WORTH if kept else 0
    if not can_do(board, guess, step):
        return 0
    if cards.zone == DECK and cards.top == 1 and step.worth < 0 and not kept:
        return -2 if holders(board, guess, cards) >> guess.them & 1 else 2  # the next is as good
    if cards.zone == DECK and kept and not cards.top:
        return CARD_WORTH * 3 // 2  # it is searched for
    if cards.zone != HAND or not holders(board, guess, cards) >> guess.them & 1:
        return CARD_WORTH
    if step.worth < 0:
        lost = 0 if step.up_to else min(most, i64(len(player.hand)))
        return -card_worth(player) * (min(lost, 1) if count is None and cards.filters else lost)
    saved: i64 = 0
    if isinstance(effect, PutIntoPlay) and guess.them == guess.seat:
        for ref in secret_choices(board, guess, step, cards, 0):
            saved = max(saved, board.piece(ref).card.printed_cost())
    return max(CARD_WORTH, saved * 8)


def block_worth(board: Board, guess: Guess, block: Ability) -> i64:
    """To `them`, who is "you" within it."""
    inner = guess.branch()
    inner.seat, inner.ability, inner.depth = guess.them, block.number, guess.depth
    return worth_from(board, inner, 0, True)


def planned_picks(board: Board) -> list[i64] | None:
    """The cards still to pick, if the choice being asked is one that steers its ability."""
    chooses, frame = board.stack[-1], board.stack[-2]
    step = current_step(board, frame)
    if frame.them != frame.seat or frame.second_way or not steers(board, frame, step, frame.index):
        return None
    refs = best_picks(board, Guess(frame), frame.index, chooses.picks + chooses.pool).refs.copy()
    for ref in chooses.picks:
        if ref in refs:
            refs.remove(ref)
    return refs
