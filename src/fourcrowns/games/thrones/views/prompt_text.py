"""The question that a seat is asked, in words."""

from collections.abc import Sequence

from fourcrowns.engine.log import count, join
from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.language.amount import AmountEntry
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.step import OnCards, StepEntry
from fourcrowns.games.thrones.language.word import A_TARGET
from fourcrowns.games.thrones.language.words.effects.moving import Send
from fourcrowns.games.thrones.language.words.effects.player_rules import ReduceCost
from fourcrowns.games.thrones.language.words.filters import spares_the_target
from fourcrowns.games.thrones.language.words.happenings import HAPPENINGS
from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.language.words.terms import PHASES
from fourcrowns.games.thrones.rules.abilities.offers import ability_of, next_opportunity, source_of
from fourcrowns.games.thrones.rules.abilities.resolution import WHERE_TO_SEARCH, current_step
from fourcrowns.games.thrones.rules.actions.combat import side_strength
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, zone_of
from fourcrowns.games.thrones.rules.model.frames import (
    ABILITY_FRAME,
    CANCELS_FRAME,
    CHALLENGES_FRAME,
    CHOICE_FRAME,
    CLAIM_FRAME,
    DOMINANCE_FRAME,
    DUPLICATE_FRAME,
    EARLY_DEFENCE_FRAME,
    ENTRY_FRAME,
    FITTING_FRAME,
    HOARD_FRAME,
    INITIATIVE_FRAME,
    PAYMENT_FRAME,
    SHOWN_PLOT_FRAME,
    STEALTH_FRAME,
    TRIBUTE_FRAME,
    Frame,
    Scope,
)
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_ACTION,
    ASK_CARDS,
    ASK_MARSHAL,
    ASK_OPTION,
    ASK_RESPONSE,
    ASK_SEARCH,
    ASK_WINNER,
    CARD_MOVES,
    DONE,
    PASS,
    QUESTIONS,
)
from fourcrowns.games.thrones.rules.model.vocabulary import ATTACKING, NONE, PLAY, is_hidden
from fourcrowns.games.thrones.rules.phases.challenges import BEFORE_DEFENCE
from fourcrowns.games.thrones.rules.phases.setup import setup_gold
from fourcrowns.games.thrones.rules.queries.totals import spendable_gold

TEXTS = {
    "action": "You may act {moment}.",
    "response": "You may respond after {occasion}.",
    "save": "{doomed} would leave play. You may use a save.",
    "cancel": "You may cancel {source}.",
    "shadows": "You may bring one card out of Shadows.",
    "marshal": "Your turn: marshal cards. You have {gold} gold.",
    "setup": "Choose your starting cards. You have {setup_gold} gold left.",
    "plot": "Choose your plot, in secret.",
    "first-player": "You won the initiative. Choose who goes first.",
    "title": "Choose your title for this round.",
    "challenge": "Your turn: make a challenge.",
    "attackers": "Choose your attackers for the {icon} challenge.",
    "redirect": "As Crown Regent, you may make the attacker pick another target.",
    "new-target": "The Crown Regent turned your challenge aside. Choose another target.",
    "stealth": "Stealth: choose {many} to keep out of the defence.",
    "defenders": "Choose your defenders against {attack} STR.",
    "support": "The player you support has no defenders. You may defend against {attack} STR.",
    "take-over": "As Lord Commander, you may become this challenge's target.",
    "claim": "Military claim: choose {many} of yours to die.",
    "deadly": "Deadly: choose {many} of yours to die.",
    "stand": "You may stand your Vigilant or Vengeful cards.",
    "infamy": "Infamy: you may move {count} new power from your House card to a card.",
    "influence": "Kneel cards for {count} more influence.",
    "host": "Choose where to attach {source}.",
    "order": "Several abilities happen at once. Choose the next.",
    "subject": "{source}: choose the card to respond for.",
    "cards": "{source}: {deed}.",
    "search": "{source}: {deed}.",
    "may": "{source}: you may {deed}.",
    "either": "{source}: choose one.",
    "option": "{source}: {choice}.",
    "player": "{source}: choose a player.",
    "number": "{source}: choose how much gold to pay.",
    "winner": "Several players have enough power at once. Choose the winner.",
}

