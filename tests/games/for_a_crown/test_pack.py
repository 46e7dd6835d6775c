import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import fourcrowns
from fourcrowns.errors import BadInput
from fourcrowns.games.for_a_crown.catalogue import EVENT_KINDS
from fourcrowns.games.for_a_crown.effect import PRINTED
from fourcrowns.games.for_a_crown.game import GAME
from tests.games.for_a_crown.position import Position
from tests.games.for_a_crown.probe import pieces


def pack(**changes):
    return GAME.load_pack(None)[1].model_dump(mode="json") | changes


def card(effects, or_else=(), level=1, copies=1, id="knave"):
    lists = {"effects": list(effects), "or_else": list(or_else)}
    return {"id": id, "name": "Knave", "level": level, "copies": copies, **lists}


def test_an_owner_can_type_in_a_choice_between_longer_lists():
    typed = pack(mercenaries=[card(["coin", "coin"], ["bandit", "ruby"])])
    game = Position(pack=typed).reveal("lion knave", "stag knave").play("gain coin", "bandit swan")
    assert (game.each("coins"), game.each("rubies")) == ([2, 0, 0], [10, 11, 10])
    text = game.rules.catalogue()["cards"]["knave"]["text"]
    assert text == "Gain 2 Coins, or send 1 Bandit and gain 1 Ruby."


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"die": [["die"], ["coin"]]}, "might never end"),
        ({"first_space": 13}, "only 12 spaces"),
        ({"gallery": [{"spaces": 5, "scandal": 1}], "first_space": 5}, "6 to 24 spaces"),
        ({"mercenaries": [card(["coin"], level=2)]}, "some of level 1"),
        ({"mercenaries": [card(["coin"], ["coin"])]}, "'knave'.*must differ"),
        ({"mercenaries": [card(["rubby"])]}, "did you mean 'ruby'"),
        ({"mercenaries": [card(["coin"], id="scandal")]}, "two cards have the id"),
        ({"starting_rubies": 0, "heirloom": 1, "cost_tiles": [2]}, "able to pay"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused_by_name(changes, complaint):
    with pytest.raises(BadInput, match=complaint):
        GAME.prepare(pack=pack(**changes))


EFFECTS = list(PRINTED)
effect_lists = st.lists(st.sampled_from(EFFECTS), max_size=3)
small = st.integers(0, 3)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    seats=st.integers(2, 5),
    bot=st.sampled_from(["random", "normal"]),
    cards=st.lists(
        st.tuples(effect_lists.filter(bool), effect_lists, st.integers(1, 5), small), max_size=12
    ),
    events=st.lists(st.tuples(st.sampled_from(EVENT_KINDS), small, small), max_size=4),
    numbers=st.fixed_dictionaries(
        {
            "rounds": st.integers(1, 8),
            "opening_passes": st.integers(1, 4),
            "starting_rubies": st.integers(0, 9),
            "heirloom": st.integers(1, 3),
            "burglary": small,
            "cost_tiles": st.lists(st.integers(0, 9), min_size=1, max_size=5),
            "die": st.lists(
                st.lists(st.sampled_from(EFFECTS[:-1]), max_size=3), min_size=2, max_size=8
            ),
            "gallery": st.lists(
                st.fixed_dictionaries({"spaces": st.integers(3, 6), "scandal": small}),
                min_size=2,
                max_size=4,
            ),
        }
    ),
)
def test_any_pack_that_is_accepted_plays_to_an_end(seats, bot, cards, events, numbers):
    mercenaries = [card(["bandit"], ["rob"])]
    for n, (effects, other, level, copies) in enumerate(cards):
        other = [] if other == effects else other
        mercenaries.append(card(effects, other, level, copies, id=f"card-{n}"))
    stack = [
        {"id": f"event-{n}", "name": "Event", "effect": kind, "starting": first, "copies": later}
        for n, (kind, first, later) in enumerate(events)
    ]
    assume(numbers["cost_tiles"][0] <= numbers["starting_rubies"] + numbers["heirloom"])
    typed = pack(mercenaries=mercenaries, events=stack, first_space=5, **numbers)
    match = fourcrowns.new_match("for-a-crown", seats, "any", pack=typed)
    player, start = fourcrowns.bot(bot, 1), pieces(match.state)
    while match.to_act:
        (seat,) = match.to_act
        assert match.safe_move(seat) in match.moves(seat)
        assert match.ruleset.draw(match.view(seat), match.who(seat))
        match.play(seat, player.choose(match, seat))
    assert pieces(match.state) == start
    assert "won the crown" in match.log(0)[-1]["text"]
