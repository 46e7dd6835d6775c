from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import choices, marshalling, revealing, table

ARMY = character("army", 2, traits=["Army"])
MUTE = character("mute", 2, icons=[])
STAG = character("stag", 2, house="baratheon", cost=2)
TOWN = card("town", "plot", traits=["City"])
BRUTE = character("brute", 2, icons=["military"])
SAILOR = character("sailor", 2, naval=["power"], cost=3)


def test_negotiations_at_the_great_sept_offer_two_players_a_new_hand():
    plot = "negotiations-at-the-great-sept"
    game = revealing(plot, side("well", hand="hut boon"), side(hand="two"))
    game.play("yes")
    assert (game.me.hand_size, game.me.deck_size, game.asked) == (5, 7, (1, "may"))
    assert not any("Hut" in line or "Filler" in line for line in game.log(1))
    assert revealing(plot, "", "").asked[1] != "may"
    assert revealing(plot, side(hand="one", plot="at-the-gates"), "").asked[1] != "may"


def test_melisandres_scheme_plays_baratheons_from_the_discard_pile():
    game = marshalling(
        side(plot="melisandres-scheme", discard="stag one", house="baratheon"), cards=[STAG]
    )
    assert choices(game) == ["stag"]
    assert (game.play("marshal stag").me.play, game.me.gold) == (["stag"], 2)


def test_naval_reinforcements_fetches_a_character_from_the_hold():
    game = table(
        side(agenda="black-sails", deck="one", plots="naval-reinforcements calm"), phase="plot"
    )
    game.table.players[0].stowed.append(game.table.players[0].deck.pop())
    game.table.players[0].seen.pop()
    assert game.play(
        "plot naval-reinforcements", "plot lull", "seat 0", "choose one"
    ).me.known_hand == ["one"]


def test_selmys_scheme_gives_armies_renown_in_power_challenges():
    for kind, power in (("power", 1), ("military", 0)):
        assert (
            table(side("army", plot="selmys-scheme"), cards=[ARMY])
            .attack(kind, "army")["army"]
            .power
            == power
        )


def test_cerseis_scheme_kneels_a_character_unless_outnumbered():
    for defenders, kneeling in (("one two", False), ("one", True)):
        game = (
            table(side("five", plot="cerseis-scheme"), f"{defenders} mute", cards=[MUTE])
            .attack("power", "five")
            .defend(defenders)
        )
        assert game["mute"].kneeling == kneeling


def test_victarions_scheme_raises_claim_when_unopposed():
    for defenders, left in (("", 1), ("one", 2)):
        assert (
            table(side("five", plot="victarions-scheme"), side("one", power=3))
            .attack("power", "five")
            .defend(defenders)
            .rival.power
            == left
        )


def test_torrhens_square_raises_military_claim_as_your_first_city():
    for before, claim in (("quiet", 2), ("town", 1)):
        game = revealing("torrhens-square", side("five", plot=before), "one", cards=[TOWN]).attack(
            "military", "five"
        )
        assert game.me.claim == claim


def test_kings_landing_coup_rewards_a_defence():
    game = (
        table("one", side("two three", plot="kings-landing-coup", deck="hut"))
        .attack("power", "one")
        .defend("two")
    )
    assert game.rival.known_hand == ["hut"]
    assert game.play("done").attack("power", "three").rival.hand_size == 1


def test_crossing_the_ruby_ford_costs_a_power_and_repeats_the_last_river():
    game = revealing(
        "crossing-the-ruby-ford", side(plot="redwyne-straits"), side("one:1", power=1)
    ).play("option 1")
    assert (game["one"].power, game.rival.power, game.me.gold) == (0, 1, 4 + 5)


def test_dorans_scheme_bars_events_in_one_phase():
    game = revealing("dorans-scheme", "", side(hand="boon boon")).play("option 4", "play boon")
    assert (game.until("challenge").moves, game.rival.hand.count("boon")) == (["done"], 1)
    assert game.play("done").asked == (1, "challenge")
    assert "play boon" in game.play("done").moves


def test_naval_superiority_raises_claim_after_a_naval_attacker():
    assert (
        table(side("one sailor", plot="naval-superiority"), side(power=4), cards=[SAILOR])
        .attack("power", "one")
        .play("naval sailor")
        .rival.power
        == 1
    )
    assert (
        table(side("sailor", plot="naval-superiority"), side(power=4), cards=[SAILOR])
        .attack("power", "sailor")
        .rival.power
        == 3
    )


def test_manderlys_scheme_lets_soldiers_defend_intrigue():
    assert choices(
        table("one", side("brute mute", plot="manderlys-scheme"), cards=[BRUTE, MUTE]).attack(
            "intrigue", "one"
        )
    ) == ["brute"]
    assert table(side("brute", plot="manderlys-scheme"), cards=[BRUTE]).moves == [
        "challenge military 1",
        "done",
    ]
