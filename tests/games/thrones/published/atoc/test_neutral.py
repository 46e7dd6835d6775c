import pytest

from tests.games.thrones.invent import spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import choices, offered, price


def test_a_nest_of_vipers_gives_unique_sand_snakes_renown_for_a_martells_death():
    game = table("one", side("a-martell* dorea-sand-atoc* a-sand-snake*", hand="a-nest-of-vipers"))
    game.attack("military", "one").play("kill a-martell", "play a-nest-of-vipers")
    assert (game["dorea-sand-atoc"].keywords, game["a-sand-snake"].keywords) == (["renown"], [])


def test_free_man_stands_a_warrior_as_he_goes():
    game = (
        table("one", "free-man* a-war*")
        .attack("military", "one")
        .play("kill free-man", "use free-man")
    )
    assert (game["a-war"].kneeling, game["one"].kneeling) == (False, True)


def test_tourney_lance_gives_joust_and_draws():
    game = marshalling(side("one", hand="tourney-lance", gold=1)).play("marshal tourney-lance")
    assert (game["one"].keywords, game.me.hand) == (["joust"], ["filler"])


def test_lyanna_stark_weakens_kneeling_commoners_and_her_death_rouses_the_lords():
    game = table("a-lord two the-stark*", "lyanna-stark*").attack("power", "a-lord")
    assert [game[each].strength for each in ("a-lord", "two", "the-stark")] == [1, 2, 2]
    game.attack("military", "two")
    assert (game["a-lord"].kneeling, game["a-lord"].keywords, game["two"].kneeling) == (
        False,
        ["deadly"],
        True,
    )


def test_champions_favour_gives_melee():
    assert table("one+champions-favour")["one"].keywords == ["melee"]


def test_finger_dance_cancels_an_event_and_comes_back_unless_it_hits_a_character():
    for top, discard in (("hut", []), ("one", ["finger-dance"])):
        game = table(side(hand="boon", deck=top), side("a-ironborn", hand="finger-dance"))
        game.play("play boon", "play finger-dance")
        assert (game.me.gold, game.me.discard, game.rival.discard) == (0, [top, "boon"], discard)


def test_ghost_of_high_heart_strengthens_the_brotherhood_and_swaps_a_card_of_any_hand():
    game = table(side("ghost-of-high-heart", hand="one"), side("a-brotherhood", hand="five"))
    game.play("use ghost-of-high-heart", "seat 1", "choose five@1")
    assert (game["a-brotherhood"].strength, game.rival.hand) == (3, ["filler"])
    game = table(side("ghost-of-high-heart", hand="one", power=1), "a-brotherhood")
    game.play("use ghost-of-high-heart", "seat 0", "choose one")
    assert (game["a-brotherhood"].strength, game.me.hand) == (2, ["filler"])


def test_ocean_road_makes_a_noble_or_a_warrior_cheaper():
    game = marshalling(side("ocean-road", hand="a-noble a-war a-holy", gold=2)).play(
        "use ocean-road"
    )
    assert [price(game, each) for each in ("a-noble", "a-war", "a-holy")] == [1, 1, 2]


def test_satin_has_everyone_discard_draw_or_keep_their_top_card():
    for option, discard, hand in ((1, ["two"], []), (2, [], ["two"]), (3, [], [])):
        game = marshalling(side("satin", deck="one"), side(deck="two")).play(
            "use satin", f"option {option}"
        )
        assert (game.rival.discard, game.rival.hand, game.me.hand_size) == (
            discard,
            hand,
            len(hand),
        )


def test_first_ranger_joins_the_watch_and_stands_its_other_members():
    game = (
        table("the-stark+first-ranger a-nights-watch* one*")
        .attack("power", "the-stark")
        .play("use first-ranger")
    )
    assert [game[each].kneeling for each in ("the-stark", "a-nights-watch", "one")] == [
        True,
        False,
        True,
    ]
    assert offered(marshalling("the-stark+first-ranger satin*"), "use satin")


def test_isle_of_faces_counts_your_kneeling_uniques_for_dominance():
    assert table("isle-of-faces the-stark* the-martell five*", "the-greyjoy*").me.dominance == 4


def test_a_champion_arises_for_a_round_in_which_you_won_every_challenge():
    def fought(defenders):
        game = (
            table(side("one a-army", hand="a-champion-arises"), "two", "")
            .attack("intrigue", "one")
            .defend()
        )
        return game.play("done").attack("intrigue", "two", 0).defend(defenders).play("done", "done")

    sides = side("one", hand="a-champion-arises"), "", ""
    assert (
        table(*sides)
        .attack("power", "one")
        .play("done", "done", "done", "play a-champion-arises")["one"]
        .power
        == 2
    )
    assert not offered(fought(""), "play a-champion-arises")
    assert not offered(dominance(*sides), "play a-champion-arises")


