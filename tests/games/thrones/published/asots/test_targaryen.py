from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered, price, published_cards

BANISH = make(
    "banish", "event", 'action = "any"; target = "character"; effects = { do = "discard" }'
)
EXILE = character("exile", 2, house="targaryen", cost=2)
LORD = character("lord", 2, traits=["Lord"])
QUEEN = character("queen", 2, traits=["Queen"])
RIDER = character("rider", 2, traits=["Dothraki"], cost=3)
SWORD = card("sword", "attachment", traits=["Weapon"], cost=2)
CREED = card("creed", "agenda")
RAIDER = character("raider", 2, "ambush", cost=2)
DRAGON = character("dragon", 2, traits=["Dragon"])


def test_missandei_stays_unless_a_rival_has_a_queen():
    assert choices(
        table(side("missandei queen one", hand="banish"), cards=[BANISH, QUEEN]).play("play banish")
    ) == ["one", "queen"]
    assert choices(
        table(side("missandei", hand="banish"), "queen", cards=[BANISH, QUEEN]).play("play banish")
    ) == ["missandei", "queen"]


def test_captain_groleo_asots_finds_an_attachment_after_a_big_win():
    assert table(side("captain-groleo-asots one", deck="two bauble")).attack(
        "power", "captain-groleo-asots one"
    ).play("use captain-groleo-asots", "choose bauble").me.hand == ["bauble"]
    assert not offered(
        table(side("captain-groleo-asots", deck="bauble")).attack("power", "captain-groleo-asots"),
        "use captain-groleo-asots",
    )


def test_fire_and_blood_strengthens_and_then_protects():
    game = table(side("exile", hand="fire-and-blood banish"), cards=[BANISH, EXILE]).play(
        "play fire-and-blood"
    )
    assert (game["exile"].strength, game["fire-and-blood"].type) == (4, "attachment")
    assert "play banish" not in game.moves
    assert game.until("plot")["exile"].strength == 2


def test_dothraki_outrider_has_renown_in_power_challenges():
    for kind, power in (("power", 1), ("military", 0)):
        assert (
            table("dothraki-outrider").attack(kind, "dothraki-outrider")["dothraki-outrider"].power
            == power
        )


def test_braided_screamers_find_more_dothraki_once_a_round():
    game = marshalling(
        side("braided-screamers", hand="rider", deck="one rider rider", gold=6), cards=[RIDER]
    ).play("marshal rider", "use braided-screamers", "choose rider")
    assert game.me.hand == ["rider"]
    assert not offered(game.play("marshal rider"), "use braided-screamers")


def test_port_at_slavers_bay_cheapens_one_attachment_and_a_foreign_one_more():
    game = marshalling(
        side("port-at-slavers-bay one", hand="sword widows-wail", gold=9, house="targaryen"),
        cards=[SWORD],
    ).play("use port-at-slavers-bay")
    assert (price(game, "sword"), price(game, "widows-wail")) == (1, 1)
    assert price(game.play("marshal sword"), "widows-wail") == 3


def test_ser_rolly_duckfield_stays_beside_your_lord():
    assert choices(
        table(side("ser-rolly-duckfield lord one", hand="banish"), cards=[BANISH, LORD]).play(
            "play banish"
        )
    ) == ["lord", "one"]
    assert choices(
        table(side("ser-rolly-duckfield", hand="banish"), "lord", cards=[BANISH, LORD]).play(
            "play banish"
        )
    ) == ["lord", "ser-rolly-duckfield"]


def test_venomous_manticore_crawls_from_one_character_to_another():
    game = table("venomous-manticore well well", "two three").play(
        "use venomous-manticore", "spend well", "attach two"
    )
    assert (game["two"].strength, game["three"].strength) == (1, 3)
    game.play("use venomous-manticore")
    assert (game["two"].strength, game["three"].strength) == (2, 2)


def test_fleet_from_volantis_is_cheaper_against_an_agenda():
    for agenda, cost in (("creed", 4), (None, 7)):
        assert (
            price(
                marshalling(
                    side(hand="fleet-from-volantis", gold=7, house="targaryen"),
                    side(agenda=agenda),
                    cards=[CREED],
                ),
                "fleet-from-volantis",
            )
            == cost
        )


