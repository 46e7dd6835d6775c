"""Carrying out an ability: what it answers, its targets and costs, cancels, then its effects.

The frame's `index` is the step, and `waiting` the seats that are yet to carry that step out.
"""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.abilities import (
    ability_of,
    answer_key,
    next_opportunity,
    source_of,
    use_key,
)
from fourcrowns.games.thrones.rules.cards import NOTHING, PILED
from fourcrowns.games.thrones.rules.choices import choose, picked_ref
from fourcrowns.games.thrones.rules.effects.index import EFFECTS
from fourcrowns.games.thrones.rules.effects.moving import look_at_top
from fourcrowns.games.thrones.rules.eligibility import (
    can_do,
    eligible_cards,
    is_secret,
    might_do,
    secret_choices,
)
from fourcrowns.games.thrones.rules.entering import play_event
from fourcrowns.games.thrones.rules.frames import (
    ABILITY_FRAME,
    CANCELS_FRAME,
    FIRST_STEP,
    Frame,
)
from fourcrowns.games.thrones.rules.gold import pay_fee
from fourcrowns.games.thrones.rules.language import PASSIVE, RESPONSE, Ability, Step
from fourcrowns.games.thrones.rules.moves import (
    ASK_CARDS,
    ASK_EITHER,
    ASK_MAY,
    ASK_SEARCH,
    ASK_SUBJECT,
    CARD_MOVES,
    DONE,
    FIRST_WAY,
    NO,
    SECOND_WAY,
    YES,
    add_once,
    pick_move,
)
from fourcrowns.games.thrones.rules.piles import show, shuffle_deck, take
from fourcrowns.games.thrones.rules.queries import all_hold, amount_of
from fourcrowns.games.thrones.rules.seats import first_seat, seats_of
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    DECK,
    EVENT,
    HAND,
    NONE,
    TRIGGERED,
    is_hidden,
)

INITIATE: Final = 0
FIND_SUBJECT: Final = 1
TAKE_SUBJECT: Final = 2
NEXT_STEP: Final = FIRST_STEP
BEGIN_STEP: Final = 4
NEXT_PLAYER: Final = 5
DECIDED: Final = 6
ANSWERED: Final = 7
PICKED: Final = 8
SEARCHING: Final = 9


def trigger(table: Table, seat: i64, move: i64, first_opportunity: i64) -> None:
    ability = ability_of(table, move)
    frame = table.push(ABILITY_FRAME, seat)
    frame.ability = ability.number
    frame.source = source_of(table, seat, move)
    frame.least = first_opportunity


def run_ability(table: Table, frame: Frame, ctx: Context) -> None:
    ability, stage = table.box.abilities[frame.ability], frame.stage
    if stage == FIND_SUBJECT:
        _find_subject(table, frame, ability)
    elif stage == TAKE_SUBJECT:
        _take_subject(table, frame, ability)
    elif stage == INITIATE:
        _initiate(table, frame, ability, ctx)
    elif stage == NEXT_STEP:
        frame.stage = BEGIN_STEP
        if frame.index == ability.first_effect:
            _allow_cancels(table, frame, ability)
    elif stage == BEGIN_STEP:
        _begin_step(table, frame, ability)
    elif stage == NEXT_PLAYER:
        _next_player(table, frame, ability, ctx)
    elif stage == DECIDED:
        frame.second_way = frame.second_way or frame.answer == SECOND_WAY
        frame.stage = NEXT_PLAYER
        if frame.answer != NO:
            _start(table, frame, ctx)
    elif stage == ANSWERED:
        step = current_step(table, frame)
        frame.stage = NEXT_PLAYER
        frame.working = True
        EFFECTS[step.verb].perform(table, frame, step, ctx)
    elif stage == PICKED:
        frame.stage = NEXT_PLAYER
        _act(table, frame, frame.picks, ctx)
    else:
        _search(table, frame, ctx)