IDLE_TEXTS = {
    "action": "You have nothing to use {moment}.",
    "response": "You have no response.",
    "save": "{doomed} would leave play. You have no save.",
    "cancel": "You cannot cancel {source}.",
    "shadows": "You can bring nothing out of Shadows.",
    "marshal": "You can marshal nothing more, with {gold} gold left.",
    "setup": "You can put down nothing more, with {setup_gold} gold left.",
    "challenge": "You have no challenge left to make.",
    "defenders": "Nobody of yours can defend against {attack} STR.",
}
"""For a player whose only move is to go on."""

FRAME_TEXTS = {
    HOARD_FRAME: "You spent {spent} gold from your pool. How much of it does {source} pay instead?",
    PAYMENT_FRAME: "{source} costs {count}. Choose how much gold to pay; influence pays the rest.",
    TRIBUTE_FRAME: "Playing an event costs 1 gold. Choose the opponent who gets it.",
}

AT_STAKE = {
    CLAIM_FRAME: "the claim",
    DUPLICATE_FRAME: "the duplicate's save",
    INITIATIVE_FRAME: "the winning of initiative",
    DOMINANCE_FRAME: "the winning of dominance",
}

TO_THE_PLAYER = {
    ", to the chosen card": ", which",
    "the chosen card": "it",
    "they control": "you control",
    " their ": " your ",
}
"""How a card's text changes when it is put to the player who must choose."""


def question_text(board: Board, seat: int, moves: list[int], compiled: CompiledSetup) -> str:
    frame, kind, player = board.stack[-1], QUESTIONS[board.question], board.players[seat]
    form = FRAME_TEXTS.get(frame.kind, TEXTS[kind])
    if frame.kind == ABILITY_FRAME and frame.stage == WHERE_TO_SEARCH:
        form = "{source}: you may search your discard pile instead of your deck."
    elif _cause(board).kind == STEALTH_FRAME:
        form = "{source} has Stealth: choose {many} to keep out of the defence."
    elif _cause(board).kind == EARLY_DEFENCE_FRAME:
        form = "Choose your defenders for the {icon} challenge, before the attackers are chosen."
    elif board.question <= ASK_MARSHAL and moves[-1] not in (PASS, DONE):
        form = "You must play the card that you revealed."
    if moves in ([PASS], [DONE]) and not (frame.kind == CHOICE_FRAME and frame.picks):
        form = IDLE_TEXTS.get(kind, form)
    source, deeds = source_card(board, compiled), ways_text(board, compiled)
    return form.format(
        source=source.name if source else _at_stake(board),
        choice=_choice(board, deeds),
        deed=deeds[_cause(board).second_way] if deeds else "",
        gold=spendable_gold(board, seat),
        spent=player.spent,
        setup_gold=setup_gold(board, player),
        icon=_challenge_type(board),
        attack=side_strength(board, ATTACKING),
        many="up to " * (frame.least < frame.count) + count(frame.count, "character"),
        count=frame.count,
        doomed=_doomed(board, compiled),
        moment=_moment(board) if board.question == ASK_ACTION else "",
        occasion=_occasion(board, seat, moves, compiled) if board.question == ASK_RESPONSE else "",
    )


def _at_stake(board: Board) -> str:
    """What may be cancelled, when it is no card's ability."""
    return AT_STAKE.get(_cause(board).kind, "the result of the challenge")


def _choice(board: Board, deeds: list[str]) -> str:
    if board.question != ASK_OPTION:
        return ""
    frame = board.stack[-1]
    return "choose one" if current_step(board, frame).blocks else deeds[frame.second_way]


def _challenge_type(board: Board) -> str:
    return ICONS.numbered(board.challenge.icon).english if board.challenge.icon else ""


def _cause(board: Board) -> Frame:
    """The frame on whose behalf the question is put."""
    top = board.stack[-1]
    if top.kind == CANCELS_FRAME:
        return board.cancellable() or top
    return board.stack[-2] if top.kind == CHOICE_FRAME else top


