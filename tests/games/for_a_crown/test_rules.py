from collections import Counter

import pytest

import fourcrowns
from tests.games.for_a_crown.position import FOX, LION, RAVEN, STAG, SWAN, Position


def new_game(seats=4, seed="rules", **wishes):
    return fourcrowns.new_match("for-a-crown", seats, seed, **wishes)


def by_influence(view):
    return sorted(range(len(view["families"])), key=lambda seat: -view["families"][seat]["space"])


def play_safely(match):
    match.play(match.to_act[0], match.safe_move(match.to_act[0]))


# The publisher's examples


def test_the_rightmost_player_starts_with_3_coins_and_buys_a_card_of_cost_5():
    match = new_game()
    first = by_influence(match.view(None))[0]
    assert match.view(first)["chest"] == {"coins": 3, "rubies": 10}
    match.play(first, f"recruit {match.view(None)['square'][2]['spaces'][0]['card']}")
    match.play(first, "pay 3 coins 2 rubies")
    assert match.view(first)["chest"] == {"coins": 0, "rubies": 8}


def test_a_two_move_card_moves_a_rival_left_and_then_its_owner_right():
    game = (
        Position(spaces=(9, 5, 7)).reveal("lion herald").play("move stag left", "move lion right")
    )
    assert game.spaces == [10, 4, 7]


def test_scandal_costs_2_2_1_0_0_by_zone():
    game = Position(spaces=(1, 4, 5, 9, 12)).reveal("scandal")
    assert game.each("rubies") == [8, 8, 9, 10, 10]


def test_owing_a_ruby_with_none_sells_the_heirloom():
    game = Position(spaces=(8, 9, 10), rubies=(0, 5, 5)).reveal("scandal")
    assert (game.each("rubies"), game.each("heirloom")) == ([9, 5, 5], [0, 10, 10])


# Setup


@pytest.mark.parametrize("coins", [[3, 5], [3, 4, 5], [3, 4, 4, 5], [3, 4, 4, 4, 5]])
def test_portraits_start_from_space_9_and_the_last_has_most_coins(coins):
    match = new_game(len(coins))
    view = match.view(None)
    order = by_influence(view)
    assert [view["families"][seat]["space"] + 1 for seat in order] == [9, 8, 7, 6, 5][: len(coins)]
    assert [match.view(seat)["chest"]["coins"] for seat in order] == coins
    assert [sleeve["card"] for sleeve in view["deck"]] == ["burglary", "scandal"]


def test_the_box_holds_55_mercenaries_and_7_events():
    levels = Counter()
    for face in new_game().ruleset.catalogue()["cards"].values():
        levels[face["level"]] += face["copies"]
        assert bool(face["or_else"]) == (face["level"] == 1)
    assert levels == {0: 7, 1: 15, 2: 10, 3: 10, 4: 10, 5: 10}


def test_a_seat_chooses_its_family_and_the_rest_get_free_ones():
    view = new_game(3, setup=[None, " Lion", "fox"]).view(None)
    assert [family["family"] for family in view["families"]] == ["stag", "lion", "fox"]


@pytest.mark.parametrize(
    ("setup", "complaint"),
    [(["fox", "fox"], "two seats chose"), (["loin"], "did you mean 'lion'"), ([[1]], "one family")],
)
def test_a_bad_choice_of_family_is_named(setup, complaint):
    with pytest.raises(ValueError, match=complaint):
        new_game(setup=setup)


# Recruiting


def test_the_cost_track_slides_and_each_round_adds_a_recruit_each_and_an_event():
    match, rounds = new_game(), {}
    while match.to_act:
        view = match.view(None)
        if view["question"] == "recruit":
            prices = [column["price"] for column in view["square"]]
            rounds.setdefault(view["round"], (prices, len(view["deck"])))
        play_safely(match)
    assert rounds == {
        1: ([1, 3, 5, None, None], 2),
        2: ([0, 1, 3, 5, None], 11),
        3: ([0, 0, 1, 3, 5], 16),
        4: ([0, 0, 0, 1, 3], 21),
    }
    assert len(match.view(None)["revealed"]) == 25


