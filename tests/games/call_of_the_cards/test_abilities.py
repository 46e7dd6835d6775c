"""Abilities that a pack composes, quests with copies, and a starting hand for each player."""

import random
from typing import get_args

import pytest

import fourcrowns
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.errors import BadInput
from fourcrowns.games.call_of_the_cards.ability import CHANGES, Condition, Deed, Trigger
from fourcrowns.games.call_of_the_cards.game import GAME
from tests.games.call_of_the_cards.position import Position
from tests.games.call_of_the_cards.probe import pieces

BASES = {
    "companions": {"id": "new", "name": "New", "copies": 2, "cost": 0, "power": 1},
    "artifacts": {"id": "new", "name": "New", "copies": 2, "cost": 0},
    "quests": {"id": "new", "name": "New", "power": 0, "vp": 1},
}


def expansion(**fields):
    return {"game": GAME.name, "extends": "standard-1", "name": "Test", **fields}


def having(*abilities, on="companions"):
    return expansion(**{on: [BASES[on] | {"abilities": list(abilities)}]})


def played(do, **fields):
    return {"when": "played", "do": do, **fields}


def recruit(*abilities, hand="", rival_in_play="", **position):
    game = Position(f"new {hand}", pack=having(*abilities), **position)
    for card in game.cards(rival_in_play):
        game.race.players[1].put_in_play(game.rules.box, card)
    return game.play("recruit new")


def told(game, lines=1):
    return [entry["text"] for entry in game.match.log(0)[-lines:]]


def test_stolen_gold_changes_hands_openly_and_the_theft_cannot_be_undone():
    game = recruit(played("steal_gold", amount=3), rival_hand="gold gold rogue")
    assert (game.view["hand"], game.rival["hand_size"]) == (["gold", "gold"], 1)
    assert told(game, 2)[0] == "Your New took effect."
    assert game.race.resample(1, seeded_rng("any")).players[0].hand[0] == 2
    assert not recruit(played("steal_gold"), rival_hand="rogue").match.can_undo(0)


def test_a_drawback_happens_to_its_owner():
    game = recruit(played("steal_gold", target="you"), hand="gold")
    assert (game.view["hand"], game.match.view(1)["hand"]) == ([], ["gold"])


def test_each_player_chooses_their_own_discards_and_then_the_next_ability_follows():
    both = played("discard", target="both")
    game = recruit(both, played("draw"), hand="gold ring", rival_hand="crown crown")
    assert game.moves == ["choose gold", "choose ring"]
    with pytest.raises(fourcrowns.IllegalMove, match="first choose a card"):
        game.play("end")
    game.play("choose ring")
    assert (game.match.to_act, game.moves) == ((1,), ["choose crown"])
    game.play("choose crown")
    assert (game.match.to_act, game.view["hand"]) == ((0,), ["gold", "rogue"])


def test_a_hand_that_must_all_go_is_not_asked_about():
    game = recruit(played("discard", amount=3), rival_hand="gold crown")
    assert (game.match.to_act, game.rival["discards"]) == ((0,), ["gold", "crown"])


def test_a_card_comes_back_from_the_discards():
    game = Position(
        "new ring crown captain",
        pack=having(played("take_from_discards", card="artifact")),
        discards_per_turn=3,
        cycle_draws=False,
    )
    game.play("discard ring", "discard crown", "discard captain", "recruit new")
    assert game.moves == ["choose ring", "choose crown"]
    assert game.play("choose ring").view["hand"] == ["ring"]
    assert game.me["discards"] == ["crown", "captain"]


def test_a_removed_companion_takes_its_bonuses_with_it():
    game = recruit(played("remove_companion", max_cost=2), rival_in_play="healer rogue elf-archer")
    assert (game.rival["power"], game.moves) == (10, ["choose rogue", "choose healer"])
    assert game.match.safe_move(0) == "choose healer"
    game.play("choose healer")
    assert (game.rival["power"], game.rival["discards"]) == (5, ["healer"])


@pytest.mark.parametrize(("lasts", "later"), [("turn", 1), ("game", 3)])
def test_power_lasts_a_turn_or_the_game(lasts, later):
    game = recruit(played("change_power", amount=2, lasts=lasts))
    assert "quest patrol" in game.moves
    assert game.play("end").me["power"] == later


