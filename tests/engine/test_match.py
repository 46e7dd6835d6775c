import json
import subprocess
import sys

import numpy as np
import pytest

import fourcrowns
from fourcrowns import BadInput, IllegalMove
from tests.games.call_of_the_cards.position import Position

GAME = "call-of-the-cards"


def test_no_seed_is_a_fresh_secret_one():
    first, second = fourcrowns.new_match(GAME), fourcrowns.new_match(GAME)
    seed = first.record()["seed"]
    assert seed != second.record()["seed"]
    assert seed not in str([first.view(0), first.log(0)])


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        (
            {"game": "call-of-cards"},
            "unknown game 'call-of-cards': did you mean 'call-of-the-cards'",
        ),
        ({"seats": 3}, "seats 2, not 3"),
        ({"preset": "stedy"}, "did you mean 'steady'"),
        ({"options": {"muligan": True}}, "unknown option 'muligan': did you mean 'mulligan'"),
        ({"options": {"quests_per_turn": 0}}, "quests_per_turn: .* not 0"),
        ({"pack": "no-such-pack.toml"}, "cannot read no-such-pack.toml"),
        ({"cards": "cards.json"}, "takes no card file"),
        ({"setup": ["knight"]}, "nothing to choose"),
    ],
)
def test_bad_wishes_name_their_cause(wishes, cause):
    with pytest.raises(BadInput, match=cause):
        fourcrowns.new_match(**{"game": GAME, **wishes})


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    with pytest.raises(BadInput, match="no seat"):
        fourcrowns.new_match(GAME).view(seat)


def test_a_move_that_revealed_nothing_can_be_undone_under_a_new_decision_id():
    game = Position(hand="captain boots gold gold gold gold")
    before = game.view
    game.play("recruit captain", "acquire boots")
    game.match.undo(0)
    game.match.undo(0)
    assert game.view == before
    assert game.match.decision_ids[0] == 4
    assert not game.match.can_undo(0)


@pytest.mark.parametrize(
    "move", ["discard captain", "recruit dwarven-smith", "quest patrol", "peek", "end"]
)
def test_nothing_can_be_undone_once_a_card_has_been_seen(move):
    game = Position("captain dwarven-smith boots gold gold gold gold", "captain crown")
    game.play("acquire boots", move)
    with pytest.raises(IllegalMove, match="cannot undo"):
        game.match.undo(0)


def test_conceding_loses_a_two_seat_game_even_out_of_turn():
    match = fourcrowns.new_match(GAME, options={"first_player": 0})
    match.concede(1)
    assert match.to_act == ()
    assert match.outcome == fourcrowns.Outcome((0,), (1, -1), "conceded")
    assert fourcrowns.replay(match.record()).outcome == match.outcome
    with pytest.raises(IllegalMove, match="over"):
        match.play(0, "end")


def test_an_undo_is_an_entry_in_the_record():
    match = fourcrowns.new_match(GAME, seed=1, preset="designer", options={"first_player": 0})
    match.play(0, next(move for move in match.moves(0) if move.startswith("discard")))
    match.undo(0)
    assert match.record()["moves"][-1] == {"seat": 0, "move": "undo", "by": "person"}
    assert fourcrowns.replay(match.record()).log(0) == match.log(0)


def test_changing_a_view_or_a_record_does_not_reach_the_match():
    match = fourcrowns.new_match(GAME)
    before = str([match.view(0), match.record()])
    match.view(0)["hand"].clear()
    match.record()["options"].clear()
    match.record()["transcript"].clear()
    assert str([match.view(0), match.record()]) == before


def test_importing_the_package_loads_no_server_or_extra():
    code = "import sys, fourcrowns; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"fastapi", "sqlalchemy", "typer", "numpy"} & set(loaded)


def test_a_record_is_replayed_from_its_file(tmp_path):
    match, path = fourcrowns.new_match("for-a-crown", seats=np.int64(3)), tmp_path / "game.json"
    path.write_text(json.dumps(match.record()))
    assert fourcrowns.replay(path).view(2) == fourcrowns.replay(str(path)).view(2) == match.view(2)
