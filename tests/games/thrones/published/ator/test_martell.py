from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import dominance, offered, opening

MARTELL = character("martell", 2, house="martell", cost=2)
RECRUITS = make(
    "recruits", "event", 'action = "any"; effects = { do = "gain_gold" }', traits=["Reinforcements"]
)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')


def test_starfall_bannerman_strengthens_every_dayne_unless_it_is_winter():
    for season, bonus in (("neither", 1), ("winter", 0)):
        game = table("starfall-bannerman one", "ser-arthur-dayne", season=season)
        strengths = [
            game[each].strength for each in ("starfall-bannerman", "ser-arthur-dayne", "one")
        ]
        assert strengths == [1 + bonus, 5 + bonus, 1]


def test_southron_scavengers_must_rob_a_martell_or_a_greyjoy():
    me = side(hand="southron-scavengers one", gold=2, house="martell")
    game = marshalling(me, side(hand="two", house="greyjoy")).play(
        "marshal southron-scavengers", "option 2"
    )
    assert (game.me.hand, game.rival.hand) == (["one"], [])
    game = marshalling(me, side(hand="two", house="stark")).play("marshal southron-scavengers")
    assert (game.me.hand, game.rival.hand) == ([], ["two"])


def test_maester_of_the_sun_saves_a_martell_in_summer_for_a_card():
    me = side("maester-of-the-sun martell", hand="slay hut")
    game = table(me, season="summer", cards=[MARTELL, SLAY]).play(
        "play slay", "choose martell", "use maester-of-the-sun", "choose hut"
    )
    assert (game.me.dead, game.me.hand, game["maester-of-the-sun"].kneeling) == ([], [], True)
    assert table(me, cards=[MARTELL, SLAY]).play("play slay", "choose martell").me.dead == [
        "martell"
    ]


def test_knights_of_the_sun_turn_gold_into_strength_in_summer():
    game = marshalling(side("knights-of-the-sun", gold=3), season="summer").play(
        "use knights-of-the-sun", "option 2"
    )
    assert (game["knights-of-the-sun"].strength, game.me.gold) == (5, 1)
    assert not offered(marshalling(side("knights-of-the-sun", gold=3)), "use knights-of-the-sun")


def test_open_market_trades_two_cards_for_one_in_summer():
    me = side("open-market", hand="one two", discard="five")
    assert dominance(me, season="summer").play(
        "use open-market", "choose one", "choose two", "choose five"
    ).me.hand == ["five"]
    assert not offered(dominance(me), "use open-market")


def test_underhanded_assassin_voids_the_stronger_on_both_sides_as_he_attacks():
    assert table("underhanded-assassin four", "two three").attack(
        "intrigue", "underhanded-assassin four"
    ).defend("two three").results == [(0, 2, 2)]
    assert table("four", "underhanded-assassin").attack("intrigue", "four").defend(
        "underhanded-assassin"
    ).results == [(0, 4, 2)]


def test_rookery_of_sunspear_changes_plots_after_a_wide_intrigue_win():
    me = side("rookery-of-sunspear three four", gold=1, plots="lull war")
    game = table(me).attack("intrigue", "four").play("use rookery-of-sunspear", "plot war")
    assert (game.me.plot, game.me.gold, game.me.discard) == ("war", 0, ["rookery-of-sunspear"])
    assert not offered(table(me).attack("intrigue", "three"), "use rookery-of-sunspear")


def test_refugee_of_the_citadel_must_be_paid_unless_you_win_dominance():
    assert dominance("refugee-of-the-citadel").me.play == ["refugee-of-the-citadel"]
    assert dominance("refugee-of-the-citadel", "five").me.discard == ["refugee-of-the-citadel"]
    assert dominance(side("refugee-of-the-citadel", gold=1), "five").play("option 1").me.play == [
        "refugee-of-the-citadel"
    ]


def test_pit_viper_dies_biting_even_when_it_loses():
    game = (
        table("pit-viper", "four five")
        .attack("military", "pit-viper")
        .defend("four five")
        .play("kill four", "use pit-viper")
    )
    assert (game.me.discard, game.rival.dead) == (["pit-viper"], ["four", "five"])
    assert not offered(table("pit-viper one").attack("military", "pit-viper one"), "use pit-viper")


def test_desert_exiles_draw_after_reinforcements():
    game = table(side(hand="boon recruits"), "desert-exiles", cards=[RECRUITS])
    assert "use desert-exiles" not in game.play("play boon").moves
    assert game.play("play recruits", "use desert-exiles").rival.hand_size == 1


def test_a_game_of_cyvasse_lets_the_strongest_return_a_character_unless_a_duplicate_saves_it():
    sides = side("five", hand="a-game-of-cyvasse"), "jojen-reed+jojen-reed"
    game = table(*sides).play("play a-game-of-cyvasse", "yes", "choose jojen-reed")
    assert (game.asked, game["five"].kneeling, game["jojen-reed"].kneeling) == (
        (1, "save"),
        True,
        True,
    )
    assert game.play("save jojen-reed").rival.play == ["jojen-reed"]
    game = table(side("one", hand="a-game-of-cyvasse"), "two").play("play a-game-of-cyvasse")
    assert game.asked == (1, "may")
    assert game.play("yes", "choose one").me.hand == ["one"]
    assert (
        table(side("two", hand="a-game-of-cyvasse"), "two").play("play a-game-of-cyvasse").asked[1]
        == "challenge"
    )


def test_obara_sand_ator_buys_one_more_mulligan():
    game = opening(side(deck="obara-sand-ator " * 30), mulligan=True).play("mulligan", "mulligan")
    assert (game.me.removed, len(game.me.hand)) == (["obara-sand-ator"], 7)
    assert "mulligan" not in game.moves
