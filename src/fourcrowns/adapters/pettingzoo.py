"""Every game as a PettingZoo AEC environment. See docs/research.md."""

from collections.abc import Mapping, Sequence
from typing import Any

from fourcrowns.adapters import require
from fourcrowns.adapters.layout import Layout
from fourcrowns.engine.errors import unknown
from fourcrowns.engine.fairness import new_seed
from fourcrowns.engine.game import File, PackSource
from fourcrowns.engine.match import Match
from fourcrowns.registry import find_game

require("pettingzoo", "rl")

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

RENDER_MODES = ("ansi", "human")

Observation = dict[str, NDArray[Any]]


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
    found = find_game(game)
    prepared = found.prepare(seats, preset, options, pack, cards, found.with_paths(setup))
    layout = Layout(found, prepared)
    return OrderEnforcingWrapper(Environment(layout, render_mode))


class Environment(AECEnv):  # type: ignore[misc]
    """Seats that choose at the same time are asked in turn, and see nothing of each other."""

    match: Match
    """The game in progress, for our bots to look at and for its log and record."""

    def __init__(self, layout: Layout, render_mode: str | None) -> None:
        super().__init__()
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
        self.action_spaces = {a: spaces.Discrete(layout.actions) for a in self.possible_agents}
        self.observation_spaces = {a: observation_space(layout) for a in self.possible_agents}
        self._seed, self._deals = new_seed(), 0

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what `new_match` would, and fixes the deals of later resets too."""
        if seed is not None:
            self._seed, self._deals = str(seed), 0
        deal = f"{self._seed}/{self._deals}" if self._deals else self._seed
        self._deals += 1
        self.match = Match(self.layout.game, self.layout.setup, deal)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, str]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> Observation:
        seat, state = self.seat(agent), self.match.state
        mask = np.zeros(self.layout.actions, np.int8)
        if agent == self.agent_selection and seat in self.match.to_act:
            mask[state.moves(seat)] = 1
        numbers = np.array(self.layout.observe(state, seat), np.int16)
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises IllegalMove, and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.match.play(self.seat(self.agent_selection), self.move_of(action), by="bot")
        self._move_on()

    def seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise unknown("agent", agent, self.possible_agents)
        return self.possible_agents.index(agent)

    def move_of(self, action: Any) -> str:
        """The spelling of one of the selected agent's legal actions."""
        seat, state = self.seat(self.agent_selection), self.match.state
        return self.layout.ruleset.spell(state, seat, self.layout.check(state, seat, action))

    def action_of(self, move: str) -> int:
        """The number of one of the selected agent's legal moves."""
        return self.match.check(self.seat(self.agent_selection), move)[1]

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

    def _move_on(self) -> None:
        if outcome := self.match.outcome:
            self.rewards = dict(zip(self.agents, outcome.returns, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"reason": outcome.reason} for agent in self.agents}
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[self.match.to_act[0]]
        if self.render_mode == "human":
            self.render()


def observation_space(layout: Layout) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, np.iinfo(np.int16).max, (layout.observations,), np.int16),
        action_mask=spaces.Box(0, 1, (layout.actions,), np.int8),
    )
