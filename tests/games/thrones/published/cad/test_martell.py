from tests.games.thrones.invent import hero, make
from tests.games.thrones.position import character, side
from tests.games.thrones.published import cast
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import offered

FAMINE = make("famine", "plot", 'effects = { do = "modify", cards = "character", strength = -1 }')
LION = character("lion", 2, house="lannister", cost=2)
PEER = character("peer", 2, crests=["noble"])
SEPTON = character("septon", 2, crests=["holy"])
SQUID = character("squid", 2, house="greyjoy", cost=2)
ARCHER = hero(
    "archer", 2, 'action = "any"; costs = { do = "kneel" }; effects = { do = "gain_gold" }'
)
JEWEL = character("jewel", 2, prized=2)
MILL = make(
    "mill", "location", 'action = "any"; costs = { do = "kneel" }; effects = { do = "gain_gold" }'
)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
TROPHY = character("trophy", 2, prized=1)


def test_spy_from_starfall_silences_characters_with_several_icons():
    assert table("spy-from-starfall one", "five").attack(
        "intrigue", "spy-from-starfall one"
    ).defend("five").results == [(0, 2, 0)]
    assert table("spy-from-starfall one").attack("intrigue", "one").results == [(0, 1, 0)]


def test_blood_orange_grove_trades_crests_for_an_icon():
    game = table("blood-orange-grove one", "missandei").play("use blood-orange-grove", "option 1")
    assert (game["missandei"].crests, game["missandei"].icons) == ([], ["military", "power"])


def test_desert_raider_rises_and_steals_an_icon():
    game = (
        table("one five", side(dead="desert-raider"))
        .attack("intrigue", "one")
        .play("use desert-raider", "choose five", "option 2")
    )
    assert (game["desert-raider"].icons, game["five"].icons) == (
        ["military", "power"],
        ["military", "intrigue"],
    )


def test_the_bastard_of_godsgrace_cad_prizes_the_first_event_while_he_stands():
    for bastard, power in (
        ("the-bastard-of-godsgrace-cad", 1),
        ("the-bastard-of-godsgrace-cad*", 0),
    ):
        assert (
            table(side(hand="boon boon"), bastard).play("play boon", "play boon").rival.power
            == power
        )


def test_the_stepstones_spends_a_token_for_a_card():
    game = (
        marshalling("one", side("the-stepstones", hand="starfall-advisor", gold=9, deck="hut"))
        .play("done", "marshal starfall-advisor")
        .attack("power", "one")
    )
    game.play("done", "use the-stepstones")
    assert (game.rival.known_hand, game["starfall-advisor"].gold) == (["hut"], 1)
    assert not offered(
        table("one", "the-stepstones two*").attack("power", "one"), "use the-stepstones"
    )


def test_house_dayne_escort_gains_from_each_house_that_you_field():
    assert table("house-dayne-escort squid", cards=[SQUID])["house-dayne-escort"].keywords == [
        "deadly"
    ]
    assert (
        table(side("house-dayne-escort lion", plot="famine"), cards=[FAMINE, LION])[
            "house-dayne-escort"
        ].strength
        == 2
    )
    assert (
        table(side("house-dayne-escort", plot="famine"), cards=[FAMINE])[
            "house-dayne-escort"
        ].strength
        == 1
    )
    game = table("house-dayne-escort", "squid lion", cards=[LION, SQUID])
    assert (
        game["house-dayne-escort"].strength,
        game["house-dayne-escort"].keywords,
        len(game["house-dayne-escort"].icons),
    ) == (2, [], 2)


def test_locked_in_a_cell_returns_a_character_without_a_crest():
    assert table(side("peer", hand="locked-in-a-cell"), "one septon", cards=[PEER, SEPTON]).play(
        "play locked-in-a-cell"
    ).rival.hand == ["one"]


def test_doran_martell_cad_claims_the_prize_of_a_discarded_card():
    for hand, power in (("jewel", 3), ("one", 1)):
        assert (
            table("doran-martell-cad", side(hand=hand), cards=[JEWEL])
            .attack("intrigue", "doran-martell-cad")
            .me.power
            == power
        )


