"""A second seeded sample of the cards, each tested from its printed text alone: E to M."""

from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, table
from tests.games.thrones.published.sample.test_first_a1 import pick, reach
from tests.games.thrones.published.tables import choices, price

SAILOR = character("sailor", 1, naval=["military", "power"])


def test_edmures_host():
    me = side("edmures-host a-tully* a-stark", hand="edmures-host bauble", gold=9, house="stark")
    game = marshalling(me, "a-tully")
    assert price(game, "edmures-host") == 4
    assert choices(game.play("marshal bauble")) == ["a-stark", "a-tully", "a-tully"]
    game = table(side("edmures-host one two", hand="do-kill")).play("play do-kill")
    assert choices(game) == ["one", "two"]


def test_edric_storm():
    game = table("edric-storm+edric-storm four one").attack("power", "four")
    game.play("use edric-storm")
    assert "edric-storm" not in game.attack("power", "one").me.play
    assert not comes_up(table("edric-storm three").attack("power", "three"), "use edric-storm")
    game = table("one", "edric-storm five").attack("power", "one").defend("five")
    assert not comes_up(game, "use edric-storm")


def test_eurons_mongrel():
    twin = character("twin", 1, name="One")
    me = side("eurons-mongrel* a-warship", hand="do-mill")
    game = table(me, side("twin two", deck="three one"), cards=[twin])
    pick(game.play("play do-mill", "use eurons-mongrel"), "one", "twin")
    assert (game.rival.play, game["a-warship"].kneeling) == (["two"], True)
    game = table(side("eurons-mongrel", hand="do-rob"), side("one", hand="one"))
    assert not comes_up(game.play("play do-rob"), "use eurons-mongrel")


def test_favors_from_on_high():
    me = side("one:1 hut:1", hand="favors-from-on-high", power=1, house="lannister")
    game = table(me, "two:2").play("play favors-from-on-high")
    assert game.moves[-1] == "option 3"
    game.play("option 3")
    while game.asked[1] not in ("challenge", "action"):
        game.play(game.moves[0])
    assert (game.me.gold, game.me.power, game["one"].power, game["hut"].power) == (3, 0, 0, 0)
    assert game["two"].power == 2


def test_feuding_clanswoman():
    game = table("feuding-clanswoman", "five").attack("military", "feuding-clanswoman")
    assert game.play("bypass five").results == [(0, 1, 0)]
    game = table("", side("feuding-clanswoman*", power=3), phase="plot")
    assert game.play("plot lull", "plot lull").asked == (1, "first-player")


def test_fiery_kiss():
    stag = character("stag", 3, house="baratheon", unique=True)
    horde = character("horde", 3, house="baratheon", traits=["Army"])
    me = side(shadows="fiery-kiss", dead="stag horde one", house="baratheon")
    game = table(me, cards=[stag, horde]).play("reveal fiery-kiss")
    assert game["stag"].keywords == ["vigilant"]
    assert sorted(game.until("plot").me.discard) == ["fiery-kiss", "stag"]
    me = side("stag", shadows="fiery-kiss", dead="stag", house="baratheon")
    game = table(me, cards=[stag]).play("reveal fiery-kiss")
    assert (game.until("plot").me.play, game.me.dead) == (["stag"], [])


def test_flea_bottom():
    me = side("flea-bottom", hand="hut a-shadow a-lord a-lady", gold=9)
    game = marshalling(me).play("use flea-bottom", "marshal hut", "marshal a-shadow")
    game.play("marshal a-lord", "marshal a-lady")
    assert [game[n].kneeling for n in ("hut", "a-lord", "a-lady")] == [False, True, False]
    assert game.me.gold == 3
    me = side("flea-bottom the-stark", hand="the-stark a-stark", gold=2, house="stark")
    game = marshalling(me).play("use flea-bottom", "marshal the-stark", "marshal a-stark")
    assert (game["the-stark"].kneeling, game["a-stark"].kneeling, game.me.gold) == (False, True, 2)


