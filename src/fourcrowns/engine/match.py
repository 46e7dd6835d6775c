"""One game from deal to outcome, in text: moves, undo, conceding, logs and the record."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from fourcrowns.engine.chance import Chance, FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context, Event
from fourcrowns.engine.fairness import Seed, Transcribed, VerifiableChance, derive_key, fingerprint
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.in_play import InPlay
from fourcrowns.engine.log import Line, LogEntry, Who, shown, single_stops
from fourcrowns.engine.position import Position, guess, guessing
from fourcrowns.engine.record import FORMAT, By, Contribution, Generator, Handover, Player
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import ENDLESS, Ending, State
from fourcrowns.errors import IllegalMove

UNDO = "undo"
CONCEDE = "concede"
TIMEOUT = "timeout"
NOTICE = "notice"
NEWCOMER = "newcomer"
OVER = "over"


class Match(InPlay):
    """The real game, with every secret. docs/python.md lists what is public."""

    lesson: str | None = None  # a default here too, for matches that an older release pickled

    def __init__(
        self,
        game: AnyGame,
        setup: Setup,
        seed: str,
        players: Sequence[Player] | None = None,
        contributions: Sequence[Contribution] = (),
        generator: Generator = "hmac-sha256",
        lesson: str | None = None,
    ) -> None:
        self.game = game
        self.setup = setup
        self.lesson = lesson
        self.ruleset = game.ruleset(setup)
        self.players = list(players or (Player(name=f"Player {n + 1}") for n in range(setup.seats)))
        self.conceded: set[int] = set()
        self.decision_ids = [0] * setup.seats
        self._seed = seed
        self._contributions = list(contributions)
        self._generator = generator
        self._chance = Transcribed(self._new_chance(), self.ruleset.label)
        self._ctx = Context(self._chance, listening=True)
        self._moves: list[tuple[int, str, By]] = []
        self._undoable: list[tuple[int, State]] = []
        self._texts: list[str] = []  # events hold numbers, so ours point into this
        self._seen: dict[int, tuple[int, list[Event]]] = {}
        self._handovers: list[Handover] = []
        self._ending: Ending | None = None
        self.state: State = self.ruleset.start(self._ctx)
        self._look_for_ending()

    def play(self, seat: int, move: str, *, by: By = "person") -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        self.play_legal(seat, self.check(seat, move)[1], by)

    def play_legal(self, seat: int, number: int, by: By) -> None:
        """Make a move that the caller has checked."""
        spelling = self.ruleset.spell(self.state, seat, number)
        before = self.state.clone() if by == "person" else None
        if by == "timeout":
            self._tell_of_timeout(seat)
        self._ctx.revealed = False
        self.state.apply(seat, number, self._ctx)
        self._moves.append((seat, spelling, by))
        self.decision_ids[seat] += 1
        if self._ctx.revealed or before is None:
            self._undoable.clear()
        else:
            own = [step for step in self._undoable if step[0] == seat]
            self._undoable = [*own, (seat, before)]
        self._look_for_ending()

    def safe_move(self, seat: int) -> str:
        return self.ruleset.spell(self.state, seat, self.ruleset.safe_move(self.state, seat))

    def rehearse(self, seat: int, move: str) -> None:
        """Play a move on a copy, with the same luck, to raise whatever playing it would raise."""
        state = self.state.clone()
        state.apply(seat, self.check(seat, move)[1], Context(self._chance.clone(), listening=True))

    def can_undo(self, seat: int) -> bool:
        return bool(self._undoable) and self._undoable[-1][0] == seat and not self._ending

    def check_undo(self, seat: int) -> None:
        self._require_playing(seat)
        if not self.can_undo(seat):
            raise IllegalMove(
                "cannot undo: only your own last move can be taken back, "
                "and only if nothing was drawn, thrown or revealed"
            )

    def undo(self, seat: int) -> None:
        """Take back the seat's last move, if it revealed nothing and nobody has moved since."""
        self.check_undo(seat)
        asked = {seat, *self.to_act}
        self.state = self._undoable.pop()[1]
        for withdrawn in asked:
            self.decision_ids[withdrawn] += 1
        self._moves.append((seat, UNDO, "person"))
        self._ctx.announce(UNDO, seat)

    def check_concede(self, seat: int) -> None:
        self._require_playing(seat)
        if seat in self.conceded:
            raise IllegalMove(f"seat {seat} has already conceded")

    def concede(self, seat: int, *, by: By = "person") -> None:
        """Lose a two-seat game, leave a larger one to a bot, or vote for a team to give up."""
        self.check_concede(seat)
        self.conceded.add(seat)
        self._undoable.clear()
        self._moves.append((seat, CONCEDE, by))
        self._ctx.announce(CONCEDE, seat, int(by == "bot"))
        if self.game.cooperative:
            if self.conceded >= {n for n, player in enumerate(self.players) if not player.bot}:
                self._end(Ending([], "conceded"))
        elif self.setup.seats == 2:
            self._end(Ending([1 - seat], "conceded"))

    def left_to_a_bot(self, seat: int) -> bool:
        """Whether the seat conceded a game that goes on without its player."""
        return seat in self.conceded and self.setup.seats > 2 and not self.game.cooperative

    def enter(self, seat: int, move: str, by: By) -> None:
        """Apply one entry of a record."""
        if move == UNDO:
            self.undo(seat)
        elif move == CONCEDE:
            self.concede(seat, by=by)
        else:
            self.play(seat, move, by=by)

    def notice(self, text: str) -> None:
        """Put a line of the table's own, such as a pause, in everyone's log."""
        self._ctx.announce(NOTICE, NOBODY, len(self._texts))
        self._texts.append(text)

    def seat_newcomer(self, seat: int, name: str) -> None:
        """From here on, the log calls the seat by another name."""
        self._ctx.announce(NEWCOMER, seat, len(self._texts))
        self._texts.append(name)
        left = self._last_players()[seat].name
        self._handovers.append(Handover(after=len(self._moves), seat=seat, left=left, came=name))

    def position(self, seat: int, seed: Seed = None) -> Position:
        """A fresh deal that fits all the seat knows, with luck of its own."""
        seat = self._seat(seat)
        return guess(self.game, self.setup, self.state, seat, guessing(seed), self._ending)

    def log(self, seat: int | None, since: int = 0, until: int | None = None) -> list[LogEntry]:
        """What the seat has seen happen, from its entry number `since` to just before `until`."""
        names, entries = [player.name for player in self.players], []
        who, events = Who(names, self._viewer(seat)), self.events(seat)
        end = len(events) if until is None else min(until, len(events))
        for number in range(0 if self._handovers else since, end):
            event = events[number]
            if event.kind == NEWCOMER:
                names[event.seat] = self._texts[event.a]
            if number >= since:
                entries.append(self._entry(event, who))
        return entries

    def events(self, seat: int | None) -> list[Event]:
        viewer = self._viewer(seat)
        read, seen = self._seen.get(viewer, (0, []))
        seen += filter(None, (event.seen_by(viewer) for event in self._ctx.events[read:]))
        self._seen[viewer] = (len(self._ctx.events), seen)
        return seen

    def who(self, seat: int | None) -> Who:
        return Who([player.name for player in self.players], self._viewer(seat))

    def record(self) -> dict[str, Any]:
        """The whole match, with every secret in it."""
        outcome, handovers = self.outcome, [each.model_dump() for each in self._handovers]
        return {
            "format": FORMAT,
            **deepcopy(self.setup.to_json()),
            "setup_hash": self.setup.hash,
            "players": [player.model_dump() for player in self._last_players()],
            "generator": self._generator,
            "seed": self._seed,
            "fingerprint": fingerprint(self._seed),
            "contributions": [contribution.model_dump() for contribution in self._contributions],
            "moves": [{"seat": seat, "move": move, "by": by} for seat, move, by in self._moves],
            "outcome": outcome.to_json() if outcome else None,
            "transcript": deepcopy(self._chance.transcript),
            **({"handovers": handovers} if handovers else {}),
            **({"lesson": self.lesson} if self.lesson else {}),
        }

    def _last_players(self) -> list[Player]:
        newcomers = {each.seat: Player(name=each.came) for each in self._handovers}
        return [newcomers.get(seat, player) for seat, player in enumerate(self.players)]

    def _new_chance(self) -> Chance:
        if self._generator == "fast":
            return FastChance(seeded_rng(self._seed))
        values = [part.value for part in self._contributions if part.value is not None]
        return VerifiableChance(derive_key(self._seed, self.setup.hash, values), self.ruleset.label)

    def _tell_of_timeout(self, seat: int) -> None:
        if seat in self.ruleset.waiting_for(self.state):
            self._ctx.announce(TIMEOUT, seat)
        else:  # even being asked was a secret
            self._ctx.whisper(TIMEOUT, seat)

    def _look_for_ending(self) -> None:
        if self.state.actor() == NOBODY:
            self._end(self.state.ending())

    def _end(self, ending: Ending) -> None:
        self._ending = ending
        self._undoable.clear()
        self._ctx.announce(OVER, NOBODY)

    def _entry(self, event: Event, who: Who) -> LogEntry:
        line = self._own_line(event, who) or self.ruleset.narrate(event, who)
        entry: LogEntry = {
            "kind": event.kind,
            "seat": None if event.seat == NOBODY else event.seat,
            "text": single_stops(line.text),
            "data": {**line.data, "heading": True} if line.heading else line.data,
            "beats": line.beats,
        }
        if event.citations:
            entry["shown"] = [shown(cited, self.ruleset.label) for cited in event.citations]
        return entry

    def _own_line(self, event: Event, who: Who) -> Line | None:
        """The events that are the match's and not the game's."""
        if event.kind == UNDO:
            return Line(f"{who(event.seat)} took back {who.their(event.seat)} last move.")
        if event.kind == TIMEOUT:
            return Line(f"{who(event.seat)} ran out of time, so the table played the safe move.")
        if event.kind == NOTICE:
            return Line(self._texts[event.a], beats=0)
        if event.kind == NEWCOMER:
            return Line(f"{who(event.seat)} took the free seat.", beats=0)
        if event.kind == CONCEDE and event.a:
            return Line(f"The bot in {who.whose(event.seat)} seat went along with giving up.")
        if event.kind == CONCEDE:
            did = "voted to give up" if self.game.cooperative else "conceded"
            return Line(f"{who(event.seat)} {did}.")
        if event.kind == OVER and self._ending:
            return Line(self._last_line(self._ending, who), heading=True)
        return None

    def _last_line(self, ending: Ending, who: Who) -> str:
        if ending.reason == ENDLESS:
            return "The cards kept setting each other off, so the game was stopped with no winner."
        if ending.reason != "conceded":
            return self.ruleset.narrate_ending(ending, who)
        return (
            f"{who.list(ending.winners)} won by concession."
            if ending.winners
            else "The team gave up."
        )
