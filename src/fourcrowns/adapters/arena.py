"""What Gymnasium's single and vector environments share: compiled games, seen as arrays."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fourcrowns.adapters.episodes import Episode, Episodes, Finish, NeverAsked, Sight
from fourcrowns.adapters.layout import Layout
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.own import Chooser, consulting
from fourcrowns.bots.policy import Policy
from fourcrowns.engine.arrays import FLAG, NUMBER, Observation
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.fairness import Seed
from fourcrowns.engine.in_play import check_action
from fourcrowns.engine.observer import LARGEST
from fourcrowns.engine.outcome import Outcome, outcome_of
from fourcrowns.engine.position import Position, guess, guessing
from fourcrowns.errors import BadInput, IllegalMove, shorten, unknown

Rivals = str | Chooser | None

ON_ILLEGAL = ("lose", "raise")


class Arena:
    def __init__(self, layout: Layout, rivals: Rivals, seat: int | None, illegal: str) -> None:
        seats = layout.setup.seats
        if seat is not None and seat not in range(seats):
            raise BadInput(f"there is no seat {shorten(seat)}: seats are 0 to {seats - 1}")
        if seat is not None and rivals is None:
            raise BadInput("in self-play the learner has every seat, so give no seat")
        if illegal not in ON_ILLEGAL:
            raise unknown("value of illegal", illegal, ON_ILLEGAL)
        self.layout, self.rivals, self.seat, self.illegal = layout, rivals, seat, illegal
        bounds = [feature.most for feature in layout.ruleset.features]
        self.bounds = np.clip(bounds, 1, LARGEST).astype(NUMBER)
        self.episodes = Episodes(
            layout.ruleset.start,
            layout.ruleset.observer,
            layout.observations,
            layout.actions,
            seats,
            layout.game.cooperative,
            self._policy(),
            NOBODY if seat is None else int(seat),
        )

    def _policy(self) -> Policy | None:
        rivals, layout = self.rivals, self.layout
        if rivals is None:
            return None
        if isinstance(rivals, str):
            return policy_for(rivals, layout.ruleset)
        if isinstance(rivals, type) or not callable(getattr(rivals, "choose", None)):
            raise BadInput(
                f"rivals: give a level, None or an object that can choose, not {shorten(rivals)}"
            )
        name, occasion = type(rivals).__name__, f"an environment of {layout.game.name}"
        return consulting(rivals, name, layout.game, layout.setup, occasion)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, self.bounds, dtype=np.int16),
            action_mask=spaces.Box(0, 1, (self.layout.actions,), np.int8),
        )

    @property
    def games(self) -> list[Episode]:
        if not self.episodes.games:
            raise BadInput("no game is in progress: call reset first")
        return self.episodes.games

    def deal(self, seed: str) -> Episode:
        try:
            return self.episodes.deal(seeded_rng(seed))
        except NeverAsked:
            raise BadInput("games of this setup end before the learner has a move") from None

    def step(self, actions: Any, deal_at_once: bool) -> Sight:
        """Nothing is played unless every action may be tried."""
        games, given = self.games, np.asarray(actions)
        if given.shape != (len(games),) or given.dtype.kind not in "iu":
            raise IllegalMove(f"give one whole number a game as its action, not {shorten(actions)}")
        moves = given.tolist()
        if min(moves) < 0 or max(moves) >= self.layout.actions:
            raise IllegalMove(f"actions are 0 to {self.layout.actions - 1}, not {shorten(actions)}")
        if self.illegal == "raise":
            for move, episode in zip(moves, games, strict=True):
                if episode.legal:
                    check_action(move, episode.legal)
        return self.episodes.step(moves, deal_at_once)

    def look(self, games: Sequence[Episode] | None = None) -> Sight:
        return self.episodes.look(self.games if games is None else list(games))

    def arrays(self, sight: Sight) -> Observation:
        """A row a game, over buffers that nothing else holds."""
        numbers = np.frombuffer(sight.numbers, NUMBER).reshape(-1, self.layout.observations)
        np.minimum(numbers, self.bounds, out=numbers)
        masks = np.frombuffer(sight.masks, FLAG).reshape(-1, self.layout.actions)
        return {"observation": numbers, "action_mask": masks}

    def masks(self) -> NDArray[np.bool_]:
        masks = np.zeros((len(self.games), self.layout.actions), bool)
        for row, episode in zip(masks, self.games, strict=True):
            row[episode.legal] = True
        return masks

    def outcome(self, finish: Finish) -> Outcome:
        return outcome_of(finish.ending, self.layout.setup.seats, self.layout.game.cooperative)

    def position(self, index: int, seed: Seed) -> Position:
        games = len(self.games)
        if not (isinstance(index, Integral) and -games <= index < games):
            raise BadInput(f"there is no game {shorten(index)}: games are 0 to {games - 1}")
        episode, layout = self.games[index], self.layout
        ending = episode.state.ending() if episode.state.actor() == NOBODY else None
        return guess(layout.game, layout.setup, episode.state, episode.seat, guessing(seed), ending)

    def __reduce__(self) -> tuple[Any, ...]:
        games = [
            (each.state.encode(), each.ctx.chance, each.rng, each.seat, each.legal)
            for each in self.episodes.games
        ]
        return Arena, (self.layout, self.rivals, self.seat, self.illegal), games

    def __setstate__(self, games: list[Any]) -> None:
        for rows, chance, rng, seat, legal in games:
            episode = Episode(self.layout.ruleset.decode(rows), Context(chance), rng, seat)
            episode.legal = legal
            self.episodes.games.append(episode)
