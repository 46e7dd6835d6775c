from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published import cast
from tests.games.thrones.published.tables import marshalling, offered, table

CHAMPION = character("champion", 2, unique=True)
FREY = character("frey", 2, traits=["House Frey"])
LION = character("lion", 2, house="lannister", cost=2)
STAG = character("stag", 2, house="baratheon", cost=2)
TIRE = make("tire", "event", 'action = "any"; target = "character"; effects = { do = "kneel" }')
WOLF = character("wolf", 2, house="stark", cost=2)
ROB = make(
    "rob",
    "event",
    'action = "any"; effects = { do = "discard_at_random", player = "opponents", amount = 2 }',
)
YEOMAN = character("yeoman", 2, cost=3)


def test_frey_armsmen_count_freys_in_military_challenges():
    for kind, strength in (("military", 6), ("intrigue", 2)):
        assert table("frey-armsmen frey", cards=[FREY]).attack(kind, "frey-armsmen").results == [
            (0, strength, 0)
        ]


def test_traitor_is_blank_only_in_a_challenge():
    game = table("one+traitor", "wylla-manderly")
    assert not game["one"].blank
    assert game.attack("power", "one")["one"].blank
    assert game.defend("wylla-manderly").results == [(1, 1, 4)]


def test_frey_emissary_gains_from_each_house_that_you_field():
    assert table("frey-emissary wolf", cards=[WOLF])["frey-emissary"].strength == 3
    assert table("frey-emissary stag", cards=[STAG])["frey-emissary"].keywords == ["renown"]
    game = table("frey-emissary", "wolf stag", cards=[STAG, WOLF])
    assert (
        game["frey-emissary"].strength,
        game["frey-emissary"].keywords,
        len(game["frey-emissary"].icons),
    ) == (2, [], 2)


def test_podrick_payne_arms_tyrion():
    assert "military" in table("podrick-payne tyrion-lannister-cad")["tyrion-lannister-cad"].icons


def test_podrick_payne_lowers_the_draw_cap_for_each_discard():
    game = table("podrick-payne", side("ashemark-knight", hand="one one one")).play(
        "use ashemark-knight", "choose one", "use ashemark-knight", "choose one"
    )
    assert "use ashemark-knight" not in game.moves


def test_there_are_no_men_like_me_makes_a_tireless_fighter():
    game = (
        table(side("spy-from-starfall", hand="there-are-no-men-like-me"))
        .play("play there-are-no-men-like-me")
        .attack("military", "spy-from-starfall")
    )
    assert not game["spy-from-starfall"].kneeling
    assert game.attack("intrigue", "spy-from-starfall")["spy-from-starfall"].kneeling


def test_the_westerlands_follows_your_effect_with_a_location():
    assert (
        table(side("the-westerlands", hand="tire"), "one hut", cards=[TIRE])
        .play("play tire", "use the-westerlands", "choose hut")["hut"]
        .kneeling
    )
    assert not offered(
        table("the-westerlands", side("one hut", hand="tire"), cards=[TIRE]).play("play tire"),
        "use the-westerlands",
    )


def test_ashemark_councilor_silences_characters_with_several_icons():
    assert table("ashemark-councilor one", "five").attack(
        "intrigue", "ashemark-councilor one"
    ).defend("five").results == [(0, 2, 0)]
    assert table("ashemark-councilor one").attack("intrigue", "one").results == [(0, 1, 0)]


def test_ser_balon_swann_cad_trims_a_large_hand():
    game = table(
        side(shadows="ser-balon-swann-cad", house="lannister"), side(hand="one two two two")
    ).play("reveal ser-balon-swann-cad", "use ser-balon-swann-cad", "choose one")
    assert game.rival.discard == ["one"]
    assert not offered(
        table(
            side(shadows="ser-balon-swann-cad", house="lannister"), side(hand="one two two")
        ).play("reveal ser-balon-swann-cad"),
        "use ser-balon-swann-cad",
    )


def test_wheels_within_wheels_reveals_a_new_plot():
    assert (
        table(side("podrick-payne", hand="wheels-within-wheels", plots="war lull"))
        .play("play wheels-within-wheels", "plot war")
        .me.plot
        == "war"
    )
    assert not offered(
        table(side("lion champion", hand="wheels-within-wheels"), cards=[CHAMPION, LION]),
        "play wheels-within-wheels",
    )


def test_the_mander_draws_more_under_a_prized_plot():
    for plot, hand in (("the-lost-message", 2), ("quiet", 1)):
        assert table("the-mander", side(plot=plot)).play("use the-mander").me.hand_size == hand


def test_warden_of_the_west_kneels_a_character_and_strips_its_power():
    game = marshalling(side(hand="warden-of-the-west", gold=2, house="lannister"), "one:2").play(
        "marshal warden-of-the-west", "use warden-of-the-west"
    )
    assert (game["one"].kneeling, game["one"].power) == (True, 0)


def test_ser_robert_strong_kneels_newcomers_cheaper_than_their_dead():
    game = marshalling(
        side(hand="wolf yeoman", dead="one two three", gold=9),
        "ser-robert-strong",
        cards=[WOLF, YEOMAN],
    ).play("marshal wolf", "marshal yeoman")
    assert (game["wolf"].kneeling, game["yeoman"].kneeling) == (True, False)


def test_tyrion_lannister_cad_alone_takes_a_card_in_place_of_claim():
    game = (
        table("tyrion-lannister-cad", side(hand="five", power=2))
        .attack("power", "tyrion-lannister-cad")
        .play("yes")
    )
    assert (game.me.play, game.rival.power) == (["tyrion-lannister-cad", "five"], 2)
    assert table("tyrion-lannister-cad", side(hand="five")).attack(
        "power", "tyrion-lannister-cad"
    ).play("no").rival.discard == ["five"]
    assert table("tyrion-lannister-cad one", side(hand="five")).attack(
        "power", "tyrion-lannister-cad one"
    ).rival.hand == ["five"]


def test_marbrand_outrider_takes_one_card_however_many_are_discarded():
    game = table(side("marbrand-outrider", hand="rob"), side(hand="one two"), cards=[ROB]).play(
        "play rob", "use marbrand-outrider"
    )
    assert game.me.known_hand == ["filler"]
    assert not offered(game, "use marbrand-outrider")


def test_counterplot_sends_a_plot_to_the_used_pile_unresolved():
    lion = character("lion", 1, house="lannister", unique=True)
    sides = side("one", plots="marched-to-the-wall rich calm"), side("lion", hand="counterplot")
    game = table(*sides, phase="plot", cards=[lion]).play("plot marched-to-the-wall", "plot lull")
    game.play("play counterplot", "plot rich", "seat 0")
    assert (game.me.plot, game.me.used_plots) == ("rich", ["quiet", "marched-to-the-wall"])
    assert (game.me.play, game.me.power) == (["one"], 3)


def test_marbrand_outrider_reveals_from_the_deck():
    rival = side("a-sand-snake", hand="a-false-hunt a-false-hunt")
    game = cast.table(side("marbrand-outrider", hand="do-rob"), rival)
    game.play("play do-rob", "use marbrand-outrider", "play a-false-hunt")
    assert (game.me.hand, game.me.discard) == ([], ["do-rob"])


def test_ser_robert_strong_spares_a_free_character_while_nobody_is_dead():
    game = marshalling(side(hand="greydon-goodbrother", house="greyjoy"), "ser-robert-strong")
    assert not game.play("marshal greydon-goodbrother")["greydon-goodbrother"].kneeling
