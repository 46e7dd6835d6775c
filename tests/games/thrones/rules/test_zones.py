"""Cards outside play: removed, on other cards, sorted, revealed and looked at."""

from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import position, side


def test_a_card_removed_from_the_game_can_be_brought_back():
    later = (
        '{ do = "later", ability = { passive = "phase_ends", '
        'effects = { do = "put_into_play", cards = "target" } } }'
    )
    banish = spell(f'[{{ do = "remove_from_game" }}, {later}]', 'target = "character"; ')
    game = position(side("one", hand="spell"), side(), cards=[banish]).play("play spell")
    assert (game.me.play, game.me.removed) == ([], ["one"])
    assert (game.until("plot").me.play, game.me.removed) == (["one"], [])


def test_cards_lie_on_a_card_and_go_when_it_does():
    shelf = make(
        "shelf",
        "location",
        'action = "any"; effects = { do = "place_on", choose = { zone = "dead" }, onto = "this" }',
    )
    raze = spell('{ do = "discard", cards = "location" }')
    game = position(side("shelf", hand="spell", dead="one"), side(), cards=[shelf, raze]).play(
        "use shelf"
    )
    assert (game.me.held, game.me.dead) == (["one"], [])
    assert (game.play("play spell").me.held, "one" in game.me.discard) == ([], True)


def test_the_house_card_is_a_piece_only_if_a_card_refers_to_it():
    seal = make(
        "seal",
        "attachment",
        'effects = { do = "provide", bonus = "influence", amount = 2 }',
        attach_to={"type": "house", "controller": "you"},
    )
    game = position(side("one", hand="seal"), side(), phase="marshalling", cards=[seal]).play(
        "marshal seal"
    )
    assert (game["seal"].host.split("#")[0], game.me.influence) == ("house-card-neutral", 2)
    assert "house-card-neutral" in game.rules.catalogue()["cards"]
    assert "house" not in {piece["type"] for piece in position(side(), side()).view()["pieces"]}


SORT = spell(
    '[{ do = "look_at_top", amount = 3 }, { do = "to_hand", choose = { zone = "lifted" } },'
    ' { do = "to_deck_top", choose = { zone = "lifted" }, count = 2 }]'
)


def test_the_top_of_a_deck_is_sorted_in_secret():
    game = position(side(hand="spell", deck="one two three"), side(), cards=[SORT]).play(
        "play spell"
    )
    assert [game.view(seat)["players"][0]["lifted"] for seat in (0, 1)] == [
        ["one", "two", "three"],
        [],
    ]
    game.play("choose two", "choose one", "choose three")
    assert (game.me.hand, game.me.known_top) == (["two"], ["three", "one"])
    assert (game.view(1)["players"][0]["known_top"], game.view(1)["players"][0]["known_hand"]) == (
        [],
        [],
    )
    assert not any(name in line for line in game.log(1) for name in ("One", "Two", "Three"))


def test_revealed_cards_that_are_left_go_back_in_order():
    show = spell('{ do = "reveal_top", amount = 2 }')
    game = position(side(hand="spell", deck="one two"), side(), cards=[show]).play("play spell")
    assert game.view(1)["players"][0]["known_top"] == ["one", "two"]


def test_a_hand_that_one_seat_looked_at_stays_hidden_from_the_rest():
    spy = spell(
        '[{ do = "look_at_hand", to = "left" }, { do = "discard", '
        'choose = { zone = "hand", controller = "left" } }]'
    )
    game = position(side(hand="spell"), side(hand="one two"), side(), cards=[spy]).play(
        "play spell", "choose one@1"
    )
    assert [game.view(seat)["players"][1]["known_hand"] for seat in (0, 2)] == [["two"], []]
