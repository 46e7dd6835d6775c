"""What every game must do, at every seat count and preset, and with its example expansion.

Each game brings a tests/games/<game>/probe.py with three functions:

    pieces(state)                    anything that must stay equal all through a game
    hidden_zones(state, seat)        {name: contents} of what the seat cannot see
    swap_secrets(state, seat, rng)   changes those in place, without using `resample`
"""

import json
import random
from array import array
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import fourcrowns
from fourcrowns.bots.bot import LEVELS, policy_for
from fourcrowns.bots.policy import decide
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.record import parse_record
from fourcrowns.engine.replay import verify
from fourcrowns.registry import NAMES, all_games
from tests.support.needs import ROOT
from tests.support.playing import GLANCE, assert_golden, play_with_bots, random_steps

EXPANSIONS = {
    "call-of-the-cards-back-alleys": ("call-of-the-cards", 2, None),
    "for-a-crown-court-of-knives": ("for-a-crown", 4, None),
    "old-kings-crown-deep-delvers": (
        "old-kings-crown",
        4,
        ["mauler", "lancer", "gambler", "lamplighter"],
    ),
    "thrones-river-toll": ("thrones", 2, ["ferrymen", "ferrymen"]),
}
CASES = {
    f"{game.name}-{seats}-{preset}": (game.name, seats, preset, {})
    for game in all_games()
    for seats in game.seat_counts
    for preset in game.presets
} | {
    file: (name, seats, None, {"pack": ROOT / f"examples/{file}.toml", "setup": setup})
    for file, (name, seats, setup) in EXPANSIONS.items()
}
SAMPLES = 25


class Case:
    def __init__(self, name, seats, preset, **more):
        self.name, self.seats = name, seats
        self.wishes = {"seats": seats, "preset": preset, **more}
        self.probe = import_module(f"tests.games.{name.replace('-', '_')}.probe")

    def match(self, seed=0):
        return fourcrowns.new_match(self.name, seed=f"conformance {seed}", **self.wishes)

    def samples(self, seed=0):
        """The opening of a random game, and then positions further and further apart."""
        match = self.match(seed)
        due, taken = 0, 0
        for number, seat in enumerate(random_steps(match, seed)):
            if number >= due:
                yield match, seat
                taken += 1
                due += 1 + taken * taken // 8
                if taken == SAMPLES:
                    return


@pytest.fixture(params=CASES)
def case(request):
    name, seats, preset, more = CASES[request.param]
    return Case(name, seats, preset, **more)


def spelt(ruleset, state, seat):
    moves = state.moves(seat) if seat in state.to_act() else []
    return [(move, ruleset.spell(state, seat, move)) for move in moves]


def after(state, seat, move, seed="next"):
    copy = state.clone()
    copy.apply(seat, move, Context(FastChance(seeded_rng(seed))))
    return copy


def test_random_games_end_with_every_piece_and_replay_exactly(case):
    for seed in range(2):
        match = case.match(seed)
        pieces = case.probe.pieces(match.state)
        for _ in random_steps(match, seed):
            assert case.probe.pieces(match.state) == pieces
        assert len(match.outcome.returns) == case.seats
        assert sorted(map(match.state.starting_position, range(case.seats))) == list(
            range(case.seats)
        )
        record = json.loads(json.dumps(match.record()))
        again = verify(match.game, parse_record(record))
        assert again.record() == record
        assert again.state.encode() == match.state.encode()
        for seat in (None, *range(case.seats)):
            assert json.dumps(again.log(seat)) == json.dumps(match.log(seat))


def test_safe_moves_alone_end_the_game(case):
    match = case.match()
    for _ in range(20_000):
        if not match.to_act:
            break
        match.play(match.to_act[0], match.safe_move(match.to_act[0]), by="timeout")
    assert match.outcome


def test_every_listed_move_applies_and_has_one_spelling(case):
    for match, seat in case.samples():
        state, before = match.state, match.state.encode()
        moves = spelt(match.ruleset, state, seat)
        assert len(moves) == len(dict(moves)) == len(match.moves(seat)) > 0
        for move, spelling in moves:
            assert 0 <= move < match.ruleset.move_count
            assert spelling not in ("undo", "concede")
            assert match.check(seat, f" {spelling.upper()} ") == (spelling, move)
            assert case.probe.pieces(after(state, seat, move)) == case.probe.pieces(state)
        assert state.encode() == before, "a clone shares something with its original"


