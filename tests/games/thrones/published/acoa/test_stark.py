from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    price,
    revealing,
    table,
)

CROW = character("crow", 2, traits=["Night's Watch"], cost=2)
BANNER = card("banner", "attachment", traits=["Banner"])
BANNERMAN = character("bannerman", 2, traits=["Bannerman"], cost=2)
BATTLE = card("battle", "plot", traits=["Military Battle"], claim=1)
DIREWOLF = character("direwolf", 2, traits=["Direwolf"], cost=2)
KING = character("king", 2, traits=["King"], cost=2)
STARK = character("stark", 2, house="stark", cost=2)
VETERAN = character("veteran", 2, "stalwart")


def test_bear_island_kills_a_bare_outsider_if_all_your_cards_are_stark():
    game = dominance("bear-island hodor", "one two three+bauble sansa-stark").play(
        "use bear-island"
    )
    assert choices(game) == ["one", "two"]
    assert game.play("choose two").rival.dead == ["two"]
    assert not offered(dominance("bear-island hut", "one"), "use bear-island")


def test_jory_cassel_takes_one_stark_character_as_a_duplicate():
    game = marshalling(side("jory-cassel", hand="hodor sansa-stark one")).play("use jory-cassel")
    assert choices(game) == ["hodor", "sansa-stark"]
    game.play("choose hodor")
    assert (game["jory-cassel"].duplicates, "hodor" in game.me.hand) == (1, False)
    assert "use jory-cassel" not in game.moves


def test_the_battle_of_the_whispering_wood_lets_its_winner_kill_a_civilian():
    battle = "the-battle-of-the-whispering-wood"
    game = revealing("", side("five", hand=battle), "one* sansa-stark* maester-aemon*")
    game.play(f"play {battle}")
    while game.until("challenge").view()["phase"] != "epic":
        game.play("done")
    assert game.moves == ["challenge military 1", "done"]
    game.attack("military", "five").play("kill one", "yes")
    assert choices(game) == ["maester-aemon", "sansa-stark"]
    assert sorted(game.play("choose sansa-stark").settle().rival.dead) == ["one", "sansa-stark"]


def test_the_battle_of_the_whispering_wood_stays_out_until_its_phase_ends():
    battle = "the-battle-of-the-whispering-wood"
    game = revealing("lull", side("five", hand=battle), "").play(f"play {battle}")
    while game.view()["phase"] != "epic":
        assert (game.me.held, game.me.discard) == ([battle], [])
        game.play(game.moves[-1])
    assert game.me.held == [battle]
    assert (game.until("plot").me.held, game.me.discard) == ([], [battle])


def test_king_robbs_host_is_cheaper_for_your_own_king():
    assert (
        price(
            marshalling(side("king", hand="king-robbs-host", gold=8, house="stark"), cards=[KING]),
            "king-robbs-host",
        )
        == 4
    )
    assert (
        price(
            marshalling(side(hand="king-robbs-host", gold=8, house="stark"), "king", cards=[KING]),
            "king-robbs-host",
        )
        == 8
    )


def test_king_robbs_host_stays_standing_in_a_military_attack():
    assert (
        not table("king-robbs-host")
        .attack("military", "king-robbs-host")["king-robbs-host"]
        .kneeling
    )
    assert table("king-robbs-host").attack("power", "king-robbs-host")["king-robbs-host"].kneeling


def test_vanguard_scouts_stay_standing_in_the_first_challenge_only():
    game = table("vanguard-scouts").attack("power", "vanguard-scouts")
    assert not game["vanguard-scouts"].kneeling
    assert game.attack("military", "vanguard-scouts")["vanguard-scouts"].kneeling
    assert (
        not table("one", "vanguard-scouts")
        .attack("power", "one")
        .defend("vanguard-scouts")["vanguard-scouts"]
        .kneeling
    )


def test_icy_catapult_avenges_its_host_on_a_bare_character():
    game = (
        table("one two+bauble", "stark*+icy-catapult", cards=[STARK])
        .attack("military", "one")
        .play("use icy-catapult")
    )
    assert game.me.dead == ["one"]
    assert not offered(
        table("one", "stark*+icy-catapult two*", cards=[STARK])
        .attack("military", "one")
        .play("kill two"),
        "use icy-catapult",
    )


def test_feral_pack_keeps_deadly_for_direwolves_among_starks():
    game = table("feral-pack", "direwolf foe", cards=[character("foe", 1, "deadly"), DIREWOLF])
    assert (game["direwolf"].keywords, game["foe"].keywords) == (["deadly"], [])
    assert table("feral-pack one", "direwolf", cards=[DIREWOLF])["direwolf"].keywords == []


