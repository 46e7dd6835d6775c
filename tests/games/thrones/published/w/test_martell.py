from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import revealing, table
from tests.games.thrones.published.tables import dominance, offered

BRUTE = character("brute", 2, icons=["military"])
LURKER = character("lurker", 2, crests=["shadow"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
SNAKE = character("snake", 2, traits=["Sand Snake"], cost=2)
VIPER = character("viper", 2, house="martell", cost=2)
WOLF = character("wolf", 2, house="stark", cost=2)
YEOMAN = character("yeoman", 2, cost=3)
ARCHER = hero(
    "archer", 2, 'action = "any"; costs = { do = "kneel" }; effects = { do = "gain_gold" }'
)


def test_ghost_hill_elite_claims_power_for_a_discarded_location():
    for pick, power in (("hut", 1), ("one", 0)):
        game = revealing("lull", "ghost-hill-elite", side(hand="hut one")).play(
            "use ghost-hill-elite", f"choose {pick}"
        )
        assert (game.rival.discard, game["ghost-hill-elite"].power) == ([pick], power)


def test_princes_attendant_dies_for_one_of_two_cards():
    game = table(side("princes-attendant", deck="one two")).play(
        "use princes-attendant", "choose one"
    )
    assert (game.me.hand, game.me.discard, game.me.dead) == (
        ["two"],
        ["one"],
        ["princes-attendant"],
    )


def test_hotahs_axe_kills_a_character_left_without_icons():
    for victim, dead in (("brute", ["brute"]), ("two", [])):
        assert (
            table("one+hotahs-axe", "brute* two*", cards=[BRUTE])
            .attack("power", "one")
            .play("use hotahs-axe", f"choose {victim}", "option 1")
            .rival.dead
            == dead
        )


def test_the_red_mountains_makes_a_sand_snake():
    game = table(
        side("the-red-mountains viper loreza-sand", hand="slay"), cards=[SLAY, VIPER]
    ).play("use the-red-mountains", "choose viper", "play slay", "choose viper")
    assert offered(game, "use loreza-sand")


def test_a_secret_mission_hides_shadow_cards_for_a_life():
    game = table(
        side("snake", hand="a-secret-mission"), "lurker lurker one", cards=[LURKER, SNAKE]
    ).play("play a-secret-mission", "choose lurker", "choose lurker")
    assert (game.me.dead, game.rival.play) == (["snake"], ["one"])


def test_nymeria_sand_w_avenges_a_sister():
    game = table(
        side("nymeria-sand-w snake", hand="slay"), "wolf yeoman", cards=[SLAY, SNAKE, WOLF, YEOMAN]
    ).play("play slay", "choose snake", "use nymeria-sand-w")
    assert game.rival.dead == ["wolf"]


def test_an_opening_gambit_is_better_in_the_first_challenge():
    game = (
        table(side("snake", hand="an-opening-gambit an-opening-gambit"), "four five", cards=[SNAKE])
        .attack("power", "snake")
        .defend("five")
        .play("play an-opening-gambit", "pass")
    )
    assert (game["snake"].power, game["snake"].kneeling, game.me.hand_size) == (1, False, 2)
    game.attack("intrigue", "snake").defend("four").play("play an-opening-gambit")
    assert (game["snake"].power, game["snake"].kneeling, game.me.hand_size) == (2, True, 1)


def test_red_mountain_keep_shuffles_back_a_sand_snake():
    assert dominance(side("red-mountain-keep", dead="snake one"), cards=[SNAKE]).play(
        "use red-mountain-keep"
    ).me.dead == ["one"]


def test_obella_sand_w_returns_when_a_sister_dies():
    assert table(side("snake", hand="slay", dead="obella-sand-w"), cards=[SLAY, SNAKE]).play(
        "play slay", "use obella-sand-w"
    ).me.shadows == ["obella-sand-w"]
    assert not offered(
        table(side("obella-sand-w", hand="slay"), cards=[SLAY]).play("play slay"),
        "use obella-sand-w",
    )


def test_dorans_solar_draws_after_your_discard():
    assert (
        table("one", side("dorans-solar", hand="hut"))
        .attack("intrigue", "one")
        .play("use dorans-solar")
        .rival.hand_size
        == 2
    )
    assert not offered(
        table("dorans-solar one", side(hand="hut")).attack("intrigue", "one"), "use dorans-solar"
    )


def test_dorea_sand_w_claims_power_for_a_sister():
    assert (
        table(side("dorea-sand-w snake", hand="slay"), cards=[SLAY, SNAKE])
        .play("play slay", "choose snake", "use dorea-sand-w")["dorea-sand-w"]
        .power
        == 1
    )
    assert not offered(
        table(side("dorea-sand-w", hand="slay"), "snake", cards=[SLAY, SNAKE]).play(
            "play slay", "choose snake"
        ),
        "use dorea-sand-w",
    )


def test_water_gardens_sentry_defends_and_goes_home_on_a_win():
    for attacker, hand in (("one", ["water-gardens-sentry"]), ("three", [])):
        game = (
            table(attacker, "water-gardens-sentry")
            .attack("power", attacker)
            .play("use water-gardens-sentry")
        )
        assert (game.results[0][2], game.rival.hand) == (2, hand)


def test_loreza_sand_draws_even_for_her_own_death():
    assert table(side("loreza-sand", hand="slay"), cards=[SLAY]).play(
        "play slay", "use loreza-sand"
    ).me.hand == ["filler"]


def test_a_false_hunt_cancels_a_look_into_a_deck():
    game = table(
        side("princes-attendant archer", hand="hut"),
        side("snake", hand="a-false-hunt"),
        cards=[ARCHER, SNAKE],
    ).play("use archer")
    assert "play a-false-hunt" not in game.moves
    game.play("use princes-attendant", "play a-false-hunt")
    assert (game.me.deck_size, game.me.discard, game.rival.dead) == (10, ["hut"], ["snake"])


def test_tyene_sand_w_fixes_claim_at_two():
    game = table(
        "one",
        side("tyene-sand-w*", hand="spell"),
        cards=[spell('{ do = "change", number = "claim", how = "cap", amount = 0 }')],
    )
    assert game.attack("power", "one").play("use tyene-sand-w", "play spell").rival.claim == 2


def test_a_hidden_game_leaves_a_character_iconless_and_prized():
    game = table(
        side("a-wildling+rhaegars-harp", agenda="the-rangers"),
        side("a-sand-snake*", hand="a-hidden-game do-kill"),
    )
    game.attack("power", "a-wildling").play("play a-hidden-game", "choose a-wildling")
    assert game["a-wildling"].icons == []
    assert game.play("play do-kill").rival.power == 1
