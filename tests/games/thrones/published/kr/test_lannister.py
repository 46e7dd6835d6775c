from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import table
from tests.games.thrones.published.tables import choices, marshalling, offered

LURKER = character("lurker", 2, crests=["shadow"])
ROB = make(
    "rob",
    "event",
    'action = "any"; effects = { do = "discard_at_random", player = "opponents", amount = 2 }',
)
WILDLING = character("wildling", 2, traits=["Wildling"])
BANNERMAN = character("bannerman", 2, traits=["Bannerman"])
GIANT = character("giant", 4, cost=4)
STAG = character("stag", 2, house="baratheon", cost=2)
WOLF = character("wolf", 2, house="stark", cost=2)


def test_ashemark_sells_three_cards_a_phase():
    game = table(side("ashemark", hand="one one one one")).play(*["use ashemark", "choose one"] * 3)
    assert game.me.gold == 3
    assert not offered(game, "use ashemark")


def test_trebuchet_adds_your_hand_to_each_participant():
    assert table(side("trebuchet one two five", hand="hut hut")).attack("power", "one two").play(
        "use trebuchet"
    ).results == [(0, 7, 0)]


def test_kings_landing_guard_takes_a_card_after_a_military_win():
    assert table("kings-landing-guard", side(hand="one")).attack(
        "military", "kings-landing-guard"
    ).play("use kings-landing-guard").rival.discard == ["one"]
    assert not offered(
        table("kings-landing-guard two", side(hand="one")).attack("military", "two"),
        "use kings-landing-guard",
    )


def test_tywin_lannister_kr_stays_standing_against_a_larger_hand():
    for hand, kneeling in (("one", False), ("", True)):
        assert (
            table("tywin-lannister-kr", side(hand=hand))
            .attack("power", "tywin-lannister-kr")["tywin-lannister-kr"]
            .kneeling
            == kneeling
        )


def test_the_hound_kr_counts_all_cards_in_shadows():
    assert (
        table(side("the-hound-kr", shadows="lurker"), side(shadows="lurker"), cards=[LURKER])[
            "the-hound-kr"
        ].strength
        == 6
    )


def test_janos_slynt_kr_stands_and_draws_when_a_rival_discards():
    game = (
        table("janos-slynt-kr", side(hand="one"))
        .attack("intrigue", "janos-slynt-kr")
        .play("use janos-slynt-kr")
    )
    assert (game["janos-slynt-kr"].kneeling, game.me.hand_size) == (False, 1)
    assert not offered(
        table("two", side("janos-slynt-kr*", hand="one")).attack("intrigue", "two"),
        "use janos-slynt-kr",
    )


def test_janoss_conspirator_needs_a_wildling_or_a_brother():
    assert (
        marshalling(side(hand="janoss-conspirator", gold=4), "wildling", cards=[WILDLING])
        .play("marshal janoss-conspirator", "use janoss-conspirator", "choose wildling")["wildling"]
        .kneeling
    )
    assert not offered(
        marshalling(side(hand="janoss-conspirator", gold=4), "one").play(
            "marshal janoss-conspirator"
        ),
        "use janoss-conspirator",
    )


def test_ashemark_knight_trades_a_card():
    assert table(side("ashemark-knight", hand="one", deck="two")).play(
        "use ashemark-knight", "choose one"
    ).me.hand == ["two"]


def test_ser_gregors_dog_grows_with_each_discard():
    assert (
        table(side("ser-gregors-dog", hand="rob"), side(hand="one two"), cards=[ROB])
        .play("play rob", "use ser-gregors-dog", "use ser-gregors-dog")["ser-gregors-dog"]
        .strength
        == 2
    )


def test_grand_maester_pycelle_kr_replaces_up_to_two_cards():
    game = (
        table("grand-maester-pycelle-kr", side(hand="one one", deck="two two"))
        .attack("power", "grand-maester-pycelle-kr")
        .play("use grand-maester-pycelle-kr", "option 2")
    )
    assert (game.rival.hand, game.rival.known_hand) == (["two", "two"], [])
    assert table("grand-maester-pycelle-kr", side(hand="one", deck="two")).attack(
        "power", "grand-maester-pycelle-kr"
    ).play("use grand-maester-pycelle-kr").rival.hand == ["two"]


def test_tywins_favor_sells_its_character():
    game = table("one+tywins-favor").play("use tywins-favor")
    assert (game.me.gold, game.me.play) == (4, [])


def test_damon_marbrand_adds_three_a_bannerman_in_intrigue_challenges():
    for kind, strength in (("intrigue", 7), ("military", 1)):
        game = table(side("damon-marbrand bannerman one", hand="hut"), cards=[BANNERMAN]).play(
            "use damon-marbrand", "choose hut", "choose one"
        )
        assert game.attack(kind, "one").results == [(0, strength, 0)]


def test_harry_the_riverlands_kneels_three_gold_of_characters():
    game = table(
        side(hand="harry-the-riverlands"), "stag wolf one giant", cards=[GIANT, STAG, WOLF]
    ).play("play harry-the-riverlands", "choose stag")
    assert choices(game) == ["one"]
    assert game.play("choose one").rival.dominance == 6


def test_janos_slynt_kr_answers_once_for_cards_discarded_together():
    trip = make(
        "trip",
        "location",
        'response = "stood"; card = "character"; effects = { do = "kneel", cards = "that" }',
    )
    game = table(side("janos-slynt-kr trip", plot="war"), side(hand="one two"), cards=[trip])
    game.attack("intrigue", "janos-slynt-kr").play("use janos-slynt-kr", "use trip")
    assert not offered(game, "use janos-slynt-kr")


def test_tommen_baratheon_kr_switches_a_card_and_orders_the_rest():
    game = table(
        side("tommen-baratheon-kr", hand="five", deck="one two three four"), season="summer"
    ).play("use tommen-baratheon-kr")
    assert "choose five" not in game.play("choose five").moves
    game.play("choose two", "choose one", "choose three", "choose four", "choose five")
    assert (game.me.hand, game.me.known_top) == (["two"], ["five", "four", "three", "one"])
    assert "Five" not in "".join(game.log(1))


def test_secret_orders_sets_base_strength_under_the_modifiers():
    game = table(side(hand="do-weaken secret-orders"), side("one", gold=6)).play(
        "play do-weaken", "play secret-orders"
    )
    assert game["one"].strength == 4
