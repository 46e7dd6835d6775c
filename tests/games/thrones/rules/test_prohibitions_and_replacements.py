"""Abilities that stop something, or put another thing in its place."""

from tests.games.thrones.invent import SLAY, hero, make
from tests.games.thrones.position import position, side


def test_an_immunity_names_its_sources():
    wall = hero(
        "wall",
        1,
        'effects = { do = "rule", rule = "immune", by '
        '= { type = "event", controller = "opponents" } }',
    )
    theirs = position(side(hand="slay"), side("wall"), cards=[wall, SLAY])
    assert "play slay" not in theirs.moves
    assert position(side("wall", hand="slay"), side(), cards=[wall, SLAY]).play(
        "play slay"
    ).me.dead == ["wall"]


def test_a_prohibition_names_who_and_what():
    hush = make(
        "hush",
        "location",
        'effects = { do = "restrict", player = "opponents", '
        'rule = "cannot_trigger", what = "character" }',
    )
    sage = hero("sage", 1, 'action = "any"; limit = 1; effects = { do = "draw" }')
    game = position(side("sage", hand="slay"), side("hush"), cards=[hush, sage, SLAY])
    assert game.moves == ["play slay", "pass"]
    assert "use sage" in position(side("sage hush"), side(), cards=[hush, sage]).moves


def test_a_prohibition_may_hold_only_for_a_time_and_a_type():
    won = '{ happened = { what = "won_challenge", player = "them" }, not = true }'
    law = make(
        "law",
        "location",
        "effects = "
        '{ do = "restrict", player = "each", rule = "cannot_initiate", '
        f'challenge = "military", while = {won} }}',
    )
    game = position(side("one two law"), side(), cards=[law]).until("challenge")
    assert "challenge military 1" not in game.moves
    assert "challenge military 1" in game.attack("power", "one").moves


def test_a_replacement_happens_in_place_of_a_kill():
    shy = hero(
        "shy", 1, 'instead = "killed"; effects = [{ do = "to_deck_bottom" }, { do = "draw" }]'
    )
    mourner = make(
        "mourner",
        "location",
        'passive = "killed"; card = "character"; effects = { do = "gain_power" }',
    )
    game = position(side("shy mourner", hand="slay"), side(), cards=[shy, mourner, SLAY]).play(
        "play slay"
    )
    assert (game.me.dead, game.me.hand, game.me.power) == ([], ["filler"], 0)
    assert game.rules.compiled.cards[game.table.players[0].deck[0]].id == "shy"


def test_a_card_can_replace_its_own_discard():
    eager = hero(
        "eager",
        1,
        'instead = "discarded_from_hand"; zone = "discard"; effects = { do = "put_into_play" }',
    )
    game = position(side("one"), side(hand="eager"), cards=[eager]).attack("intrigue", "one")
    assert (game.rival.play, game.rival.discard) == (["eager"], [])


def test_claim_can_be_replaced_and_a_replacement_can_do_what_it_replaces():
    bluff = make(
        "bluff",
        "location",
        'instead = "satisfies_claim"; player = "opponents"; effects = { do '
        '= "satisfy_claim", player = "that_player", challenge = "power" }',
    )
    game = position(side("two bluff"), side("one*", power=3), cards=[bluff]).attack(
        "military", "two"
    )
    assert (game.rival.play, game.rival.power, game.me.power) == (["one"], 2, 2)


def test_claim_can_be_cancelled():
    parry = make("parry", "event", 'response = "would_satisfy_claim"; effects = { do = "cancel" }')
    game = position(side("two"), side("one*", hand="parry"), cards=[parry]).attack(
        "military", "two"
    )
    assert game.view(1)["prompt"]["text"] == "You may cancel the claim."
    assert game.play("play parry").rival.play == ["one"]


def test_the_winner_can_be_overturned_and_overturned_again():
    lie = make(
        "lie", "event", 'response = "would_win_challenge"; effects = { do = "win_challenge" }'
    )
    for answer, winner in (("pass", 1), ("play lie", 0)):
        game = position(side("two", hand="lie"), side(hand="lie"), cards=[lie]).attack(
            "power", "two"
        )
        assert game.play("play lie", answer).results == [(winner, 2, 0)]