def test_fleet_from_volantis_relieves_an_attacker():
    game = (
        table("fleet-from-volantis one")
        .attack("power", "one")
        .play("naval fleet-from-volantis", "use fleet-from-volantis")
    )
    assert (game["one"].kneeling, game.results) == (False, [(0, 7, 0)])
    assert not offered(
        table("fleet-from-volantis one").attack("power", "fleet-from-volantis one"),
        "use fleet-from-volantis",
    )


def test_pentoshi_deckhand_cheapens_the_next_ambush():
    game = table(
        side("pentoshi-deckhand one southron-stronghold", hand="raider", house="targaryen"),
        cards=[RAIDER],
    ).attack("intrigue", "one")
    assert "ambush raider" not in game.moves
    assert (
        "raider"
        in game.play("naval pentoshi-deckhand", "use pentoshi-deckhand", "ambush raider").me.play
    )


def test_vhagar_arms_a_newcomer_from_the_discard_pile():
    game = marshalling(
        side("vhagar well two", hand="one", discard="bauble sword hut"), cards=[SWORD]
    ).play("marshal one", "use vhagar")
    assert game["sword"].host == game["one"].ref


def test_house_targaryen_loyalist_is_loyal_beside_a_dragon():
    for friend, result, power in (("dragon", (0, 2, 1), 1), ("one", (1, 2, 4), 0)):
        game = (
            table(f"house-targaryen-loyalist {friend}", "wylla-manderly", cards=[DRAGON])
            .attack("power", "house-targaryen-loyalist")
            .defend("wylla-manderly")
        )
        assert (game.results, game["house-targaryen-loyalist"].power) == ([result], power)


GUIDE = "guided-by-quaithe"


def test_guided_by_quaithe_hides_a_card_that_comes_out_for_its_printed_cost():
    mine = side(hand=f"{GUIDE} harmen-uller boon", gold=9, house="targaryen")
    game = marshalling(mine).play(f"play {GUIDE}")
    assert game.moves == ["choose harmen-uller"]
    assert game.play("choose harmen-uller").me.shadows == ["harmen-uller"]
    assert not any("Harmen" in line for line in game.log(1))
    game.until("shadows").play("reveal harmen-uller")
    assert game.me.gold == 9 - published_cards()["harmen-uller"].cost
    assert game[GUIDE].host == game["harmen-uller"].ref


def test_guided_by_quaithe_is_a_condition_whose_loss_returns_the_card():
    cure = spell('{ do = "discard", cards = { trait = "Condition" } }')
    game = table(side(hand=f"{GUIDE} one"), side(hand="spell"), cards=[cure])
    game.play(f"play {GUIDE}", "choose one", "play spell")
    assert (game.me.hand, game.me.shadows, game.me.discard) == (["one"], [], [GUIDE])


def test_balerion_helps_the_next_ambush():
    game = table(
        side("balerion well", hand="lurker"), cards=[character("lurker", 2, "ambush", cost=3)]
    ).play("use balerion", "ambush lurker")
    assert (game["lurker"].power, game["lurker"].naval) == (1, ["power"])


def test_blood_magic_ritual_raises_a_character_who_dies_with_it():
    me = side(
        shadows="blood-magic-ritual", hand="spell", dead="one a-army", gold=1, house="targaryen"
    )
    game = table(me, cards=[spell('{ do = "discard", cards = "attachment" }')]).play(
        "reveal blood-magic-ritual", "use blood-magic-ritual"
    )
    assert game.me.play == ["blood-magic-ritual", "one"]
    assert game.play("play spell").me.dead == ["a-army", "one"]


def test_blood_magic_ritual_is_discarded_with_nobody_to_raise():
    game = table(side("two", shadows="blood-magic-ritual", gold=1, house="targaryen")).play(
        "reveal blood-magic-ritual"
    )
    assert game.me.discard == ["blood-magic-ritual"]
