"""Skills, items, presets, the choice of heroes, and what a pack may hold."""

import tomllib

import pytest

import fourcrowns
from fourcrowns.errors import BadInput
from fourcrowns.games.old_kings_crown.game import GAME
from tests.games.old_kings_crown.position import Position
from tests.support.playing import play_with_bots


def test_shield_wall_gives_two_guard_dice_to_a_hero_in_the_room():
    game = Position("knight archer priest", rooms="c2").put("priest", "c2").throw(1, 1, 1, 2)
    assert game.offers("skill") == ["skill 2 knight", "skill 2 archer"]
    assert game.play("skill 2 archer").hero("archer")["guards"] == 2


def test_long_shot_reaches_two_rooms_whatever_the_guard():
    game = Position("archer knight", rooms="c2 c3 c4").wake("wraith", "c3").wake("rat", "c4")
    assert game.throw(1, 2, 2, 3).offers("skill") == ["skill 3 wraith"]
    assert game.play("skill 3 wraith").monster("wraith")["health"] == 2


def test_mend_heals_and_cures_but_is_not_offered_for_the_well_or_the_downed():
    game = Position("priest knight archer").put("knight", health=3, poisoned=True)
    assert game.put("archer", health=0).throw(1, 2, 3, 4).offers("skill") == ["skill 4 knight"]
    knight = game.play("skill 4 knight").hero("knight")
    assert (knight["health"], knight["poisoned"]) == (4, False)


def test_frenzy_trades_1_health_for_2_wounds_but_never_the_last():
    game = Position("berserker knight").put("berserker", health=2).wake("guardian", "c1")
    game.throw(1, 1, 1, 1).play("skill 1 guardian")
    assert (game.monster("guardian")["health"], game.hero("berserker")["health"]) == (4, 1)
    assert not game.offers("skill")


def test_hex_costs_a_monster_one_action():
    game = Position("witch knight", rooms="c2").wake("rat", "c2").throw(3, 3, 1, 1)
    assert not game.play("skill 3 rat").offers("skill")
    assert game.play("end").monster("rat")["square"] == "c2"
    assert game.idle().monster("rat")["square"] == "c1"


def test_slip_away_covers_two_laid_rooms_and_can_win():
    game = Position("scout knight", rooms="c2 c3").put("scout", "c3").crown("scout", king="c2")
    assert game.throw(1, 3, 4).offers("skill") == ["skill 4 c1", "skill 4 c2"]
    assert game.play("skill 4 c1").match.outcome.reason == "escaped"


def holding(item, **knight):
    return Position(rooms="c2").put("knight", items=item, **knight)


def test_an_item_is_free_works_beside_a_monster_and_is_discarded():
    game = holding("draught draught", health=1).wake("rat", "c1")
    assert game.offers("use") == ["use draught knight"]
    game.play("use draught knight").throw(1, 1, 1, 1).play("use draught knight")
    assert (game.hero("knight")["health"], game.hero("knight")["items"]) == (7, [])
    assert (game.view["item_discards"], len(game.dice)) == (["draught"] * 2, 4)


def test_only_the_acting_hero_uses_items():
    assert not Position().put("archer", items="draught", health=1).offers("use")


def test_healing_stops_at_full_health_and_a_draught_cures_nothing():
    knight = holding("draught", health=7, poisoned=True).play("use draught knight").hero("knight")
    assert (knight["health"], knight["poisoned"]) == (8, True)


def test_herbs_before_the_throw_bring_the_fourth_die_back():
    game = holding("herbs", poisoned=True).play("use herbs knight")
    assert len(game.throw(1, 1, 1, 1).dice) == 4


def test_a_fire_flask_wounds_every_monster_in_the_room():
    game = holding("fire-flask").wake("rat", "c1").wake("ghoul", "c1").wake("wraith", "c2")
    monsters = game.play("use fire-flask").view["monsters"]
    assert [(each["id"], each["health"]) for each in monsters] == [("ghoul", 2), ("wraith", 3)]


def test_the_axe_and_the_bell_reach_the_next_room():
    game = holding("axe bell").wake("ghoul", "c2").play("use axe ghoul", "use bell ghoul")
    ghoul = game.idle(2).monster("ghoul")
    assert (ghoul["health"], ghoul["square"], ghoul["stunned"]) == (2, "c2", 0)


def test_a_buckler_is_not_offered_to_a_hero_whose_throw_would_clear_it():
    game = holding("buckler")
    assert game.offers("use") == ["use buckler archer"]
    assert game.throw(1, 1, 1, 1).play("use buckler knight", "end").hero("knight")["guards"] == 7


def test_holy_water_raises_a_hero_next_door():
    game = holding("holy-water").put("archer", "c2", health=0).play("use holy-water archer")
    assert game.hero("archer")["health"] == 4


