from tests.games.thrones.invent import spell
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import comes_up, marshalling, table
from tests.games.thrones.published.tables import choices, offered


def test_maester_luwin_finds_an_event_among_the_top_five():
    mine = side("maester-luwin one", deck="one muster one one retreat guilty")
    game = table(mine).attack("power", "maester-luwin").play("use maester-luwin")
    assert choices(game) == ["muster", "retreat"]
    assert game.play("choose muster").me.hand == ["muster"]
    assert not offered(table(mine).attack("power", "one"), "use maester-luwin")


def test_lucas_blackwood_is_avenged_at_once_by_a_military_challenge():
    game = table("five", "lucas-blackwood three").attack("military", "five").defend()
    game.play("kill lucas-blackwood", "use lucas-blackwood")
    game.play("challenge military 0", "attack three", "done").settle()
    assert (game.results[-1], game.me.dead) == ((1, 3, 0), ["five"])


def test_widows_watch_finds_a_copy_of_a_unique_card_just_played():
    me = side(
        "widows-watch",
        hand="the-stark one",
        deck="one the-martell the-stark",
        gold=3,
        house="stark",
    )
    game = marshalling(me).play("marshal one")
    assert not offered(game, "use widows-watch")
    assert choices(game.play("marshal the-stark", "use widows-watch")) == ["the-stark"]
    assert game.play("choose the-stark").me.hand == ["the-stark"]


def test_freezing_rain_blanks_a_location_and_moves_on():
    game = table("hut+freezing-rain well", "mint")
    assert game["hut"].blank
    assert (game.play("use freezing-rain", "attach mint")["hut"].blank, game["mint"].blank) == (
        False,
        True,
    )


def test_guardian_wolf_springs_from_shadows_beside_a_lord_or_lady():
    me = side("a-lady one", shadows="guardian-wolf", gold=1, house="stark")
    game = table(me).attack("power", "a-lady").play("use guardian-wolf")
    assert (game.results, game["guardian-wolf"].kneeling, game.me.gold) == ([(0, 4, 0)], True, 0)
    assert not offered(table(me).attack("power", "one"), "use guardian-wolf")


def test_lonely_hills_raise_claim_for_your_next_challenge_of_that_type():
    game = table(
        side("lonely-hills one two three", plot="an-empty-throne"),
        side(hand="one two three", power=5),
    )
    claim = game.me.claim
    game.attack("power", "one").play("use lonely-hills").attack("intrigue", "two")
    assert game.rival.hand_size == 3 - claim
    assert game.attack("power", "three").rival.power == 5 - claim - (claim + 1)


def test_maester_of_last_hearth_strengthens_creatures_and_saves_them_in_winter():
    sides = side("oldtown-raven", hand="do-kill"), "maester-of-last-hearth a-creature"
    game = table(*sides, season="winter").play(
        "play do-kill", "choose a-creature", "use maester-of-last-hearth 4"
    )
    assert (game["a-creature"].strength, game["oldtown-raven"].strength) == (3, 1)
    assert table(*sides).play("play do-kill", "choose a-creature").rival.dead == ["a-creature"]


SEEK = spell('{ do = "to_hand", choose = { zone = "deck", type = "character" } }')


def test_rickon_stark_copies_a_search():
    game = table(side("rickon-stark", hand="spell", deck="one two"), cards=[SEEK])
    game.play("play spell", "choose one", "use rickon-stark", "choose two")
    assert game.me.hand == ["one", "two"]


def test_galbart_glover_may_search_the_discard_pile_instead():
    mine = side("galbart-glover", hand="spell", deck="one", discard="two hut")
    for answer, found in (("yes", "two"), ("no", "one")):
        game = table(mine, cards=[SEEK]).play("play spell", answer)
        assert game.moves == [f"choose {found}"]
        assert game.play(f"choose {found}").me.hand == [found]
    assert not offered(table(side(hand="nightmares"), "galbart-glover"), "play nightmares")


def test_galbart_glover_does_not_apply_to_the_top_five_cards():
    peek = spell('{ do = "to_hand", choose = { zone = "deck", top = 5, type = "character" } }')
    mine = side("galbart-glover", hand="spell", deck="one", discard="two")
    assert table(mine, cards=[peek]).play("play spell").moves == ["choose one"]


def test_riders_of_the_red_fork_are_found_as_a_duplicate_of_rhaegal():
    game = table(side("rhaegal", deck="riders-of-the-red-fork", gold=1)).play(
        "use rhaegal", "choose riders-of-the-red-fork"
    )
    assert (game["rhaegal"].duplicates, game.me.play) == (1, ["rhaegal"])


def test_riders_of_the_red_fork_ignore_opponents_events():
    assert not comes_up(table(side(hand="do-kill"), "riders-of-the-red-fork"), "play do-kill")


def test_karhold_rookery_searches_one_card_deeper():
    game = table(
        side("karhold-rookery", hand="spell", deck="one two three four"),
        cards=[spell('{ do = "to_hand", choose = { zone = "deck", top = 2 } }')],
    )
    assert choices(game.play("play spell")) == ["one", "three", "two"]


def test_the_weasels_way_discards_what_a_search_found():
    game = table(
        side(hand="spell", deck="one"),
        side(hand="the-weasels-way"),
        cards=[spell('{ do = "to_hand", choose = { zone = "deck" } }')],
    )
    game.play("play spell", "choose one", "play the-weasels-way 1")
    assert (game.me.hand, "one" in game.me.discard) == ([], True)


def test_the_weasels_way_draws():
    assert table(side("well", hand="the-weasels-way")).play("play the-weasels-way 2").me.hand == [
        "filler"
    ]