def test_flea_bottom_scavenger():
    name = "flea-bottom-scavenger"
    game = marshalling(side("one:2", hand=f"{name} {name}", gold=4, house="martell"))
    assert game.play(f"marshal {name}", f"use {name}").me.hand_size == 4
    game = marshalling(side(hand=name, gold=4, power=1))
    assert not comes_up(game.play(f"marshal {name}"), f"use {name}")
    game = pick(table(side(hand=f"do-recruit {name}")).play("play do-recruit"), name)
    assert not comes_up(game, f"use {name}")


def test_forced_march():
    page = character("page", 1, cost=1)
    game = table(side("a-lord* a-lady* zero*", hand="forced-march"), "page*", cards=[page])
    game.play("play forced-march", "choose a-lord")
    assert choices(game) == ["page", "zero"]
    pick(game, "page", "zero")
    assert [n for n in ("a-lord", "a-lady", "zero", "page") if game[n].kneeling] == ["a-lady"]


def test_fortified_position():
    banker = character("banker", 1, "renown", income=2, influence=1, crests=["war"], traits="Lord")
    me = side("banker minter", plot="fortified-position")
    game = marshalling(me, "house-manderly-escort edmures-host", cards=[banker])
    assert (game.me.gold, game.me.influence, "use minter" in game.moves) == (4, 0, False)
    assert (game["banker"].keywords, game["edmures-host"].keywords) == ([], [])
    assert game["house-manderly-escort"].strength == 1
    me = side("a-tully", hand="edmures-host", plot="fortified-position", house="stark", gold=2)
    assert price(marshalling(me), "edmures-host") == 5


def test_frozen_outpost():
    game = table("five", "frozen-outpost a-war one*").attack("power", "five").defend("a-war")
    game.play("use frozen-outpost")
    assert (game.results, game["a-war"].kneeling, game["a-war"].strength) == ([(1, 5, 6)], False, 2)
    game = table("five frozen-outpost", "one").attack("power", "five").defend("one")
    assert game.play("use frozen-outpost").results == [(0, 5, 3)]


def test_ghaston_grey():
    prince = character("prince", 1, cost=2, house="martell", crests=["noble"])
    game = table("ghaston-grey* prince a-noble", "a-lord one the-stark", cards=[prince])
    assert choices(game.play("use ghaston-grey")) == ["a-lord", "one"]
    assert (game.play("choose a-lord").rival.hand, game.me.hand) == (["a-lord"], ["prince"])
    game = table(side("ghaston-grey", hand="do-steal"), "prince one", cards=[prince])
    assert not comes_up(game.play("play do-steal", "choose prince"), "use ghaston-grey")
    assert not comes_up(
        table("ghaston-grey prince", "the-stark", cards=[prince]), "use ghaston-grey"
    )


def test_gilded_plate():
    for deed in ("kill", "discard"):
        game = table(side(hand=f"do-{deed}"), side("one+gilded-plate", gold=1))
        game.play(f"play do-{deed}", "use gilded-plate")
        assert (game.rival.play, game.rival.gold) == (["one"], 0)
    game = table(side(hand="do-kill"), "one+gilded-plate").play("play do-kill")
    assert not comes_up(game, "use gilded-plate")


def test_godswood_attendant():
    name = "godswood-attendant"
    game = table(side("one", deck="five"), name).attack("power", "one").defend(name)
    game.play(f"use {name}", "seat 0")
    assert "Five" in str(game.log(1)) + str(game.view(1)["prompt"])
    assert "Five" not in str(game.log(0))
    assert game.play("yes").me.discard == ["five"]
    assert not comes_up(table(f"{name} one").attack("power", "one"), f"use {name}")


def test_gossip_and_lies():
    me = side("one:1 hut:2 two", hand="gossip-and-lies", power=4)
    game = table(me, "five:5").attack("military", "two").defend("five")
    game.play("play gossip-and-lies", "choose two")
    assert (game.results, game["two"].strength) == ([(0, 5, 5)], 2)


def test_great_pyramid_of_meereen():
    name = "great-pyramid-of-meereen"
    me = side(name, hand="a-lord the-targaryen a-targaryen", gold=9, house="targaryen")
    game = marshalling(me)
    assert game.me.influence == 2
    game.play(f"use {name}", "marshal a-lord", "marshal the-targaryen", "marshal a-targaryen")
    assert (game.me.gold, game.me.influence) == (4, 0)


