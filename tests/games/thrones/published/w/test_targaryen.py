from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import revealing, table
from tests.games.thrones.published.tables import choices, marshalling, offered, price

EXILE = character("exile", 2, house="targaryen", cost=2)
RIDER = character("rider", 2, traits=["Dothraki"], cost=3)
SHATTER = make(
    "shatter", "event", 'action = "any"; target = "attachment"; effects = { do = "discard" }'
)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
SWORD = card("sword", "attachment", traits=["Weapon"], cost=2)


def test_dosh_khaleen_stands_influence_and_draws():
    game = table(side("dosh-khaleen+bauble well* hut*", hand="shatter"), cards=[SHATTER]).play(
        "play shatter", "use dosh-khaleen"
    )
    assert (game["well"].kneeling, game.me.hand) == (False, ["filler"])


def test_vaes_dothrak_w_raises_intrigue_claim():
    for kind, claim in (("intrigue", 2), ("power", 1)):
        assert table("vaes-dothrak-w one", "two").attack(kind, "one").me.claim == claim


def test_vaes_tolorro_raises_military_claim():
    for kind, claim in (("military", 2), ("power", 1)):
        assert table("vaes-tolorro one", "two").attack(kind, "one").me.claim == claim


def test_horse_gate_raises_power_claim():
    for kind, claim in (("power", 2), ("military", 1)):
        assert table("horse-gate one", "two").attack(kind, "one").me.claim == claim


def test_khal_drogo_w_alone_takes_all_three_claims():
    game = table("khal-drogo-w", side("one*", hand="hut", power=2)).attack("power", "khal-drogo-w")
    assert (game.rival.dead, game.rival.discard, game.rival.power) == (["one"], ["hut"], 1)
    assert (
        table("khal-drogo-w two", side("one*", hand="hut"))
        .attack("power", "khal-drogo-w two")
        .rival.dead
        == []
    )


def test_irri_may_serve_on_in_place_of_dying():
    game = table(side("irri dothraki-outrider exile", hand="slay"), cards=[EXILE, SLAY]).play(
        "play slay", "choose irri", "yes", "attach exile"
    )
    assert (game.me.dead, game["irri"].type) == ([], "attachment")
    assert not game.attack("power", "exile")["exile"].kneeling
    assert game.attack("military", "exile")["exile"].kneeling
    assert table(side("irri exile", hand="slay"), cards=[EXILE, SLAY]).play(
        "play slay", "choose irri", "no"
    ).me.dead == ["irri"]


def test_jhiqui_may_serve_on_in_place_of_dying():
    game = table(side("jhiqui dothraki-outrider exile", hand="slay"), cards=[EXILE, SLAY]).play(
        "play slay", "choose jhiqui", "yes", "attach exile"
    )
    assert (game.me.dead, game["jhiqui"].type) == ([], "attachment")
    assert not game.attack("intrigue", "exile")["exile"].kneeling
    assert game.attack("military", "exile")["exile"].kneeling
    assert table(side("jhiqui exile", hand="slay"), cards=[EXILE, SLAY]).play(
        "play slay", "choose jhiqui", "no"
    ).me.dead == ["jhiqui"]


def test_rakharo_w_gives_stealth_once_a_phase():
    game = table("rakharo-w rider one", cards=[RIDER]).play("use rakharo-w")
    assert "one" not in choices(game)
    assert game.play("choose rider")["rider"].keywords == ["stealth"]
    assert not offered(game, "use rakharo-w")


def test_aggo_w_rearms_a_dothraki_once_a_round():
    game = table(side("aggo-w one", discard="sword bauble heartsbane"), cards=[SWORD]).play(
        "use aggo-w"
    )
    assert game["sword"].host == game["aggo-w"].ref
    assert not offered(game, "use aggo-w")


def test_lesser_ko_is_deadly_for_a_card():
    assert table(side("lesser-ko", hand="one")).play("use lesser-ko", "choose one")[
        "lesser-ko"
    ].keywords == ["deadly"]


