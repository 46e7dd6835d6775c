"""Release 0.1.0's pickles and card ids, and the comparison with its games."""

import json
import lzma
import pickle

import pytest

from benchmarks.release_comparison.deals import PINNED
from benchmarks.release_comparison.differences import replay_and_compare
from fourcrowns.games.thrones.published.card_file import read_card_file
from tests.records.make_first_release import GAMES, PICKLES, games_file
from tests.records.pickled import PLAY_ON
from tests.support.needs import shared


def golden(series):
    return json.loads(lzma.decompress(games_file(series).read_bytes()).splitlines()[0])


@pytest.mark.parametrize("kind", PLAY_ON)
@pytest.mark.parametrize("game", GAMES)
def test_a_golden_pickle_opens_and_plays_on_as_it_did(game, kind):
    pickled, expected = pickle.loads(lzma.decompress(PICKLES.read_bytes()))[game, kind]
    assert PLAY_ON[kind](pickle.loads(pickled)) == expected


def test_published_cards_keep_their_ids():
    pinned = json.loads((PINNED / "card-ids.json").read_text("utf-8"))
    published = read_card_file(shared("thrones/cards.json")).published
    ids = {each.printings[0].id: card_id for card_id, each in published.items()}
    assert {printing: ids.get(printing) for printing in pinned} == pinned


def first(log, kind):
    return next(entry for entry in log if entry["kind"] == kind)


@pytest.mark.parametrize(
    ("tamper", "place"),
    [
        (lambda then: then["offers"][3][0][1].append("fly"), "the moves offered after move 3"),
        (lambda then: then["record"]["moves"][3].update(move="fly"), "move 4 is refused"),
        (lambda then: then["logs"]["seat 1"].pop(5), "the log of seat 1"),
        (lambda then: first(then["logs"]["seat 0"], "draw")["data"].update(card="x"), "> card"),
        (lambda then: then["views"]["seat 0 at the end"].update(lost=1), "the end > lost"),
        (lambda then: then["result"]["outcome"].update(reason="x"), "outcome > reason"),
        (lambda then: then["record"]["pack"].update(gold=-1), "the record does not open"),
    ],
)
def test_the_comparison_says_where_a_game_differs(tamper, place):
    tamper(then := golden("call-of-the-cards-pack"))
    assert place in replay_and_compare(then).play[0]


def test_the_comparison_allows_new_keys_and_sets_wording_apart():
    then = golden("call-of-the-cards-pack")
    then["views"]["seat 0 at the end"].popitem()
    first(then["logs"]["seat 0"], "draw").update(data={}, text="In other words.")
    found = replay_and_compare(then)
    assert found.play == []
    assert any("In other words." in each for each in found.wording)
