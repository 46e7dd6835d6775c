from tests.games.thrones.position import card, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered, price


def test_dorea_sand_atoc_lets_sand_snakes_strike_back_standing():
    game = table("five", "dorea-sand-atoc a-sand-snake one").attack("power", "five").defend()
    game.play("use dorea-sand-atoc", "done").attack("power", "a-sand-snake one")
    assert (game["a-sand-snake"].kneeling, game["one"].kneeling) == (False, True)


def test_doran_martell_atoc_makes_opponents_discard_after_a_lost_defence():
    game = (
        table(side("five", hand="one two"), "doran-martell-atoc").attack("power", "five").defend()
    )
    assert game.play("use doran-martell-atoc", "choose two").me.hand == ["one"]
    game = table("doran-martell-atoc", side("five", hand="one")).attack(
        "power", "doran-martell-atoc"
    )
    assert not offered(game.defend("five"), "use doran-martell-atoc")


def test_the_vaith_takes_an_icon_from_a_character_of_your_attacker():
    game = table("one two", "the-vaith well three").attack("power", "one").play("use the-vaith")
    assert choices(game) == ["one", "two"]
    assert game.play("choose two", "option 1")["two"].icons == ["intrigue", "power"]


def test_maiden_of_poisons_has_each_opponent_give_up_an_icon():
    game = table("five one two only-power", "maiden-of-poisons*").attack("power", "five")
    game.play("use maiden-of-poisons", "option 1")
    assert (game.asked[0], choices(game)) == (0, ["one", "two"])
    assert game.play("choose one")["one"].icons == ["intrigue", "power"]


def test_sunspear_tourney_grounds_cancel_after_a_loss_and_events_too_with_the_most_uniques():
    grounds = "sunspear-tourney-grounds"
    me = side("one minter", hand="boon")
    assert table(me, grounds).play("use minter").me.gold == 1
    game = table(me, grounds).attack("power", "one").until("action")
    while not game.results:
        game.play("pass")
    assert game.play("play boon", "use minter", f"use {grounds}").me.gold == 1
    game = table(me, f"{grounds} the-martell*").attack("power", "one")
    while not game.results:
        game.play("pass")
    assert game.play("play boon", f"use {grounds}").me.gold == 0


def test_ariannes_conspirators_answer_a_card_lost_to_claim_with_one_of_its_type():
    for lost, ability, taken in (("a-chain", 1, "bauble"), ("well", 2, "hut")):
        game = table("one+bauble hut", side("ariannes-conspirators*", hand=lost)).attack(
            "intrigue", "one"
        )
        assert game.play(f"use ariannes-conspirators {ability}").me.discard == [taken]
    game = table(side("hut", hand="do-rob"), side("ariannes-conspirators", hand="well")).play(
        "play do-rob"
    )
    assert not offered(game, "use ariannes-conspirators 2")


def test_quentyns_guard_costs_less_for_each_opponent():
    assert (
        price(
            marshalling(side(hand="quentyns-guard", gold=5, house="martell"), "", ""),
            "quentyns-guard",
        )
        == 3
    )


def test_words_are_like_arrows_sends_a_winner_home():
    game = (
        table("five two", side("one well", hand="words-are-like-arrows"))
        .attack("power", "five")
        .defend("one")
    )
    assert game.play("play words-are-like-arrows").me.hand == ["five"]


def test_the_brimstone_changes_an_icon_when_an_opponent_discards():
    game = table(side("the-brimstone", hand="do-rob"), side("one", hand="two"))
    assert game.play("play do-rob", "use the-brimstone", "option 6")["one"].icons == [
        "military",
        "intrigue",
    ]
    game = table(side(hand="do-rob"), side("the-brimstone one", hand="two")).play("play do-rob")
    assert not offered(game, "use the-brimstone")


def test_blood_debt_helps_a_house_to_intrigues_and_shares_in_them_in_a_melee():
    game = marshalling(side(hand="blood-debt", gold=1, house="martell"), "one two", "five")
    game.play("marshal blood-debt").play(game.moves[0]).until("challenge").play("done")
    assert game["one"].keywords == []
    assert game.attack("intrigue", "one").play("bypass five").me.power == 1
    assert game.attack("power", "two").defend().me.power == 1


def test_the_red_viper_atoc_stores_up_losses_to_stand_and_raise_claim():
    viper = "the-red-viper-atoc"
    game = table(side("one two", plot="calm", power=1), viper)
    for kind, attacker in (("intrigue", "one"), ("military", "two")):
        game.attack(kind, attacker).defend().play(f"use {viper} 1")
    game.play("done").attack("power", viper).play(f"use {viper} 2", "yes", "seat 1")
    assert (game[viper].kneeling, game[viper].gold, game.me.power) == (False, 0, 3 - 2)


def test_rhoynish_steed_sends_a_character_home_in_place_of_intrigue_claim():
    sides = "a-martell+rhoynish-steed one", side("five*", hand="two")
    assert table(*sides).attack("intrigue", "a-martell").rival.hand_size == 2
    assert table(*sides).attack("intrigue", "one").rival.hand_size == 0


def test_poisoned_spear_jousts_and_kills_a_character_without_icons():
    game = (
        table("one+poisoned-spear", "no-icons only-intrigue")
        .attack("power", "one")
        .play("use poisoned-spear")
    )
    assert (game.rival.dead, game["one"].keywords) == (["no-icons"], ["joust"])


def test_darkstar_atoc_takes_power_from_the_bypassed():
    game = table("darkstar-atoc", "one:2").attack("intrigue", "darkstar-atoc").play("bypass one")
    assert (game["darkstar-atoc"].power, game["one"].power) == (1, 1)


def test_the_scourge_strips_icons_that_anyone_may_buy_back():
    game = table(
        "the-scourge",
        side("cat-free", hand="one"),
        cards=[card("cat-free", "character", icons=["military", "power"])],
    )
    game.play("use the-scourge 1", "use the-scourge 2", "choose one")
    assert game.moves == ["option 1", "option 3"]
    assert game.play("option 3")["cat-free"].icons == ["power"]
