import pytest

from tests.games.thrones.position import side
from tests.games.thrones.published.tables import choices, dominance, offered, revealing, table


def under(plot, play="", **more):
    return side(play, plot=plot, **more)


@pytest.mark.parametrize(
    ("plot", "found"), [("summoning-season", "one"), ("building-season", "hut")]
)
def test_a_season_has_its_player_search_first_and_then_the_chosen_opponent(plot, found):
    game = revealing(f"lull lull {plot}", *(side(deck="one hut") for _ in range(3))).play("seat 0")
    for seat in (2, 0):
        assert game.asked == (seat, "search")
        assert "in your deck" in game.view(seat)["prompt"]["text"]
        game.play(f"choose {found}")
    assert [game.player(seat).hand for seat in range(3)] == [[found], [], [found]]


def test_drunken_allegations():
    game = revealing("drunken-allegations", "one two", "five").play("choose five", "choose two")
    assert [game[each].kneeling for each in ("one", "two", "five")] == [False, True, True]


def test_counting_favors():
    game = revealing("counting-favors", "", "", "").play("seat 2")
    assert [game.player(seat).hand_size for seat in range(3)] == [3, 0, 3]


@pytest.mark.parametrize(
    ("plot", "kind"),
    [("mutual-enemies", "military"), ("mutual-blackmail", "intrigue"), ("mutual-cause", "power")],
)
def test_a_mutual_plot_is_a_truce_between_two_in_a_melee(plot, kind):
    game = revealing(plot, "one", "two", "three").play("seat 1")
    game.play("title crown-regent", "title lord-commander", "title master-of-coin")
    for seat in (0, 1):
        targets = [move for move in game.until("challenge").moves if kind in move]
        assert (game.asked[0], targets, len(game.moves)) == (seat, [f"challenge {kind} 2"], 6)
        game.play("done")
    assert f"challenge {kind} 1" in revealing(plot, "one", "").until("challenge").moves


def test_uneasy_truce_prices_military_challenges():
    assert "challenge military 1" not in table(under("uneasy-truce", "one", gold=1)).moves
    game = table(side("one", gold=2), under("uneasy-truce")).attack("military", "one")
    assert (game.me.gold, game.rival.gold) == (0, 2)


def test_rains_of_autumn_leave_only_plot_income():
    game = table(under("rains-of-autumn", "great-keep"), under("rich", "littlefinger"))
    assert (game.me.income, game.rival.income) == (4, 5)


def test_good_for_the_gander_makes_a_rivals_effect_its_own():
    game = revealing(
        "good-for-the-gander condemned-by-the-realm", "one two", "four five", preset="casual"
    )
    assert (game.asked[0], choices(game)) == (1, ["one", "two"])
    game.play("choose one", "choose five")
    assert (game.me.dead, game.rival.dead) == (["one"], ["five"])


@pytest.mark.parametrize("other", ["good-for-the-gander", "blockade"])
def test_good_for_the_gander_may_find_nothing_to_copy(other):
    game = revealing(f"good-for-the-gander {other}", "", "")
    assert game.asked[1] == "marshal"
    assert not [line for line in game.log() if "copied" in line]


def test_tourney_for_the_hand_favours_your_knights():
    game = table(under("tourney-for-the-hand", "bronn two"), "knight-of-flowers")
    assert [game[each].strength for each in ("bronn", "two", "knight-of-flowers")] == [4, 2, 3]
    assert "immune_to_opponents_character_abilities" in game["bronn"].keywords


def test_fleeing_to_the_wall_spares_three_locations_a_player():
    game = revealing("fleeing-to-the-wall", "hut hut hut lannisport+lannisport", "well crossroads")
    game.play("choose hut", "choose hut", "choose hut", "choose well", "done")
    assert (game.me.play, game.rival.play) == (["hut"] * 3, ["well"])


def test_planning_ahead_skips_everybodys_taxation():
    game = dominance(under("planning-ahead", gold=1), side(gold=3)).until("plot")
    assert (game.me.gold, game.rival.gold, game.view()["round"]) == (1, 3, 2)


def test_wildfire_assault_spares_three_characters_a_player():
    game = revealing("wildfire-assault", "one two three four", "five")
    assert choices(game) == ["four", "one", "three", "two"]
    game.play("choose two", "choose three", "choose four", "done")
    assert (game.me.dead, game.rival.dead) == (["one"], ["five"])


