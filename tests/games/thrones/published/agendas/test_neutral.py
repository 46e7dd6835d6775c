import pytest

from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    drawing,
    marshalling,
    offered,
    opening,
    price,
    revealing,
    table,
)

OUTLAW = character("outlaw", 1, traits=["Brotherhood"])
SCHOLAR = character("scholar", 1, traits=["Maester"])
LINKS = [card(name, "attachment", traits=["Chain"]) for name in ("loop", "ring")]
SAILOR = character("sailor", 1, naval=["power"])
DUKE = character("duke", 1, cost=4)
RECALL = card(
    "recall", "event", {"action": "any", "target": "character", "effects": {"do": "to_hand"}}
)
BEGIN = ("done", "done", "plot lull", "plot lull", "seat 0")


@pytest.mark.parametrize(
    ("mine", "drawn"), [("", 1), ("ser-kyle-condon", 2), ("ser-kyle-condon ser-arthur-dayne", 3)]
)
def test_knights_of_the_realm_draw_by_who_has_more_knights(mine, drawn):
    game = drawing(side(mine, agenda="knights-of-the-realm"), "knight-of-flowers")
    assert (game.me.hand_size, game.rival.hand_size) == (drawn, 2)


@pytest.mark.parametrize(
    ("guard", "attacker", "power"),
    [("ser-arthur-dayne", "one", 1), ("", "one", 0), ("ser-arthur-dayne", "five", 0)],
)
def test_the_white_book_rewards_only_a_defence_that_wins(guard, attacker, power):
    game = table(attacker, side(f"two {guard}", agenda="the-white-book"))
    assert game.attack("intrigue", attacker).defend("two").rival.power == power


def test_the_white_book_punishes_a_failed_attack():
    def failed(guard):
        game = table(side(f"one {guard}", power=2, agenda="the-white-book"), "five")
        return game.attack("intrigue", "one").defend("five")

    game = failed("ser-arthur-dayne").play("option 1")
    assert (game["ser-arthur-dayne"].kneeling, game.me.power) == (True, 2)
    assert failed("ser-arthur-dayne*").me.power == 1


def test_the_brotherhood_without_banners_puts_your_power_on_its_characters():
    agenda = "the-brotherhood-without-banners"
    game = table(side("one outlaw", agenda=agenda), side(power=3), cards=[OUTLAW]).attack(
        "power", "one"
    )
    assert (game["outlaw"].power, game.me.house_power, game.rival.power) == (2, 0, 2)
    assert table(side("one", agenda=agenda)).attack("intrigue", "one").me.power == 0


def test_the_brotherhood_without_banners_pays_power_claim_from_its_characters():
    theirs = side("outlaw*:3 two*:1", power=1, agenda="the-brotherhood-without-banners")
    game = table(side("one", plot="war"), theirs, cards=[OUTLAW]).attack("power", "one")
    assert (game.asked[0], game.moves) == (0, ["option 1", "option 2"])
    game.play("option 1", "option 2")
    assert (game["outlaw"].power, game.rival.house_power, game.me.power) == (2, 0, 2 + 1)


def test_knights_of_the_hollow_hill_have_their_house_card_for_an_economy():
    agenda = "knights-of-the-hollow-hill"
    game = table(side("littlefinger", agenda=agenda), "tycho-nestoris")
    assert (game.me.income, game.me.influence, game.me.initiative, game.rival.income) == (
        2,
        2,
        2,
        1,
    )
    assert opening(side(deck="one " * 50, agenda=agenda)).moves == ["done"]
    census = card(
        "census", "event", {"action": "any", "effects": {"do": "gain_gold", "amount": "command"}}
    )
    assert (
        table(side("one", hand="census", agenda=agenda), cards=[census]).play("play census").me.gold
        == 6
    )


def test_the_maesters_path_is_forged_one_chain_at_a_time():
    mine = side(deck="loop loop ring " + "scholar " * 50, agenda="the-maesters-path")
    game = opening(mine, cards=[SCHOLAR, *LINKS]).play("choose loop")
    assert game.moves == ["choose ring", "done"]
    game.play("done", "place scholar", *BEGIN)
    game.table.players[0].power = 14
    game.attack("intrigue", "scholar")
    assert (game.me.power, game.me.held, game.table.winners) == (15, ["loop"], 0)
    game.play("use the-maesters-path")
    assert (game.me.play, game.table.winners) == (["scholar", "loop"], 0b01)


