from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    price,
    revealing,
    table,
)

ARMY = character("army", 2, traits=["Army"], cost=2)
BANISH = make(
    "banish", "event", 'action = "any"; target = { is = "any" }; effects = { do = "discard" }'
)
BANNER = card("banner", "attachment", traits=["Banner"])
BANNERMAN = character("bannerman", 2, traits=["Bannerman"], cost=2)
BARATHEON = character("baratheon", 2, house="baratheon", cost=2)
KING = character("king", 2, traits=["King"], cost=2)
REALM = card("realm", "location", traits=["Kingdom"])
STRUGGLE = card("struggle", "plot", traits=["Power Struggle"], claim=1)
SWORD = card("sword", "attachment", traits=["Weapon"])


def test_king_roberts_host_is_cheaper_for_a_king():
    assert (
        price(
            marshalling(
                side("king", hand="king-roberts-host", gold=8, house="baratheon"), cards=[KING]
            ),
            "king-roberts-host",
        )
        == 4
    )


def test_king_roberts_host_bars_power_challenges_while_it_stands():
    assert "challenge power 1" not in table("one", "king-roberts-host").moves
    assert "challenge power 1" in table("one", "king-roberts-host*").moves


def test_house_florent_scouts_shine_in_the_first_challenge_only():
    game = (
        table("house-florent-scouts")
        .attack("intrigue", "house-florent-scouts")
        .play("stand house-florent-scouts")
    )
    assert (game["house-florent-scouts"].power, game["house-florent-scouts"].kneeling) == (1, False)
    assert (
        game.attack("military", "house-florent-scouts")["house-florent-scouts"].power,
        game["house-florent-scouts"].kneeling,
    ) == (1, True)


def test_the_foxs_teeth_face_only_kneeling_defenders():
    assert choices(table("the-foxs-teeth", "one* two").attack("power", "the-foxs-teeth")) == ["one"]
    assert choices(table("the-foxs-teeth five", "one* two").attack("power", "five")) == ["two"]


def test_kings_champion_is_better_with_no_rival_for_the_name():
    game = table(side("kings-champion", hand="banish"), cards=[BANISH])
    assert ("power" in game["kings-champion"].icons, "play banish" in game.moves) == (True, False)
    assert table("kings-champion", "kings-champion")["kings-champion"].icons == ["military"]


def test_to_be_a_stag_needs_a_weaker_baratheon_to_bring_back():
    game = revealing(
        "",
        side(
            "the-foxs-teeth*",
            hand="to-be-a-stag",
            discard="one baratheon fiery-followers king-roberts-host",
            plot="struggle",
        ),
        "",
        cards=[BARATHEON, STRUGGLE],
    ).play("done", "done", "play to-be-a-stag")
    assert "baratheon" in choices(game)
    assert not {"one", "king-roberts-host"} & set(choices(game))
    assert "baratheon" in game.play("choose baratheon").me.hand
    game = revealing(
        "",
        side("baratheon*", hand="to-be-a-stag", discard="one baratheon", plot="struggle"),
        "",
        cards=[BARATHEON, STRUGGLE],
    )
    assert not offered(game.play("done", "done"), "play to-be-a-stag")


def test_herald_of_the_stag_shows_a_baratheon_and_leaves_it_on_top():
    game = marshalling(
        side(hand="herald-of-the-stag", deck="one baratheon", gold=4), cards=[BARATHEON]
    ).play("marshal herald-of-the-stag", "use herald-of-the-stag")
    assert game.moves == ["choose baratheon"]
    assert game.play("choose baratheon").view(1)["players"][0]["known_top"] == ["baratheon"]


def test_salladhor_saan_acoa_pays_whoever_has_the_most_standing():
    for theirs, powers in (("", (2, 0)), ("one*", (0, 0)), ("one* two*", (0, 2))):
        game = table("salladhor-saan-acoa", theirs, phase="standing")
        assert (game.me.power, game.rival.power) == powers


def test_the_battle_at_the_wall_lets_the_winner_draw_three():
    game = epic("one", "five", event="the-battle-at-the-wall")
    assert game.moves == ["challenge power 1", "done"]
    game.attack("power", "one").defend("five").play("yes")
    assert (game.me.hand_size, game.rival.hand_size) == (2, 5)


def test_claw_isle_takes_a_power_from_the_loser():
    game = table("one claw-isle", side(power=2)).attack("intrigue", "one").play("use claw-isle")
    assert (game.me.power, game.rival.power, game.me.hand_size) == (2, 1, 0)
    assert (
        epic("one claw-isle", "").attack("intrigue", "one").play("use claw-isle").me.hand_size == 3
    )


def test_hunting_spear_weakens_the_unarmed_in_its_challenge():
    assert table("four+hunting-spear three", "five").attack("power", "four three").defend(
        "five"
    ).results == [(0, 5, 3)]
    assert table("four+hunting-spear three").attack("power", "three").results == [(0, 3, 0)]


def test_mustering_yard_recovers_an_army_or_a_bannerman():
    game = table(
        side("mustering-yard well", discard="army bannerman one"), cards=[ARMY, BANNERMAN]
    ).play("use mustering-yard")
    assert choices(game) == ["army", "bannerman"]
    assert (game.play("choose army").me.hand, game["well"].kneeling) == (["army"], True)


def test_martial_law_kneels_a_location_and_rewards_a_wide_power_win():
    for attacker, used in (("three", False), ("four", True)):
        game = marshalling(side(attacker, hand="martial-law", gold=4), "hut").play(
            "marshal martial-law"
        )
        assert game["hut"].kneeling
        assert offered(game.attack("power", attacker), "use martial-law") == used
    assert game.play("use martial-law").me.power == 3


def test_compelled_by_the_crown_makes_a_duel_and_stands_bannered_baratheons():
    game = (
        table(
            side("three baratheon+banner", hand="compelled-by-the-crown"),
            "one two",
            cards=[BANNER, BARATHEON],
        )
        .attack("power", "three baratheon")
        .defend("one two")
    )
    game.play("play compelled-by-the-crown", "choose three", "choose one")
    assert (game.results, game["baratheon"].kneeling) == ([(0, 3, 1)], False)
    assert not offered(
        table(side("one", hand="compelled-by-the-crown"), "two")
        .attack("military", "one")
        .defend("two"),
        "play compelled-by-the-crown",
    )


def test_zealous_collector_needs_three_kingdoms_and_spares_banners():
    game = dominance(
        "zealous-collector realm realm realm",
        "one+banner+bauble+sword",
        cards=[BANNER, REALM, SWORD],
    ).play("use zealous-collector")
    assert choices(game) == ["bauble", "sword"]
    assert game.play("choose bauble", "choose sword").rival.play == ["one", "banner"]
    assert not offered(
        dominance("zealous-collector realm realm", "one+bauble realm", cards=[REALM]),
        "use zealous-collector",
    )


def test_banner_for_the_storm_becomes_a_banner_from_play_or_from_hand():
    for play, hand, move in (
        ("banner-for-the-storm", "", "use banner-for-the-storm 1"),
        ("", "banner-for-the-storm", "use banner-for-the-storm 2"),
    ):
        me = side(f"one baratheon {play}", hand=hand)
        game = table(me, cards=[BARATHEON]).attack("power", "one").play(move)
        assert (
            game["banner-for-the-storm"].type,
            game["baratheon"].keywords,
            game["one"].keywords,
        ) == ("attachment", ["vigilant"], [])
        assert not offered(table(me, cards=[BARATHEON]).attack("military", "one"), move)
