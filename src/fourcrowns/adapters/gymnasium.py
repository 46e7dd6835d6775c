"""Every game as a Gymnasium environment, single or vector. See docs/research.md."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from typing import Any

from fourcrowns import api
from fourcrowns.adapters import require
from fourcrowns.adapters.layout import Layout, layout_name
from fourcrowns.engine.fairness import Seed
from fourcrowns.engine.game import File, PackSource
from fourcrowns.engine.log import Who
from fourcrowns.engine.position import Position
from fourcrowns.errors import BadInput, IllegalMove, shorten, unknown
from fourcrowns.registry import all_games

require("gymnasium", "rl")

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from fourcrowns.adapters.arena import Arena, Rivals
from fourcrowns.adapters.episodes import Episode, Finish, Sight
from fourcrowns.engine.arrays import Observation

Info = dict[str, Any]

RENDER_MODES = ("ansi", "human")
AUTORESET_MODES = (AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP)


def env(
    game: str,
    rivals: Rivals = "normal",
    seats: int | None = None,
    seed: int | None = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    cards: File | None = None,
    setup: Sequence[Any] | None = None,
    seat: int | None = None,
    illegal: str = "lose",
    render_mode: str | None = None,
) -> "OneGame":
    """One seat against bots. The arguments from `seats` to `setup` are those of `new_match`."""
    arguments = dict(locals())
    layout = Layout(api.prepare(game, seats, preset, options, pack, cards, setup))
    made = OneGame(Arena(layout, rivals, seat, illegal), seed, render_mode)
    made.spec = replace(gymnasium.spec(_id_of(layout.name)), kwargs=arguments)
    return made


def vector_env(
    game: str,
    num_envs: int,
    rivals: Rivals = "random",
    seats: int | None = None,
    seed: int | None = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    cards: File | None = None,
    setup: Sequence[Any] | None = None,
    seat: int | None = None,
    illegal: str = "lose",
    autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
) -> "ManyGames":
    """Many games, stepped in one compiled call. `rivals=None` is self-play."""
    if not isinstance(num_envs, Integral) or num_envs < 1:
        raise BadInput(f"num_envs: give a whole number from 1, not {shorten(num_envs)}")
    modes = {mode.value: mode for mode in AUTORESET_MODES}
    mode = autoreset_mode.value if isinstance(autoreset_mode, AutoresetMode) else autoreset_mode
    if mode not in modes:
        raise unknown("autoreset mode", mode, modes)
    layout = Layout(api.prepare(game, seats, preset, options, pack, cards, setup))
    return ManyGames(Arena(layout, rivals, seat, illegal), int(num_envs), seed, modes[mode])


class Named:
    arena: Arena

    @property
    def observation_names(self) -> list[str]:
        return self.arena.layout.observation_names

    @property
    def action_names(self) -> list[str]:
        return self.arena.layout.ruleset.move_names()


class OneGame(Named, gymnasium.Env[Observation, Any]):
    def __init__(self, arena: Arena, seed: int | None, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render mode", render_mode, RENDER_MODES)
        self.arena = arena
        self.render_mode = render_mode
        self.metadata = {
            "name": arena.layout.name,
            "render_modes": list(RENDER_MODES),
            "render_fps": 1,
        }
        self.observation_space = arena.observation_space()
        self.action_space = gymnasium.spaces.Discrete(arena.layout.actions)
        self._first_seed = _checked(seed)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=self._first_seed if seed is None else _checked(seed))
        self._first_seed = None
        self.arena.episodes.games = [_deal(self.arena, self.np_random)]
        return self._seen(self.arena.look())

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        if not self.arena.games[0].legal:
            raise IllegalMove("the game is over: call reset")
        sight = self.arena.step([action], deal_at_once=False)
        seen, info = self._seen(sight)
        if not sight.finishes:
            return seen, 0.0, False, False, info
        outcome = self.arena.outcome(sight.finishes[0])
        info |= {"reason": outcome.reason, "returns": np.array(outcome.returns)}
        return seen, outcome.returns[info["seat"]], True, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, as sb3-contrib asks for it."""
        mask: NDArray[np.bool_] = self.arena.masks()[0]
        return mask

    def position(self, seed: Seed = None) -> Position:
        """A deal that fits what the learner knows, to search on or to show a bot."""
        return self.arena.position(0, seed)

    def render(self) -> Any:
        """The table as the learner sees it."""
        if self.render_mode is None:
            return None
        episode, layout = self.arena.games[0], self.arena.layout
        who = Who([f"Player {seat + 1}" for seat in range(layout.setup.seats)], episode.seat)
        text = layout.ruleset.draw(layout.ruleset.view(episode.state, episode.seat), who)
        return text if self.render_mode == "ansi" else print(text)

    def _seen(self, sight: Sight) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        seen = {key: rows[0] for key, rows in self.arena.arrays(sight).items()}
        return seen, {"seat": sight.seats[0]}


