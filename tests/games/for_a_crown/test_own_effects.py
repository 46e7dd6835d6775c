"""Effects with amounts and targets, any two options, and Events made of who and what."""

import random
from typing import get_args

import pytest

import fourcrowns
from fourcrowns.errors import BadInput
from fourcrowns.games.for_a_crown.effect import TARGETS
from fourcrowns.games.for_a_crown.game import GAME
from fourcrowns.games.for_a_crown.pack import Who
from tests.games.for_a_crown.position import LION, STAG, SWAN, Position
from tests.games.for_a_crown.probe import pieces


def expansion(**fields):
    return {"game": GAME.name, "extends": "standard-1", "name": "Test", **fields}


def knave(*effects, or_else=()):
    card = {"id": "knave", "name": "Knave", "level": 1}
    return expansion(mercenaries=[card | {"effects": list(effects), "or_else": list(or_else)}])


def event(**fields):
    return expansion(events=[{"id": "feast", "name": "Feast", **fields}])


def do(deed, amount=1, target=None):
    return {"do": deed, "amount": amount, "target": target}


def lion_plays(*effects, or_else=(), **position):
    return Position(pack=knave(*effects, or_else=or_else), **position).reveal("lion knave")


def test_an_amount_falls_on_one_target():
    game = lion_plays(do("rob", 3), do("bandit", 2), do("coin", 4))
    game.play("rob stag", "bandit swan")
    assert game.each("rubies") == [10, 7, 10]
    assert (game.each("bandits"), game.each("coins")) == ([0, 0, 2], [4, 0, 0])


def test_a_theft_is_owed_in_full_but_brings_only_what_exists():
    game = lion_plays(do("steal", 3), rubies=(10, 1, 10), heirloom=(10, 0, 10))
    assert game.moves == ["target stag", "target swan"]
    with pytest.raises(fourcrowns.IllegalMove, match="not yourself"):
        game.play("target lion")
    game.play("target stag")
    assert (game.each("rubies"), game.told("eliminated")) == ([11, 0, 10], [STAG])


def test_every_rival_is_hit_without_asking():
    game = lion_plays(
        do("steal_coin", 2, "every_rival"), do("rob", 1, "every_rival"), coins=(0, 1, 5)
    )
    assert (game.each("coins"), game.each("rubies")) == ([3, 0, 3], [10, 9, 9])


def test_a_portrait_moves_several_free_spaces_and_stops_at_the_end():
    assert lion_plays(do("move", 2)).play("move swan right").spaces == [9, 8, 11]
    assert lion_plays(do("move", 9, "you")).spaces == [12, 8, 7]
    assert lion_plays(do("move", -1, "every_rival")).spaces == [9, 7, 6]


def test_a_drawback_takes_no_more_coins_or_bandits_than_there_are():
    game = lion_plays(do("coin", -3), do("bandit", -3, "you"), coins=(1, 0, 0), bandits=(2, 1, 0))
    assert (game.each("coins"), game.each("bandits")) == ([0, 0, 0], [0, 1, 0])


def test_a_family_that_ruins_itself_applies_no_more():
    game = lion_plays(do("ruby", -2), "rob", rubies=(1, 5, 5), heirloom=(0, 0, 0))
    assert (game.told("eliminated"), game.each("rubies")) == ([LION], [0, 5, 5])


def test_each_roll_is_applied_before_the_next():
    game = lion_plays(do("die", 2), dice=("rob", "coin"))
    assert game.view["effects"] == ["rob", "die"]
    assert game.play("rob stag").each("coins") == [1, 0, 0]


def test_options_that_begin_alike_are_picked_by_number():
    game = lion_plays("coin", "ruby", or_else=["coin", "rob"])
    assert game.moves == ["option 1", "option 2"]
    drawn = game.rules.draw(game.view, game.match.who(LION))
    assert "option 2: gain 1 Coin and make a rival lose 1 Ruby" in drawn
    game.play("option 2", "rob swan")
    assert (game.each("coins"), game.each("rubies")) == ([1, 0, 0], [10, 10, 9])


@pytest.mark.parametrize(
    ("who", "touched"),
    [
        ("everyone", [LION, STAG, SWAN]),
        ("most_influential", [LION]),
        ("least_influential", [SWAN]),
        ("most_bandits", [SWAN]),
        ("any_bandits", [STAG, SWAN]),
        ("no_bandits", [LION]),
        ("heirloom_kept", [LION, SWAN]),
        ("heirloom_sold", [STAG]),
    ],
)
def test_an_event_touches_its_families_from_the_most_influential(who, touched):
    game = Position(pack=event(who=who, what=["coin"]), bandits=(0, 1, 2), heirloom=(10, 0, 10))
    assert game.reveal("feast").told("coin") == touched