def test_to_be_a_wolf_finds_any_type_but_the_one_that_an_opponent_names():
    game = revealing(
        "",
        side("stark*", hand="to-be-a-wolf", deck="filler filler one bauble hut", plot="battle"),
        "",
        cards=[BATTLE, STARK],
    ).play("done", "done", "play to-be-a-wolf")
    assert game.asked[0] == 1
    assert choices(game.play("option 2")) == ["bauble", "one"]
    assert ("one" in game.play("choose one").me.hand, game["stark"].kneeling) == (True, False)
    assert not offered(
        table(side("stark*", hand="to-be-a-wolf", plot="battle"), cards=[BATTLE, STARK]),
        "play to-be-a-wolf",
    )


def test_wolf_herald_shows_a_stark_and_leaves_it_on_top():
    game = marshalling(side(hand="wolf-herald", deck="one stark", gold=4), cards=[STARK]).play(
        "marshal wolf-herald", "use wolf-herald"
    )
    assert game.moves == ["choose stark"]
    assert game.play("choose stark").view(1)["players"][0]["known_top"] == ["stark"]


def test_dacey_mormont_is_roused_by_anyones_battle():
    assert (
        not table(side("one", plot="battle"), "dacey-mormont", cards=[BATTLE])
        .attack("intrigue", "one")
        .defend("dacey-mormont")["dacey-mormont"]
        .kneeling
    )
    assert "intrigue" not in table("dacey-mormont")["dacey-mormont"].icons


def test_midnight_sentry_strengthens_all_the_stalwart():
    game = table("midnight-sentry one", "veteran", cards=[VETERAN])
    assert (game["midnight-sentry"].strength, game["veteran"].strength, game["one"].strength) == (
        2,
        3,
        1,
    )


def test_house_umber_berserkers_cost_every_player_a_character():
    game = marshalling(side("one", hand="house-umber-berserkers", gold=6), "two three").play(
        "marshal house-umber-berserkers", "choose one"
    )
    assert (game.asked[0], choices(game)) == (1, ["three", "two"])
    assert (game.play("choose two").me.dead, game.rival.dead) == (["one"], ["two"])


def test_gates_of_winterfell_admit_a_stark_and_discard_the_rest():
    assert (
        marshalling(side("gates-of-winterfell", deck="stark"), cards=[STARK])
        .play("use gates-of-winterfell")["stark"]
        .kneeling
    )
    assert marshalling(side("gates-of-winterfell", deck="one")).play(
        "use gates-of-winterfell"
    ).me.discard == ["one"]


def test_compelled_by_the_north_steels_the_defenders_and_stands_bannered_starks():
    game = table(
        "five", side("one stark+banner", hand="compelled-by-the-north"), cards=[BANNER, STARK]
    )
    assert not offered(game, "play compelled-by-the-north")
    game.attack("power", "five").defend("one stark").play("play compelled-by-the-north")
    assert (game.results, game["stark"].kneeling, game["one"].kneeling) == (
        [(1, 5, 7)],
        False,
        True,
    )


def test_campfire_lights_kneel_a_location_and_call_a_bannerman():
    game = marshalling(
        side("one two", hand="campfire-lights", deck="bannerman five", gold=4),
        "hut",
        cards=[BANNERMAN],
    ).play("marshal campfire-lights")
    assert game["hut"].kneeling
    assert not offered(game.attack("power", "two"), "use campfire-lights")
    assert game.attack("military", "one").play(
        "use campfire-lights", "choose bannerman"
    ).me.hand == ["bannerman"]


def test_banner_for_the_north_becomes_a_banner_from_play_or_from_hand():
    for play, hand, move in (
        ("banner-for-the-north", "", "use banner-for-the-north 1"),
        ("", "banner-for-the-north", "use banner-for-the-north 2"),
    ):
        me = side(f"one stark {play}", hand=hand)
        game = table(me, cards=[STARK]).attack("military", "one").play(move)
        assert (
            game["banner-for-the-north"].type,
            game["stark"].keywords,
            game["one"].keywords,
        ) == ("attachment", ["stalwart"], [])
        assert not offered(table(me, cards=[STARK]).attack("power", "one"), move)


def test_old_nan_gives_or_takes_a_trait():
    for chosen, option, strength in (("one", "option 1", 2), ("crow", "option 2", 2)):
        game = table("old-nan stannis-baratheon-dotn one crow", cards=[CROW]).play(
            "use old-nan", f"choose {chosen}"
        )
        options = game.view(0)["prompt"]["options"]
        game.play(
            next(each["move"] for each in options if each["label"] == "Night's Watch"), option
        )
        assert game[chosen].strength == strength
