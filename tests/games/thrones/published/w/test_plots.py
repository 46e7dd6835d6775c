from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import choices, dominance, revealing, table

CROW = character("crow", 2, traits=["Creature"])
DIREWOLF = character("direwolf", 2, traits=["Direwolf", "Creature"])
CHAMPION = character("champion", 2, unique=True)
GIANT = character("giant", 4, cost=4)
YEOMAN = character("yeoman", 2, cost=3)


def test_siege_preparations_allows_one_challenge():
    assert table(side("one two", plot="siege-preparations")).attack("power", "one").moves == [
        "done"
    ]


def test_the_withering_cold_skips_standing():
    assert dominance(side(plot="the-withering-cold"), "one*").until("plot")["one"].kneeling


def test_a_time_for_wolves_finds_a_creature_or_fields_a_direwolf():
    game = revealing(
        "a-time-for-wolves",
        side(deck="crow direwolf venomous-manticore"),
        "",
        cards=[CROW, DIREWOLF],
    ).play("option 1")
    assert choices(game) == ["crow", "direwolf"]
    assert game.play("choose crow").me.known_hand == ["crow"]
    game = revealing(
        "a-time-for-wolves", side(deck="crow direwolf"), "", cards=[CROW, DIREWOLF]
    ).play("option 2")
    assert choices(game) == ["direwolf"]
    assert game.play("choose direwolf").me.play == ["direwolf"]


def test_as_high_as_honor_gives_defenders_renown():
    game = (
        table("one", side("two three", plot="as-high-as-honor"))
        .attack("power", "one")
        .defend("two")
        .play("done")
        .attack("power", "three")
    )
    assert (game["two"].power, game["three"].power) == (1, 0)


def test_naming_the_heir_fields_a_costly_character_once_used():
    game = revealing(
        "lull",
        side(plot="naming-the-heir", deck="giant yeoman hammerhorn-raiders"),
        "",
        cards=[GIANT, YEOMAN],
    )
    assert choices(game) == ["giant"]
    assert game.play("choose giant").me.play == ["giant"]


def test_taken_captive_holds_a_cheap_character_for_one_plot():
    game = revealing("lull", side(plot="taken-captive"), "yeoman giant", cards=[GIANT, YEOMAN])
    assert game.me.play == ["yeoman"]
    assert game.until("plot").play("plot calm", "plot calm", "seat 0").me.play == []


def test_fallen_from_favor_buries_your_character_once_used():
    assert (
        revealing(
            "lull", side("champion+champion", plot="fallen-from-favor"), "one", cards=[CHAMPION]
        ).me.play
        == []
    )


def test_holding_council_fields_a_cheap_card_once_used():
    game = revealing("lull", side(plot="holding-council", hand="one hut"), "")
    assert choices(game) == ["one"]
    assert game.play("choose one").me.play == ["one"]


def test_kings_of_mountain_and_vale_draws_and_discards_once_used():
    game = revealing("lull", side(plot="kings-of-mountain-and-vale"), side(hand="one"))
    assert (game.me.hand_size, game.rival.discard) == (1 + 2, ["one"])
    assert revealing("kings-of-mountain-and-vale", "", side(hand="one")).rival.discard == []