def test_an_event_may_offer_each_family_a_choice_and_may_touch_nobody():
    game = Position(pack=event(who="everyone", what=["ruby"], or_else=["bandit"])).reveal("feast")
    game.play("gain ruby", "bandit lion", "gain ruby")
    assert (game.each("rubies"), game.each("bandits")) == ([11, 10, 11], [1, 0, 0])
    assert Position(pack=event(who="most_bandits", what=["coin"])).reveal("feast").told("harmless")


@pytest.mark.parametrize(
    ("pack", "text"),
    [
        (
            knave(do("steal", 2, "every_rival"), "coin"),
            "Steal 2 Rubies from every rival and gain 1 Coin.",
        ),
        (
            knave(do("rob", 2), or_else=[do("move", -1, "you")]),
            "Make a rival lose 2 Rubies, or move your Portrait 1 free space left.",
        ),
        (
            event(who="Most Bandits", what=[do("coin", -2)]),
            "Whoever has the most Bandits: lose 2 Coins.",
        ),
    ],
)
def test_text(pack, text):
    cards = GAME.ruleset(GAME.prepare(pack=pack)).catalogue()["cards"]
    assert cards.get("knave", cards.get("feast"))["text"] == text


def test_a_table_that_says_no_more_than_a_word_is_stored_as_the_word():
    assert GAME.prepare(pack=knave(do("rob", 1, "rival"))) == GAME.prepare(pack=knave("Rob"))


@pytest.mark.parametrize(
    ("pack", "why"),
    [
        (knave(do("steal", 1, "you")), "target of steal is rival or every_rival"),
        (knave(do("rob", -1)), "no negative amount"),
        (knave(do("move", -1)), "a move left needs"),
        (event(who="everyone"), "give both who and what"),
        (event(effect="scandal", what=["coin"]), "but not both"),
        (expansion(die=[[do("die", 2)], []]), "might never end"),
    ],
)
def test_what_could_not_work_is_refused(pack, why):
    with pytest.raises(BadInput, match=why):
        GAME.prepare(pack=pack)


@pytest.mark.parametrize(
    ("first", "second", "picked"),
    [
        (["coin", do("steal", 2)], ["coin", "coin"], "option 1"),
        (["ruby", do("ruby", -3)], ["coin"], "option 2"),
        (["rob"], [do("rob", 1, "every_rival")], "option 2"),
    ],
)
def test_normal_and_the_safe_move_weigh_the_whole_of_each_option(first, second, picked):
    match = lion_plays(*first, or_else=second).match
    assert fourcrowns.bot("normal", 1).choose(match, LION) == match.safe_move(LION) == picked


def any_effects(rng, deeds=tuple(TARGETS)):
    effects = []
    for deed in rng.choices(deeds, k=rng.randint(1, 3)):
        target = rng.choice(TARGETS[deed])
        signed = deed in ("move", "coin", "ruby", "bandit") and target != "any"
        effects.append(
            do(deed, rng.choice([1, 2, 9]) * rng.choice([1, -1 if signed else 1]), target)
        )
    return effects


@pytest.mark.parametrize("seed", range(24))
def test_any_effects_play_to_an_end(seed):
    rng = random.Random(seed)
    pack = expansion(
        starting_rubies=50 if seed % 2 else 10,
        die=[any_effects(rng, [deed for deed in TARGETS if deed != "die"]) for _ in range(3)],
        mercenaries=[
            {
                "id": card.id,
                "effects": any_effects(rng),
                "or_else": rng.choice([[], ["coin", *any_effects(rng)]]),
            }
            for card in GAME.load_pack(None)[1].mercenaries
        ],
        events=[
            {"id": who, "name": who, "starting": 1, "who": who, "what": any_effects(rng)}
            for who in rng.sample(get_args(Who), 3)
        ],
    )
    match = fourcrowns.new_match(GAME.name, 2 + seed % 4, seed, pack=pack)
    bot, start = fourcrowns.bot("normal" if seed % 3 else "random", 1), pieces(match.state)
    while match.to_act:
        (seat,) = match.to_act
        assert match.safe_move(seat) in match.moves(seat)
        assert match.ruleset.draw(match.view(seat), match.who(seat))
        match.play(seat, bot.choose(match, seat))
        assert pieces(match.state) == start
    assert "won the crown" in match.log(0)[-1]["text"]