def test_every_other_move_is_refused_and_changes_nothing(case):
    known = {"", "nonsense", "end 1 2 3"}
    for match, _ in case.samples():
        before = match.state.encode(), match.record()
        for seat in range(case.seats):
            legal = match.moves(seat)
            known.update(legal)
            others = sorted(known - set(legal))
            for move in random.Random(len(known)).sample(others, min(8, len(others))):
                with pytest.raises(fourcrowns.IllegalMove):
                    match.play(seat, move)
        assert (match.state.encode(), match.record()) == before


def test_a_decoded_or_cloned_state_plays_on_as_the_original_does(case):
    for match, _ in case.samples():
        ruleset = match.ruleset
        rows = json.loads(json.dumps(match.state.encode()))
        states = [match.state.clone(), ruleset.decode(rows)]
        for state in states:
            assert state.encode() == rows
            assert ruleset.view(state, 0) == match.view(0)
            rng = seeded_rng("on")
            ctx = Context(FastChance(rng))
            for _ in range(30):
                if (seat := state.actor()) >= 0:
                    state.apply(seat, rng.pick(state.moves(seat)), ctx)
        assert states[0].encode() == states[1].encode()


def test_listening_does_not_change_the_game(case):
    ruleset, ends = case.match().ruleset, []
    for listening in (False, True):
        rng = seeded_rng("quiet")
        ctx = Context(FastChance(rng), listening)
        state = ruleset.start(ctx)
        while (seat := state.actor()) >= 0:
            state.apply(seat, rng.pick(state.moves(seat)), ctx)
        assert bool(ctx.events) == listening
        ends.append(state.encode())
    assert ends[0] == ends[1]


def test_views_are_what_their_types_say(case):
    match = case.match()
    game, ruleset = match.game, match.ruleset
    TypeAdapter(game.catalogue_type).validate_python(ruleset.catalogue(), strict=True)
    view_type = TypeAdapter(game.view_type)
    for match, seat in case.samples():
        for viewer in (None, seat):
            view = match.view(viewer)
            assert view_type.validate_json(json.dumps(view), strict=True) == view
            assert ruleset.draw(view, match.who(viewer)).strip()


def test_an_observation_is_the_view_in_numbers_within_their_bounds(case):
    from_view = import_module(f"tests.games.{case.name.replace('-', '_')}.observed").observe
    ruleset, rng = case.match().ruleset, seeded_rng("observed")
    names = [feature.name for feature in ruleset.features]
    assert len(set(names)) == len(names)
    for level in ("random", "normal"):
        ctx, policy = Context(FastChance(rng)), policy_for(level, ruleset)
        state, mover = ruleset.start(ctx), 0
        while mover >= 0:
            mover = state.actor()
            if mover < 0 or rng.below(len(names)) < 100:  # larger games are sampled more thinly
                seat = rng.below(case.seats)
                numbers = array("h", ruleset.observe(state, seat))
                expected = from_view(ruleset, ruleset.view(state, seat), seat)
                assert dict(zip(names, numbers, strict=True)) == dict(
                    zip(names, expected, strict=True)
                )
                assert [
                    f for f, n in zip(ruleset.features, numbers, strict=True) if n > f.most
                ] == []
            if mover >= 0:
                assert all(map(ruleset.move_name, state.moves(mover)))
                state.apply(mover, decide(policy, state, mover, rng), ctx)


def test_every_action_has_a_name_of_its_own(case):
    ruleset = case.match().ruleset
    assert len(set(ruleset.move_names())) == ruleset.move_count


def test_a_seats_view_and_moves_survive_resampling(case):
    for match, _ in case.samples():
        ruleset, state = match.ruleset, match.state
        before = state.encode()
        for seat in range(case.seats):
            dealt = state.resample(seat, seeded_rng("again"))
            assert ruleset.view(dealt, seat) == match.view(seat)
            assert spelt(ruleset, dealt, seat) == spelt(ruleset, state, seat)
            assert case.probe.pieces(dealt) == case.probe.pieces(state)
        assert state.encode() == before