def test_jhogo_w_claims_a_hand_of_power_with_two_riders():
    assert (
        table("jhogo-w rider rider", side(hand="one two three"), cards=[RIDER])
        .attack("power", "jhogo-w rider rider")
        .play("use jhogo-w")
        .me.power
        == 4
    )
    assert not offered(
        table("jhogo-w rider", side(hand="one"), cards=[RIDER]).attack("power", "jhogo-w rider"),
        "use jhogo-w",
    )


def test_braided_warrior_buys_an_attachment_from_the_deck():
    game = marshalling(
        side(hand="braided-warrior", gold=5, deck="sword", house="targaryen"), "one", cards=[SWORD]
    ).play("marshal braided-warrior", "use braided-warrior", "choose sword")
    assert (game["sword"].host, game.me.gold) == (game["braided-warrior"].ref, 0)
    assert choices(
        marshalling(
            side(hand="braided-warrior", gold=4, deck="sword bauble", house="targaryen"),
            cards=[SWORD],
        ).play("marshal braided-warrior", "use braided-warrior")
    ) == ["bauble"]


def test_eastern_market_cheapens_three_riders():
    game = marshalling(
        side("eastern-market", hand="rider rider rider rider", gold=9), cards=[RIDER]
    ).play("use eastern-market", *["marshal rider"] * 3)
    assert (game.me.gold, price(game, "rider")) == (3, 3)


def test_new_khalasar_kills_the_other_side_after_a_big_win():
    assert table("new-khalasar one", "zero two").attack("power", "new-khalasar one").defend(
        "zero"
    ).play("use new-khalasar").rival.dead == ["zero"]
    assert not offered(
        table("new-khalasar one", "two").attack("power", "new-khalasar one").defend("two"),
        "use new-khalasar",
    )


def test_bloody_arakh_strips_keywords_in_its_challenge():
    game = table("rider+bloody-arakh", "zollo dothraki-outrider rakharo-w+bauble", cards=[RIDER])
    assert (game["rider"].strength, game["dothraki-outrider"].keywords) == (3, ["stealth"])
    game.attack("military", "rider")
    assert (game["dothraki-outrider"].keywords, game["rakharo-w"].keywords) == ([], ["stealth"])
    assert game.defend().play("kill zollo").me.power == 1


def test_dosh_khaleen_stands_a_house_card_that_gives_influence():
    laid = side("dosh-khaleen+bauble storms-end-freerider*", hand="shatter")
    laid.agenda = "knights-of-the-hollow-hill"
    game = table(laid, cards=[SHATTER]).play("use storms-end-freerider")
    assert game.me.influence == 0
    assert game.play("play shatter", "use dosh-khaleen").me.influence == 2


def test_braided_warrior_may_buy_an_attachment_for_the_house_card():
    game = marshalling(side(hand="braided-warrior", gold=4, deck="khal", house="targaryen"))
    game.play("marshal braided-warrior", "use braided-warrior", "choose khal")
    assert ("khal" in game.me.play, game.me.gold) == (True, 0)


def test_new_khalasar_kills_a_third_players_defender():
    game = table("new-khalasar five", "", "water-gardens-sentry").attack(
        "power", "new-khalasar five"
    )
    game.play("use water-gardens-sentry", "use new-khalasar")
    assert game.player(2).dead == ["water-gardens-sentry"]


def test_new_khalasar_kills_attackers_when_it_defends():
    game = table("one", "new-khalasar two").attack("power", "one").defend("new-khalasar two")
    assert game.play("use new-khalasar").me.dead == ["one"]


def test_dothraki_sea_guards_the_equipped_after_winning_initiative():
    game = revealing("at-the-wall", "dothraki-sea one+bauble two", side(hand="do-discard")).play(
        "play do-discard"
    )
    assert (game["one"].strength, game.me.discard) == (2, ["two"])
    assert revealing("lull at-the-wall", "dothraki-sea one+bauble", "")["one"].strength == 1
