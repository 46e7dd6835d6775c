from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered, price

CAPTAIN = character("captain", 2, traits=["Captain"])
CHAMPION = character("champion", 2, unique=True)
CREED = card("creed", "agenda")
KEEP = card("keep", "location", cost=4)
LORD = character("lord", 2, traits=["Lord"])
LURKER = character("lurker", 2, crests=["shadow"])
MANOR = card("manor", "location", keywords=["limited"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
SMUGGLER = character("smuggler", 2, traits=["Smuggler"])
STAG = character("stag", 2, house="baratheon", cost=2)
SAILOR = character("sailor", 2, naval=["power"], cost=3)


def test_river_runner_gains_intrigue_only_when_vigilant_stands_it():
    game = (
        table("river-runner")
        .attack("power", "river-runner")
        .play("stand river-runner", "use river-runner")
    )
    assert (game["river-runner"].kneeling, game["river-runner"].icons) == (
        False,
        ["intrigue", "power"],
    )
    assert not offered(table("river-runner*", phase="standing"), "use river-runner")


def test_ser_davos_seaworth_asots_counts_your_kneeling_smugglers_for_dominance():
    game = table("ser-davos-seaworth-asots smuggler* five*", "smuggler*", cards=[SMUGGLER])
    assert (game.me.dominance, game.rival.dominance) == (5, 0)


def test_salladhor_saan_asots_sinks_a_cheap_location_after_a_smuggler():
    game = marshalling(
        side("salladhor-saan-asots", hand="smuggler one", gold=2),
        "hut keep manor",
        cards=[KEEP, MANOR, SMUGGLER],
    ).play("marshal one")
    assert not offered(game, "use salladhor-saan-asots")
    game.play("marshal smuggler", "use salladhor-saan-asots")
    assert (game.rival.discard, game.me.gold) == (["hut"], 0)


def test_ours_is_the_fury_stands_unique_participants_after_a_big_win():
    game = (
        table(side("champion two", hand="ours-is-the-fury"), cards=[CHAMPION])
        .attack("power", "champion two")
        .play("play ours-is-the-fury")
    )
    assert (game["champion"].kneeling, game["two"].kneeling) == (False, True)
    assert not offered(
        table(side("champion", hand="ours-is-the-fury"), cards=[CHAMPION]).attack(
            "power", "champion"
        ),
        "play ours-is-the-fury",
    )


def test_blackcrown_knights_buy_power_with_a_card_unless_you_run_an_agenda():
    game = (
        table(side("blackcrown-knights", hand="one"))
        .attack("power", "blackcrown-knights")
        .play("use blackcrown-knights", "choose one")
    )
    assert (game["blackcrown-knights"].power, game.me.discard) == (2, ["one"])
    assert not offered(
        table(side("blackcrown-knights", hand="one", agenda="creed"), cards=[CREED]).attack(
            "power", "blackcrown-knights"
        ),
        "use blackcrown-knights",
    )


def test_dale_seaworth_fetches_a_card_as_he_comes_and_goes():
    game = marshalling(
        side(hand="dale-seaworth slay", discard="stag stag one", gold=3, house="baratheon"),
        cards=[SLAY, STAG],
    )
    assert game.play("marshal dale-seaworth", "use dale-seaworth").me.discard == ["stag", "one"]
    assert game.play("play slay", "use dale-seaworth").me.hand == ["stag", "stag"]


def test_khorane_sathmantes_gives_every_smuggler_stealth():
    game = table("khorane-sathmantes one", "smuggler", cards=[SMUGGLER])
    assert (game["smuggler"].keywords, game["one"].keywords) == (["stealth"], [])


def test_shores_of_the_mander_needs_a_captain_and_the_challenges_phase():
    assert table("shores-of-the-mander captain one", cards=[CAPTAIN])["one"].strength == 2
    assert table("shores-of-the-mander one", "captain", cards=[CAPTAIN])["one"].strength == 1
    assert marshalling("shores-of-the-mander captain one", cards=[CAPTAIN])["one"].strength == 1


def test_huntress_arms_a_lord_or_captain():
    game = table("huntress lord captain one", cards=[CAPTAIN, LORD]).play("use huntress")
    assert choices(game) == ["captain", "lord"]
    assert game.play("choose lord")["lord"].keywords == ["renown", "melee"]


def test_cape_wrath_hides_a_card_after_a_big_win():
    game = table("cape-wrath lurker three four", cards=[LURKER]).attack("power", "three")
    assert not offered(game, "use cape-wrath")
    assert game.attack("intrigue", "four").play("use cape-wrath").me.shadows == ["lurker"]


def test_fleet_from_lys_is_cheaper_against_an_agenda():
    for agenda, cost in (("creed", 4), (None, 7)):
        assert (
            price(
                marshalling(
                    side(hand="fleet-from-lys", gold=7, house="baratheon"),
                    side(agenda=agenda),
                    cards=[CREED],
                ),
                "fleet-from-lys",
            )
            == cost
        )


def test_fleet_from_lys_relieves_an_attacker():
    game = (
        table("fleet-from-lys one")
        .attack("power", "one")
        .play("naval fleet-from-lys", "use fleet-from-lys")
    )
    assert (game["one"].kneeling, game.results) == (False, [(0, 7, 0)])
    assert not offered(
        table("fleet-from-lys one").attack("power", "fleet-from-lys one"), "use fleet-from-lys"
    )


def test_oakenshield_port_turns_tokens_into_power_and_faster_by_sea():
    game = (
        marshalling(side("one two sailor", hand="oakenshield-port", gold=4), cards=[SAILOR])
        .play("marshal oakenshield-port")
        .attack("intrigue", "one")
        .play("use oakenshield-port 1")
    )
    assert (game["oakenshield-port"].gold, game.me.power) == (5, 2)
    game.attack("power", "two").play("naval sailor")
    assert "use oakenshield-port 1" not in game.moves
    assert (game.play("use oakenshield-port 2")["oakenshield-port"].gold, game.me.power) == (3, 5)


def test_shores_of_the_blackwater_recovers_the_newly_dead_after_a_big_win():
    game = table(
        side("shores-of-the-blackwater one four", hand="slay", dead="two"), cards=[SLAY]
    ).play("play slay", "choose one")
    assert not offered(game, "use shores-of-the-blackwater")
    assert game.attack("power", "four").play("use shores-of-the-blackwater").me.hand == ["one"]


def test_lyseni_pirate_claims_power_only_by_sea():
    assert (
        table("lyseni-pirate one")
        .attack("military", "one")
        .play("naval lyseni-pirate", "use lyseni-pirate")["lyseni-pirate"]
        .power
        == 1
    )
    assert not offered(
        table("lyseni-pirate").attack("military", "lyseni-pirate"), "use lyseni-pirate"
    )


def test_fury_stands_a_baratheon_and_draws_more_after_a_big_win():
    for attackers, hand in (("stag", 1), ("stag two", 2)):
        game = table(side("fury stag two", hand="hut hut"), cards=[STAG]).attack("power", attackers)
        game.play("pass", "pass", "use fury", "choose hut", "choose hut")
        assert (game["stag"].kneeling, game.me.hand_size) == (False, hand)


def test_ser_davos_seaworth_asots_adds_no_smuggler_who_cannot_count():
    gag = make("gag", "attachment", 'effects = { do = "modify", gains = "counts_no_dominance" }')
    game = table("ser-davos-seaworth-asots*+gag", "one", phase="dominance", cards=[gag])
    assert (game.me.power, game.rival.power) == (0, 1)


def test_black_betha_turns_a_discard_into_a_duplicate():
    def attack():
        game = table(
            side("black-betha the-baratheon sailor", discard="one boon"),
            cards=[character("sailor", 1, naval=["power"])],
        )
        return game.attack("power", "the-baratheon")

    game = attack().play("naval sailor", "use black-betha")
    assert (game["the-baratheon"].duplicates, game.me.discard) == (1, ["one"])
    assert not offered(attack(), "use black-betha")
