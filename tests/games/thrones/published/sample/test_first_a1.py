"""A seeded sample of the cards, each tested from its printed text alone: A to H."""

from tests.games.thrones.invent import hero, make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import (
    comes_up,
    dominance,
    drawing,
    marshalling,
    revealing,
    table,
)
from tests.games.thrones.published.tables import choices, price, published_cards


def pick(game, *names):
    """Chooses each, unless it was forced and so not asked."""
    for name in names:
        if f"choose {name}" in game.moves:
            game.play(f"choose {name}")
    return game


def reach(game, phase):
    while game.view()["phase"] != phase:
        game.play("pass" if "pass" in game.moves else "done")
    return game


def test_a_noble_cause():
    less = 'number = "draws", amount = -1, minimum = 1'
    cards = [
        character("page", 1, cost=1, house="baratheon"),
        character("spy", 1, cost=0, house="baratheon", crests=["shadow"]),
        make("drought", "location", f'effects = {{ do = "change", {less} }}'),
    ]
    me = side("a-baratheon page spy a-stark", agenda="a-noble-cause", house="baratheon")
    game = drawing(me, "the-baratheon", cards=cards)
    assert (game.me.hand_size, game.rival.hand_size) == (1, 2)
    names = ["a-baratheon", "page", "spy", "a-stark", "the-baratheon"]
    assert [n for n in names if "renown" in game[n].keywords] == ["a-baratheon", "spy"]
    assert drawing(side("drought", agenda="a-noble-cause"), cards=cards).me.hand_size == 1


def test_across_the_summer_sea():
    me = side("one", plot="across-the-summer-sea")
    game = table(me, "two", "three").until("challenge")
    assert game.moves == ["done"]
    game.play("done").until("challenge")
    assert {move[-1] for move in game.moves if move != "done"} == {"2"}
    game = table(me, "two").attack("military", "one").defend()
    assert (game.me.power, game.rival.dead) == (1, [])
    assert "challenge power 0" in game.play("done").moves


def test_beyond_the_wall():
    wild = character("wild", 1, traits=["Wildling"])
    game = table("beyond-the-wall a-wildling one", "wild two", cards=[wild])
    game.attack("power", "a-wildling").defend("wild")
    assert (game["a-wildling"].kneeling, game["wild"].kneeling) == (False, True)
    assert game.play("done").attack("power", "two").moves == ["defend one", "done"]


def test_blackfyre():
    sides = ("five two+bauble the-stark+the-stark", "three+blackfyre four")
    game = table(*sides).attack("power", "five two the-stark").defend("three four")
    assert game.play("use blackfyre").results == [(1, 2, 3)]
    assert game["blackfyre"].kneeling
    for season, defenders in (("winter", "three"), ("both", "three"), ("summer", "four")):
        game = table(*sides, season=season).attack("power", "five").defend(defenders)
        assert not comes_up(game, "use blackfyre")


def test_blood_debt():
    for others, power in (([], 0), ([side(house="stark")], 1)):
        me = side("one", hand="blood-debt", gold=1, house="martell")
        game = marshalling(me, side("five", house="greyjoy"), *others).play("marshal blood-debt")
        if others:
            game.play("attach house-card-greyjoy")
        assert game.until("challenge")["five"].keywords == []
        game.attack("intrigue", "one")
        assert (game["five"].keywords, game["one"].keywords) == (["stealth"], [])
        assert game.defend("five").me.power == power


def test_bronze_yohn_royce():
    keep = card("keep", "plot", traits=["Castle"])
    for mine, theirs, works in (("keep", "quiet", True), ("quiet", "keep", False)):
        me = side("bronze-yohn-royce:1", plot=mine)
        game = revealing("lull lull", me, side("one:2 hut:1", plot=theirs), cards=[keep])
        assert comes_up(game, "use bronze-yohn-royce") == works
        if works:
            assert choices(game.play("use bronze-yohn-royce")) == ["bronze-yohn-royce", "one"]
            assert game.play("choose one")["one"].power == 1


