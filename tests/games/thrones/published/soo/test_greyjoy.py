from tests.games.thrones.invent import make
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import offered, price


def test_burned_and_pillaged_costs_its_locations_controller_income_and_initiative():
    game = marshalling(
        side(hand="burned-and-pillaged", gold=1, house="greyjoy"), side("hut", plot="stoic-resolve")
    )
    assert (game.play("marshal burned-and-pillaged").rival.income, game.rival.initiative) == (2, 5)


def test_maester_murenmure_cancels_only_while_marshalling():
    assert (
        marshalling("mint", "maester-murenmure").play("use mint", "use maester-murenmure 4").me.gold
        == 0
    )
    assert table("mint", "maester-murenmure").play("use mint").me.gold == 1


def test_longship_black_wind_gives_deadly_and_draws_if_that_kills():
    game = (
        table("longship-black-wind one", "five")
        .attack("power", "one")
        .play("use longship-black-wind")
    )
    assert (game.defend("five").rival.dead, game.me.hand_size) == (["five"], 1)
    game = (
        table("longship-black-wind one", "five*")
        .attack("military", "one")
        .play("use longship-black-wind")
    )
    assert (game.rival.dead, game.me.hand_size) == (["five"], 0)


def test_training_vessel_strengthens_a_raider_and_discards_for_a_win():
    for defender, discard in (("four", ["filler"]), ("five", [])):
        game = table("training-vessel a-raider", defender).attack("power", "a-raider")
        assert game.play("use training-vessel").defend(defender).rival.discard == discard


def test_iron_fleet_raiders_are_weakened_by_an_opponent_who_discards():
    game = table("iron-fleet-raiders")
    assert game.asked == (1, "action")
    assert (
        game.play("use iron-fleet-raiders")["iron-fleet-raiders"].strength,
        game.rival.discard,
    ) == (3, ["filler"])


def test_iron_lore_buys_back_a_location_that_you_can_afford():
    game = table(side(hand="iron-lore", discard="hut filler", gold=3)).play("play iron-lore")
    assert (game.me.play, game.me.gold) == (["hut"], 1)
    assert not offered(table(side(hand="iron-lore", discard="hut", gold=1)), "play iron-lore")


def test_famished_deckhand_starves_whoever_alone_has_the_most_characters():
    for theirs, incomes in (("", (2, 5)), ("one", (5, 5)), ("one two", (5, 2))):
        game = table(side("famished-deckhand", plot="rich"), side(theirs, plot="rich"))
        assert (game.me.income, game.rival.income) == incomes


def test_the_iron_cliffs_hold_two_saves_for_greyjoys():
    me = side("a-greyjoy one", hand="the-iron-cliffs do-kill do-kill", gold=1, house="greyjoy")
    game = marshalling(me).play("marshal the-iron-cliffs", "play do-kill", "choose one")
    game.play("play do-kill", "use the-iron-cliffs")
    assert (game.me.dead, game["the-iron-cliffs"].gold) == (["one"], 1)


def test_baelor_blacktyde_bars_an_opponents_second_copy_of_an_event():
    game = table(
        side(hand="boon do-draw", discard="boon"),
        side("baelor-blacktyde", hand="boon", discard="boon do-draw"),
    )
    assert game.moves == ["play do-draw", "pass"]
    assert game.play("pass", "play boon").rival.gold == 1


def test_baelor_blacktyde_keeps_such_a_copy_in_shadows():
    ambush = make(
        "ambush",
        "event",
        'passive = "out_of_shadows"; effects = { do = "draw" }',
        crests=["shadow"],
    )
    game = table(side(shadows="ambush", discard="ambush"), "baelor-blacktyde", cards=[ambush])
    assert "reveal ambush" not in game.moves


def test_support_of_saltcliffe_stands_its_host_three_times_a_round():
    hand = "do-mill do-kneel " * 4
    game = table(side("a-ironborn*+support-of-saltcliffe", hand=hand))
    for _ in range(3):
        assert not game.play("play do-mill", "use support-of-saltcliffe")["a-ironborn"].kneeling
        game.play("play do-kneel")
    assert not offered(game.play("play do-mill"), "use support-of-saltcliffe")
    game = table("a-ironborn*+support-of-saltcliffe", side(hand="do-mill"))
    assert not offered(game.play("play do-mill"), "use support-of-saltcliffe")


def test_burned_and_pillaged_costs_its_own_player_nothing():
    me = side(hand="burned-and-pillaged", gold=1, house="greyjoy", plot="stoic-resolve")
    game = marshalling(me, "hut").play("marshal burned-and-pillaged")
    assert (game.me.income, game.me.initiative) == (3, 6)


def test_gylbert_farwynd_allows_discounts_only_on_nobles():
    sale = make("sale", "location", 'effects = { do = "reduce_cost" }')
    game = marshalling(
        side("sale", hand="a-noble a-knight", gold=5), "gylbert-farwynd", cards=[sale]
    )
    assert (price(game, "a-noble"), price(game, "a-knight")) == (1, 2)
