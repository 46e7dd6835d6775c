"""What a player is asked, in words."""

from tests.games.thrones.language.test_language import cast
from tests.games.thrones.position import card, character, position, side


def prompt(game):
    return game.view(game.asked[0])["prompt"]


def labels(game):
    return [option["label"] for option in prompt(game)["options"]]


def test_a_response_window_says_what_may_be_answered():
    draws = {"do": "draw"}
    cards = [
        card("cheer", "event", {"response": "won_challenge", "effects": draws}),
        character("martyr", 1, abilities=[{"response": "killed", "effects": draws}]),
    ]
    game = position(side("five", hand="cheer"), side("martyr"), cards=cards)
    game.attack("military", "five").defend()
    assert prompt(game)["text"] == "You may respond after you win the military challenge."
    assert prompt(game.play("pass"))["text"] == "You may respond after Martyr is killed."


def test_a_player_who_can_only_go_on_is_told_so():
    game = position(side(always_ask=True), side())
    assert prompt(game)["text"].startswith("You have nothing to use")
    assert prompt(game.until("challenge"))["text"] == "You have no challenge left to make."


def test_a_count_is_worked_out_and_runs_down():
    hand = {"zone": "hand", "controller": "you"}
    step = {"do": "discard", "choose": hand, "count": "x"}
    game = cast(step, costs={"do": "pay_x_gold"}, me=side(hand="one two three", gold=2))
    assert labels(game) == ["1 gold", "2 gold"]
    assert prompt(game.play("pay 2"))["text"] == "Spell: discard 2 cards in your hand."
    assert prompt(game.play("choose one"))["text"] == "Spell: discard a card in your hand."


def test_an_option_says_what_x_is_and_what_is_added_to_it():
    steps = [{"do": "remember", "amount": "hand"}, {"do": "draw", "amount": {"of": "x", "plus": 3}}]
    game = cast({"do": "choose_one", "options": [steps, {"do": "draw"}]})
    assert labels(game)[0] == "Let X be your hand size, and draw X+3 cards"


def test_a_challenge_shows_the_strength_that_each_side_could_bring():
    game = position(
        side("one two five+gilded-fetters three*", title="lord-commander"),
        side("four", title="crown-regent"),
        side(title="master-of-whispers"),
    )
    offered = {o["move"]: o["strengths"] for o in prompt(game.until("challenge"))["options"]}
    assert offered["challenge military 1"] == [6, 4]
    assert offered["challenge power 1"] == [3, 7]
    assert offered["challenge intrigue 2"] == [3, 0]  # a title adds nothing to an empty side


def test_the_last_defender_to_be_picked_is_not_told_that_nobody_can_defend():
    game = position(side("five"), side("two")).attack("military", "five")
    assert prompt(game.play("defend two"))["text"] == "Choose your defenders against 5 STR."


def test_strengths_count_what_holds_only_while_defending():
    bonus = {"do": "modify", "cards": {"state": "defending"}, "strength": 1}
    keep = card("keep", "location", {"effects": bonus})
    game = position(side("five"), side("two three keep"), cards=[keep]).until("challenge")
    assert prompt(game)["options"][0]["strengths"] == [5, 7]
    game.attack("military", "five")
    assert sorted(prompt(game)["strengths"].values()) == [3, 4]
    assert sorted(prompt(game.play("defend two"))["strengths"].values()) == [3, 4]


def test_a_name_loses_its_article_after_its_owner():
    plague = card(
        "plague",
        "location",
        {"passive": "phase_ends", "effects": {"do": "draw"}},
        name="The Plague",
    )
    game = (
        position(side("plague"), side(), cards=[plague])
        .until("challenge")
        .play("done")
        .play("done")
    )
    assert "Your Plague took effect." in game.log(0)
