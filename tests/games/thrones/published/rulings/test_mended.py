"""Faults of the first rules version, tried with the published cards and deck files."""

import pytest

from fourcrowns.games.thrones.decks.check import check_reading
from fourcrowns.games.thrones.decks.read import parse_deck, read_deck
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import marshalling, table
from tests.support.needs import shared


def test_frozen_solid_on_milk_of_the_poppy_gives_the_host_its_text_back():
    game = marshalling(side("varys+milk-of-the-poppy", hand="frozen-solid", gold=1, house="stark"))
    assert game["varys"].keywords == []
    assert game.play("marshal frozen-solid")["varys"].keywords == ["stealth"]


def test_a_last_city_plot_counts_the_used_pile_before_it_goes_back():
    game = table(side(plot="city-of-lies", plots="city-of-soldiers"), "one two", phase="plot")
    game.play("plot lull", "seat 0")
    assert (game.rival.dead, game.me.plots) == (["one"], ["city-of-lies"])


def test_a_last_river_plot_repeats_a_used_one_before_the_pile_goes_back():
    mine = side(plot="under-the-bridge-of-dream", plots="on-dagger-lake")
    game = table(mine, side(hand="hut"), phase="plot").play("plot lull", "seat 0", "choose hut")
    assert (game.me.gold - game.me.income, game.me.plots) == (2, ["under-the-bridge-of-dream"])


@pytest.mark.parametrize(
    ("name", "problems"),
    [
        ("three-north", []),
        ("defiance-10", []),
        ("betrayal-8", []),
        ("city-of-shadows", []),
        ("defiance-7", ["it has 7 plots and needs 10"]),
        ("long-voyage-60", ["it has 60 cards and needs at least 85"]),
    ],
)
def test_deck_files_are_judged_by_their_own_cards_rules(published, name, problems):
    reading = read_deck(shared(f"inputs/deck-rules/{name}.txt"), published)
    assert check_reading(reading, published).problems == problems


@pytest.mark.parametrize(("house", "refused"), [("Stark", True), ("Targaryen", False)])
def test_heir_to_the_iron_throne_is_for_targaryen_decks(published, house, refused):
    reading = parse_deck(f"House {house}\nHeir to the Iron Throne", published)
    problems = check_reading(reading, published).problems
    assert any("only for House Targaryen" in each for each in problems) == refused
