from tests.games.thrones.position import side
from tests.games.thrones.published.tables import table


def test_fury_of_the_wolf_kills_a_character_of_two_houses_only():
    for house, lost in (("lannister", ["one"]), ("greyjoy", ["one"]), ("martell", [])):
        game = table(side("one", house=house), side("five", plot="fury-of-the-wolf"))
        assert game.attack("military", "one").defend("five").me.dead == lost
    assert table(side("one", house="lannister"), side("five", plot="fury-of-the-wolf")).attack(
        "power", "one"
    ).defend("five").me.play == ["one"]


def test_fury_of_the_kraken_discards_a_character_of_two_houses_only():
    for house, lost in (("stark", ["one"]), ("targaryen", ["one"]), ("martell", [])):
        game = table(side("one", house=house), side("five", plot="fury-of-the-kraken"))
        assert game.attack("military", "one").defend("five").me.discard == lost
    assert table(side("one", house="stark"), side("five", plot="fury-of-the-kraken")).attack(
        "power", "one"
    ).defend("five").me.play == ["one"]


def test_fury_of_the_sun_sends_home_a_character_of_two_houses_only():
    for house, lost in (("lannister", ["one"]), ("baratheon", ["one"]), ("martell", [])):
        game = table(side("one", house=house), side("five", plot="fury-of-the-sun"))
        assert game.attack("intrigue", "one").defend("five").me.hand == lost
    assert table(side("one", house="lannister"), side("five", plot="fury-of-the-sun")).attack(
        "power", "one"
    ).defend("five").me.play == ["one"]


def test_fury_of_the_lion_kneels_and_strips_a_stark_or_martell():
    for house, outcome in (("stark", (True, 0, ["bauble"])), ("greyjoy", (False, 2, []))):
        game = (
            table(side("five", plot="fury-of-the-lion"), side("one:2+bauble", house=house))
            .attack("intrigue", "five")
            .defend()
        )
        assert (game["one"].kneeling, game["one"].power, game.rival.discard) == outcome


def test_fury_of_the_stag_takes_a_character_until_the_phase_ends():
    game = table(side("five", plot="fury-of-the-stag"), side("one*", house="martell")).attack(
        "power", "five"
    )
    assert game["one"].controller == 0
    assert game.until("plot")["one"].controller == 1
    assert (
        table(side("five", plot="fury-of-the-stag"), side("one*", house="stark"))
        .attack("power", "five")["one"]
        .controller
        == 1
    )


def test_fury_of_the_dragon_takes_all_of_a_characters_strength_for_the_round():
    game = (
        table(side("one two", plot="fury-of-the-dragon"), side("five", house="greyjoy"))
        .attack("power", "one")
        .defend()
    )
    assert game["five"].strength == 0
    assert (game.until("plot").me.power, game["five"].strength) == (2, 5)
    assert (
        table(side("one", plot="fury-of-the-dragon"), side("five*", house="stark"))
        .attack("power", "one")["five"]
        .strength
        == 5
    )
