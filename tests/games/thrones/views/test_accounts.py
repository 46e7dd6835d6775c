"""What a challenge is forecast to bring, and how the log explains what it brought."""

import pytest

from tests.games.thrones.position import card, character, position, side

CARDS = [
    character("brute", 4, "intimidate"),
    character("brawler", 3, "melee"),
    character("spy", 1, "stealth"),
    character("clerk", 2, icons=["intrigue"]),
    card("sword", "attachment", {"effects": {"do": "modify", "cards": "host", "strength": 2}}),
    character(
        "zealot",
        1,
        abilities=[
            {"passive": "attacks", "effects": {"do": "modify", "cards": "this", "strength": 3}}
        ],
    ),
]


def table(mine, theirs, **more):
    return position(side(mine), side(theirs), cards=CARDS, **more)


def prompt(game):
    return game.view(game.asked[0])["prompt"]


def totals(game):
    return tuple(prompt(game)["forecast"][key] for key in ("attack", "defence", "winner"))


def test_defenders_under_intimidate_are_marked_and_add_nothing():
    game = table("brute five", "one three four five").attack("power", "brute five")
    assert [ref.split("#")[0] for ref in prompt(game)["uncounted"]] == ["one", "three"]
    game.play("defend one", "defend three", "defend four", "defend five")
    assert totals(game) == (9, 9, 0)
    assert "Three counts 0 under Intimidate" in prompt(game)["forecast"]["bonuses"]
    log = game.play("done").log(1)
    assert "Red won the power challenge, 9 to 9, since the attacker wins a tie." in log
    assert (
        "Your One counted no STR, being weaker than an attacker with Intimidate and 4 STR." in log
    )


def test_picking_an_attacker_with_intimidate_marks_the_weaker_ones():
    game = table("brute two", "one").until("challenge").play("challenge power 1")
    assert (prompt(game)["forecast"], prompt(game)["uncounted"]) == (None, [])
    game.play("attack two", "attack brute")
    assert (totals(game), len(prompt(game)["uncounted"])) == ((4, 0, 0), 1)


def test_each_defender_raises_an_attacker_with_melee():
    game = table("brawler+sword", "two four").attack("power", "brawler")
    assert totals(game) == (5, 0, 0)
    assert totals(game.play("defend two", "defend four")) == (7, 6, 0)
    assert prompt(game)["forecast"]["bonuses"] == ["Attack +2 from Sword", "Attack +2 from Melee"]
    log = game.play("done").log(0)
    start = log.index("You won the power challenge, 7 to 6.")
    assert log[start + 1 : start + 3] == [
        "Your Brawler had +2 STR from Sword.",
        "Your Brawler had +2 STR from Melee.",
    ]


def test_a_passive_ability_that_the_declaration_sets_off_is_counted():
    game = table("zealot", "").until("challenge").play("challenge power 1", "attack zealot")
    assert totals(game) == (4, 0, 0)
    assert "Your Zealot had +3 STR from its text." in game.play("done").log(0)


def test_a_titles_bonus_is_named():
    game = position(side("one", title="crown-regent"), side(), side()).attack("power", "one")
    assert "You had +3 STR as Crown Regent." in game.log(0)


@pytest.mark.parametrize(
    ("defenders", "why"),
    [
        ("well", "You had no characters to defend with."),
        ("clerk", "You could not defend: each of your characters had no power icon."),
        ("five* four*", "You could not defend: each of your characters was kneeling."),
        ("clerk five*", "characters had no power icon or was kneeling."),
        ("two", "characters was weaker than an attacker with Intimidate."),
    ],
)
def test_a_player_who_cannot_defend_is_told_why(defenders, why):
    game = table("brute", defenders, intimidate_bars_defenders=True).attack("power", "brute")
    assert next(e["text"] for e in game.entries(1) if e["kind"] == "no-defenders").endswith(why)


def test_stealth_is_named_and_a_free_choice_is_not_explained():
    bypassed = table("spy", "five").attack("power", "spy").play("bypass five")
    assert any(line.endswith("was bypassed by Stealth.") for line in bypassed.log(1))
    assert "You declared no defenders." in table("one", "five").attack("power", "one").defend().log(
        1
    )
