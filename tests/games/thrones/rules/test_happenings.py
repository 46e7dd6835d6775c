"""What an ability learns of a happening, and the history that they leave."""

from tests.games.thrones.invent import SLAY, hero, make, spell
from tests.games.thrones.position import position, side


def test_a_happening_carries_its_cause_and_its_source():
    mourner = make(
        "mourner", "location",
        'passive = "killed"; card = "character"; cause = "claim"; effects = { do = "gain_power" }',
        'passive = "killed"; card = "character"; by = "event"; effects = { do = "draw" }',
    )  # fmt: skip
    game = position(side("three mourner", hand="slay"), side("one two"), cards=[mourner, SLAY])
    game.play("play slay", "choose one")
    assert (game.me.hand_size, game.me.power) == (1, 0)
    game.attack("military", "three").defend()
    assert (game.me.hand_size, game.me.power) == (1, 2)


def test_a_happening_carries_its_amount():
    echo = make(
        "echo",
        "location",
        'passive = "claims_power"; effects = { do = "gain_gold", amount = "that_amount" }',
    )
    gain = spell('{ do = "gain_power", amount = 3 }')
    assert (
        position(side("echo", hand="spell"), side(), cards=[echo, gain]).play("play spell").me.gold
        == 3
    )


def test_one_happening_serves_any_change_of_zone():
    porter = make(
        "porter",
        "location",
        'passive = "moved"; card = "character"; from = '
        '"dead"; to = "hand"; effects = { do = "gain_gold" }',
    )
    fetch = spell('{ do = "to_hand", cards = { zone = "dead", also = "discard" } }')
    game = position(
        side("porter", hand="spell", dead="one", discard="two"), side(), cards=[porter, fetch]
    )
    assert (sorted(game.play("play spell").me.hand), game.me.gold) == (["one", "two"], 1)


def test_history_tells_copies_apart():
    back = spell('{ do = "put_into_play", cards = { zone = "dead", was = "killed" } }')
    game = position(side("one", hand="slay spell", dead="one one two"), side(), cards=[SLAY, back])
    assert "play spell" not in game.moves
    game.play("play slay", "play spell")
    assert (game.me.play, game.me.dead) == (["one"], ["one", "one", "two"])


def test_history_counts_by_challenge_type_and_ends_with_its_period():
    won = '{ happened = { what = "won_challenge", player = "you", challenge = "power" } }'
    proud = hero("proud", 1, f'if = {won}; effects = {{ do = "modify", strength = 5 }}')
    game = position(side("one two proud"), side(), cards=[proud]).attack("intrigue", "one")
    assert game["proud"].strength == 1
    assert game.attack("power", "two")["proud"].strength == 6
    assert game.until("plot")["proud"].strength == 1
