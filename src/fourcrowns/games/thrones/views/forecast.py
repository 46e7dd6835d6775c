"""STR as it would be in a challenge, since many bonuses hold only while attacking or defending."""

from collections import Counter
from collections.abc import Sequence

from typing_extensions import TypedDict

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context, Event
from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.rules.abilities.modifiers import refresh
from fourcrowns.games.thrones.rules.actions.combat import (
    attackers_allowed,
    can_attack,
    can_defend,
    counts_strength,
    defenders_allowed,
    least_counted,
    possible_attackers,
    possible_defenders,
    side_strength,
)
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.frames import EARLY_DEFENCE_FRAME
from fourcrowns.games.thrones.rules.model.moves import DONE
from fourcrowns.games.thrones.rules.model.vocabulary import ATTACKING, DEFENDING, TITLES
from fourcrowns.games.thrones.rules.state import ThronesState
from fourcrowns.games.thrones.views.accounts import bonus_source
from fourcrowns.games.thrones.views.reminders import TITLE_FACES

MOST_PASSES = 200
"""Between a declaration and its result. Only cards that force choice after choice need more."""


class Forecast(TypedDict):
    """How the challenge ends if the picks so far are declared, and nobody does anything more."""

    attack: int
    defence: int
    winner: int | None
    bonuses: list[str]
    """All that the totals hold besides printed STR, in words."""


def forecast(board: ThronesState, seat: int, compiled: CompiledSetup) -> Forecast | None:
    """Plays the challenge out on a copy whose secrets are dealt anew."""
    if DONE not in board.moves(seat) or board.stack[-2].kind == EARLY_DEFENCE_FRAME:
        return None
    rng = seeded_rng("forecast")
    trial, ctx = board.resample(seat, rng), Context(FastChance(rng), listening=True)
    trial.apply(seat, DONE, ctx)
    for _ in range(MOST_PASSES):
        kinds = [event.kind for event in ctx.events]
        if "result" in kinds:
            result, *sequel = ctx.events[kinds.index("result") :]
            return {
                "attack": result.b,
                "defence": result.c,
                "winner": None if result.seat == NOBODY else result.seat,
                "bonuses": _bonuses(sequel, board.challenge.attacker, compiled),
            }
        if "abandoned" in kinds or (asked := trial.actor()) == NOBODY:
            break
        trial.apply(asked, trial.moves(asked)[-1], ctx)  # a menu ends with its way to decline
    return None


def _bonuses(events: list[Event], attacker: int, compiled: CompiledSetup) -> list[str]:
    """Each side's are added up by their source, to fit a line."""
    sums: Counter[tuple[str, str]] = Counter()
    uncounted = []
    for event in events:
        side = "Attack" if event.seat == attacker else "Defence"
        if event.kind == "bonus":
            sums[side, bonus_source(event.d, compiled)] += event.c
        elif event.kind == "title-bonus":
            sums[side, TITLE_FACES[TITLES[event.a]][0]] += event.b
        elif event.kind == "uncounted":
            why = " under Intimidate" if event.c else ""
            uncounted.append(f"{compiled.cards[event.a].name} counts 0{why}")
    return [f"{side} {total:+} from {source}" for (side, source), total in sums.items()] + uncounted


def would_count(board: ThronesState, slot: int, picks: Sequence[int], role: int) -> bool:
    """Whether a character's STR would count, were it declared along with the picks."""
    trial = board.clone()
    for each in (slot, *picks):
        trial.piece(each).role = role
    refresh(trial)
    return counts_strength(trial, trial.piece(slot), least_counted(trial))


def strength_if_declared(board: ThronesState, slot: int, role: int) -> int:
    """Of one character, in the challenge that is under way."""
    trial = board.clone()
    trial.piece(slot).role = role
    refresh(trial)
    return trial.piece(slot).strength


def full_strengths(board: ThronesState, attacker: int, target: int, icon: int) -> list[int]:
    """Each side's, if every character that can attack did, against the strongest defence."""
    trial = board.clone()
    challenge = trial.challenge
    challenge.icon, challenge.attacker = icon, attacker
    challenge.target = challenge.defender = target
    if board.box.version == 1:  # whose released views count everyone with the icon
        _declare_everyone(trial)
    else:
        _declare_the_strongest(trial)
    refresh(trial)
    return [side_strength(trial, ATTACKING), side_strength(trial, DEFENDING)]


def _declare_everyone(trial: ThronesState) -> None:
    challenge = trial.challenge
    for piece in trial.pieces:
        if piece.controller == challenge.attacker and can_attack(piece, challenge.icon):
            piece.role = ATTACKING
        elif piece.controller == challenge.target and can_defend(piece, challenge.icon):
            piece.role = DEFENDING


def _declare_the_strongest(trial: ThronesState) -> None:
    challenge = trial.challenge
    refresh(trial)
    able = possible_attackers(trial, challenge.attacker, challenge.icon)
    for piece in _strongest(trial, able, attackers_allowed(trial)):
        piece.role = ATTACKING
    refresh(trial)
    able = possible_defenders(trial, challenge.target)
    for piece in _strongest(trial, able, defenders_allowed(trial, challenge.target)):
        piece.role = DEFENDING


def _strongest(board: ThronesState, slots: list[int], most: int) -> list[Piece]:
    return sorted(map(board.piece, slots), key=lambda piece: -piece.strength)[: max(most, 0)]
