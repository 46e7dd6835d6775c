"""A move that never comes to rest runs out of steps."""

from hypothesis import given

import fourcrowns
from benchmarks.costly_packs import endless_pack
from benchmarks.fuzzing import CHAIN_PACKS, peak_bytes, play, seeded


def test_the_game_stops_with_no_winner_and_the_log_says_why():
    match, _ = play(endless_pack(), 40)
    assert (match.outcome.reason, match.outcome.winners) == ("endless", ())
    assert "kept setting each other off" in match.log(None)[-1]["text"]
    assert match.view(0)["prompt"] is None
    assert fourcrowns.replay(match.record()).log(0) == match.log(0)
    assert peak_bytes(lambda: play(endless_pack(), 40)) < 10**7


def test_pack_check_reports_it(cli, tmp_path):
    (tmp_path / "loop.toml").write_text(endless_pack())
    code, _, errors = cli("pack", "check", tmp_path / "loop.toml")
    assert code == 0
    assert "in 20 of 20 trial games, cards kept setting each other off" in errors


@seeded(8)
@given(pack=CHAIN_PACKS)
def test_abilities_that_set_each_other_off_end_and_replay(pack):
    match, _ = play(pack, 40)
    assert fourcrowns.replay(match.record()).view(0) == match.view(0)
    assert len(match.events(0)) < 25_000