def test_harwin():
    game = table(
        side("harwin* one:3", deck="two three four five", hand="do-draw"), "", side(power=2)
    )
    game.attack("military", "one")
    game.play("use harwin", "choose five")
    assert "Five" not in str(game.log(1))
    assert game.play("play do-draw").me.hand[0] == "five"
    game = table("harwin* one", side("hut:3", power=1)).attack("military", "one")
    assert game.asked == (0, "challenge")


def test_heartsbane():
    game = table(side("one", hand="do-kill"), "two+heartsbane").attack("power", "one")
    game.defend("two").play("use heartsbane")
    assert (game.results, game["two"].kneeling) == ([(1, 1, 3)], False)
    game = table(side(hand="do-kill"), "two+heartsbane").play("play do-kill")
    assert game.me.power == 1


def test_hedge_knight():
    game = marshalling(side(hand="hedge-knight", gold=1, house="stark"))
    knight = game.play("marshal hedge-knight")["hedge-knight"]
    assert (knight.strength, knight.icons, game.me.gold) == (1, ["military", "power"], 0)


def test_hellholt_engineer():
    name = "hellholt-engineer"
    toll = make(
        "toll",
        "event",
        'action = "any"; costs = { do = "pay_influence" }; effects = { do = "gain_gold" }',
    )
    siege = make("siege", "event", 'action = "any"; target = "location"; effects.do = "kneel"')
    game = table(side("well", hand="toll"), f"{name} hut*", cards=[toll])
    assert not game.play("play toll", f"use {name}")["hut"].kneeling
    game = table(side(hand="siege"), f"{name} hut", cards=[siege])
    assert not game.play("play siege", f"use {name}")["hut"].kneeling
    game = table(side(f"{name} hut*", hand="siege"), "well", cards=[siege])
    assert not comes_up(game.play("play siege"), f"use {name}")


def test_herald_of_storms_end():
    name = "herald-of-storms-end"
    game = marshalling(side(hand=name, house="baratheon")).play(f"marshal {name}")
    assert game.attack("power", name).results == [(0, 1, 0)]


def test_hollow_hill():
    me = side("hollow-hill", hand="a-stark the-stark a-martell a-lord", gold=20, house="martell")
    game = marshalling(me)
    assert [price(game, n) for n in ("a-stark", "a-martell", "a-lord")] == [3, 2, 2]
    assert "filler" in game.play("marshal a-stark", "use hollow-hill").me.hand
    for name in ("the-stark", "a-martell", "a-lord"):
        assert not comes_up(game.play(f"marshal {name}"), "use hollow-hill")
    game = marshalling(side("hollow-hill", hand="a-stark", gold=9, house="martell", power=1))
    assert price(game, "a-stark") == 4


def test_hollow_hill_and_a_character_of_two_houses():
    both = character("both", 1, cost=1, house=["stark", "martell"])
    game = marshalling(side("hollow-hill", hand="both", gold=9, house="martell"), cards=[both])
    assert comes_up(game.play("marshal both"), "use hollow-hill")


def test_hornvale():
    game = table("one two", "hornvale five").attack("power", "one").defend("five")
    pick(game.play("use hornvale"), "two")
    assert (game["two"].kneeling, game.rival.hand_size) == (True, 0)
    epic = make(
        "epic", "event", 'action = "any"; effects = { do = "epic_phase", challenge = "power" }'
    )
    game = table(side("one two", hand="epic"), "hornvale five", cards=[epic]).play("play epic")
    reach(game, "epic").attack("power", "one").defend("five").play("use hornvale")
    assert pick(game, "two").rival.hand_size == 1


def test_house_manderly_escort():
    name = "house-manderly-escort"
    game = table(f"{name} {name}*", name)
    assert (game[name].strength, game[name].naval) == (3, ["power"])


