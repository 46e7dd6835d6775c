import pytest

from tests.games.thrones.position import side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, table
from tests.games.thrones.published.tables import choices, offered


def test_knight_of_harrenhal_lets_you_pick_your_own_random_discard():
    game = table("five", side("knight-of-harrenhal", hand="one two three")).attack(
        "intrigue", "five"
    )
    assert game.play("option 1", "choose two").rival.discard == ["two"]
    game = table("five knight-of-harrenhal", side(hand="one two")).attack("intrigue", "five")
    assert game.rival.hand_size == 1


def test_meera_reed_hides_after_a_stark_character_leaves_play():
    game = table("five", "meera-reed* hodor* one*").attack("military", "five")
    assert game.play("kill hodor", "use meera-reed 1").settle().rival.shadows == ["meera-reed"]
    game = table("five", "meera-reed* one*").attack("military", "five").play("kill one")
    assert not offered(game, "use meera-reed 1")


@pytest.mark.parametrize(("season", "picks"), [("neither", 1), ("winter", 2)])
def test_meera_reed_blanks_a_card_or_two_in_winter(season, picks):
    game = table(side(shadows="meera-reed", gold=1, house="stark"), "varys hodor", season=season)
    game.play("reveal meera-reed", f"use meera-reed {1 + picks}")
    game.play(*["choose varys", "choose hodor"][:picks])
    assert [game["varys"].blank, game["hodor"].blank] == [True, picks == 2]
    assert not game.until("plot")["varys"].blank


def test_meera_reed_blanks_nothing_if_she_comes_out_as_a_duplicate():
    game = table(side("meera-reed", shadows="meera-reed", gold=1, house="stark"), "varys")
    assert not offered(game.play("reveal meera-reed"), "use meera-reed 2")
    assert game["meera-reed"].duplicates == 1


def test_no_quarter_kills_once_after_a_unique_character_wins_a_battle():
    mine = side("osha five", hand="no-quarter no-quarter")
    game = table(mine, "one* two* three*").attack("military", "osha").play("kill one")
    game.play("play no-quarter", "choose three")
    assert not offered(game, "play no-quarter")
    assert sorted(game.rival.dead) == ["one", "three"]
    game = table(mine, "one* two*").attack("military", "five").play("kill one")
    assert not offered(game, "play no-quarter")
    assert not offered(table(mine, "one*").attack("intrigue", "osha"), "play no-quarter")


def test_ser_kyle_condon_draws_as_he_falls():
    game = table("five", "ser-kyle-condon*").attack("military", "five")
    assert game.play("use ser-kyle-condon").rival.hand == ["filler"]
    game = table("five", "ser-kyle-condon* one*").attack("military", "five").play("kill one")
    assert not offered(game, "use ser-kyle-condon")


def test_harrenhal_atoc_takes_one_of_the_top_three_unseen_after_a_kill():
    game = table(side("five harrenhal-atoc", deck="two three hut four"), "one*")
    game.attack("military", "five").play("use harrenhal-atoc")
    assert choices(game) == ["hut", "three", "two"]
    assert game.play("choose hut").me.hand == ["hut"]
    assert not any("Hut" in line for line in game.log(1))


def test_the_last_river_weakens_participants_without_a_military_icon():
    game = (
        table("the-last-river two", "only-power one")
        .attack("power", "two")
        .defend("only-power one")
    )
    assert game.play("use the-last-river").results == [(0, 2, 2)]


def test_dreadfort_outrider_leaves_with_the_last_other_bolton():
    game = table("one a-bolton", "dreadfort-outrider* a-bolton*").attack("military", "one")
    assert game.play("kill a-bolton").rival.discard == ["dreadfort-outrider"]


def test_in_the_name_of_the_king_arms_a_house_and_shares_in_its_wins_in_a_melee():
    game = marshalling(side(hand="in-the-name-of-the-king", gold=1, house="stark"), "one two", "")
    game.play("marshal in-the-name-of-the-king").play(game.moves[0]).until("challenge").play("done")
    game.attack("military", "one").attack("power", "two")
    assert (game.results, game.me.power) == ([(1, 3, 0), (1, 2, 0)], 1)


