from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import comes_up, marshalling, table
from tests.games.thrones.published.tables import choices, dominance, offered, price

ARMY = character("army", 2, traits=["Army"])
MERCENARY = character("mercenary", 2, traits=["Mercenary"])
SAILOR = character("sailor", 2, naval=["power"], cost=3)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
WOLF = character("wolf", 2, house="stark", cost=2)
JEWEL = character("jewel", 2, prized=2)


def test_tycho_nestoris_sells_you_one_card_as_you_count_income():
    game = marshalling(side("tycho-nestoris", plot="rich")).play("use tycho-nestoris")
    assert (game.me.gold, game.me.hand_size) == (5, 1)
    assert not offered(game.play("done"), "use tycho-nestoris")


def test_shagwell_kneels_a_character_for_the_neutral_house():
    game = marshalling(
        side("shagwell", hand="mercenary"), "one army", cards=[ARMY, MERCENARY]
    ).play("marshal mercenary", "use shagwell")
    assert "army" not in choices(game)
    assert game.play("choose one")["one"].kneeling
    assert not offered(
        marshalling(side("shagwell", hand="mercenary", house="stark"), cards=[MERCENARY]).play(
            "marshal mercenary"
        ),
        "use shagwell",
    )


def test_house_bannerman_waives_the_penalty_on_the_next_card_only():
    game = marshalling(
        side("house-bannerman", hand="wolf one", gold=4, house="martell"), cards=[WOLF]
    ).play("use house-bannerman")
    assert price(game, "wolf") == 2
    assert price(game.play("marshal one"), "wolf") == 4


def test_septon_utt_draws_for_the_neutral_house():
    assert (
        marshalling(side(hand="septon-utt slay", gold=2), cards=[SLAY])
        .play("marshal septon-utt", "use septon-utt", "play slay", "use septon-utt")
        .me.hand_size
        == 2
    )
    assert not offered(
        marshalling(side(hand="septon-utt", gold=2, house="stark")).play("marshal septon-utt"),
        "use septon-utt",
    )


def test_zollo_empties_a_gold_pool():
    game = marshalling(side(hand="zollo", gold=1), side(gold=3)).play("marshal zollo", "use zollo")
    assert (game.me.gold, game.rival.gold) == (3, 0)


def test_harrenhal_cad_cancels_three_times_and_falls():
    game = table(side(hand="boon boon boon"), "harrenhal-cad one one one one")
    for _ in range(3):
        game.play("play boon", "use harrenhal-cad", "choose one", "pass")
    assert (game.me.gold, game.rival.play) == (0, ["one"])


def test_heads_on_pikes_discards_two_for_each_dead_character():
    game = table(
        side(hand="heads-on-pikes heads-on-pikes", dead="one"), side(dead="one two hut")
    ).play("play heads-on-pikes")
    assert len(game.rival.discard) == 4
    assert not offered(game, "play heads-on-pikes")


def test_sellsail_galley_finds_a_naval_character_in_either_pile():
    for picks, discard in ((["option 1", "choose sailor"], ["sailor"]), (["option 2"], [])):
        game = (
            table(side("sellsail-galley four", deck="sailor", discard="sailor"), cards=[SAILOR])
            .attack("power", "four")
            .play("use sellsail-galley", *picks)
        )
        assert (game.me.hand, game.me.discard) == (["sailor"], discard)


def test_calling_the_banners_finds_a_prized_card():
    game = dominance(side(hand="calling-the-banners", deck="one jewel"), cards=[JEWEL]).play(
        "play calling-the-banners"
    )
    assert choices(game) == ["jewel"]
    assert game.play("choose jewel").me.hand == ["jewel"]


def test_in_the_hands_of_the_qohorik_takes_the_choice_of_plot_from_a_rival():
    game = table(
        side(hand="in-the-hands-of-the-qohorik"), side(plots="war calm"), phase="plot"
    ).play("play in-the-hands-of-the-qohorik", "plot lull")
    assert game.rival.plot in ("war", "calm")


def test_vargo_hoat_kneels_a_house_and_discards_its_character_agenda():
    game = marshalling(
        side(hand="do-kill vargo-hoat", gold=3), side("griff+bauble", house="targaryen")
    ).play("play do-kill")
    game.play("marshal vargo-hoat", "use vargo-hoat", "choose house-card-targaryen", "yes")
    assert (game["house-card-targaryen"].kneeling, "griff" in game.rival.discard) == (True, True)


def test_the_brave_companions_keep_a_fallen_character_for_later():
    game = marshalling(
        side("one", hand="the-brave-companions do-kill", gold=1), side(house="stark")
    )
    game.play("marshal the-brave-companions", "play do-kill", "use the-brave-companions 1")
    assert (game.me.held, game.me.dead) == (["one"], [])
    game.until("plot").play("plot lull", "plot lull", "seat 0", "use the-brave-companions 2")
    assert "one" in game.me.hand


def test_royal_decree_yields_only_to_a_prized_event():
    veto = make("veto", "event", 'response = "triggered"; effects = { do = "cancel" }')
    game = table(side(hand="boon veto royal-decree"), side(hand="royal-decree"), cards=[veto]).play(
        "play boon", "play royal-decree"
    )
    assert game.moves == ["play royal-decree", "pass"]
    assert game.until("challenge").me.gold == 0


def test_the_iron_throne_cad_bars_responses_until_a_winner_kneels_it():
    game = table(side("one", hand="do-kill"), "the-iron-throne-cad the-stark+the-stark").play(
        "play do-kill", "choose the-stark"
    )
    assert game.rival.dead == ["the-stark"]
    assert game.attack("power", "one").play("yes").until("plot")["the-iron-throne-cad"].kneeling


def test_the_iron_throne_cad_is_not_stood_by_other_cards():
    game = table(
        side("the-iron-throne-cad*", hand="spell"),
        cards=[spell('{ do = "stand", cards = "location" }')],
    )
    assert not comes_up(game, "play spell")