def test_increased_levy():
    game = marshalling(side("hut one", hand="increased-levy", house="lannister"), "well")
    game.play("marshal increased-levy")
    assert game.me.play == ["hut", "one", "increased-levy"]
    assert marshalling("hut*+increased-levy").me.gold == 1
    grab = make("grab", "event", 'action = "any"; target = "location"; effects.do = "take_control"')
    game = table(side(hand="grab"), "hut+increased-levy", cards=[grab]).play("play grab")
    assert game.rival.discard == ["increased-levy"]


def test_iron_lore():
    cards = [card("keep", "location", cost=3, house="stark"), card("dear", "location", cost=4)]
    me = side(hand="iron-lore", discard="keep dear hut one", gold=3, house="greyjoy")
    game = table(me, side(discard="well"), cards=cards).play("play iron-lore")
    assert choices(game) == ["hut", "keep"]
    assert (game.play("choose keep").me.play, game.me.gold) == (["keep"], 0)


def test_island_mercenaries():
    name = "island-mercenaries"
    game = table(name).attack("military", name).play(f"use {name}")
    assert (game[name].power, game.me.power) == (2, 3)
    assert not comes_up(table(name, "one").attack("power", name).defend("one"), f"use {name}")


def test_jhalabar_xho():
    game = table("a-renown", "jhalabar-xho*").attack("power", "a-renown")
    assert (game["a-renown"].power, game["a-renown"].keywords) == (0, ["renown"])
    assert table("a-renown jhalabar-xho").attack("power", "a-renown")["a-renown"].power == 1
    name = "island-mercenaries"
    assert table(name, "jhalabar-xho*").attack("power", name).play(f"use {name}")[name].power == 1


def test_jhogos_whip():
    rider = character("rider", 3, name="Jhogo", traits=["Dothraki"])
    game = table("rider+jhogos-whip", "four five", cards=[rider]).attack("power", "rider")
    game.defend("four five").play("use jhogos-whip", "choose four", "choose five")
    assert (game.results, game["five"].kneeling, game.me.power) == ([(0, 3, 0)], False, 1)
    game = table("a-dothraki+jhogos-whip", "one five").attack("power", "a-dothraki")
    game.defend("one five").play("use jhogos-whip", "choose five")
    assert game.results == [(0, 2, 1)]
    game = table("five", "a-dothraki+jhogos-whip").attack("power", "five").defend("a-dothraki")
    assert not comes_up(game, "use jhogos-whip")


def test_joffrey_baratheon():
    name = "joffrey-baratheon"
    game = table("five", side(name, power=14)).attack("military", "five")
    game.play(f"use {name}")
    assert game[name].power == 1
    game = table(side(name, hand="do-kill " * 4), "a-lord a-lady a-lord a-lady")
    for victim in ("a-lord", "a-lady", "a-lord"):
        game.play("play do-kill", f"choose {victim}", f"use {name}")
    assert not comes_up(game.play("play do-kill", "choose a-lady"), f"use {name}")


def test_joffrey_baratheon_pots():
    name = "joffrey-baratheon-pots"
    decree = make(
        "decree", "event", 'action = "any"; effects.do = "gain_gold"', traits=["Small Council"]
    )
    game = table(side("one:1 two hut:1", hand="boon decree"), f"{name} a-noble", cards=[decree])
    assert f"use {name}" not in game.play("play boon").moves
    game.play("play decree", f"use {name}")
    assert (game["a-noble"].kneeling, game.me.play) == (True, ["two", "hut"])


def test_king_balons_host():
    name = "king-balons-host"
    assert price(marshalling(side("a-king a-king", hand=name, gold=9, house="greyjoy")), name) == 4
    crag = character("crag", 1, "stealth", "immune_to_events", "no_attachments")
    game = table(f"{name} a-renown", "crag", cards=[crag])
    assert (game["crag"].keywords, game["a-renown"].keywords) == (["immune_to_events"], ["renown"])
    assert "stealth" in game.attack("power", name)["crag"].keywords


def test_king_balons_host_takes_prized_away():
    gem = character("gem", 1, prized=1)
    game = table(side("king-balons-host", hand="do-kill"), "gem", cards=[gem])
    assert game.play("play do-kill", "choose gem").me.power == 0


