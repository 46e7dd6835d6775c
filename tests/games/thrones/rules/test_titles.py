"""The melee."""

import pytest

from tests.games.thrones.position import character, position, side

HAND, WHISPERS, COIN, LAWS = (
    "hand-of-the-king",
    "master-of-whispers",
    "master-of-coin",
    "master-of-laws",
)
REGENT, COMMANDER = "crown-regent", "lord-commander"
TITLES = [HAND, WHISPERS, COIN, LAWS, REGENT, COMMANDER]
SUPPORTS = {(HAND, WHISPERS), (WHISPERS, COIN), (COIN, LAWS), (LAWS, HAND)}
OPPOSES = {(HAND, COIN), (WHISPERS, LAWS), (WHISPERS, REGENT), (COIN, HAND), (LAWS, WHISPERS)}


@pytest.mark.parametrize("title", TITLES)
def test_support_forbids_a_challenge_and_opposition_rewards_one(title):
    for other in set(TITLES) - {title}:
        game = position(side("five", title=title), side(title=other), side())
        assert ("challenge intrigue 1" not in game.moves) == ((title, other) in SUPPORTS)
        assert game.view(0)["prompt"]["supported"] == (1 if (title, other) in SUPPORTS else None)
        if (title, other) not in SUPPORTS:
            game.attack("intrigue", "five")
            if other == REGENT:
                game.play("no")
            assert game.me.power == 1 + ((title, other) in OPPOSES)


def test_the_opposition_bonus_is_also_a_defenders_and_comes_once_a_round():
    game = position(side("one one", title=HAND), side("two two", title=COIN), side())
    game.attack("power", "one").defend("two").attack("intrigue", "one").defend("two")
    assert game.rival.power == 1


@pytest.mark.parametrize(
    ("title", "kind"), [(COMMANDER, "military"), (WHISPERS, "intrigue"), (REGENT, "power")]
)
def test_three_titles_add_three_strength_to_a_side_with_a_participant(title, kind):
    for tried in ("military", "intrigue", "power"):
        game = position(side("one", title=title), side(), side()).attack(tried, "one")
        assert game.results == [(0, 4 if tried == kind else 1, 0)]
    game = position(side("one"), side(title=title), side()).attack(kind, "one")
    assert (game.play("no") if title == REGENT else game).results == [(0, 1, 0)]


def test_the_master_of_coin_has_two_more_income():
    assert position(side(title=COIN), side(), side(), phase="marshalling").me.gold == 2


def test_the_master_of_laws_draws_a_card_outside_the_cap():
    game = position(side(title=LAWS), side(), side(), phase="draw")
    assert (game.me.hand_size, game.rival.hand_size, game.table.players[0].extra_draws) == (3, 2, 0)


def test_the_hand_gives_two_influence_once_a_round():
    cards = [character("lurker", 1, "ambush", cost=1)]
    game = position(side(hand="lurker lurker", title=HAND), side(), side(), cards=cards)
    game.play("ambush lurker")
    assert (game.me.play, game.me.influence, game.asked) == (["lurker"], 0, (0, "challenge"))


def test_the_regent_redirects_once_even_when_not_the_target():
    game = position(side("one two"), side(), side(title=REGENT), side()).attack("intrigue", "one")
    assert game.asked == (2, "redirect")
    assert game.play("yes").moves == ["seat 2", "seat 3"]
    assert "Red turned on Gold instead." in game.play("seat 3").log()
    assert game.attack("military", "two").asked == (0, "challenge")


def test_the_regent_is_not_asked_when_there_is_no_other_legal_target():
    game = position(side("one", title=HAND), side(title=REGENT), side(title=WHISPERS))
    assert game.attack("intrigue", "one").results == [(0, 1, 0)]


def test_a_supporter_defends_unbound_by_stealth_and_the_target_pays_the_claim():
    sides = side("sneak", title=COMMANDER), side("five", title=COIN, power=2)
    game = position(
        *sides, side("one", title=WHISPERS, power=2), cards=[character("sneak", 2, "stealth")]
    )
    game.attack("power", "sneak")
    assert game.moves == ["bypass five", "done"]
    assert game.play("bypass five").asked == (2, "support")
    game.defend("one")
    assert [game.player(seat).power for seat in range(3)] == [1, 1, 2]


def test_a_supporter_who_is_deciding_is_shown_their_own_titles_strength():
    game = position(side("one"), side(title=COIN), side("two", title=WHISPERS))
    challenge = game.attack("intrigue", "one").view(2)["challenge"]
    assert (challenge["target"], challenge["defender"], challenge["defence_bonus"]) == (1, 2, 3)


def test_a_supporter_can_win_the_challenge():
    sides = side("one"), side(title=COIN), side("famed", title=WHISPERS)
    game = position(*sides, cards=[character("famed", 2, "renown")])
    assert game.attack("power", "one").defend("famed").results == [(2, 1, 2)]
    assert game["famed"].power == 1


@pytest.mark.parametrize(
    ("preset", "first_asked", "powers"),
    [("casual", (0, "stealth"), (2, 0)), ("official", (2, "action"), (1, 1))],
)
def test_the_lord_commander_takes_over_an_undefended_military_challenge(
    preset, first_asked, powers
):
    sides = side("sneak", power=2), side(), side("one two", title=COMMANDER, always_ask=True)
    game = position(*sides, preset=preset, cards=[character("sneak", 3, "stealth")])
    assert game.attack("military", "sneak").until("take-over").asked[0] == 2
    game.play("yes")
    while game.asked[1] == "response":
        game.play("pass")
    assert game.asked == first_asked
    game.play("bypass two").defend("one").settle()
    assert (game.results, (game.me.power, game.player(2).power)) == ([(2, 3, 4)], powers)


def test_the_lord_commander_pays_the_claim_if_he_loses():
    game = position(side("five"), side("two"), side("one", title=COMMANDER))
    game.attack("military", "five").defend().play("yes").defend("one")
    assert (game.rival.dead, game.player(2).dead) == ([], ["one"])


@pytest.mark.parametrize(("seats", "on_offer"), [(3, [6, 3, 6]), (4, [6, 6, 6])])
def test_three_players_use_all_six_titles_before_any_returns(seats, on_offer):
    game = position(*[side(plots="lull lull lull lull")] * seats, phase="plot")
    offered = []
    for _ in on_offer:
        game.until("plot").play(*["plot lull"] * seats, "seat 1")
        assert game.asked == (1, "title")
        offered.append(len(game.moves))
        while game.asked[1] == "title":
            game.play(game.moves[0])
    assert offered == on_offer
