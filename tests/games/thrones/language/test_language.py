"""The parts of the ability language that no starter card uses, and its mistakes."""

import re
import tomllib

import pytest

from fourcrowns.errors import BadInput
from fourcrowns.games.thrones.language.amount import AmountEntry
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.text import card_text
from fourcrowns.packs.content import check
from tests.games.thrones.position import card, character, position, side
from tests.support.needs import ROOT


def cast(*effects, me=None, rival=None, cards=(), **ability):
    """Seat 0 plays an event with these effects."""
    spell = card("spell", "event", {"action": "challenges", "effects": effects, **ability})
    me = me or side()
    me.hand += " spell"
    game = position(me, rival or side(), cards=[spell, *cards]).play("play spell")
    assert card_text(spell)
    assert game.log(0) != [] != game.log(1)
    return game


def test_paying_x_and_counting_with_it():
    game = cast({"do": "draw", "amount": "x"}, costs={"do": "pay_x_gold"}, me=side(gold=3))
    assert game.moves == ["pay 1", "pay 2", "pay 3"]
    assert (game.play("pay 2").me.gold, game.me.hand_size) == (1, 2)


def test_cards_chosen_as_a_cost_can_be_referred_to():
    cost = {"do": "kneel", "choose": "character", "count": 2}
    game = cast({"do": "claim_power", "cards": "paid"}, costs=cost, me=side("one two three"))
    game.play("choose one", "choose three")
    assert [game[name].power for name in ("one", "two", "three")] == [1, 0, 1]


def test_then_needs_the_last_step_to_have_worked_and_otherwise_not():
    steps = [
        {"do": "pay_gold", "may": True},
        {"do": "gain_power", "then": True},
        {"do": "draw", "otherwise": True},
    ]
    for answer, expected in (("yes", (1, 0)), ("no", (0, 1))):
        game = cast(*steps, me=side(gold=1)).play(answer)
        assert (game.me.power, game.me.hand_size) == expected


def test_then_does_not_follow_a_kill_that_was_saved():
    steps = {"do": "kill"}, {"do": "gain_power", "then": True}
    for move, power in (("use sworn-shield", 0), ("pass", 1)):
        game = cast(*steps, target="character", rival=side("one+sworn-shield"))
        assert game.play(move).me.power == power


def test_each_player_chooses_from_their_own_hand():
    excess = {"of": "hand", "player": "them", "plus": -1}
    step = {"do": "discard", "player": "each", "choose": {"zone": "hand"}, "count": excess}
    game = cast(step, me=side(hand="one"), rival=side(hand="two three four"))
    assert game.asked == (1, "search")
    game.play("choose two", "choose four")
    assert (game.me.hand, game.rival.hand) == (["one"], ["three"])


def test_an_opponents_hand_is_chosen_from_once_it_is_revealed():
    pick = {"do": "discard", "choose": {"zone": "hand", "controller": "opponents"}}
    assert cast(pick, rival=side(hand="one two")).rival.hand_size == 2
    game = cast({"do": "reveal_hand", "player": "opponents"}, pick, rival=side(hand="one two"))
    assert game.play("choose two@1").rival.discard == ["two"]


def test_looking_at_a_deck_and_burying_its_top_card_stay_secret():
    top = {"zone": "deck", "top": 1, "controller": "opponents"}
    steps = (
        {"do": "look_at_deck", "to": "opponents"},
        {"do": "to_deck_bottom", "cards": top, "may": True},
    )
    game = cast(*steps, rival=side(deck="five one"))
    assert [game.view(seat)["players"][1]["known_top"] for seat in (0, 1)] == [["five"], []]
    game.play("yes")
    assert game.rules.compiled.cards[game.table.players[1].deck[0]].id == "five"
    assert not any("Five" in line for line in game.log(1))


def test_a_pile_is_shuffled_back():
    game = cast({"do": "shuffle_into_deck", "cards": {"zone": "dead"}}, me=side(dead="one two"))
    assert (game.me.dead, game.me.deck_size) == ([], 12)