def test_hear_me_roar():
    game = table(under("hear-me-roar", "bronn"), "ghost two")
    assert [game[each].strength for each in ("bronn", "ghost", "two")] == [2, 2, 2]


def test_blockade_leaves_rivals_their_bonuses():
    assert table(under("blockade"), under("rich", "great-keep")).rival.income == 1


def test_the_power_of_blood_keeps_every_noble_alive():
    game = revealing("the-power-of-blood valar-morghulis", "one sansa-stark", "two robb-stark")
    assert (game.me.play, game.rival.play) == (["sansa-stark"], ["robb-stark"])


@pytest.mark.parametrize(("third", "strength"), [("three four", 3), ("three", 1)])
def test_holding_the_trident_needs_an_opponent_with_more_characters(third, strength):
    game = table(under("holding-the-trident", "one"), "hut hut", third)
    assert (game["one"].strength, game["three"].strength) == (strength, 3)


def test_calm_over_westeros_charges_for_an_event_on_top_of_its_cost():
    def with_gold(gold):
        return table(
            side(hand="the-lions-will", gold=gold), under("calm-over-westeros", "five"), ""
        )

    assert not offered(with_gold(2), "play the-lions-will")
    game = with_gold(3).play("play the-lions-will", "seat 2")
    assert ([game.player(seat).gold for seat in range(3)], game["five"].kneeling) == (
        [0, 0, 1],
        True,
    )


def test_snowed_under_lets_its_player_send_home_a_kneeling_card_of_each():
    game = table(under("snowed-under", "one* two"), "five* hut* four", phase="standing")
    assert (game.asked[0], choices(game)) == (0, ["five", "hut"])
    assert (game.play("choose hut").me.hand, game.rival.hand) == (["one"], ["hut"])


def test_the_power_of_arms():
    game = table(under("the-power-of-arms", "greatjon-umber one"), "host-of-storms-end")
    assert [game[each].strength for each in ("greatjon-umber", "one", "host-of-storms-end")] == [
        5,
        1,
        6,
    ]


def test_valar_morghulis_kills_all_who_are_not_saved():
    game = revealing("valar-morghulis", "one hut", "two shae+shae").play("save shae")
    assert (game.me.play, game.rival.play) == (["hut"], ["shae"])


def test_condemned_by_the_realm_has_an_opponent_kill_anothers_character():
    game = revealing("condemned-by-the-realm", "one", "two", "three").play("seat 1")
    assert (game.asked[0], choices(game)) == (1, ["one", "three"])
    assert game.play("choose three").player(2).dead == ["three"]


def test_power_and_wealth_counts_each_characters_own_attachments():
    game = table(under("power-and-wealth", "one+bauble+bauble two+bauble zero"), "five+bauble")
    assert [game[each].strength for each in ("one", "two", "zero", "five")] == [3, 3, 0, 5]


def test_mad_kings_legacy_must_discard_an_attachment():
    assert revealing("mad-kings-legacy", "one+bauble", "").me.discard == ["bauble"]


def test_rule_by_decree_cuts_the_one_biggest_hand_to_four():
    five, six = "one two three four five", "zero one two three four five"
    game = revealing("rule-by-decree", side(hand=five), side(hand=six)).play(
        "choose zero", "choose one"
    )
    assert (game.me.discard, game.rival.discard) == ([], ["zero", "one"])
    assert revealing("rule-by-decree", side(hand=six), side(hand=six)).asked[1] == "marshal"


def test_rule_by_decree_can_be_shown_to_a_hand_of_25_cards():
    game = revealing("rule-by-decree", side(), side(hand="one two three four five " * 5))
    assert " 21 cards" in game.view(1)["prompt"]["text"]


def test_fleeing_to_the_wall_asks_plainly_what_to_keep():
    game = revealing("fleeing-to-the-wall", side("well " * 4), side())
    asked = game.view(0)["prompt"]["text"]
    assert asked.endswith("choose up to 3 locations to keep; the rest are discarded.")


def test_noose_and_swordpoint_keeps_the_weak_down_by_any_means():
    game = table(under("noose-and-swordpoint", "three*"), "renly-baratheon* well", phase="standing")
    assert (game["three"].kneeling, game["renly-baratheon"].kneeling) == (False, True)
    assert (offered(game, "use renly-baratheon"), game.view()["phase"]) == (True, "taxation")


def test_herding_the_masses_lets_only_uniques_defend():
    game = table(under("herding-the-masses", "one"), "five hodor").attack("power", "one")
    assert game.moves == ["defend hodor", "done"]
