from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import offered, price

BANISH = make(
    "banish", "event", 'action = "any"; target = "character"; effects = { do = "discard" }'
)
CREED = card("creed", "agenda")
MILL = make(
    "mill", "location", 'action = "any"; costs = { do = "kneel" }; effects = { do = "gain_gold" }'
)
MUTE = character("mute", 2, icons=[])
SAILOR = character("sailor", 2, naval=["power"], cost=3)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
SNAKE = character("snake", 2, traits=["Sand Snake"], cost=2)


def test_areo_hotah_asots_avenges_a_lost_defence():
    game = (
        table("five", "areo-hotah-asots")
        .attack("power", "five")
        .defend("areo-hotah-asots")
        .play("done", "use areo-hotah-asots", "choose five")
    )
    assert (game.me.dead, len(game.rival.discard)) == (["five"], 5)
    assert not offered(
        table("areo-hotah-asots", "five").attack("power", "areo-hotah-asots").defend("five"),
        "use areo-hotah-asots",
    )


def test_lady_nyms_guard_is_cheaper_against_an_agenda():
    for agenda, cost in (("creed", 4), (None, 7)):
        assert (
            price(
                marshalling(
                    side(hand="lady-nyms-guard", gold=7, house="martell"),
                    side(agenda=agenda),
                    cards=[CREED],
                ),
                "lady-nyms-guard",
            )
            == cost
        )


def test_lady_nyms_guard_shields_a_sand_snake():
    game = table(
        side(hand="slay slay"),
        side("lady-nyms-guard snake one", hand="hut hut"),
        cards=[SLAY, SNAKE],
    ).play(
        "play slay", "choose snake", "use lady-nyms-guard", "choose hut", "play slay", "choose one"
    )
    assert game.rival.dead == ["one"]


def test_quentyn_martell_asots_is_worth_power_dead():
    assert (
        table(side("quentyn-martell-asots", hand="slay"), cards=[SLAY])
        .play("play slay", "use quentyn-martell-asots")
        .me.power
        == 2
    )
    assert not offered(
        table(side("quentyn-martell-asots", hand="banish"), cards=[BANISH]).play("play banish"),
        "use quentyn-martell-asots",
    )


def test_meadowlark_becalms_one_icon_for_the_phase():
    game = table("meadowlark", "sailor iron-islands-brigand", cards=[SAILOR]).play(
        "use meadowlark", "option 3"
    )
    assert (game["sailor"].naval, game["iron-islands-brigand"].naval) == ([], ["military"])
    assert game.until("plot")["sailor"].naval == ["power"]


def test_hellholt_docks_answers_an_opponent_who_kneels_a_location():
    assert (
        table("mill hut", "hellholt-docks", cards=[MILL])
        .play("use mill", "use hellholt-docks")["hut"]
        .kneeling
    )
    assert not offered(
        table("hellholt-docks mill", "hut", cards=[MILL]).play("use mill"), "use hellholt-docks"
    )


def test_host_of_the_boneway_keeps_a_revealed_event():
    for top, hand in (("boon", ["boon"]), ("one", [])):
        assert (
            table(side("host-of-the-boneway", deck=top))
            .attack("intrigue", "host-of-the-boneway")
            .play("use host-of-the-boneway")
            .me.hand
            == hand
        )


def test_greenblood_vessel_readies_a_defender():
    game = (
        table("one", "greenblood-vessel mute", cards=[MUTE])
        .attack("power", "one")
        .play("use greenblood-vessel", "option 3")
        .defend("mute")
    )
    assert game.results == [(1, 1, 2)]
    assert not offered(
        table("greenblood-vessel one").attack("power", "one"), "use greenblood-vessel"
    )


def test_shores_of_the_summer_sea_recycles_two_cards():
    game = (
        table("one", side("shores-of-the-summer-sea", discard="two hut"))
        .attack("power", "one")
        .play("use shores-of-the-summer-sea")
    )
    assert (game.rival.discard, game.rival.deck_size) == ([], 12)
    assert not offered(
        table("one", side("shores-of-the-summer-sea", discard="two")).attack("power", "one"),
        "use shores-of-the-summer-sea",
    )


def test_salty_dornishman_gains_a_naval_icon():
    game = table("salty-dornishman well").play("use salty-dornishman", "option 2")
    assert (game["salty-dornishman"].icons, game["salty-dornishman"].naval) == (
        ["intrigue"],
        ["intrigue"],
    )


def test_unbowed_unbent_unbroken_trades_your_hand_for_as_many_cards():
    game = (
        table("one", side(hand="unbowed-unbent-unbroken hut hut", deck="two three four"))
        .attack("power", "one")
        .play("play unbowed-unbent-unbroken")
    )
    assert sorted(game.rival.known_hand) == ["three", "two"]
    assert not offered(
        table("one", side(hand="unbowed-unbent-unbroken")).attack("power", "one"),
        "play unbowed-unbent-unbroken",
    )


def test_planky_town_orphan_offers_the_top_card_for_one_action():
    def after():
        game = marshalling(side(hand="planky-town-orphan one", deck="hut", gold=9))
        return game.play("marshal planky-town-orphan", "use planky-town-orphan")

    assert "hut" in after().play("marshal hut").me.play
    assert after().play("marshal one").moves == ["done"]


def test_ser_cletus_yronwood_draws_as_he_dies_unless_blank():
    assert (
        len(
            table(side("ser-cletus-yronwood", hand="do-kill"))
            .play("play do-kill", "use ser-cletus-yronwood")
            .me.hand
        )
        == 2
    )
    game = table(side("ser-cletus-yronwood", hand="do-kill", agenda="an-agenda")).play(
        "play do-kill"
    )
    assert not offered(game, "use ser-cletus-yronwood")
