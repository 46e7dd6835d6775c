from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import dominance, marshalling, revealing, table
from tests.games.thrones.published.tables import offered, price

CROW = character("crow", 2, traits=["Night's Watch"], cost=2)
PRIEST = character("priest", 2, crests=["holy"])
STUDY = make("study", "event", 'action = "any"; effects = { do = "draw" }')


def test_seat_of_power_takes_three_off_a_baratheon_card():
    game = marshalling(
        side("seat-of-power", hand="the-wall-ator hut", gold=4, house="baratheon")
    ).play("use seat-of-power")
    assert (price(game, "the-wall-ator"), price(game, "hut"), game.me.play) == (1, 2, [])


def test_zealot_of_the_light_takes_a_card_after_you_win_dominance():
    assert dominance("zealot-of-the-light", side(hand="one")).play(
        "use zealot-of-the-light"
    ).rival.discard == ["one"]
    assert not offered(
        dominance("zealot-of-the-light", side("five", hand="one")), "use zealot-of-the-light"
    )


def test_salladhors_crew_takes_three_off_the_next_baratheon_card():
    game = marshalling(
        side(hand="salladhors-crew the-wall-ator hut", gold=8, house="baratheon")
    ).play("marshal salladhors-crew", "use salladhors-crew")
    assert (price(game, "the-wall-ator"), price(game, "hut")) == (1, 2)


def test_margaery_tyrell_dotn_makes_an_opponent_change_plots():
    game = table("margaery-tyrell-dotn", side(plots="lull war")).play("use margaery-tyrell-dotn")
    assert game.asked == (1, "plot")
    assert game.play("plot war").rival.plot == "war"


def test_acolyte_of_the_flame_is_stronger_standing():
    assert (
        table("acolyte-of-the-flame")["acolyte-of-the-flame"].strength,
        table("acolyte-of-the-flame*")["acolyte-of-the-flame"].strength,
    ) == (3, 2)


def test_eastwatch_by_the_sea_moves_a_power_home_when_an_opponent_reveals_a_plot():
    game = revealing("", "eastwatch-by-the-sea", "one:2").play("use eastwatch-by-the-sea")
    assert (
        game["one"].power,
        game.rival.house_power,
        offered(game, "use eastwatch-by-the-sea"),
    ) == (1, 1, False)


def test_stannis_baratheon_dotn_strengthens_your_watchmen():
    game = table("stannis-baratheon-dotn crow one", "lost-ranger", cards=[CROW])
    assert [game[each].strength for each in ("crow", "one", "lost-ranger")] == [3, 1, 3]


def test_rhllors_blessing_draws_and_strengthens():
    game = marshalling(side("one", hand="rhllors-blessing", gold=3)).play(
        "marshal rhllors-blessing"
    )
    assert (game["one"].strength, game.me.hand_size) == (3, 1)


def test_melisandre_dotn_claims_more_for_dominance_and_for_unopposed_wins_without_arms():
    assert dominance("melisandre-dotn").me.power == 2
    assert [
        table("melisandre-dotn one").attack(kind, "one").me.power
        for kind in ("military", "intrigue", "power")
    ] == [1, 2, 2]


def test_for_rhllor_cuts_hands_to_four_after_an_opponents_effect_draws():
    game = table(
        side(hand="study one one one one"),
        side("priest", hand="for-rhllor two"),
        cards=[PRIEST, STUDY],
    ).play("play study", "play for-rhllor", "choose one")
    assert (game.me.hand_size, game.rival.hand, game["priest"].kneeling) == (4, ["two"], True)
    assert not offered(
        table(
            side(hand="one " * 5), side("priest", hand="for-rhllor"), phase="draw", cards=[PRIEST]
        ),
        "play for-rhllor",
    )


def test_compelled_by_the_king_seizes_dominance():
    game = dominance(side(hand="compelled-by-the-king"), "five").play("play compelled-by-the-king")
    assert (game.me.power, game.rival.power) == (1, 0)
    assert not offered(dominance(side(hand="compelled-by-the-king")), "play compelled-by-the-king")


def test_the_iron_throne_dotn_wins_dominance_past_any_cancel_unless_a_rival_has_a_throne():
    assert (
        dominance("the-iron-throne-dotn", side("five", hand="compelled-by-the-king")).me.power == 1
    )
    assert dominance("the-iron-throne-dotn", "five the-iron-throne-kl").rival.power == 1


def test_loyal_guard_duplicates_a_noble():
    game = marshalling(side("a-noble one", hand="loyal-guard")).play("use loyal-guard")
    assert (game["a-noble"].duplicates, game.me.hand) == (1, [])