def current_step(table: Table, frame: Frame) -> Step:
    step = table.box.abilities[frame.ability].steps[frame.index]
    alternative = step.alternative
    return alternative if frame.second_way and alternative is not None else step


def _find_subject(table: Table, frame: Frame, ability: Ability) -> None:
    """If a response could answer for several cards and it matters which, its player chooses."""
    subjects: list[i64] = []
    index = next_opportunity(table, frame, ability, frame.least)
    while index != NONE and (ability.minds_that or not subjects):
        add_once(subjects, table.opportunities[index].ref)
        index = next_opportunity(table, frame, ability, index + 1)
    frame.stage = TAKE_SUBJECT
    choose(table, frame.seat, ASK_SUBJECT, subjects, 1, 1)


def _take_subject(table: Table, frame: Frame, ability: Ability) -> None:
    index = next_opportunity(table, frame, ability, frame.least)
    while index != NONE and frame.that not in frame.picks:
        index = next_opportunity(table, frame, ability, index + 1)
    frame.stage = NEXT_STEP
    if index == NONE:  # playing the event has itself changed things
        table.finish()
    elif ability.zone != HAND:  # each copy in hand may answer
        table.answered.append(answer_key(ability, frame.source, index))


def _initiate(table: Table, frame: Frame, ability: Ability, ctx: Context) -> None:
    """This comes before any question, so that no frame waits with a card that is still secret."""
    card = table.box.cards[ability.card]
    frame.stage = FIND_SUBJECT if ability.kind == RESPONSE else NEXT_STEP
    table.window_uses.append(ability.number)
    if ability.limit:
        table.uses.append(use_key(ability, frame.source))
    if ability.limited:
        table.players[frame.seat].used_limited_response = True
    slot = frame.source if frame.source < PILED else NONE
    ctx.announce("ability", frame.seat, card.number, slot, ability.number)
    if ability.kind != PASSIVE:
        pay_fee(table, slot, ctx)
    if card.kind == EVENT and ability.zone == HAND:
        frame.source = play_event(table, take(table, frame.source), 0, ctx)
    elif is_hidden(ability.zone):
        show(table, frame.source)


def _allow_cancels(table: Table, frame: Frame, ability: Ability) -> None:
    if ability.triggered and not ability.uncancellable and table.box.timing & TRIGGERED:
        table.push(CANCELS_FRAME, table.left_of(frame.seat)).index = len(table.opportunities)
        table.happen(TRIGGERED, frame.seat, frame.source)


def _begin_step(table: Table, frame: Frame, ability: Ability) -> None:
    if frame.cancelled or frame.index == len(ability.steps):
        table.finish()
        return
    step = ability.steps[frame.index]
    frame.them = frame.seat
    skipped = (step.then and not frame.worked) or (step.otherwise and frame.worked)
    skipped = skipped or not all_hold(table, frame, step.conditions)
    frame.waiting = 0 if skipped else seats_of(table, frame, step.who)
    frame.working = False
    frame.stage = NEXT_PLAYER


def _next_player(table: Table, frame: Frame, ability: Ability, ctx: Context) -> None:
    step = ability.steps[frame.index]
    frame.second_way = False
    if not frame.waiting:
        frame.worked = frame.working
        frame.cancelled = frame.index < ability.first_effect and not (frame.worked or step.up_to)
        frame.index += 1
        frame.stage = BEGIN_STEP if frame.cancelled else NEXT_STEP
        return
    frame.them = first_seat(table, frame.waiting, frame.seat)
    frame.waiting ^= 1 << frame.them
    alternative = step.alternative
    # Everyone sees who is asked, so hidden cards have no say in whether anybody is.
    first = might_do(table, frame, step)
    second = alternative is not None and might_do(table, frame, alternative)
    if first and second:
        frame.stage = DECIDED
        table.ask(frame.them, ASK_EITHER, ways_menu(table, frame))
    elif first or second:
        frame.second_way = second
        if step.may:
            frame.stage = DECIDED
            table.ask(frame.them, ASK_MAY, [YES, NO])
        else:
            _start(table, frame, ctx)


