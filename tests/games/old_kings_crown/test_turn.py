"""The barrow, and what a hero does in a turn."""

from collections import Counter

import pytest

import fourcrowns
from fourcrowns.engine.events import Context
from fourcrowns.games.old_kings_crown.game import GAME
from fourcrowns.games.old_kings_crown.rules.box import VAULT
from tests.games.old_kings_crown.position import Position
from tests.support.scripted import Scripted


def dealt(seats, lead=1, vault=1):
    rules = GAME.ruleset(GAME.prepare(seats))
    return rules, rules.start(Context(Scripted(lead=[lead], vault=[vault])))


@pytest.mark.parametrize(("seats", "owners"), [(1, [0, 0]), (2, [0, 1]), (4, [0, 1, 2, 3])])
def test_every_hero_starts_at_the_entrance_and_a_lone_seat_plays_two(seats, owners):
    rules, delve = dealt(seats)
    view = rules.view(delve, 0)
    assert [(hero["seat"], hero["square"]) for hero in view["heroes"]] == [
        (n, "c1") for n in owners
    ]
    assert (view["rooms"], view["tiles_left"], view["dread"]) == ({"c1": "entrance"}, 24, 0)


def test_the_stack_holds_6_lairs_4_traps_4_chest_rooms_9_halls_and_the_vault():
    rules, delve = dealt(2)
    faces = list(rules.faces["rooms"].values())
    kinds = Counter(faces[tile]["kind"] for tile in delve.stack)
    assert kinds == {"lair": 6, "trap": 4, "chest": 4, "hall": 9, "vault": 1}


def test_each_face_of_a_twelve_sided_roll_makes_the_vault_one_of_the_last_12_tiles():
    places = [dealt(2, vault=face)[1].stack[::-1].index(VAULT) + 1 for face in range(1, 13)]
    assert places == list(range(13, 25))


def test_turns_go_round_from_the_lead_seat():
    rules, delve = dealt(3, lead=3)
    assert delve.actor() == 2
    assert [hero["seat"] for hero in rules.view(delve, 0)["heroes"]] == [2, 0, 1]


def test_throwing_is_a_move_and_comes_before_the_end_of_the_turn():
    game = Position()
    assert game.match.moves(0) == ["throw"]
    assert game.throw(6, 1, 3, 3).dice == [1, 3, 3, 6]
    assert not game.offers("throw")


@pytest.mark.parametrize(("poisoned", "crowned"), [(True, False), (False, True), (True, True)])
def test_poison_or_the_crown_or_both_leave_three_dice(poisoned, crowned):
    game = Position(rooms="c2").put("knight", "c2", poisoned=poisoned)
    if crowned:
        game.crown("knight")
    assert game.throw(1, 2, 3).dice == [1, 2, 3]


def test_step_goes_to_laid_rooms_and_explore_to_empty_squares_on_the_four_sides():
    game = Position(rooms="c2 b2").throw(1, 1, 1, 1)
    assert game.offers("step") == ["step 1 c2"]
    assert game.offers("explore") == ["explore 1 d1", "explore 1 b1"]
    game.play("step 1 c2")
    assert (game.hero("knight")["square"], game.dice) == ("c2", [1, 1, 1])


def test_the_barrow_does_not_wrap_at_its_edges():
    game = Position(rooms="e1 a2").put("knight", "e1").throw(1, 1, 1, 1)
    assert game.offers("step") + game.offers("explore") == ["explore 1 e2", "explore 1 d1"]


def test_exploring_lays_the_top_tile_and_enters_it():
    game = Position(stack="urn-gallery").throw(1, 2, 3, 4).play("explore 2 c2")
    assert (game.view["rooms"]["c2"], game.view["tiles_left"]) == ("urn-gallery", 23)
    assert (game.hero("knight")["square"], game.dice) == ("c2", [1, 3, 4])


def test_the_turn_ends_when_no_die_is_left():
    game = Position(rooms="c2").throw(1, 1, 1, 1).play(*["step 1 c2", "step 1 c1"] * 2)
    assert (game.view["active"], game.hero("knight")["guards"]) == ("archer", 0)


def test_a_lair_wakes_the_top_monster_and_the_vault_its_guardian():
    game = Position(stack="bone-pit vault", monsters="ghoul rat").throw(4, 4, 4, 4)
    game.play("explore 4 c2", "explore 4 c3")
    awake = [(monster["id"], monster["square"]) for monster in game.view["monsters"]]
    assert awake == [("ghoul", "c2"), ("guardian", "c3")]
    assert game.view["crown"] == {"square": "c3", "lifted": False, "carrier": None}


@pytest.mark.parametrize(
    ("trap", "save", "health", "poisoned"),
    [
        ("spike-pit", 4, 8, False),
        ("spike-pit", 3, 6, False),
        ("foul-vapour", 4, 8, False),
        ("foul-vapour", 3, 8, True),
    ],
)
def test_a_trap_wounds_or_poisons_unless_the_save_is_4_or_more(trap, save, health, poisoned):
    game = Position(stack=trap).throw(1, 1, 1, 1).script("saves", save).play("explore 1 c2")
    knight = game.hero("knight")
    assert (knight["health"], knight["poisoned"], len(game.dice)) == (health, poisoned, 3)


def test_a_trap_fires_only_when_it_is_laid():
    game = Position(stack="spike-pit").throw(1, 1, 1, 1).script("saves", 1)
    assert game.play("explore 1 c2", "step 1 c1", "step 1 c2").hero("knight")["health"] == 6


