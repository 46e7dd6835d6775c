from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import dominance, offered

GREYJOY = character("greyjoy", 2, house="greyjoy", cost=2)
KING = character("king", 2, traits=["King"], cost=2)
LORD = character("lord", 2, traits=["Lord"], cost=2)
MARTELL = character("martell", 2, house="martell", cost=2)
QUEEN = character("queen", 2, traits=["Queen"], cost=2)
RECRUITS = make(
    "recruits", "event", 'action = "any"; effects = { do = "gain_gold" }', traits=["Reinforcements"]
)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
STARK = character("stark", 2, house="stark", cost=2)
VETERAN = character("veteran", 2, "stalwart")


def test_bolton_refugee_must_be_paid_unless_you_win_dominance():
    assert dominance("bolton-refugee", "one").settle().me.play == ["bolton-refugee"]
    for rival in ("two", "five"):
        assert dominance("bolton-refugee", rival).settle().me.discard == ["bolton-refugee"]
    game = dominance(side("bolton-refugee", gold=1), "five").play("option 1")
    assert (game.me.play, game.me.gold) == (["bolton-refugee"], 0)


def test_northern_cavalry_flank_attacks_standing_against_an_agenda():
    flank = "northern-cavalry-flank"
    assert not table(flank, side(agenda="defiance")).attack("power", flank)[flank].kneeling
    assert table(side(flank, agenda="defiance")).attack("power", flank)[flank].kneeling


def test_jeyne_westerling_finds_a_king_unless_there_is_another_queen():
    assert table(side("jeyne-westerling", deck="king lord"), cards=[KING, LORD]).play(
        "use jeyne-westerling", "choose king"
    ).me.hand == ["king"]
    assert table(side("jeyne-westerling", deck="king"), "queen", cards=[KING, QUEEN]).moves == [
        "done"
    ]


def test_northern_scavengers_must_rob_a_stark_or_a_lannister():
    me = side(hand="northern-scavengers one", gold=2, house="stark")
    game = marshalling(me, side(hand="two", house="lannister")).play(
        "marshal northern-scavengers", "option 2"
    )
    assert (game.me.hand, game.rival.hand) == (["one"], [])
    game = marshalling(me, side(hand="two", house="martell")).play("marshal northern-scavengers")
    assert (game.me.hand, game.rival.hand) == ([], ["two"])


def test_ranger_of_winter_is_at_home_in_winter():
    ranger = (
        table("one", "ranger-of-winter", season="winter")
        .attack("intrigue", "one")
        .defend("ranger-of-winter")["ranger-of-winter"]
    )
    assert (
        ranger.kneeling,
        ranger.keywords,
        table("ranger-of-winter")["ranger-of-winter"].keywords,
    ) == (False, ["stealth"], [])


def test_maester_vyman_ator_shields_a_stark_but_not_in_summer():
    me = side(hand="slay")
    assert (
        table(me, "maester-vyman-ator stark", cards=[SLAY, STARK])
        .play("play slay", "choose stark", "use maester-vyman-ator")
        .rival.dead
        == []
    )
    assert table(me, "maester-vyman-ator one", cards=[SLAY]).play(
        "play slay", "choose one"
    ).rival.dead == ["one"]
    assert table(me, "maester-vyman-ator stark", season="summer", cards=[SLAY, STARK]).play(
        "play slay", "choose stark"
    ).rival.dead == ["stark"]


def test_northern_cave_shelters_your_participants_in_winter():
    game = (
        table("northern-cave one two three", season="winter")
        .attack("power", "one two three")
        .play("use northern-cave", "choose one", "choose two", "done")
    )
    assert (game.results, game["one"].kneeling, game["two"].kneeling) == ([(0, 3, 0)], False, False)
    assert not offered(table("northern-cave one").attack("power", "one"), "use northern-cave")


