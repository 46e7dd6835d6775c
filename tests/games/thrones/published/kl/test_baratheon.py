from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, revealing, table
from tests.games.thrones.published.tables import offered

KNIGHT = character("knight", 2, traits=["Knight"], cost=2)
LORD = character("lord", 2, traits=["Lord"], cost=2)
BARATHEON = character("baratheon", 2, house="baratheon", cost=2)
BRUTE = character("brute", 2, icons=["military"])
DEN = card("den", "location", crests=["shadow"])
HUMBLE = make("humble", "event", 'action = "any"; target = "character"; effects = { do = "kneel" }')
LADY = character("lady", 2, traits=["Lady"], cost=2)
LURKER = character("lurker", 2, crests=["shadow"])
STAR = character("star", 2, "renown")
STUDY = make("study", "event", 'action = "any"; effects = { do = "draw" }')


def test_kingswood_trail_waylays_a_defender_of_a_power_challenge():
    game = (
        table("kingswood-trail one", "five brute", cards=[BRUTE])
        .attack("power", "one")
        .play("use kingswood-trail")
    )
    assert (game.results, game.me.shadows, game["brute"].kneeling) == (
        [(0, 1, 0)],
        ["kingswood-trail"],
        False,
    )
    assert not offered(
        table("kingswood-trail one", "five").attack("military", "one"), "use kingswood-trail"
    )


def test_robert_baratheon_kl_stands_three_times_a_phase_with_nothing_in_shadows():
    game = table(
        side("robert-baratheon-kl", hand="humble humble humble humble"), cards=[HUMBLE]
    ).play(*["play humble", "use robert-baratheon-kl"] * 3)
    assert not game["robert-baratheon-kl"].kneeling
    assert not offered(game.play("play humble"), "use robert-baratheon-kl")
    assert not offered(
        table("robert-baratheon-kl*", side(shadows="den"), cards=[DEN]), "use robert-baratheon-kl"
    )


def test_the_iron_throne_kl_robs_a_larger_hand():
    for mine, left in (("", 0), ("one", 1)):
        game = table(
            side(shadows="the-iron-throne-kl", hand=mine, gold=1, house="baratheon"),
            side(hand="two"),
        )
        assert (
            game.play("reveal the-iron-throne-kl", "use the-iron-throne-kl 1").rival.hand_size
            == left
        )


def test_the_iron_throne_kl_hides_when_an_opponent_draws_out_of_turn():
    assert table(side(hand="study"), "the-iron-throne-kl", cards=[STUDY]).play(
        "play study", "use the-iron-throne-kl 2"
    ).rival.shadows == ["the-iron-throne-kl"]
    assert table("", "the-iron-throne-kl", phase="draw").asked == (0, "marshal")


def test_the_queen_of_thorns_claims_once_a_phase_for_shadows():
    game = table(
        side("the-queen-of-thorns", shadows="den"), side(shadows="lurker"), cards=[DEN, LURKER]
    ).play("reveal den", "use the-queen-of-thorns", "reveal lurker")
    assert (game["the-queen-of-thorns"].power, offered(game, "use the-queen-of-thorns")) == (
        1,
        False,
    )


def test_margaery_tyrell_kl_blanks_anyone_but_a_lady():
    game = table(
        side("margaery-tyrell-kl", shadows="den"), "star lady", cards=[DEN, LADY, STAR]
    ).play("reveal den", "use margaery-tyrell-kl")
    assert (game["star"].blank, game["lady"].blank) == (True, False)


def test_knight_of_flowers_kl_never_kneels_with_nothing_in_shadows():
    assert (
        not table("knight-of-flowers-kl")
        .attack("power", "knight-of-flowers-kl")["knight-of-flowers-kl"]
        .kneeling
    )
    assert (
        table("knight-of-flowers-kl", side(shadows="den"), cards=[DEN])
        .attack("power", "knight-of-flowers-kl")["knight-of-flowers-kl"]
        .kneeling
    )


def test_small_council_chamber_comes_out_for_a_council_event_and_goes_back_after_an_intrigue():
    game = table(
        side(
            "one two",
            shadows="small-council-chamber",
            discard="boon lie-for-your-king",
            gold=1,
            house="baratheon",
        )
    ).play("reveal small-council-chamber", "use small-council-chamber")
    assert (game.me.hand, game.attack("power", "one").me.shadows) == (["lie-for-your-king"], [])
    assert game.attack("intrigue", "two").me.shadows == ["small-council-chamber"]


