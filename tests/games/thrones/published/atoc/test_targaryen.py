from tests.games.thrones.position import side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered


def test_ser_barristan_selmy_atoc_discards_to_cut_down_a_participant():
    selmy = "ser-barristan-selmy-atoc"
    game = table(side(f"{selmy} one", hand="hut"), "two").attack("power", selmy).defend("two")
    assert game.play(f"use {selmy}", "choose hut", "choose two").rival.dead == ["two"]
    assert not offered(
        table(side(f"{selmy} one", hand="hut")).attack("power", "one"), f"use {selmy}"
    )


def test_dragon_support_gives_melee_and_weakens_the_other_side():
    game = (
        table(side("one", hand="dragon-support"), "two three four")
        .attack("power", "one")
        .defend("two three")
    )
    assert game.play("play dragon-support").results == [(0, 3, 3)]
    assert [game[each].strength for each in ("one", "two", "four")] == [1, 1, 4]


def test_khaleesis_faithful_takes_a_power_from_the_attacker_in_a_melee():
    sides = side("one hut:1", power=1), "khaleesis-faithful", ""
    for option, house in ((1, 0), (2, 1)):
        game = table(*sides).attack("power", "one").defend("khaleesis-faithful")
        game.play("use khaleesis-faithful 4", f"option {option}")
        assert (game.me.power, game.me.house_power, game.rival.house_power) == (1, house, 1)
    assert table(*sides[:2])["khaleesis-faithful"].notes == []


def test_meereen_tourney_grounds_weaken_by_three_with_the_most_uniques():
    for others, strength in (("", 4), ("the-targaryen*", 2)):
        game = table("five", f"meereen-tourney-grounds {others}").attack("power", "five")
        assert game.play("use meereen-tourney-grounds")["five"].strength == strength


def test_ride_them_down_gives_renown_and_returns_after_a_wide_power_win():
    game = table(side("a-knight two", hand="ride-them-down")).attack("power", "a-knight two")
    game.play("play ride-them-down 1", "use ride-them-down 2")
    assert (game["a-knight"].power, game.me.hand) == (1, ["ride-them-down"])
    assert not offered(
        table(side("three", discard="ride-them-down")).attack("power", "three"),
        "use ride-them-down 2",
    )


def test_ser_jorah_mormont_atoc_and_daario_naharis_atoc_must_discard_someone_if_only_themselves():
    for rival, victim in (
        ("ser-jorah-mormont-atoc", "a-mercenary"),
        ("daario-naharis-atoc", "a-knight"),
    ):
        game = marshalling(side(hand=rival, gold=4), f"{victim} one").play(f"marshal {rival}")
        assert choices(game) == [victim, rival]
        assert game.play(f"choose {victim}").rival.discard == [victim]
        assert marshalling(side(hand=rival, gold=4)).play(f"marshal {rival}").me.discard == [rival]


def test_dragon_knight_weakens_a_character_and_more_in_summer():
    for season, strength in (("summer", 3), ("winter", 4)):
        game = table(side("well", hand="dragon-knight", house="targaryen"), "five", season=season)
        assert (
            game.play("ambush dragon-knight", "use dragon-knight", "choose five")["five"].strength
            == strength
        )


def test_exiled_knight_defends_standing_with_an_attachment():
    for laid, kneeling in (("exiled-knight+bauble", False), ("exiled-knight", True)):
        assert (
            table("one", laid)
            .attack("power", "one")
            .defend("exiled-knight")["exiled-knight"]
            .kneeling
            == kneeling
        )


def test_secret_alliance_spends_a_power_to_remove_a_participant_or_recall_the_dead():
    me = side("one", hand="secret-alliance", power=1, dead="the-martell two")
    game = (
        table(me, "five", "")
        .attack("power", "one")
        .defend("five")
        .play("play secret-alliance", "option 1", "choose five")
    )
    assert game.results == [(0, 1, 0)]
    game = table(me, "", "").play("play secret-alliance")
    assert (game.me.known_top, game.me.power) == (["the-martell"], 0)
    assert not offered(table(me), "play secret-alliance")


def test_sorrowful_man_demands_a_gold_or_the_newcomers_life():
    def met(gold):
        game = marshalling(
            side(hand="five", gold=gold), side("well", shadows="sorrowful-man", house="targaryen")
        )
        return game.play("marshal five", "use sorrowful-man")

    game = met(1).play("option 1")
    assert (game.me.play, game.rival.gold, game.rival.play) == (
        ["five"],
        1,
        ["well", "sorrowful-man"],
    )
    assert met(1).play("option 2").me.dead == met(0).me.dead == ["five"]


def test_true_queens_loyalist_makes_a_house_deadly_and_shares_in_its_wins_in_a_melee():
    game = marshalling(side(hand="true-queens-loyalist", gold=1, house="targaryen"), "five", "one")
    game.play("marshal true-queens-loyalist").play(game.moves[0]).until("challenge").play("done")
    assert game["five"].keywords == []
    assert (game.attack("power", "five").defend("one").player(2).dead, game.me.power) == (
        ["one"],
        1,
    )


def test_dothraki_stallion_returns_your_last_discard_in_place_of_power_claim():
    sides = side("a-targaryen+dothraki-stallion", discard="one hut"), side(power=1, hand="two")
    game = table(*sides).attack("power", "a-targaryen")
    assert (game.me.hand, game.rival.power) == (["hut"], 1)
    assert table(*sides).attack("intrigue", "a-targaryen").me.hand == []


def test_meraxes_counts_for_dominance_and_draws_for_you_and_those_who_left_you_alone():
    game = (
        table("meraxes", "one", "two")
        .play("done")
        .attack("power", "one", 0)
        .play("done")
        .attack("power", "two", 1)
    )
    assert game.me.dominance == 4
    game.play("done", "use meraxes")
    assert [game.player(seat).hand_size for seat in range(3)] == [1, 0, 1]
