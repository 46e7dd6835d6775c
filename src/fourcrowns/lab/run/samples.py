"""A simulated game again, as a record that replays and verifies."""

import json

from fourcrowns.bots.policy import decide
from fourcrowns.engine.match import Match
from fourcrowns.engine.record import Player
from fourcrowns.lab.run.lineup import Lineup
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.tally import Tally


def play_again(plan: Plan, number: int) -> Match:
    lineup = Lineup(plan, number)
    players = [Player(name=f"Bot {seat}", bot=bot) for seat, bot in enumerate(lineup.bots)]
    match = Match(plan.game, plan.setup(number), plan.game_seed(number), players, generator="fast")
    _, _, rng = lineup.deal(number, listening=False)
    policies = lineup.policies(number)
    while match.to_act:
        seat = match.state.actor()
        move = decide(policies[seat], match.state, seat, rng)
        match.play_legal(seat, move, "bot")
    return match


def record_of(plan: Plan, number: int) -> str:
    return json.dumps(play_again(plan, number).record()) + "\n"


def sample_records(plan: Plan, tally: Tally) -> dict[str, str]:
    """The games worth a look, as JSON, by file name."""
    return {
        f"{kind}.json": record_of(plan, number)
        for kind, (_, number) in sorted(tally.examples.items())
    }
