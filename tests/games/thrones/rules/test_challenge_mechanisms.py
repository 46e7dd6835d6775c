"""Words that change the course of a challenge, or ask about it, with invented cards."""

import pytest

from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import character, position, side


def ruling(step):
    return make("law", "location", f"effects = {{ {step} }}")


def reward(trigger, amount=1):
    return make(
        "bank", "location", f'{trigger}; effects = {{ do = "gain_gold", amount = {amount} }}'
    )


def test_only_a_character_that_joins_by_its_naval_icon_sails():
    cards = [character("ship", 1, naval="power"), reward('passive = "sails"; card = "character"')]
    game = position(side("ship ship bank"), side(), cards=cards).attack("power", "ship")
    assert (game.me.gold, game.play("naval ship").me.gold) == (0, 1)


@pytest.mark.parametrize(
    ("more", "count"),
    [
        ("", 2),
        (", unopposed = true", 1),
        (", margin = 4", 1),
        (', against = "left"', 1),
        (", margin = 5", 0),
    ],
)
def test_history_knows_how_a_challenge_was_won(more, count):
    bank = reward(
        'passive = "phase_ends"; if = "challenges"',
        f'{{ plus = 1, happened = {{ what = "won_challenge"{more} }} }}',
    )
    game = position(side("one five bank"), side("one"), side(), cards=[bank])
    game.attack("power", "five").defend("one").attack("intrigue", "one", target=2)
    assert f"Red gained {1 + count} gold." in game.until("plot").log()


def test_defenders_may_have_to_be_declared_first():
    cards = [ruling('do = "restrict", rule = "sees_defenders_first"')]
    game = position(side("law one five"), side("two three"), cards=cards).play("challenge power 1")
    assert (game.asked, game.view(1)["prompt"]["forecast"]) == ((1, "defenders"), None)
    assert game.defend("two").play("attack five", "done").results == [(0, 5, 2)]


def test_a_third_player_may_add_one_defender():
    cards = [ruling('do = "restrict", rule = "may_assist"')]
    game = position(side("three"), side("two"), side("law two five"), cards=cards)
    game.attack("power", "three").defend("two")
    assert game.play("defend two").moves == ["done"]
    assert game.play("done").results == [(1, 3, 4)]


def test_attackers_and_defenders_can_be_capped():
    steps = (
        f'{{ do = "change", player = "each", number = "{n}", how = "cap" }}'
        for n in ("attackers", "defenders")
    )
    cards = [make("law", "location", f"effects = [{', '.join(steps)}]")]
    game = position(side("law one two"), side("one two"), cards=cards)
    assert game.view(0)["prompt"]["options"][0]["strengths"] == [2, 2]
    assert game.play("challenge power 1", "attack one").moves == ["done"]
    assert game.play("done", "defend one").moves == ["done"]


@pytest.mark.parametrize(
    ("keyword", "preset", "defence"),
    [
        ("joust", "official", 5),
        ("intimidate", "casual", 8),
        ("intimidate", "official", 8),
        ("renown", "casual", 10),
    ],
)
def test_a_challenges_strengths_count_only_those_who_may_defend(keyword, preset, defence):
    cards = [character("champion", 3, keyword)]
    game = position(side("champion"), side("two three five"), cards=cards, preset=preset)
    assert game.view(0)["prompt"]["options"][0]["strengths"] == [3, defence]


def test_a_title_adds_to_a_total_that_a_card_has_set():
    cards = [ruling('do = "change", number = "strength", how = "set"')]
    game = position(side("law five", title="crown-regent"), side(), side(), cards=cards)
    assert game.attack("power", "five").results == [(0, 4, 0)]


