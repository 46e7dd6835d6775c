from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import choices, marshalling, offered, price, table

BANISH = make(
    "banish", "event", 'action = "any"; target = { is = "any" }; effects = { do = "discard" }'
)
CROW = character("crow", 2, traits=["Night's Watch"], cost=2)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
STAR = character("star", 2, "renown")
WILDLING = character("wildling", 2, traits=["Wildling"], cost=2)


def test_osha_stands_and_leaves_the_challenge():
    game = table("osha one", "five")
    game.attack("intrigue", "osha one").play("use osha")
    assert (game["osha"].kneeling, game.strengths) == (False, (1, 0))
    assert not offered(table("osha* one").attack("power", "one"), "use osha")


def test_osha_cannot_stand_outside_a_challenge():
    assert not offered(table("osha*", idle_moves=True), "use osha")


def test_wolves_of_the_north_cost_less_for_each_northern_agenda():
    me = side(hand="wolves-of-the-north", gold=9, house="stark", agenda="the-rangers the-builders")
    assert price(marshalling(me, side(agenda="the-stewards")), "wolves-of-the-north") == 4


def test_winter_cache_may_outlive_its_host():
    me = side("one+winter-cache two", hand="slay banish")
    assert (
        table(me, cards=[BANISH, SLAY]).play("play slay", "choose one", "yes")["two"].strength == 3
    )
    assert (
        "winter-cache"
        in table(me, cards=[BANISH, SLAY]).play("play slay", "choose one", "no").me.discard
    )
    assert (
        "winter-cache"
        in table(me, cards=[BANISH, SLAY]).play("play banish", "choose winter-cache").me.discard
    )


def test_benjen_stark_dotn_stands_a_watchman_or_kneels_a_wildling():
    for chosen, kneeling in (("crow", False), ("wildling", True)):
        game = marshalling(
            side("crow* one*", hand="benjen-stark-dotn", gold=5),
            "wildling two",
            cards=[CROW, WILDLING],
        ).play("marshal benjen-stark-dotn", "use benjen-stark-dotn")
        assert choices(game) == ["crow", "wildling"]
        assert game.play(f"choose {chosen}")[chosen].kneeling == kneeling


def test_frozen_moat_blanks_an_attacker_for_the_challenge():
    star = (
        table("star", "frozen-moat", cards=[STAR])
        .attack("power", "star")
        .play("use frozen-moat")["star"]
    )
    assert (star.power, star.blank) == (0, False)


def test_jon_snow_dotn_kneels_one_northerner_to_send_another_to_war():
    game = table("jon-snow-dotn wildling* one", cards=[WILDLING]).play("use jon-snow-dotn")
    assert (
        game["jon-snow-dotn"].kneeling,
        game["jon-snow-dotn"].crests,
        game["wildling"].crests,
    ) == (True, [], ["war"])
    assert not offered(table("jon-snow-dotn one"), "use jon-snow-dotn")


def test_feigned_retreat_turns_a_military_defeat():
    game = (
        table("five", side("well one*", hand="feigned-retreat"))
        .attack("military", "five")
        .play("play feigned-retreat")
    )
    assert (game.results, game.rival.dead, game["well"].kneeling) == ([(1, 5, 0)], [], True)
    assert not offered(
        table("five", side("well", hand="feigned-retreat")).attack("power", "five"),
        "play feigned-retreat",
    )


def test_feigned_retreat_is_not_for_an_onlooker():
    game = table("one", "", side("well", hand="feigned-retreat"), idle_moves=True)
    assert not offered(game.attack("military", "one"), "play feigned-retreat")


def test_ghost_dotn_slips_away():
    assert table("ghost-dotn").play("use ghost-dotn").me.hand == ["ghost-dotn"]


def test_borderland_keep_cancels_an_effect_in_a_military_challenge():
    me = side("one", hand="boon")
    game = (
        table(me, "borderland-keep")
        .attack("military", "one")
        .play("play boon", "use borderland-keep")
    )
    assert (game.me.gold, game.rival.discard) == (0, ["borderland-keep"])
    assert table(me, "borderland-keep").attack("power", "one").play("play boon").me.gold == 1


def test_deep_freeze_puts_victory_further_off():
    for season, goal in (("summer", 17), ("winter", 18)):
        game = marshalling(side(hand="deep-freeze", gold=3), season=season).play(
            "marshal deep-freeze"
        )
        game.table.apply(0, game.table.moves(0)[1], game.ctx)
        assert (game.me.power_to_win, game.rival.power_to_win) == (15, goal)


def test_reeds_crannogmen_turn_a_character_as_they_leave():
    assert (
        table("one two", "reeds-crannogmen*")
        .attack("military", "one")
        .play("use reeds-crannogmen", "choose two")["two"]
        .kneeling
    )
    assert (
        not table("one", "reeds-crannogmen*")
        .attack("military", "one")
        .play("use reeds-crannogmen", "choose one")["one"]
        .kneeling
    )
