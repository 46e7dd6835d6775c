from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import revealing, table
from tests.games.thrones.published.tables import choices


def test_a_city_besieged_discards_a_location_of_each_player_by_your_used_city_plots():
    game = revealing(
        "a-city-besieged", side("well", plot="manning-the-city-walls"), "a-warship captured-cog hut"
    )
    assert (game.asked[0], choices(game)) == (0, ["a-warship", "captured-cog"])
    assert (game.play("choose captured-cog").me.discard, game.rival.discard) == (
        ["well"],
        ["captured-cog"],
    )


def test_manning_the_city_walls_musters_an_army_of_your_house_unless_a_city_plot_is_used():
    hand = {"hand": "spear-phalanx a-army drogos-horde", "house": "martell"}
    game = revealing("manning-the-city-walls", side(**hand), "")
    assert (choices(game), game.play("choose spear-phalanx").me.play) == (
        ["spear-phalanx"],
        ["spear-phalanx"],
    )
    assert (
        revealing("manning-the-city-walls", side(plot="a-city-besieged", **hand), "").asked[1]
        == "marshal"
    )


def test_men_of_honor_gives_uniques_renown_in_the_first_challenge():
    game = table("the-stark the-martell one", side(plot="men-of-honor"))
    game.attack("power", "the-stark one").attack("intrigue", "the-martell")
    assert [game[each].power for each in ("the-stark", "one", "the-martell")] == [1, 0, 0]


def test_men_of_duty_readies_your_uniques_for_the_rounds_first_challenge():
    game = table("one two the-martell*", side("dorea-sand-atoc the-stark", plot="men-of-duty"))
    game.attack("power", "one").defend("dorea-sand-atoc").attack("intrigue", "two").defend(
        "the-stark"
    )
    assert game.results == [(1, 1, 2), (0, 2, 2)]


def test_the_pale_mare_leaves_each_player_one_common_character():
    game = revealing("the-pale-mare", "one two the-stark", "three four").play(
        "choose one", "choose four"
    )
    assert (game.me.play, game.rival.play) == (["one", "the-stark"], ["four"])


def test_above_the_sorrows_discards_and_repeats_only_the_last_river_used():
    game = table(
        side(plot="on-dagger-lake", plots="shores-of-ny-sar above-the-sorrows calm"),
        side(hand="one two", plots="lull lull lull"),
        phase="plot",
    )
    game.play("plot shores-of-ny-sar", "plot lull", "seat 0", "choose one").until("plot")
    hands = game.me.hand_size, game.rival.hand_size
    game.play("plot above-the-sorrows", "plot lull", "seat 0")
    assert (game.me.hand_size, game.rival.hand_size) == (hands[0] + 1 + 2, hands[1] + 2)
    assert game.rival.discard == ["one", "filler"]


def test_shores_of_ny_sar_shows_and_takes_your_top_card_and_repeats_a_river():
    game = revealing("shores-of-ny-sar", side(deck="five", plot="above-the-sorrows"), "")
    assert (game.view(1)["players"][0]["known_hand"], game.rival.discard) == (["five"], ["filler"])


def test_at_the_palace_of_sorrows_puts_a_card_of_each_player_on_the_deck():
    game = revealing(
        "at-the-palace-of-sorrows", side("one hut", plot="under-the-bridge-of-dream"), "two"
    ).play("choose hut")
    assert (game.me.play, game.rival.play, game.me.gold) == (["one"], [], game.me.income + 2)
    assert "two" in game.rival.hand


def test_pulled_from_the_rhoyne_returns_everyones_last_dead_character():
    game = revealing(
        "pulled-from-the-rhoyne",
        side(dead="one two hut", plot="shores-of-ny-sar"),
        side(dead="three"),
    )
    assert (game.me.dead, game.rival.dead, game.me.hand_size) == (["one", "hut"], [], 1 + 2)
    assert revealing("pulled-from-the-rhoyne", side(plot="shores-of-ny-sar"), "").me.hand_size == 2


def test_on_dagger_lake_makes_opponents_discard_and_repeats_a_river_in_any_case():
    assert revealing("on-dagger-lake", "", side(hand="one two")).play(
        "choose two"
    ).rival.discard == ["two"]
    assert revealing("on-dagger-lake", side(plot="above-the-sorrows"), "").rival.discard == [
        "filler"
    ]


def test_under_the_bridge_of_dream_gains_gold_and_repeats_one_used_river():
    brook = make(
        "brook",
        "plot",
        'passive = "revealed"; effects = [{ do = "gain_power" }, '
        '{ do = "copy_plot", choose = { zone = "used_plots", trait = "River" } }]',
        traits="River",
    )
    game = revealing("under-the-bridge-of-dream", side(plot="brook"), "", cards=[brook])
    assert (game.me.gold - game.me.income, game.me.power) == (2, 1)


def test_men_of_pride_leaves_keywords_to_the_unique():
    cast = [
        character("famous", 2, "renown", unique=True),
        character("proof", 2, "immune_to_events", prized=1),
    ]
    game = table(side("a-renown famous", plot="men-of-pride", hand="do-kill"), "proof", cards=cast)
    assert (game.play("play do-kill", "choose proof").rival.dead, game.me.power) == (["proof"], 0)
    game.attack("power", "a-renown famous").settle()
    assert (game["a-renown"].power, game["famous"].power) == (0, 1)


def test_before_the_black_walls_has_everyone_declared_or_nobody():
    game = (
        revealing("before-the-black-walls", "one two", "three four")
        .play("option 3")
        .until("challenge")
    )
    assert game.play("challenge power 1", "attack one").moves == ["attack two"]
    assert "done" in game.play("attack two", "done").moves
    assert game.play("defend three").moves == ["defend four"]


def test_before_the_black_walls_holds_when_another_river_triggers_it():
    game = (
        revealing("above-the-sorrows", side("one two", plot="before-the-black-walls"), "")
        .play("option 3")
        .until("challenge")
    )
    assert game.play("challenge power 1", "attack one").moves == ["attack two"]


def test_lead_by_example_takes_two_a_side():
    game = table(side("one only-power", plot="lead-by-example"), "five").until("challenge")
    assert game.moves == ["challenge power 1", "done"]
    assert "done" not in game.play("challenge power 1", "attack one").moves
    assert game.play("attack only-power", "done").results == [(0, 3, 0)]