def test_round_1_has_two_passes_in_influence_order_with_a_refill_after_each():
    match = new_game(3)
    order, buyers, gaps = by_influence(match.view(None)), [], []
    while (view := match.view(None))["passes"] and view["round"] == 1:
        (seat,) = match.to_act
        buyers.append(seat)
        cards = [space["card"] for column in view["square"][1:3] for space in column["spaces"]]
        gaps.append(cards.count(None))
        match.play(seat, f"recruit {next(filter(None, cards))}")
        play_safely(match)
    assert (buyers, gaps) == (order * 2, [0, 1, 2] * 2)


def test_everyone_must_recruit_and_a_closed_column_sells_nothing():
    game = Position().recruiting()
    assert all(move.startswith("recruit") for move in game.moves)
    with pytest.raises(fourcrowns.IllegalMove, match="has not reached level 4"):
        game.play("recruit blind 4")
    with pytest.raises(fourcrowns.IllegalMove, match="must recruit"):
        game.play("pass")


def test_the_buyer_chooses_the_mix():
    game = Position(coins=(2, 0, 0)).recruiting().play("recruit blind 2")
    assert game.moves == ["pay 2 coins 1 ruby", "pay 1 coin 2 rubies", "pay 3 rubies"]


def test_a_payment_may_sell_the_heirloom():
    game = Position(rubies=(2, 9, 9)).recruiting().play("recruit blind 3", "pay 5 rubies")
    assert (game.families[LION].rubies, game.families[LION].heirloom) == (7, 0)


def test_a_payment_never_eliminates():
    game = Position(coins=(1, 0, 0), rubies=(2, 9, 9), heirloom=(0, 0, 0)).recruiting()
    with pytest.raises(fourcrowns.IllegalMove, match="more than all you own"):
        game.play("recruit blind 3")
    assert game.play("recruit blind 2").moves == ["pay 1 coin 2 rubies"]


def test_a_player_who_can_pay_for_nothing_is_skipped():
    game = Position(rubies=(0, 9, 9), heirloom=(0, 0, 0)).recruiting()
    assert (game.actor, game.told("skipped")) == (STAG, [LION])


def test_a_free_card_asks_for_no_payment():
    assert Position(round=2).recruiting().play("recruit page").actor == STAG


def test_an_empty_deck_leaves_its_spaces_empty():
    game = Position(round=3)
    game.court.square.piles[2].clear()
    game.recruiting()
    assert "recruit blind 2" not in game.moves
    first, second = (space["card"] for space in game.view["square"][1]["spaces"])
    game.play(f"recruit {first}", "recruit page", "recruit page")
    assert [space["card"] for space in game.view["square"][1]["spaces"]] == [None, second]


# Effects


def test_each_icon_is_its_own_choice_in_printed_order_and_must_be_applied():
    game = Position().reveal("lion highwayman")
    assert game.moves == ["rob stag", "rob swan"]
    assert game.play("rob stag").moves == ["bandit stag", "bandit swan"]
    game.play("bandit swan")
    assert game.each("rubies") == [10, 9, 10]
    assert (game.each("bandits"), game.each("coins")) == ([0, 0, 1], [1, 0, 0])


def test_gains_need_no_decision():
    game = Position().reveal("stag jeweller")
    assert (game.each("rubies"), game.each("coins")) == ([10, 11, 10], [0, 1, 0])


def test_a_level_1_card_does_one_of_its_two_effects():
    game = Position().reveal("swan cutpurse", "swan cutpurse")
    assert game.moves == ["bandit lion", "bandit stag", "gain coin"]
    game.play("gain coin", "bandit lion")
    assert (game.each("coins"), game.each("bandits")) == ([0, 0, 1], [1, 0, 0])


def test_a_portrait_jumps_occupied_spaces():
    assert Position().reveal("swan page").play("move swan right").spaces == [9, 8, 10]


def test_a_move_with_no_free_space_is_not_offered():
    game = Position(spaces=(12, 11, 1)).reveal("lion herald")
    assert game.moves == ["move lion left", "move stag left", "move swan right"]
    with pytest.raises(fourcrowns.IllegalMove, match="no free space"):
        game.play("move stag right")


