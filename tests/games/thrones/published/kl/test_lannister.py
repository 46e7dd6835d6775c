from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered

CHAMPION = character("champion", 2, unique=True)
NOBLE = character("noble", 2, crests=["noble"])
WILDLING = character("wildling", 2, traits=["Wildling"], cost=2)
ARMY = character("army", 2, traits=["Army"], cost=2)
DEN = card("den", "location", crests=["shadow"])
LANNISTER = character("lannister", 2, house="lannister", cost=2)
LURKER = character("lurker", 2, crests=["shadow"])
SHIP = card("ship", "location", traits=["Warship"])


def test_tyrion_lannister_kl_grows_as_a_card_leaves_shadows():
    tyrion = table("tyrion-lannister-kl", side(shadows="den"), cards=[DEN]).play(
        "reveal den", "use tyrion-lannister-kl", "option 2"
    )["tyrion-lannister-kl"]
    assert (tyrion.strength, tyrion.keywords) == (5, ["stealth", "renown"])


def test_tunnels_of_the_red_keep_count_your_cards_in_shadows():
    game = table(
        side("tunnels-of-the-red-keep one", shadows="den den"),
        side("two", shadows="den"),
        cards=[DEN],
    )
    assert (game["one"].strength, game["two"].strength) == (3, 2)


def test_cersei_lannister_kl_kneels_one_for_each_of_your_cards_in_shadows():
    game = (
        table(
            side("cersei-lannister-kl", shadows="den den"), "one two three army", cards=[ARMY, DEN]
        )
        .attack("intrigue", "cersei-lannister-kl")
        .defend()
        .play("use cersei-lannister-kl")
    )
    assert choices(game) == ["one", "three", "two"]
    assert game.play("choose one", "choose two").rival.dominance == 5
    assert not offered(
        table("cersei-lannister-kl", "one").attack("intrigue", "cersei-lannister-kl").defend(),
        "use cersei-lannister-kl",
    )


def test_gold_cloaks_draw_for_each_of_your_mercenaries():
    game = table(
        side("gold-cloaks one", shadows="gold-cloaks", gold=2, house="lannister"), "gold-cloaks"
    ).play("reveal gold-cloaks", "use gold-cloaks")
    assert game.me.hand_size == 2


def test_a_fistful_of_coppers_gives_two_gold():
    assert (
        table(side(shadows="a-fistful-of-coppers")).play("reveal a-fistful-of-coppers").me.gold == 2
    )


def test_sweet_cersei_buys_a_lannister_strength():
    game = table(side("sweet-cersei lannister one", gold=2), cards=[LANNISTER]).play(
        "use sweet-cersei", "use sweet-cersei"
    )
    assert (game["lannister"].strength, game.me.gold) == (4, 0)


def test_tywin_lannister_kl_sends_a_card_back_to_shadows_after_his_win():
    assert table("tywin-lannister-kl", "den hut", cards=[DEN]).attack(
        "power", "tywin-lannister-kl"
    ).play("use tywin-lannister-kl").rival.shadows == ["den"]
    assert not offered(
        table("tywin-lannister-kl one", "den", cards=[DEN]).attack("power", "one"),
        "use tywin-lannister-kl",
    )


def test_ser_jaime_lannister_kl_kneels_anyone_but_an_army_after_his_win():
    game = (
        table("ser-jaime-lannister-kl", "one army", cards=[ARMY])
        .attack("intrigue", "ser-jaime-lannister-kl")
        .defend()
        .play("use ser-jaime-lannister-kl")
    )
    assert (game["one"].kneeling, game["army"].kneeling) == (True, False)
    assert not offered(
        table("ser-jaime-lannister-kl one").attack("power", "one"), "use ser-jaime-lannister-kl"
    )


def test_shaes_manse_keeps_or_buries_your_top_card():
    for answer, top in (("no", ["one"]), ("yes", [])):
        game = table(side("shaes-manse", deck="one"), side(shadows="den"), cards=[DEN]).play(
            "reveal den", "use shaes-manse", answer
        )
        assert (game.me.known_top, game.me.deck_size) == (top, 11)


def test_joffrey_baratheon_kl_pays_to_stand_and_claim_when_a_foe_kneels():
    joffrey = (
        table("one", side("joffrey-baratheon-kl*", gold=1))
        .attack("power", "one")
        .play("use joffrey-baratheon-kl")["joffrey-baratheon-kl"]
    )
    assert (joffrey.kneeling, joffrey.power) == (False, 1)
    assert not offered(
        table("one", side("joffrey-baratheon-kl", gold=1)).attack("power", "one"),
        "use joffrey-baratheon-kl",
    )
    assert not offered(
        table(side("one joffrey-baratheon-kl*", gold=1)).attack("power", "one"),
        "use joffrey-baratheon-kl",
    )


def test_alchemists_guild_hall_kneels_a_card_with_no_shadow_crest():
    game = table(
        "alchemists-guild-hall", side("one hut lurker", shadows="den"), cards=[DEN, LURKER]
    ).play("reveal den", "use alchemists-guild-hall")
    assert choices(game) == ["hut", "one"]
    assert (game.play("choose hut")["hut"].kneeling, game["alchemists-guild-hall"].kneeling) == (
        True,
        True,
    )


def test_tyrions_chain_kneels_all_of_a_players_locations_until_you_lose_a_battle():
    game = marshalling(
        side("one ship", hand="tyrions-chain", gold=5), "five hut well", cards=[SHIP]
    ).play("marshal tyrions-chain", "attach hut", "use tyrions-chain")
    assert [game[each].kneeling for each in ("hut", "well", "ship")] == [True, True, False]
    assert game.attack("military", "one").defend("five").me.discard == ["tyrions-chain"]


def test_death_by_payne_kills_a_character_who_uses_an_ability():
    rival = side("noble", hand="death-by-payne")
    game = table("skinchanger", rival, cards=[NOBLE]).play(
        "use skinchanger", "option 1", "play death-by-payne"
    )
    assert (game.me.dead, game["noble"].kneeling) == (["skinchanger"], True)
    assert not offered(
        table("wildling*+wildling-mead", rival, cards=[NOBLE, WILDLING]).play("use wildling-mead"),
        "play death-by-payne",
    )
    assert not offered(
        table("skinchanger", side("one", hand="death-by-payne")).play(
            "use skinchanger", "option 1"
        ),
        "play death-by-payne",
    )


def test_qyburn_raises_an_opponents_dead_for_a_phase():
    game = table(
        side(shadows="qyburn", dead="two", gold=1, house="lannister"),
        side(dead="champion army"),
        cards=[ARMY, CHAMPION],
    ).play("reveal qyburn", "use qyburn")
    assert game.me.play == ["qyburn", "champion"]
    assert (game.until("plot").me.play, game.rival.dead) == (["qyburn"], ["army", "champion"])


def test_flogged_and_chained_answers_a_triggered_kneel_and_no_other():
    game = table(side("one+flogged-and-chained", hand="do-kneel"), "two").play(
        "play do-kneel", "choose two"
    )
    assert game.play("use flogged-and-chained")["one"].kneeling
    assert not offered(
        table("two one+flogged-and-chained").attack("power", "two"), "use flogged-and-chained"
    )