def test_a_search_can_put_a_duplicate_into_play():
    hero = character("hero", 2, unique=True)
    step = {"do": "put_into_play", "choose": {"zone": "deck", "name": "Hero"}}
    game = cast(step, me=side("hero", deck="hero"), cards=[hero]).play("choose hero")
    assert game["hero"].duplicates == 1


def test_a_later_ability_follows_the_card_that_it_put_into_play():
    back = {"passive": "phase_ends", "effects": {"do": "to_hand"}}
    effects = [{"do": "put_into_play"}, {"do": "later", "then": True, "ability": back}]
    ability = {"action": "challenges", "zone": "hand", "effects": effects}
    game = position(side(hand="guest"), side(), cards=[character("guest", 2, abilities=[ability])])
    assert game.play("use guest").me.play == ["guest"]
    assert (game.until("plot").me.play, game.me.hand) == ([], ["guest"])


def test_a_moribund_card_can_be_diverted():
    ability = {"response": "killed", "player": "you", "effects": {"do": "divert", "zone": "hand"}}
    game = position(side("two"), side("one", hand="flee"), cards=[card("flee", "event", ability)])
    game.attack("military", "two").defend().play("play flee")
    assert (game.rival.hand, game.rival.dead) == (["one"], [])


def test_a_save_that_returns_to_hand_escapes_a_terminal_effect():
    effects = [{"do": "save"}, {"do": "to_hand", "then": True}]
    coward = character("coward", 1, abilities=[{"response": "would_be_killed", "effects": effects}])
    burn = {"do": "modify", "strength": -1, "gains": "dies_at_zero"}
    game = cast(burn, target="character", rival=side("coward"), cards=[coward]).play("use coward")
    assert (game.rival.hand, game.rival.dead) == (["coward"], [])


def test_an_attachment_moves_to_another_host():
    game = cast({"do": "move_attachment"}, target="attachment", me=side("one+thunder-maul two"))
    assert (game["one"].strength, game["two"].strength) == (1, 3)


def test_a_character_joins_a_challenge():
    cards = [
        card(
            "rally",
            "event",
            {"action": "any", "effects": {"do": "join_challenge", "cards": "character"}},
        )
    ]
    game = position(side("one two*", hand="rally"), side(), cards=cards).attack("power", "one")
    assert game.play("play rally").results == [(0, 3, 0)]


def test_power_moves_between_houses_and_off_cards():
    steps = [
        {"do": "give_power", "player": "opponents", "amount": 5},
        {"do": "discard_power", "cards": "character"},
        {"do": "lose_power"},
    ]
    game = cast(*steps, rival=side("one:2", power=3))
    assert (game.me.power, game.rival.power) == (2, 1)


def test_rules_laid_on_players():
    steps = [
        {"do": "bar_challenge", "challenge": ["military", "intrigue"]},
        {"do": "restrict", "player": "opponents", "rule": "cannot_declare_defenders"},
        {"do": "restrict", "player": "opponents", "rule": "no_events"},
    ]
    game = cast(*steps, me=side("one"), rival=side("five", hand="shifting-sands"))
    assert game.moves == ["challenge power 1", "done"]
    assert game.attack("power", "one").results == [(0, 1, 0)]


def test_a_new_plot_is_revealed_in_the_middle_of_a_round():
    game = cast({"do": "reveal_new_plot"}, me=side(plots="first-snows lull"))
    game.play("plot first-snows")
    assert (game.me.used_plots, game.view()["season"]) == (["quiet"], "winter")


def test_an_agent_observes_the_gold_on_a_card():
    games = [
        cast({"do": "hoard", "cards": "character", "amount": n}, me=side("one")) for n in (1, 7)
    ]
    seen = [game.rules.observe(game.table, 1) for game in games]
    assert [pair for pair in zip(*seen, strict=True) if pair[0] != pair[1]] == [(1, 7)]


def test_an_odd_effect_is_named_like_any_other():
    game = cast({"do": "swap_gold", "to": "opponents"}, me=side(gold=1), rival=side(gold=4))
    assert (game.me.gold, game.rival.gold) == (4, 1)