def test_the_magic_die_applies_the_face_that_comes_up():
    game = Position(dice=("ruby", "rob", "coin", "bandit", "move"))
    game.reveal("lion soothsayer", "lion soothsayer", "lion hedge-witch")
    game.play("rob swan", "bandit stag", "roll", "move lion right")
    assert (game.each("rubies"), game.each("coins")) == ([11, 10, 9], [1, 0, 0])
    assert (game.each("bandits"), game.spaces) == ([0, 1, 0], [10, 8, 7])


def test_a_lone_rival_is_the_target_without_asking():
    game = Position(spaces=(9, 8)).reveal("lion highwayman")
    assert (game.each("rubies"), game.each("bandits")) == ([10, 9], [0, 1])


def test_an_effect_with_no_target_does_nothing():
    game = Position(spaces=(9, 8), rubies=(5, 0), heirloom=(0, 0))
    game.reveal("lion highwayman", "lion cutpurse")
    assert game.told("no-target") == [LION]
    assert game.moves == ["gain coin"]
    assert game.play("gain coin").match.outcome.winners == (LION,)


def test_tokens_never_run_out():
    game = Position(coins=(60, 0, 0), rubies=(30, 9, 9), bandits=(0, 25, 0))
    game.reveal("lion jeweller", "lion cutpurse").play("bandit stag")
    assert (game.each("coins")[0], game.each("rubies")[0], game.each("bandits")[1]) == (61, 31, 26)


# Events


def test_scandal_goes_by_zone_and_not_by_rank():
    assert Position(spaces=(9, 10, 11)).reveal("scandal").each("rubies") == [10, 10, 10]


def test_burglary_hits_everyone_tied_and_clears_their_bandits():
    game = Position(bandits=(2, 1, 2)).reveal("burglary")
    assert (game.each("rubies"), game.each("bandits")) == ([8, 10, 8], [0, 1, 0])
    assert game.told("burglary") == [SWAN, LION]


def test_burglary_needs_a_bandit():
    assert Position().reveal("burglary").each("rubies") == [10, 10, 10]


def test_bribery_goes_in_influence_order_at_a_coin_or_ruby_for_each_bandit():
    game = Position(spaces=(7, 8, 9), coins=(0, 0, 1), bandits=(1, 0, 3)).reveal("bribery")
    assert game.actor == SWAN
    game.play("spend coin", "spend ruby", "pass")
    assert (game.actor, game.moves) == (LION, ["pass", "spend ruby"])
    game.play("spend ruby")
    assert (game.each("bandits"), game.each("rubies")) == ([0, 0, 1], [9, 10, 9])
    assert game.view["round"] == 2


@pytest.mark.parametrize("event", ["bribery", "mercenary-mages"])
def test_an_empty_chest_is_asked_all_the_same_and_cannot_ruin_itself(event):
    game = Position(rubies=(0, 9, 9), heirloom=(0, 0, 0), bandits=(1, 0, 0)).reveal(event)
    assert (game.actor, game.moves) == (LION, ["pass"])


def test_the_mages_read_the_influence_order_once():
    game = Position(coins=(1, 0, 0), dice=("move", "ruby")).reveal("mercenary-mages")
    game.play("spend coin", "move swan right")
    assert game.actor == STAG
    assert game.play("pass").actor == SWAN
    game.play("spend ruby")
    assert (game.each("rubies"), game.each("coins")) == ([10, 10, 10], [0, 0, 0])


def test_a_family_that_the_mages_eliminate_is_not_asked():
    game = Position(rubies=(9, 0, 9), heirloom=(0, 0, 0), dice=("rob",)).reveal("mercenary-mages")
    assert game.play("spend ruby", "rob stag").actor == SWAN


def test_the_helping_hand_rolls_for_the_least_influential():
    assert Position(dice=("ruby",)).reveal("helping-hand").each("rubies") == [10, 10, 11]


def test_every_event_fires_again_each_round():
    game = Position(spaces=(9, 10, 1), round=2)
    game.court.square.piles[0].clear()
    game.reveal("scandal").play(*["recruit page"] * 3, *["gain coin"] * 3)
    assert game.told("scandal") == [SWAN, SWAN]


# The end


def test_having_no_rubies_does_nothing():
    game = Position(spaces=(1, 2, 9), rubies=(2, 2, 2), heirloom=(10, 0, 0)).reveal("scandal")
    assert (game.each("heirloom"), game.spaces) == ([10, 0, 0], [1, 2, 9])


