"""The FAQ's questions about the rules at large, where no test of the rules answers them."""

from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, table

CHEER = make("cheer", "event", 'response = "drew"; player = "each"; effects = { do = "gain_gold" }')
TOAST = make(
    "toast", "event", 'response = "won_challenge"; player = "each"; effects = { do = "draw" }'
)


def test_an_attacker_that_changes_sides_leaves_the_challenge_and_does_not_defend():
    game = table("five one", side(hand="do-steal")).attack("power", "five one")
    game.play("play do-steal", "choose five").settle()
    assert (game["five"].controller, game.results) == (1, [(0, 1, 0)])


def test_a_cost_cannot_be_paid_with_an_opponents_character():
    noble = character("noble", 1, cost=2, house="martell", crests=["noble"])
    assert table("ghaston-grey", "noble one", cards=[noble]).asked == (0, "challenge")


def test_a_location_that_is_blanked_before_its_players_turn_gives_no_income():
    farm = card("farm", "location", income=2)
    sides = side(hand="frozen-solid", gold=1, house="stark"), "farm"
    assert marshalling(*sides, cards=[farm]).play("done").rival.gold == 2
    assert marshalling(*sides, cards=[farm]).play("marshal frozen-solid", "done").rival.gold == 0


def test_nobody_is_asked_whether_to_draw():
    game = table("", phase="draw")
    assert (game.asked, game.me.hand_size, game.rival.hand_size) == ((0, "marshal"), 2, 2)


def test_a_response_may_be_declined():
    game = table(side("one", hand="khal-drogo")).attack("power", "one")
    assert game.moves == ["use khal-drogo", "pass"]
    assert game.play("pass").me.hand == ["khal-drogo"]


def test_a_passive_ability_cannot_be_declined():
    game = marshalling(side("one", hand="thundering-cavalry", gold=9))
    assert (game.play("marshal thundering-cavalry").asked[1], game.me.discard) == (
        "marshal",
        ["one"],
    )


def test_actions_start_with_the_first_player_and_go_on_until_all_pass_in_a_row():
    game = table(side(hand="boon boon"), side(hand="boon"))
    turns = [("play boon", 1), ("pass", 0), ("play boon", 1)]
    assert game.asked == (0, "action")
    for move, seat in turns:
        assert game.play(move).asked == (seat, "action")


def test_responses_to_a_challenge_start_with_the_first_player_and_go_on_until_all_pass():
    game = table(side(hand="toast toast"), side("one", hand="toast"), cards=[TOAST])
    game.until("challenge").play("done").attack("power", "one")
    assert game.asked == (0, "response")
    for move, seat in [("play toast", 1), ("pass", 0), ("play toast", 1)]:
        assert game.play(move).asked == (seat, "response")


def test_responses_to_an_action_start_to_the_left_of_its_player():
    game = table(side(hand="cheer"), side(hand="do-draw cheer"), side(hand="cheer"), cards=[CHEER])
    assert game.play("play do-draw").asked == (2, "response")
    assert [game.play("pass").asked[0] for _ in range(2)] == [0, 1]


def test_responses_to_a_card_out_of_shadows_start_to_the_left_of_its_player():
    hall, den = "alchemists-guild-hall", card("den", "location", crests=["shadow"])
    game = table(f"{hall} one", side(hall, shadows="den"), hall, cards=[den])
    assert game.play("reveal den").asked == (2, "response")
