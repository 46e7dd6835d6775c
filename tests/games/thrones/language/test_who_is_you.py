"""A card's text says whose things are meant, wherever a step is carried out by another player."""

import pytest

from fourcrowns.games.thrones.language.text import card_text
from tests.games.thrones.position import card, position, side

LOSE = {"do": "lose_power"}
KNEEL_OWN = {"do": "kneel", "choose": {"type": "character", "controller": "you"}}


def spell(step):
    return card("spell", "event", {"action": "challenges", "effects": step})


@pytest.mark.parametrize(
    ("step", "text"),
    [
        (
            {"do": "event_price", "steps": LOSE},
            "Each opponent will have to discard 1 power from their House to play an event "
            "this phase.",
        ),
        (
            {"do": "event_price", "steps": KNEEL_OWN},
            "Each opponent will have to kneel a character they control to play an event "
            "this phase.",
        ),
        (
            {"do": "event_price", "steps": {"do": "give_gold", "to": "left"}},
            'Each opponent will have to do this to play an event this phase, as "you": '
            "give 1 gold to the opponent on your left.",
        ),
        (
            {"do": "event_price", "steps": LOSE, "player": "you"},
            "You have to discard 1 power from your House to play an event this phase.",
        ),
        (
            {"do": "for_each", "cards": "location", "steps": LOSE},
            "Each opponent must for each location, discard 1 power from their House.",
        ),
        (
            {"do": "draw", "or": LOSE},
            "Each opponent must draw 1 card or discard 1 power from their House.",
        ),
        (
            {"do": "draw", "or": {"do": "steps", "steps": LOSE}},
            'Each opponent must draw 1 card or do this, as "you": discard 1 power from your House.',
        ),
        (
            {"do": "ongoing", "ability": {"effects": {"do": "change_claim"}}},
            "For each opponent, this phase, you have +1 claim.",
        ),
        (
            {"do": "later", "ability": {"passive": "phase_ends", "effects": LOSE}},
            "For each opponent, this phase, when a phase ends, discard 1 power from your House.",
        ),
    ],
)
def test_the_text_names_the_player_that_the_rules_mean(step, text):
    assert card_text(spell({"player": "opponents"} | step)) == [f"Challenges: {text}"]


def test_the_log_tells_a_chosen_option_to_each_reader():
    choice = spell({"do": "choose_one", "options": [{"do": "gain_power"}, {"do": "gain_gold"}]})
    game = position(side(hand="spell"), side(), cards=[choice]).play("play spell")
    game.play(game.moves[0])
    mine, theirs = ([line for line in game.log(seat) if "chose:" in line] for seat in (0, 1))
    assert mine == ["You chose: claim 1 power for your House."]
    assert theirs[0].endswith(" chose: claim 1 power for their House.")