def test_call_their_bluff():
    twin = character("twin", 1, name="One")
    me = side(hand="call-their-bluff one", gold=2)
    game = dominance(me, side(hand="one one two"), side(hand="twin"), cards=[twin])
    game.play("play call-their-bluff")
    game.play(next(move for move in game.moves if move.split()[1].startswith(("one", "twin"))))
    assert [game.player(seat).hand for seat in range(3)] == [["one"], ["two"], []]
    poor = dominance(side(hand="call-their-bluff", gold=1), side(hand="one"))
    assert not comes_up(poor, "play call-their-bluff")


def test_captain_groleo_asots():
    def defended(attacker):
        game = table(attacker, side("captain-groleo-asots two", deck="one a-chain bauble"))
        return game.attack("intrigue", attacker).defend("captain-groleo-asots two")

    assert not comes_up(defended("two"), "use captain-groleo-asots")
    game = defended("one").play("use captain-groleo-asots")
    assert choices(game) == ["a-chain", "bauble"]
    assert game.play("choose a-chain").rival.hand == ["a-chain"]


def test_cersei_lannister():
    game = dominance(side("cersei-lannister", gold=2), "one* two*")
    game.play("use cersei-lannister", "choose one").until("plot")
    assert [game[n].kneeling for n in ("one", "two", "cersei-lannister")] == [True, False, False]
    game.play("plot lull", "plot lull", "seat 0").until("challenge")
    while game.view()["round"] == 2:
        game.play("pass" if "pass" in game.moves else "done")
    assert not game["one"].kneeling


def test_city_of_shadows():
    spy = character("spy", 1, cost=0, house="lannister", crests=["shadow"])
    for house, name, paid in (
        ("stark", "the-hound-kr", 3),
        ("lannister", "the-hound-kr", 0),
        ("stark", "spy", 2),
    ):
        me = side(shadows=name, gold=5, house=house, agenda="city-of-shadows")
        assert table(me, cards=[spy]).play(f"reveal {name}").me.gold == 5 - paid
    for shadows, power in (("", 1), ("a-shadow", 2)):
        me = side("one", shadows=shadows, agenda="city-of-shadows")
        game = table(me, side(power=1, shadows="a-shadow")).attack("power", "one")
        assert game.settle().me.power == power


def test_condemned_by_the_realm():
    wight = hero("wight", 1, 'effects = { do = "modify", gains = "cannot_be_killed" }')
    game = revealing("condemned-by-the-realm", "one wight", "two", "three", cards=[wight])
    game.play("seat 1")
    assert (game.asked[0], choices(game)) == (1, ["one", "three"])
    assert game.play("choose three").player(2).dead == ["three"]
    assert revealing("condemned-by-the-realm", "", "two").rival.play == ["two"]


def test_daeneryss_favor():
    game = table("no-icons+daeneryss-favor one zero", "four five")
    assert (game["no-icons"].strength, len(game["no-icons"].icons)) == (5, 3)
    assert "no-icons" in game.attack("military", "one").defend("four").me.play
    game.attack("power", "zero").defend("five")
    assert sorted(game.me.discard) == ["daeneryss-favor", "no-icons"]
    game = table("the-stark+the-stark+daeneryss-favor one", "five")
    assert "the-stark" not in game.attack("power", "one").defend("five").me.play
    game = table("one+daeneryss-favor", side(hand="do-steal")).play("play do-steal")
    assert game.me.discard == ["daeneryss-favor"]


def test_devan_seaworth():
    assert table("devan-seaworth one:1")["devan-seaworth"].keywords == ["stealth"]
    assert table("devan-seaworth:1")["devan-seaworth"].keywords == ["stealth"]
    assert table(side("devan-seaworth hut:1", power=3), "one:1")["devan-seaworth"].keywords == []