def test_the_long_winter_falls_on_one_house_and_lasts_until_summer():
    me = side(
        "martell greyjoy",
        hand="the-long-winter the-long-winter the-long-winter",
        gold=12,
        house="martell",
    )
    game = marshalling(me, season="winter", cards=[GREYJOY, MARTELL]).play(
        "marshal the-long-winter"
    )
    game.play(game.moves[0])
    assert (game["martell"].strength, game["greyjoy"].strength) == (1, 2)
    assert "marshal the-long-winter" not in game.play("marshal the-long-winter").moves
    game = marshalling(me, season="summer", cards=[GREYJOY, MARTELL]).play(
        "marshal the-long-winter"
    )
    assert game.play(game.moves[0]).me.hand_size == 3


def test_the_long_winter_is_limited_to_one_on_each_house_card():
    me = side(hand="the-long-winter " * 3, gold=12, house="martell")
    game = marshalling(me, side(house="stark"), season="winter")
    game.play("marshal the-long-winter", "attach house-card-martell", "marshal the-long-winter")
    assert (game.me.play, game.moves) == (["the-long-winter"] * 2, ["done"])


def test_winterfell_rookery_changes_plots_after_you_lose_at_military():
    rival = side("winterfell-rookery", gold=1, plots="lull war")
    game = table("one", rival).attack("military", "one").play("use winterfell-rookery", "plot war")
    assert (game.rival.plot, game.rival.gold, game.rival.play) == ("war", 0, [])
    assert not offered(table("one", rival).attack("power", "one"), "use winterfell-rookery")


def test_needle_ator_returns_to_a_stalwart_newcomer():
    game = marshalling(side("well", hand="one veteran", discard="needle-ator"), cards=[VETERAN])
    assert not offered(game.play("marshal one"), "use needle-ator")
    veteran = game.play("marshal veteran", "use needle-ator")["veteran"]
    assert (veteran.strength, "stealth" in veteran.keywords) == (3, True)


def test_bandit_of_winter_sacks_a_keep_in_the_right_season():
    keep = card("keep", "location", house="greyjoy")
    for season, left in (("winter", ["hut"]), ("summer", ["keep", "hut"])):
        game = marshalling(
            side(hand="bandit-of-winter", gold=4), "keep hut", season=season, cards=[keep]
        )
        assert game.play("marshal bandit-of-winter").rival.play == left


def test_depleted_host_calls_for_reinforcements_after_its_win():
    me = side("depleted-host one", deck="boon recruits")
    assert table(me, cards=[RECRUITS]).attack("power", "depleted-host").play(
        "use depleted-host"
    ).moves == ["choose recruits"]
    assert not offered(table(me, cards=[RECRUITS]).attack("power", "one"), "use depleted-host")


def test_northern_infantry_defends_standing_against_no_agenda():
    for agenda, kneeling in ((None, False), ("kings-of-summer", True)):
        assert (
            table(side("one", agenda=agenda), "northern-infantry")
            .attack("power", "one")
            .defend("northern-infantry")["northern-infantry"]
            .kneeling
            == kneeling
        )


def test_secret_hideout_draws_from_the_bottom_and_returns_in_winter():
    game = table(side(hand="secret-hideout do-draw", deck="one two"), season="winter").play(
        "play secret-hideout", "play do-draw"
    )
    assert (game.me.hand, game.me.known_top) == (["filler", "filler"], ["secret-hideout"])
    assert table(side(hand="secret-hideout")).play("play secret-hideout").me.discard == [
        "secret-hideout"
    ]


def test_cat_o_the_canals_is_immune_to_opponents_and_their_stealth():
    game = table(side("a-stealth", hand="do-kill"), "cat-o-the-canals").play("play do-kill")
    assert game.me.dead == ["a-stealth"]
    assert table("a-stealth", "cat-o-the-canals").attack("power", "a-stealth").asked == (
        1,
        "defenders",
    )


def test_cat_o_the_canals_holds_a_single_weapon():
    game = marshalling(side("cat-o-the-canals", hand="a-weapon a-weapon bauble")).play(
        "marshal a-weapon"
    )
    assert game.moves == ["done"]
    assert table("cat-o-the-canals+a-weapon+a-weapon").play("choose a-weapon").me.discard == [
        "a-weapon"
    ]


def test_cat_o_the_canals_gives_way_to_arya():
    assert table("cat-o-the-canals arya-stark").me.discard == ["cat-o-the-canals"]
