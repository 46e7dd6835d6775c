from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import dominance, table
from tests.games.thrones.published.tables import choices, marshalling, offered

BANISH = make(
    "banish", "event", 'action = "any"; target = "character"; effects = { do = "discard" }'
)
CHAMPION = character("champion", 2, unique=True)
RECALL = make(
    "recall", "event", 'action = "any"; target = "character"; effects = { do = "to_hand" }'
)
SEPTON = character("septon", 2, crests=["holy"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
BANNERMAN = character("bannerman", 2, traits=["Bannerman"])
GIANT = character("giant", 4, cost=4)
STAG = character("stag", 2, house="baratheon", cost=2)
WOLF = character("wolf", 2, house="stark", cost=2)


def test_brightwater_keep_returns_a_discarded_card():
    game = (
        table("one", side("brightwater-keep", hand="hut"))
        .attack("intrigue", "one")
        .play("use brightwater-keep")
    )
    assert (game.rival.hand, game.rival.discard) == (["hut"], [])
    assert not offered(
        table(side("brightwater-keep one", hand="banish"), cards=[BANISH]).play("play banish"),
        "use brightwater-keep",
    )


def test_ser_imry_florent_cannot_be_returned():
    assert table(side("ser-imry-florent one", hand="recall"), cards=[RECALL]).play(
        "play recall"
    ).me.hand == ["one"]


def test_ser_imry_florent_likes_either_season():
    for season, strength in (("summer", 3), ("winter", 3), ("neither", 1)):
        assert table("ser-imry-florent", season=season)["ser-imry-florent"].strength == strength


def test_ser_garlan_tyrell_is_idle_in_summer():
    for season, state in (("summer", (True, 0)), ("winter", (False, 2))):
        game = table("ser-garlan-tyrell:2", season=season)
        assert (game["ser-garlan-tyrell"].kneeling, game["ser-garlan-tyrell"].power) == state


def test_shadow_killer_strikes_a_player_with_more_cards():
    game = table(
        side(shadows="shadow-killer", gold=2, house="baratheon"),
        side("champion+champion", hand="hut"),
        cards=[CHAMPION],
    ).play("reveal shadow-killer", "use shadow-killer")
    assert game.rival.dead == ["champion"]
    assert not offered(
        table(side(shadows="shadow-killer", gold=2, house="baratheon"), "one").play(
            "reveal shadow-killer"
        ),
        "use shadow-killer",
    )


def test_melisandre_kr_counts_and_raises_the_holy_dead():
    assert (
        table(
            side("melisandre-kr", dead="septon five"), side(dead="septon"), cards=[SEPTON]
        ).me.dominance
        == 5
    )
    assert dominance(side("melisandre-kr", dead="septon five"), "four", cards=[SEPTON]).play(
        "use melisandre-kr"
    ).me.dead == ["five"]


def test_stannis_baratheon_kr_rewards_events_in_winter():
    game = table(side("stannis-baratheon-kr one:1", hand="boon"), season="winter").play(
        "play boon", "use stannis-baratheon-kr"
    )
    assert (game["stannis-baratheon-kr"].strength, game["stannis-baratheon-kr"].power) == (4, 1)
    assert not offered(
        table(side("stannis-baratheon-kr", hand="boon")).play("play boon"),
        "use stannis-baratheon-kr",
    )


def test_brightwater_man_at_arms_never_kneels_and_leaves_after_dominance():
    game = table("brightwater-man-at-arms").attack("power", "brightwater-man-at-arms")
    assert not game["brightwater-man-at-arms"].kneeling
    assert game.until("plot").me.discard == ["brightwater-man-at-arms"]


def test_maester_cressen_kr_returns_the_last_discard():
    game = table(
        side(shadows="maester-cressen-kr", hand="slay", discard="one two", house="baratheon"),
        cards=[SLAY],
    ).play("reveal maester-cressen-kr", "use maester-cressen-kr")
    assert game.me.discard == ["one"]
    assert game.play("play slay", "use maester-cressen-kr").me.discard == ["slay"]


def test_mace_tyrell_brings_victory_nearer_for_all():
    for season, needed in (("neither", 13), ("summer", 15)):
        game = table("mace-tyrell:2", season=season)
        assert game.me.power_to_win == game.rival.power_to_win == needed


def test_storm_the_gate_discards_the_kneeling():
    game = dominance(side("one* two", hand="storm-the-gate", gold=3), "three* hut*").play(
        "play storm-the-gate"
    )
    assert (game.me.play, game.rival.play) == (["two"], ["hut"])


def test_alester_florent_adds_three_a_bannerman_in_power_challenges():
    for kind, strength in (("power", 7), ("military", 1)):
        game = table(side("alester-florent bannerman one", hand="hut"), cards=[BANNERMAN]).play(
            "use alester-florent", "choose hut", "choose one"
        )
        assert game.attack(kind, "one").results == [(0, strength, 0)]


def test_melisandres_favor_borrows_a_character_until_dominance_ends():
    game = marshalling(side(hand="melisandres-favor", gold=3, house="baratheon"), "five").play(
        "marshal melisandres-favor"
    )
    assert game["five"].controller == 0
    assert game.until("plot")["five"].controller == 1


def test_forced_march_stands_three_gold_of_characters():
    game = table(
        side("stag* wolf* one* giant*", hand="forced-march"), cards=[GIANT, STAG, WOLF]
    ).play("play forced-march", "choose stag")
    assert choices(game) == ["one"]
    assert game.play("choose one").me.dominance == 3


def test_riches_of_the_reach_draws_four_and_never_again():
    game = (
        table(side(hand="riches-of-the-reach"), phase="plot")
        .play("play riches-of-the-reach", "plot lull", "plot lull", "seat 0")
        .until("marshal")
    )
    assert (len(game.me.hand), len(game.rival.hand)) == (4, 2)