def test_rubies_are_lost_one_at_a_time():
    game = Position(spaces=(1, 9, 10), rubies=(1, 5, 5)).reveal("scandal")
    assert (game.families[LION].rubies, game.families[LION].heirloom) == (9, 0)


def test_after_an_elimination_the_round_is_played_out_without_that_family():
    game = Position(spaces=(1, 9, 10), rubies=(1, 5, 5), heirloom=(0, 0, 0), bandits=(3, 0, 0))
    game.reveal("scandal", "lion treasurer", "stag jester", "stag treasurer")
    assert (game.spaces, game.each("bandits")) == ([None, 9, 10], [0, 0, 0])
    assert not [move for move in game.moves if "lion" in move]
    game.play("move stag left")
    assert (game.view["round"], game.each("rubies")) == (1, [0, 7, 5])
    assert (game.match.outcome.winners, game.match.outcome.reason) == ((STAG,), "elimination")


def test_the_eliminated_take_no_bonus_and_cannot_win():
    game = Position(spaces=(12, 9), rubies=(0, 0), heirloom=(0, 0), coins=(9, 1), bandits=(2, 1))
    game.reveal("burglary")
    assert game.told("most-influence") == game.told("most-coins") == [STAG]
    assert game.match.outcome.winners == (STAG,)


def test_if_everyone_is_out_the_last_one_out_wins():
    game = Position(spaces=(2, 3, 1), rubies=(0, 0, 0), heirloom=(0, 0, 0))
    game.reveal("scandal", "helping-hand", "bribery", "mercenary-mages", "burglary", "lion page")
    assert game.told("eliminated") == [SWAN, LION, STAG]
    assert (game.match.outcome.winners, game.match.outcome.reason) == ((STAG,), "last-out")


def test_final_scoring_rewards_and_fines_everyone_tied_and_counts_the_heirloom():
    game = Position(
        spaces=(9, 8, 7, 6, 5),
        rubies=(3, 3, 3, 3, 3),
        heirloom=(0, 0, 0, 0, 10),
        coins=(0, 2, 2, 1, 0),
        bandits=(0, 0, 2, 2, 1),
    ).score()
    assert game.totals == [4, 4, 3, 2, 13]
    assert game.told("chest") == [RAVEN, SWAN, STAG, LION, FOX]
    assert (game.match.outcome.winners, game.match.outcome.reason) == ((FOX,), "rubies")


def test_most_coins_and_most_bandits_need_at_least_one():
    assert Position().score().totals == [21, 20, 20]


def test_the_bandit_penalty_never_eliminates_or_goes_below_0():
    game = Position(rubies=(1, 0, 0), heirloom=(0, 0, 10), bandits=(0, 1, 1)).score()
    assert (game.totals, game.spaces) == ([2, 0, 9], [9, 8, 7])


def test_influence_breaks_a_tie():
    outcome = Position(spaces=(7, 8, 9), rubies=(5, 5, 1)).score().match.outcome
    assert (outcome.winners, outcome.reason) == ((STAG,), "influence")


# The safe move


@pytest.mark.parametrize(
    ("card", "safe"),
    [
        ("swan herald", "move swan right"),
        ("swan cutpurse", "gain coin"),
        ("swan duellist", "rob stag"),
        ("stag herald", "move lion left"),
        ("bribery", "pass"),
        ("mercenary-mages", "pass"),
    ],
)
def test_the_safe_move_helps_oneself_or_hits_the_most_influential_rival(card, safe):
    game = Position(spaces=(9, 12, 7), coins=(1, 1, 1), bandits=(1, 1, 1)).reveal(card)
    assert game.match.safe_move(game.actor) == safe


def test_the_safe_recruit_is_the_cheapest_face_up_one_paid_in_coins_first():
    game = Position(coins=(2, 0, 0))
    game.court.square.piles[1].clear()
    cheapest = game.recruiting().view["square"][1]["spaces"][0]["card"]
    assert game.match.safe_move(LION) == f"recruit {cheapest}"
    assert game.play(f"recruit {cheapest}").match.safe_move(LION) == "pay 2 coins 1 ruby"
