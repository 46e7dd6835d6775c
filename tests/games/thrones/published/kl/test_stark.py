from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered, price

NOBLE = character("noble", 2, crests=["noble"])
STARK = character("stark", 2, house="stark", cost=2)
BANISH = make(
    "banish", "event", 'action = "any"; target = { is = "any" }; effects = { do = "discard" }'
)
DEN = card("den", "location", crests=["shadow"])
LADY = character("lady", 2, traits=["Lady"], cost=2)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')


def test_arya_stark_kl_is_dangerous_in_winter_and_dies_into_shadows():
    assert table("arya-stark-kl", season="winter")["arya-stark-kl"].keywords == [
        "stealth",
        "deadly",
    ]
    game = table("five", "arya-stark-kl*")
    assert game["arya-stark-kl"].keywords == []
    game.attack("military", "five").settle()
    assert (game.rival.shadows, game.rival.dead) == (["arya-stark-kl"], [])


def test_sansa_stark_kl_shines_while_nobody_has_a_card_in_shadows():
    sansa = table("sansa-stark-kl")["sansa-stark-kl"]
    assert (sansa.strength, sansa.crests, sansa.keywords) == (4, ["noble"], ["renown"])
    sansa = table("sansa-stark-kl", side(shadows="varys-kl"))["sansa-stark-kl"]
    assert (sansa.strength, sansa.crests, sansa.keywords) == (2, [], [])


def test_hungry_mob_kneels_when_you_pay_three_at_once():
    game = marshalling(side("hungry-mob", hand="hut hut varys", gold=7))
    assert not game.play("marshal hut", "marshal hut")["hungry-mob"].kneeling
    assert game.play("marshal varys")["hungry-mob"].kneeling


def test_hidden_chambers_ease_the_way_out_of_shadows_in_winter_and_close_in_summer():
    me = side("hidden-chambers", shadows="varys-kl", gold=9)
    spent = [
        9 - table(me, season=each).play("reveal varys-kl").me.gold for each in ("neither", "winter")
    ]
    assert spent[1] == spent[0] - 1
    assert table("hidden-chambers", season="summer").me.hand == ["hidden-chambers"]


def test_hidden_chambers_do_not_cheapen_an_ability_that_brings_a_card_out():
    game = table(
        side("hidden-chambers", shadows="ser-mandon-moore-kl", gold=2), season="winter"
    ).play("use ser-mandon-moore-kl 1")
    assert game.me.gold == 0


def test_catelyn_stark_kl_bars_intrigue_in_winter_with_a_card_in_shadows():
    for season, shadows, barred in (
        ("winter", "den", True),
        ("winter", "", False),
        ("summer", "den", False),
    ):
        game = table(
            "one", side("catelyn-stark-kl", shadows=shadows), season=season, cards=[DEN]
        ).until("challenge")
        assert ("challenge intrigue 1" not in game.moves) == barred


def test_septa_mordane_weakens_an_attacker_by_all_cards_in_shadows():
    game = (
        table(side("five", shadows="den"), side("septa-mordane", shadows="den"), cards=[DEN])
        .attack("power", "five")
        .play("use septa-mordane")
    )
    assert game.results == [(0, 3, 0)]


def test_storm_dancer_draws_after_a_defence_and_more_in_a_shadowy_winter():
    for season, shadows, drawn in (("winter", "den", 3), ("winter", "", 1), ("summer", "den", 1)):
        game = (
            table("one", side("storm-dancer five", shadows=shadows), season=season, cards=[DEN])
            .attack("power", "one")
            .defend("five")
        )
        assert game.play("use storm-dancer").rival.hand_size == drawn
    assert not offered(table("storm-dancer one").attack("power", "one"), "use storm-dancer")


def test_tower_of_the_hand_earns_from_shadows_in_winter():
    for season, gold in (("winter", 1), ("summer", 0)):
        assert (
            table("tower-of-the-hand", side(shadows="den"), season=season, cards=[DEN])
            .play("reveal den")
            .me.gold
            == gold
        )