def test_guard_dice_do_not_stop_a_trap():
    game = Position(stack="spike-pit").throw(2, 1, 1, 1).script("saves", 1)
    knight = game.play("skill 2 knight", "explore 1 c2").hero("knight")
    assert (knight["health"], knight["guards"]) == (6, 2)


def test_a_hero_downed_in_its_own_turn_loses_its_dice_and_the_monsters_act():
    game = Position(rooms="b1", stack="spike-pit").put("knight", health=2).wake("skeleton", "b1")
    game.throw(1, 1, 1, 1).script("saves", 1).play("explore 1 c2")
    assert (game.hero("knight")["health"], game.hero("knight")["guards"]) == (0, 0)
    assert (game.view["active"], game.hero("archer")["health"]) == ("archer", 5)


def test_a_die_at_or_above_guard_deals_1_wound_and_a_6_deals_2():
    game = Position().wake("guardian", "c1").throw(3, 4, 5, 6)
    assert game.offers("fight") == ["fight 4 guardian", "fight 5 guardian", "fight 6 guardian"]
    assert game.play("fight 4 guardian").monster("guardian")["health"] == 5
    assert game.play("fight 6 guardian").monster("guardian")["health"] == 3


def test_only_a_monster_in_the_room_can_be_fought():
    assert not Position(rooms="c2").wake("rat", "c2").throw(6, 6, 6, 6).offers("fight")


def test_a_slain_monster_is_discarded_but_the_guardian_is_gone_for_good():
    game = Position().wake("rat", "c1").wake("guardian", "c1", health=1).throw(6, 6, 1, 1)
    game.play("fight 6 rat", "fight 6 guardian")
    assert (game.view["monsters"], game.view["monster_discards"]) == ([], ["rat"])


def test_leaving_a_monsters_room_needs_a_4_to_step_or_to_explore():
    game = Position(rooms="c2 b1").wake("rat", "c1").throw(1, 2, 3, 4)
    assert game.offers("step") == ["step 4 c2", "step 4 b1"]
    assert game.offers("explore") == ["explore 4 d1"]


def test_a_search_of_4_or_more_takes_the_top_item_and_uses_up_the_chest():
    game = Position(stack="hoard", items="axe herbs").throw(1, 3, 4, 5).play("explore 1 c2")
    assert (game.view["chests"], game.offers("search")) == (["c2"], ["search 4", "search 5"])
    game.play("search 4")
    assert (game.hero("knight")["items"], game.view["chests"]) == (["axe"], [])
    assert not game.offers("search")


def test_a_monster_prevents_a_search():
    assert not Position().chest("c1").wake("rat", "c1").throw(6, 6, 6, 6).offers("search")


def test_an_empty_monster_deck_is_remade_from_its_discards():
    game = Position(stack="bone-pit").wake("rat", "c1").throw(6, 1, 1, 1)
    game.play("fight 6 rat", "explore 1 c2")
    assert (game.chance.shuffled, game.monster("rat")["health"]) == (["monsters"], 2)


def test_an_empty_item_deck_is_remade_from_its_discards():
    game = Position().chest("c1").put("knight", items="buckler").throw(4, 1, 1, 1)
    game.play("use buckler knight", "search 4")
    assert (game.chance.shuffled, game.hero("knight")["items"]) == (["items"], ["buckler"])


def test_with_no_deck_and_no_discards_nothing_comes():
    game = Position(stack="bone-pit").chest("c1").throw(4, 1, 1, 1).play("search 4", "explore 1 c2")
    assert (game.hero("knight")["items"], game.view["monsters"]) == ([], [])


def test_a_3_or_more_revives_a_hero_in_the_room_with_2_health_and_no_poison():
    game = Position("knight archer priest", rooms="c2").put("priest", "c2", health=0)
    game.put("archer", health=0, poisoned=True).wake("rat", "c1").throw(1, 2, 3, 3)
    assert game.offers("revive") == ["revive 3 archer"]
    archer = game.play("revive 3 archer").hero("archer")
    assert (archer["health"], archer["poisoned"]) == (2, False)


def test_poison_lasts_from_turn_to_turn():
    assert Position().put("knight", poisoned=True).idle(4).hero("knight")["poisoned"]


def test_the_safe_move_is_to_throw_and_then_to_keep_the_dice_as_guards():
    game = Position()
    assert game.match.safe_move(0) == "throw"
    assert game.throw(6, 6, 6, 6).match.safe_move(0) == "end"
    assert game.play("end").hero("knight")["guards"] == 4


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("throw", "already thrown"),
        ("step 2 c2", "no unspent 2"),
        ("step 3 c2", "leaving a monster's room needs a 4"),
        ("step 5 b1", "explore it"),
        ("explore 5 c2", "already laid"),
        ("explore 5 a5", "not next to yours"),
        ("fight 3 wraith", "its Guard needs a 4"),
        ("fight 5 rat", "not in your room"),
        ("search 5", "no chest"),
        ("lift 5", "not in the Crown Vault"),
        ("revive 3 archer", "does not lie downed"),
        ("skill 1 knight", "needs a 2"),
        ("pass archer", "do not carry"),
        ("take", "no dropped crown"),
        ("use axe wraith", "do not have"),
        ("give-up 1", "need not"),
    ],
)
def test_a_refusal_names_its_rule(move, why):
    game = Position(rooms="c2").wake("wraith", "c1").throw(1, 3, 5, 5)
    with pytest.raises(fourcrowns.IllegalMove, match=why):
        game.play(move)
