from tests.games.thrones.position import side
from tests.games.thrones.published.tables import marshalling, price, table


def test_the_lions_cunning_gives_x_to_x_characters():
    game = table(side("ser-gregors-band doubting-septa one", hand="the-lions-cunning", gold=2))
    game.attack("intrigue", "ser-gregors-band doubting-septa one").play(
        "play the-lions-cunning", "pay 2"
    )
    assert game.results == [(0, 9, 0)]


def test_warriors_sons_alone_bring_in_a_location_that_provides():
    game = (
        table(side("warriors-sons", hand="hut", discard="well"))
        .attack("power", "warriors-sons")
        .play("use warriors-sons")
    )
    assert game.moves == ["choose well"]
    assert "well" in game.play("choose well").me.play


def test_high_septon_is_a_martyr_who_does_not_die():
    game = table("one", "high-septon*").attack("military", "one")
    assert (game.rival.play, game.rival.dead, game.rival.power) == ([], [], 2)


def test_bastard_strips_its_host_and_keeps_it_bare():
    game = marshalling(side("one+knighted", hand="bastard bauble", gold=1)).play("marshal bastard")
    assert (game.me.discard, game["one"].icons) == (["knighted"], ["military", "intrigue"])
    assert "marshal bauble" not in game.moves


def test_street_of_silk_costs_a_location_and_favours_unique_characters():
    me = side("hut", hand="street-of-silk high-septon warriors-sons", gold=4)
    game = marshalling(me).play("marshal street-of-silk", "choose hut", "use street-of-silk")
    assert (game.me.discard, price(game, "high-septon"), price(game, "warriors-sons")) == (
        ["hut"],
        2,
        4,
    )


def test_the_only_game_that_matters_voids_those_without_intrigue():
    game = table(side("warriors-sons one", hand="the-only-game-that-matters")).attack(
        "power", "warriors-sons one"
    )
    assert game.play("play the-only-game-that-matters").results == [(0, 1, 0)]
