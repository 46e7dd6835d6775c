from tests.games.thrones.position import side
from tests.games.thrones.published.cast import dominance, revealing, table
from tests.games.thrones.published.tables import choices, offered


def test_futile_gestures_spends_the_targets_own_power_to_cancel():
    sides = side(hand="do-kill"), side("a-lannister:1 the-lannister", hand="futile-gestures")
    game = table(*sides).play("play do-kill", "choose a-lannister", "play futile-gestures")
    assert (game.rival.dead, game.rival.power, game.rival.hand) == ([], 0, ["filler"])
    assert table(*sides).play("play do-kill", "choose the-lannister").rival.dead == [
        "the-lannister"
    ]


def test_playing_the_part_hides_a_martell_from_triggered_effects():
    game = table(side("a-martell one", hand="playing-the-part"), side(hand="do-kill")).play(
        "play playing-the-part", "play do-kill"
    )
    assert (game.me.dead, "stealth" in game["a-martell"].keywords) == (["one"], True)


def test_much_and_more_has_you_pick_a_card_for_each_player():
    game = table(
        side(hand="much-and-more", deck="one two three four five"), side(deck="hut well")
    ).play("play much-and-more")
    assert choices(game) == ["four", "one", "three", "two"]
    assert (game.play("choose four").asked[0], choices(game)) == (
        0,
        ["filler@1", "hut@1", "well@1"],
    )
    assert (game.play("choose hut@1").me.hand, game.rival.hand, game.rival.known_top) == (
        ["four"],
        ["hut"],
        [],
    )


def test_execution_follows_a_won_dominance():
    game = dominance(side("a-lord", hand="execution"), "one the-stark*").play("play execution")
    assert (choices(game), game.play("choose one").rival.dead) == (["a-lord", "one"], ["one"])
    assert not offered(dominance(side("a-lord", hand="execution"), "five"), "play execution")


def test_flood_waters_repeats_anyones_used_river_as_your_own():
    game = revealing(
        "war war", side("a-warship", hand="flood-waters"), side(plot="above-the-sorrows")
    ).play("play flood-waters")
    assert (game.rival.discard, game.me.discard) == (["filler"], ["flood-waters"])


def test_rhymes_with_meek_saves_and_fixes_strength():
    game = table(side("the-stark well", hand="do-kill rhymes-with-meek do-weaken")).play(
        "play do-kill", "play rhymes-with-meek", "play do-weaken"
    )
    assert game["the-stark"].strength == 2


def test_little_and_less_stops_responses_from_hand_and_no_others():
    game = table(
        side("one", hand="little-and-less"),
        side("ser-archibald-yronwood hut", hand="show-of-force"),
    )
    game.attack("military", "one").play("play little-and-less").defend(
        "ser-archibald-yronwood"
    ).play("use ser-archibald-yronwood")
    assert (game["hut"].kneeling, offered(game, "play show-of-force")) == (True, False)