def test_a_bypass_knows_who_made_it():
    knife = 'passive = "bypassed"; by = "this"; effects = { do = "kneel", cards = "that" }'
    cards = [character("sneak", 1, "stealth"), hero("cutthroat", 1, knife, keywords=["stealth"])]
    sides = side("sneak cutthroat"), side("one two three")
    game = position(*sides, cards=cards).attack("power", "sneak cutthroat")
    game.play("bypass one", "bypass two").defend()
    assert (game["one"].kneeling, game["two"].kneeling) == (False, True)
    game = position(*sides, cards=cards, preset="casual").attack("power", "sneak cutthroat")
    assert game.play("bypass one").asked == (1, "defenders")


def test_a_challenge_ends_after_its_responses():
    cheer = make("cheer", "event", 'response = "won_challenge"; effects = { do = "draw" }')
    cards = [cheer, reward('passive = "challenge_ends"; if = "power"')]
    game = position(side("one bank", hand="cheer"), side(), cards=cards).attack("power", "one")
    assert (game.me.gold, game.play("play cheer").me.gold) == (0, 1)


def test_a_character_can_be_kept_from_claim_and_from_claiming():
    rules = (
        f'effects = {{ do = "rule", rule = "{rule}" }}'
        for rule in ("cannot_pay_claim", "cannot_claim")
    )
    cards = [hero("monk", 1, *rules, keywords=["renown"])]
    game = position(side("monk"), side("monk* one*"), cards=cards).attack("military", "monk")
    assert (game.rival.dead, game["monk"].power) == (["one"], 0)


def test_moved_power_is_not_claimed():
    for happening, gold in (("claims_power", 1), ("receives_power", 2)):
        cards = [reward(f'passive = "{happening}"', '"that_amount"')]
        game = position(side("one bank", plot="war"), side(power=5), cards=cards)
        assert game.attack("power", "one").me.gold == gold


def test_a_hand_can_be_safe_from_discards():
    cards = [ruling('do = "restrict", rule = "keeps_hand"')]
    game = position(side("one"), side("law", hand="two"), cards=cards)
    assert game.attack("intrigue", "one").rival.hand == ["two"]


@pytest.mark.parametrize(("word", "seat"), [("opposed", 2), ("supported", 1), ("opposers", 2)])
def test_players_can_be_named_by_their_titles(word, seat):
    sides = [
        side(title=title) for title in ("hand-of-the-king", "master-of-whispers", "master-of-coin")
    ]
    sides[0].hand = "spell"
    game = position(*sides, cards=[spell(f'{{ do = "gain_gold", player = "{word}" }}')]).play(
        "play spell"
    )
    assert [each for each in range(3) if game.player(each).gold] == [seat]


def test_titles_can_be_exchanged():
    swap = spell('[{ do = "choose_player" }, { do = "exchange_titles", to = "chosen" }]')
    sides = side(hand="spell", title="crown-regent"), side(), side(title="master-of-coin")
    game = position(*sides, cards=[swap]).play("play spell", "seat 2")
    assert (game.me.title, game.player(2).title) == ("master-of-coin", "crown-regent")


def test_a_card_can_join_the_titles():
    cards = [hero("admiral", 1, 'action = "any"; effects = { do = "become", type = "title" }')]
    game = position(side("admiral admiral"), side(), side(), cards=cards).play("use admiral")
    assert "use admiral" not in game.moves
    game.until("plot").play(*["plot lull"] * 3, "seat 1", "choose admiral")
    assert (game["admiral"].controller, "choose admiral" in game.moves) == (1, False)


def test_dominance_tells_its_margin_and_may_leave_a_character_out():
    idle = hero("idler", 9, 'effects = { do = "modify", gains = "counts_no_dominance" }')
    cards = [idle, reward('passive = "lost_dominance"', '"that_amount"')]
    game = position(side("five"), side("two idler bank"), cards=cards, phase="dominance")
    assert "Blue gained 3 gold." in game.log()


def test_an_epic_event_lies_on_the_plot_until_its_phase_ends():
    game = position(side(hand="spell"), side(), cards=[spell('{ do = "epic_phase" }')]).play(
        "play spell"
    )
    assert (game.me.held, game.me.discard) == (["spell"], [])
    assert (game.until("plot").me.held, game.me.discard) == ([], ["spell"])