def test_king_roberts_debt():
    me = side("a-renown a-renown:3 one", hand="king-roberts-debt")
    game = table(me).attack("power", "a-renown a-renown one")
    assert game.play("play king-roberts-debt").me.hand_size == 2
    game = table(side("a-renown one", hand="king-roberts-debt")).attack("power", "a-renown")
    assert not comes_up(game.attack("military", "one"), "play king-roberts-debt")


def test_knight_of_the_north():
    name = "knight-of-the-north"
    game = table(f"{name} five", "four only-power").attack("power", f"{name} five")
    assert game.defend("four only-power").results == [(0, 3, 2)]
    game = table(f"{name} five", "four").attack("power", "five").defend("four")
    assert game.results == [(0, 5, 4)]
    seal = character("seal", 2, icons=["power"], naval=["power"])
    game = table(name, "seal", cards=[seal]).attack("power", name).defend("seal")
    assert game.results == [(0, 3, 2)]


def test_knights_of_the_sun():
    name = "knights-of-the-sun"
    game = marshalling(side(f"{name}*", gold=3), season="summer").play(f"use {name}", "option 2")
    assert (game.me.gold, game.until("plot")[name].strength) == (1, 5)
    assert not comes_up(marshalling(side(name, gold=3), season="winter"), f"use {name}")


def test_lashing_out():
    rival = side("a-lannister the-lannister", hand="lashing-out")
    game = table("one two three", rival).attack("intrigue", "one two").play("play lashing-out")
    assert (game.me.play, game.results, game["a-lannister"].kneeling) == (["three"], [], True)
    assert not comes_up(table("one", rival).attack("power", "one"), "play lashing-out")


def test_lay_waste():
    rival = side("the-stark", hand="lay-waste lay-waste")
    game = table("one hut well", rival).attack("military", "one").defend("the-stark")
    game.play("play lay-waste", "choose hut")
    assert (game.me.discard, comes_up(game, "play lay-waste")) == (["hut"], False)
    game = table(side("five the-stark", hand="lay-waste"), "the-martell one hut")
    game.attack("military", "five").defend("the-martell").play("kill one")
    assert not comes_up(game, "play lay-waste")


def test_lead_by_example():
    game = table(side("one two", plot="lead-by-example"), "three four").until("challenge")
    assert "done" not in game.play("challenge power 1", "attack one").moves
    assert "done" in game.play("attack two", "done").moves
    assert "done" not in game.play("defend three").moves
    game = table("one two", side("five", plot="lead-by-example")).attack("power", "one two")
    assert "defend five" not in game.moves
    assert table("one", side(plot="lead-by-example")).until("challenge").moves == ["done"]


def test_lionstar():
    for joins, most in ((False, 2), (True, 5)):
        game = table(side("lionstar five sailor", gold=5), cards=[SAILOR]).attack("power", "five")
        if joins:
            game.play("naval sailor")
        reach(game, "dominance").play("use lionstar 1")
        assert game.moves[-1] == f"option {most}"
        game.play("option 2", "use lionstar 2", "option 1")
        assert game["lionstar"].gold == 1


def test_lionstar_ignores_a_naval_character_declared_as_usual():
    game = table(side("lionstar sailor", gold=5), cards=[SAILOR]).attack("power", "sailor")
    assert reach(game, "dominance").play("use lionstar 1").moves[-1] == "option 2"


def test_lord_tyrions_host():
    name = "lord-tyrions-host"
    game = table(side(name, gold=2, hand="boon"), side(gold=0), side(gold=2))
    assert game[name].strength == 3
    assert game.play("play boon")[name].strength == 6


def test_lost_oasis():
    game = table("lost-oasis a-martell a-stealth", "four five").play("use lost-oasis")
    game.attack("power", "a-martell").play("bypass five").defend()
    assert (game["five"].kneeling, game["four"].kneeling) == (True, False)
    game = table("lost-oasis a-martell a-stealth", "four five").play("use lost-oasis")
    game.attack("power", "a-martell a-stealth").play("bypass five", "bypass four")
    assert (game["five"].kneeling, game["four"].kneeling) == (True, False)


