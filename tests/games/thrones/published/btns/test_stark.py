import pytest

from tests.games.thrones.invent import spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, revealing, table
from tests.games.thrones.published.tables import choices, offered, price


def test_the_kindly_man_as_an_agenda_borrows_a_face_for_the_phase():
    sides = side("the-kindly-man one", hand="do-kill"), side(dead="five the-stark")
    game = table(*sides).play("play do-kill", "choose the-kindly-man").attack("power", "one")
    assert game.play("use the-kindly-man").me.play == ["one", "five"]
    assert game.until("plot").rival.discard == ["five"]
    assert not offered(table(*sides).attack("power", "one"), "use the-kindly-man")


@pytest.mark.parametrize(
    ("city", "house", "trait"),
    [
        ("volantis", "greyjoy", "mercenary"),
        ("braavos", "stark", "lady"),
        ("norvos-btns", "martell", "lord"),
        ("pentos-btns", "targaryen", "army"),
        ("myr", "baratheon", "knight"),
        ("tyrosh", "lannister", "ally"),
    ],
)
def test_a_free_city_cuts_the_first_of_two_kinds_of_card_each_round(city, house, trait):
    hand = f"a-{house} a-{house} a-{trait} a-{trait} the-{house}"
    own = "martell" if house == "stark" else "stark"
    game = marshalling(side(city, hand=hand, gold=20, house=own)).play(
        f"marshal a-{house}", f"marshal a-{trait}"
    )
    assert (game.me.gold, price(game, f"a-{house}"), price(game, f"a-{trait}")) == (
        20 - 3 - 1,
        4,
        2,
    )
    game = marshalling(side(hand=f"{city} {hand}", gold=20, house=house)).play(
        f"marshal a-{trait}", f"marshal {city}"
    )
    assert (price(game, f"a-{house}"), price(game, f"a-{trait}")) == (2, 2)


def test_damon_dance_for_me_favours_those_without_an_agenda():
    damon = "damon-dance-for-me"
    game = table(damon, side("one", agenda="an-agenda"))
    assert game[damon].keywords == ["renown", "immune_to_events"]
    assert game.attack("military", damon)[damon].keywords[:3] == ["stealth", "renown", "deadly"]
    game = table(side(damon, agenda="an-agenda"), "one").attack("military", damon)
    assert game[damon].keywords == ["immune_to_events"]


def test_bran_stark_btns_is_stood_and_armed_by_a_direwolf():
    game = table("bran-stark-btns* a-direwolf").play("use bran-stark-btns", "option 3")
    bran = game["bran-stark-btns"]
    assert (bran.kneeling, bran.keywords, game["a-direwolf"].kneeling) == (False, ["deadly"], True)
    assert not offered(table("bran-stark-btns a-direwolf"), "use bran-stark-btns")


def test_castle_battlements_take_stealth_and_deadly_from_commoners_while_you_defend():
    game = table("a-stealth a-deadly the-mad-huntsman", "hut+castle-battlements one")
    assert game["a-stealth"].keywords == ["stealth"]
    game.attack("power", "a-stealth a-deadly")
    assert [game[each].keywords for each in ("a-stealth", "a-deadly", "the-mad-huntsman")] == [
        [],
        [],
        ["stealth"],
    ]


def test_castle_battlements_stay_on_a_location_that_only_plots_can_touch():
    game = marshalling(side(hand="newly-made-lord", gold=4), "hut+castle-battlements")
    assert game.play("marshal newly-made-lord").rival.play == ["hut", "castle-battlements"]
    assert revealing("attack-from-the-sea", "", "hut+castle-battlements")["hut"].kneeling


def test_follower_of_the_many_faced_god_hides_the_stalwart_and_stands_a_stark_for_each():
    follower = "follower-of-the-many-faced-god"
    game = marshalling(side(f"{follower} a-stark*", hand="one a-stalwart", gold=2))
    assert not offered(game.play("marshal one"), f"use {follower}")
    game.play("marshal a-stalwart", f"use {follower}")
    assert (game["a-stark"].kneeling, game["a-stalwart"].keywords, game["one"].keywords) == (
        False,
        ["stealth", "stalwart"],
        [],
    )


def test_abels_washerwoman_claims_when_nobody_is_declared_against_wildlings():
    def defended(ally, defenders):
        game = table(f"abels-washerwoman {ally}", "two")
        return game.attack("intrigue", f"abels-washerwoman {ally}").defend(defenders)

    assert defended("a-wildling", "").play("use abels-washerwoman 4").me.power == 1 + 1
    assert not comes_up(defended("a-wildling", "two"), "use abels-washerwoman 4")
    assert not comes_up(defended("one", ""), "use abels-washerwoman 4")


def test_abels_washerwoman_takes_no_account_of_naval_defenders():
    sailor = character("sailor", 5, naval=["intrigue"])
    game = table("abels-washerwoman", "sailor", cards=[sailor]).attack(
        "intrigue", "abels-washerwoman"
    )
    assert game.play("naval sailor", "use abels-washerwoman 4").me.power == 1


def test_wildling_bard_sings_of_a_stark_or_a_baratheon_before_the_challenges():
    game = table(side("wildling-bard a-stark one", hand="hut hut")).play(
        "use wildling-bard", "choose hut"
    )
    assert choices(game) == ["a-stark", "wildling-bard"]
    assert game.play("choose a-stark")["a-stark"].keywords == ["renown"]
    assert not offered(game.attack("power", "one"), "use wildling-bard")