class ManyGames(Named, VectorEnv[Observation, Any, NDArray[Any]]):
    def __init__(self, arena: Arena, games: int, seed: int | None, mode: AutoresetMode) -> None:
        self.arena = arena
        self.num_envs = games
        self.metadata = {"name": arena.layout.name, "autoreset_mode": mode, "render_modes": []}
        self.single_observation_space = arena.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(arena.layout.actions)
        self.observation_space = batch_space(self.single_observation_space, games)
        self.action_space = batch_space(self.single_action_space, games)
        self._first_seed = _checked(seed)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """With a seed, game `i` starts as a single environment does with `seed + i`."""
        kept = self._kept(options)
        seed, self._first_seed = self._first_seed if seed is None else seed, None
        if seed is None:
            sources = [self.np_random] * self.num_envs
        else:
            seeds = self._seeds(seed)
            sources = [seeding.np_random(each)[0] for each in seeds]
            self.np_random = sources[0]
        self.arena.episodes.games = [
            kept.get(index) or _deal(self.arena, source) for index, source in enumerate(sources)
        ]
        return self._seen(self.arena.look())

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        at_once = self.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP
        sight = self.arena.step(actions, at_once)
        seen, info = self._seen(sight)
        rewards, over = np.zeros(self.num_envs), np.zeros(self.num_envs, bool)
        if finishes := sight.finishes:
            ended = [finish.index for finish in finishes]
            over[ended] = True
            last = self._last_info(finishes, ended, over)
            rewards[ended] = last["returns"][ended, last["seat"][ended]]
            if at_once:
                info |= _given({"final_obs": self._last_seen(finishes), "final_info": last}, over)
            else:
                info = last | info
        return seen, rewards, over, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> NDArray[np.bool_]:
        return self.arena.masks()

    def position(self, index: int, seed: Seed = None) -> Position:
        """A deal that fits what the learner knows of one of the games."""
        return self.arena.position(index, seed)

    def _kept(self, options: Info | None) -> dict[int, Episode]:
        """The games that Gymnasium's option `reset_mask` leaves as they are."""
        if not options or "reset_mask" not in options:
            return {}
        mask = np.asarray(options["reset_mask"])
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise BadInput(f"reset_mask: give one boolean a game, not {shorten(mask.tolist())}")
        return {index: self.arena.games[index] for index in np.flatnonzero(~mask).tolist()}

    def _seeds(self, seed: Any) -> Sequence[int | None]:
        if not isinstance(seed, list | tuple | np.ndarray):
            first = _checked(seed) or 0
            return range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise BadInput(f"give one seed or {self.num_envs}, not {len(seed)}")
        return [_checked(each) for each in seed]

    def _seen(self, sight: Sight) -> tuple[Observation, Info]:
        seats = np.frombuffer(sight.seats, np.uint8).astype(np.int64)
        return self.arena.arrays(sight), _given({"seat": seats}, np.ones(self.num_envs, bool))

    def _last_info(self, finishes: list[Finish], ended: list[int], over: NDArray[Any]) -> Info:
        outcomes = [self.arena.outcome(finish) for finish in finishes]
        last: Info = {
            "seat": np.zeros(self.num_envs, np.int64),
            "reason": np.full(self.num_envs, None),
            "returns": np.zeros((self.num_envs, self.arena.layout.setup.seats)),
        }
        last["seat"][ended] = [finish.episode.seat for finish in finishes]
        last["reason"][ended] = [outcome.reason for outcome in outcomes]
        last["returns"][ended] = [outcome.returns for outcome in outcomes]
        return _given(last, over)

    def _last_seen(self, finishes: list[Finish]) -> NDArray[Any]:
        rows = self.arena.arrays(self.arena.look([finish.episode for finish in finishes]))
        seen = np.full(self.num_envs, None)
        for row, finish in enumerate(finishes):
            seen[finish.index] = {key: each[row] for key, each in rows.items()}
        return seen


def _given(info: Info, where: NDArray[np.bool_]) -> Info:
    """Gymnasium pairs each key of a vector's info with a mask of the games that gave it."""
    return info | {f"_{key}": where.copy() for key in info}


def _deal(arena: Arena, source: np.random.Generator) -> Episode:
    return arena.deal(source.bytes(16).hex())


def _checked(seed: Any) -> int | None:
    if seed is not None and not (isinstance(seed, Integral) and int(seed) >= 0):
        raise BadInput(f"a Gymnasium seed is a whole number from 0, not {shorten(seed)}")
    return None if seed is None else int(seed)


def _id_of(layout: str) -> str:
    name, _, version = layout.rpartition("_")
    return f"fourcrowns/{name.replace('_', '-')}-{version}"


for _game in all_games():
    gymnasium.register(
        _id_of(layout_name(_game)),
        entry_point=f"{__name__}:env",
        vector_entry_point=f"{__name__}:vector_env",
        kwargs={"game": _game.name},
    )
