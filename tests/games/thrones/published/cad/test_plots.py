from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, revealing

EXILE = character("exile", 2, house="targaryen", cost=2)
JEWEL = character("jewel", 2, prized=2)
LION = character("lion", 2, house="lannister", cost=2)
SQUID = character("squid", 2, house="greyjoy", cost=2)
STAG = character("stag", 2, house="baratheon", cost=2)
STREAM = card("stream", "plot", traits=["River"])
VIPER = character("viper", 2, house="martell", cost=2)
WOLF = character("wolf", 2, house="stark", cost=2)
TROPHY = character("trophy", 2, prized=1)


def test_seizing_the_prize_adds_one_to_each_prize():
    game = table(side("one", plot="seizing-the-prize"), "jewel*", cards=[JEWEL]).attack(
        "military", "one"
    )
    assert game.me.power == 2 + 1 + 1


def test_crossing_the_mummers_ford_takes_a_card_for_each_used_river():
    for before, known in (("stream", ["one"]), ("quiet", [])):
        assert (
            revealing(
                "crossing-the-mummers-ford", side(plot=before, deck="one"), "", cards=[STREAM]
            ).me.known_hand
            == known
        )


def test_crossing_the_mummers_ford_cannot_be_copied():
    game = revealing(
        "crossing-the-mummers-ford good-for-the-gander",
        side(plot="stream"),
        side(plot="stream", deck="one"),
        cards=[STREAM],
    )
    assert game.play("resolve good-for-the-gander").rival.known_hand == []


def test_the_lost_message_discards_an_attachment():
    assert revealing("the-lost-message", "", "one+bauble").rival.discard == ["bauble"]


def test_the_aftermath_leaves_three_characters_each():
    game = marshalling(side("one two three four", plot="the-aftermath"), "five").play(
        "done", "done", "choose two", "choose three", "choose four", "choose five"
    )
    assert (game.me.discard, game.rival.play) == (["one"], ["five"])


def test_a_task_in_the_east_searches_by_your_house():
    for house, found in (("targaryen", "viper"), ("martell", "squid")):
        game = revealing(
            "a-task-in-the-east", side(house=house, deck="viper squid"), "", cards=[SQUID, VIPER]
        )
        assert choices(game) == [found]
        assert game.play(f"choose {found}").me.known_hand == [found]


def test_a_task_for_the_king_searches_by_your_house():
    for house, found in (("lannister", "stag"), ("baratheon", "wolf")):
        game = revealing(
            "a-task-for-the-king", side(house=house, deck="stag wolf"), "", cards=[STAG, WOLF]
        )
        assert choices(game) == [found]
        assert game.play(f"choose {found}").me.known_hand == [found]


def test_the_turncloaks_task_searches_by_your_house():
    for house, found in (("stark", "lion"), ("greyjoy", "exile")):
        game = revealing(
            "the-turncloaks-task", side(house=house, deck="lion exile"), "", cards=[EXILE, LION]
        )
        assert choices(game) == [found]
        assert game.play(f"choose {found}").me.known_hand == [found]


def test_they_lay_with_lions_kneels_a_character_that_is_not_prized():
    assert revealing("they-lay-with-lions", "", "trophy one", cards=[TROPHY])["one"].kneeling


def test_common_cause_counts_one_house_for_each_character():
    assert table(side("littlefinger-kl one", plot="common-cause")).me.claim == 1
    assert (
        table(side("littlefinger-kl a-stark a-stark a-martell", plot="common-cause")).me.claim == 3
    )
