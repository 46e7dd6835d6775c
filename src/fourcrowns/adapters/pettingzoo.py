"""Every game as a PettingZoo environment, AEC or parallel. See docs/research.md."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from fourcrowns import api
from fourcrowns.adapters import require
from fourcrowns.adapters.layout import Layout
from fourcrowns.engine.fairness import new_seed
from fourcrowns.engine.game import File, PackSource
from fourcrowns.engine.in_play import check_action
from fourcrowns.engine.match import Match
from fourcrowns.errors import BadInput, IllegalMove, unknown

require("pettingzoo", "rl")

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from fourcrowns.engine.arrays import Observation, observation

RENDER_MODES = ("ansi", "human")

Infos = dict[str, dict[str, str]]


def env(
    game: str,
    seats: int | None = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    cards: File | None = None,
    setup: Sequence[Any] | None = None,
    render_mode: str | None = None,
) -> Any:
    """An AEC environment. The arguments mean what they do in `fourcrowns.new_match`."""
    layout = Layout(api.prepare(game, seats, preset, options, pack, cards, setup))
    return Ordered(InTurn(layout, render_mode))


def parallel_env(
    game: str,
    seats: int | None = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    cards: File | None = None,
    setup: Sequence[Any] | None = None,
    render_mode: str | None = None,
) -> "AllAtOnce":
    """A parallel environment, which takes the same arguments as `env`."""
    layout = Layout(api.prepare(game, seats, preset, options, pack, cards, setup))
    return AllAtOnce(layout, render_mode)


class Environment:
    """What both kinds share."""

    match: Match
    """The game in progress, for our bots to look at and for its log and record."""
    extra_actions = 0

    def __init__(self, layout: Layout, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render mode", render_mode, RENDER_MODES)
        self.layout = layout
        self.render_mode = render_mode
        self.metadata = {
            "name": layout.name,
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(layout.setup.seats)]
        self.agents: list[str] = []
        self._actions = layout.actions + self.extra_actions
        self.action_spaces = {a: spaces.Discrete(self._actions) for a in self.possible_agents}
        self.observation_spaces = {a: self._new_observation_space() for a in self.possible_agents}
        self._seed: str | None = None
        self._deals = 0

    @property
    def observation_names(self) -> list[str]:
        return self.layout.observation_names

    @property
    def action_names(self) -> list[str]:
        return self.layout.ruleset.move_names() + ["wait"] * self.extra_actions

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise unknown("agent", agent, self.possible_agents)
        return self.possible_agents.index(agent)

    def move_of(self, action: Any, agent: str | None = None) -> str:
        """The spelling of a legal action."""
        seat = self._seat_or_next(agent)
        return self.layout.ruleset.spell(self.match.state, seat, self._check(seat, action))

    def action_of(self, move: str, agent: str | None = None) -> int:
        """The number of a legal move."""
        return self.match.check(self._seat_or_next(agent), move)[1]

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        if self.render_mode is None:
            return None
        text = self.layout.ruleset.draw(self.match.view(None), self.match.who(None))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _check(self, seat: int, action: Any) -> int:
        match = self.match
        return check_action(action, match.state.moves(seat) if seat in match.to_act else [])

    def _seat_or_next(self, agent: str | None) -> int:
        return next(iter(self.match.to_act), 0) if agent is None else self.seat(agent)

    def _deal(self, seed: int | None) -> None:
        """A seed deals what `new_match` would, and fixes the deals of later resets too."""
        if seed is not None:
            self._seed, self._deals = str(seed), 0
        if self._seed is None:  # drawn only now, so that copies in workers deal differently
            deal = new_seed()
        else:
            deal = f"{self._seed}/{self._deals}" if self._deals else self._seed
        self._deals += 1
        self.match = Match(self.layout.game, self.layout.setup, deal)
        self.agents = self.possible_agents.copy()

    def _seen(self, seat: int, legal: list[int]) -> Observation:
        return observation(self.layout.ruleset, self.match.state, seat, legal, self._actions)

    def _standing(self) -> tuple[dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Rewards, terminations, truncations and infos."""
        if self.render_mode == "human":
            self.render()
        outcome, agents = self.match.outcome, self.agents
        nobody = dict.fromkeys(agents, False)
        if outcome is None:
            return dict.fromkeys(agents, 0.0), nobody.copy(), nobody, {each: {} for each in agents}
        rewards = {agent: outcome.returns[self.seat(agent)] for agent in agents}
        infos = {agent: {"reason": outcome.reason} for agent in agents}
        return rewards, dict.fromkeys(agents, True), nobody, infos

    def _new_observation_space(self) -> spaces.Dict:
        size = self.layout.observations
        return spaces.Dict(
            observation=spaces.Box(0, np.iinfo(np.int16).max, (size,), np.int16),
            action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
        )


class InTurn(Environment, AECEnv):  # type: ignore[misc]
    """Seats that choose at the same time are asked in turn, and see nothing of each other."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._move_on()

    def observe(self, agent: str) -> Observation:
        seat = self.seat(agent)
        asked = agent == self.agent_selection and seat in self.match.to_act
        return self._seen(seat, self.match.state.moves(seat) if asked else [])

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises IllegalMove, and changes nothing."""
        agent, match = self.agent_selection, self.match
        if self.truncations[agent]:  # by a wrapper; the game cannot go on without this seat
            self.truncations.update(dict.fromkeys(self.agents, True))
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self.seat(agent)
        match.play_legal(seat, self._check(seat, action), "bot")
        self._move_on()

    def _move_on(self) -> None:
        self.rewards, self.terminations, _, self.infos = self._standing()
        if to_act := self.match.to_act:
            self.agent_selection = self.possible_agents[to_act[0]]
        else:
            self._accumulate_rewards()


class Ordered(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper, less the slow search for what every step reads through it."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class AllAtOnce(Environment, ParallelEnv):  # type: ignore[misc]
    """Every seat that owes a decision makes it in one step. The others' one action is to wait."""

    extra_actions = 1

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._deal(seed)
        return self._all_seen(), self._standing()[-1]

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        """All the actions are checked before any is played. Those of waiting agents are ignored."""
        if not self.agents:
            raise BadInput("no game is in progress: call reset first")
        asked = {seat: self.possible_agents[seat] for seat in self.match.to_act}
        if silent := [agent for agent in asked.values() if agent not in actions]:
            raise IllegalMove(f"{silent[0]} owes a decision, and was given no action")
        moves = {seat: self._check(seat, actions[agent]) for seat, agent in asked.items()}
        for seat, move in moves.items():
            self.match.play_legal(seat, move, "bot")
        result = self._all_seen(), *self._standing()
        if self.match.outcome:
            self.agents = []
        return result

    def _all_seen(self) -> dict[str, Observation]:
        state, to_act, wait = self.match.state, self.match.to_act, self.layout.actions
        return {
            agent: self._seen(seat, state.moves(seat) if seat in to_act else [wait])
            for seat, agent in enumerate(self.possible_agents)
        }
