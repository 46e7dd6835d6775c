from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import revealing, table
from tests.games.thrones.published.tables import dominance, marshalling, offered, price

CHAMPION = character("champion", 2, unique=True)
CITADEL = card("citadel", "plot", traits=["Castle"], claim=1)
GIANT = character("giant", 4, cost=4)
KEEP = card("keep", "location", cost=4)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
YEOMAN = character("yeoman", 2, cost=3)


def test_the_eyrie_is_immune_to_plots():
    assert not revealing("attack-from-the-sea", "the-eyrie", "")["the-eyrie"].kneeling


def test_the_eyrie_saves_a_costly_character_but_not_its_power():
    game = table(
        side("the-eyrie giant:2 yeoman", hand="slay slay"), cards=[GIANT, SLAY, YEOMAN]
    ).play("play slay", "choose yeoman")
    assert game.me.dead == ["yeoman"]
    assert game.play("play slay", "use the-eyrie")["giant"].power == 0


def test_the_moon_door_kills_a_cheap_character():
    assert dominance("the-moon-door lyn-corbray", "yeoman giant", cards=[GIANT, YEOMAN]).play(
        "use the-moon-door"
    ).rival.dead == ["yeoman"]
    assert not offered(
        dominance("the-moon-door champion", "one", cards=[CHAMPION]), "use the-moon-door"
    )


def test_petyr_baelish_gives_way_to_littlefinger():
    assert table("petyr-baelish littlefinger").me.discard == ["petyr-baelish"]
    assert table("petyr-baelish", "littlefinger").me.discard == []


def test_petyr_baelish_cancels_an_event():
    assert (
        table(side(hand="boon"), "petyr-baelish").play("play boon", "use petyr-baelish").me.gold
        == 0
    )


def test_lyn_corbray_strengthens_costly_characters():
    game = table("lyn-corbray yeoman hammerhorn-raiders", "giant", cards=[GIANT, YEOMAN])
    assert [
        game[each].strength for each in ("lyn-corbray", "yeoman", "hammerhorn-raiders", "giant")
    ] == [4, 2, 4, 4]


def test_knights_declarant_is_cheaper_for_each_used_plot():
    assert (
        price(
            revealing("lull", side(hand="knights-declarant", gold=12), "").until("marshal"),
            "knights-declarant",
        )
        == 10
    )


def test_the_bloody_gate_cheapens_two_costly_cards():
    game = marshalling(
        side("the-bloody-gate", hand="giant giant keep yeoman", gold=12),
        cards=[GIANT, KEEP, YEOMAN],
    ).play("use the-bloody-gate")
    assert (price(game, "yeoman"), price(game, "keep")) == (3, 2)
    assert price(game.play("marshal giant"), "keep") == 2
    assert price(game.play("marshal giant"), "keep") == 4


def test_lothor_brune_stays_standing_under_any_castle():
    for plot, kneeling in (("citadel", False), ("quiet", True)):
        assert (
            table("lothor-brune", side(plot=plot), cards=[CITADEL])
            .attack("military", "lothor-brune")["lothor-brune"]
            .kneeling
            == kneeling
        )


def test_mord_takes_a_bribe_or_a_prisoner():
    for way, gold, play in (("option 1", 1, ["one"]), ("option 2", 0, [])):
        game = dominance("mord giant", side("one", gold=1), cards=[GIANT]).play(
            "use mord", "choose one", way
        )
        assert (game["mord"].gold, game.rival.play) == (gold, play)


def test_bronze_yohn_royce_strips_a_power_when_your_castle_is_used():
    assert (
        revealing("lull", side("bronze-yohn-royce", plot="citadel"), "one:2", cards=[CITADEL])
        .play("use bronze-yohn-royce")["one"]
        .power
        == 1
    )
    assert not offered(
        revealing("lull", "bronze-yohn-royce", side("one:2", plot="citadel"), cards=[CITADEL]),
        "use bronze-yohn-royce",
    )


def test_robert_arryn_claims_power_when_your_castle_is_used():
    assert (
        revealing("lull", side("robert-arryn", plot="citadel"), "", cards=[CITADEL])
        .play("use robert-arryn")["robert-arryn"]
        .power
        == 2
    )
    assert not offered(revealing("lull", "robert-arryn", ""), "use robert-arryn")


def test_greenseers_raven_cancels_a_plot_that_has_a_trait():
    game = revealing("the-lost-message", "", side("one+bauble", hand="greenseers-raven")).play(
        "use greenseers-raven"
    )
    assert game.rival.discard == ["greenseers-raven"]
    assert revealing("they-lay-with-lions", "", side("one", hand="greenseers-raven"))[
        "one"
    ].kneeling


def test_sky_cell_picks_plots_at_random():
    assert table("", side("one+sky-cell", plots="war calm"), phase="plot").play(
        "plot lull"
    ).rival.plot in ("war", "calm")


def test_sky_cell_leaves_one_way_out():
    assert marshalling("one+sky-cell").play("use one 4").me.dead == ["one"]


def test_vale_informant_counts_your_used_plots():
    assert revealing("lull", "vale-informant", "")["vale-informant"].strength == 2


def test_vale_informant_forgets_plots_that_return():
    assert (
        table(side("vale-informant", plots="lull"), phase="plot")
        .play("plot lull", "seat 0")["vale-informant"]
        .strength
        == 1
    )


def test_lysa_arryn_cancels_only_an_effect_whose_text_says_plot():
    mine = side("well well well", hand="scheming-on-the-sand boon", plots="rich calm")
    game = table(mine, "lysa-arryn", season="summer").play("play boon")
    assert game.me.gold == 1
    assert (
        game.play("play scheming-on-the-sand", "spend well", "spend well", "use lysa-arryn").asked[
            1
        ]
        == "challenge"
    )


def test_lysa_arryn_reads_each_of_a_cards_abilities_by_itself():
    game = table(side(shadows="meera-reed", gold=3), "lysa-arryn")
    game.play("reveal meera-reed", "use meera-reed 2", "choose lysa-arryn", "use lysa-arryn")
    assert not game["lysa-arryn"].blank
    game = table("five", "lysa-arryn meera-reed summer-low*").attack("military", "five").defend()
    game.play("kill summer-low", "use meera-reed 1")
    assert game.rival.shadows == ["meera-reed"]


def test_mya_stone_stops_lone_cheap_attackers_under_a_castle():
    keep = card("keep", "plot", traits=["Castle"])
    assert table(side("a-knight", plot="keep"), "mya-stone", cards=[keep]).until(
        "challenge"
    ).moves == ["done"]
    assert "challenge power 1" in table("a-knight", "mya-stone").until("challenge").moves
