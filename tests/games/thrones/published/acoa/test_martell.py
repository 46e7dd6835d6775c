from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.tables import marshalling, offered, price, revealing, table

BANNER = card("banner", "attachment", traits=["Banner"])
CLERK = character("clerk", 2, icons=["intrigue"])
GAMBIT = card("gambit", "plot", traits=["Intrigue Gambit"], claim=1)
LORD = character("lord", 2, traits=["Lord"], cost=2)
MARTELL = character("martell", 2, house="martell", cost=2)
QUEEN = character("queen", 2, traits=["Queen"], cost=2)
STAR = character("star", 2, "renown")


def test_besiegers_of_dorne_cancel_one_effect_in_the_first_challenge_of_a_phase():
    game = table(side("one two besiegers-of-dorne", hand="boon boon boon"), "three")
    assert game.play("play boon").me.gold == 1
    game.attack("power", "one").play("play boon")
    assert (game.me.gold, game.me.discard) == (1, ["boon", "boon"])
    assert game.play("play boon").me.gold == 2
    game = table(side("one two besiegers-of-dorne", hand="boon"), "three")
    game.attack("power", "one").defend().attack("intrigue", "two")
    assert game.play("play boon").me.gold == 1


def test_two_besiegers_of_dorne_cancel_only_the_first_effect():
    game = table(side("one besiegers-of-dorne besiegers-of-dorne", hand="boon boon"), "three")
    assert game.attack("power", "one").play("play boon", "play boon").me.gold == 1


def test_maester_of_war_arms_every_maester():
    game = table(
        "maester-of-war clerk",
        "sage",
        cards=[character("sage", 1, icons=[], traits=["Maester"]), CLERK],
    )
    assert (game["sage"].icons, game["clerk"].icons) == (["military"], ["intrigue"])


def test_queen_myrcellas_guard_is_cheaper_for_a_queen():
    assert (
        price(
            marshalling(
                side("queen", hand="queen-myrcellas-guard", gold=8, house="martell"), cards=[QUEEN]
            ),
            "queen-myrcellas-guard",
        )
        == 4
    )
    assert (
        price(
            marshalling(
                side("lord", hand="queen-myrcellas-guard", gold=8, house="martell"), cards=[LORD]
            ),
            "queen-myrcellas-guard",
        )
        == 8
    )


def test_dornish_chariot_leaves_renown_to_its_host_while_he_fights():
    assert (
        table("one+dornish-chariot star", cards=[STAR]).attack("power", "one star")["star"].power
        == 0
    )
    assert (
        table("one+dornish-chariot star", cards=[STAR]).attack("power", "star")["star"].power == 1
    )
    assert table("star+dornish-chariot", cards=[STAR]).attack("power", "star")["star"].power == 1


def test_areo_hotah_acoa_raises_claim_after_three_losses():
    game = (
        table("one two three", "areo-hotah-acoa* well zero*")
        .attack("power", "one")
        .attack("intrigue", "two")
    )
    assert not offered(game, "use areo-hotah-acoa")
    assert (
        game.attack("military", "three").play("kill zero", "use areo-hotah-acoa").rival.claim == 2
    )


def test_field_spikes_make_a_small_attacker_withdraw_or_die_afterwards():
    for option, attack, dead in (("option 1", 3, []), ("option 2", 5, ["two"])):
        game = (
            table("two three", "field-spikes").attack("power", "two three").play("use field-spikes")
        )
        assert game.asked[0] == 0
        assert (game.play(option).results, game.me.dead) == ([(0, attack, 0)], dead)


def test_to_be_a_viper_takes_all_icons_after_a_loss():
    game = (
        revealing(
            "",
            "one two",
            side("martell*", hand="to-be-a-viper", plot="gambit"),
            cards=[GAMBIT, MARTELL],
        )
        .attack("power", "one")
        .play("play to-be-a-viper", "choose two")
    )
    assert (game["two"].icons, game["martell"].kneeling) == ([], False)
    assert not offered(
        table("one", side("martell*", hand="to-be-a-viper"), cards=[MARTELL]).attack(
            "power", "one"
        ),
        "play to-be-a-viper",
    )


