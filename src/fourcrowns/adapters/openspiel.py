"""Every game as an OpenSpiel game. Importing this registers them. See docs/research.md."""

import base64
import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from numbers import Integral
from typing import Any, ClassVar

from fourcrowns import api
from fourcrowns.adapters import require
from fourcrowns.adapters.layout import Layout
from fourcrowns.adapters.playthrough import Playthrough
from fourcrowns.bots.bot import Bot
from fourcrowns.bots.policy import MAX_MOVES
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.fairness import new_seed, seed_text
from fourcrowns.engine.game import AnyGame, File, PackSource
from fourcrowns.engine.outcome import outcome_of
from fourcrowns.engine.setup import Setup
from fourcrowns.errors import BadInput, IllegalMove
from fourcrowns.registry import all_games

require("pyspiel", "openspiel")

import numpy as np
import pyspiel

from fourcrowns.engine.arrays import NUMBER

UNSEEDED = -1
NOT_CUSTOM = "no"


def game(
    game: str,
    seats: int | None = None,
    seed: int | None = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    cards: File | None = None,
    setup: Sequence[Any] | None = None,
) -> "SpielGame":
    """A `pyspiel.Game`. The arguments mean what they do in `fourcrowns.new_match`."""
    prepared = api.prepare(game, seats, preset, options, pack, cards, setup)
    if seed is not None and not (isinstance(seed, Integral) and 0 <= int(seed) < 2**31):
        raise BadInput("an OpenSpiel game's seed is a whole number from 0 to 2**31 - 1")
    plain = all(argument is None for argument in (options, pack, cards, setup))
    parameters = {
        "players": prepared.seats,
        "preset": prepared.preset,
        "rng_seed": UNSEEDED if seed is None else int(seed),
        "custom": NOT_CUSTOM if plain else _packed(prepared),
    }
    return _load(prepared.game, parameters)


def bot(level: str = "normal", seed: str | int | None = None) -> "SpielBot":
    """One of our bots as a `pyspiel.Bot`, for any seat of any of these games."""
    return SpielBot(api.bot(level, seed))


def _load(game: str, params: Mapping[str, Any]) -> "SpielGame":
    return GAMES[game](params)


def _packed(setup: Setup) -> str:
    """Written as one word, because OpenSpiel copies a game through its `str`, in which commas and
    brackets have a meaning."""
    data = zlib.compress(json.dumps(setup.to_json()).encode())
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _setup_of(rules: AnyGame, params: Mapping[str, Any]) -> Setup:
    if params["custom"] == NOT_CUSTOM:
        return rules.prepare(params["players"], params["preset"])
    try:
        data = zlib.decompress(base64.urlsafe_b64decode(params["custom"] + "=="))
        setup = Setup.from_json(json.loads(data))
    except (ValueError, zlib.error):
        raise BadInput("custom is damaged: only openspiel.game can write it") from None
    if (setup.game, setup.seats, setup.preset) != (rules.name, params["players"], params["preset"]):
        raise BadInput(f"custom is for {setup.seats} players of {setup.game}, {setup.preset}")
    return setup


def game_type(game: AnyGame) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=f"fourcrowns_{game.name.replace('-', '_')}",
        long_name=game.title,
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.SAMPLED_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.IDENTICAL if game.cooperative else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=game.seat_counts[-1],
        min_num_players=game.seat_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=default_parameters(game),
    )


def default_parameters(game: AnyGame) -> dict[str, Any]:
    return {
        "players": game.default_seats,
        "preset": next(iter(game.presets)),
        "rng_seed": UNSEEDED,
        "custom": NOT_CUSTOM,
    }


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    rules: ClassVar[AnyGame]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        rules = self.rules
        params = {**default_parameters(rules), **(params or {})}
        self.layout = Layout(_setup_of(rules, params))
        self.layout_version = rules.layout_version
        seed = params["rng_seed"]
        self.rng = seeded_rng(new_seed() if seed == UNSEEDED else str(seed))
        info = pyspiel.GameInfo(
            num_distinct_actions=self.layout.actions,
            max_chance_outcomes=0,
            num_players=self.layout.setup.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=None if rules.cooperative else 0.0,
            max_game_length=MAX_MOVES,
        )
        super().__init__(game_type(rules), info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        """By this module, so that another process imports it. A seeded copy deals afresh."""
        return _load, (self.rules.name, self.get_parameters())

    @property
    def observation_names(self) -> list[str]:
        return self.layout.observation_names

    @property
    def action_names(self) -> list[str]:
        return self.layout.ruleset.move_names()

    def seed(self, seed: int) -> None:
        """Start again from the first deal that this `rng_seed` gives."""
        self.rng = seeded_rng(seed_text(seed))

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, Lazy(lambda: Playthrough.deal(self.layout, self.rng)))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        return Observer(self.layout, iig_obs_type, params)


