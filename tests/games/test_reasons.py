"""The small games' views carry the sums and reasons that their boards show."""

import fourcrowns
from fourcrowns.games.old_kings_crown.rules.barrow import TO_SPEND
from tests.games.call_of_the_cards.position import Position as Race
from tests.games.old_kings_crown.position import Position as Delve


def decisions(game, seats, seed):
    match, bot = fourcrowns.new_match(game, seats, seed), fourcrowns.bot("random", seed=1)
    while match.to_act:
        seat = match.to_act[0]
        view, move, told = match.view(seat), bot.choose(match, seat), len(match.events(seat))
        legal = match.moves(seat)
        match.play(seat, move)
        yield view, legal, move, match.log(seat, told)


def test_call_of_the_cards_prices_the_hand_and_says_why_not_to_the_seat_to_act():
    match = Race(hand="gold rogue healer", centre="patrol").match
    view = match.view(0)
    assert view["prices"] == {"rogue": 1, "healer": 2}
    assert view["barred"].keys() == {"recruit healer", "quest patrol"}
    assert view["barred"]["recruit healer"] == "it costs 2 Gold and you have 1"
    assert match.view(1)["barred"] == match.view(None)["prices"] == {}


def test_call_of_the_cards_gives_each_companions_power_with_the_healers_bonus():
    match = Race(in_play="rogue rogue healer").match
    racer, rogue = match.view(1)["players"][0], Race(in_play="rogue").match.view(0)["players"][0]
    assert racer["companion_power"]["rogue"] == rogue["power"] + 1
    assert sum(racer["companion_power"][card] for card in racer["party"]) == racer["power"]


def test_the_barrow_foretells_the_guard_dice_that_ending_a_turn_keeps():
    foretold = set()
    for view, _, move, log in decisions("old-kings-crown", 2, "reasons"):
        if move == "end":
            kept = [entry["data"]["guards"] for entry in log if entry["kind"] == "guard"]
            assert sum(kept) == view["guards_to_keep"]
            foretold.add(view["guards_to_keep"])
    assert len(foretold) > 1


def test_for_a_crown_foretells_each_payment_and_where_a_portrait_lands():
    seen, foretold = set(), []
    for view, legal, move, log in decisions("for-a-crown", 5, "reasons"):
        prompt = view["prompt"]
        assert prompt["barred"].keys().isdisjoint(legal)
        if view["question"] == "pay":
            level = view["picked"]["level"]
            assert [way["move"] for way in prompt["payments"]] == legal
            assert prompt["payments"] == [way for way in foretold if way["level"] == level]
        foretold = prompt["payments"]
        if way := next((way for way in foretold if way["move"] == move and move in legal), None):
            kinds = [entry["kind"] for entry in log[:2]]
            assert ("heirloom" in kinds) == way["sells_heirloom"]
            assert log[kinds.index("pay")]["data"]["coins"] == -way["coins"]
            seen.add(way["sells_heirloom"])
        if move.startswith("move"):
            assert log[0]["text"].endswith(f"space {prompt['landings'][move] + 1}.")
            seen.add("move")
    assert seen == {True, False, "move"}


def test_the_barrow_counts_the_dice_to_throw_and_says_what_a_square_needs():
    delve = Delve().put("knight", poisoned=True).wake("ghoul", "c1")
    assert delve.match.view(0)["dice_to_throw"] == 3
    for view, _, move, log in decisions("old-kings-crown", 2, "reasons"):
        if move == "throw":
            assert len(log[0]["data"]["dice"]) == view["dice_to_throw"]
    delve.delve.phase = TO_SPEND
    barred = delve.match.view(0)["barred"]
    assert barred["c1"] == "a hit here needs a 2 or more"
    assert barred["c2"] == "leaving a monster's room needs a 4 or more"
    assert barred["a5"] == "that square is not next to yours"