def test_herald_of_the_sun_shows_a_martell_and_leaves_it_on_top():
    game = marshalling(
        side(hand="herald-of-the-sun", deck="one martell", gold=4), cards=[MARTELL]
    ).play("marshal herald-of-the-sun", "use herald-of-the-sun")
    assert game.moves == ["choose martell"]
    assert game.play("choose martell").view(1)["players"][0]["known_top"] == ["martell"]


def test_the_bastard_of_godsgrace_acoa_strengthens_a_martell_and_draws_in_an_epic_phase():
    game = table("the-bastard-of-godsgrace-acoa one").play("use the-bastard-of-godsgrace-acoa")
    assert (game["the-bastard-of-godsgrace-acoa"].strength, game.me.hand_size) == (4, 0)
    assert (
        epic("the-bastard-of-godsgrace-acoa", "")
        .play("use the-bastard-of-godsgrace-acoa")
        .me.hand_size
        == 3
    )


def test_the_vipers_revenge_lets_the_winner_skip_the_standing_phase():
    for answer, kneeling in (("yes", True), ("no", False)):
        game = epic("one", "", event="the-vipers-revenge").attack("intrigue", "one").play(answer)
        assert game.until("first-player")["one"].kneeling == kneeling


def test_norvos_acoa_answers_an_intrigue_in_kind():
    assert (
        table(side("one", hand="hut hut"), "norvos-acoa")
        .attack("intrigue", "one")
        .play("use norvos-acoa")
        .me.hand_size
        == 1
    )
    assert (
        epic("one", "norvos-acoa").attack("intrigue", "one").play("use norvos-acoa").me.hand_size
        == 0
    )
    assert not offered(
        table(side("one", hand="hut"), "norvos-acoa").attack("power", "one"), "use norvos-acoa"
    )


def test_observation_point_looks_at_a_hand_or_at_any_top_card():
    game = table("observation-point", side(hand="one")).play("use observation-point", "option 1")
    assert (game.view(0)["players"][1]["known_hand"], game.me.discard) == (
        ["one"],
        ["observation-point"],
    )
    game = table(side("observation-point", deck="two")).play("use observation-point", "seat 0")
    assert [game.view(seat)["players"][0]["known_top"] for seat in (0, 1)] == [["two"], []]


def test_war_scorpion_kills_everyone_in_a_challenge_that_its_host_lost():
    game = (
        table("five two", "one+war-scorpion three")
        .attack("power", "five")
        .defend("one")
        .play("use war-scorpion")
    )
    assert (game.me.play, game.rival.play) == (["two"], ["three"])
    assert not offered(
        table("five", "one+war-scorpion").attack("power", "five").defend(), "use war-scorpion"
    )


def test_compelled_by_the_sun_takes_an_icon_and_stands_bannered_martells():
    game = table(
        side("martell*+banner", hand="compelled-by-the-sun"), "one*", cards=[BANNER, MARTELL]
    ).play("play compelled-by-the-sun", "choose one", "option 2")
    assert (game["one"].icons, game["martell"].kneeling, game["one"].kneeling) == (
        ["military", "power"],
        False,
        True,
    )


def test_banner_for_the_south_becomes_a_banner_from_play_or_from_hand():
    for play, hand, move in (
        ("banner-for-the-south", "", "use banner-for-the-south 1"),
        ("", "banner-for-the-south", "use banner-for-the-south 2"),
    ):
        me = side(f"one martell {play}", hand=hand)
        game = table(me, cards=[MARTELL]).attack("intrigue", "one").play(move)
        assert (
            game["banner-for-the-south"].type,
            game["martell"].keywords,
            game["one"].keywords,
        ) == ("attachment", ["vengeful"], [])
        assert not offered(table(me, cards=[MARTELL]).attack("power", "one"), move)
