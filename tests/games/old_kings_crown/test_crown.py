"""The crown, the Old King and the Dread candle."""

import pytest

from tests.games.old_kings_crown.position import Position


def in_the_vault(**knight):
    return Position(rooms="c2").lay("c3", "vault").put("knight", "c3", **knight)


def test_lifting_needs_a_5_in_the_vault_with_no_monster():
    assert in_the_vault().throw(3, 4, 5, 6).offers("lift") == ["lift 5", "lift 6"]
    assert not in_the_vault().wake("rat", "c3").throw(3, 4, 5, 6).offers("lift")
    assert not in_the_vault().put("knight", "c2").throw(3, 4, 5, 6).offers("lift")
    assert not in_the_vault().offers("take")


def test_lifting_wakes_the_king_in_the_vault_and_he_strikes_at_once():
    game = in_the_vault().throw(1, 2, 3, 5).play("lift 5")
    assert game.view["crown"] == {"square": "c3", "lifted": True, "carrier": "knight"}
    assert (game.monster("old-king")["square"], game.hero("knight")["health"]) == ("c3", 4)


def test_a_hero_who_threw_4_gives_up_a_die_of_its_choice_for_the_crown():
    game = in_the_vault().throw(1, 4, 4, 5).play("lift 5")
    assert game.match.moves(0) == ["give-up 1", "give-up 4"]
    assert game.match.safe_move(0) == "give-up 1"
    assert game.play("give-up 4").dice == [1, 4]


def test_a_hero_who_threw_3_gives_up_none():
    game = in_the_vault(poisoned=True).throw(1, 4, 5).play("lift 5")
    assert (game.view["phase"], game.dice) == ("spend", [1, 4])


def test_lifting_with_the_last_die_ends_the_turn():
    game = in_the_vault().throw(2, 2, 2, 5).play(*["skill 2 knight"] * 3, "lift 5")
    assert (game.view["active"], game.view["phase"]) == ("archer", "throw")


def test_a_downed_carrier_drops_the_crown():
    game = in_the_vault(health=4).throw(1, 2, 3, 5).play("lift 5")
    assert game.view["crown"] == {"square": "c3", "lifted": True, "carrier": None}
    assert game.view["active"] == "archer"


def test_a_dropped_crown_is_picked_up_for_free_before_or_after_the_throw():
    def lying():
        return Position(rooms="c2").put("knight", "c2").crown("c2", king="c2")

    assert lying().play("take").throw(1, 2, 3).view["crown"]["carrier"] == "knight"
    game = lying().throw(1, 2, 5, 6)
    assert not game.offers("lift")
    assert game.play("take", "give-up 1").dice == [2, 5, 6]
    assert game.hero("knight")["health"] == 8


def test_the_crown_passes_for_free_to_a_standing_hero_in_the_room():
    game = Position("knight archer priest witch", rooms="c2").put("knight", "c2")
    game.put("archer", "c2").put("priest", "c2", health=0).crown("knight", king="c2")
    assert game.offers("pass") == ["pass archer"]
    game.throw(1, 2, 3).play("pass archer")
    assert (game.view["crown"]["carrier"], game.dice) == ("archer", [1, 2, 3])
    assert not game.offers("pass")


def test_a_hero_who_passes_the_crown_before_throwing_throws_4():
    game = Position(rooms="c2").put("knight", "c2").put("archer", "c2").crown("knight")
    assert len(game.play("pass archer").throw(1, 1, 1, 1).dice) == 4


def test_the_whole_party_wins_at_once_when_the_carrier_steps_onto_the_entrance():
    game = Position(rooms="c2").put("knight", "c2", health=1).put("archer", health=0)
    game.crown("knight", king="c1").throw(1, 2, 4)
    assert game.match.safe_move(0) == "step 4 c1"
    outcome = game.play("step 4 c1").match.outcome
    assert (outcome.winners, outcome.returns, outcome.reason) == ((0, 1), (1, 1), "escaped")


