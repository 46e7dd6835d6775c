from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered, price, revealing

CHAMPION = character("champion", 2, unique=True)
CREED = card("creed", "agenda")
SELLSWORD = character("sellsword", 2, traits=["Mercenary"], cost=2, house="stark")
SEPTON = character("septon", 2, crests=["holy"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
SMUGGLER = character("smuggler", 2, traits=["Smuggler"])
VIPER = character("viper", 2, house="martell", cost=2)
GALLEY = card("galley", "location", traits=["Warship"], cost=2)
KEEP = card("keep", "location", cost=4)


def test_summer_sea_corsair_reveals_a_card_for_each_smuggler():
    game = table(
        side("smuggler", shadows="summer-sea-corsair", gold=1, deck="one two three"),
        cards=[SMUGGLER],
    ).play("reveal summer-sea-corsair", "use summer-sea-corsair")
    assert choices(game) == ["one", "two"]
    assert (game.play("choose two").me.hand, game.me.deck_size, game.me.known_top) == (
        ["two"],
        12,
        [],
    )


def test_dagger_lake_galley_makes_one_icon_naval():
    assert table("dagger-lake-galley champion one", cards=[CHAMPION]).play(
        "use dagger-lake-galley", "option 2"
    )["champion"].naval == ["intrigue"]
    assert not offered(
        table("dagger-lake-galley one", "champion", cards=[CHAMPION]), "use dagger-lake-galley"
    )


def test_judged_by_the_father_returns_a_weak_character():
    game = table(
        side("septon", hand="judged-by-the-father", dead="three four"), cards=[SEPTON]
    ).play("play judged-by-the-father")
    assert (game.me.hand, game["septon"].kneeling) == (["three"], True)


def test_nurtured_by_the_crone_shields_only_a_unique_card():
    game = table(
        side(hand="slay slay"),
        side("champion one well", hand="nurtured-by-the-crone"),
        cards=[CHAMPION, SLAY],
    ).play("play slay", "choose one")
    assert game.rival.dead == ["one"]
    assert game.play("play slay", "play nurtured-by-the-crone").rival.dead == ["one"]


def test_desperate_measures_keeps_one_of_five():
    game = table(side("well", hand="desperate-measures", deck="one two three four five")).play(
        "play desperate-measures", "choose three"
    )
    assert (game.me.hand, sorted(game.me.discard)) == (
        ["three"],
        ["desperate-measures", "five", "four", "one", "two"],
    )


def test_choosing_the_spear_stands_a_martell_with_melee():
    game = table(side("viper* one*", hand="choosing-the-spear"), cards=[VIPER]).play(
        "play choosing-the-spear"
    )
    assert (game["viper"].kneeling, game["viper"].keywords, game["one"].kneeling) == (
        False,
        ["melee"],
        True,
    )


def test_the_tattered_prince_dies_into_an_agenda_for_mercenaries():
    game = marshalling(
        side("the-tattered-prince", hand="slay sellsword sellsword", gold=9, house="martell"),
        cards=[SELLSWORD, SLAY],
    )
    assert price(game, "sellsword") == 4
    assert (price(game.play("play slay"), "sellsword"), game["the-tattered-prince"].type) == (
        1,
        "agenda",
    )
    assert price(game.play("marshal sellsword"), "sellsword") == 2


def test_the_tattered_prince_just_dies_if_you_have_an_agenda():
    assert table(
        side("the-tattered-prince", hand="slay", agenda="creed"), cards=[CREED, SLAY]
    ).play("play slay").me.dead == ["the-tattered-prince"]


def test_blessed_by_the_maiden_shuffles_back_from_both_piles():
    game = table(
        side("well", hand="blessed-by-the-maiden"), side(discard="one", dead="two two three")
    ).play("play blessed-by-the-maiden", "seat 1", "option 1", "yes", "choose three@1", "no")
    assert (game.rival.discard, game.rival.dead, game.rival.deck_size) == ([], ["two", "two"], 12)


def test_favored_by_the_warrior_saves_and_finds_a_duplicate():
    game = table(
        side("champion well", hand="slay favored-by-the-warrior", deck="champion one"),
        cards=[CHAMPION, SLAY],
    ).play("play slay", "play favored-by-the-warrior 1", "choose champion")
    assert game["champion"].duplicates == 1


def test_favored_by_the_warrior_can_be_bought_off():
    game = table(
        side("champion well", hand="slay favored-by-the-warrior"),
        side(power=3),
        cards=[CHAMPION, SLAY],
    ).play("play slay", "play favored-by-the-warrior 1", "use favored-by-the-warrior 2")
    assert (game.me.dead, game.rival.power) == (["champion"], 0)


def test_supported_by_the_smith_rebuilds_two_cheap_locations():
    game = table(
        side("septon", hand="supported-by-the-smith", discard="hut galley well keep"),
        cards=[GALLEY, KEEP, SEPTON],
    ).play("play supported-by-the-smith", "choose hut")
    assert choices(game) == ["well"]
    assert game.play("choose well").me.play == ["septon", "hut", "well"]


def test_battle_for_the_shield_islands_lets_ships_fight_kneeling_for_locations():
    battle, ship = "battle-for-the-shield-islands", character("ship", 3, naval="power")
    sides = side("ship* one* well", hand=battle), side("hut five", power=2)
    for defenders, plays in (("", ["hut"]), ("five", [])):
        game = revealing("lull", *sides, cards=[ship]).play(f"play {battle}")
        while game.view()["phase"] != "epic":
            game.play(game.moves[-1])
        assert game.play("challenge power 1").moves == ["attack ship"]
        power = game.rival.power
        game.play("attack ship", "done").defend(defenders).play("yes")
        assert (game.me.play[2:], game.rival.power) == (["well", *plays] if plays else [], power)


def test_aurane_waters_becomes_a_title_that_makes_ships():
    game = table("five jojen-reed", "aurane-waters*", "").attack("military", "five")
    assert (game.rival.dead, game["aurane-waters"].notes) == ([], ["is a title"])
    game.until("plot").play(*["plot lull"] * 3, "seat 0", "choose aurane-waters")
    game.play("title crown-regent", "title master-of-coin").until("marshal")
    game.play("use aurane-waters", "option 3")
    assert (game["jojen-reed"].naval, game["five"].naval) == (["power"], [])
    assert not offered(game, "use aurane-waters")


def test_aurane_waters_dies_in_a_joust():
    assert table("five", "aurane-waters*").attack("military", "five").rival.dead == [
        "aurane-waters"
    ]


def test_desperate_measures_shuffles_the_deck_that_it_searched():
    game = table(side("well", hand="desperate-measures", deck="one two"))
    game.play("play desperate-measures", "choose one")
    assert "shuffle" in [entry["kind"] for entry in game.entries()]


def test_anointed_by_the_mother_steals_a_draw():
    game = table(side(hand="do-draw"), side("well", hand="anointed-by-the-mother")).play(
        "play do-draw", "play anointed-by-the-mother"
    )
    assert (game.me.hand, len(game.rival.hand)) == ([], 2)
