import pytest

from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import table
from tests.games.thrones.published.tables import choices, marshalling, offered

ARMY = character("army", 2, traits=["Army"])
BANNERMAN = character("bannerman", 2, traits=["Bannerman"])
CHAMPION = character("champion", 2, unique=True)
GIANT = character("giant", 4, cost=4)
LURKER = character("lurker", 2, crests=["shadow"])
RANGER = character("ranger", 2, traits=["Night's Watch"])
WILDLING = character("wildling", 2, traits=["Wildling"])
WOLF = character("wolf", 2, house="stark", cost=2)


def test_harwin_stacks_your_deck_while_your_house_trails():
    mine = side("harwin five", deck="one two hut")
    game = table(mine, side(power=5)).attack("military", "five").play("use harwin", "choose hut")
    assert (game.me.known_top, game.view(1)["players"][0]["known_top"]) == (["hut"], [])
    assert not offered(table(mine, side(power=1)).attack("military", "five"), "use harwin")
    assert not offered(table(mine, side(power=5)).attack("intrigue", "five"), "use harwin")


def test_mors_umber_adds_one_for_each_bannerman():
    assert (
        table(side("mors-umber bannerman one", hand="hut"), "bannerman", cards=[BANNERMAN])
        .play("use mors-umber", "choose hut", "choose one")["one"]
        .strength
        == 3
    )


def test_northland_keep_turns_back_a_character_stronger_than_its_cost():
    assert table("five giant", "northland-keep", cards=[GIANT]).attack("power", "five giant").play(
        "use northland-keep"
    ).results == [(0, 4, 0)]


def test_breaching_the_wall_kills_those_stronger_than_their_cost():
    game = (
        table(side("five", hand="breaching-the-wall"), "zero* one* two* giant*", cards=[GIANT])
        .attack("military", "five")
        .play("kill zero", "play breaching-the-wall")
    )
    assert choices(game) == ["one", "two"]
    assert game.play("choose one", "choose two").rival.play == ["giant"]


def test_bran_stark_kr_borrows_a_strong_character_in_winter():
    game = (
        table("bran-stark-kr one", "five giant army", season="winter", cards=[ARMY, GIANT])
        .attack("power", "one")
        .play("use bran-stark-kr")
        .defend()
    )
    assert (game.results, game["five"].kneeling) == ([(0, 6, 0)], True)
    assert not offered(
        table("bran-stark-kr one", "five").attack("power", "one"), "use bran-stark-kr"
    )


def test_winterfell_kr_raises_one_claim_in_winter():
    game = (
        table("winterfell-kr one", side(power=3), season="winter")
        .attack("power", "one")
        .play("use winterfell-kr")
    )
    assert (game.rival.power, game.me.claim) == (1, 1)
    assert not offered(table("winterfell-kr one").attack("power", "one"), "use winterfell-kr")


def test_umber_champion_stands_the_defenders():
    game = (
        table("one", "umber-champion two three*")
        .attack("power", "one")
        .defend("two")
        .play("use umber-champion")
    )
    assert [game[each].kneeling for each in ("one", "two", "three")] == [True, False, True]


def test_moat_cailin_rises_to_stiffen_a_defence():
    game = (
        table(
            side("two", shadows="lurker"),
            side("one", shadows="moat-cailin lurker", house="stark"),
            cards=[LURKER],
        )
        .attack("power", "two")
        .play("use moat-cailin")
        .defend("one")
    )
    assert game.results == [(1, 2, 3)]
    assert table(side("moat-cailin one", shadows="lurker"), cards=[LURKER]).attack(
        "power", "one"
    ).results == [(0, 1, 0)]


def test_jon_snow_kr_leads_both_sides_of_the_wall():
    game = table("jon-snow-kr wildling ranger", cards=[RANGER, WILDLING])
    assert (game["wildling"].strength, game["ranger"].strength) == (3, 2)
    assert (game["wildling"].keywords, game["ranger"].keywords) == ([], ["immune_to_events"])


def test_robb_stark_kr_kills_a_character_stronger_than_its_cost():
    assert table("robb-stark-kr", "champion*+champion giant*", cards=[CHAMPION, GIANT]).attack(
        "power", "robb-stark-kr"
    ).play("use robb-stark-kr").rival.dead == ["champion"]


def test_sansa_stark_kr_keeps_the_card_only_with_the_fewest():
    for rival, hand, discard in (("two three", ["one"], []), ("two", [], ["one"])):
        game = marshalling(side(hand="sansa-stark-kr", gold=4, deck="one"), rival).play(
            "marshal sansa-stark-kr", "use sansa-stark-kr", "choose one"
        )
        assert (game.me.hand, game.me.discard) == (hand, discard)


def test_robbs_favor_spends_a_lone_attacker_for_claim():
    game = table("wolf+robbs-favor", side(power=4), cards=[WOLF]).attack("power", "wolf")
    assert (game.rival.power, game.me.play) == (1, [])
    assert (
        table("wolf+robbs-favor one", side(power=4), cards=[WOLF])
        .attack("power", "wolf one")
        .rival.power
        == 3
    )


def test_robbs_favor_goes_once_on_a_character():
    assert (
        "marshal robbs-favor"
        not in marshalling(
            side("wolf+robbs-favor one", hand="robbs-favor", gold=3), cards=[WOLF]
        ).moves
    )
    assert (
        "marshal robbs-favor"
        in marshalling(side("wolf", hand="robbs-favor", gold=3), cards=[WOLF]).moves
    )


LEVY = make(
    "levy",
    "event",
    'action = "any"; effects = [{ do = "become", type = "character" }, '
    '{ do = "modify", strength = 1, gains = "military", until = "game" }]',
)


@pytest.mark.parametrize(
    ("move", "steps"),
    [
        ("use bran-stark-kr", []),
        ("use northland-keep", ["defend levy", "done"]),
        ("use robb-stark-kr", ["done", "kill giant"]),
        ("play breaching-the-wall", ["done", "kill giant"]),
    ],
)
def test_a_character_with_no_printed_cost_is_not_stronger_than_it(move, steps):
    stark = side("robb-stark-kr bran-stark-kr northland-keep", hand="breaching-the-wall")
    game = table(stark, side("giant*", hand="levy"), season="winter", cards=[LEVY, GIANT])
    game.play("play levy").attack("military", "robb-stark-kr").play(*steps)
    assert not offered(game, move)


def test_yoren_defends_intrigue_kneeling_outside_summer():
    assert table("one", "yoren*").attack("intrigue", "one").defend("yoren").results == [(1, 1, 2)]
    assert table("one", "yoren", season="summer").attack("intrigue", "one").results == [(0, 1, 0)]
