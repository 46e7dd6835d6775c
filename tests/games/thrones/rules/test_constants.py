"""Abilities that change numbers, types and control for as long as they last."""

from tests.games.thrones.invent import SLAY, hero, make, spell
from tests.games.thrones.position import card, character, position, side


def test_a_number_is_set_then_added_to_then_capped():
    def changing(how, amount):
        return make(
            how,
            "location",
            f'effects = {{ do = "change", number = "income", how = "{how}", amount = {amount} }}',
        )

    cards = [changing("cap", 6), changing("add", 3), changing("set", 2)]
    assert position(side("cap add set"), side(), cards=cards).me.income == 5
    assert position(side("cap add add set"), side(), cards=cards).me.income == 6


def test_each_player_has_their_own_victory_total():
    plea = make(
        "plea",
        "location",
        'effects = { do = "change", number = "power_to_win", amount = -9, minimum = 10 }',
    )
    game = position(side("one plea", power=9), side(power=12), cards=[plea])
    assert (game.me.power_to_win, game.rival.power_to_win) == (10, 15)
    assert game.attack("intrigue", "one").table.winners == 0b01


def test_a_constant_with_a_limit_changes_so_many_prices():
    sale = make(
        "sale",
        "location",
        'limit = 1; per = "round"; effects = { do = "change", '
        'number = "price", amount = -2, what = "character" }',
    )
    dear = character("dear", 1, cost=3)
    game = position(
        side("sale", hand="dear dear", gold=4), side(), phase="marshalling", cards=[sale, dear]
    )
    assert game.play("marshal dear").me.gold == 3
    assert game.play("marshal dear").me.gold == 0


def test_tokens_are_counted_but_cannot_be_spent():
    mint = make(
        "mint",
        "location",
        'action = "any"; limit = 1; effects = { do = "place_tokens", amount = 3 }',
        'action = "any"; effects = { do = "take_tokens", amount = 2 }',
    )
    dear = spell('{ do = "draw" }', 'costs = { do = "pay_gold" }; ')
    game = position(side("mint", hand="spell"), side(), cards=[mint, dear]).play("use mint 1")
    assert (game["mint"].gold, "play spell" in game.moves) == (3, False)
    assert (game.play("use mint 2")["mint"].gold, game.me.gold) == (1, 2)


def test_a_location_can_be_a_character_for_a_time():
    wake = spell(
        '{ do = "modify", cards = "location", type = "character", strength = 3, gains = "power" }'
    )
    game = position(side("well", hand="spell"), side(), cards=[wake]).play("play spell")
    assert game.attack("power", "well").results == [(0, 3, 0)]
    assert game.until("plot")["well"].type == "location"


def test_a_character_becomes_an_agenda_only_for_a_player_without_one():
    heir = hero(
        "heir",
        1,
        'instead = "killed"; if = { cards = { type = "agenda", controller = '
        '"you" }, not = true }; effects = { do = "become", type = "agenda" }',
    )
    cards = [heir, SLAY, card("cause", "agenda")]
    assert (
        position(side("heir", hand="slay"), side(), cards=cards).play("play slay")["heir"].type
        == "agenda"
    )
    assert position(side("heir", hand="slay", agenda="cause"), side(), cards=cards).play(
        "play slay"
    ).me.dead == ["heir"]


def test_a_borrowed_card_goes_back():
    lure = spell('{ do = "borrow", choose = "character" }')
    game = position(side(hand="spell"), side("one"), cards=[lure]).play("play spell")
    assert (game.me.play, game.until("plot").me.play) == (["one"], [])


def test_a_granted_ability_has_a_move_and_is_the_new_holders_own():
    tutor = make(
        "tutor",
        "location",
        'effects = { do = "grant", cards = { type = "character", controller = "you" }, '
        'ability = { action = "any", costs = { do = "kneel" }, effects = { do = "draw" } } }',
    )
    game = position(side("one tutor"), side("two"), cards=[tutor])
    assert game.moves == ["use one 4", "pass"]
    assert max(game.table.moves(0)) < game.rules.move_count
    assert (game.play("use one 4")["one"].kneeling, game["tutor"].kneeling, game.me.hand_size) == (
        True,
        False,
        1,
    )


def test_a_condition_can_be_watched_at_all_times():
    miser = hero(
        "miser",
        1,
        'passive = "at_any_time"; if = { of = "gold", at_most = 0 }; effects = { do = "discard" }',
    )
    waste = spell('{ do = "lose_gold" }')
    game = position(side("miser", hand="spell", gold=1), side(), cards=[miser, waste])
    assert (game.me.play, game.play("play spell").me.play) == (["miser"], [])


def test_a_season_holds_only_while_its_card_says_so():
    raven = hero("raven", 1, 'effects = { do = "hold_season", season = "winter" }')
    game = position(side("raven", hand="slay"), side(), cards=[raven, SLAY])
    assert (game.view()["season"], game.play("play slay").view()["season"]) == ("winter", "neither")