def ways_menu(table: Table, frame: Frame) -> list[i64]:
    """Of a step and its alternative. One that a hand rules out is left off, if the other is not."""
    step = table.box.abilities[frame.ability].steps[frame.index]
    alternative = step.alternative
    menu: list[i64] = [FIRST_WAY] if can_do(table, frame, step) else []
    if not menu or (alternative is not None and can_do(table, frame, alternative)):
        menu.append(SECOND_WAY)
    return [*menu, NO] if step.may else menu


def _start(table: Table, frame: Frame, ctx: Context) -> None:
    step = current_step(table, frame)
    effect, cards, count = EFFECTS[step.verb], step.cards, step.count
    if cards is None or not effect.on_cards:
        frame.stage = ANSWERED
        if effect.question != NONE:
            menu = effect.offer(table, frame, step)
            table.ask_unless_forced(frame, frame.them, effect.question, menu)
        return
    if is_secret(cards):
        ctx.reveal()
        if step.is_cost and not can_do(table, frame, step):
            return
    if count is None:
        _act(table, frame, eligible_cards(table, frame, step, cards), ctx)
        return
    frame.count = amount_of(table, frame, count)
    if is_secret(cards):
        frame.stage = SEARCHING
        frame.answer = NONE
        frame.least = 0
        if cards.zone == DECK:
            look_at_top(table.players[frame.them], frame.them, cards.top, ctx)
    else:
        frame.stage = PICKED
        pool = eligible_cards(table, frame, step, cards)
        if step.you_choose:
            frame.them = frame.seat
        choose(table, frame.them, ASK_CARDS, pool, 0 if step.up_to else frame.count, frame.count)


def _act(table: Table, frame: Frame, refs: list[i64], ctx: Context) -> None:
    step = current_step(table, frame)
    if refs:
        frame.working = True
        if step.is_cost and step.count is not None:
            frame.paid = frame.paid + [ref for ref in refs if ref < PILED]
        EFFECTS[step.verb].act(table, frame, step, refs, ctx)


def _search(table: Table, frame: Frame, ctx: Context) -> None:
    """A hidden card is dealt with as it is picked, so no frame holds a secret. `least` counts."""
    answer, cards = frame.answer, current_step(table, frame).cards
    frame.answer = NONE
    if answer >= CARD_MOVES:
        ref = picked_ref(table, search_pool(table, frame), answer)
        frame.least += 1
        _act(table, frame, [ref], ctx)
        return
    if answer != DONE and frame.least < frame.count and _is_worth_asking(table, frame):
        table.ask(frame.them, ASK_SEARCH, search_menu(table, frame))
        return
    frame.stage = NEXT_PLAYER
    if cards is not None and cards.zone == DECK:
        shuffle_deck(table.players[frame.them], ctx)
        ctx.announce("shuffle", frame.them)


def _is_worth_asking(table: Table, frame: Frame) -> bool:
    """One who may take nothing is asked even with nothing to take, as silence would tell."""
    step = current_step(table, frame)
    cards = step.cards
    if step.up_to and cards is not None and table.players[frame.them].pile(cards.zone):
        return True
    return len(search_pool(table, frame)) > 0


def search_pool(table: Table, frame: Frame) -> list[i64]:
    step = current_step(table, frame)
    cards = step.cards
    return NOTHING if cards is None else secret_choices(table, frame, step, cards, frame.least)


def search_menu(table: Table, frame: Frame) -> list[i64]:
    menu: list[i64] = []
    for ref in search_pool(table, frame):
        add_once(menu, pick_move(table.box, ref))
    if current_step(table, frame).up_to or not menu:
        menu.append(DONE)
    return menu
