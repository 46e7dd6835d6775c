"""How moves are spelt, and why one was refused."""

from fourcrowns.engine.log import count
from fourcrowns.games.call_of_the_cards.rules import moves
from fourcrowns.games.call_of_the_cards.rules.box import GOLD, Box
from fourcrowns.games.call_of_the_cards.rules.state import Race

BARE = {moves.END: "end", moves.PEEK: "peek", moves.DONE: "done"}


def spellings(box: Box, cards: list[str], quests: list[str]) -> dict[int, str]:
    spelt = dict(BARE)
    for number, card in enumerate(cards):
        if number != GOLD:
            verb = "acquire" if box.is_artifact(number) else "recruit"
            spelt[moves.move_of(moves.PLAY, number)] = f"{verb} {card}"
        spelt[moves.move_of(moves.DISCARD, number)] = f"discard {card}"
        spelt[moves.move_of(moves.MULLIGAN, number)] = f"mulligan {card}"
        if box.has_abilities:
            spelt[moves.move_of(moves.CHOOSE, number)] = f"choose {card}"
    for number, quest in enumerate(quests):
        spelt[moves.move_of(moves.QUEST, number)] = f"quest {quest}"
    return spelt


def why_not(race: Race, seat: int, move: int) -> str:
    verb, subject = moves.verb_of(move), moves.subject_of(move)
    me = race.players[seat]
    if race.turn > 0 and verb in (moves.MULLIGAN, moves.DONE):
        return "this is not the mulligan"
    if race.turn == 0 and verb != moves.MULLIGAN:
        return "first choose the cards to shuffle back, or say done"
    if race.picks:
        return "that card cannot be chosen" if verb == moves.CHOOSE else "first choose a card"
    if verb == moves.CHOOSE:
        return "no ability is asking for a card"
    if verb == moves.PEEK:
        if not me.may_peek:
            return "you have no card in play that lets you peek"
        return "you have already peeked this turn" if me.deck else "your deck is empty"
    if verb == moves.QUEST:
        return _why_not_quest(race, seat, subject)
    if me.hand[subject] == 0:
        return "that card is not in your hand"
    if verb == moves.DISCARD:
        return "you have no discard left this turn"
    if (cost := me.cost(race.box, subject)) > me.hand[GOLD]:
        return f"it costs {cost} Gold and you have {me.hand[GOLD]}"
    action = "acquire another artifact" if race.box.is_artifact(subject) else "recruit again"
    return f"you cannot {action} this turn"


def _why_not_quest(race: Race, seat: int, quest: int) -> str:
    me = race.players[seat]
    if quest not in race.centre:
        return "that quest is not in the centre"
    if race.quests_left == 0:
        return f"you may complete only {count(race.box.quests_per_turn, 'quest')} a turn"
    needed = race.box.quests[quest].power - me.quest_discount
    return f"it needs {needed} Power and you have {me.power()}"
