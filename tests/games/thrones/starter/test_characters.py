from tests.games.thrones.position import position, side
from tests.games.thrones.starter.tables import SHADE, case, lose, marshalling, win

IN_SEASON = {
    "old-greymuzzle": ("winter", lambda piece: piece.strength, 3, 5),
    "snowfield-tracker": ("winter", lambda piece: piece.keywords, [], ["stealth"]),
    "tide-caller": ("winter", lambda p: (p.strength, "military" in p.icons), (2, False), (3, True)),
    "orchard-keeper": ("summer", lambda piece: piece.strength, 1, 2),
    "sunlit-phalanx": ("summer", lambda piece: piece.strength, 5, 7),
}


@case(*IN_SEASON)
def test_it_changes_with_the_season(name):
    season, read, usual, changed = IN_SEASON[name]
    seen = [read(position(side(name), side(), season=s)[name]) for s in ("neither", season)]
    assert seen == [usual, changed]


IN_COMPANY = {
    "frostwood-pack": ("frostwood-pack old-greymuzzle", "frostwood-pack", 3),
    "priestess-of-embers": ("two:1 priestess-of-embers", "two", 3),
    "dragon-hatchling": ("dragon-hatchling cinderwing", "dragon-hatchling", 3),
    "thieves-warren": ("shade thieves-warren", "shade", 3),
}


@case(*IN_COMPANY)
def test_it_adds_strength_in_company(name):
    company, gainer, strength = IN_COMPANY[name]
    assert position(side(company), side(), cards=[SHADE])[gainer].strength == strength
    assert position(side(gainer), side(), cards=[SHADE])[gainer].strength < strength


@case("paid-company", "greenwood-archer")
def test_it_adds_strength_for_what_is_held_back(name):
    held, gain = ({"gold": 1}, 2) if name == "paid-company" else ({"shadows": "shade"}, 1)
    plain, more = (position(side(name, **k), side(), cards=[SHADE])[name] for k in ({}, held))
    assert more.strength - plain.strength == gain


@case("host-of-the-fells")
def test_it_is_cheaper_in_winter(name):
    for season, left in (("neither", 0), ("winter", 2)):
        game = marshalling(side(hand=name, gold=5, house="stark"), season=season)
        assert game.play(f"marshal {name}").me.gold == left


@case("priest-of-the-tides")
def test_it_kneels_to_save(name):
    game = lose("military", side(f"{name} scarred-reaver")).play(
        "kill scarred-reaver", f"use {name}"
    )
    assert (game.rival.dead, game[name].kneeling) == ([], True)


@case("the-widow-of-pinewatch")
def test_it_defends_with_more_strength(name):
    game = position(side("four"), side(name)).attack("power", "four").defend(name)
    assert (game.play(f"use {name}").results, game[name].strength) == ([(1, 4, 5)], 3)


@case("hearth-keeper")
def test_it_draws_when_killed(name):
    assert lose("military", side(name)).play(f"use {name}").rival.hand == ["filler"]


@case("holdfast-garrison")
def test_it_defends_standing(name):
    game = lose("power", side(name), name)
    assert (game.results, game[name].kneeling) == ([(0, 5, 2)], False)


@case("ser-amory-goldspur")
def test_it_attacks_standing_in_war(name):
    assert [win(kind, name)[name].kneeling for kind in ("military", "power")] == [False, True]


@case("grove-seer")
def test_it_finds_a_character_near_the_top(name):
    me = side(hand=name, gold=2, house="stark", deck="well one well well well five")
    game = marshalling(me).play(f"marshal {name}", f"use {name}")
    assert game.moves == ["choose one", "done"]
    assert game.play("choose one").me.hand == game.me.known_hand == ["one"]


@case("ash-reader", "wreck-diver")
def test_it_takes_back_a_discard(name):
    game = marshalling(side(hand=name, gold=3, discard="one sworn-shield well"))
    game.play(f"marshal {name}", f"use {name}")
    assert game.me.hand == ["sworn-shield" if name == "ash-reader" else "well"]


@case("the-smiling-cousin", "royal-herald")
def test_it_draws_after_a_win(name):
    kind, other = ("power", "intrigue") if name == "royal-herald" else ("intrigue", "power")
    assert win(kind, name).play(f"use {name}").me.hand == ["filler"]
    assert win(other, name).asked == (0, "challenge")


@case("bribed-gatekeeper")
def test_it_kneels_a_character_when_played(name):
    game = marshalling(side(hand=name, gold=4), side("five"))
    assert game.play(f"marshal {name}", f"use {name}")["five"].kneeling


@case("debt-collector")
def test_it_takes_the_losers_gold(name):
    game = win("power", name, rival=side(gold=2)).play(f"use {name}")
    assert (game.me.gold, game.rival.gold) == (1, 1)


@case("keyhole-listener")
def test_it_shows_an_opponents_hand(name):
    game = position(side(shadows=name, house="lannister"), side(hand="five well"))
    assert game.play(f"reveal {name}", f"use {name}").rival.known_hand == ["five", "well"]


@case("faithful-castellan")
def test_it_brings_gold_to_dominance_if_standing(name):
    for play, gold in ((name, 2), (f"{name}*", 0)):
        game = position(side(play, always_ask=True), side(), phase="dominance")
        assert game.until("action").me.gold == gold


@case("cinderwing")
def test_it_burns_as_it_attacks(name):
    game = position(side(name), side("one two")).attack("power", name)
    assert game.play(f"use {name}", "choose one").rival.dead == ["one"]


@case("captain-blackgale")
def test_it_gains_power_unopposed(name):
    assert win("intrigue", name).play(f"use {name}")[name].power == 1


@case("shore-raider")
def test_it_raids_the_deck(name):
    game = win("power", name, rival=side(deck="one two three")).play(f"use {name}")
    assert game.rival.discard == ["one", "two"]


@case("the-patient-prince")
def test_it_gains_power_in_defeat(name):
    game = lose("power", side(name), name).play("done", f"use {name}")
    assert game[name].power == 1


@case("grudge-bearer")
def test_it_draws_in_defeat(name):
    assert lose("intrigue", side(name), name).play(f"use {name}").rival.hand == ["filler"]


@case("mirage-dancer")
def test_it_strips_the_winners_icons(name):
    assert lose("power", side(name), name).play(f"use {name}")["five"].icons == ["intrigue"]


@case("sand-rider")
def test_it_arrives_after_a_military_defeat(name):
    assert lose("military", side(hand=name)).play(f"use {name}").rival.play == [name]


@case("the-beggar-king")
def test_it_gains_power_from_shadows(name):
    game = position(side(name, shadows="shade"), side(), cards=[SHADE])
    assert game.play("reveal shade", f"use {name}")[name].power == 1


@case("mother-nightjar")
def test_it_draws_out_of_shadows(name):
    game = position(side(shadows=name, gold=1), side())
    assert game.play(f"reveal {name}", f"use {name}").me.hand == ["filler"]


@case("rooftop-runner")
def test_it_slips_back_into_shadows(name):
    game = win("power", name).play(f"use {name}")
    assert game.me.shadows == game.me.known_shadows == [name]


@case("free-company")
def test_it_wants_its_pay(name):
    paid = position(side(name, gold=1), side(), phase="dominance").play("option 1")
    unpaid = position(side(name), side(), phase="dominance")
    assert (paid.me.discard, unpaid.me.discard) == ([], ["filler"] * 3)
