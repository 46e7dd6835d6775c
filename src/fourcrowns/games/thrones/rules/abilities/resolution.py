"""Carrying out an ability: what it answers, its targets and costs, cancels, then its effects.

The frame's `index` is the step, and `waiting` the seats that are yet to carry that step out.
"""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.abilities.eligibility import (
    block_might_work,
    can_do,
    discards_to_search,
    eligible_cards,
    empty_decks,
    holds_for_all,
    is_secret,
    might_do,
    pile_size,
    search_depth,
    secret_choices,
)
from fourcrowns.games.thrones.rules.abilities.offers import (
    ability_of,
    answer_key,
    next_opportunity,
    pay_for_event,
    source_of,
)
from fourcrowns.games.thrones.rules.actions.choices import choose, choose_within, picked_ref
from fourcrowns.games.thrones.rules.actions.entering import play_event
from fourcrowns.games.thrones.rules.actions.gold import pay_fee
from fourcrowns.games.thrones.rules.actions.leaving import ENTERS_DEAD_PILE
from fourcrowns.games.thrones.rules.actions.marshalling import (
    BURIES_PLAYED,
    note_last_card,
    take_to_play,
)
from fourcrowns.games.thrones.rules.actions.piles import (
    MILLS_EMPTY_DECK,
    put_back_lifted,
    show,
    shuffle_deck,
)
from fourcrowns.games.thrones.rules.actions.replacing import is_replaced
from fourcrowns.games.thrones.rules.effects.base import tell
from fourcrowns.games.thrones.rules.effects.copying import SEARCHED
from fourcrowns.games.thrones.rules.effects.moving import look_at_top
from fourcrowns.games.thrones.rules.model.ability import (
    ACTION,
    REPLACEMENT,
    RESPONSE,
    RULE_LAYER,
    Ability,
    Selector,
    Step,
    all_hold,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import (
    NOTHING,
    PILED,
    card_of,
    holder_of,
    pile_ref,
    zone_of,
)
from fourcrowns.games.thrones.rules.model.frames import (
    ABILITY_FRAME,
    FIRST_STEP,
    GROUPED,
    Frame,
)
from fourcrowns.games.thrones.rules.model.happening import TO_CANCEL, Happening
from fourcrowns.games.thrones.rules.model.moves import (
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
from fourcrowns.games.thrones.rules.model.player import EVERYONE
from fourcrowns.games.thrones.rules.model.vocabulary import (
    BY_COST,
    BY_EFFECT,
    DECK,
    DECK_BOTTOM,
    EVENT,
    HAND,
    LIFTED,
    NONE,
    is_hidden,
)
from fourcrowns.games.thrones.rules.queries.players import first_seat
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, use_key

TRIGGERED: Final = Happening(TO_CANCEL)
PASSIVE_BEGINS: Final = Happening(TO_CANCEL)
WAS_TRIGGERED: Final = Happening()
FOUND: Final = Happening()
REDUCES_COST: Final = Happening()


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
WHERE_TO_SEARCH: Final = 10

# If a cancel may ask about targets, the cards for the first effect are chosen before its window.
CHOOSING_EARLY: Final = 1
CHOSEN_EARLY: Final = 2


def trigger(board: Board, seat: i64, move: i64, first_opportunity: i64) -> None:
    ability = ability_of(board, move)
    frame = board.push(ABILITY_FRAME, seat)
    frame.ability = ability.number
    frame.source = source_of(board, seat, move)
    frame.least = first_opportunity


def run_ability(board: Board, frame: Frame, ctx: Context) -> None:
    ability, stage = board.box.abilities[frame.ability], frame.stage
    if stage == FIND_SUBJECT:
        _find_subject(board, frame, ability)
    elif stage == TAKE_SUBJECT:
        _take_subject(board, frame, ability)
    elif stage == INITIATE:
        _initiate(board, frame, ability, ctx)
    elif stage == NEXT_STEP:
        frame.stage = BEGIN_STEP
        if frame.index == ability.first_effect:
            if board.box.reads_targets and ability.opens_with_choice and not frame.early:
                frame.early = CHOOSING_EARLY
            elif not ability.uncancellable:
                allow_cancels(board, frame, TRIGGERED if ability.triggered else PASSIVE_BEGINS)
    elif stage == BEGIN_STEP:
        _begin_step(board, frame, ability)
    elif stage == NEXT_PLAYER:
        _next_player(board, frame, ability, ctx)
    elif stage == DECIDED:
        frame.second_way = frame.second_way or frame.answer == SECOND_WAY
        frame.stage = NEXT_PLAYER
        if frame.answer != NO:
            _start(board, frame, ctx)
    elif stage == ANSWERED:
        step = current_step(board, frame)
        frame.stage = NEXT_PLAYER
        frame.working = True
        if (happening := step.sets_off) is not None and ability.triggered:
            board.happen(happening, frame.seat, frame.source)
        step.effect.perform(board, frame, step, ctx)
    elif stage == PICKED:
        frame.stage = NEXT_PLAYER
        if frame.early == CHOOSING_EARLY:
            _keep_early_choice(board, frame, ctx)
        else:
            _act(board, frame, frame.picks, ctx)
    elif stage == WHERE_TO_SEARCH:
        frame.stage, frame.in_discard, frame.answer = SEARCHING, frame.answer == YES, NONE
    else:
        assert stage == SEARCHING
        _search(board, frame, ctx)


def current_step(board: Board, frame: Frame) -> Step:
    step = board.box.abilities[frame.ability].steps[frame.index]
    alternative = step.alternative
    return alternative if frame.second_way and alternative is not None else step


def _find_subject(board: Board, frame: Frame, ability: Ability) -> None:
    """If a response could answer for several cards and it matters which, its player chooses."""
    subjects: list[i64] = []
    index = next_opportunity(board, frame, ability, frame.least)
    while index != NONE and (ability.minds_that or not subjects):
        add_once(subjects, board.opportunities[index].ref)
        index = next_opportunity(board, frame, ability, index + 1)
    frame.stage = TAKE_SUBJECT
    choose(board, frame.seat, ASK_SUBJECT, subjects, 1, 1)


def _take_subject(board: Board, frame: Frame, ability: Ability) -> None:
    index = next_opportunity(board, frame, ability, frame.least)
    while index != NONE and frame.that not in frame.picks:
        index = next_opportunity(board, frame, ability, index + 1)
    frame.stage = NEXT_STEP
    if index == NONE:  # playing the event has itself changed things
        board.finish()
    elif ability.zone != HAND:  # each copy in hand may answer
        board.answered.append(answer_key(ability, frame.source, index))
        if ability.together:
            for other in range(i64(len(board.opportunities))):
                if other != index:
                    board.answered.append(answer_key(ability, frame.source, other))


def _initiate(board: Board, frame: Frame, ability: Ability, ctx: Context) -> None:
    """This comes before any question, so that no frame waits with a card that is still secret."""
    card = board.box.cards[ability.card]
    frame.stage = FIND_SUBJECT if ability.kind == RESPONSE else NEXT_STEP
    board.window_uses.append(ability.number)
    if ability.limit:
        board.uses.append(use_key(ability, frame.source))
    if ability.limited:
        board.players[frame.seat].used_limited_response = True
    slot = frame.source if frame.source < PILED else NONE
    ctx.announce("ability", frame.seat, card.number, slot, ability.number)
    if ability.kind in (ACTION, RESPONSE):
        pay_fee(board, slot, ctx)
    if card.kind == EVENT and ability.zone == HAND:
        ref = frame.source
        buried = is_ruled(board, BURIES_PLAYED, frame.seat, ref)
        note_last_card(board, frame.seat, ref)
        frame.source = play_event(
            board, frame.seat, take_to_play(board, frame.seat, ref), None, ctx
        )
        if board.stack[-2].kind == ABILITY_FRAME:  # which had it played
            board.stack[-2].follow(ref, frame.source)
        if buried:
            board.piece(frame.source).fate = DECK_BOTTOM
            board.retract(ENTERS_DEAD_PILE, frame.source)
        pay_for_event(board, frame.seat)
    elif is_hidden(ability.zone):
        show(board, frame.source)
    if ability.triggered:
        board.happen(WAS_TRIGGERED, frame.seat, frame.source)


def allow_cancels(board: Board, frame: Frame, happening: Happening) -> None:
    frame.cancelled = is_replaced(board, happening, frame.seat, frame.source)
    if not frame.cancelled:
        board.open_cancels(board.left_of(frame.seat), happening, frame.seat, frame.source)


def allow_cancels_after_save(board: Board, frame: Frame, first: i64) -> bool:
    """Saves and cancels share a window, so an ability that has done nothing yet can still be
    cancelled after a save. In version 1 of the rules, it could not."""
    if frame.kind != ABILITY_FRAME or board.box.version == 1:
        return False
    ability = board.box.abilities[frame.ability]
    if ability.uncancellable or frame.index != ability.first_effect:
        return False
    reached = current_step(board, frame).who.seats(board, frame) & ~frame.waiting
    if reached & (reached - 1):  # an earlier player has already carried out the step
        return False
    happening = TRIGGERED if ability.triggered else PASSIVE_BEGINS
    board.open_cancels(first, happening, frame.seat, frame.source)
    return True


def _end_ability(board: Board, frame: Frame, ability: Ability) -> None:
    board.finish()
    if ability.kind == REPLACEMENT and board.layers & RULE_LAYER:
        board.stale = True  # deaths at 0 STR have waited
    if not ability.nested:
        for player in board.players:
            if player.lifted and not _is_within_another(board):
                put_back_lifted(player)
        return
    outer = board.stack[-1]
    if outer.kind == ABILITY_FRAME and outer.ability != frame.ability:  # it keeps what was learnt
        them, that = outer.them, outer.that
        outer.adopt(frame)
        outer.source, outer.them, outer.working = frame.source, them, frame.worked
        outer.that = that if current_step(board, outer).effect.on_cards else frame.that


def _is_within_another(board: Board) -> bool:
    for frame in board.stack:
        if frame.kind == ABILITY_FRAME:
            return True
    return False


def _begin_step(board: Board, frame: Frame, ability: Ability) -> None:
    if frame.cancelled or frame.index == len(ability.steps):
        _end_ability(board, frame, ability)
        return
    step = ability.steps[frame.index]
    if frame.is_copy and step.is_cost and ability.triggered:
        frame.index, frame.stage = frame.index + 1, NEXT_STEP
        return
    frame.them = frame.seat
    skipped = (step.then and not frame.worked) or (step.otherwise and frame.worked)
    skipped = skipped or not holds_for_all(board, frame, step)
    frame.cause = BY_COST if step.is_cost else NONE if ability.keeps_cause else BY_EFFECT
    frame.waiting = 0 if skipped else step.who.seats(board, frame)
    frame.working = False
    frame.stage = NEXT_PLAYER


def _next_player(board: Board, frame: Frame, ability: Ability, ctx: Context) -> None:
    step = ability.steps[frame.index]
    frame.second_way = frame.in_discard = False
    if not frame.waiting and frame.early == CHOOSING_EARLY:
        frame.early, frame.stage = CHOSEN_EARLY, NEXT_STEP
        return
    if not frame.waiting:
        frame.early = 0
        frame.worked = frame.working
        frame.cancelled = frame.index < ability.first_effect and not (frame.worked or step.up_to)
        frame.index += 1
        frame.stage = BEGIN_STEP if frame.cancelled else NEXT_STEP
        return
    frame.them = first_seat(board, frame.waiting, frame.seat)
    frame.waiting ^= 1 << frame.them
    if board.box.version > 1 and not all_hold(board, frame, step.conditions):
        return
    alternative = step.alternative
    # Everyone sees who is asked, so hidden cards have no say in whether anybody is.
    first = might_do(board, frame, step)
    second = alternative is not None and might_do(board, frame, alternative)
    if first and second:
        frame.stage = DECIDED
        board.ask(frame.them, ASK_EITHER, ways_menu(board, frame))
    elif first or second:
        frame.second_way = second
        if step.may:
            frame.stage = DECIDED
            board.ask(frame.them, ASK_MAY, [YES, NO])
        else:
            _start(board, frame, ctx)


def ways_menu(board: Board, frame: Frame) -> list[i64]:
    """The choice between a step and its alternative. A way that the player's hand rules out is left
    off, unless both are ruled out."""
    step = board.box.abilities[frame.ability].steps[frame.index]
    alternative = step.alternative
    menu: list[i64] = [FIRST_WAY] if can_do(board, frame, step) else []
    if not menu or (alternative is not None and can_do(board, frame, alternative)):
        menu.append(SECOND_WAY)
    return [*menu, NO] if step.may else menu


def _start(board: Board, frame: Frame, ctx: Context) -> None:
    step = current_step(board, frame)
    effect, cards, count = step.effect, step.cards, step.count
    if step.mills and (empty := empty_decks(board, frame, step)):
        for seat in range(board.seats):
            if empty >> seat & 1:
                is_replaced(board, MILLS_EMPTY_DECK, seat, NONE)
    if cards is None or not effect.on_cards:
        frame.stage = ANSWERED
        if effect.question != NONE:
            menu = _options(board, frame, step) if step.blocks else effect.offer(board, frame, step)
            board.ask_unless_forced(frame, frame.them, effect.question, menu)
        return
    if is_secret(cards):
        ctx.reveal()
        if step.is_cost and not can_do(board, frame, step):
            return
    if count is None:
        _act(board, frame, eligible_cards(board, frame, step, cards), ctx)
        return
    frame.count = amount_of(board, frame, count)
    if is_secret(cards):
        frame.stage = SEARCHING
        frame.answer = NONE
        frame.least = 0
        if cards.zone == DECK:
            look_at_top(
                board.players[frame.them], frame.them, search_depth(board, frame.them, cards), ctx
            )
        if discards_to_search(board, frame, step, cards):
            frame.stage = WHERE_TO_SEARCH
            board.ask(frame.them, ASK_MAY, [YES, NO])
    else:
        _choose_cards(board, frame, step, eligible_cards(board, frame, step, cards))


def _choose_cards(board: Board, frame: Frame, step: Step, pool: list[i64]) -> None:
    frame.stage, total_cost = PICKED, step.total_cost
    if step.you_choose:
        frame.them = frame.seat
    if frame.early == CHOSEN_EARLY:
        chosen = [each % GROUPED for each in frame.groups if each // GROUPED == frame.waiting]
        frame.picks = [ref for ref in chosen if ref in pool]
    elif total_cost is not None:
        choose_within(board, frame.them, pool, frame.count, amount_of(board, frame, total_cost))
    else:
        choose(board, frame.them, ASK_CARDS, pool, 0 if step.up_to else frame.count, frame.count)


def _keep_early_choice(board: Board, frame: Frame, ctx: Context) -> None:
    """Keep the cards that were picked before cancels. `waiting` differs for each of the step's
    players, so it serves as their group's number."""
    for ref in frame.picks:
        frame.groups = [*frame.groups, frame.waiting * GROUPED + ref]
        tell("choose", frame.them, board.piece(ref), ctx)


def _options(board: Board, frame: Frame, step: Step) -> list[i64]:
    count: i64 = len(step.blocks)
    return [CARD_MOVES + n for n in range(count) if block_might_work(board, frame, step.blocks[n])]


def _act(board: Board, frame: Frame, refs: list[i64], ctx: Context) -> None:
    step = current_step(board, frame)
    if refs:
        frame.working = True
        if step.is_cost and step.count is not None:
            frame.paid = frame.paid + [ref for ref in refs if ref < PILED]
        if step.group != NONE:
            frame.groups = frame.groups + [step.group * GROUPED + ref for ref in refs]
        step.effect.act(board, frame, step, refs, ctx)
        frame.it = NONE
        if frame.groups:
            frame.groups = [each for each in frame.groups if _is_public(board, each % GROUPED)]


def _is_public(board: Board, ref: i64) -> bool:
    """Whether everyone knows the card, as they must for a frame to hold it."""
    player, zone = board.players[holder_of(ref)], zone_of(ref)
    return (
        player.lifted_seen == EVERYONE
        if zone == LIFTED
        else not is_hidden(zone) or ref in player.shown
    )


def _search(board: Board, frame: Frame, ctx: Context) -> None:
    """Ask for hidden cards one by one, and act on each at once, so that no frame holds a secret.
    `least` counts the cards picked so far."""
    answer, cards = frame.answer, current_step(board, frame).cards
    frame.answer = NONE
    if answer >= CARD_MOVES:
        ref = picked_ref(board, search_pool(board, frame), answer)
        frame.least += 1
        player, in_hand = board.players[frame.them], pile_ref(HAND, frame.them, card_of(ref))
        known = player.shown.count(in_hand)
        _act(board, frame, [ref], ctx)
        whole = cards is not None and zone_of(ref) == DECK and not cards.top
        if whole and player.shown.count(in_hand) > known:
            board.happen(FOUND, frame.them, in_hand)
        return
    if answer != DONE and frame.least < frame.count and _is_worth_asking(board, frame):
        board.ask(frame.them, ASK_SEARCH, search_menu(board, frame))
        return
    frame.stage = NEXT_PLAYER
    if cards is not None and cards.zone == DECK:
        shuffle_deck(board.players[frame.them], ctx)
        ctx.announce("shuffle", frame.them)
        if not (cards.top or frame.in_discard):
            board.happen(SEARCHED, frame.them, frame.source)


def _is_worth_asking(board: Board, frame: Frame) -> bool:
    """A player who may take nothing is asked even if nothing fits, since not asking would give that
    away."""
    step = current_step(board, frame)
    cards = step.cards
    if step.up_to and cards is not None and _has_cards_to_see(board, frame, cards):
        return True
    return len(search_pool(board, frame)) > 0


def _has_cards_to_see(board: Board, frame: Frame, cards: Selector) -> bool:
    if cards.zone == LIFTED:
        return any(player.lifted for player in board.players)
    return pile_size(board.players[frame.them], cards) > 0


def search_pool(board: Board, frame: Frame) -> list[i64]:
    step = current_step(board, frame)
    cards = step.cards
    if cards is None:
        return NOTHING
    if frame.in_discard:
        return discards_to_search(board, frame, step, cards)
    return secret_choices(board, frame, step, cards, frame.least)


def search_menu(board: Board, frame: Frame) -> list[i64]:
    menu: list[i64] = []
    for ref in search_pool(board, frame):
        add_once(menu, pick_move(board.box, ref))
    if current_step(board, frame).up_to or not menu:
        menu.append(DONE)
    return menu