def test_maege_mormont_goes_home_for_a_stark_location_if_you_have_no_agenda():
    game = (
        table(side("maege-mormont", deck="hut lonely-hills"))
        .attack("power", "maege-mormont")
        .play("use maege-mormont 4")
    )
    assert choices(game) == ["lonely-hills"]
    assert (game.play("choose lonely-hills").settle()["lonely-hills"].kneeling, game.me.hand) == (
        True,
        ["maege-mormont"],
    )
    assert table(side("maege-mormont", agenda="an-agenda"))["maege-mormont"].notes == []


def test_hall_of_dragons_gives_deadly_and_a_trait():
    game = table("hall-of-dragons well one", "hoster-tully-low").play("use hall-of-dragons")
    options = game.view(0)["prompt"]["options"]
    game.play(next(each["move"] for each in options if each["label"] == "House Tully"))
    assert (game["one"].keywords, game["one"].strength) == (["deadly"], 2)


def test_ghost_of_winterfell_draws_for_a_death_by_deadly():
    ghost = "ghost-of-winterfell"
    assert (
        table(ghost, "five")
        .attack("military", ghost)
        .defend("five")
        .play(f"use {ghost}")
        .me.hand_size
        == 1
    )
    assert not offered(table(ghost, "five*").attack("military", ghost), f"use {ghost}")


def test_arya_stark_btns_avenges_a_unique_stark():
    sides = "three four", "arya-stark-btns* the-stark* a-stark*"
    game = table(*sides).attack("military", "four").play("kill the-stark", "use arya-stark-btns")
    assert choices(game) == ["a-stark", "three"]
    assert (game.play("choose three").me.dead, game.rival.discard) == (
        ["three"],
        ["arya-stark-btns"],
    )
    assert not offered(
        table(*sides).attack("military", "four").play("kill a-stark"), "use arya-stark-btns"
    )


def test_the_house_of_black_and_white_takes_a_power_for_a_kill_by_an_effect():
    house = "the-house-of-black-and-white"
    game = table(side(house, hand="do-kill"), side("two", power=2)).play(
        "play do-kill", f"use {house}"
    )
    assert (game.me.power, game.rival.power) == (1, 1)
    assert not offered(
        table(f"{house} one", side("two*", power=2)).attack("military", "one"), f"use {house}"
    )


def test_poisoned_coin_kills_its_host_as_it_stands_and_then_draws():
    game = dominance("one*+poisoned-coin").play("use poisoned-coin")
    assert (game.me.dead, game.me.hand_size) == (["one"], 1)
    game = dominance("the-stark*+the-stark+poisoned-coin").play(
        "use poisoned-coin", "save the-stark"
    )
    assert (game.me.dead, game.me.hand_size) == ([], 0)


def test_i_am_no_one_rewards_a_standing_unique_stark_for_lost_dominance():
    me = side("the-stark a-stark bran-stark-btns*", hand="i-am-no-one")
    assert dominance(me, "five").play("play i-am-no-one")["the-stark"].power == 2
    assert not offered(dominance(me), "play i-am-no-one")


def test_the_bastards_boys_are_cheaper_among_boltons_and_raise_claim_against_others():
    boys = "the-bastards-boys"
    assert (
        price(
            marshalling(side("a-bolton a-bolton", hand=boys, gold=7, house="stark"), "a-bolton"),
            boys,
        )
        == 5
    )
    assert table(side(boys, plot="war")).attack("power", boys).play(f"use {boys}").me.claim == 3
    assert not offered(table(boys, "a-bolton").attack("power", boys), f"use {boys}")
    game = table(side(boys, plot="rout"), cards=[card("rout", "plot", claim=3)])
    assert not offered(game.attack("power", boys), f"use {boys}")


def test_ramsays_hunting_dogs_strengthen_and_smell_out_stealth():
    game = table("a-stealth", "one+ramsays-hunting-dogs two").attack("power", "a-stealth")
    assert (choices(game), game["one"].strength) == (["two"], 3)


def test_ward_takes_a_weak_character_until_its_owner_wins_an_intrigue_or_power_challenge():
    game = (
        table(side("five", hand="ward", plot="calm"), side("two* three four", plot="calm"))
        .attack("military", "five")
        .defend()
    )
    game.play("play ward", "done").attack("military", "three")
    assert game["two"].controller == 0
    assert (game.attack("power", "four")["two"].controller, game.me.discard) == (1, ["ward"])


def test_turncloak_costs_a_character_if_its_side_does_not_win_dominance():
    for mine, gone in [("one", []), ("two", ["two"]), ("five", ["two"])]:
        game = table(side(mine, shadows="turncloak", house="stark"), "two").play("reveal turncloak")
        assert game.until("plot").rival.discard == gone


def test_turncloak_makes_a_traitor():
    purge = spell('{ do = "kneel", cards = { trait = "Traitor" } }')
    game = table(
        side("one", shadows="turncloak", hand="spell", house="stark"), "two", cards=[purge]
    )
    game.play("reveal turncloak", "play spell")
    assert (game["two"].kneeling, game["one"].kneeling) == (True, False)


def test_turncloak_finds_no_host_outside_the_challenges_phase():
    game = marshalling(side(shadows="turncloak", house="stark"), "two").play("reveal turncloak")
    assert game.me.discard == ["turncloak"]


def test_the_house_of_black_and_white_counts_a_death_at_no_str():
    house = "the-house-of-black-and-white"
    game = marshalling(side(house, hand="flame-kissed", gold=9), side("two", power=2))
    assert game.play("marshal flame-kissed", f"use {house}").me.power == 1
