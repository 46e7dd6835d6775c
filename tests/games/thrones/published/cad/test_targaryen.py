from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import choices, dominance, marshalling, offered, table

BRUTE = character("brute", 2, icons=["military"])
CHAMPION = character("champion", 2, unique=True)
DRAGON = character("dragon", 2, traits=["Dragon"])
PEER = character("peer", 2, crests=["noble"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
SQUID = character("squid", 2, house="greyjoy", cost=2)
VIPER = character("viper", 2, house="martell", cost=2)


def test_aegon_targaryen_weakens_the_unequipped():
    game = table("aegon-targaryen dragon", "three four+bauble", cards=[DRAGON])
    assert [game[each].strength for each in ("aegon-targaryen", "dragon", "three", "four")] == [
        1,
        2,
        2,
        4,
    ]


def test_aegon_targaryen_replaces_young_griff():
    assert table("aegon-targaryen young-griff").me.discard == ["young-griff"]
    assert table("aegon-targaryen", "young-griff").rival.discard == []


def test_lysono_maar_looks_at_a_hand():
    game = marshalling(side("lysono-maar", hand="bauble"), side(hand="one")).play(
        "marshal bauble", "use lysono-maar", "seat 1"
    )
    assert game.view(0)["players"][1]["known_hand"] == ["one"]


def test_viserys_targaryen_cad_discards_an_attachment():
    assert table("viserys-targaryen-cad", "one+bauble").play(
        "use viserys-targaryen-cad"
    ).rival.discard == ["bauble"]


def test_tokar_brings_renown_in_power_challenges():
    for kind, power in (("power", 1), ("military", 0)):
        assert table("brute+tokar", cards=[BRUTE]).attack(kind, "brute")["brute"].power == power


def test_blackfyre_drives_off_the_unequipped():
    assert table("five one+bauble", "two+blackfyre three").attack("power", "five one").defend(
        "two three"
    ).play("use blackfyre").results == [(1, 1, 2)]
    assert not offered(
        table("five", "two+blackfyre", season="winter").attack("power", "five").defend("two"),
        "use blackfyre",
    )


def test_fire_made_flesh_inspires_a_unique_character():
    game = (
        table(side("champion one well", hand="fire-made-flesh"), cards=[CHAMPION])
        .play("play fire-made-flesh")
        .attack("power", "champion")
    )
    assert (game["champion"].kneeling, game["champion"].power) == (False, 1)


def test_horselord_silences_characters_with_several_icons():
    assert table("horselord one", "five").attack("power", "horselord one").defend(
        "five"
    ).results == [(0, 2, 0)]
    assert table("horselord one").attack("power", "one").results == [(0, 1, 0)]


def test_daenerys_targaryen_cad_kills_her_mark_if_you_win():
    for defenders, dead in (("", ["one"]), ("five", [])):
        assert (
            table("daenerys-targaryen-cad", "one five+bauble")
            .attack("power", "daenerys-targaryen-cad")
            .play("use daenerys-targaryen-cad")
            .defend(defenders)
            .rival.dead
            == dead
        )


def test_black_dragon_egg_hatches_when_it_leaves():
    game = table(
        side("one+black-dragon-egg", hand="slay", deck="drogon-kr black-hatchling-qod dragon"),
        cards=[DRAGON, SLAY],
    )
    assert game["one"].keywords == ["deadly"]
    assert choices(game.play("play slay", "use black-dragon-egg")) == [
        "black-hatchling-qod",
        "drogon-kr",
    ]
    assert game.play("choose drogon-kr").me.hand == ["drogon-kr"]


def test_green_dragon_egg_hatches_when_it_leaves():
    game = table(
        side("one+green-dragon-egg", hand="slay", deck="rhaegal-kr green-hatchling-qod dragon"),
        cards=[DRAGON, SLAY],
    )
    assert game["one"].keywords == ["melee"]
    assert choices(game.play("play slay", "use green-dragon-egg")) == [
        "green-hatchling-qod",
        "rhaegal-kr",
    ]
    assert game.play("choose rhaegal-kr").me.hand == ["rhaegal-kr"]


def test_white_dragon_egg_hatches_when_it_leaves():
    game = table(
        side("one+white-dragon-egg", hand="slay", deck="viserion-kr white-hatchling-qod dragon"),
        cards=[DRAGON, SLAY],
    )
    assert game["one"].keywords == ["stealth"]
    assert choices(game.play("play slay", "use white-dragon-egg")) == [
        "viserion-kr",
        "white-hatchling-qod",
    ]
    assert game.play("choose viserion-kr").me.hand == ["viserion-kr"]


def test_mad_king_aerys_fears_only_nobles_and_jaime():
    assert table(side("mad-king-aerys", hand="slay"), "one", cards=[PEER, SLAY]).play(
        "play slay"
    ).rival.dead == ["one"]
    for rival in ("peer", "ser-jaime-lannister-kr"):
        assert "mad-king-aerys" in choices(
            table(side("mad-king-aerys", hand="slay"), rival, cards=[PEER, SLAY]).play("play slay")
        )


def test_mad_king_aerys_burns_a_noble():
    assert dominance("mad-king-aerys", "peer one", cards=[PEER]).play(
        "use mad-king-aerys", "choose peer"
    ).rival.dead == ["peer"]


def test_dragon_ambassador_gains_from_each_house_that_you_field():
    assert table("dragon-ambassador squid", cards=[SQUID])["dragon-ambassador"].keywords == [
        "deadly"
    ]
    assert "intrigue" in table("dragon-ambassador viper", cards=[VIPER])["dragon-ambassador"].icons
    game = table("dragon-ambassador", "squid viper", cards=[SQUID, VIPER])
    assert (
        game["dragon-ambassador"].strength,
        game["dragon-ambassador"].keywords,
        len(game["dragon-ambassador"].icons),
    ) == (2, [], 2)


def test_by_sword_or_by_guile_takes_power_in_place_of_claim():
    game = (
        table(side("one", hand="by-sword-or-by-guile"), side("two*", power=4))
        .attack("military", "one")
        .play("play by-sword-or-by-guile", "yes", "option 3")
    )
    assert (game.rival.dead, game.rival.power, game.me.power) == ([], 1, 4)
    assert not offered(
        table(side("one", hand="by-sword-or-by-guile"), side(power=4)).attack("intrigue", "one"),
        "play by-sword-or-by-guile",
    )


def test_khal_readies_a_character_for_power_challenges():
    game = (
        marshalling(side("one", hand="khal", gold=2, house="targaryen"))
        .play("marshal khal", "use khal")
        .attack("power", "one")
    )
    assert (game["one"].keywords, game["one"].kneeling) == (["deadly"], False)
    assert game.attack("military", "one")["one"].kneeling
