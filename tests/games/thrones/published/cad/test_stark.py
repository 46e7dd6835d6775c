from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, dominance, offered

LION = character("lion", 2, house="lannister", cost=2)
LORD = character("lord", 2, traits=["Lord"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
STAG = character("stag", 2, house="baratheon", cost=2)
TULLY = character("tully", 2, traits=["House Tully"])
WOLF = character("wolf", 2, house="stark", cost=2)
TROPHY = character("trophy", 2, prized=1)


def test_catelyn_stark_cad_raises_a_stark_as_she_goes():
    assert table(
        side("catelyn-stark-cad", hand="slay", dead="wolf one blackwood-elite"), cards=[SLAY, WOLF]
    ).play("play slay", "use catelyn-stark-cad").me.play == ["wolf"]


def test_ser_edmure_tully_cad_shuffles_back_one_card_a_round():
    game = table(side("ser-edmure-tully-cad", discard="one"), side(dead="two")).play(
        "use ser-edmure-tully-cad", "option 2"
    )
    assert (game.rival.dead, game.rival.deck_size) == ([], 11)
    assert not offered(game, "use ser-edmure-tully-cad")


def test_the_gatehouse_tower_helps_the_outnumbered():
    assert table("the-gatehouse-tower one", "two three")["one"].strength == 2
    assert table("the-gatehouse-tower one", "two")["one"].strength == 1


def test_needle_cad_silences_opponents_in_its_challenge():
    game = table("ser-edmure-tully-cad+needle-cad", side("one", hand="boon"))
    assert "play boon" in game.moves
    assert game.attack("power", "ser-edmure-tully-cad").moves == ["defend one", "done"]


def test_the_drunkards_tower_pays_the_outnumbered():
    assert marshalling("the-drunkards-tower", "one").me.gold == 2
    assert marshalling("the-drunkards-tower two", "one").me.gold == 0


def test_the_childrens_tower_finds_a_card_for_the_outnumbered():
    game = dominance(side("the-childrens-tower", deck="one two"), "one").play(
        "use the-childrens-tower", "choose two"
    )
    assert (game.me.hand, game.rival.known_hand) == (["two"], [])
    assert not offered(dominance("the-childrens-tower"), "use the-childrens-tower")


def test_hoster_tully_cad_gathers_his_house_as_he_goes():
    game = table(
        side("hoster-tully-cad", hand="slay", deck="tully one one one tully tully"),
        cards=[SLAY, TULLY],
    ).play("play slay", "use hoster-tully-cad", "choose tully", "choose tully")
    assert (choices(game.settle()), game.me.hand) == ([], ["tully", "tully"])


def test_the_blackfish_cad_prizes_those_who_die_for_claim():
    assert (
        table("the-blackfish-cad", "one*").attack("military", "the-blackfish-cad").me.house_power
        == 2
    )
    assert table("the-blackfish-cad two", "one*").attack("military", "two").me.house_power == 1


def test_riverlands_hunter_silences_characters_with_several_icons():
    assert table("riverlands-hunter one", "five").attack(
        "military", "riverlands-hunter one"
    ).defend("five").results == [(0, 2, 0)]
    assert table("riverlands-hunter one").attack("military", "one").results == [(0, 1, 0)]


def test_hand_of_the_king_stands_its_lord():
    assert (
        not table("lord*+hand-of-the-king", cards=[LORD])
        .play("use hand-of-the-king")["lord"]
        .kneeling
    )


def test_northern_clansman_gains_from_each_house_that_you_field():
    assert table("northern-clansman stag", cards=[STAG])["northern-clansman"].keywords == ["renown"]
    assert table("northern-clansman lion", cards=[LION])["northern-clansman"].keywords == [
        "stealth"
    ]
    game = table("northern-clansman", "stag lion", cards=[LION, STAG])
    assert (
        game["northern-clansman"].strength,
        game["northern-clansman"].keywords,
        len(game["northern-clansman"].icons),
    ) == (2, [], 2)


def test_blackwood_elite_dies_first():
    assert table("one", "blackwood-elite* two*").attack("military", "one").rival.dead == [
        "blackwood-elite"
    ]


def test_theon_greyjoy_cad_costs_each_player_a_character():
    game = marshalling("theon-greyjoy-cad one", "two").play("choose one")
    assert (game.me.dead, game.rival.dead) == (["one"], [])
    assert game.play("done").rival.dead == ["two"]


def test_ice_cad_kills_one_for_each_prized_card():
    game = (
        table("ser-edmure-tully-cad+ice-cad trophy", "one two three", cards=[TROPHY])
        .attack("power", "ser-edmure-tully-cad")
        .defend("one two three")
    )
    assert game.play("use ice-cad", "choose one", "choose two").rival.play == ["three"]


def test_warden_of_the_north_readies_a_character_for_the_round():
    game = (
        marshalling(side("one", hand="warden-of-the-north", gold=2, house="stark"))
        .play("marshal warden-of-the-north", "use warden-of-the-north")
        .until("challenge")
    )
    assert (game["one"].keywords, game["one"].notes) == (["stealth"], ["defends without kneeling"])


def test_show_of_force_attacks_back_with_the_defenders_and_a_naval_character():
    game = table(
        "one two",
        side("three five sailor", hand="show-of-force"),
        cards=[character("sailor", 1, naval=["military"])],
    )
    game.attack("military", "one").defend("three").play(
        "play show-of-force", "naval sailor"
    ).defend("two").play("kill one")
    assert (game.results, game.me.dead) == ([(1, 1, 3), (1, 4, 2)], ["one"])
    assert (game.asked, "military" in game.rival.challenges_left) == ((0, "challenge"), True)
