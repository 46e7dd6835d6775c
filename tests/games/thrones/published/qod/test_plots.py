from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import side
from tests.games.thrones.published.tables import revealing, table


def test_burning_bridges_stops_abilities_in_play_but_not_events_or_duplicates():
    sage = hero("sage", 1, 'action = "any"; limit = 1; effects = { do = "draw" }', unique=True)
    slay = spell('{ do = "kill", cards = "character" }')
    game = table(side("sage+sage", hand="spell"), side(plot="burning-bridges"), cards=[sage, slay])
    assert game.moves == ["play spell", "pass"]
    assert game.play("play spell", "save sage").me.play == ["sage"]


def test_waste_their_time_takes_a_card_from_each_opponents_hand():
    game = revealing(
        "waste-their-time", side(hand="five"), side(hand="one two"), side(hand="three four")
    )
    game.play("choose one@1", "choose four@2")
    assert [game.player(seat).hand for seat in range(3)] == [["five"], ["two"], ["three"]]


def test_focused_offense_allows_one_challenge_and_no_defenders_even_against_blanking():
    fog = make("fog", "location", 'effects = { do = "modify", cards = "plot", blank = true }')
    game = table(side("one two", plot="focused-offense"), "fog five*", cards=[fog]).attack(
        "power", "one"
    )
    assert game.moves == ["done"]
    assert table("one", side("five", plot="focused-offense")).attack("power", "one").results == [
        (0, 1, 0)
    ]


def test_spending_the_winter_stores_finds_in_house_attachments_for_two():
    game = revealing(
        "spending-the-winter-stores",
        side(deck="unburnt ice", house="targaryen"),
        side(deck="unburnt ice", house="stark"),
    )
    assert game.moves == ["choose unburnt", "done"]
    game.play("choose unburnt", "choose ice")
    assert (game.me.hand[0], game.rival.hand[0]) == ("unburnt", "ice")


def test_loyalty_money_can_buy_lowers_claim_only_against_its_player():
    for target, left in ((1, 3), (2, 2)):
        game = table("one", side(plot="loyalty-money-can-buy", power=3), side(power=3)).attack(
            "power", "one", target
        )
        assert game.player(target).power == left


def test_muster_the_realm_asks_for_an_army():
    for mine, allowed in (("one", False), ("one pike-phalanx", True)):
        game = table(mine, side("pike-phalanx", plot="muster-the-realm")).until("challenge")
        assert ("challenge military 1" in game.moves) == allowed


def test_threat_from_the_east_finishes_only_for_those_who_managed_three():
    game = revealing("threat-from-the-east", side(hand="one two three"), side(hand="one two")).play(
        "option 2"
    )
    assert (len(game.me.discard), game.me.hand_size - game.rival.hand_size) == (3, 3)
    game = revealing("threat-from-the-east", side(hand="one"), "").play("option 1")
    assert (len(game.me.discard), len(game.rival.discard)) == (3, 3)