class Lazy:
    """OpenSpiel clones by overwriting a new initial state, which must not use up a deal."""

    def __init__(self, make: Callable[[], Playthrough]) -> None:
        self.make = make

    @cached_property
    def position(self) -> Playthrough:
        return self.make()

    def __deepcopy__(self, memo: Any) -> "Lazy":
        return _dealt(deepcopy(self.position))

    def __reduce__(self) -> tuple[Any, ...]:
        return _dealt, (self.position,)


def _dealt(position: Playthrough) -> Lazy:
    return Lazy(lambda: position)


def _restore_state(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, lazy: Lazy) -> None:
        super().__init__(game)
        self._lazy = lazy

    @property
    def position(self) -> Playthrough:
        return self._lazy.position

    def __deepcopy__(self, memo: Any) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_state, (self.get_game(), self.serialize())

    def current_player(self) -> Any:
        seat = self.position.state.actor()
        return pyspiel.PlayerId.TERMINAL if seat == NOBODY else seat

    def is_terminal(self) -> bool:
        return self.position.state.actor() == NOBODY

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.position.state.moves(player))

    def _apply_action(self, action: int) -> None:
        self.position.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        state, layout = self.position.state, self.position.layout
        if player in state.to_act() and action in state.moves(player):
            return layout.ruleset.spell(state, player, action)
        known = 0 <= action < layout.actions
        return (known and layout.ruleset.move_name(action)) or f"action {action}"

    def returns(self) -> list[float]:
        layout, seats = self.position.layout, self.num_players()
        if not self.is_terminal():
            return [0.0] * seats
        return list(
            outcome_of(self.position.state.ending(), seats, layout.game.cooperative).returns
        )

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """Its `history()` starts empty, since the rivals' actions may be secrets."""
        position = self.position.resample(player, seeded_rng(repr((sampler(), sampler()))))
        return SpielState(self.get_game(), _dealt(position))

    def __str__(self) -> str:
        ruleset, position = self.position.layout.ruleset, self.position
        return ruleset.draw(ruleset.view(position.state, NOBODY), position.who(NOBODY))


class SpielBot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, player: Bot) -> None:
        super().__init__()
        self._player = player

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielBot, (self._player,)

    def step(self, state: SpielState) -> int:
        if state.is_terminal():
            raise IllegalMove("the game is over")
        position = state.position
        return self._player.decide(position.layout.ruleset, position.state, state.current_player())

    def restart_at(self, state: SpielState) -> None:
        """It remembers nothing between moves."""


class Observer:
    """What one seat sees now or, with perfect recall, has ever seen."""

    def __init__(self, layout: Layout, kind: Any, params: Any) -> None:
        own_eyes = kind is None or (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not own_eyes:
            raise BadInput("the only observations are one seat's own, and they take no parameters")
        self.recalls = kind is not None and kind.perfect_recall
        self.tensor = np.zeros(0 if self.recalls else layout.observations, np.float32)
        self.dict = {} if self.recalls else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if not self.recalls:
            position = state.position
            numbers = position.layout.ruleset.observe(position.state, player)
            self.tensor[:] = np.frombuffer(numbers, NUMBER)

    def string_from(self, state: SpielState, player: int) -> str:
        memory = state.position.memory(player) if self.recalls else ""
        return f"Seat {player}\n{memory}{state.position.sight(player)}"


def register(rules: AnyGame) -> type[SpielGame]:
    class Registered(SpielGame):
        pass

    Registered.rules = rules
    pyspiel.register_game(game_type(rules), Registered)
    return Registered


GAMES = {rules.name: register(rules) for rules in all_games()}
