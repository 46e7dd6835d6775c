import pytest

from tests.games.thrones.position import card, side
from tests.games.thrones.published.tables import (
    dominance,
    drawing,
    table,
)

FEAST = card("feast", "event", {"action": "any", "effects": {"do": "draw", "amount": 9}})


@pytest.mark.parametrize(("season", "drawn"), [("summer", 3), ("winter", 1), ("neither", 2)])
def test_kings_of_summer_draw_by_the_season(season, drawn):
    game = drawing(side(agenda="kings-of-summer"), season=season)
    assert (game.me.hand_size, game.rival.hand_size) == (drawn, 2)


@pytest.mark.parametrize(
    ("season", "hands"),
    [("winter", [3, 2, 2, 3]), ("summer", [3, 3, 3, 4]), ("neither", [3, 2, 3, 4])],
)
def test_kings_of_winter_compare_each_opponents_hand_with_yours(season, hands):
    mine = side(hand="one", agenda="kings-of-winter")
    game = table(mine, "", side(hand="one"), side(hand="one one"), phase="draw", season=season)
    assert [game.until("marshal").player(seat).hand_size for seat in range(4)] == hands


@pytest.mark.parametrize(
    ("song", "barred"),
    [("a-song-of-fire", "winter"), ("a-song-of-ice", "summer")],
)
def test_a_song_bars_a_season_unless_an_opponent_sings_too(song, barred):
    assert table(side(agenda=song), season=barred).view()["season"] == "neither"
    assert table(side(agenda=song), side(agenda=song), season=barred).view()["season"] == barred


@pytest.mark.parametrize(("season", "drawn"), [("summer", 4), ("neither", 3)])
def test_a_song_of_fire_raises_everyones_draw_cap_in_summer(season, drawn):
    game = table(side(agenda="a-song-of-fire"), side(hand="feast"), season=season, cards=[FEAST])
    assert game.play("play feast").rival.hand_size == drawn


def test_a_song_of_ice_cuts_hands_to_four_after_dominance_in_winter():
    sides = side(hand="one one one one two", agenda="a-song-of-ice"), side(hand="one two")
    game = dominance(*sides, season="winter").play("choose two").until("plot")
    assert (game.me.discard, game.rival.hand_size) == (["two"], 2)
    assert dominance(*sides).until("plot").me.hand_size == 5
