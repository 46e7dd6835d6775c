"""The FAQ's timing structure: who may act, when, and in what order."""

import pytest

from tests.games.thrones.position import card, character, position, side

SAVE = {"response": "would_be_killed", "card": "character", "effects": {"do": "save"}}
GUARD = card("guard", "location", SAVE)
VETO = card("veto", "event", {"response": "triggered", "effects": {"do": "cancel"}})


def event(*effects, action="any", **ability):
    return card("spell", "event", {"action": action, "effects": effects, **ability})


def lurker(*effects, keywords=(), **ability):
    """An event in Shadows."""
    emerges = {"passive": "out_of_shadows", "effects": effects, **ability}
    return card("lurker", "event", emerges, crests="shadow", keywords=keywords)


def test_there_are_actions_before_the_plots_are_chosen():
    game = position(side(hand="spell"), side(), phase="plot", cards=[event({"do": "gain_power"})])
    assert game.asked == (0, "action")
    assert (game.play("play spell").me.power, game.asked) == (1, (0, "plot"))


def test_a_plot_goes_to_its_owners_used_pile_while_the_decks_are_exchanged():
    swap = event({"do": "swap_plots", "until": "round"})
    sides = side(hand="spell", plot="war"), side(plots="first-snows lull")
    game = position(*sides, phase="plot", cards=[swap]).play("play spell")
    game.play("plot first-snows@1", "plot lull@0", "seat 0").until("challenge")
    assert (game.me.used_plots, game.rival.used_plots) == (["quiet"], ["war"])
    game.until("first-player").play("seat 0")  # the decks are back, and each reveals its last plot
    assert (game.me.plots, game.rival.plots) == (["lull", "war"], ["first-snows", "quiet"])


def test_a_constant_notices_that_the_plots_are_chosen():
    eager = {"if": {"of": "chosen_plots"}, "effects": {"do": "modify", "strength": 1}}
    opens = {"effects": {"do": "restrict", "rule": "acts_before_plots"}}
    cards = [character("eager", 1, abilities=[eager, opens])]
    game = position(side("eager"), side(always_ask=True), phase="plot", cards=cards)
    assert game.play("plot lull")["eager"].strength == 1
    assert game.play("plot lull")["eager"].strength == 2
    assert game.until("first-player")["eager"].strength == 1


def test_a_constant_notices_gold_that_is_put_on_a_card():
    rich = {"effects": {"do": "modify", "strength": {"of": "spendable_gold"}}}
    hoards = {"action": "any", "effects": {"do": "hoard"}}
    game = position(side("miser"), side(), cards=[character("miser", 1, abilities=[rich, hoards])])
    assert game.play("use miser")["miser"].strength == 2


def test_only_the_active_player_pays_for_an_action_in_a_marshalling_turn():
    spell = event({"do": "gain_power"}, costs={"do": "pay_gold"})
    game = position(side(), side(hand="spell", gold=1), phase="marshalling", cards=[spell])
    assert game.asked == (0, "marshal")
    assert (game.play("done").asked, game.moves) == ((1, "marshal"), ["play spell", "done"])


def test_the_controller_of_an_effect_carries_it_out_first():
    spell = event({"do": "draw", "player": "each", "may": True})
    game = position(side(), side(hand="spell"), side(), cards=[spell]).play("play spell")
    assert [game.asked[0], game.play("no").asked[0], game.play("no").asked[0]] == [1, 2, 0]


def test_the_first_save_is_to_the_left_of_an_action_but_the_first_players_for_claim():
    cards = [GUARD, event({"do": "kill"}, target={"name": "One"})]
    game = position(side("guard two", hand="spell"), side("guard one"), cards=cards)
    assert game.play("play spell").asked == (1, "save")
    game = position(side("guard two"), side("guard one*"), cards=cards)
    assert game.attack("military", "two").asked == (0, "save")


def test_effects_expire_before_what_happens_at_the_end_of_the_phase():
    reward = {"passive": "phase_ends", "if": "challenges"}
    reward["effects"] = {"do": "gain_power", "amount": {"of": "strength", "cards": "this"}}
    boost = event({"do": "modify", "strength": 3, "cards": "character"})
    cards = [character("hero", 1, abilities=[reward]), boost]
    game = position(side("hero*", hand="spell"), side(), cards=cards).play("play spell")
    assert game["hero"].strength == 4
    assert game.until("plot").me.power == 1


def test_nothing_is_saved_as_a_phase_ends():
    fades = character("ghost", 1, abilities=[{"passive": "phase_ends", "effects": {"do": "kill"}}])
    game = position(side("ghost guard"), side(), cards=[fades, GUARD]).play("done", "done")
    assert (game.asked, game.me.dead) == ((0, "plot"), ["ghost"])


def test_an_event_out_of_shadows_can_be_cancelled():
    cards = [lurker({"do": "gain_power"}), VETO]
    for answer, power in (("play veto", 0), ("pass", 1)):
        game = position(side(shadows="lurker"), side(hand="veto"), cards=cards)
        assert game.play("reveal lurker", answer).me.power == power


def test_an_event_stays_in_shadows_without_a_target_that_is_open_to_triggered_effects():
    cards = [lurker({"do": "kill"}, target="character")]
    cards.append(character("aloof", 1, "immune_to_triggered_effects"))
    for rival, kind in (("", "challenge"), ("aloof", "challenge"), ("one", "shadows")):
        assert position(side(shadows="lurker"), side(rival), cards=cards).asked == (0, kind)


def test_an_event_out_of_shadows_is_played_and_resolves_before_what_that_sets_off():
    watch = {"passive": "played", "card": "event", "effects": {"do": "lose_power"}}
    cards = [lurker({"do": "gain_power", "amount": 2}), card("watch", "location", watch)]
    game = position(side("watch", shadows="lurker"), side(), cards=cards).play("reveal lurker")
    assert (game.asked, game.me.power) == ((0, "challenge"), 1)


@pytest.mark.parametrize(
    ("law", "gold", "emerges"),
    [
        ({"do": "restrict", "rule": "no_events"}, 1, False),
        ({"do": "event_toll"}, 0, False),
        ({"do": "event_toll"}, 1, True),
    ],
)
def test_an_event_out_of_shadows_obeys_the_rules_on_events(law, gold, emerges):
    cards = [lurker({"do": "gain_power"}), card("law", "location", {"effects": law})]
    game = position(side("law", shadows="lurker", gold=gold), side(), cards=cards)
    assert ("reveal lurker" in game.moves) == emerges
    if emerges:
        assert (game.play("reveal lurker").me.gold, game.rival.gold) == (0, 1)


def test_an_attachment_with_no_host_goes_from_shadows_to_the_discard_pile_unplayed():
    arrives = {"passive": "enters_play", "effects": {"do": "gain_power"}}
    cards = [card("cloak", "attachment", arrives, crests="shadow", prized=1)]
    game = position(side(shadows="cloak"), side(), cards=cards).play("reveal cloak")
    assert (game.me.discard, game.me.power, game.rival.power) == (["cloak"], 0, 0)
    assert any("Cloak" in line and "discard" in line for line in game.log(1))
