from tests.games.thrones.invent import make
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import marshalling, revealing, table
from tests.games.thrones.published.tables import choices


def test_at_the_gates_fetches_a_maester_unless_a_city_plot_is_used():
    deck = "maester-luwin maester-aemon maester-cressen hodor"
    game = revealing("at-the-gates", side(deck=deck, house="stark"), "")
    assert choices(game) == ["maester-aemon", "maester-luwin"]
    assert game.play("choose maester-luwin").me.play == ["maester-luwin"]
    game = revealing("at-the-gates", side(deck=deck, plot="city-of-soldiers"), "")
    assert game.asked[1] != "search"


def test_search_and_detain_returns_a_bare_card_of_the_first_player():
    game = revealing("search-and-detain", "one+bauble hodor+hodor hut", "two")
    assert choices(game) == ["bauble", "hodor", "hut"]
    assert "hodor" in game.play("choose hodor").me.hand


def test_forging_the_chain_adds_one_free_chain_to_each_that_is_played():
    me = side(
        "a-maester", hand="a-chain tin-link", discard="iron-link", gold=1, plot="forging-the-chain"
    )
    game = marshalling(me).play("marshal a-chain", "yes", "choose iron-link")
    assert (game.me.play, game.asked[1]) == (["a-maester", "a-chain", "iron-link"], "marshal")


def test_forging_the_chain_answers_a_chain_taken_from_the_agenda():
    path = make(
        "path",
        "agenda",
        'passive = "phase_begins"; '
        'effects = { do = "place_on", cards = { zone = "dead" }, onto = "this" }',
        'passive = "won_challenge"; effects = { do = "put_into_play", cards = { zone = "held" } }',
    )
    me = side(
        "a-maester", dead="a-chain", discard="iron-link", plot="forging-the-chain", agenda="path"
    )
    game = table(me, cards=[path]).attack("power", "a-maester").play("yes", "choose iron-link")
    assert game.me.play == ["a-maester", "a-chain", "iron-link"]


def test_dry_season_blanks_locations_that_are_not_unique():
    game = table(side("well", plot="dry-season"), "stoney-sept hut")
    assert (game.me.influence, game["hut"].blank, game["stoney-sept"].blank) == (0, True, False)


def test_war_of_attrition_costs_a_card_to_whoever_beats_off_your_attack():
    game = table(side("one", plot="war-of-attrition"), side("five", hand="two")).attack(
        "power", "one"
    )
    assert game.defend("five").rival.discard == ["two"]
    assert table(side("one", hand="two"), side(hand="two", plot="war-of-attrition")).attack(
        "power", "one"
    ).rival.hand == ["two"]


def test_war_of_attrition_falls_on_a_supporter_who_defended():
    target, supporter = (
        side(hand="two", title="master-of-whispers"),
        side("five", hand="two", title="hand-of-the-king"),
    )
    game = (
        table(side("one", plot="war-of-attrition"), target, supporter)
        .attack("power", "one")
        .defend("five")
    )
    assert (game.rival.hand, game.player(2).hand) == (["two"], [])


def test_schemes_of_the_scholar_favours_your_intrigues():
    game = table(
        side("a-learned one", plot="schemes-of-the-scholar"), side(hand="one two three", power=2)
    )
    game.attack("intrigue", "a-learned one")
    assert (game.rival.hand_size, game["a-learned"].kneeling, game["one"].kneeling) == (
        1,
        False,
        True,
    )
    assert (game.attack("power", "a-learned").rival.power, game["a-learned"].kneeling) == (1, True)


def test_outwit_cancels_a_plot_for_a_learned_character():
    game = revealing("outwit valar-morghulis", "a-learned one", "two")
    game.play("use outwit").settle()
    assert (game.rival.play, game["a-learned"].kneeling) == (["two"], True)
    assert revealing("outwit valar-morghulis", "a-learned* one", "two").settle().rival.play == []