def test_dockside_brothel():
    me = side("dockside-brothel dockside-brothel the-lannister a-lannister", hand="do-kneel " * 3)
    game = table(me, "one two").play("play do-kneel", "choose a-lannister")
    assert "use dockside-brothel" not in game.moves
    game.play("play do-kneel", "choose one", "use dockside-brothel")
    assert game["the-lannister"].power == 1
    assert "use dockside-brothel" not in game.play("play do-kneel", "choose two").moves
    game = marshalling("dockside-brothel the-lannister", "tommen-baratheon-ator")
    assert not comes_up(game.play("done", "use tommen-baratheon-ator"), "use dockside-brothel")
    game = table("dockside-brothel the-lannister one", "two").attack("power", "one")
    assert not comes_up(game.defend("two"), "use dockside-brothel")


def test_dorne_loyalist():
    cards = [character("gem", 1, prized=1), card("vault", "location", prized=1)]
    game = table("minter mint gem", "dorne-loyalist vault", cards=cards)
    assert "use dorne-loyalist" not in game.play("use mint").moves
    game.play("use minter", "use dorne-loyalist")
    assert (game.me.gold, game["dorne-loyalist"].kneeling, game["gem"].kneeling) == (1, True, False)
    game = table("minter", "dorne-loyalist* gem", cards=cards)
    assert game.play("use minter", "use dorne-loyalist").me.gold == 0


def test_dornish_fiefdoms():
    oasis = card("oasis", "location", cost=2, house="martell")
    me = side("dornish-fiefdoms", hand="hut oasis a-martell", gold=9, house="martell")
    game = marshalling(me, cards=[oasis])
    assert game.me.influence == 1
    game.play("use dornish-fiefdoms", "marshal hut", "marshal oasis", "marshal a-martell")
    assert game.me.gold == 9 - 2 - 1 - 2


def test_dosh_khaleen():
    game = table(side("dosh-khaleen well* hut*", hand="do-kill"), "one+bauble")
    game.play("play do-kill", "choose one", "use dosh-khaleen")
    assert (game["well"].kneeling, game["hut"].kneeling, game.me.hand) == (False, True, ["filler"])
    game = table(side("dosh-khaleen well", hand="do-kill"), "one+bauble well*")
    assert not comes_up(game.play("play do-kill", "choose one"), "use dosh-khaleen")


def test_double_bluff():
    outcomes = set()
    for option in (0, 1):
        rival = side("one", hand="double-bluff hut", gold=2, power=2)
        game = table("five", rival).attack("military", "five").defend("one")
        assert len(game.play("play double-bluff").moves) == 2
        game.play(game.moves[option]).settle()
        outcomes.add((game.rival.gold, len(game.rival.dead), game.rival.hand_size, game.me.power))
    assert outcomes == {(0, 0, 0, 0), (0, 0, 1, 1)}


def test_eastern_fiefdoms():
    spy = character("spy", 1, cost=1, house="targaryen", crests=["shadow"])
    me = side("eastern-fiefdoms", hand="spy", gold=4, house="targaryen")
    rival = side(hand="a-targaryen", gold=4, house="targaryen")
    game = marshalling(me, rival, cards=[spy]).play("use eastern-fiefdoms", "marshal spy")
    assert game.me.gold == 2
    assert price(game.play("done").until("marshal"), "a-targaryen") == 2


def test_eastern_market():
    both = character("both", 1, cost=3, traits=["Dothraki", "Mercenary"])
    hand = "both a-knight a-dothraki a-mercenary a-dothraki"
    game = marshalling(side("eastern-market", hand=hand, gold=20, house="targaryen"), cards=[both])
    game.play("use eastern-market")
    left = [game.play(f"marshal {name}").me.gold for name in hand.split()]
    assert (left, game.me.discard) == ([18, 16, 15, 14, 12], ["eastern-market"])


def test_execution():
    game = dominance(side("a-lord five", hand="execution"), "one the-stark").play("play execution")
    assert (game["a-lord"].kneeling, choices(game)) == (True, ["a-lord", "five", "one"])
    assert game.play("choose one").rival.dead == ["one"]
    for me, rival in (("a-lord well", "five"), ("a-lord well", "two"), ("five", "a-lord well")):
        assert not comes_up(dominance(side(me, hand="execution"), rival), "play execution")