def test_winterfell_practice_yard_gives_melee_and_with_the_most_uniques_renown():
    for rival, keywords in (("one", ["renown", "melee"]), ("the-martell", ["melee"])):
        game = table("winterfell-practice-yard the-stark", rival).play(
            "use winterfell-practice-yard", "choose the-stark"
        )
        assert game["the-stark"].keywords == keywords


def test_rickard_karstark_attacks_standing_and_without_an_agenda_claims_once_for_the_dead():
    rickard = "rickard-karstark"
    game = (
        table(side(rickard, plot="war"), "one* two*")
        .attack("military", rickard)
        .play(f"use {rickard} 4")
    )
    assert (game[rickard].power, game[rickard].kneeling, game.asked[1]) == (1, False, "challenge")
    game = table(side(rickard, agenda="an-agenda"), "one*").attack("military", rickard)
    assert not comes_up(game, f"use {rickard} 4")


def test_a_united_cause_spends_a_power_on_a_dead_character_or_one_of_four_cards():
    me = side(
        hand="a-united-cause",
        power=1,
        dead="the-stark drogos-horde",
        deck="one two three four five",
    )
    game = dominance(me, "", "").play("play a-united-cause", "option 1")
    assert (game.me.hand, game.me.power) == (["the-stark"], 0)
    assert choices(dominance(me, "", "").play("play a-united-cause", "option 2")) == [
        "four",
        "one",
        "three",
        "two",
    ]
    assert not offered(dominance(me), "play a-united-cause")


def test_northern_courser_picks_the_victim_in_place_of_military_claim():
    sides = side("a-stark+northern-courser one", plot="war"), "two* five*"
    game = table(*sides).attack("military", "a-stark")
    assert (game.asked[0], game.play("choose five").rival.dead) == (0, ["five"])
    assert table(*sides).attack("military", "a-stark one").rival.play == []


def test_arya_stark_atoc_alone_makes_opposing_titles_pay_too():
    def attack(attackers):
        return table(
            side("arya-stark-atoc one", title="hand-of-the-king"),
            side(hand="one one", title="master-of-laws"),
            side(hand="one one", title="master-of-coin"),
        ).attack("intrigue", attackers)

    game = attack("arya-stark-atoc").play("use arya-stark-atoc")
    assert (game.rival.hand_size, game.player(2).hand_size) == (1, 1)
    assert not offered(attack("arya-stark-atoc one"), "use arya-stark-atoc")


def test_the_smalljon_raises_the_claim_against_an_opposed_title():
    def attack(target):
        return table(
            side("the-smalljon", title="hand-of-the-king"),
            side(power=3, title="master-of-coin"),
            side(power=3, title="master-of-laws"),
        ).attack("power", "the-smalljon", target)

    assert attack(1).play("use the-smalljon").settle().rival.power == 1
    assert not offered(attack(2), "use the-smalljon")


def test_greatjon_umber_atoc_defends_anyone_and_is_paid_for_a_supported_title():
    for title, power in [("hand-of-the-king", 1), ("master-of-laws", 0)]:
        game = table(
            "one", side("one", title="master-of-whispers"), side("greatjon-umber-atoc", title=title)
        )
        assert not offered(game, "use greatjon-umber-atoc")
        game.attack("power", "one").play("use greatjon-umber-atoc")
        assert (game.strengths, game["greatjon-umber-atoc"].power) == ((1, 4), power)


def test_meera_reed_has_two_targets_in_winter_before_any_cancel():
    me = side(shadows="meera-reed", gold=1, house="stark")
    game = table(me, "maester-kerwin a-ironborn one", season="winter")
    game.play("reveal meera-reed", "use meera-reed 3", "choose a-ironborn", "choose one")
    assert (game["a-ironborn"].blank, game["one"].blank) == (True, True)
