from tests.games.thrones.position import position, side
from tests.games.thrones.starter.tables import DRAW, case, lose, marshalling, win


@case("cast-back-by-the-sea")
def test_it_saves_and_strengthens(name):
    game = lose("military", side("one", hand=name)).play(f"play {name}")
    assert (game["one"].strength, game.rival.dead) == (2, [name])


@case("forged-orders")
def test_it_cancels_an_event(name):
    game = position(side(hand="study"), side(hand=name), cards=[DRAW])
    game.play("play study", f"play {name}")
    assert (game.me.hand, game.me.discard, game.rival.discard) == ([], ["study"], [name])


@case("northern-justice")
def test_it_kills_after_a_military_win(name):
    game = win("military", "five", side("five", hand=name), side("one hired-blade paid-company"))
    assert game.play("kill one", f"play {name}").rival.dead == ["one", "hired-blade"]


@case("no-respite")
def test_it_raises_the_claim(name):
    game = position(side("five", hand=name), side("one* two*")).attack("military", "five")
    assert (game.play(f"play {name}").rival.dead, game.me.claim) == (["one", "two"], 1)


@case("called-in-debt")
def test_it_pays_to_kneel(name):
    game = position(side(hand=name, gold=1), side("five")).play(f"play {name}")
    assert (game["five"].kneeling, game.me.gold) == (True, 0)


@case("whispered-ruin")
def test_it_claims_power_for_intrigue(name):
    assert win("intrigue", "one", side("one", hand=name)).play(f"play {name}").me.power == 2


@case("second-wind")
def test_it_stands_a_character(name):
    game = position(side("royal-herald*", hand=name), side()).play(f"play {name}")
    assert not game["royal-herald"].kneeling


@case("press-the-claim")
def test_it_gives_another_power_challenge_once_a_round(name):
    game = win("power", "one", side("one two three", hand=f"{name} {name}")).play(f"play {name}")
    game.attack("power", "two")
    assert game.moves == ["challenge military 1", "challenge intrigue 1", "done"]


@case("breath-of-flame")
def test_it_burns_a_participant(name):
    game = (
        position(side("two"), side("well", hand=name)).attack("power", "two").play(f"play {name}")
    )
    assert (game.me.dead, game.results, game["well"].kneeling) == (["two"], [], True)


@case("born-of-ashes")
def test_it_raises_the_dead_for_either_price(name):
    for way, gold in (("option 1", 2), ("option 2", 0)):
        game = marshalling(side("well", hand=name, dead="hired-blade paid-company", gold=2))
        game.play(f"play {name}", way)
        assert (game.me.play, game.me.gold) == (["well", "hired-blade"], gold)


@case("torch-the-harbour")
def test_it_discards_a_location(name):
    game = win("power", "one", side("one", hand=name), side("well"))
    assert game.play(f"play {name}").rival.discard == ["well"]


@case("repaid-in-kind")
def test_it_returns_an_attacker(name):
    assert lose("power", side(hand=name)).play(f"play {name}").me.hand == ["five"]


@case("shifting-sands")
def test_it_removes_an_attacker(name):
    game = position(side("one two"), side(hand=name)).attack("power", "one two")
    assert game.play(f"play {name}", "choose two").results == [(0, 1, 0)]


@case("knife-in-the-dark")
def test_it_kills_out_of_shadows(name):
    game = position(side(shadows=name), side("three four")).play(f"reveal {name}")
    assert (game.rival.dead, game.me.discard) == (["three"], [name])


@case("turn-the-coat")
def test_it_takes_control(name):
    game = win("intrigue", "one", side("one", hand=name), side("hired-blade")).play(f"play {name}")
    assert (game["hired-blade"].controller, game["hired-blade"].owner, game.rival.power) == (
        0,
        1,
        1,
    )
