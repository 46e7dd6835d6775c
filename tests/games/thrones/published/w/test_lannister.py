from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import table
from tests.games.thrones.published.tables import choices, dominance, marshalling, offered, price

CATAPULT = make(
    "catapult",
    "location",
    'action = "any"; costs = { do = "kneel" }; effects = { do = "kneel", cards = "character" }',
)
CLANSMAN = character("clansman", 2, traits=["Clansman"], cost=2)
CREED = card("creed", "agenda")
GIANT = character("giant", 4, cost=4)
KEEP = card("keep", "location", cost=4)
LADY = character("lady", 2, traits=["Lady"])
LION = character("lion", 2, house="lannister", cost=2)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
YEOMAN = character("yeoman", 2, cost=3)


def test_chella_daughter_of_cheyk_w_ignores_an_opponents_locations():
    assert (
        not table("chella-daughter-of-cheyk-w one", "catapult", cards=[CATAPULT])
        .play("use catapult")["chella-daughter-of-cheyk-w"]
        .kneeling
    )
    assert (
        table("chella-daughter-of-cheyk-w catapult", cards=[CATAPULT])
        .play("use catapult")["chella-daughter-of-cheyk-w"]
        .kneeling
    )


def test_ser_kevan_lannister_w_rebuilds_a_location_once_a_round():
    game = marshalling(
        side(hand="ser-kevan-lannister-w slay", gold=5, discard="hut ashemark pyke"), cards=[SLAY]
    ).play("marshal ser-kevan-lannister-w", "use ser-kevan-lannister-w")
    assert choices(game) == ["ashemark", "hut"]
    assert "hut" in game.play("choose hut").me.play
    assert not offered(game.play("play slay"), "use ser-kevan-lannister-w")


def test_enemy_of_the_queen_keeps_a_character_down():
    assert table("one*+enemy-of-the-queen").until("plot")["one"].kneeling


def test_enemy_of_the_queen_goes_after_a_big_intrigue_win_against_you():
    for attacker, discard in (("four", ["enemy-of-the-queen"]), ("three", [])):
        game = (
            marshalling(side(hand="enemy-of-the-queen", gold=2), "three four")
            .play("marshal enemy-of-the-queen", "attach three")
            .until("challenge")
            .play("done")
        )
        assert game.attack("intrigue", attacker).me.discard == discard


def test_moon_brother_harriers_pay_clansmen_once_a_challenge():
    assert table(side("moon-brother-harriers clansman one", gold=2), cards=[CLANSMAN]).attack(
        "military", "moon-brother-harriers clansman one"
    ).play("use moon-brother-harriers").results == [(0, 7, 0)]


def test_vale_encampment_cheapens_a_clansman_and_draws():
    game = marshalling(side("vale-encampment", hand="clansman one", gold=1), cards=[CLANSMAN]).play(
        "use vale-encampment", "marshal one"
    )
    assert game.me.hand == ["clansman"]
    assert game.play("marshal clansman").me.hand == ["filler"]


def test_ser_ilyn_payne_w_beheads_a_cheap_kneeling_character():
    assert dominance("ser-ilyn-payne-w", "yeoman* giant* one", cards=[GIANT, YEOMAN]).play(
        "use ser-ilyn-payne-w"
    ).rival.dead == ["yeoman"]


def test_battle_of_the_green_fork_gives_unique_clansmen_melee_in_an_epic_phase():
    game = (
        table(
            side("zollo clansman", hand="battle-of-the-green-fork", house="lannister"),
            phase="plot",
            cards=[CLANSMAN],
        )
        .play("play battle-of-the-green-fork", "plot lull", "plot lull", "seat 0")
        .until("challenge")
    )
    assert game["zollo"].keywords == []
    game.play("done", "done")
    assert game.moves == ["challenge military 1", "done"]
    assert (game["zollo"].keywords, game["clansman"].keywords) == (["melee"], [])


def test_the_mountain_clan_horde_is_cheaper_for_each_clansman():
    assert (
        price(
            marshalling(
                side(
                    "clansman clansman", hand="the-mountain-clan-horde", gold=8, house="lannister"
                ),
                "clansman",
                cards=[CLANSMAN],
            ),
            "the-mountain-clan-horde",
        )
        == 6
    )


def test_the_mountain_clan_horde_stands_or_kneels_a_clansman():
    for clan, kneeling in (("clansman", True), ("clansman*", False)):
        assert (
            table(side(f"the-mountain-clan-horde {clan}", hand="one"), cards=[CLANSMAN])
            .play("use the-mountain-clan-horde", "choose one")["clansman"]
            .kneeling
            == kneeling
        )


def test_milk_snakes_recover_a_clansman():
    assert table(side("milk-snakes", discard="clansman one"), cards=[CLANSMAN]).attack(
        "power", "milk-snakes"
    ).play("use milk-snakes").me.hand == ["clansman"]


def test_sign_of_the_red_hand_raises_the_draw_cap_without_an_agenda():
    for agenda, fourth in ((None, True), ("creed", False)):
        game = marshalling(
            side("ashemark-knight", hand="sign-of-the-red-hand filler", gold=3, agenda=agenda),
            cards=[CREED],
        ).play("marshal sign-of-the-red-hand", *["use ashemark-knight", "choose filler"] * 3)
        assert offered(game, "use ashemark-knight") == fourth


def test_the_giants_lance_weakens_the_kneeling():
    game = table("the-giants-lance two* three", "four*")
    assert [game[each].strength for each in ("two", "three", "four")] == [1, 3, 3]


def test_feed_it_to_the_goats_kneels_one_for_each_clansman_knelt():
    game = table(
        side("clansman clansman", hand="feed-it-to-the-goats"),
        "one two three lady",
        cards=[CLANSMAN, LADY],
    ).play("play feed-it-to-the-goats", "choose clansman", "choose clansman")
    assert choices(game) == ["one", "three", "two"]
    assert game.play("choose one", "choose two").rival.dominance == 5


def test_ransack_discards_a_location_for_as_many_lannisters_as_it_cost():
    game = dominance(side("lion lion", hand="ransack"), "hut keep", cards=[KEEP, LION]).play(
        "play ransack"
    )
    assert game.rival.discard == ["hut"]


def test_gunthor_son_of_gurn_draws_level_with_the_loser():
    assert (
        table(side("gunthor-son-of-gurn", hand="hut"), side(hand="one " * 6))
        .attack("power", "gunthor-son-of-gurn")
        .play("use gunthor-son-of-gurn")
        .me.hand_size
        == 6
    )
    assert not offered(
        table(side("gunthor-son-of-gurn", hand="hut"), side(hand="one")).attack(
            "power", "gunthor-son-of-gurn"
        ),
        "use gunthor-son-of-gurn",
    )


def test_ulf_son_of_umar_takes_a_printed_keyword_or_crest():
    game = table(side("ulf-son-of-umar", hand="one two"), "a-war a-deadly").play(
        "use ulf-son-of-umar", "choose one"
    )
    first, second = game.moves
    game.play(first, "use ulf-son-of-umar", "choose two", second)
    assert (game["ulf-son-of-umar"].crests, game["ulf-son-of-umar"].keywords) == (
        ["war"],
        ["deadly"],
    )
