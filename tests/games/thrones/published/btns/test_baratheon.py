from tests.games.thrones.position import side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, table
from tests.games.thrones.published.tables import choices, offered, price


def test_stannis_baratheon_btns_ignores_locations_and_thrives_as_the_only_king():
    stannis = "stannis-baratheon-btns"
    assert table(stannis)[stannis].keywords == ["stealth", "renown", "vigilant"]
    game = table("winterfell-practice-yard one a-king", stannis).play(
        "use winterfell-practice-yard"
    )
    assert (choices(game), game[stannis].keywords) == (["a-king", "one"], [])


def test_the_bastard_of_nightsong_takes_a_power_from_the_losers_house():
    bastard = "the-bastard-of-nightsong"
    game = table(bastard, side(power=2)).attack("military", bastard).play(f"use {bastard}")
    assert (game[bastard].power, game.rival.power) == (1, 1)
    assert not offered(
        table(f"{bastard} one", side(power=2)).attack("military", "one"), f"use {bastard}"
    )


def test_willas_tyrell_silences_lannisters_and_martells_and_has_renown_against_an_agenda():
    for agenda, power in (("an-agenda", 1), (None, 0)):
        game = table("willas-tyrell", side("a-lannister a-martell one", agenda=agenda))
        game.attack("power", "willas-tyrell").defend("a-lannister a-martell one")
        assert (game.results, game["willas-tyrell"].power) == ([(0, 2, 1)], power)


def test_shireen_baratheon_btns_as_an_agenda_adds_to_renown_after_a_power_win():
    shireen = "shireen-baratheon-btns"
    game = table(side(f"{shireen} a-renown one", hand="do-kill")).play(
        "play do-kill", f"choose {shireen}"
    )
    game.attack("power", "one").play(f"use {shireen}").attack("military", "a-renown")
    assert (game["a-renown"].power, game[shireen].type) == (2, "agenda")
    assert not offered(table(f"{shireen} a-renown").attack("power", shireen), f"use {shireen}")


def test_dragonstone_bannerman_and_watcher_of_the_nightfire_profit_by_your_dominance():
    game = dominance("dragonstone-bannerman watcher-of-the-nightfire").play(
        "use dragonstone-bannerman", "use watcher-of-the-nightfire"
    )
    assert (game["dragonstone-bannerman"].power, game.me.hand_size) == (1, 1)
    assert dominance("dragonstone-bannerman* watcher-of-the-nightfire*", "one").asked[1] == "plot"


def test_spiteful_bastard_stands_whenever_an_attack_of_yours_or_against_you_fails():
    for ability, sides in (
        (1, ("one spiteful-bastard*", "five")),
        (2, ("one", "five spiteful-bastard*")),
    ):
        game = table(*sides).attack("power", "one").defend("five")
        assert not game.play(f"use spiteful-bastard {ability}")["spiteful-bastard"].kneeling
        assert table(*sides).attack("power", "one").defend().asked[1] == "challenge"


def test_the_red_queens_faithful_are_cheaper_among_uniques_and_move_house_power_to_a_character():
    army = "the-red-queens-faithful"
    assert (
        price(
            marshalling(
                side("the-baratheon a-baratheon the-stark", hand=army, gold=7, house="baratheon")
            ),
            army,
        )
        == 6
    )
    game = (
        table(army, side("one*", power=4))
        .attack("intrigue", army)
        .play(f"use {army}", "seat 1", "option 3")
    )
    assert (game["one"].power, game.rival.house_power) == (3, 1)


def test_the_nightfort_gives_melee_to_a_knight_or_a_black_brother():
    game = table("the-nightfort a-knight a-nights-watch one").play("use the-nightfort")
    assert choices(game) == ["a-knight", "a-nights-watch"]
    assert game.play("choose a-knight")["a-knight"].keywords == ["melee"]


def test_northern_encampment_stands_every_unique_knight():
    game = table("northern-encampment well a-knight*", "the-knight*").play(
        "use northern-encampment"
    )
    assert (game["the-knight"].kneeling, game["a-knight"].kneeling, game.me.discard) == (
        False,
        True,
        ["northern-encampment"],
    )


def test_glamor_of_fire_exchanges_a_life_for_one_lost_this_phase():
    game = table(side("one five", hand="do-kill glamor-of-fire", dead="four"))
    assert "play glamor-of-fire" not in game.moves
    game.play("play do-kill", "choose five", "play glamor-of-fire")
    assert (game.me.play, game.me.dead) == (["five"], ["four", "one"])


def test_greyscale_gives_renown_and_eats_its_host_with_each_power():
    game = table("three+greyscale one+greyscale two").attack("power", "three one two")
    assert (game["three"].power, game["three"].strength, game["two"].strength) == (1, 2, 2)
    assert sorted(game.me.discard) == ["greyscale", "one"]


def test_snowed_in_stops_every_players_characters_for_the_phase():
    game = table(side("minter", hand="snowed-in"), "minter mint").play("play snowed-in")
    assert game.moves == ["use mint", "pass"]
    assert not comes_up(game, "use minter")
    assert comes_up(
        game.until("challenge").play("done").until("challenge").play("done"), "use minter"
    )


def test_stannis_baratheon_btns_gains_nothing_once_he_is_no_king():
    assert table("stannis-baratheon-btns+condemned")["stannis-baratheon-btns"].keywords == []


def test_snowed_in_stops_a_characters_duplicate():
    game = table(side(hand="snowed-in do-kill"), "the-stark+the-stark")
    assert game.play("play snowed-in", "play do-kill").rival.dead == ["the-stark"]


def test_banner_bearer_lends_a_lords_keywords():
    assert table("one+banner-bearer ser-gerris-drinkwater").play("use banner-bearer")[
        "one"
    ].keywords == ["stealth", "renown"]
