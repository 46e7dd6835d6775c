from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import marshalling, price, revealing, table


def test_battle_of_oxcross_punishes_whoever_won_no_battle():
    game = table(side("five", plot="battle-of-oxcross"), "one* two*").attack("military", "five")
    game.play("kill one").until("plot")
    assert (game.me.dead, game.rival.dead) == ([], ["one", "two"])


def test_threat_from_the_north_discards_the_weakest():
    game = revealing("threat-from-the-north", "two", "one").settle()
    assert (game["two"].strength, game.rival.discard) == (1, ["one"])


def test_attack_from_the_sea_kneels_every_location():
    game = revealing("attack-from-the-sea", "hut one", "well")
    assert [game[each].kneeling for each in ("hut", "well", "one")] == [True, True, False]


def test_to_the_spears_lets_your_characters_attack_standing():
    assert not table(side("one", plot="to-the-spears")).attack("power", "one")["one"].kneeling
    assert table("one", side(plot="to-the-spears")).attack("power", "one")["one"].kneeling


def test_let_my_porridge_fly_discards_an_attachment_after_an_intrigue_win():
    for kind, discard in (("intrigue", ["bauble"]), ("power", [])):
        game = table(side("one", plot="let-my-porridge-fly"), "two*+bauble").attack(kind, "one")
        assert game.rival.discard == discard


def test_the_red_wedding_kills_one_of_a_couple_and_rewards_the_other():
    cards = [character(name, 1, traits=name.title()) for name in ("lord", "lady")]
    game = revealing("the-red-wedding", "lord", "lord lady", cards=cards)
    assert game.asked == (1, "cards")
    game.play("choose lord", "choose lady")
    assert (game.rival.dead, game["lord"].power, game.rival.power) == (["lady"], 2, 0)
    assert revealing("the-red-wedding", "", "lord", cards=cards).rival.dead == []


def test_alliance_pots_lifts_the_penalty():
    mine = side(hand="harmen-uller", gold=9, house="stark", plot="alliance-pots")
    plain = side(hand="harmen-uller", gold=9, house="stark")
    assert price(marshalling(mine), "harmen-uller") == price(marshalling(plain), "harmen-uller") - 2


def test_the_red_wedding_rewards_nobody_if_neither_can_be_killed():
    cards = [character(name, 1, traits=name.title(), crests="noble") for name in ("lord", "lady")]
    game = revealing("the-red-wedding the-power-of-blood", "lord lady", "", cards=cards)
    assert (game["lord"].power, game["lady"].power) == (0, 0)