def test_resampling_varies_every_hidden_zone(case):
    varied = defaultdict(bool)
    for match, seat in case.samples():
        deals = [match.state.resample(seat, seeded_rng(str(n))) for n in range(4)]
        zones = [case.probe.hidden_zones(deal, seat) for deal in deals]
        for name, contents in zones[0].items():
            if contents:
                varied[name] |= any(other[name] != contents for other in zones[1:])
    assert varied
    assert [name for name in varied if not varied[name]] == []


def test_secrets_reach_no_view_resample_safe_move_or_bot(case):
    rng, differed = random.Random(1), 0
    for number, (match, mover) in enumerate(case.samples()):
        ruleset, state = match.ruleset, match.state
        for seat in range(case.seats):
            twin = state.clone()
            case.probe.swap_secrets(twin, seat, rng)
            differed += twin.encode() != state.encode()
            assert ruleset.view(twin, seat) == match.view(seat)
            assert ruleset.observe(twin, seat) == ruleset.observe(state, seat)
            assert ruleset.view(twin, -1) == match.view(None)
            assert ruleset.waiting_for(twin) == ruleset.waiting_for(state)
            assert spelt(ruleset, twin, seat) == spelt(ruleset, state, seat)
            deals = [each.resample(seat, seeded_rng("same")).encode() for each in (state, twin)]
            assert deals[0] == deals[1]
            if seat == mover:
                assert ruleset.safe_move(twin, seat) == ruleset.safe_move(state, seat)
                policy = policy_for(LEVELS[number % len(LEVELS)], ruleset, GLANCE)
                choices = {decide(policy, each, seat, seeded_rng("bot")) for each in (state, twin)}
                assert len(choices) == 1
    assert differed > 0


def test_a_move_that_can_be_undone_told_its_player_nothing(case):
    match, rng = case.match(), random.Random(2)
    for _ in range(150):
        if not match.to_act:
            break
        seat = match.to_act[0]
        before, text = match.state.clone(), rng.choice(match.moves(seat))
        _, move = match.check(seat, text)
        match.play(seat, text)
        if match.can_undo(seat):
            elsewhere = after(before.resample(seat, seeded_rng(text)), seat, move)
            assert match.ruleset.view(elsewhere, seat) == match.view(seat), text
            match.undo(seat)
            assert match.state.encode() == before.encode()
            match.play(seat, text)


def test_the_cards_and_dice_shown_are_those_of_the_transcript(case):
    match = play_with_bots(case.match(), "easy")
    draws = defaultdict(list)
    for draw in match.record()["transcript"]:
        draws[draw["stream"]].append(draw)
    shown = [each for entry in match.log(0) for each in entry.get("shown", [])]
    assert shown
    for each in shown:
        draw = draws[each["stream"]][each["draw"]]
        given = draw["order"][-1 - each["beneath"]] if "order" in draw else str(draw["face"])
        assert each["value"] == given


def test_heuristics_leave_the_state_alone_and_value_it_as_a_chance(case):
    for match, seat in case.samples():
        state, before = match.state, match.state.encode()
        for level in ("easy", "normal"):
            heuristic, moves = match.ruleset.heuristic(level), state.moves(seat)
            if len(moves) > 1:
                assert heuristic.choose(state, seat, list(moves), seeded_rng("h")) in moves
            assert 0 <= heuristic.value(state, seat) <= 1
        assert state.encode() == before


@pytest.mark.parametrize("name", NAMES)
def test_golden_transcript(name):
    """Both builds are held to one file, so they also play the same game as each other."""
    match = play_with_bots(fourcrowns.new_match(name, seed="golden"))
    lines = [("" if e["data"].get("heading") else "  ") + e["text"] for e in match.log(0)]
    path = Path(__file__).parent / name.replace("-", "_") / "golden.txt"
    assert_golden(path, "\n".join(lines) + "\n")
