"""What the monsters do after each turn. Against two heroes a Skeleton deals 2 and walks 1."""

import pytest

import fourcrowns
from tests.games.old_kings_crown.position import Position
from tests.support.playing import random_steps

RING = "b1 d1 b2 c2 d2 b3 c3 d3"


def victims(game):
    return [strike["hero"] for strike in game.told("strike")]


def test_a_monster_strikes_the_hero_with_least_health_after_every_turn():
    game = Position().wake("skeleton", "c1").idle(2)
    assert (game.hero("knight")["health"], game.hero("archer")["health"]) == (8, 3)


def test_a_tie_for_least_health_goes_to_the_carrier_and_then_to_turn_order():
    def level():
        game = Position("knight archer priest", rooms="c2").wake("rat", "c2")
        return game.put("knight", "c2").put("archer", "c2", health=5).put("priest", "c2", health=5)

    assert victims(level().idle()) == ["archer"]
    assert victims(level().crown("priest").idle()) == ["priest"]
    game = level()
    assert victims(game.set(game.delve, lead=2).idle()) == ["priest"]


def test_a_monster_walks_its_speed_and_strikes_if_it_arrives():
    game = Position(rooms="c2 c3 c4").wake("rat", "c4").idle()
    assert (game.monster("rat")["square"], victims(game)) == ("c2", [])
    assert (game.idle().monster("rat")["square"], victims(game)) == ("c1", ["archer"])


def test_nearest_is_counted_through_laid_rooms():
    game = Position(rooms="b1 a1 a2 a3 b3 c3 d3 e3 e4").put("archer", "e4").wake("skeleton", "c3")
    assert game.idle().monster("skeleton")["square"] == "d3"


@pytest.mark.parametrize(("knight", "way"), [(8, "d1"), (7, "b1"), (6, "b1")])
def test_a_tie_for_nearest_goes_to_least_health_and_then_to_turn_order(knight, way):
    game = Position(rooms="a1 b1 d1 e1").put("knight", "a1", health=knight).put("archer", "e1")
    assert game.wake("skeleton", "c1").idle().monster("skeleton")["square"] == way


@pytest.mark.parametrize(("goal", "way"), [("d3", "c3"), ("b3", "c3"), ("d1", "d2"), ("b1", "c1")])
def test_a_tie_between_ways_goes_north_east_south_west(goal, way):
    game = Position(rooms=RING).put("knight", goal).put("archer", goal).wake("skeleton", "c2")
    assert game.idle().monster("skeleton")["square"] == way


def test_monsters_act_in_the_order_they_woke():
    game = Position().put("archer", health=1).wake("skeleton", "c1").wake("rat", "c1").idle()
    strikes = [(strike["monster"], strike["hero"]) for strike in game.told("strike")]
    assert strikes == [("skeleton", "archer"), ("rat", "knight")]


def test_each_guard_die_blocks_1_damage_and_is_used_up():
    game = Position().put("knight", health=5).wake("skeleton", "c1").throw(1, 1, 1, 3)
    knight = game.play("fight 3 skeleton", "end").hero("knight")
    assert (knight["health"], knight["guards"]) == (5, 1)
    knight = game.idle().hero("knight")
    assert (knight["health"], knight["guards"]) == (4, 0)


def test_guard_dice_protect_only_their_own_hero_and_last_until_its_next_throw():
    game = Position().wake("skeleton", "c1").throw(1, 1, 1, 1).play("end").idle()
    assert (game.hero("archer")["health"], game.hero("knight")["guards"]) == (3, 4)
    assert game.throw(1, 1, 1, 1).hero("knight")["guards"] == 0


@pytest.mark.parametrize(("guards", "poisoned"), [(1, True), (2, False)])
def test_a_strike_poisons_unless_it_is_wholly_blocked(guards, poisoned):
    game = Position().put("archer", guards=guards).wake("ghoul", "c1").idle()
    assert game.hero("archer")["poisoned"] == poisoned


@pytest.mark.parametrize(("guards", "dread"), [(0, 2), (1, 1)])
def test_a_wraith_that_wounds_burns_the_candle_at_the_rounds_end(guards, dread):
    game = Position().put("archer", guards=guards).wake("wraith", "c1").idle()
    assert (game.view["dread"], game.view["next_burn"]) == (0, dread)
    game.throw(4, 4, 1, 1).play("fight 4 wraith", "fight 4 wraith", "end")
    assert (game.view["dread"], game.view["next_burn"]) == (dread, 1)


