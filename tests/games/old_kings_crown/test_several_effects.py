"""Skills and items with several effects, any effect on either, and pushing."""

import random
from typing import get_args

import pytest

import fourcrowns
from fourcrowns.errors import BadInput
from fourcrowns.games.old_kings_crown.effect import ACTS_ON, ON_DICE, TARGETS, EffectName
from fourcrowns.games.old_kings_crown.game import GAME
from tests.games.old_kings_crown.position import Position
from tests.games.old_kings_crown.probe import pieces


def expansion(**fields):
    return {"game": GAME.name, "extends": "standard-1", "name": "Test", **fields}


def do(effect, **fields):
    return {"effect": effect, **fields}


def skill(first, *then, **fields):
    hero = {"id": "new", "name": "New", "health": 6, "skill": "Trick", "needs": 1}
    return expansion(heroes=[hero | first | {"then": list(then)} | fields])


def with_skill(*effects, rooms="", **fields):
    return Position("new archer", rooms, pack=skill(*effects, **fields))


def test_a_later_effect_may_fall_on_the_same_monster():
    game = with_skill(do("wound"), do("stun", target="same")).wake("ghoul", "c1").wake("rat", "c1")
    game.throw(1, 1, 1, 1).play("skill 1 ghoul")
    assert (game.monster("ghoul")["health"], game.monster("ghoul")["stunned"]) == (3, 1)
    assert (game.monster("rat")["stunned"], game.view["aiming"]) == (0, None)


def test_a_later_effect_is_aimed_from_where_the_hero_now_stands_even_with_the_last_die():
    game = with_skill(do("dash"), do("wound"), rooms="c2").wake("ghoul", "c2").wake("rat", "c2")
    game.throw(1, 1, 1, 1).set(game.delve, dice=[1], dice_left=1).play("skill 1 c2")
    assert game.match.moves(0) == ["aim rat", "aim ghoul"]
    with pytest.raises(fourcrowns.IllegalMove, match="first aim"):
        game.play("end")
    game.play("aim rat")
    assert (game.monster("rat")["health"], game.view["active"]) == (1, "archer")


def test_a_lone_target_is_not_asked_about_and_an_effect_with_none_is_skipped():
    game = with_skill(do("wound", amount=9), do("push", target="same"), do("heal"), rooms="c2")
    game.wake("rat", "c1").put("archer", health=2).throw(1, 1, 1, 1).play("skill 1 rat")
    assert (game.monster("rat"), game.hero("archer")["health"]) == (None, 3)


def test_a_later_dash_may_stay():
    game = with_skill(do("shield", target="you"), do("dash"), rooms="c2")
    assert game.throw(1, 1, 1, 1).play("skill 1").offers("aim") == ["aim c1", "aim c2"]
    assert game.play("aim c1").told("dash") == []


def test_it_is_offered_if_any_effect_on_its_target_would_help():
    game = with_skill(do("heal"), do("shield", target="same")).throw(1, 1, 1, 1)
    assert game.offers("skill") == ["skill 1 new", "skill 1 archer"]


def test_all_in_reach():
    game = with_skill(do("heal", target="all", reach=1), rooms="c2")
    game.put("new", health=1).put("archer", "c2", health=1).throw(1, 1, 1, 1).play("skill 1")
    assert [hero["health"] for hero in game.view["heroes"]] == [2, 2]


def test_every_step_of_a_push_leads_away_through_laid_rooms():
    game = with_skill(do("push", amount=2, reach=1), rooms="b1 b2 c2 c3 c4 c5").wake("rat", "c2")
    game.throw(1, 1, 1, 1).play("skill 1 rat")
    assert game.offers("aim") == ["aim b2", "aim c3", "aim c4"]
    assert game.play("aim c4").monster("rat")["square"] == "c4"


def test_a_monster_with_nowhere_to_go_cannot_be_pushed():
    assert with_skill(do("push")).wake("rat", "c1").throw(1, 1, 1, 1).offers("skill") == []


def test_a_skill_turns_or_throws_only_the_dice_that_did_not_pay():
    game = with_skill(do("sharpen")).throw(2, 6, 6, 6)
    assert game.offers("skill") == ["skill 6"]
    assert game.play("skill 6").dice == [6, 6, 6]
    game = with_skill(do("rethrow")).throw(1, 1, 1, 1)
    game.script("dice", 2, 2, 2, 3, 3, 4).play("skill 1", "skill 2", "skill 3")
    assert (game.dice, game.offers("skill")) == ([4], [])


