"""Questions that players argue over, under the `official` preset."""

from tests.games.thrones.position import card, character, position, side

HERO = character("hero", 2, unique=True)
KILLER = character("killer", 3, "deadly")


def event(card_id, **change):
    ability = {"action": "challenges", "target": "character", "effects": change}
    return card(card_id, "event", ability)


def test_a_duplicate_pays_all_of_a_claim_of_two():
    game = position(side("three", plot="war"), side("hero+hero"), cards=[HERO])
    game.attack("military", "three").defend().play("save hero")
    assert (game.rival.play, game.rival.discard, game.rival.dead) == (["hero"], ["hero"], [])


def test_the_duplicate_pays_the_claim_and_then_deadly_kills():
    game = position(side("killer", plot="war"), side("hero+hero"), cards=[HERO, KILLER])
    game.attack("military", "killer").defend("hero").play("save hero")
    assert (game.rival.play, game.rival.discard, game.rival.dead) == ([], ["hero"], ["hero"])


def test_a_character_that_cannot_be_killed_cannot_be_chosen_for_claim():
    ward = {"effects": {"do": "modify", "gains": "cannot_be_killed"}}
    game = position(
        side("five"), side("safe one two"), cards=[character("safe", 1, abilities=[ward])]
    )
    assert game.attack("military", "five").defend().moves == ["kill one", "kill two"]


def test_with_no_strength_on_either_side_only_deadly_happens():
    cards = [character("wraith", 0, "deadly", "renown")]
    game = position(side("wraith"), side("zero", power=2), cards=cards)
    game.attack("power", "wraith").defend("zero")
    assert (game.results, game.me.power, game.rival.power) == ([(-1, 0, 0)], 0, 2)
    assert game.rival.dead == ["zero"]


def test_a_title_adds_to_a_defender_of_no_strength():
    game = position(side("two"), side("zero", title="master-of-whispers"), side())
    assert game.attack("intrigue", "two").defend("zero").results == [(1, 2, 3)]


def test_a_challenge_is_opposed_though_the_lone_defender_dies_to_the_claim():
    game = position(side("three"), side("one")).attack("military", "three").defend("one")
    assert (game.rival.dead, game.me.power) == (["one"], 0)


def test_intimidate_voids_its_own_weaker_ally():
    game = position(side("brute two"), side("one"), cards=[character("brute", 3, "intimidate")])
    assert game.attack("power", "brute two").strengths == (3, 0)


def test_renown_wins_the_game_before_deadly_kills():
    cards = [KILLER, character("famed", 4, "renown")]
    game = position(side("killer"), side("famed", power=14), cards=cards)
    game.attack("power", "killer").defend("famed")
    assert (game.table.to_act(), game.table.ending().winners) == ([], [1])


def test_winning_power_against_an_empty_house_card_still_gives_renown_and_responses():
    cheer = {"response": "won_challenge", "effects": {"do": "draw"}}
    game = position(
        side("famed"), side("one"), cards=[character("famed", 2, "renown", abilities=[cheer])]
    )
    game.attack("power", "famed").defend("one").play("use famed")
    assert (game.me.house_power, game["famed"].power, game.me.hand) == (0, 1, ["filler"])


def test_a_participant_that_loses_the_icon_stays_in_the_challenge():
    cards = [event("slander", do="modify", loses="power")]
    game = position(side("two"), side(hand="slander"), cards=cards).attack("power", "two")
    game.play("play slander")
    assert (game["two"].icons, game.results) == (["military", "intrigue"], [(0, 2, 0)])


def test_a_character_killed_for_claim_may_kneel_to_pay_for_a_response():
    revenge = {
        "response": "lost_challenge",
        "costs": {"do": "kneel", "choose": "character"},
        "target": {"state": "attacking"},
        "effects": {"do": "kill"},
    }
    game = position(
        side("three"), side("one", hand="revenge"), cards=[card("revenge", "event", revenge)]
    )
    game.attack("military", "three").defend()
    assert game["one"].leaving
    game.play("play revenge")
    assert (game.me.dead, game.rival.dead) == (["three"], ["one"])


def test_a_duplicate_cannot_save_from_a_terminal_effect():
    cards = [HERO, event("burn", do="modify", strength=-2, gains="dies_at_zero")]
    game = position(side(hand="burn"), side("hero+hero"), cards=cards).play("play burn")
    assert (game.asked, game.rival.dead) == ((0, "challenge"), ["hero"])


def test_a_bypassed_naval_character_cannot_join():
    cards = [character("sneak", 1, "stealth"), character("ship", 3, naval="power")]
    game = position(side("sneak"), side("ship"), cards=cards).attack("power", "sneak")
    assert game.moves == ["naval ship", "pass"]
    game.play("bypass ship")
    assert game.results == [(0, 1, 0)]


def test_the_lord_commander_cannot_take_over_once_a_defender_was_declared():
    cards = [event("lure", do="remove_from_challenge"), character("ship", 1, naval="military")]
    sides = side("two", hand="lure"), side("ship"), side("five", title="lord-commander")
    game = position(*sides, cards=cards).attack("military", "two")
    game.play("naval ship", "play lure", "choose ship")
    assert (game.results, game.rival.dead) == ([(0, 2, 0)], ["ship"])


def test_strength_is_floored_only_after_all_modifiers():
    cards = [event(name, do="modify", strength=by) for name, by in (("sap", -1), ("lift", 2))]
    cards.append(event("crush", do="modify", strength=-3))
    for order, total in (("sap lift", 3), ("lift sap", 3), ("crush lift", 1), ("crush", 0)):
        game = position(side("two", hand=order), side(), cards=cards)
        assert game.play(*(f"play {name}" for name in order.split()))["two"].strength == total


def test_deadly_kills_a_character_that_is_immune_to_character_abilities():
    cards = [KILLER, character("proof", 5, "immune_to_character_abilities")]
    game = position(side("killer"), side("proof"), cards=cards)
    assert game.attack("power", "killer").defend("proof").rival.dead == ["proof"]