def test_loyal_to_the_last():
    name = "loyal-to-the-last"
    crag = character("crag", 1, "immune_to_events")
    game = table("one crag", side("a-targaryen the-targaryen", hand=name), cards=[crag])
    assert game.attack("power", "one crag").play(f"play {name}").me.dead == ["one"]
    game = table("one a-targaryen", side("a-targaryen two", hand=name))
    assert not comes_up(game.attack("power", "one"), f"play {name}")


def test_maester_aemon():
    game = table("five", "maester-aemon").attack("military", "five").play("use maester-aemon")
    assert (game.rival.dead, game["maester-aemon"].kneeling) == ([], True)
    game = table(side("a-nights-watch", hand="do-kill do-discard"), "maester-aemon")
    game.play("play do-kill", "choose a-nights-watch", "use maester-aemon")
    assert game.me.dead == []
    game = table(side(hand="do-discard"), "maester-aemon").play("play do-discard")
    assert not comes_up(game, "use maester-aemon")


def test_maiden_of_poisons():
    game = table("five one two only-power", "maiden-of-poisons*", "three four*")
    game.attack("power", "five").play("use maiden-of-poisons", "option 1")
    assert (game.asked[0], choices(game)) == (0, ["one", "two"])
    game.play("choose one")
    assert [n for n in ("one", "two", "three", "four") if len(game[n].icons) < 3] == [
        "one",
        "three",
    ]
    assert len(game.until("plot")["one"].icons) == 3


def test_make_an_example():
    name = "make-an-example"
    game = table(side("five three four four", hand=f"{name} {name}"), "two")
    game.attack("power", "five three").defend("two").play(f"play {name}")
    assert game.me.power == 3
    assert not comes_up(game.attack("intrigue", "four four"), f"play {name}")
    game = table("five two", side("four four", hand=name)).attack("power", "five two")
    assert game.defend("four four").play(f"play {name}").rival.power == 3


def test_masseys_hook():
    game = table("masseys-hook a-stealth* one*", "feuding-clanswoman*", phase="draw")
    assert choices(game.play("use masseys-hook")) == ["a-stealth", "feuding-clanswoman"]
    assert not game.play("choose feuding-clanswoman")["feuding-clanswoman"].kneeling


def test_meadowlark():
    game = table("meadowlark five", "sailor", cards=[SAILOR]).play("use meadowlark", "option 1")
    assert (game["sailor"].naval, len(game["sailor"].icons)) == (["power"], 3)
    assert not comes_up(game.attack("military", "five"), "naval sailor")
    game = marshalling(side(hand="meadowlark", gold=3, house="martell"))
    assert "meadowlark" in game.play("marshal meadowlark").me.play


def test_melisandres_favor():
    me = side(hand="melisandres-favor", gold=3, house="baratheon")
    game = marshalling(me, "five:2 one").play("marshal melisandres-favor", "attach five")
    assert game["five"].controller == 0
    game.until("plot")
    assert (game["five"].controller, game.me.discard, game.me.power) == (
        1,
        ["melisandres-favor"],
        1,
    )
    me.play = "the-stark"
    game = marshalling(me, "the-stark").play("marshal melisandres-favor")
    game.table.apply(0, game.table.moves(0)[-1], game.ctx)  # the rival's copy
    assert (game.me.play.count("the-stark"), game.rival.play) == (1, ["the-stark"])


def test_men_of_pride():
    cards = [
        character("crag", 1, "immune_to_events", "renown", prized=1),
        character("star", 1, "renown", unique=True),
    ]
    game = table(side("star", plot="men-of-pride", hand="do-kill"), "crag", cards=cards)
    assert (game["crag"].keywords, game["star"].keywords) == ([], ["renown"])
    assert game.play("play do-kill", "choose crag").me.power == 0


def test_meraxes():
    game = table("meraxes", "one", "three").until("challenge").play("done")
    game.attack("intrigue", "one", 0)
    reach(game, "dominance").play("use meraxes")
    assert [game.player(seat).hand_size for seat in range(3)] == [1, 0, 1]
    assert game.me.power == 1
    game = dominance(side("meraxes", hand="do-draw do-draw"))
    game.play("play do-draw", "play do-draw")
    if comes_up(game, "use meraxes"):
        game.play("use meraxes")
    assert game.rival.hand_size == 0
