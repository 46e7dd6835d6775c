import pytest

from fourcrowns.games.thrones.published.text_check import TextCheck
from tests.games.thrones.position import card

PRINTED = (
    "Stealth.\nResponse: After you win a [Military] challenge, pay 2 gold to choose a House Stark "
    "Yodeller character. It gets +1 STR if Old Odo is in play. (Limit once per round.)"
)
RIGHT = {
    "response": "won_challenge",
    "if": ["military", {"cards": {"name": "Old Odo"}}],
    "costs": {"do": "pay_gold", "amount": 2},
    "target": {"type": "character", "house": "stark", "trait": "Yodeller"},
    "effects": {"do": "modify", "strength": 1},
    "limit": 1,
    "per": "round",
}
CHECK = TextCheck([card("odo", "character", name="Old Odo", traits=["Yodeller", "Piper"])])


@pytest.mark.parametrize(
    ("slip", "only_printed", "only_generated"),
    [
        ({}, set(), set()),
        ({"response": (), "passive": "won_challenge"}, {"response"}, set()),
        ({"limited": True}, {"response"}, {"limited response"}),
        ({"if": ["power", {"cards": {"name": "Old Odo"}}]}, {"military"}, {"power"}),
        ({"if": "military"}, {"Old Odo"}, set()),
        ({"costs": {"do": "pay_influence", "amount": 2}}, {"pay 2 gold"}, {"kneel 2 influence"}),
        ({"target": {"house": "martell", "trait": "Piper"}},
         {"Stark", "Yodeller"}, {"Martell", "Piper"}),
        ({"effects": {"do": "modify", "strength": -1}}, {"+1 str"}, {"-1 str"}),
        ({"effects": {"do": "draw", "amount": 3}}, {"+1 str"}, {"3"}),
        ({"per": "phase"}, {"limit 1 per round"}, {"limit 1 per phase"}),
    ],
)  # fmt: skip
def test_each_kind_of_slip_shows_as_a_difference(slip, only_printed, only_generated):
    found = CHECK.differences(card("horn", "character", RIGHT | slip, text=PRINTED))
    expected = dict.fromkeys(only_printed, "printed") | dict.fromkeys(only_generated, "generated")
    assert found == expected
