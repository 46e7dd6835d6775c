from tests.games.thrones.position import side
from tests.games.thrones.published.tables import (
    choices,
    marshalling,
    offered,
    price,
    revealing,
    table,
)


def test_risen_from_the_sea_saves_a_greyjoy_and_stays_on_them():
    theirs = side("ironborn-marauder* one*", hand="risen-from-the-sea")
    game = table("five", theirs).attack("military", "five").play("kill ironborn-marauder")
    game.play("play risen-from-the-sea").settle()
    assert (game.rival.dead, game["ironborn-marauder"].strength) == ([], 3)
    game = table("five", theirs).attack("military", "five").play("kill one")
    assert not offered(game, "play risen-from-the-sea")


def test_the_price_of_war_razes_two_locations():
    mine = side("jory-cassel five", hand="the-price-of-war")
    game = table(mine, "hut well godswood").attack("military", "jory-cassel")
    assert choices(game.play("play the-price-of-war")) == ["hut", "well"]
    assert game.play("choose hut", "choose well").settle().rival.play == ["godswood"]
    assert not offered(table(mine, "hut").attack("military", "five"), "play the-price-of-war")


def test_confession_discards_a_card_that_is_not_limited():
    game = table(side("drowned-disciple", hand="confession"), side(hand="one two godswood"))
    assert choices(game.play("play confession")) == ["one@1", "two@1"]
    assert game.play("choose two@1").rival.discard == ["two"]


def test_bay_of_ice_gives_one_card_to_whoever_wins_initiative():
    game = revealing("rains-of-autumn", "", "bay-of-ice").settle()
    assert (game["bay-of-ice"].kneeling, game.me.hand_size, game.rival.hand_size) == (True, 3, 2)


def test_kingdom_of_shadows_stands_a_shadow_card_after_any_intrigue_win():
    for kind in ("intrigue", "power"):
        game = table("one syrio-forel*", "kingdom-of-shadows").attack(kind, "one")
        assert (
            game["syrio-forel"].kneeling == (kind == "power") != game["kingdom-of-shadows"].kneeling
        )


def test_godswood_attendant_may_discard_the_top_card_that_she_sees():
    game = table("godswood-attendant", side(deck="one")).attack("power", "godswood-attendant")
    assert game.play("use godswood-attendant", "seat 1", "yes").rival.discard == ["one"]


def test_jack_of_all_trades_takes_the_crest_that_you_choose():
    game = table("jack-of-all-trades well").play("use jack-of-all-trades", "option 3")
    assert game["jack-of-all-trades"].crests == ["learned"]


def test_randyll_tarly_kotse_strengthens_your_war_characters():
    game = table("randyll-tarly-kotse one", "jory-cassel")
    assert [game[each].strength for each in ("randyll-tarly-kotse", "one", "jory-cassel")] == [
        4,
        1,
        3,
    ]


def test_seafarers_bow_shoots_twice():
    game = table("one two+seafarers-bow").attack("power", "one")
    game.play("use seafarers-bow 1", "use seafarers-bow 2").settle()
    assert (game.results, game["two"].kneeling) == ([(0, 5, 0)], True)


def test_shivering_sea_lowers_the_cost_of_a_neutral_character():
    game = marshalling(side("shivering-sea", hand="varys osha", gold=9, house="stark"))
    game.play("use shivering-sea")
    assert (price(game, "varys"), price(game, "osha")) == (2, 2)


def test_silent_sisters_grow_with_your_dead():
    game = table(side("silent-sisters", dead="one two hut"), side(dead="one"))
    assert game["silent-sisters"].strength == 3