def test_king_roberts_hammer_stands_a_baratheon_between_the_seasons():
    game = table("king-roberts-hammer baratheon* one*", cards=[BARATHEON]).play(
        "use king-roberts-hammer"
    )
    assert (game["baratheon"].kneeling, game["one"].kneeling) == (False, True)
    assert table("king-roberts-hammer", season="winter")["king-roberts-hammer"].kneeling


def test_blackwater_bay_returns_a_discard_to_shadows_after_a_power_win():
    me = side("blackwater-bay one", discard="den hut")
    assert table(me, cards=[DEN]).attack("power", "one").play("use blackwater-bay").me.shadows == [
        "den"
    ]
    assert not offered(table(me, cards=[DEN]).attack("military", "one"), "use blackwater-bay")


def test_royal_entourage_follows_a_lord_from_hand_and_discard_pile():
    game = marshalling(
        side(hand="one lord royal-entourage", discard="royal-entourage royal-entourage", gold=2),
        cards=[LORD],
    )
    assert game.play("marshal one").asked == (0, "marshal")
    assert (
        game.play(
            "marshal lord",
            "use royal-entourage 1",
            "use royal-entourage 2",
            "use royal-entourage 2",
        ).me.play.count("royal-entourage")
        == 3
    )


def test_jousting_steed_gives_renown_or_rides_alone_for_a_phase():
    game = table("knight+jousting-steed", "one zero", cards=[KNIGHT])
    assert game["knight"].keywords == ["renown"]
    assert game.play("use jousting-steed")["knight"].keywords == []
    assert game.attack("power", "jousting-steed").play("defend one").moves == ["done"]
    assert (game.play("done").results, game.until("plot").me.hand) == (
        [(0, 2, 1)],
        ["jousting-steed"],
    )


def test_city_watch_flushes_a_card_out_of_shadows():
    game = (
        table("city-watch", side(shadows="a-shadow"))
        .attack("power", "city-watch")
        .play("use city-watch")
    )
    assert game.until("plot").rival.discard == ["a-shadow"]
    game = (
        table("city-watch", side(shadows="a-shadow", gold=2))
        .attack("power", "city-watch")
        .play("use city-watch")
    )
    assert game.until("either").play("option 1").rival.play == ["a-shadow"]


def test_moon_boy_makes_an_opponent_reveal_a_used_plot():
    game = revealing("rich war", "moon-boy", "")
    while game.view()["round"] < 3:
        game.play("pass" if "pass" in game.moves else "done")
    game.play("use moon-boy", "plot calm")
    assert (game.rival.plot, game.rival.used_plots, game.rival.plots) == (
        "quiet",
        ["war"],
        ["calm", "calm"],
    )


def test_moon_boy_needs_a_used_plot():
    assert not offered(table("moon-boy", phase="plot"), "use moon-boy")


def test_abandoned_forge_stores_weapons_and_hands_them_out():
    game = table(
        side(shadows="abandoned-forge", deck="a-weapon a-weapon", gold=2, house="baratheon")
    )
    game.play(
        "reveal abandoned-forge",
        "use abandoned-forge 1",
        "pay 2",
        "choose a-weapon",
        "choose a-weapon",
    )
    game.play("use abandoned-forge 2", "choose a-weapon")
    assert (game.me.hand, game.me.play) == (["a-weapon"], ["abandoned-forge", "a-weapon"])


def test_the_black_cells_keeps_a_character_from_kneeling_to_defend():
    game = table(side("the-black-cells", shadows="a-shadow", gold=2), "five").play(
        "reveal a-shadow", "use the-black-cells"
    )
    assert game.attack("power", "a-shadow").results == [(0, 2, 0)]


def test_ser_davos_seaworth_kl_saves_an_attachment_and_moves_it():
    game = table(
        side("ser-davos-seaworth-kl one+bauble", hand="spell"),
        cards=[spell('{ do = "discard", cards = "attachment" }')],
    )
    assert game.play("play spell", "use ser-davos-seaworth-kl")["bauble"].host.startswith(
        "ser-davos"
    )
