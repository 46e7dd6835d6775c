from tests.games.thrones.invent import spell
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import comes_up, marshalling, table
from tests.games.thrones.published.tables import choices, offered, price


def test_thirst_for_vengeance_gives_deadly_and_feeds_on_it():
    game = table("one+thirst-for-vengeance", "five").attack("military", "one")
    assert game.defend("five").play("use thirst-for-vengeance")["one"].power == 1
    assert not offered(
        table("one+thirst-for-vengeance", "five*").attack("military", "one"),
        "use thirst-for-vengeance",
    )


def test_maester_myles_removes_a_participant_with_a_single_icon():
    game = (
        table("one only-power", "maester-myles")
        .attack("power", "one only-power")
        .play("use maester-myles")
    )
    assert game.results == [(0, 1, 0)]


def test_the_windblown_are_cheaper_among_uniques_and_void_those_with_one_icon():
    assert (
        price(
            marshalling(
                side("the-martell a-martell", hand="the-windblown", gold=7, house="martell")
            ),
            "the-windblown",
        )
        == 6
    )
    game = (
        table("the-windblown", "one only-intrigue")
        .attack("intrigue", "the-windblown")
        .defend("one only-intrigue")
    )
    assert game.results == [(0, 7, 1)]


def test_qhoyne_takes_a_power_icon_or_else_a_point_of_strength():
    for victim, after in (("only-power", ([], 2)), ("only-military", (["military"], 1))):
        chosen = table("qhoyne", victim).play("use qhoyne")[victim]
        assert (chosen.icons, chosen.strength) == after


def test_lhorulu_stands_and_removes_an_attacker_and_a_defender():
    game = table("lhorulu well one two", "five").attack("power", "one two")
    assert not offered(game, "use lhorulu")
    game.defend("five").play("use lhorulu", "choose two")
    assert (game.results, game["two"].kneeling, game["five"].kneeling) == (
        [(0, 1, 0)],
        False,
        False,
    )


def test_greenblood_merchant_changes_an_icon_unless_an_opponent_pays():
    for answers, icons in ((["no", "option 2"], ["intrigue"]), (["yes"], [])):
        game = table("greenblood-merchant", "well").play("use greenblood-merchant", *answers)
        assert (game["greenblood-merchant"].icons, game.asked[1]) == (icons, "challenge")


def test_outthought_draws_and_kneels_its_host_when_you_lose():
    game = marshalling(side("one", hand="outthought", gold=1, house="martell"), "two five").play(
        "marshal outthought", "attach two"
    )
    game.attack("power", "one").defend("five").play("use outthought")
    assert (game.me.hand, game["two"].kneeling) == (["filler"], True)


def test_quentyn_martell_btns_becomes_an_agenda_of_vengeance():
    game = table(
        side("five", hand="do-kill"), "quentyn-martell-btns the-martell* a-martell* a-vengeful*"
    )
    game.play("play do-kill", "choose quentyn-martell-btns").attack("power", "five").until("stand")
    assert (choices(game), game.rival.dead) == (["a-vengeful", "the-martell"], [])
    game.play("stand a-vengeful", "stand the-martell", "use quentyn-martell-btns")
    assert (game.rival.hand_size, offered(game, "use quentyn-martell-btns")) == (1, False)


def test_quentyn_martell_btns_dies_beside_another_agenda_and_gives_nothing_alive():
    game = table(side(hand="do-kill"), side("quentyn-martell-btns", agenda="an-agenda"))
    assert game.play("play do-kill").rival.dead == ["quentyn-martell-btns"]
    game = table("five", "quentyn-martell-btns* a-vengeful*").attack("power", "five")
    assert choices(game.until("stand")) == ["a-vengeful"]
    assert not offered(game.play("stand a-vengeful"), "use quentyn-martell-btns")


def test_ser_archibald_yronwood_kneels_a_location_as_he_defends():
    game = (
        table("one hut", "ser-archibald-yronwood")
        .attack("power", "one")
        .defend("ser-archibald-yronwood")
    )
    assert game.play("use ser-archibald-yronwood")["hut"].kneeling


def test_ser_archibald_yronwood_is_blank_under_an_agenda():
    assert (
        table(side("ser-archibald-yronwood", agenda="an-agenda"))["ser-archibald-yronwood"].keywords
        == []
    )


def test_ser_gerris_drinkwater_stands_another_martell_as_he_defends():
    game = (
        table("one", "ser-gerris-drinkwater a-martell*")
        .attack("intrigue", "one")
        .defend("ser-gerris-drinkwater")
    )
    assert not game.play("use ser-gerris-drinkwater")["a-martell"].kneeling


def test_ser_gerris_drinkwater_is_blank_under_an_agenda():
    assert table(side("ser-gerris-drinkwater", agenda="an-agenda"))["ser-gerris-drinkwater"].blank


def test_rhoynar_emissary_discards_one_who_could_defend_and_does_not():
    def after(kind):
        return (
            table("rhoynar-emissary one", "only-power")
            .play("use rhoynar-emissary 1", "choose only-power")
            .attack(kind, "one")
        )

    assert after("power").defend().rival.discard == ["only-power"]
    assert after("power").defend("only-power").rival.discard == []
    assert after("intrigue").rival.discard == []


def test_rhoynar_emissary_is_cancelled_for_influence():
    game = table("rhoynar-emissary one", "two well").play(
        "use rhoynar-emissary 1", "choose two", "use rhoynar-emissary 2"
    )
    assert game.attack("power", "one").defend().rival.discard == []


def test_noyne_keeps_an_opponents_top_card_face_up():
    game = table("noyne", side(hand="do-draw", deck="one two three")).play("play do-draw")
    assert (game.rival.known_hand, game.view()["players"][1]["known_top"], game.me.known_top) == (
        ["one", "two"],
        ["three"],
        [],
    )


def test_old_bill_bone_earns_a_token_that_can_be_spent():
    toll = spell('{ do = "draw" }', 'costs = { do = "pay_gold" }; ')

    def after(top):
        game = table(side("old-bill-bone", hand="spell", deck=top), cards=[toll])
        return game.attack("military", "old-bill-bone").play("use old-bill-bone")

    assert after("hut").play("play spell")["old-bill-bone"].gold == 0
    assert not comes_up(after("one"), "play spell")


def test_deceit_moves_keywords_across_the_table():
    game = table(side("one", hand="deceit"), "a-renown two").play(
        "play deceit 1", "choose a-renown"
    )
    assert (game["one"].keywords, game["a-renown"].keywords) == (["renown"], [])


def test_deceit_stands_a_participant_after_a_failed_attack():
    game = (
        table(side("one", hand="deceit"), "two")
        .attack("power", "one")
        .defend("two")
        .play("play deceit 2", "choose one")
    )
    assert not game["one"].kneeling