def test_monsters_ignore_a_downed_hero():
    game = Position(rooms="c2 c3").put("archer", "c3", health=0).wake("skeleton", "c3").idle()
    assert (game.monster("skeleton")["square"], victims(game)) == ("c2", [])


def test_a_downed_heros_turn_is_skipped_and_the_monsters_do_not_act_for_it():
    game = Position().put("archer", health=0).wake("skeleton", "c1").idle()
    assert (game.view["active"], game.view["round"], victims(game)) == ("knight", 2, ["knight"])


def test_a_hero_revived_before_its_place_comes_has_its_turn():
    game = Position().put("archer", health=0).throw(3, 1, 1, 1).play("revive 3 archer", "end")
    assert (game.view["active"], game.view["round"]) == ("archer", 1)


def test_a_round_ends_even_when_the_lead_hero_is_down():
    game = Position().put("knight", health=1).wake("skeleton", "c1").idle(2)
    assert (game.view["active"], game.view["round"], game.view["dread"]) == ("archer", 2, 1)


def test_the_party_loses_when_every_hero_is_down_at_once():
    game = Position().put("knight", health=2).put("archer", health=0)
    outcome = game.wake("skeleton", "c1").wake("rat", "c1").idle().match.outcome
    assert (outcome.winners, outcome.returns, outcome.reason) == ((), (-1, -1), "all-down")


def test_the_forecast_counts_the_dice_that_would_be_kept():
    game = Position(rooms="c2").put("knight", health=1).wake("skeleton", "c2")
    strike = {"hero": "knight", "wounds": 2, "blocked": 0, "downs": True}
    assert game.monster("skeleton")["intent"] == {"path": ["c1"], "strike": strike}
    strike = {"hero": "knight", "wounds": 0, "blocked": 2, "downs": False}
    assert game.throw(1, 1, 1, 1).monster("skeleton")["intent"]["strike"] == strike


def test_the_forecast_leaves_out_guard_dice_that_the_throw_will_clear():
    game = Position().put("knight", health=3, guards=4).wake("skeleton", "c1")
    assert game.monster("skeleton")["intent"]["strike"]["wounds"] == 2


def test_a_monster_is_numbered_only_if_it_wakes_while_its_twin_is_awake():
    game = Position(stack="bone-pit bone-pit", monsters="rat rat").throw(4, 4, 6, 6)
    game.play("explore 4 c2", "explore 4 c3", "fight 6 rat-2")
    assert game.view["monster_discards"] == ["rat"]
    texts = [entry["text"] for entry in game.match.log(None) if entry["kind"] == "wake"]
    assert texts == ["The Grave Rat woke in c2.", "Grave Rat 2 woke in c3."]


def test_a_monster_whose_twin_is_dead_or_in_the_deck_has_no_number():
    game = Position(stack="bone-pit bone-pit", monsters="rat rat").throw(1, 1, 1, 6)
    game.play("explore 1 c2", "fight 6 rat", "explore 1 c3")
    assert [woken["monster"] for woken in game.told("wake")] == ["rat", "rat"]
    dealt = fourcrowns.new_match("old-kings-crown", seed="x").state.monster_deck.cards
    assert sorted(game.ids.monsters[card] for card in dealt).count("rat") == 2


def test_the_forecast_is_what_ending_the_turn_brings():
    strikes = 0
    for seed in range(20):
        match = fourcrowns.new_match("old-kings-crown", seats=3, seed=seed)
        for seat in random_steps(match, seed):
            if "end" not in match.moves(seat) or not (monsters := match.view(seat)["monsters"]):
                continue
            seen = len(match.events(seat))
            match.play(seat, "end")
            for monster in monsters:
                own = [
                    e for e in match.log(seat, seen) if e["data"].get("monster") == monster["id"]
                ]
                walked = [e["data"]["square"] for e in own if e["kind"] == "walk"]
                struck = [
                    (e["data"]["hero"], e["data"]["wounds"]) for e in own if e["kind"] == "strike"
                ]
                strike = monster["intent"]["strike"]
                assert walked == monster["intent"]["path"]
                assert struck == ([(strike["hero"], strike["wounds"])] if strike else [])
                strikes += len(struck)
            break
    assert strikes > 10