def source_card(board: Board, compiled: CompiledSetup) -> CardEntry | None:
    frame = _cause(board)
    if frame.kind == SHOWN_PLOT_FRAME:
        return compiled.cards[board.players[frame.seat].plot]
    if frame.kind in (ENTRY_FRAME, FITTING_FRAME, HOARD_FRAME, PAYMENT_FRAME, STEALTH_FRAME):
        return compiled.cards[board.piece(frame.source).card.number]
    if frame.kind == ABILITY_FRAME:
        return compiled.cards[board.box.abilities[frame.ability].card]
    return None


def _doomed(board: Board, compiled: CompiledSetup) -> str:
    names = [compiled.cards[piece.card.number].name for piece in board.pieces if piece.doom != PLAY]
    return join(names) if len(names) <= 2 else count(len(names), "card")


def _moment(board: Board) -> str:
    """Which action window this is."""
    turn = board.stack[-2]
    if turn.kind != CHALLENGES_FRAME:
        return f"in the {PHASES.name_of(board.phase)} phase"
    if not board.challenge.icon:
        return "between challenges"
    if turn.stage == BEFORE_DEFENCE:
        return "before defenders are chosen"
    return "before the challenge is decided"


def _occasion(board: Board, seat: int, moves: list[int], compiled: CompiledSetup) -> str:
    """What the first of the seat's responses would answer."""
    if moves[0] < CARD_MOVES:
        return ""
    ability = ability_of(board, moves[0])
    scope = Scope(seat, source_of(board, seat, moves[0]), ability.number)
    chance = board.opportunities[next_opportunity(board, scope, ability, board.stack[-1].index)]
    seen = chance.ref != NONE and (chance.ref < PILED or not is_hidden(zone_of(chance.ref)))
    word = next(each for each in HAPPENINGS.values() if each.happening is chance.happening)
    return word.english.format(
        card=compiled.cards[board.piece(chance.ref).card.number].name if seen else "a card",
        player="you" if chance.seat == seat else "an opponent",
        s="" if chance.seat == seat else "s",
        phase=f"the {PHASES.name_of(board.phase)} phase",
        challenge=f"the {_challenge_type(board)} challenge",
    )


def ways_text(board: Board, compiled: CompiledSetup) -> list[str]:
    """The step of an ability that is being asked about, and its alternative if it has one."""
    frame = _cause(board)
    if board.question < ASK_CARDS or board.question == ASK_WINNER or frame.kind != ABILITY_FRAME:
        return []
    ability = board.box.abilities[frame.ability]
    step, _ = compiled.steps[ability.steps[frame.index].number]
    setting = compiled.setting(ability.number)
    effects, picking = setting.ability.effects, board.question in (ASK_CARDS, ASK_SEARCH)
    if picking and isinstance(step, OnCards) and step.count and not frame.second_way:
        left = frame.count - frame.least * (board.question == ASK_SEARCH)
        if not step.count.is_fixed or left != frame.count:
            step = step.model_copy(update={"count": AmountEntry.exactly(left)})
    deeds = [each.deed(setting) for each in (step, step.alternative) if each]
    if step.supplies is A_TARGET and frame.index < ability.first_effect:
        purpose = next((each for each in effects if not _names_its_cards(each)), effects[0])
        deeds[0] += f", to {purpose.english(setting)}"
    elif step.supplies is A_TARGET and (fate := _fate_of_the_rest(effects)):
        deeds[0] = f"{deeds[0].removesuffix(' not chosen')} to keep; the rest are {fate}"
    if isinstance(step, OnCards) and step.you_choose:
        return [deed.replace("they control", "of one player") for deed in deeds]
    for told, asked in TO_THE_PLAYER.items():
        deeds = [deed.replace(told, asked) for deed in deeds]
    return deeds


def _names_its_cards(step: StepEntry) -> bool:
    return isinstance(step, OnCards | ReduceCost) and step.cards is not None


def _fate_of_the_rest(effects: Sequence[StepEntry]) -> str | None:
    sweeps = (step for step in effects if isinstance(step, Send) and spares_the_target(step.cards))
    return next((step.fate for step in sweeps if step.fate), None)
