from tests.games.thrones.invent import hero
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import offered, price

ARCHER = hero(
    "archer", 2, 'action = "any"; costs = { do = "kneel" }; effects = { do = "gain_gold" }'
)
CREED = card("creed", "agenda")
KEEP = card("keep", "location", cost=4)
LION = character("lion", 2, house="lannister", cost=2)
LORD = character("lord", 2, traits=["Lord"])
MANOR = card("manor", "location", keywords=["limited"])
STAG = character("stag", 2, house="baratheon", cost=2)
WOLF = character("wolf", 2, house="stark", cost=2)
GIANT = character("giant", 4, cost=4)
JEWEL = character("jewel", 2, prized=2)
TROPHY = character("trophy", 2, prized=1)
RANGER = character("ranger", 2, traits=["Night's Watch"])


def test_bitterbridge_silences_a_character():
    assert (
        "use archer"
        not in table("bitterbridge", "archer", cards=[ARCHER]).play("use bitterbridge").moves
    )


def test_right_of_conquest_takes_a_location_that_the_loser_did_not_keep():
    game = (
        table(side("lord", hand="right-of-conquest"), "hut keep manor", cards=[KEEP, LORD, MANOR])
        .attack("power", "lord")
        .play("play right-of-conquest", "choose keep")
    )
    assert game.me.play == ["lord", "hut"]
    assert not offered(
        table(side("one lord", hand="right-of-conquest"), "hut keep", cards=[KEEP, LORD]).attack(
            "power", "one"
        ),
        "play right-of-conquest",
    )


def test_rider_from_storms_end_gains_from_each_house_that_you_field():
    assert table("rider-from-storms-end wolf", cards=[WOLF])["rider-from-storms-end"].strength == 3
    assert table("rider-from-storms-end lion", cards=[LION])["rider-from-storms-end"].keywords == [
        "stealth"
    ]
    game = table("rider-from-storms-end", "wolf lion", cards=[LION, WOLF])
    assert (
        game["rider-from-storms-end"].strength,
        game["rider-from-storms-end"].keywords,
        len(game["rider-from-storms-end"].icons),
    ) == (2, [], 2)


def test_knight_of_the_north_silences_characters_with_several_icons():
    assert table("knight-of-the-north one", "five").attack(
        "power", "knight-of-the-north one"
    ).defend("five").results == [(0, 3, 0)]
    assert table("knight-of-the-north one").attack("power", "one").results == [(0, 1, 0)]


def test_heartsbane_stands_its_winning_bearer():
    game = table("one+heartsbane").attack("power", "one").play("use heartsbane")
    assert (game.results, game["one"].kneeling) == ([(0, 2, 0)], False)


def test_lyseni_captain_takes_all_of_a_characters_power():
    game = marshalling(side(hand="lyseni-captain", gold=5, house="baratheon"), "one:3 two:1").play(
        "marshal lyseni-captain", "use lyseni-captain", "choose one"
    )
    assert (game["lyseni-captain"].power, game.rival.power) == (3, 1)


def test_defenders_of_the_wall_defend_kneeling_against_an_agenda():
    assert table(side("one", agenda="creed"), "defenders-of-the-wall*", cards=[CREED]).attack(
        "military", "one"
    ).defend("defenders-of-the-wall").results == [(1, 1, 3)]
    assert table("one", "defenders-of-the-wall*").attack("military", "one").results == [(0, 1, 0)]


def test_deserted_castle_sends_a_baratheon_to_the_wall():
    game = table("deserted-castle stag jon-snow-kr", cards=[STAG]).play("use deserted-castle")
    assert (game["stag"].strength, game["stag"].keywords) == (4, ["immune_to_events"])


def test_seasoned_smuggler_stands_a_prized_card():
    assert (
        not table("seasoned-smuggler one*")
        .attack("power", "seasoned-smuggler")
        .play("use seasoned-smuggler")["seasoned-smuggler"]
        .kneeling
    )


def test_knight_of_the_songs_counts_your_prized_characters():
    assert (
        table("knight-of-the-songs trophy jewel one", "trophy", cards=[JEWEL, TROPHY])[
            "knight-of-the-songs"
        ].strength
        == 4
    )


def test_a_taste_of_glory_inspires_your_prized_characters():
    game = table(side("trophy one", hand="a-taste-of-glory"), cards=[TROPHY]).play(
        "play a-taste-of-glory"
    )
    assert (game["trophy"].strength, game["trophy"].keywords, game["one"].strength) == (
        4,
        ["renown"],
        1,
    )


def test_renly_baratheon_cad_takes_off_one_for_each_prized_card():
    assert (
        price(
            marshalling(
                side("renly-baratheon-cad jewel", hand="giant", gold=4),
                "trophy",
                cards=[GIANT, JEWEL, TROPHY],
            ).play("use renly-baratheon-cad"),
            "giant",
        )
        == 2
    )


def test_warden_of_the_south_changes_a_rivals_plot():
    assert (
        marshalling(
            side(hand="warden-of-the-south", gold=2, house="baratheon"), side(plots="war lull")
        )
        .play("marshal warden-of-the-south", "use warden-of-the-south", "plot war")
        .rival.plot
        == "war"
    )


def test_robert_baratheon_cad_claims_power_when_a_prized_character_took_part():
    game = table("robert-baratheon-cad one trophy", cards=[TROPHY]).attack("military", "one")
    assert not offered(game, "use robert-baratheon-cad")
    assert (
        game.attack("power", "trophy")
        .play("use robert-baratheon-cad")["robert-baratheon-cad"]
        .power
        == 1
    )


def test_the_wall_cad_makes_the_watch_baratheon_in_winter():
    for season, winter in (("winter", True), ("summer", False)):
        game = table("the-wall-cad janoss-conspirator deserted-castle", season=season)
        assert ("power" in game["janoss-conspirator"].icons) == winter
        assert offered(game, "use deserted-castle") == winter


def test_the_wall_cad_stands_the_watch():
    game = table("the-wall-cad ranger* one*", cards=[RANGER]).play("use the-wall-cad")
    assert (game["ranger"].kneeling, game["one"].kneeling) == (False, True)


def test_flame_and_shadow_borrows_a_character_for_the_challenges():
    game = marshalling(side("well", hand="flame-and-shadow"), "five a-army one+bauble").play(
        "play flame-and-shadow"
    )
    assert game.until("challenge")["five"].controller == 0
    assert "Blue won dominance with 8." in game.until("plot").log()
