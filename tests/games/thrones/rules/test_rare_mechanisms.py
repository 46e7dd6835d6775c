"""Mechanisms that few published cards use, in the corners that those cards' tests leave."""

import pytest

from fourcrowns.engine.chance import seeded_rng
from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import card, character, position, side

TIMID = hero(
    "timid",
    2,
    'effects = { do = "rule", rule = "cannot_attack_alone" }',
    'effects = { do = "rule", rule = "cannot_defend_alone" }',
    naval=["power"],
)
GHOST = character("ghost", 1, cost=1, crests=["shadow"])


def law(step):
    return make("law", "location", f"effects = {{ {step} }}")


def guesses(game, seat, read):
    return {read(game.table.resample(seat, seeded_rng(str(n)))) for n in range(30)}


def test_one_who_needs_company_sails_in_only_beside_another():
    game = position(side("one"), side("timid two"), cards=[TIMID]).attack("power", "one")
    assert "naval timid" not in game.moves
    assert game.defend("two").play("naval timid").results == [(1, 1, 4)]


def test_one_who_needs_company_cannot_meet_a_joust():
    jouster = character("jouster", 1, "joust")
    game = position(side("jouster"), side("timid two"), cards=[TIMID, jouster])
    assert game.attack("power", "jouster").moves == ["defend two", "done"]


def test_picks_are_no_free_run_while_some_would_not_do():
    game = position(side("timid one"), side(), cards=[TIMID]).play("challenge power 1")
    assert not game.view(0)["prompt"]["run"]
    assert game.play("attack timid").view(0)["prompt"]["least"] == 2


def test_no_challenge_is_offered_if_the_fewest_attackers_exceed_the_most():
    crowd = law('do = "change", number = "fewest_attackers", how = "set", amount = 2')
    duel = make(
        "duel", "location", 'effects = { do = "change", number = "attackers", how = "cap" }'
    )
    assert position(side("law duel one two"), side(), cards=[crowd, duel]).moves == ["done"]


def test_an_empty_deck_costs_nothing_to_a_card_that_only_adds_to_a_loss():
    more = law('do = "change", player = "opponents", number = "milled"')
    mill = spell('{ do = "discard_from_deck", player = "opponents", amount = 10 }')
    game = position(side("law", hand="spell"), side(), cards=[more, mill]).play("play spell")
    assert (game.rival.deck_size, len(game.rival.discard)) == (0, 10)


def test_a_sealed_pile_offers_no_card_to_play():
    seal = law('do = "restrict", player = "opponents", rule = "keeps_piles"')
    tomb = make(
        "tomb",
        "location",
        'effects = { do = "restrict", rule = "may_play", what = { zone = "discard" } }',
    )
    for rival, moves in (("", ["marshal one", "done"]), ("law", ["done"])):
        game = position(
            side("tomb", discard="one"), side(rival), phase="marshalling", cards=[seal, tomb]
        )
        assert game.moves == moves


def test_gold_that_is_intercepted_leaves_the_player_it_was_paid_to():
    toll = law('do = "toll", player = "opponents"')
    thief = make(
        "thief",
        "location",
        'response = "gold_in_transit"; player = "opponents"; effects = { do = "intercept_gold" }',
    )
    game = position(side("one", gold=1), side("law"), side("thief"), cards=[toll, thief])
    game.attack("power", "one").play("use thief")
    assert [game.player(seat).gold for seat in range(3)] == [0, 0, 1]


def test_a_card_seen_in_shadows_stays_there_in_the_viewers_guesses_alone():
    wraith = character("wraith", 1, cost=5, crests=["shadow"])
    rival = side(shadows="ghost", deck="wraith")
    game = position(
        side(hand="spell"),
        rival,
        side(),
        cards=[GHOST, wraith, spell('{ do = "look_at_shadows" }')],
    )
    game.play("play spell")
    assert [len(guesses(game, seat, lambda t: t.players[1].shadows[0])) for seat in (0, 2)] == [
        1,
        2,
    ]


def test_a_card_stolen_into_shadows_is_guessed_there_and_discarded_to_its_owner():
    steal = spell(
        '{ do = "steal_into_shadows", cards = { zone = "discard", controller = "opponents" } }'
    )
    purge = make("purge", "event", 'action = "any"; effects = { do = "discard_from_shadows" }')
    game = position(side(hand="spell purge"), side(discard="ghost"), cards=[GHOST, steal, purge])
    stolen = game.play("play spell").table.players[0].shadows[0]
    assert guesses(game, 1, lambda t: t.players[0].shadows[0]) == {stolen}
    assert game.play("play purge").rival.discard == ["ghost"]


def test_a_face_down_duplicate_survives_a_copy_and_is_guessed_without_spoiling_the_game():
    veil = spell(
        '{ do = "add_duplicate", cards = { zone = "deck", top = 1 }, onto = "character", '
        "face_down = true }"
    )
    game = position(side("one", hand="spell", deck="two"), side(), cards=[veil]).play("play spell")
    before = game.table.encode()
    assert len(guesses(game, 1, lambda t: t.pieces[1].duplicates[0])) > 1
    assert game.table.encode() == game.table.clone().encode() == before


def test_each_of_two_titles_has_its_own_supporter():
    greed = make("greed", "plot", 'passive = "titles_chosen"; effects = { do = "take_title" }')
    sides = side("one", plots="greed lull"), side("two"), side("three"), side("four")
    game = position(*sides, phase="plot", cards=[greed])
    game.play("plot greed", "plot lull", "plot lull", "plot lull", "seat 0")
    game.play("title master-of-whispers", "title lord-commander")
    game.play("title hand-of-the-king", "title master-of-coin", "title master-of-laws")
    game.until("challenge").play("done").attack("power", "two", 0).defend()
    assert game.asked == (2, "support")
    assert game.play("done").asked == (3, "support")


def test_a_card_borrowed_for_the_challenges_goes_back_even_if_they_are_skipped():
    skip = law('do = "restrict", rule = "skips_phase", while = "challenges"')
    loan = spell('{ do = "borrow", cards = "character", until = "challenges_phase" }')
    game = position(side("law", hand="spell"), side("one"), phase="marshalling", cards=[skip, loan])
    assert game.play("play spell")["one"].controller == 0
    assert game.until("plot")["one"].controller == 1


def test_a_card_that_cannot_kneel_gives_no_influence():
    stiff = law('do = "modify", cards = "location", gains = "cannot_kneel"')
    assert position(side("law well"), side(), cards=[stiff]).me.influence == 0


def test_a_limit_cannot_be_per_plot():
    ability = {"action": "any", "limit": 1, "per": "plot", "effects": {"do": "draw"}}
    with pytest.raises(ValueError, match="a limit is per"):
        card("odd", "location", ability)


def test_a_count_of_used_plots_falls_as_they_return():
    clerk = hero("clerk", 1, 'effects = { do = "modify", strength = "used_plots" }')
    game = position(side("clerk", plots="lull"), side(), phase="plot", cards=[clerk])
    game.play("plot lull", "seat 0")
    assert (game.me.used_plots, game["clerk"].strength) == ([], 1)
