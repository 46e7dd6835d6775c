from tests.games.thrones.invent import spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import dominance, marshalling, offered, price, table

ARMY = character("army", 2, traits=["Army"], house="stark")


def test_ambush_from_the_plains_brings_a_character_cheaper_than_initiative():
    quick = card("quick", "plot", initiative=4)
    me = side(hand="ambush-from-the-plains grey-worm", discard="pike-phalanx", plot="quick")
    game = table(me, cards=[quick]).play("play ambush-from-the-plains")
    assert game.moves == ["choose pike-phalanx"]
    assert game.play("choose pike-phalanx").me.play == ["pike-phalanx"]
    assert game.until("plot").me.hand == ["grey-worm", "pike-phalanx"]


def test_maegis_promise_raises_a_targaryen():
    game = dominance(side("well", hand="maegis-promise", dead="one grey-worm")).play(
        "play maegis-promise"
    )
    assert game.me.hand == ["grey-worm"]


def test_initiate_of_the_citadel_returns_any_number_of_one_characters_attachments():
    game = dominance("initiate-of-the-citadel", "one+bauble+bauble two+knighted")
    game.play("use initiate-of-the-citadel", "choose one", "choose bauble", "done")
    assert game.rival.hand == ["bauble"]


def test_high_ground_stands_an_in_house_army():
    game = table(side("high-ground army*", house="stark"), cards=[ARMY]).play("use high-ground")
    assert not game["army"].kneeling
    assert not offered(
        table(side("high-ground army*", house="martell"), cards=[ARMY]), "use high-ground"
    )


def test_river_row_enters_kneeling_and_later_lowers_a_cost():
    assert marshalling(side(hand="river-row")).play("marshal river-row")["river-row"].kneeling
    game = marshalling(side("river-row", hand="grey-worm", gold=9, house="targaryen")).play(
        "use river-row"
    )
    assert price(game, "grey-worm") == 3


def test_dissension_discards_an_ally_or_two_refugees():
    cards = [character("waif", 1, traits=["Refugee"]), character("friend", 1, traits=["Ally"])]
    for moves, gone in (
        (["option 1"], ["friend"]),
        (["option 2", "choose waif", "choose waif"], ["waif"] * 2),
    ):
        game = marshalling(side(hand="dissension"), "friend waif waif one", cards=cards)
        assert game.play("play dissension", *moves).rival.discard == gone


def test_favorable_ground_spares_limited_locations():
    game = dominance(side("well well", hand="favorable-ground"), "hut the-searoad")
    game.play("play favorable-ground", "spend well")
    assert (game.me.play, game.rival.play) == ([], ["the-searoad"])


def test_paper_shield_cancels_only_an_event_with_no_gold_or_influence_cost():
    for costs, power in (("", 0), ('costs = { do = "pay_gold" }; ', 1)):
        game = table(
            side(hand="spell", gold=1),
            side(hand="paper-shield"),
            cards=[spell('{ do = "gain_power" }', costs)],
        )
        if "play paper-shield" in game.play("play spell").moves:
            game.play("play paper-shield")
        assert game.me.power == power


def test_paper_shield_does_not_answer_an_event_that_acts_from_a_pile():
    game = table(side("five", discard="endless-endurance"), side(hand="paper-shield"))
    game.attack("military", "five").play("use endless-endurance 2")
    assert game.me.hand == ["endless-endurance"]
