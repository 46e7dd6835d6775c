"""What a release stored must open whole in every later one. Never edit these files."""

import json

import pytest

import fourcrowns
from benchmarks.release_comparison.differences import replay_and_compare
from fourcrowns.engine.record import read_record
from fourcrowns.engine.replay import verify
from fourcrowns.engine.setup import Setup
from fourcrowns.registry import all_games, find_game
from tests.records.interface import promises
from tests.records.live_tables import read
from tests.records.make import HERE, RELEASE, record_path
from tests.support.needs import shared
from tests.support.playing import play_with_bots


def each_file(*patterns):
    paths = sorted(path for pattern in patterns for path in HERE.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(HERE)))


def games_in(path):
    return map(json.loads, read(path).splitlines())


def test_every_game_and_preset_has_a_golden_record_and_this_version_its_folder():
    wanted = [record_path(game, preset) for game in all_games() for preset in game.presets]
    assert [path.name for path in (*wanted, RELEASE) if not path.exists()] == []


@each_file("*.json")
def test_a_golden_record_replays_to_its_result(path):
    record = read_record(path)
    assert verify(find_game(record.game), record).outcome


@each_file("release-*/games/*")
def test_a_golden_game_offers_the_same_moves_and_logs_the_same_events(path):
    for number, then in enumerate(games_in(path), 1):
        if differences := replay_and_compare(then).play:
            pytest.fail("\n".join([f"The game on line {number}:", *differences]), pytrace=False)


@each_file("release-*/packs/*")
def test_a_golden_pack_is_stored_as_the_release_stored_it(path):
    then = next(games_in(path.parents[1] / f"games/{path.stem}-pack.jsonl.xz"))["record"]
    now = fourcrowns.new_match(path.stem, then["seats"], pack=path, setup=then["setup"]).record()
    assert now["pack"] == then["pack"]
    # A new game may have a later rules version, and more options.
    agreed = then | {"pack": now["pack"], "setup": now["setup"]}
    assert Setup.from_json(agreed).hash == then["setup_hash"]


@each_file("release-*/decks/*.txt", "release-*/decks/*.o8d")
def test_a_golden_deck_file_reads_as_the_deck_that_was_saved(path):
    in_the_browser = json.loads(read(path.with_name("in-the-browser.json")))["decks"]
    (then,) = (each["deck"] for each in in_the_browser if each["id"] == path.stem)
    cards = None if path.stem == "stark" else shared("thrones/cards.json")
    now = find_game("thrones").deck_builder(None, cards).load(path)
    saved = type(now)(**then)
    assert (now.house, now.format, now.copies()) == (saved.house, saved.format, saved.copies())


@each_file("release-*/weights/*")
def test_golden_weights_still_fit_the_features_and_play_a_game(path, tmp_path):
    (weights := tmp_path / path.stem).write_text(read(path))
    match = play_with_bots(fourcrowns.new_match(weights.stem, seed=1), f"learned:{weights}")
    assert match.outcome


@each_file("release-*/interface.txt")
def test_every_flag_route_field_and_default_of_a_release_stays(path):
    assert set(read(path).splitlines()) - promises() == set()
