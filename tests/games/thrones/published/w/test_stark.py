from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import comes_up, revealing, table
from tests.games.thrones.published.tables import choices, dominance, marshalling, offered, price

BATTLE = card("battle", "plot", traits=["Military Battle"], claim=1)
CHAMPION = character("champion", 2, unique=True)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
TULLY = character("tully", 2, traits=["House Tully"])
WOLF = character("wolf", 2, house="stark", cost=2)
ARMY = character("army", 2, traits=["Army"])
GIANT = character("giant", 4, cost=4)
YEOMAN = character("yeoman", 2, cost=3)


def test_winterfell_heart_tree_lowers_the_cost_of_a_stark_character():
    game = marshalling(side("winterfell-heart-tree", hand="osha varys", gold=9, house="stark"))
    game.play("use winterfell-heart-tree")
    assert (price(game, "osha"), price(game, "varys")) == (1, 3)


def test_raventree_hall_helps_a_lone_defender():
    game = table("two", "raventree-hall three one").attack("power", "two").defend("three")
    assert (game.results, game["three"].power) == ([(1, 2, 4)], 1)
    assert (
        table("two", "raventree-hall three one")
        .attack("power", "two")
        .defend("three one")
        .rival.power
        == 0
    )


def test_tytos_blackwood_ignores_an_opponents_events():
    assert "play slay" not in table(side(hand="slay"), "tytos-blackwood", cards=[SLAY]).moves
    assert "play slay" in table(side("tytos-blackwood", hand="slay"), cards=[SLAY]).moves


def test_tytos_blackwood_takes_power_for_a_defence():
    game = (
        table(side("one", power=2), "tytos-blackwood")
        .attack("power", "one")
        .defend("tytos-blackwood")
        .play("use tytos-blackwood")
    )
    assert (game.me.power, game.rival.power) == (1, 1)


def test_raventree_elite_shields_tullys_in_a_challenge():
    game = (
        table("raventree-elite tully one", side(hand="slay"), cards=[SLAY, TULLY])
        .attack("power", "tully one")
        .play("play slay")
    )
    assert choices(game) == ["one", "raventree-elite"]


def test_seagard_stands_again_if_the_defence_holds():
    for attacker, kneeling in (("two", False), ("three", True)):
        game = (
            table(attacker, "seagard one")
            .attack("power", attacker)
            .defend("one")
            .play("use seagard")
        )
        assert (game.results[0][2], game["seagard"].kneeling) == (3, kneeling)


def test_maester_vyman_w_needs_a_tully_in_the_challenge():
    game = table("maester-vyman-w one").attack("military", "one")
    assert not offered(game, "use maester-vyman-w")
    assert game.attack("power", "maester-vyman-w").play("use maester-vyman-w").me.known_hand == [
        "filler"
    ]


def test_ser_desmond_grell_gives_deadly_once_a_phase():
    game = table("ser-desmond-grell tully one", cards=[TULLY]).play("use ser-desmond-grell")
    assert "one" not in choices(game)
    assert game.play("choose tully")["tully"].keywords == ["deadly"]
    assert not offered(game, "use ser-desmond-grell")


def test_blackfishs_vanguard_gives_initiative_for_each_tully():
    assert table("blackfishs-vanguard tully", "tully", cards=[TULLY]).me.initiative == 2


def test_volley_of_arrows_counts_those_who_stay_behind():
    for plot, power in (("battle", 1), ("quiet", 0)):
        game = (
            table(side("wolf one two*", hand="volley-of-arrows", plot=plot), cards=[BATTLE, WOLF])
            .attack("power", "wolf")
            .play("play volley-of-arrows")
        )
        assert (game.results, game["wolf"].power) == ([(0, 4, 0)], power)


def test_house_tully_footman_defends_standing_beside_a_unique_tully():
    for friend, kneeling in (("hoster-tully-cad", False), ("tully", True)):
        assert (
            table("one", f"house-tully-footman {friend}", cards=[TULLY])
            .attack("power", "one")
            .defend("house-tully-footman")["house-tully-footman"]
            .kneeling
            == kneeling
        )


def test_lay_waste_needs_a_unique_character():
    assert table(side("champion", hand="lay-waste"), "hut", cards=[CHAMPION]).attack(
        "military", "champion"
    ).play("play lay-waste").rival.discard == ["hut"]
    assert not offered(
        table(side("one", hand="lay-waste"), "hut").attack("military", "one"), "play lay-waste"
    )


def test_ser_jason_mallister_punishes_a_rival_who_made_no_military_challenge():
    assert dominance("ser-jason-mallister", "yeoman giant", cards=[GIANT, YEOMAN]).play(
        "use ser-jason-mallister"
    ).rival.dead == ["yeoman"]
    game = (
        table("one", "ser-jason-mallister").attack("military", "one").defend("ser-jason-mallister")
    )
    assert not offered(game.play("done", "done"), "use ser-jason-mallister")


def test_palisades_blanks_characters_in_the_first_challenge_against_you():
    game = table("one two army", "palisades three", cards=[ARMY]).attack("power", "one")
    assert (game["two"].blank, game["army"].blank) == (True, False)
    assert not game.defend().attack("intrigue", "two")["two"].blank


def test_alayne_stone_reveals_a_used_castle():
    keep = make(
        "keep", "plot", 'passive = "revealed"; effects = { do = "gain_power" }', traits=["Castle"]
    )
    game = revealing(
        "rich", side(hand="alayne-stone", plot="keep", house="stark"), "", cards=[keep]
    ).play("marshal alayne-stone", "use alayne-stone")
    assert (game.me.plot, game.me.used_plots, game.me.power) == ("keep", ["rich"], 1)


def test_alayne_stone_gives_way_to_sansa():
    assert table("alayne-stone sansa-stark").me.discard == ["alayne-stone"]


def test_northern_patriarch_takes_power_for_each_event():
    game = table(side("one:1", hand="boon boon boon", power=1), "northern-patriarch").play(
        "play boon", "option 1", "play boon"
    )
    assert (game["northern-patriarch"].power, game.me.gold, comes_up(game, "play boon")) == (
        2,
        2,
        False,
    )
    assert comes_up(table(side(hand="boon"), "northern-patriarch northern-patriarch"), "play boon")


def test_northern_patriarch_ignores_an_opponents_plot_while_he_has_power():
    assert revealing(
        "valar-morghulis", "", "northern-patriarch:1 northern-patriarch"
    ).rival.dead == ["northern-patriarch"]
