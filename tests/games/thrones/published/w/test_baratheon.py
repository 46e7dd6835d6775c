from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    revealing,
    table,
)

CHAMPION = character("champion", 2, unique=True)
KNIGHT = character("knight", 2, traits=["Knight"])
RAINBOW = character("rainbow", 2, traits=["Rainbow Guard"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
STAG = character("stag", 2, house="baratheon", cost=2)
TIRE = make("tire", "event", 'action = "any"; target = "character"; effects = { do = "kneel" }')


def test_knight_of_flowers_w_comes_out_to_save_a_unique_character():
    game = table(
        side(hand="slay slay"),
        side("champion one", shadows="knight-of-flowers-w", hand="hut", house="baratheon"),
        cards=[CHAMPION, SLAY],
    ).play("play slay", "choose one")
    assert game.rival.dead == ["one"]
    assert (game.play("play slay", "use knight-of-flowers-w").rival.play, game.rival.discard) == (
        ["champion", "knight-of-flowers-w"],
        ["hut"],
    )


def test_ser_robar_royce_makes_his_brothers_deadly_in_his_challenge():
    game = table("ser-robar-royce rainbow", "one", cards=[RAINBOW])
    assert game["rainbow"].keywords == []
    assert game.attack("power", "ser-robar-royce")["rainbow"].keywords == ["deadly"]


def test_rainbow_guard_squire_kneels_with_all_its_copies_to_draw():
    game = table("rainbow-guard-squire rainbow-guard-squire rainbow", cards=[RAINBOW]).play(
        "use rainbow-guard-squire"
    )
    assert (game.me.hand_size, game.me.dominance) == (1, 2)
    assert not offered(
        table("rainbow-guard-squire rainbow-guard-squire* rainbow", cards=[RAINBOW]),
        "use rainbow-guard-squire",
    )
    assert not offered(table("rainbow-guard-squire"), "use rainbow-guard-squire")


def test_brienne_of_tarth_w_asks_for_power_or_bars_events():
    for answer, power, barred in (("option 1", 1, False), ("option 2", 1, False), ("no", 0, True)):
        game = table(
            side("brienne-of-tarth-w", hand="tire"),
            side("hut:1", power=1, hand="boon"),
            cards=[TIRE],
        ).play("play tire", "use brienne-of-tarth-w", answer)
        assert (game.me.power, "play boon" in game.moves) == (power, not barred)


def test_offer_of_a_peach_empowers_one_character_for_each_used_plot():
    game = (
        revealing("lull", side("one two three*", hand="offer-of-a-peach"), "")
        .until("challenge")
        .play("done", "done", "play offer-of-a-peach")
    )
    assert choices(game) == ["one", "two"]
    assert (game.play("choose two")["two"].power, game["one"].power) == (1, 0)


def test_ser_bryce_caron_gives_renown_once_a_phase():
    game = table("ser-bryce-caron rainbow one", cards=[RAINBOW]).play("use ser-bryce-caron")
    assert "one" not in choices(game)
    assert game.play("choose rainbow")["rainbow"].keywords == ["renown"]
    assert not offered(game, "use ser-bryce-caron")


def test_storms_end_freerider_stands_for_influence():
    assert (
        not table("storms-end-freerider* well")
        .play("use storms-end-freerider")["storms-end-freerider"]
        .kneeling
    )


def test_ser_emmon_cuy_w_raises_power_claim_for_the_guard():
    for attacker, left in (("rainbow", 1), ("one", 2)):
        assert (
            table("ser-emmon-cuy-w rainbow one", side(power=3), cards=[RAINBOW])
            .attack("power", attacker)
            .rival.power
            == left
        )


def test_camp_follower_counts_all_knights():
    assert table("camp-follower knight", "knight", cards=[KNIGHT])["camp-follower"].strength == 3


def test_renlys_pavilion_pays_for_your_plot():
    for season, gold in (("summer", 1), ("winter", 0)):
        game = revealing("lull", "renlys-pavilion", "", season=season).play("use renlys-pavilion")
        assert (game.me.power, game.me.gold) == (1, gold)


def test_ser_parmen_crane_w_stands_the_guard_for_dominance():
    assert dominance("ser-parmen-crane-w* rainbow*", "four", cards=[RAINBOW]).me.power == 1
    assert table("ser-parmen-crane-w*")["ser-parmen-crane-w"].kneeling


def test_bitterbridge_encampment_finds_another_knight():
    game = marshalling(
        side("bitterbridge-encampment", hand="one knight", deck="two knight"), cards=[KNIGHT]
    ).play("marshal one")
    assert not offered(game, "use bitterbridge-encampment")
    assert game.play("marshal knight", "use bitterbridge-encampment", "choose knight").me.hand == [
        "knight"
    ]


def test_in_renlys_name_pays_when_its_character_attacks_you():
    game = (
        marshalling(side(hand="in-renlys-name", house="baratheon"), "one")
        .play("marshal in-renlys-name")
        .until("challenge")
        .play("done")
    )
    assert game.attack("intrigue", "one").play("use in-renlys-name").me.power == 3


def test_ser_guyard_morrigen_w_stands_for_a_power_challenge():
    game = (
        table("ser-guyard-morrigen-w")
        .attack("military", "ser-guyard-morrigen-w")
        .play("use ser-guyard-morrigen-w")
        .attack("power", "ser-guyard-morrigen-w")
    )
    assert len(game.results) == 2
    assert not offered(game, "use ser-guyard-morrigen-w")


def test_margaerys_favor_draws_for_its_winning_knight():
    game = (
        marshalling(side("rainbow one", hand="margaerys-favor", gold=3), cards=[RAINBOW])
        .play("marshal margaerys-favor")
        .attack("power", "one")
    )
    assert not offered(game, "use margaerys-favor")
    assert game.attack("military", "rainbow").play("use margaerys-favor").me.hand_size == 1


def test_the_stag_and_rose_moves_power_and_makes_strength_of_it():
    for way in ("option 1", "option 2"):
        game = (
            table(
                side("stag:1 two", hand="the-stag-and-rose"), side("hut:1", power=2), cards=[STAG]
            )
            .attack("power", "stag two")
            .play("play the-stag-and-rose", way)
        )
        assert (game["stag"].power, game["stag"].strength, game.rival.power) == (2, 4, 1)