def test_a_hero_without_the_crown_wins_nothing_at_the_entrance():
    game = Position(rooms="c2").put("knight", "c2").put("archer", "c2").crown("archer")
    assert game.throw(1, 1, 1, 1).match.safe_move(0) == "end"
    assert game.play("step 1 c1").match.outcome is None


def test_the_kings_pull_holds_the_carrier_only_while_he_stands():
    def steps(**king):
        game = Position(rooms="c2 c3").put("knight", "c2").crown("knight", **king)
        return [move for move in game.throw(1, 3, 4).offers("step") if move.endswith("c1")]

    assert steps(king="c3") == ["step 4 c1"]
    assert steps() == ["step 1 c1", "step 3 c1", "step 4 c1"]


@pytest.mark.parametrize("crown", ["archer", "c5"])
def test_the_king_walks_towards_the_crown_carried_or_lying_and_not_the_nearest_hero(crown):
    game = Position(rooms="c2 c3 c4 c5").put("archer", "c5" if crown == "archer" else "c1")
    assert game.crown(crown, king="c2").idle().monster("old-king")["square"] == "c4"


def test_the_king_waits_by_a_crown_that_lies_alone():
    assert Position(rooms="c2").crown("c2", king="c2").idle().monster("old-king")["square"] == "c2"


@pytest.mark.parametrize("king", ["c3", "c4"])
def test_a_hero_in_the_kings_room_or_in_his_way_takes_the_strike(king):
    game = Position(rooms="c2 c3 c4").put("knight", "c3").put("archer", "c2")
    game.crown("archer", king=king).idle()
    assert (game.monster("old-king")["square"], game.hero("knight")["health"]) == ("c3", 4)


def test_the_fallen_king_is_no_monster_and_rises_whole_after_two_further_rounds():
    game = Position(rooms="c2").put("knight", "c2").chest("c2").crown("knight", "c2", health=1)
    game.throw(1, 4, 4).play("fight 4 old-king")
    assert (game.view["monsters"], game.view["monster_discards"]) == ([], [])
    assert (game.offers("search"), game.view["leaving_needs"]) == (["search 4"], 1)
    game.play("end").idle(4)
    assert (game.view["round"], game.monster("old-king")) == (3, None)
    king = game.idle().monster("old-king")
    assert (game.view["round"], king["square"], king["health"]) == (4, "c2", 5)
    assert game.view["fallen_king"] is None


def test_the_candle_burns_one_notch_a_round():
    game = Position()
    assert [game.idle().view["dread"] for _ in range(4)] == [0, 1, 1, 2]


def test_it_burns_two_from_the_round_of_the_lift_even_if_the_crown_is_dropped():
    game = in_the_vault(health=1).throw(1, 2, 3, 5).play("lift 5")
    assert [game.idle().view["dread"] for _ in range(2)] == [2, 4]


@pytest.mark.parametrize(
    ("dread", "lifted", "comes"),
    [(3, False, 0), (4, False, 1), (4, True, 1), (5, False, 0), (9, False, 1), (9, True, 1)],
)
def test_reaching_or_passing_the_5th_and_10th_notch_brings_one_wanderer(dread, lifted, comes):
    game = Position(rooms="c2", monsters="rat ghoul")
    if lifted:
        game.crown("c2")
    game.set(game.delve, dread=dread, wanderers=dread // 5).idle(2)
    assert [(m["id"], m["square"]) for m in game.view["monsters"]] == [("rat", "c1")] * comes


@pytest.mark.parametrize(("dread", "lifted"), [(14, False), (13, True), (14, True)])
def test_reaching_or_passing_the_15th_notch_seals_the_barrow(dread, lifted):
    game = Position(rooms="c2")
    if lifted:
        game.crown("c2")
    assert game.set(game.delve, dread=dread, wanderers=2).idle().match.outcome is None
    outcome = game.idle().match.outcome
    assert (outcome.winners, outcome.returns, outcome.reason) == ((), (-1, -1), "sealed")