def test_ser_dontos_hollard_stands_to_save_a_lady():
    game = table(
        side("ser-dontos-hollard* lady", hand="banish slay"), cards=[BANISH, LADY, SLAY]
    ).play("play banish", "choose lady", "use ser-dontos-hollard")
    assert (game.me.play, game["ser-dontos-hollard"].kneeling) == (
        ["ser-dontos-hollard", "lady"],
        False,
    )
    assert game.play("play slay", "choose lady").me.dead == ["lady"]


def test_eddard_stark_kl_is_half_at_home_with_the_baratheons():
    assert [
        price(marshalling(side(hand="eddard-stark-kl", gold=6, house=each)), "eddard-stark-kl")
        for each in ("stark", "baratheon", "martell")
    ] == [4, 5, 6]


def test_eddard_stark_kl_shields_a_noble_once_a_phase():
    game = table(
        side(hand="slay slay slay"), "eddard-stark-kl noble one", cards=[NOBLE, SLAY]
    ).play("play slay", "choose one", "play slay", "choose noble", "use eddard-stark-kl")
    assert (game.rival.dead, game.rival.hand_size) == (["one"], 1)
    assert game.play("play slay", "choose noble").rival.dead == ["one", "noble"]


def test_northern_steel_gives_strength_or_deadly():
    assert table("one+northern-steel").play("use northern-steel", "option 1")["one"].strength == 4
    assert table("one+northern-steel").play("use northern-steel", "option 2")["one"].keywords == [
        "deadly"
    ]


def test_northern_steel_stays_on_a_stark_even_one_who_takes_no_attachments():
    assert table("feral-pack+northern-steel").me.play == ["feral-pack", "northern-steel"]
    assert "northern-steel" not in choices(
        table(side("stark+northern-steel one", hand="banish"), cards=[BANISH, STARK]).play(
            "play banish"
        )
    )
    assert "northern-steel" in choices(
        table(side("one+northern-steel", hand="banish"), cards=[BANISH]).play("play banish")
    )


def test_maester_malleons_tome_goes_on_a_unique_and_uses_up_a_plot():
    sage = card("sage", "character", unique=True)
    me = side("sage one", shadows="maester-malleons-tome", gold=2, house="stark")
    game = table(me, side(plots="war lull"), season="winter", cards=[sage])
    game.play("reveal maester-malleons-tome", "use maester-malleons-tome", "choose war@1")
    assert (game["sage"].icons, game.rival.used_plots) == (["intrigue"], ["war"])


def test_jeyne_poole_cancels_only_a_card_fresh_from_shadows():
    game = table(side("one*", shadows="young-griff", gold=1, house="targaryen"), "jeyne-poole")
    game.play("reveal young-griff", "use young-griff", "use jeyne-poole")
    assert (game["one"].kneeling, "cancel" in [entry["kind"] for entry in game.entries()]) == (
        True,
        True,
    )
    assert not offered(table(side(hand="boon"), "jeyne-poole").play("play boon"), "use jeyne-poole")


def test_littlefinger_kl_is_cheaper_for_shadows_and_refuses_conditions():
    game = marshalling(
        side(hand="littlefinger-kl cowed bauble", gold=9, house="stark"),
        side(shadows="a-shadow a-shadow"),
    )
    assert price(game.settle(), "littlefinger-kl") == 3
    assert game.play("marshal littlefinger-kl").moves == ["marshal bauble", "done"]


def test_littlefinger_kl_attacks_standing():
    assert (
        not table("littlefinger-kl").attack("power", "littlefinger-kl")["littlefinger-kl"].kneeling
    )


def test_peasant_defenders_are_armed_for_less():
    def laid(gold):
        pike = card("pike", "attachment", traits=["Weapon"], cost=2)
        return marshalling(
            side("peasant-defenders one", hand="pike", gold=gold), cards=[pike]
        ).play("marshal pike")

    assert (laid(1)["peasant-defenders"].strength, laid(1).me.gold) == (5, 0)
    assert laid(2).play("attach one").me.gold == 0
    assert laid(2).play("attach peasant-defenders").me.gold == 1