def test_summer_sea_scout_keeps_revealed_prized_cards():
    game = (
        table("one", side("summer-sea-scout*", deck="two trophy"), cards=[TROPHY])
        .attack("power", "one")
        .play("use summer-sea-scout", "choose two")
    )
    assert (game.rival.hand, game.rival.known_top) == (["trophy"], ["two"])


def test_dorne_loyalist_cancels_only_a_character():
    game = table("mill archer", "dorne-loyalist", cards=[ARCHER, MILL]).play("use mill")
    assert "use dorne-loyalist" not in game.moves
    assert game.play("use archer", "use dorne-loyalist").me.gold == 1


def test_prince_of_dorne_takes_one_of_five_cards():
    assert marshalling(side(hand="prince-of-dorne", gold=2, house="martell", deck="one two")).play(
        "marshal prince-of-dorne", "use prince-of-dorne", "choose two"
    ).me.hand == ["two"]


def test_seneschal_ricasso_brings_back_a_prized_character():
    assert table(
        side("seneschal-ricasso", hand="slay", dead="one", discard="jewel"), cards=[JEWEL, SLAY]
    ).play("play slay", "use seneschal-ricasso").me.play == ["jewel"]


def test_the_boneway_leaves_three_characters_each():
    game = marshalling(side("one two three", hand="trophy"), "the-boneway", cards=[TROPHY]).play(
        "marshal trophy", "use the-boneway", "choose one", "choose two", "choose trophy"
    )
    assert game.me.hand == ["three"]
    assert not offered(
        marshalling(side(hand="one"), "the-boneway").play("marshal one"), "use the-boneway"
    )


def test_the_bastard_of_godsgrace_cad_prizes_no_event_that_is_not_played():
    game = table("the-bastard-of-godsgrace-cad doran-martell-cad", side("two", hand="counterplot"))
    game.attack("intrigue", "doran-martell-cad").play("done").defend("two").settle()
    assert (game.rival.discard, game.me.power) == (["counterplot"], 3)


def test_dorne_loyalist_cannot_cancel_a_character_that_is_out_of_play():
    game = table(side("five", hand="khal-drogo"), "dorne-loyalist").attack("power", "five")
    assert "use dorne-loyalist" not in game.play("use khal-drogo").moves
    assert "khal-drogo" in game.me.play


def test_prince_of_dorne_neither_searches_nor_shows():
    prince = side(hand="prince-of-dorne", gold=2, house="martell", deck="one two")
    game = cast.marshalling(prince, side("a-sand-snake", hand="a-false-hunt"))
    game.play("marshal prince-of-dorne", "use prince-of-dorne")
    assert "play a-false-hunt" not in game.moves
    assert (game.play("choose two").me.hand, game.me.known_hand) == (["two"], [])


def test_the_boneway_answers_a_prized_card_that_a_search_shows():
    fetch = make(
        "fetch", "event", 'action = "any"; effects = { do = "to_hand", choose = { zone = "deck" } }'
    )
    for found, answered in (("trophy", True), ("two", False)):
        game = table(side("one", hand="fetch", deck=found), "the-boneway", cards=[TROPHY, fetch])
        assert offered(game.play("play fetch", f"choose {found}"), "use the-boneway") == answered


def test_you_murdered_her_children_discards_an_attacker_and_its_copies():
    game = table(
        side("one", hand="one two", deck="one two"), side("well", hand="you-murdered-her-children")
    ).attack("power", "one")
    game.play("play you-murdered-her-children", "choose one@0", "option 4")
    assert (game.me.discard, game.me.hand) == (["one"] * 3, ["two"])


def test_elia_sand_allows_one_more_intrigue_against_that_opponent():
    game = (
        table("elia-sand one two", "", "zero* zero* zero* zero*")
        .attack("intrigue", "one")
        .play("use elia-sand")
        .until("challenge")
    )
    assert [move for move in game.moves if "intrigue" in move] == ["challenge intrigue 2"]
    assert "challenge intrigue 2" not in game.attack("intrigue", "two", 2).until("challenge").moves