def test_a_change_for_the_rival_lasts_through_their_next_turn_and_power_stops_at_0():
    game = recruit(played("change_power", amount=-9, target="rival"), rival_in_play="captain")
    assert game.play("end").rival["power"] == 0
    assert game.play("end").rival["power"] == 3


def test_a_cost_changes_for_one_kind_of_card_and_stops_at_0():
    cheaper = played("change_cost", card="artifact", amount=-3)
    game = recruit(cheaper, hand="ring boots sword gold")
    assert [move for move in game.moves if "acquire" in move] == ["acquire ring", "acquire boots"]
    assert game.play("acquire boots").view["hand"] == ["gold", "ring", "sword"]


def test_vp_from_an_ability_win_at_once_and_never_fall_below_0():
    game = recruit(played("change_vp", target="both"), played("discard"), vp=(4, 4))
    assert (game.match.outcome.winners, game.rival["vp"]) == ((0,), 4)
    assert recruit(played("change_vp", amount=-3), vp=(1, 0)).me["vp"] == 0


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ({"if": "behind"}, True),
        ({"if": "ahead"}, False),
        ({"if": "companions", "at_least": 2}, True),
        ({"if": "companions", "at_most": 1}, False),
        ({"if": "artifacts"}, False),
        ({"if": "gold", "at_least": 1, "at_most": 1}, True),
        ({"if": "power", "at_least": 5}, False),
        ({"if": "rival_vp", "at_least": 2}, True),
        ({"if": "rival_hand", "at_most": 0}, True),
        ({"if": "quests"}, False),
    ],
)
def test_a_condition(condition, holds):
    game = recruit(played("draw") | condition, hand="gold", in_play="captain", vp=(1, 2))
    assert ("rogue" in game.view["hand"]) == holds


@pytest.mark.parametrize(("on", "gained"), [("companions", 2), ("artifacts", 1)])
@pytest.mark.parametrize(
    ("when", "moves"),
    [
        ("turn_starts", ["end", "end"]),
        ("card_cycled", ["discard gold"]),
        ("quest_completed", ["quest patrol"]),
    ],
)
def test_each_companion_in_play_is_set_off_but_not_a_second_artifact(on, gained, when, moves):
    pack = having({"when": when, "do": "change_power", "lasts": "game"}, on=on)
    game = Position("gold", "new new captain", pack=pack).play(*moves)
    assert game.me["for_the_game"]["power"] == gained


def test_cycling_the_card_itself_but_a_forced_discard_sets_nothing_off():
    cycled = {"when": "this_cycled", "do": "change_vp"}
    assert Position("new", pack=having(cycled)).play("discard new").me["vp"] == 1
    assert recruit(cycled, played("discard", target="you"), hand="new").me["vp"] == 0


def test_a_quest_pays_once_when_completed_and_its_other_abilities_go_to_its_winner():
    once = {"when": "quest_completed", "do": "change_power", "lasts": "game"}
    pack = having(once, {"when": "turn_starts", "do": "change_vp"}, on="quests")
    game = Position(in_play="captain", centre="new patrol", pack=pack)
    game.play("quest new", "quest patrol", "end", "end")
    assert (game.me["power"], game.me["vp"], game.rival["vp"]) == (4, 3, 0)


def test_twin_quests_are_one_move_and_are_completed_one_at_a_time():
    pack = expansion(quests=[{"id": "patrol", "copies": 3}])
    assert len(pieces(fourcrowns.new_match(GAME.name, pack=pack).state)[-1]) == 18
    game = Position(in_play="captain", centre="patrol patrol dragon", pack=pack)
    assert game.moves == ["quest patrol", "end"]
    assert game.play("quest patrol").view["centre"] == ["throne", "patrol", "dragon"]


@pytest.mark.parametrize("first", [0, 1])
def test_the_second_player_may_have_a_larger_hand(first):
    pack, options = expansion(starting_hand=[3, 7]), {"first_player": first}
    players = fourcrowns.new_match(GAME.name, pack=pack, options=options).view(0)["players"]
    assert (players[first]["hand_size"], players[1 - first]["hand_size"]) == (3 + 1, 7)


