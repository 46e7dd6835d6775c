from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered

HUMBLE = make("humble", "event", 'action = "any"; target = "character"; effects = { do = "kneel" }')
NOBLE = character("noble", 2, crests=["noble"])
BRUTE = character("brute", 2, icons=["military"])
DRAGON = character("dragon", 2, traits=["Dragon"], cost=2)
SAP = make(
    "sap",
    "event",
    'action = "any"; target = "character"; effects = { do = "modify", strength = -1 }',
)


def test_khal_drogo_dotn_kills_a_weaker_character_after_his_power_win():
    assert table("khal-drogo-dotn", "two* three*").attack("power", "khal-drogo-dotn").play(
        "use khal-drogo-dotn"
    ).rival.dead == ["two"]
    assert not offered(table("khal-drogo-dotn one").attack("power", "one"), "use khal-drogo-dotn")


def test_the_dragons_blood_ennobles():
    brute = table("brute+the-dragons-blood", cards=[BRUTE])["brute"]
    assert (brute.icons, brute.crests) == (["military", "power"], ["noble"])


def test_meereenese_brothel_discards_an_attachment_after_strength_is_lowered():
    assert table(side("meereenese-brothel", hand="sap"), "two+bauble", cards=[SAP]).play(
        "play sap", "use meereenese-brothel"
    ).rival.discard == ["bauble"]
    assert not offered(
        table(side("meereenese-brothel", hand="rumors-of-war"), "two+bauble").play(
            "play rumors-of-war"
        ),
        "use meereenese-brothel",
    )


def test_true_power_turns_your_own_defeat_in_a_power_challenge():
    assert table("five", side(hand="true-power")).attack("power", "five").play(
        "play true-power"
    ).results == [(1, 5, 0)]
    assert not offered(
        table("five", side(hand="true-power")).attack("military", "five"), "play true-power"
    )
    assert not offered(
        table("five", "", side(hand="true-power")).attack("power", "five"), "play true-power"
    )


def test_true_power_is_not_for_an_onlooker():
    game = table("one", "", side(hand="true-power"), idle_moves=True)
    assert not offered(game.attack("power", "one"), "play true-power")


def test_the_hatchlings_feast_takes_three_characters_in_order():
    me, three = side("the-red-keep", hand="the-hatchlings-feast"), "five four three"
    game = table(me, "five four three").play(
        "play the-hatchlings-feast", *(f"choose {each}" for each in three.split()[:2])
    )
    assert [game[each].strength for each in three.split()] == [4, 2, 0]
    assert not offered(table(me, "five four three+bauble"), "play the-hatchlings-feast")


def test_green_hatchling_dotn_gives_way_to_your_rhaegal():
    assert (
        table("green-hatchling-dotn rhaegal").me.discard,
        table("green-hatchling-dotn", "rhaegal").me.discard,
    ) == (["green-hatchling-dotn"], [])


def test_green_hatchling_dotn_has_a_intrigue_icon_only_to_defend():
    assert (
        "defend green-hatchling-dotn"
        in table("one", "green-hatchling-dotn").attack("intrigue", "one").moves
    )
    assert table("green-hatchling-dotn").moves == ["challenge military 1", "done"]


def test_white_hatchling_dotn_gives_way_to_your_viserion():
    assert (
        table("white-hatchling-dotn viserion").me.discard,
        table("white-hatchling-dotn", "viserion").me.discard,
    ) == (["white-hatchling-dotn"], [])


def test_white_hatchling_dotn_has_a_power_icon_only_to_defend():
    assert (
        "defend white-hatchling-dotn"
        in table("one", "white-hatchling-dotn").attack("power", "one").moves
    )
    assert table("white-hatchling-dotn").moves == ["challenge military 1", "done"]


def test_the_dragons_fire_scorches_those_who_defend_against_a_dragon():
    game = (
        table(side("dragon", hand="the-dragons-fire"), "one three zero", cards=[DRAGON])
        .play("play the-dragons-fire")
        .attack("power", "dragon")
        .defend("one three")
    )
    assert (game.rival.dead, game.results, game["three"].strength) == (["one"], [(0, 2, 2)], 3)


def test_balerion_the_black_kneels_all_but_dragons():
    game = marshalling(
        side("hut", hand="balerion-the-black", gold=12), "one dragon", cards=[DRAGON]
    ).play("marshal balerion-the-black", "use balerion-the-black")
    assert [game[each].kneeling for each in ("hut", "one", "dragon")] == [True, True, False]


def test_hrakkar_pelt_draws_and_stands_its_host_for_dominance():
    game = marshalling(side("five*", hand="hrakkar-pelt", gold=3), "four").play(
        "marshal hrakkar-pelt"
    )
    assert (game.me.hand_size, game.until("challenge")["five"].kneeling) == (1, True)
    assert game.until("plot").me.power == 1


def test_stalwart_shield_keeps_your_nobles_whole():
    game = table(
        side("the-red-keep", hand="scorpions-underfoot humble", plot="the-winds-of-winter"),
        "stalwart-shield noble two",
        season="winter",
        cards=[HUMBLE, NOBLE],
    )
    game.play("play scorpions-underfoot", "choose noble", "choose two")
    assert (
        game["noble"].strength,
        len(game["noble"].icons),
        game["two"].strength,
        len(game["two"].icons),
    ) == (2, 3, 1, 2)
    assert choices(game.play("play humble")) == ["stalwart-shield", "two"]


def test_maegi_crone_draws_only_as_strength_reaches_zero():
    game = table(side("maegi-crone", hand="do-weaken do-weaken do-weaken"), "three").play(
        "play do-weaken", "choose three"
    )
    assert "use maegi-crone" not in game.moves
    game.play("play do-weaken", "choose three", "use maegi-crone", "play do-weaken", "choose three")
    assert (game.me.hand, "use maegi-crone" in game.moves) == (["filler"], False)