def test_a_constant_sees_icons_that_others_grant():
    keen = {
        "if": {"cards": {"is": "this", "has": "military"}},
        "effects": {"do": "modify", "strength": 2},
    }
    cards = [character("clerk", 1, icons="intrigue", abilities=[keen])]
    assert position(side("clerk+boarding-hook"), side(), cards=cards)["clerk"].strength == 4


def test_the_manuals_examples_are_valid():
    manual = (ROOT / "docs/games/thrones-cards.md").read_text("utf-8")
    whole, *abilities = map(tomllib.loads, re.findall(r"```toml\n(.*?)```", manual, re.DOTALL))
    assert card_text(CardEntry.model_validate(whole["cards"][0]))
    for each in abilities:
        card_type = "plot" if each.get("passive") == "revealed" else "character"
        assert card_text(card("example", card_type, each))


@pytest.mark.parametrize(
    ("ability", "said"),
    [
        ({"action": "any", "effects": {"do": "kil"}}, "did you mean 'kill'"),
        ({"effects": {"do": "draw"}}, "needs an action, a response or a passive"),
        ({"action": "any", "passive": "played", "effects": {"do": "draw"}}, "only one of"),
        ({"action": "any", "effects": {"do": "cancel"}}, 'needs response = "triggered"'),
        ({"response": "phase_ends", "effects": {"do": "draw"}}, "make it a passive"),
        ({"action": "any", "effects": {"do": "set_season"}}, "season: is missing"),
        ({"action": "any", "effects": {"do": "draw", "cards": "this"}}, "acts on a player"),
        ({"action": "any", "target": {"zone": "hand"}, "effects": {"do": "discard"}}, "hidden"),
        ({"if": {"cards": {"zone": "deck"}}, "effects": {"do": "modify"}}, "cannot be counted"),
        ({"action": "any", "effects": {"do": "draw", "amount": 99}}, "less than or equal to 20"),
    ],
)
def test_a_mistake_is_named(ability, said):
    data = {"id": "odd", "name": "Odd", "type": "event", "abilities": [ability]}
    with pytest.raises(BadInput, match=re.escape(said)):
        check(CardEntry, data, "pack")


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ({"do": "lose_gold", "to": "opponents"}, "takes no to: for who does it, give player"),
        ({"do": "kneel", "cards": "character", "count": 2}, "cards means all that fit"),
        ({"do": "draw", "count": 2}, "give amount"),
        ({"do": "kill", "amount": 2}, "takes no amount: for how many cards"),
        ({"do": "modify", "amount": 2}, "give strength"),
        ({"do": "modify"}, "modify needs one of"),
        ({"do": "kneel", "until": "round"}, "takes no until"),
        ({"do": "kneel", "unsaveable": True}, "takes no unsaveable"),
        ({"do": "stand", "gains": "stealth"}, "takes no gains"),
        ({"do": "draw", "challenge": "power"}, "takes no challenge"),
        ({"do": "kneel", "cards": "target"}, "has no target"),
        ({"do": "draw", "player": "chosen"}, "has no choose_player"),
        ({"do": "kneel", "cards": "host"}, "only an attachment has a host"),
    ],
)
def test_a_part_of_a_step_that_would_do_nothing_is_refused(step, said):
    with pytest.raises(ValueError, match=said):
        card("odd", "character", {"action": "any", "effects": step})


@pytest.mark.parametrize(
    ("card_type", "fields", "said"),
    [
        ("event", {"cost": 2}, "pay_gold"),
        ("plot", {"cost": 2}, "has no cost"),
        ("character", {"claim": 1}, "change_claim"),
        ("character", {"abilities": [{"passive": "revealed", "effects": {"do": "draw"}}]}, "plot"),
        (
            "character",
            {"abilities": [{"action": "any", "per": "round", "effects": {"do": "draw"}}]},
            "per goes with limit",
        ),
    ],
)
def test_a_part_of_a_card_that_would_do_nothing_is_refused(card_type, fields, said):
    with pytest.raises(ValueError, match=said):
        card("odd", card_type, **fields)


def test_the_text_of_an_amount_adds_after_it_multiplies():
    number, gloss = AmountEntry(of="hand", times=2, plus=-1).english()
    assert number == "2 times X-1"
    assert "-1" not in gloss