def test_favorable_ground():
    cards = [
        card("farm", "location", keywords=["limited"], influence=1),
        card("crag", "location", keywords=["immune_to_events"]),
        card("tower", "location", unique=True),
    ]
    game = dominance(
        side("well farm", hand="favorable-ground"), "hut crag tower+tower", cards=cards
    )
    game.play("play favorable-ground")
    while game.asked[1] == "influence":
        game.play(game.moves[0])
    game.play("save tower")
    assert (game.me.play, game.rival.play) == (["farm"], ["crag", "tower"])


def test_field_spikes():
    outcomes = set()
    for option in (0, 1):
        game = table("two three one", "field-spikes").attack("power", "two three")
        assert game.play("use field-spikes").asked[0] == 0
        game.play(game.moves[option]).settle()
        outcomes.add((game.results[0][1], *game.me.dead))
    assert outcomes == {(3,), (5, "two")}


def test_for_family_and_honor():
    flag = card("flag", "attachment", traits=["Banner"])
    me = side("five+flag one+bauble", hand="for-family-and-honor")
    game = table(me, "two+flag", cards=[flag]).play("play for-family-and-honor")
    game.attack("power", "five one").defend("two")
    seen = [(game[n].kneeling, game[n].power) for n in ("five", "one", "two")]
    assert seen == [(False, 1), (True, 0), (True, 0)]
    assert game.until("plot")["five"].keywords == []


def test_gilly():
    assert table("gilly", season="winter").me.discard == ["gilly"]
    game = table("one", "gilly", season="summer").attack("power", "one").defend("gilly")
    assert (game.results, game.rival.hand_size) == ([(1, 1, 3)], 1)
    assert table("gilly").attack("intrigue", "gilly").me.hand_size == 0
    assert table("gilly one", season="summer").attack("power", "one").me.hand_size == 0
    game = marshalling("gilly", side(hand="white-raven", gold=5)).play("done")
    assert game.play("marshal white-raven").me.discard == ["gilly"]


def test_heavy_taxes():
    for mine, theirs, gold in ((None, "an-agenda", 4), ("an-agenda", None, 5)):
        game = marshalling(side(hand="heavy-taxes", agenda=mine), side(plot="rich", agenda=theirs))
        assert game.play("marshal heavy-taxes", "done").rival.gold == gold


def test_herald_of_storms_end():
    game = marshalling(side(hand="herald-of-storms-end", house="baratheon"))
    herald = game.play("marshal herald-of-storms-end")["herald-of-storms-end"]
    assert (herald.strength, herald.icons) == (1, ["power"])
    assert published_cards()["herald-of-storms-end"].house_only


def test_horn_of_dragons():
    game = table("the-stark+horn-of-dragons", "a-dragon one").play("use horn-of-dragons")
    assert (game["the-stark"].strength, game["a-dragon"].controller) == (6, 0)
    assert game.until("plot")["a-dragon"].controller == 1
    game = marshalling(side("one", hand="horn-of-dragons", gold=9))
    assert "marshal horn-of-dragons" not in game.moves


def test_house_clegane_outlaw():
    name = "house-clegane-outlaw"
    assert table(name).me.dominance == 2
    assert table("one", name).attack("power", "one").defend(name).results == [(0, 1, 0)]
    assert table("one", f"{name}:1").attack("power", "one").defend(name).results == [(1, 1, 2)]


def test_house_florent_scouts():
    name = "house-florent-scouts"
    game = table(name)
    assert game[name].keywords == []
    game.attack("military", name).play(f"stand {name}")
    assert (game[name].power, game[name].kneeling) == (1, False)
    game.attack("intrigue", name)
    assert (game[name].power, game[name].kneeling) == (1, True)
    game = table("one", name).attack("power", "one").play("done").attack("intrigue", name)
    assert (game[name].power, game[name].kneeling) == (0, True)
