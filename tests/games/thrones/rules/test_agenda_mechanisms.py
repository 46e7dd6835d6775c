"""The general mechanisms that the agendas brought, on invented cards."""

import random

from fourcrowns.engine.chance import seeded_rng
from tests.games.thrones import probe
from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import character, position, side


def test_steps_can_be_repeated_with_a_fresh_choice_each_time():
    twice = spell(
        '{ do = "repeat", amount = 2, steps = { do = "draw", or = { do = "gain_gold" } } }'
    )
    game = position(side(hand="spell"), side(), cards=[twice])
    game.play("play spell", "option 1", "option 2")
    assert (game.me.hand_size, game.me.gold) == (1, 1)


def test_the_hold_is_known_to_its_owner_alone():
    stow = spell('[{ do = "cut_deck" }, { do = "choose_hold", player = "left" }]')
    fetch = make(
        "fetch",
        "event",
        'action = "any"; '
        'effects = { do = "to_hand", choose = { zone = "stowed" }, secretly = true }',
    )
    game = position(side(hand="spell fetch", deck="one two"), side(), cards=[stow, fetch])
    table = game.play("play spell", "option 6").table
    assert (game.me.stowed[-2:], game.me.stowed_size, game.me.deck_size) == (["one", "two"], 6, 6)
    assert game.view(1)["players"][0]["stowed"] == []
    twin = table.clone()
    probe.swap_secrets(twin, 1, random.Random(1))
    assert twin.players[0].stowed != table.players[0].stowed
    deals = [each.resample(1, seeded_rng("same")) for each in (table, twin)]
    assert deals[0].encode() == deals[1].encode()
    assert probe.pieces(deals[0]) == probe.pieces(table)
    assert table.resample(0, seeded_rng("own")).players[0].stowed == table.players[0].stowed
    assert game.play("play fetch", "choose two").me.hand == ["two"]
    assert not any("Two" in line for line in game.log(1))


def test_a_cancel_can_be_automatic():
    damper = make(
        "damper", "location", 'instead = "triggered"; limit = 1; effects = { do = "cancel" }'
    )
    gain = spell('{ do = "gain_gold" }')
    game = position(side(hand="spell spell"), side("damper"), cards=[damper, gain])
    assert (game.play("play spell").me.gold, game.play("play spell").me.gold) == (0, 1)


def test_power_that_cannot_be_claimed_can_still_be_moved():
    ban = make("ban", "location", 'effects = { do = "restrict", rule = "cannot_claim_power" }')
    game = position(side("one ban", plot="war"), side(power=1), preset="casual", cards=[ban])
    assert (game.attack("power", "one").me.power, game.rival.power) == (1, 0)


def test_a_card_can_be_known_as_only_for_another_house():
    cards = [
        character("own", 1, house="stark", house_only=True),
        character("guest", 1, house="martell"),
        character("smuggled", 1, house="martell", house_only=True),
        spell('{ do = "kneel", cards = { state = "for_another_house" } }'),
    ]
    game = position(side("own guest smuggled", hand="spell", house="stark"), side(), cards=cards)
    game.play("play spell")
    assert [game[each].kneeling for each in ("own", "guest", "smuggled")] == [False, False, True]