@pytest.mark.parametrize(("raven", "gold"), [("black-raven", 5), ("white-raven", 3)])
def test_heavy_taxes_cap_income_before_a_raven_changes_it(raven, gold):
    six = card("six", "plot", income=6)
    game = marshalling(side(hand=f"heavy-taxes {raven}", gold=1), side(plot="six"), cards=[six])
    assert game.play("marshal heavy-taxes", f"marshal {raven}", "done").rival.gold == gold


def test_heavy_taxes_do_nothing_beside_an_agenda():
    game = marshalling(side(hand="heavy-taxes", agenda="the-white-book"), side(plot="rich"))
    assert game.play("marshal heavy-taxes", "done").rival.gold == 5


def test_old_bears_crow_makes_up_for_each_missing_icon():
    watch = [
        character(name, 2, icons=icons, traits=["Night's Watch"])
        for name, icons in [("ranger", ["military"]), ("steward", ["intrigue", "power"])]
    ]
    muster = spell('{ do = "kneel", cards = { has = "war" } }')
    theirs = side("old-bears-crow ranger steward a-nights-watch only-military", hand="spell")
    game = table("a-stealth", theirs, cards=[*watch, muster]).play("play spell")
    names = ["ranger", "steward", "a-nights-watch", "only-military"]
    assert [game[each].strength for each in names] == [3, 2, 2, 2]
    assert [each for each in names if game[each].kneeling] == ["steward"]
    game.attack("military", "a-stealth").until("stealth")
    assert choices(game) == ["a-nights-watch", "only-military"]


def test_flea_bottom_brings_one_character_cheap_and_kneeling():
    game = marshalling(side("flea-bottom", hand="hut a-knight a-lord", gold=4))
    game.play("use flea-bottom", "marshal hut", "marshal a-knight", "marshal a-lord")
    assert [game[each].kneeling for each in ("hut", "a-knight", "a-lord")] == [False, True, False]
    assert game.me.gold == 0


def test_jalabhar_xho_gains_in_a_round_without_a_loss():
    assert table("one", "jalabhar-xho").until("plot")["jalabhar-xho"].power == 2
    game = table("one", "jalabhar-xho").attack("intrigue", "one")
    assert game.until("plot")["jalabhar-xho"].power == 0


def test_jalabhar_xho_loses_all_to_a_wide_dominance():
    assert dominance("five two", "jalabhar-xho:3")["jalabhar-xho"].power == 0
    assert dominance("five one", "jalabhar-xho:3")["jalabhar-xho"].power == 5


def test_condemned_strips_traits_and_immunities():
    proof = character("proof", 2, "immune_to_events", traits=["Knight"])
    sweep = spell('{ do = "kneel", cards = { type = "character", but = { trait = "Knight" } } }')
    game = table(side("proof+condemned a-knight", hand="spell"), cards=[proof, sweep])
    assert (game.play("play spell")["proof"].kneeling, game["a-knight"].kneeling) == (True, False)


def test_condemned_kills_when_its_player_wins_dominance():
    for mine, dead in [("five", ["two"]), ("one", [])]:
        game = marshalling(side(mine, hand="condemned", gold=2), "two")
        assert game.play("marshal condemned", "attach two").until("plot").rival.dead == dead


def test_isle_of_faces_leaves_out_a_character_that_counts_nothing_for_dominance():
    gag = spell('{ do = "modify", cards = "character", gains = "counts_no_dominance" }')
    game = table(side("isle-of-faces the-stark*", hand="spell"), cards=[gag])
    assert game.play("play spell").me.dominance == 0


def test_shadow_tower_knight_stops_your_cards_gaining_traits():
    game = table(side("shadow-tower-knight one+rhaegars-harp a-wildling", agenda="the-last-giants"))
    assert (game["one"].strength, game["a-wildling"].strength) == (1, 3)


def test_overwhelming_numbers_lets_only_armies_defend():
    def attack(attackers):
        return table(
            side("a-dothraki a-dothraki one", hand="overwhelming-numbers"), "a-army five"
        ).attack("power", attackers)

    assert attack("a-dothraki a-dothraki").play("play overwhelming-numbers").moves == [
        "defend a-army",
        "done",
    ]
    assert not offered(attack("a-dothraki one"), "play overwhelming-numbers")


def test_thoros_of_myr_atoc_is_not_met_by_a_lone_commoner_in_a_melee():
    assert table("thoros-of-myr-atoc", "five", "").attack(
        "power", "thoros-of-myr-atoc"
    ).results == [(0, 3, 0)]
    assert (
        "defend five"
        in table("thoros-of-myr-atoc", "five").attack("power", "thoros-of-myr-atoc").moves
    )


def test_seal_of_the_crown_adds_a_draw_and_taxes_others():
    game = marshalling(side(hand="seal-of-the-crown"), side(hand="do-draw")).play(
        "marshal seal-of-the-crown", "play do-draw", "choose filler"
    )
    assert game.rival.hand == ["filler"]
    game.until("plot").play("plot lull", "plot lull", "seat 0").until("marshal")
    assert (len(game.me.hand), len(game.rival.hand)) == (3, 4)