@pytest.mark.parametrize(("uses", "times"), [(None, 1), (2, 2)])
def test_a_skill_relights_only_so_often_so_that_the_candle_still_burns_down(uses, times):
    game = with_skill(do("relight"), uses=uses)
    game.set(game.delve, dread=9).throw(1, 1, 1, 1).play(*["skill 1"] * times)
    assert (game.view["dread"], game.hero("new")["uses_left"]) == (9 - times, 0)
    with pytest.raises(fourcrowns.IllegalMove, match="used up"):
        game.play("skill 1")


def test_an_item_has_several_effects_too_and_a_win_cuts_them_short():
    item = {"id": "wings", "name": "Wings", "effect": "dash", "then": [do("dash")]}
    game = Position(rooms="c2 b1", pack=expansion(items=[item])).put("knight", "c2", "wings")
    game.crown("knight").play("use wings c1")
    assert (game.match.outcome.reason, game.view["aiming"]) == ("escaped", None)


def test_text():
    pack = skill(
        do("push", amount=2), do("stun", target="same"), do("heal", target="you"), uses=2, toll=1
    )
    assert GAME.load_pack(pack)[1].heroes[-1].text() == (
        "Trick (any die, twice a game): Push a monster in your room up to 2 rooms away. "
        "Then that monster misses its next action. Then you regain 1 health. It costs you 1 health."
    )


@pytest.mark.parametrize(
    ("pack", "why"),
    [
        (
            skill(do("heal"), do("wound", target="same")),
            "must follow an effect on one chosen monster",
        ),
        (skill(do("wound", target="same")), "must follow"),
        (
            skill(do("wound"), do("push", target="all")),
            "then number 1: the target of push is one or same",
        ),
        (skill(do("heal", target="you", reach=1)), "takes no reach"),
        (skill(do("dash", target="you")), "dash takes no target"),
    ],
)
def test_what_could_not_work_is_refused(pack, why):
    with pytest.raises(BadInput, match=why):
        GAME.prepare(pack=pack)


def normal_plays(game):
    move = fourcrowns.bot("normal", 1).choose(game.match, game.seat)
    game.play(move)
    return move


def test_normal_charges_where_there_is_something_to_hit():
    game = with_skill(do("dash"), do("wound", amount=3), rooms="b1 c2 d1").wake("ghoul", "d1")
    assert normal_plays(game.throw(1, 1, 1, 1)) == "skill 1 d1"


def test_normal_pushes_a_monster_beyond_its_speed():
    game = (
        with_skill(do("push", amount=2), rooms="b1 c2 c3").wake("skeleton", "c1").throw(1, 1, 1, 1)
    )
    assert [normal_plays(game), normal_plays(game)] == ["skill 1 skeleton", "aim c3"]


def any_effects(rng):
    effects, chosen = [], None
    for name in rng.choices(get_args(EffectName), k=rng.randint(1, 4)):
        allowed = [t for t in TARGETS.get(name, [None]) if t != "same" or chosen == ACTS_ON[name]]
        target = rng.choice(allowed)
        far = name == "blast" or target in ("one", "all")
        amount = 1 if name in ON_DICE else rng.choice([1, 2, 20])
        effects.append(do(name, target=target, amount=amount, reach=rng.choice([0, 2]) * far))
        chosen = ACTS_ON[name] if target in ("one", "same") else None
    return effects[0] | {"then": effects[1:], "cures": False}


@pytest.mark.parametrize("seed", range(12))
def test_any_effects_play_to_an_end(seed):
    rng, standard = random.Random(seed), GAME.load_pack(None)[1]
    pack = expansion(
        heroes=[{"id": hero.id} | any_effects(rng) for hero in standard.heroes],
        items=[{"id": item.id} | any_effects(rng) for item in standard.items],
    )
    match = fourcrowns.new_match(GAME.name, 1 + seed % 4, seed, pack=pack)
    bot, start = fourcrowns.bot(["random", "easy", "normal"][seed % 3], 1), pieces(match.state)
    while match.to_act:
        (seat,) = match.to_act
        assert match.safe_move(seat) in match.moves(seat)
        match.play(seat, bot.choose(match, seat))
        assert pieces(match.state) == start
    assert match.log(0)[-1]["kind"] == "over"
