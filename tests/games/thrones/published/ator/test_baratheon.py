from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import comes_up, marshalling, table
from tests.games.thrones.published.tables import dominance, offered, price

BARATHEON = character("baratheon", 2, house="baratheon", cost=2)
KING = character("king", 2, traits=["King"], cost=2)
KNIGHT = character("knight", 2, traits=["Knight"], cost=2)
QUEEN = character("queen", 2, traits=["Queen"], cost=2)
RECRUITS = make(
    "recruits", "event", 'action = "any"; effects = { do = "gain_gold" }', traits=["Reinforcements"]
)
STAR = character("star", 2, "renown")
STRUGGLE = card("struggle", "plot", traits=["Power Struggle"], claim=1)


def test_priestess_of_the_pyre_answers_each_event_by_the_season():
    assert (
        not table(side(hand="boon"), "priestess-of-the-pyre*", season="summer")
        .play("play boon")["priestess-of-the-pyre"]
        .kneeling
    )
    assert (
        table(side(hand="boon"), "priestess-of-the-pyre", season="winter")
        .play("play boon")["priestess-of-the-pyre"]
        .kneeling
    )
    assert (
        not table(side(hand="boon"), "priestess-of-the-pyre")
        .play("play boon")["priestess-of-the-pyre"]
        .kneeling
    )
    assert (
        table(side(hand="boon"), "priestess-of-the-pyre*")
        .play("play boon")["priestess-of-the-pyre"]
        .kneeling
    )


def test_selyse_baratheon_ator_recovers_the_last_discard_in_summer_as_the_only_queen():
    me = side("selyse-baratheon-ator", discard="one two", gold=1)
    assert dominance(me, season="summer").play("use selyse-baratheon-ator").me.discard == ["one"]
    assert not offered(dominance(me), "use selyse-baratheon-ator")
    assert not offered(
        dominance(me, "queen", season="summer", cards=[QUEEN]), "use selyse-baratheon-ator"
    )


def test_summers_champion_thrives_in_summer_and_hides_in_winter():
    assert (
        table("summers-champion", season="summer")["summers-champion"].keywords,
        table("summers-champion")["summers-champion"].keywords,
    ) == (["renown"], [])
    game = table("summers-champion", season="winter")
    assert (game["summers-champion"].strength, game.moves) == (2, ["done"])


def test_stormland_scavengers_must_rob_a_baratheon_or_a_targaryen():
    me = side(hand="stormland-scavengers one", gold=2, house="baratheon")
    game = marshalling(me, side(hand="two", house="targaryen")).play(
        "marshal stormland-scavengers", "option 2"
    )
    assert (game.me.hand, game.rival.hand) == (["one"], [])
    game = marshalling(me, side(hand="two", house="stark")).play("marshal stormland-scavengers")
    assert (game.me.hand, game.rival.hand) == ([], ["two"])


def test_summer_port_cheapens_a_baratheon_in_summer():
    me = side("summer-port", hand="baratheon knight", gold=2, house="baratheon")
    game = marshalling(me, season="summer", cards=[BARATHEON, KNIGHT]).play("use summer-port")
    assert (price(game, "baratheon"), price(game, "knight")) == (1, 2)
    assert not offered(marshalling(me, cards=[BARATHEON, KNIGHT]), "use summer-port")


def test_son_of_a_king_rises_at_the_cost_of_kings():
    game = table("one+son-of-a-king", "renly-baratheon-ator star", cards=[STAR])
    assert (game["one"].strength, game["renly-baratheon-ator"].strength) == (2, 3)
    assert (game["renly-baratheon-ator"].keywords, game["star"].keywords) == ([], ["renown"])


def test_the_wall_ator_makes_watchmen_of_baratheons_in_winter():
    for season, kneeling in (("winter", False), ("summer", True)):
        game = (
            table("one", "the-wall-ator baratheon two", season=season, cards=[BARATHEON])
            .attack("power", "one")
            .defend("baratheon two")
        )
        assert (game["baratheon"].kneeling, game["two"].kneeling) == (kneeling, True)


def test_shadow_stalker_kills_after_a_lone_winter_attack():
    assert table("shadow-stalker", "one*", season="winter").attack(
        "intrigue", "shadow-stalker"
    ).play("use shadow-stalker", "choose one").rival.dead == ["one"]
    assert not offered(
        table("shadow-stalker one", season="winter").attack("intrigue", "shadow-stalker one"),
        "use shadow-stalker",
    )
    assert not offered(
        table("shadow-stalker").attack("intrigue", "shadow-stalker"), "use shadow-stalker"
    )


def test_vigilant_stag_makes_a_unique_baratheon_vigilant():
    game = table(
        side("well baratheon selyse-baratheon-ator", hand="vigilant-stag"), cards=[BARATHEON]
    ).play("play vigilant-stag")
    assert (game["selyse-baratheon-ator"].keywords, game["baratheon"].keywords) == (
        ["vigilant"],
        [],
    )


def test_renly_baratheon_ator_draws_as_the_only_king_in_a_struggle():
    assert (
        table("renly-baratheon-ator one", side(plot="struggle"), cards=[STRUGGLE])
        .attack("power", "one")
        .me.hand_size
        == 1
    )
    assert (
        table("renly-baratheon-ator one", side("king*", plot="struggle"), cards=[KING, STRUGGLE])
        .attack("power", "one")
        .me.hand_size
        == 0
    )
    assert table("renly-baratheon-ator one").attack("power", "one").me.hand_size == 0


def test_renly_baratheon_ator_must_himself_be_a_king():
    depose = make(
        "depose",
        "location",
        'effects = { do = "modify", cards = "character", loses_traits = "King" }',
    )
    game = table("renly-baratheon-ator", side("depose", plot="struggle"), cards=[depose, STRUGGLE])
    assert game.attack("power", "renly-baratheon-ator").me.hand_size == 0


def test_dragonstone_rookery_changes_plots_after_you_lose_at_power():
    rival = side("dragonstone-rookery", gold=1, plots="lull war")
    game = table("one", rival).attack("power", "one").play("use dragonstone-rookery", "plot war")
    assert (game.rival.plot, game.rival.gold, game.rival.play) == ("war", 0, [])
    assert not offered(table("one", rival).attack("intrigue", "one"), "use dragonstone-rookery")


def test_highgarden_refugee_must_be_paid_unless_you_win_dominance():
    assert dominance("highgarden-refugee").me.play == ["highgarden-refugee"]
    assert dominance("highgarden-refugee", "five").me.discard == ["highgarden-refugee"]
    assert dominance(side("highgarden-refugee", gold=1), "five").play("option 1").me.play == [
        "highgarden-refugee"
    ]


def test_arena_knight_is_renowned_in_power_challenges():
    assert table("arena-knight").attack("power", "arena-knight")["arena-knight"].power == 1
    assert table("arena-knight").attack("military", "arena-knight")["arena-knight"].power == 0


def test_exhausted_horsemen_stand_after_reinforcements():
    game = table(side(hand="boon recruits"), "exhausted-horsemen*", cards=[RECRUITS])
    assert "use exhausted-horsemen" not in game.play("play boon").moves
    assert not game.play("play recruits", "use exhausted-horsemen")["exhausted-horsemen"].kneeling


def test_burning_sword_strengthens_and_shields_in_winter():
    game = table("the-stark+burning-sword", side(hand="do-kill"), season="winter").play(
        "use burning-sword"
    )
    assert game["the-stark"].strength == 4
    assert not comes_up(game, "play do-kill")
    assert not offered(table("the-stark+burning-sword"), "use burning-sword")
