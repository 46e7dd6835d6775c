from tests.games.thrones.position import side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import choices, offered


def test_ser_jaime_lannister_atoc_kneels_a_foe_and_discards_one_weaker_than_his_power():
    sides = "ser-jaime-lannister-atoc:2", "one two a-army"
    game = table(*sides).play("use ser-jaime-lannister-atoc")
    assert choices(game) == ["one", "two"]
    assert game.play("choose two")["two"].kneeling
    assert table(*sides).play("use ser-jaime-lannister-atoc", "choose one").rival.discard == ["one"]


def test_highgarden_stands_or_kneels_a_character_with_power():
    for laid, kneeling in (("one:1 two", True), ("one*:1 two", False)):
        game = table(side("highgarden", gold=1), laid).play("use highgarden")
        assert (game["one"].kneeling, game.me.gold) == (kneeling, 0)


def test_whisper_campaign_draws_for_the_claim_against_its_house_only():
    for target, drawn in ((1, 2), (2, 0)):
        me = side("five", hand="whisper-campaign", gold=1, house="lannister", plot="war")
        game = marshalling(me, side(hand="one two"), side(hand="one two")).play(
            "marshal whisper-campaign"
        )
        assert game.play(game.moves[0]).attack("intrigue", "five", target).me.hand_size == drawn


def test_bought_and_paid_for_discards_an_attachment_at_its_price():
    game = dominance(side(hand="bought-and-paid-for", gold=1), "one+a-chain+nightfall").play(
        "play bought-and-paid-for"
    )
    assert (game.rival.discard, game.me.gold) == (["a-chain"], 0)


def test_lannisport_tourney_grounds_kneel_and_with_the_most_uniques_strip_power():
    for others, power in (("", 0), ("the-stark*", 2)):
        game = table("lannisport-tourney-grounds the-lannister", f"no-icons:2 {others}").attack(
            "intrigue", "the-lannister"
        )
        assert (
            game.play("use lannisport-tourney-grounds")["no-icons"].kneeling,
            game.rival.power,
        ) == (True, power)


def test_ser_gregor_clegane_atoc_allows_no_saves_while_he_attacks():
    sides = "ser-gregor-clegane-atoc one", "the-stark*+the-stark"
    assert table(*sides).attack("military", "ser-gregor-clegane-atoc").rival.dead == ["the-stark"]
    assert "save the-stark" in table(*sides).attack("military", "one").moves


def test_the_hound_atoc_goes_back_into_the_deck_in_place_of_dying():
    game = table("one", "the-hound-atoc*").attack("military", "one")
    assert (game.rival.play, game.rival.dead, game.rival.deck_size) == ([], [], 11)


def test_oath_of_fealty_earns_a_gold_for_each_knight_of_yours():
    assert (
        marshalling(side("a-knight a-knight* one", hand="oath-of-fealty"), "a-knight")
        .play("play oath-of-fealty")
        .me.gold
        == 2
    )


def test_enemy_of_my_enemy_spends_a_power_on_cards_or_on_everyones_cheap_locations():
    sides = side("well", hand="enemy-of-my-enemy", power=1), "well hut", "a-warship"
    game = table(*sides, phase="draw").play("play enemy-of-my-enemy", "option 1")
    assert (game.me.hand_size, game.me.power) == (2 + 2, 0)
    game = table(*sides, phase="draw").play("play enemy-of-my-enemy", "option 2")
    assert [game.player(seat).play for seat in range(3)] == [["well"], ["hut"], []]
    assert not offered(table(*sides[:2], phase="draw"), "play enemy-of-my-enemy")


def test_house_clegane_outlaw_counts_only_with_power():
    for power, total in ((0, 1), (1, 3)):
        game = table(f"house-clegane-outlaw:{power} one").attack(
            "power", "house-clegane-outlaw one"
        )
        assert game.results == [(0, total, 0)]


def test_andal_charger_puts_a_card_back_on_or_under_the_deck_in_place_of_intrigue_claim():
    for option, top in ((1, ["five"]), (2, [])):
        game = table("a-lannister+andal-charger", side(hand="four five")).attack(
            "intrigue", "a-lannister"
        )
        game.play(f"option {option}", "choose five@1")
        assert (game.rival.hand, game.rival.discard, game.rival.known_top) == (["four"], [], top)


def test_myrcella_lannister_atoc_exchanges_titles_between_challenges():
    def melee():
        return table(
            side("myrcella-lannister-atoc one", title="hand-of-the-king"),
            side("one", title="master-of-laws"),
            side(title="master-of-coin"),
        )

    game = melee().play("use myrcella-lannister-atoc", "seat 2")
    assert (game.me.title, game.player(2).title) == ("master-of-coin", "hand-of-the-king")
    assert not offered(melee().attack("power", "one"), "use myrcella-lannister-atoc")
    assert not offered(table("myrcella-lannister-atoc"), "use myrcella-lannister-atoc")


def test_varys_atoc_redirects_whatever_the_titles():
    game = table(
        side("one", title="hand-of-the-king"),
        "varys-atoc",
        side(title="master-of-whispers", power=1),
    )
    game.attack("power", "one").play("use varys-atoc").settle()
    assert (game.player(2).power, game.rival.shadows) == (0, ["varys-atoc"])


def test_a_house_divided_punishes_a_repeated_trait():
    game = marshalling(
        side("a-knight one", hand="a-lord a-knight", gold=4), side(hand="a-house-divided")
    ).play("marshal a-lord")
    assert "play a-house-divided" not in game.moves
    assert game.play(
        "marshal a-knight", "play a-house-divided", "choose a-knight"
    ).me.known_top == ["a-knight"]


def test_queens_guard_kneels_another_opponents_character():
    game = table(side("queens-guard", hand="do-kneel"), "one two", "three").play(
        "play do-kneel", "choose one"
    )
    assert (game["two"].kneeling, game["three"].kneeling) == (False, True)
