"""What a seat sees, as numbers. `observation.py` names them, in the same order."""

from typing import cast

from mypy_extensions import i64

from fourcrowns.engine.observer import Numbers, Observer
from fourcrowns.engine.state import State
from fourcrowns.games.call_of_the_cards.rules.box import NO_LIMIT
from fourcrowns.games.call_of_the_cards.rules.changes import MOST_CHANGE
from fourcrowns.games.call_of_the_cards.rules.state import Race


class RaceObserver(Observer):
    def write(self, state: State, seat: i64, out: Numbers) -> None:
        race = cast(Race, state)
        box, me = race.box, race.players[seat]
        out.put(race.turn)
        out.flag(race.first == seat)
        out.flag(race.active == seat)
        out.put(race.recruits_left)
        out.put(left_of(box.artifacts_per_turn, race.artifacts_left))
        out.put(left_of(box.discards_per_turn, race.discards_left))
        out.put(left_of(box.quests_per_turn, race.quests_left))
        out.put(race.peeks_left)
        out.count(race.centre, len(box.quests))
        out.put_all(me.hand)
        out.count(race.set_aside if seat == race.active else [], box.kinds)
        top_card = out.reserve(box.kinds)
        if me.knows_top:
            out.add(top_card + me.deck[-1], 1)
        write_player(race, seat, out)
        write_player(race, 1 - seat, out)
        if box.has_abilities:
            write_abilities(race, seat, out)


def write_abilities(race: Race, seat: i64, out: Numbers) -> None:
    """Changes are shifted up, so that none is negative."""
    out.count([race.resolving] if race.picks else [], len(race.box.abilities))
    out.put(race.picks.count(race.picks[0]) if race.picks else 0)
    out.flag(bool(race.picks) and race.picks[0] == seat)
    for player in (race.players[seat], race.players[1 - seat]):
        for change in player.for_the_turn.encode() + player.for_the_game.encode():
            out.put(change + MOST_CHANGE)


def left_of(limit: i64, left: i64) -> i64:
    return NO_LIMIT if limit == NO_LIMIT else left


def write_player(race: Race, seat: i64, out: Numbers) -> None:
    player = race.players[seat]
    out.put(player.vp)
    out.put(player.power())
    out.put(player.hand_size)
    out.put(len(player.deck))
    out.put_all(player.in_play)
    out.count(player.discards, race.box.kinds)
    quests = out.reserve(len(race.box.quests))
    for claim in race.claims:
        if claim % 2 == seat:
            out.add(quests + claim // 2, 1)