def test_a_smoke_pot_leaves_a_monsters_room_with_no_die():
    assert (
        holding("smoke-pot").wake("rat", "c1").play("use smoke-pot c2").hero("knight")["square"]
        == "c2"
    )


def test_a_clover_throws_the_unspent_dice_again_and_a_whetstone_makes_a_6():
    game = holding("clover whetstone")
    assert not game.offers("use")
    game.throw(1, 1, 1, 1).play("step 1 c2").script("dice", 5, 2, 3)
    assert game.play("use clover").dice == [2, 3, 5]
    assert game.play("use whetstone").dice == [3, 5, 6]


def test_beeswax_wins_back_two_notches_and_no_wanderer_comes_twice():
    game = Position(monsters="rat").put("knight", items="beeswax")
    assert game.set(game.delve, dread=5, wanderers=1).play("use beeswax").view["dread"] == 3
    assert (game.idle(4).view["dread"], game.view["monsters"]) == (5, [])


def faces(**wishes):
    return GAME.ruleset(GAME.prepare(**wishes)).catalogue()


def test_presets_and_the_partys_size_change_the_numbers():
    def health(**wishes):
        return faces(**wishes)["monsters"]["old-king"]["health"]

    assert health(preset="easy") < health() < health(preset="hard")
    assert health(seats=1) == health(seats=2) < health(seats=3) < health(seats=4)


@pytest.mark.parametrize(("preset", "health"), [("standard", 8), ("easy", 10)])
def test_the_lobby_offers_a_hero_with_the_health_that_it_will_have(preset, health):
    knight = GAME.offer(GAME.prepare(preset=preset))["choices"][0]
    assert knight["summary"].startswith(f"{health} health.")
    assert Position(preset=preset).hero("knight")["health"] == health


@pytest.mark.parametrize(
    ("seats", "wanted", "chosen"),
    [
        (1, None, [["knight", "archer"]]),
        (1, ["Witch"], [["witch", "knight"]]),
        (None, [["witch", "scout"]], [["witch", "scout"]]),
        (None, ["witch"], ["witch", "knight"]),
        (1, ["scout + witch"], [["scout", "witch"]]),
        (3, [None, "knight"], ["archer", "knight", "priest"]),
    ],
)
def test_seats_choose_their_heroes_and_the_rest_get_free_ones(seats, wanted, chosen):
    assert GAME.prepare(seats, setup=wanted).seat_setups == chosen


@pytest.mark.parametrize(
    ("wanted", "why"),
    [
        (["witch", "witch"], "chosen twice"),
        (["wich"], "did you mean 'witch'"),
        ([["witch", "scout"]], "picks one hero"),
        ([7], "picks one hero"),
    ],
)
def test_a_bad_choice_of_heroes_is_named(wanted, why):
    with pytest.raises(BadInput, match=why):
        GAME.prepare(2, setup=wanted)


@pytest.fixture
def pack():
    return tomllib.loads(GAME.builtin_packs()[GAME.default_pack].read_text("utf-8"))


@pytest.mark.parametrize(
    ("part", "change", "why"),
    [
        ("rooms", {"copies": 4}, "add up to 23, not 24"),
        ("rooms", {"wounds": 1}, "only a trap"),
        ("rooms", {"id": "vault"}, "two rooms"),
        ("heroes", {"effect": "rethrow"}, "rethrow takes no amount"),
        ("items", {"effect": "blast", "cures": True}, "blast takes no cures"),
        ("items", {"effect": "sharpen"}, "sharpen takes no amount"),
        ("items", {"effect": "dash", "reach": 2}, "dash takes no reach"),
        ("monsters", {"health": [1, 2]}, "one number, or three"),
        ("monsters", {"copies": 20}, "at most 23 cards"),
        ("monsters", {"id": "skeleton-2"}, "two monsters"),
        ("monsters", {"guard": 7}, "'rat', guard"),
    ],
)
def test_a_pack_that_could_not_be_played_is_refused(pack, part, change, why):
    pack[part][0] |= change
    with pytest.raises(BadInput, match=why):
        GAME.prepare(pack=pack)


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("extreme", ["bare", "teeming", "generous"])
def test_an_extreme_pack_still_plays_to_an_end(pack, extreme, level):
    kind = "lair" if extreme == "teeming" else "chest"
    pack["rooms"] = [{"id": "room", "name": "Room", "kind": kind, "copies": 23}]
    if extreme == "bare":
        pack["monsters"], pack["items"] = [], []
    elif extreme == "teeming":
        pack["monsters"][0] |= {"copies": 15, "speed": 8, "dread": 5}
    else:
        for item in pack["items"]:
            if item["effect"] in ("dash", "relight"):
                item["amount"] = 20
            elif item["effect"] not in ("rethrow", "sharpen"):
                item |= {"amount": 20, "reach": 8}
    match = fourcrowns.new_match("old-kings-crown", seats=4, seed=extreme, pack=pack)
    assert play_with_bots(match, level).log(None)[-1]["kind"] == "over"
