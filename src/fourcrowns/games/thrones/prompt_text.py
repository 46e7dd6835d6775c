"""The question that a seat is asked, in words."""

from fourcrowns.engine.log import count, join
from fourcrowns.games.thrones.ability_model import AbilityEntry, AmountEntry
from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.card_text import deed_text, step_text
from fourcrowns.games.thrones.pack import CardEntry
from fourcrowns.games.thrones.rules.abilities import ability_of, next_opportunity, source_of
from fourcrowns.games.thrones.rules.cards import PILED, zone_of
from fourcrowns.games.thrones.rules.challenges import BEFORE_DEFENCE
from fourcrowns.games.thrones.rules.combat import side_strength
from fourcrowns.games.thrones.rules.frames import (
    ABILITY_FRAME,
    CANCELS_FRAME,
    CHALLENGES_FRAME,
    CHOICE_FRAME,
    ENTRY_FRAME,
    HOARD_FRAME,
    TRIBUTE_FRAME,
    Frame,
    Scope,
)
from fourcrowns.games.thrones.rules.gold import spendable_gold
from fourcrowns.games.thrones.rules.moves import (
    ASK_ACTION,
    ASK_CARDS,
    ASK_RESPONSE,
    ASK_SEARCH,
    CARD_MOVES,
    DONE,
    PASS,
    QUESTIONS,
)
from fourcrowns.games.thrones.rules.setup import setup_gold
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACKING,
    FIRST_HAPPENING,
    HAPPENINGS,
    ICONS,
    NONE,
    PHASES,
    PLAY,
    is_hidden,
)
from fourcrowns.games.thrones.wording import HAPPENING_WORDS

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
    TRIBUTE_FRAME: "Playing an event costs 1 gold. Choose the opponent who gets it.",
}

TO_THE_PLAYER = {
    ", to the chosen card": ", which",
    "the chosen card": "it",
    "they control": "you control",
    " their ": " your ",
}
"""How a card's text changes when it is put to the player who must choose."""


def question_text(table: Table, seat: int, moves: list[int], boxer: Boxer) -> str:
    frame, kind, player = table.stack[-1], QUESTIONS[table.question], table.players[seat]
    form = FRAME_TEXTS.get(frame.kind, TEXTS[kind])
    if moves in ([PASS], [DONE]) and not (frame.kind == CHOICE_FRAME and frame.picks):
        form = IDLE_TEXTS.get(kind, form)
    source, deeds = source_card(table, boxer), ways_text(table, boxer)
    return form.format(
        source=source.name if source else "",
        deed=deeds[_cause(table).second_way] if deeds else "",
        gold=spendable_gold(table, seat),
        spent=player.spent,
        setup_gold=setup_gold(table, player),
        icon=ICONS[table.challenge.icon >> 1],
        attack=side_strength(table, ATTACKING),
        many="up to " * (frame.least < frame.count) + count(frame.count, "character"),
        count=frame.count,
        doomed=_doomed(table, boxer),
        moment=_moment(table) if table.question == ASK_ACTION else "",
        occasion=_occasion(table, seat, moves, boxer) if table.question == ASK_RESPONSE else "",
    )


def _cause(table: Table) -> Frame:
    """The frame on whose behalf the question is put."""
    return table.stack[-2 if table.stack[-1].kind in (CHOICE_FRAME, CANCELS_FRAME) else -1]


def source_card(table: Table, boxer: Boxer) -> CardEntry | None:
    frame = _cause(table)
    if frame.kind in (ENTRY_FRAME, HOARD_FRAME):
        return boxer.cards[table.piece(frame.source).card.number]
    if frame.kind == ABILITY_FRAME:
        return boxer.cards[table.box.abilities[frame.ability].card]
    return None


def _doomed(table: Table, boxer: Boxer) -> str:
    names = [boxer.cards[piece.card.number].name for piece in table.pieces if piece.doom != PLAY]
    return join(names) if len(names) <= 2 else count(len(names), "card")


def _moment(table: Table) -> str:
    """Which action window this is."""
    turn = table.stack[-2]
    if turn.kind != CHALLENGES_FRAME:
        return f"in the {PHASES[table.phase]} phase"
    if not table.challenge.icon:
        return "between challenges"
    if turn.stage == BEFORE_DEFENCE:
        return "before defenders are chosen"
    return "before the challenge is decided"


def _occasion(table: Table, seat: int, moves: list[int], boxer: Boxer) -> str:
    """What the first of the seat's responses would answer."""
    if moves[0] < CARD_MOVES:
        return ""
    ability = ability_of(table, moves[0])
    scope = Scope(seat, source_of(table, seat, moves[0]), ability.number)
    chance = table.opportunities[next_opportunity(table, scope, ability, table.stack[-1].index)]
    seen = chance.ref != NONE and (chance.ref < PILED or not is_hidden(zone_of(chance.ref)))
    happening = HAPPENINGS[int(chance.happening).bit_length() - 1 - FIRST_HAPPENING]
    return HAPPENING_WORDS[happening].format(
        card=boxer.cards[table.piece(chance.ref).card.number].name if seen else "a card",
        player="you" if chance.seat == seat else "an opponent",
        s="" if chance.seat == seat else "s",
        phase=f"the {PHASES[table.phase]} phase",
        challenge=f"the {ICONS[table.challenge.icon >> 1]} challenge",
    )


def ways_text(table: Table, boxer: Boxer) -> list[str]:
    """The step of an ability that is being asked about, and its alternative if it has one."""
    frame = _cause(table)
    if table.question < ASK_CARDS or frame.kind != ABILITY_FRAME:
        return []
    ability = table.box.abilities[frame.ability]
    step, _ = boxer.steps[ability.steps[frame.index].number]
    entry, card_type = boxer.abilities[ability.number], boxer.cards[ability.card].type
    if table.question in (ASK_CARDS, ASK_SEARCH) and step.count and not frame.second_way:
        left = frame.count - frame.least * (table.question == ASK_SEARCH)
        if step.count.measure != "number" or left != frame.count:
            step = step.model_copy(update={"count": AmountEntry(plus=left)})
    deeds = [deed_text(each, entry, card_type) for each in (step, step.alternative) if each]
    if step.do == "choose" and frame.index < ability.first_effect:
        purpose = next((each for each in entry.effects if not each.cards), entry.effects[0])
        deeds[0] += f", to {step_text(purpose, entry, card_type)}"
    elif step.do == "choose" and (fate := _fate_of_the_rest(entry)):
        deeds[0] += f" to keep; the rest are {fate}"
    if step.you_choose:
        return [deed.replace("they control", "of one player") for deed in deeds]
    for told, asked in TO_THE_PLAYER.items():
        deeds = [deed.replace(told, asked) for deed in deeds]
    return deeds


def _fate_of_the_rest(entry: AbilityEntry) -> str | None:
    for step in entry.effects:
        spared = step.cards and step.cards.but and step.cards.but.pronoun == "target"
        if spared and step.do in ("kill", "discard"):
            return "killed" if step.do == "kill" else "discarded"
    return None
