from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import choices, revealing, table

CREED = card("creed", "agenda")
KINGSGUARD = character("kingsguard", 2, traits=["Kingsguard"])
LURKER = character("lurker", 2, crests=["shadow"])
YEOMAN = character("yeoman", 2, cost=3)


def test_rally_cry_discards_a_cheap_card_of_the_player_with_the_most():
    game = revealing("rally-cry", "two", "one hut yeoman", cards=[YEOMAN])
    assert choices(game) == ["hut", "one"]
    assert game.play("choose hut").rival.discard == ["hut"]
    assert revealing("rally-cry", "two", "one").rival.discard == []


def test_on_my_oath_hides_a_fallen_guard():
    game = revealing(
        "on-my-oath",
        side(dead="ser-boros-blount kingsguard lurker", discard="ser-mandon-moore-kr"),
        "",
        cards=[KINGSGUARD, LURKER],
    ).play("option 1")
    assert game.me.shadows == ["ser-boros-blount"]


def test_befouled_river_costs_the_player_with_the_most_two_cards():
    game = revealing("befouled-river", "two three", side("one hut", hand="five")).play(
        "option 1", "choose hut", "option 2", "choose five"
    )
    assert (sorted(game.rival.discard), game.me.discard) == (["five", "hut"], [])
    assert revealing("befouled-river", "two", "one").rival.discard == []


def test_redwyne_straits_pays_the_player_with_the_fewest_cards():
    assert revealing("redwyne-straits", "one", "").rival.gold == 4
    assert revealing("redwyne-straits", "one", "two").rival.gold == 0


def test_summoned_by_the_conclave_serves_those_without_an_agenda():
    game = revealing(
        "summoned-by-the-conclave",
        side(deck="one", agenda="creed"),
        side(deck="two"),
        cards=[CREED],
    ).play("yes", "choose two")
    assert game.rival.known_hand == ["two"]


def test_betrayal_at_the_wall_reveals_another_plot_for_two_of_the_north():
    game = revealing("betrayal-at-the-wall", "denys-mallister mag-the-mighty", "")
    assert game.play("plot calm").me.plot == "calm"
    assert revealing("betrayal-at-the-wall", "denys-mallister", "").asked[1] == "marshal"


def test_betrayal_at_the_wall_fails_as_the_last_plot():
    game = table(side("denys-mallister mag-the-mighty", plots="betrayal-at-the-wall"), phase="plot")
    game.play("plot lull", "seat 0")
    assert (game.me.plot, game.me.plots, game.asked[1]) == (
        "betrayal-at-the-wall",
        ["quiet"],
        "marshal",
    )