@pytest.mark.parametrize(
    ("abilities", "text"),
    [
        ([played("steal_gold")], "When played, steal 1 Gold."),
        (
            [played("draw", amount=2), played("discard", target="you")],
            "When played, draw 2 cards, then discard 1 card.",
        ),
        (
            [
                played("change_cost", target="rival", card="companion")
                | {"if": "rival_artifacts", "at_most": 0}
            ],
            "When played, if your opponent has no artifacts, "
            "your opponent's companions cost 1 more on their next turn.",
        ),
        (
            [{"when": "Turn starts", "do": "Change VP", "amount": -1, "target": "both"}],
            "At the start of your turn, each player loses 1 VP.",
        ),
    ],
)
def test_text(abilities, text):
    assert GAME.load_pack(having(*abilities))[1].companions[-1].text() == text


@pytest.mark.parametrize(
    ("pack", "why"),
    [
        (having(played("steal")), "'new', abilities number 1, do: .*'steal_gold'"),
        (having(played("draw", amount=-1)), "for a drawback, use"),
        (having(played("draw", amount=0)), "would do nothing"),
        (having(played("draw", lasts="game")), "draw takes no lasts"),
        (having(played("draw", at_least=2)), "need a count"),
        (having(played("steal_gold", target="both")), "one victim"),
        (having({"when": "this_cycled", "do": "draw"}, on="quests"), "cannot be cycled"),
        (expansion(starting_hand=[5, 6, 7]), "one number, or two"),
    ],
)
def test_what_could_not_work_is_refused(pack, why):
    with pytest.raises(BadInput, match=why):
        GAME.prepare(pack=pack)


def normal_plays(game):
    return fourcrowns.bot("normal", 1).choose(game.match, 0)


@pytest.mark.parametrize(
    ("ability", "bought"),
    [
        (played("steal_gold", amount=3), "new"),
        (played("change_vp", target="rival", amount=3), "captain"),
        ({"when": "turn_starts", "do": "draw", "amount": 2}, "new"),
        ({"when": "turn_starts", "do": "discard_at_random", "target": "you"}, "captain"),
    ],
)
def test_normal_weighs_abilities_and_drawbacks(ability, bought):
    game = Position(
        "new captain gold gold", centre="dragon", pack=having(ability), discards_per_turn=0
    )
    assert normal_plays(game) == f"recruit {bought}"


def test_normal_sees_a_win_through_an_abilitys_power():
    pack = having(played("change_power", amount=4))
    game = Position("new captain gold gold", centre="assassin", vp=(3, 0), pack=pack)
    assert normal_plays(game) == "recruit new"


def any_ability(rng, triggers):
    do = rng.choice(get_args(Deed))
    targets = ["you", "rival", "both"][: 2 if do == "steal_gold" else 3]
    ability = {"when": rng.choice(triggers), "do": do, "target": rng.choice(targets)}
    ability["amount"] = rng.choice([1, 2, 9]) * (rng.choice([1, -1]) if do in CHANGES else 1)
    if do in ("change_power", "change_cost"):
        ability["lasts"] = rng.choice(["turn", "game"])
    return ability | {"if": rng.choice([None] * 15 + [*get_args(Condition)])}


@pytest.mark.parametrize("seed", range(12))
def test_any_abilities_play_to_an_end_with_every_piece(seed):
    rng, standard, triggers = random.Random(seed), GAME.load_pack(None)[1], get_args(Trigger)
    pack = expansion(turn_limit=30)
    for part in BASES:
        allowed = triggers[:-1] if part == "quests" else triggers
        pack[part] = [
            {"id": card.id, "abilities": [any_ability(rng, allowed) for _ in range(2)]}
            for card in getattr(standard, part)
        ]
    match = fourcrowns.new_match(GAME.name, seed=seed, pack=pack)
    bot, start = fourcrowns.bot(["random", "easy", "normal"][seed % 3], 1), pieces(match.state)
    while match.to_act:
        (seat,) = match.to_act
        assert match.safe_move(seat) in match.moves(seat)
        assert match.ruleset.draw(match.view(seat), match.who(seat))
        match.play(seat, bot.choose(match, seat))
        assert pieces(match.state) == start
    assert match.log(0)[-1]["kind"] == "over"
