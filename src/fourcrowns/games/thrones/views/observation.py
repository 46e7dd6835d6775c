"""The names and bounds of the numbers that `rules/observer.py` writes, and the moves' names.

Cards and slots are in the order of the moves. Players are counted from the observer's own seat.
"""

from fourcrowns.engine.features import OPEN_ENDED, Feature, features
from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.language.words.terms import PHASES, SEASONS
from fourcrowns.games.thrones.rules.actions.combat import MAX_CHALLENGES
from fourcrowns.games.thrones.rules.model import moves
from fourcrowns.games.thrones.rules.model.vocabulary import NONE, TITLES
from fourcrowns.games.thrones.rules.observer import BoardObserver
from fourcrowns.games.thrones.rules.state import new_state
from fourcrowns.games.thrones.views.notation import spell

CARD_PLACES = ("hand", "shadows", "planned", "plots_or_discard", "dead")
CARD_VERBS = ("pick", "marshal", "ambush")
PIECE_VERBS = ("pick", "naval", "save")


def observer(compiled: CompiledSetup) -> BoardObserver:
    box, ids = compiled.box, [entry.id for entry in compiled.cards]
    numbers = {(card.owner, ids[card.number]): card.number for card in box.cards}
    seats = range(len(box.decks))
    return BoardObserver([[numbers.get((seat, each), NONE) for each in ids] for seat in seats])


def describe(compiled: CompiledSetup) -> list[Feature]:
    box, seats = compiled.box, len(compiled.box.decks)
    ids = [entry.id for entry in compiled.cards]
    dealt = [ids[card] for deck in box.decks for card in (*deck.cards, *deck.plots)]
    overall = {"round": box.round_limit, "phase": len(PHASES) - 1, "season": len(SEASONS) - 1}
    overall |= {"first_player": seats, "active_player": seats, "question": len(moves.QUESTIONS)}
    challenge = {"type": len(ICONS), "attack": OPEN_ENDED, "defence": OPEN_ENDED}
    challenge |= dict.fromkeys(("attacker", "target", "defender"), seats)
    totals = ("power", "house_power", "gold", "income", "claim", "influence")
    player = dict.fromkeys(totals, OPEN_ENDED)
    player |= dict.fromkeys(("hand_size", "deck_size", "shadows_size"), len(dealt))
    player |= {"title": len(TITLES)} | {f"{icon}_challenges": MAX_CHALLENGES for icon in ICONS}
    piece = {"card": box.card_count, "controller": seats, "kneeling": 1}
    piece |= dict.fromkeys(("strength", "power", "gold", "duplicates"), OPEN_ENDED)
    piece |= {f"{icon}_icon": 1 for icon in ICONS}
    piece |= {"role": 2, "host": box.slot_count - 1, "picked": 1}

    found = features("", overall) + features("challenge", challenge)
    for offset in range(seats):
        found += features(f"rival_{offset}" if offset else "me", player)
    for card in box.cards:
        places = dict.fromkeys(CARD_PLACES, dealt.count(ids[card.number]))
        found += features(f"{ids[card.number]}@{card.owner}", places)
    for slot in range(box.slot_count):
        found += features(f"#{slot}", piece)
    return found


def move_name(move: int, compiled: CompiledSetup) -> str:
    """One number picks a card whatever the question, and names a slot whatever is in it."""
    if move < moves.CARD_MOVES:
        return spell(new_state(compiled.box), 0, move, compiled.cards)
    verb, slot = moves.verb_of(move), moves.slot_of(compiled.box, move)
    if slot >= 0:
        verbs, subject = PIECE_VERBS, f"#{slot}"
    else:
        card = compiled.box.cards[moves.subject_of(move)]
        verbs, subject = CARD_VERBS, f"{compiled.cards[card.number].id}@{card.owner}"
    if verb < moves.USE:
        return f"{verbs[verb]} {subject}"
    granted = moves.MAX_TRIGGERED * moves.is_granted(compiled.box, move)
    return f"use {subject} {granted + verb - moves.USE + 1}"
