from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import offered, price

ALLY = character("ally", 2, traits=["Ally"])
BRUTE = character("brute", 2, icons=["military"])
GALLEY = card("galley", "location", traits=["Warship"], cost=2)
IMMORTAL = character(
    "immortal", 2, abilities=[{"effects": {"do": "modify", "gains": "cannot_be_killed"}}]
)
RANGER = character("ranger", 2, traits=["Night's Watch"])
SAILOR = character("sailor", 2, naval=["power"], cost=3)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
YEOMAN = character("yeoman", 2, cost=3)
CREED = card("creed", "agenda")
GIANT = character("giant", 4, cost=4)


def test_wyman_manderly_silences_the_weak():
    assert table("wyman-manderly one", "two three").attack("power", "wyman-manderly one").defend(
        "two three"
    ).results == [(0, 3, 3)]
    assert table("wyman-manderly one").attack("military", "one").results == [(0, 1, 0)]


def test_northern_sailor_trades_himself_after_a_big_win():
    game = (
        table("northern-sailor three", "one* two*")
        .attack("military", "northern-sailor three")
        .play("kill one", "use northern-sailor")
    )
    assert (game.rival.dead, game.me.discard) == (["one", "two"], ["northern-sailor"])
    assert not offered(
        table("northern-sailor").attack("military", "northern-sailor"), "use northern-sailor"
    )


def test_white_harbor_captain_claims_power_after_a_big_win():
    assert (
        table("white-harbor-captain two")
        .attack("power", "white-harbor-captain two")
        .play("use white-harbor-captain")
        .me.power
        == 2
    )
    assert not offered(
        table("white-harbor-captain one").attack("power", "white-harbor-captain one"),
        "use white-harbor-captain",
    )


def test_white_harbor_dromon_gives_renown_and_sails():
    game = table("white-harbor-dromon brute", cards=[BRUTE]).play("use white-harbor-dromon")
    assert (game["brute"].keywords, game["brute"].naval) == (["renown"], ["military"])


def test_moreo_tumitis_needs_your_warship():
    assert table("moreo-tumitis galley", cards=[GALLEY])["moreo-tumitis"].keywords == ["renown"]
    assert table("moreo-tumitis", "galley", cards=[GALLEY])["moreo-tumitis"].keywords == []


def test_swamps_of_the_neck_withdraws_a_character():
    game = (
        table("swamps-of-the-neck one two")
        .attack("power", "one two")
        .play("use swamps-of-the-neck", "choose two")
    )
    assert (game["two"].kneeling, game.results) == (False, [(0, 1, 0)])


def test_riders_of_karhold_keep_a_revealed_character():
    for top, hand in (("one", ["one"]), ("hut", [])):
        assert (
            table(side("riders-of-karhold", deck=top))
            .attack("military", "riders-of-karhold")
            .play("use riders-of-karhold")
            .me.hand
            == hand
        )


def test_passing_the_wall_lends_a_ranger_for_the_phase():
    game = table(side(hand="passing-the-wall ranger one"), cards=[RANGER]).play(
        "play passing-the-wall", "choose ranger"
    )
    assert (game.me.play, game.me.hand_size) == (["ranger"], 2)
    assert "ranger" in game.until("plot").me.hand


def test_wylla_manderly_stands_up_to_allies():
    for attacker, result in (("ally", (1, 2, 4)), ("two", (0, 2, 1))):
        assert table(attacker, "wylla-manderly", cards=[ALLY]).attack("power", attacker).defend(
            "wylla-manderly"
        ).results == [result]


def test_white_harbor_lays_open_a_character_of_a_strong_house():
    game = table(
        side("white-harbor", hand="slay"),
        side("immortal+immortal", power=6),
        cards=[IMMORTAL, SLAY],
    ).play("use white-harbor", "play slay")
    assert game.rival.dead == ["immortal"]
    assert not offered(table("white-harbor", side("one:1", power=5)), "use white-harbor")


def test_house_manderly_escort_counts_your_manderlys():
    assert (
        table("house-manderly-escort wylla-manderly", "wyman-manderly")[
            "house-manderly-escort"
        ].strength
        == 3
    )


def test_blazewater_bay_cheapens_a_naval_card():
    game = marshalling(
        side("blazewater-bay", hand="sailor yeoman", gold=3), cards=[SAILOR, YEOMAN]
    ).play("use blazewater-bay")
    assert (price(game, "sailor"), price(game, "yeoman"), game.me.play) == (1, 3, [])


def test_fleet_from_wolfs_den_is_cheaper_against_an_agenda():
    for agenda, cost in (("creed", 4), (None, 7)):
        assert (
            price(
                marshalling(
                    side(hand="fleet-from-wolfs-den", gold=7, house="stark"),
                    side(agenda=agenda),
                    cards=[CREED],
                ),
                "fleet-from-wolfs-den",
            )
            == cost
        )


def test_fleet_from_wolfs_den_relieves_an_attacker():
    game = (
        table("fleet-from-wolfs-den one")
        .attack("military", "one")
        .play("naval fleet-from-wolfs-den", "use fleet-from-wolfs-den")
    )
    assert (game["one"].kneeling, game.results) == (False, [(0, 7, 0)])
    assert not offered(
        table("fleet-from-wolfs-den one").attack("military", "fleet-from-wolfs-den one"),
        "use fleet-from-wolfs-den",
    )


def test_titans_daughter_meets_a_naval_attacker_and_finds_a_character():
    game = (
        table("one sailor", side("titans-daughter giant", deck="hut two"), cards=[GIANT, SAILOR])
        .attack("power", "one")
        .play("naval sailor", "use titans-daughter", "choose two")
    )
    assert (game.results, game.view(0)["players"][1]["known_top"]) == ([(1, 3, 4)], ["two"])


def test_call_of_the_three_eyed_crow_brings_back_a_unique_character_kneeling():
    game = table(side("the-stark:2", hand="do-kill call-of-the-three-eyed-crow")).play(
        "play do-kill", "play call-of-the-three-eyed-crow"
    )
    assert (game["the-stark"].kneeling, game["the-stark"].power, game.me.dead) == (True, 0, [])