def test_house_of_dreams_starts_with_a_safe_location_and_a_smaller_setup():
    raze = card(
        "raze", "event", {"action": "any", "target": "location", "effects": {"do": "discard"}}
    )
    deck = "bear-island harrenhal-atoc lannisport winterfell-kennels godswood " + "hut " * 50
    mine = side(deck=deck, house="stark", agenda="house-of-dreams")
    game = opening(mine, side(deck="raze " * 50), cards=[raze])
    assert choices(game) == ["bear-island", "harrenhal-atoc"]
    game.play("choose bear-island")
    assert (game.me.play, game.me.hand_size, game.rival.hand_size) == (["bear-island"], 6, 7)
    assert "place hut" not in game.play("place hut").moves
    game.play(*BEGIN, "play raze")
    assert (game.me.play, game.me.discard) == (["bear-island"], ["hut"])


def test_black_sails_cut_the_deck_and_an_opponent_picks_the_hold():
    game = opening(side(deck="one " * 50, agenda="black-sails"))
    assert (game.asked, len(game.moves)) == ((0, "option"), 30)
    assert (game.play("option 20").asked, game.moves) == ((1, "option"), ["option 20", "option 40"])
    game.play("option 40")
    assert (game.me.stowed_size, len(game.me.stowed), game.me.deck_size) == (40, 40, 13)
    assert game.view(1)["players"][0]["stowed"] == []


def test_black_sails_choose_a_card_after_a_naval_win_and_get_it_as_the_phase_ends():
    game = opening(side(deck="sailor one " * 25, agenda="black-sails"), cards=[SAILOR])
    game.play("option 30", "place sailor", "place sailor", "place one", "place one", *BEGIN)
    assert not offered(game.attack("military", "one"), "use black-sails")
    game.until("challenge").play("challenge power 1", "attack sailor", "done")
    game.play("naval sailor", "use black-sails")
    before, told = game.me.hand, len(game.log(1))
    assert game.play("choose filler").me.hand == before
    game.play("done", "done")
    assert (game.me.hand, game.me.stowed_size) == ([*before, "filler"], 29)
    assert not any("Filler" in line for line in game.log(1)[told:])


def test_black_sails_need_an_attacker_that_joined_by_its_naval_icon():
    game = opening(side(deck="sailor one " * 25, agenda="black-sails"), cards=[SAILOR])
    game.play("option 30", "place sailor", *BEGIN)
    assert not offered(game.attack("power", "sailor"), "use black-sails")


def test_the_long_voyage_draws_a_third_card():
    game = drawing(side(agenda="the-long-voyage"))
    assert (game.me.hand_size, game.rival.hand_size) == (3, 2)


@pytest.mark.parametrize("preset", ["official", "casual"])
def test_defiance_pays_a_power_for_each_plot_that_you_use_up(preset):
    game = revealing("", side(agenda="defiance"), "", preset=preset)
    assert (game.me.power, game.rival.power) == (0, 1)


def test_dark_wings_dark_words_draw_for_events_that_never_come_back():
    mine = side(hand="boon", dead="forever-burning", gold=5, agenda="dark-wings-dark-words")
    game = dominance(mine, side(hand="boon"))
    assert game.moves == ["play boon", "pass"]
    assert game.play("play boon", "use dark-wings-dark-words").me.hand == ["filler"]
    assert not offered(game.play("play boon"), "use dark-wings-dark-words")


def test_aloof_and_apart_makes_great_characters_cheap_prized_and_stubborn():
    game = marshalling(side(hand="duke duke varys", gold=9, agenda="aloof-and-apart"), cards=[DUKE])
    assert (price(game, "duke"), price(game, "varys")) == (2, 3)
    assert price(game.play("marshal duke"), "duke") == 4
    mine = side("duke one two", hand="recall", agenda="aloof-and-apart")
    game = table(mine, side(hand="recall"), cards=[DUKE, RECALL]).play("play recall")
    assert choices(game) == ["one", "two"]
    game.play("choose one", "play recall", "choose duke")
    assert (sorted(game.me.hand), game.rival.power) == (["duke", "one"], 1)
