"""A second seeded sample of the cards, each tested from its printed text alone: S to Y."""

from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import (
    comes_up,
    dominance,
    marshalling,
    revealing,
    table,
)
from tests.games.thrones.published.sample.test_first_a1 import pick, reach
from tests.games.thrones.published.sample.test_first_b1 import option
from tests.games.thrones.published.tables import choices, price

SAILOR = character("sailor", 2, naval=["military"])
VETO = make("veto", "event", 'response = "triggered"; player = "opponents"; effects.do = "cancel"')


def test_spending_the_winter_stores():
    cards = [card(f"{h}-flag", "attachment", house=h) for h in ("stark", "martell")]
    deck = "stark-flag martell-flag bauble a-stark"
    sides = side(deck=deck, house="stark"), side(deck=deck), side(deck=deck, house="martell")
    game = revealing("spending-the-winter-stores", *sides, cards=cards).play("seat 2")
    assert (game.asked[0], choices(game)) == (0, ["stark-flag"])
    game.play("choose stark-flag")
    assert (game.asked[0], choices(game)) == (2, ["martell-flag"])
    game.play("choose martell-flag")
    assert [game.player(n).known_hand for n in range(3)] == [["stark-flag"], [], ["martell-flag"]]


def test_split_loyalties():
    me = side("well", hand="split-loyalties", discard="the-stark the-martell one")
    game = dominance(me, side(discard="the-greyjoy two")).play("play split-loyalties")
    game.play("choose the-stark")
    assert "choose the-martell" not in game.moves
    pick(game, "the-greyjoy@1")
    assert (game.me.play, game.rival.play) == (["well", "the-stark"], ["the-greyjoy"])
    assert not comes_up(dominance(me, side(discard="two")), "play split-loyalties")
    game = dominance(me, side(discard="the-greyjoy"), side(discard="the-lannister"))
    pick(game.play("play split-loyalties", "choose the-greyjoy@1"), "the-lannister@2")
    assert [game.player(n).play for n in range(3)] == [["well"], ["the-greyjoy"], ["the-lannister"]]


def test_stonesnake():
    arm = spell('{ do = "modify", gains = "military", cards = { name = "Stonesnake" } }')
    me = side("stonesnake a-stealth", hand="spell")
    game = table(me, "vale-informant a-stealth a-stealth one", cards=[arm]).play("play spell")
    game.attack("military", "stonesnake a-stealth").play("bypass a-stealth")
    assert choices(game) == ["one"]
    assert game.play("bypass one").moves == ["defend a-stealth", "done"]


def test_storming_the_shore():
    cards = [card("shed", "location", cost=1), card("barn", "location", cost=2)]
    me = side("shed", hand="storming-the-shore")
    game = table(me, "hut barn well filler", cards=cards).play("play storming-the-shore")
    assert choices(game) == ["barn", "hut", "shed", "well"]
    assert choices(game.play("choose hut")) == ["shed", "well"]
    pick(game.play("choose shed"), "well")
    assert [game[n].kneeling for n in ("hut", "shed", "well", "barn")] == [True, True, True, False]


def test_stormlands_fiefdoms():
    sword = card("sword", "attachment", cost=2, house="baratheon")
    hand = "hut sword a-baratheon stormlands-fiefdoms"
    game = marshalling(side("one", hand=hand, gold=9, house="baratheon"), cards=[sword])
    assert game.play("marshal stormlands-fiefdoms").me.influence == 1
    game.play("use stormlands-fiefdoms", "marshal hut", "marshal sword", "marshal a-baratheon")
    assert (game.me.gold, game.me.played_limited) == (9 - 1 - 2 - 1 - 2, True)


def test_summer_sea_corsair():
    runner = character("runner", 1, traits=["Smuggler"])
    me = side("runner", shadows="summer-sea-corsair", gold=1, deck="one hut three")
    game = table(me, "runner", cards=[runner])
    game.play("reveal summer-sea-corsair", "use summer-sea-corsair")
    assert sorted(game.moves) == ["choose hut", "choose one"]
    game.play("choose hut")
    assert (game.me.hand, game.me.deck_size, game.me.known_top) == (["hut"], 12, [])


def test_summoning_season():
    game = revealing("lull summoning-season", side(deck="one two hut"), side(deck="three four"))
    assert (game.asked[0], choices(game)) == (1, ["four", "three"])
    assert "done" not in game.moves
    game.play("choose four", "choose one")
    assert (game.me.known_hand, game.rival.known_hand) == (["one"], ["four"])
    game = revealing("summoning-season", side(deck="hut"), side(deck="three four"))
    assert game.play(*["done"] * (game.asked[0] == 0), "choose four").rival.known_hand == ["four"]


def test_taste_for_blood():
    game = table("five", "one*+taste-for-blood").attack("intrigue", "five")
    game.play("use taste-for-blood")
    assert (game["one"].power, game["one"].strength) == (1, 2)
    assert not comes_up(game, "use taste-for-blood")
    game = table("one+taste-for-blood", "five").attack("power", "one").defend("five")
    assert not comes_up(game, "use taste-for-blood")


def test_ten_towers_honor_guard():
    name = "ten-towers-honor-guard"
    game = table(side("one two", hand=name), "five").play(f"use {name}")
    assert game[name].controller == 1
    assert game.attack("intrigue", "one").defend("five")[name].controller == 1
    assert game.attack("power", "two").defend(name)[name].controller == 0
    game = table(side(hand=name)).play(f"use {name}").until("challenge").play("done")
    game.attack("power", name)
    assert (game[name].controller, game.rival.power) == (0, 1)
    game = table(side(hand=name)).play(f"use {name}").until("plot")
    game.play("plot lull", "plot lull", "seat 1").attack("power", name)
    assert game[name].controller == 0


def test_the_bastard_of_bolton():
    name = "the-bastard-of-bolton"
    game = table(side(hand="do-steal"), side("one", hand=name)).play("play do-steal")
    assert game.play(f"use {name}").rival.play == [name]
    game = table(side("the-stark+horn-of-dragons", hand=name), "a-dragon")
    game.play("use horn-of-dragons").until("challenge").play("done", "done")
    assert game["a-dragon"].controller == 1
    assert not comes_up(game, f"use {name}")  # FAQ 2.6: no responses as a phase ends
    game = table(side(hand=f"ten-towers-honor-guard {name}")).play("use ten-towers-honor-guard")
    assert not comes_up(game, f"use {name}")


def test_the_bastard_of_godsgrace_cad():
    name = "the-bastard-of-godsgrace-cad"
    game = table(side(hand="boon boon"), side(name, hand="boon"))
    game.play("play boon", "play boon", "play boon")
    assert (game.me.power, game.rival.power) == (0, 1)
    game = table(side(hand="boon boon"), side(f"{name}*", hand="do-stand"))
    assert game.play("play boon", "play do-stand", "play boon").rival.power == 0
    game = table(side(hand="boon"), side(name, hand="veto"), cards=[VETO])
    game.play("play boon", "play veto")
    assert (game.me.gold, game.rival.power) == (0, 1)
    game = table(side(hand="boon"), name, "").play("play boon")
    assert [game.player(n).power for n in range(3)] == [0, 1, 1]


def test_the_battle_of_deepwood_motte():
    name = "the-battle-of-deepwood-motte"
    game = revealing("lull", side("one hut", hand=name), side("five well")).play(f"play {name}")
    reach(game, "epic").until("challenge")
    assert (game.moves, game.me.discard) == (["challenge military 1", "done"], [])
    game.attack("military", "one").defend("five")
    assert game.asked[0] == 1
    pick(game.play(*["yes"] * ("yes" in game.moves)), "hut")
    assert game.me.discard == ["hut"]
    assert name in game.until("plot").me.discard


def test_the_free_folk():
    me = side("a-wildling one", agenda="the-free-folk the-last-giants")
    game = table(me, side("a-wildling", hand="do-steal"))
    assert (game["a-wildling"].keywords, game["one"].keywords) == (["stealth"], [])
    assert (game.me.power_to_win, game.rival.power_to_win) == (19, 15)
    assert game.play("play do-steal", "choose a-wildling")["a-wildling"].keywords == []


def test_the_inn_at_the_crossroads():
    me = side("the-inn-at-the-crossroads* a-clansman a-clansman* one")
    game = marshalling(me, "a-clansman")
    assert (game.me.gold, game.play("done").rival.gold) == (2, 0)


def test_the_kindly_man():
    me = side("the-kindly-man five four", hand="do-kill")
    game = table(me, side(dead="two the-stark", discard="three"))
    game.play("play do-kill", "choose the-kindly-man")
    assert (game.me.dead, game["the-kindly-man"].type) == ([], "agenda")
    game.attack("power", "five").play(next(m for m in game.moves if "kindly" in m))
    assert pick(game.play("option 1"), "two@1")["two"].controller == 0
    assert game.attack("intrigue", "four").asked[1] == "challenge"
    assert sorted(game.until("plot").rival.discard) == ["three", "two"]
    game = table(side("the-kindly-man", hand="do-kill", agenda="an-agenda")).play("play do-kill")
    assert game.me.dead == ["the-kindly-man"]


def test_the_last_giants():
    wild = character("wild", 1, traits=["Wildling"])
    game = table(side("a-wildling one", agenda="the-last-giants", power=14), "wild", cards=[wild])
    assert [game[n].strength for n in ("a-wildling", "one", "wild")] == [3, 1, 1]
    game.attack("military", "one").defend()
    assert (game.me.power, game.me.power_to_win, game.asked[1]) == (15, 17, "challenge")


def test_the_minstrels_muse():
    for mine, theirs, power in (("two", "one", (4, 0)), ("one", "two", (0, 1)), ("", "", (0, 0))):
        game = dominance(side(mine, plot="the-minstrels-muse"), theirs).until("plot")
        assert (game.me.power, game.rival.power) == power


def test_the_only_game_that_matters():
    name = "the-only-game-that-matters"
    game = table(side("only-power one", hand=name), "only-power two")
    game.attack("power", "only-power one").defend("only-power two").play(f"play {name}")
    assert game.results == [(1, 1, 2)]
    game = table(side("only-power only-military", hand=name)).attack("power", "only-power")
    game.play(f"play {name}").attack("military", "only-military")
    assert [total for _, total, _ in game.results] == [0, 2]


def test_the_painted_table():
    game = table("the-painted-table", side("mint", hand="boon")).play("use the-painted-table")
    assert game.play("play boon").rival.gold == 0
    assert game.play("use mint").rival.gold == 1
    game = table("the-painted-table mint").play("use the-painted-table", "use mint")
    assert game.me.gold == 0
    game = table("the-painted-table five", "the-stark+the-stark").play("use the-painted-table")
    game.attack("military", "five").defend().play("save the-stark")
    assert game.rival.dead == ["the-stark"]
    game = table("the-painted-table mint").play("use the-painted-table")
    assert reach(game, "dominance").play("use mint").me.gold == 1


def test_the_power_of_arms():
    game = table(side("a-war a-noble", plot="the-power-of-arms"), "war-host-of-the-north")
    assert [game[n].strength for n in ("a-war", "a-noble", "war-host-of-the-north")] == [4, 2, 11]
    assert (game.me.claim, game.me.income, game.me.initiative) == (2, 3, 1)


def test_the_ravens_song():
    rival = side("gilly", hand="white-raven", gold=5, plot="rich")
    game = marshalling(side(plot="the-ravens-song"), rival).play("done", "marshal white-raven")
    assert (game.view()["season"], game.rival.discard) == ("neither", [])
    game.until("plot").play("plot lull", "plot lull", "seat 1")
    assert (game.view()["season"], game.rival.discard) == ("winter", ["gilly"])


def test_the_reavers_song():
    me = side("five hut", hand="the-reavers-song well one")
    game = dominance(me, side("hut mint", hand="well")).play("play the-reavers-song")
    assert (game.me.play, game.rival.play, game.rival.power) == (["five"], [], 1)
    game.until("plot").play("plot lull", "plot lull", "seat 0").until("marshal")
    assert choices(game) == ["one"]
    assert "marshal well" in game.play("done").moves
    game = dominance(side("five", hand="the-reavers-song well"), side("", hand="well"))
    game.play("play the-reavers-song").until("plot").play("plot lull", "plot lull", "seat 0")
    assert choices(game.until("marshal")) == []


def test_the_shadow_tower():
    game = table("three", "the-shadow-tower a-nights-watch").attack("power", "three")
    assert game.defend("a-nights-watch").play("use the-shadow-tower").results == [(1, 3, 4)]
    game = table("the-shadow-tower a-nights-watch one", "a-nights-watch").attack("power", "one")
    assert not comes_up(game, "use the-shadow-tower")
    assert not comes_up(game.defend("a-nights-watch"), "use the-shadow-tower")


def test_the_titans_bastard():
    name = "the-titans-bastard"
    once = make(
        "once", "event", 'action = "any"; effects.do = "gain_gold"', keywords=["deathbound"]
    )
    game = table(side(hand=f"{name} once do-kill"), "one two", cards=[once])
    assert game.play("play once", f"use {name} 1").me.play == [name]
    assert name in game.play("play do-kill", "choose one", f"use {name} 2").me.hand
    game = table(side(name, hand="do-kill")).play("play do-kill")
    assert game.settle().me.dead == [name]


def test_the_turncloaks_task():
    deck = "a-lannister a-targaryen vat-of-wildfire a-stark"
    found = {"stark": ["a-lannister", "vat-of-wildfire"], "greyjoy": ["a-targaryen"]}
    for house, names in found.items():
        game = revealing("the-turncloaks-task", side(deck=deck, house=house), "")
        assert choices(game) == names
        assert game.play(f"choose {names[0]}").me.known_hand == names[:1]
    game = revealing("the-turncloaks-task", side(deck=deck, house="martell"), side(house="stark"))
    assert game.asked[1] == "marshal"


def test_the_wall_cad():
    crow = character("crow", 1, icons=[], traits=["Night's Watch"], house="stark")
    rally = spell('{ do = "modify", strength = 3, cards = { house = "baratheon" } }')
    me = side("the-wall-cad crow* one*", hand="spell")
    game = table(me, "a-nights-watch*", season="winter", cards=[crow, rally])
    game.play("use the-wall-cad", "play spell")
    assert [game[n].kneeling for n in ("crow", "one", "a-nights-watch")] == [False, True, True]
    assert (game["crow"].icons, game["crow"].strength) == (["power"], 4)
    assert game["a-nights-watch"].strength == 2
    assert table("the-wall-cad crow", cards=[crow])["crow"].icons == []


def test_they_lay_with_lions():
    game = revealing("they-lay-with-lions", "one", "two viserys-targaryen-cad")
    assert choices(game) == ["one", "two"]
    assert (game.play("choose two")["two"].kneeling, game.rival.power) == (True, 0)
    game = revealing("lull", side(plot="they-lay-with-lions"), "")
    assert (game.me.power, game.rival.power) == (0, 1)


def test_threat_from_the_east():
    def revealed():
        return revealing("threat-from-the-east", side(hand="one two"), side(hand="one two three"))

    game = revealed().play("option 2").until("marshal")
    assert (game.me.hand_size, len(game.me.discard)) == (2, 2)
    assert (game.rival.hand_size, len(game.rival.discard)) == (5, 3)
    me = side(hand="spell one", plots="threat-from-the-east calm")
    turn = spell('[{ do = "draw" }, { do = "reveal_new_plot" }]')
    game = table(me, cards=[turn]).play("play spell", "plot threat-from-the-east", "option 1")
    assert (game.me.hand_size, game.me.discard) == (4, ["spell"])
    assert (game.rival.hand_size, len(game.rival.discard)) == (0, 3)


def test_threat_from_the_north():
    me = side("two the-stark+the-stark", hand="one do-weaken", plot="threat-from-the-north")
    game = marshalling(me, "one three").play("marshal one", "play do-weaken", "choose the-stark")
    assert (game.me.play, game.me.dead, game["two"].strength) == (["two"], [], 1)
    assert (game.rival.play, game.rival.discard) == (["three"], ["one"])


def test_thuggish_tactics():
    game = table(side("a-ironborn two", hand="thuggish-tactics"), "one two")
    assert not comes_up(game, "play thuggish-tactics")
    game.attack("power", "a-ironborn").play("play thuggish-tactics").defend("one two")
    assert (game.results, game["a-ironborn"].keywords) == ([(0, 2, 2)], [])


def test_titans_daughter():
    rival = side("titans-daughter five only-power", deck="hut three four")
    game = table("one sailor", rival, cards=[SAILOR]).attack("military", "one")
    game.play("naval sailor", "use titans-daughter", "choose five")
    assert (game["five"].role, game["five"].kneeling) == ("defender", True)
    assert choices(game.until("search")) == ["four", "three"]
    assert game.play("choose four").rival.known_top == ["four"]
    game = table("sailor", rival, cards=[SAILOR]).attack("military", "sailor")
    assert not comes_up(game, "use titans-daughter")


def test_tower_of_the_hand():
    for season, gold in (("winter", 1), ("summer", 0)):
        game = table("tower-of-the-hand*", side(shadows="a-shadow", gold=2), season=season)
        game.play("reveal a-shadow")
        assert (game.me.gold, game.rival.gold) == (gold, 0)


def test_turncloak():
    me = side("one", shadows="turncloak", house="stark")
    game = table(me, "five").play("reveal turncloak")
    assert game["turncloak"].host == game["five"].ref
    assert "five" in game.until("plot").rival.play
    for mine in ("five", "two"):
        game = table(side(mine, shadows="turncloak", house="stark"), "two")
        game.play("reveal turncloak").until("plot")
        assert (game.rival.discard, game.me.discard) == (["two"], ["turncloak"])


def test_twist_of_fate():
    rival = side("one*", plot="twist-of-fate", power=3, hand="hut")
    game = table("five", rival).attack("military", "five")
    assert game.asked[0] == 0
    option(game.play(*["yes"] * ("yes" in game.moves)), "power")
    assert (game.me.power, game.rival.power, game.rival.dead) == (2, 2, [])
    game = table(side("five", plot="twist-of-fate"), side(power=3)).attack("power", "five")
    assert game.me.power == 3


def test_tyene_sand_bwb():
    snake = character("snake", 1, icons=[], traits=["Sand Snake"])
    game = table("tyene-sand-bwb* snake no-icons", "a-sand-snake", cards=[snake])
    assert (game["snake"].icons, game["no-icons"].icons) == (["intrigue"], [])
    names = ("tyene-sand-bwb", "snake", "a-sand-snake")
    assert [game[n].keywords for n in names] == [["stealth"], ["stealth"], []]


def test_vale_informant():
    game = revealing("lull", "vale-informant", "")
    assert (game["vale-informant"].strength, game["vale-informant"].keywords) == (2, ["stealth"])
    assert game.until("plot").play("plot calm", "plot calm")["vale-informant"].strength == 3
    assert game.play("seat 0").until("first-player").play("seat 0")["vale-informant"].strength == 1


def test_vale_rookery():
    me = side("vale-rookery", gold=1, plots="they-lay-with-lions calm")
    game = dominance(me, "five").play("use vale-rookery", "plot they-lay-with-lions")
    assert (game.me.discard, game.me.used_plots) == (["vale-rookery"], ["quiet"])
    assert (game.me.plot, game.me.gold) == ("they-lay-with-lions", 0)
    assert not comes_up(dominance("vale-rookery", "five"), "use vale-rookery")
    assert not comes_up(dominance(side("vale-rookery", gold=1), "one"), "use vale-rookery")


def test_vat_of_wildfire():
    me = side("one", hand="vat-of-wildfire", gold=1, house="lannister")
    game = marshalling(me, "hut*").play("marshal vat-of-wildfire")
    assert game.until("plot")["hut"].kneeling
    lift = spell('{ do = "stand", choose = "location" }')
    me = side("hut*+vat-of-wildfire", hand="spell")
    assert not table(me, cards=[lift]).play("play spell")["hut"].kneeling
    game = table(me, phase="standing", cards=[lift])
    assert (comes_up(game, "play spell"), game.view()["phase"]) == (True, "taxation")


def test_venomous_manticore():
    name = "venomous-manticore"
    spring = card("spring", "location", influence=1)
    game = table(f"{name} spring spring", "two three four stonesnake", cards=[spring])
    game.play(next(m for m in game.moves if name in m))
    while game.asked[1] == "influence":
        game.play(game.moves[0])
    assert choices(game) == ["four", "three", "two"]
    game.play(next(m for m in game.moves if "two" in m))
    assert (game["two"].strength, game[name].type) == (1, "attachment")
    game.play(next(m for m in game.moves if name in m))
    assert choices(game) == ["four", "three"]
    game.play(next(m for m in game.moves if "three" in m))
    assert (game.until("plot")["two"].strength, game["three"].strength) == (2, 2)


def test_vipers_paramour():
    game = table("vipers-paramour one", "a-ally two").attack("intrigue", "vipers-paramour")
    assert choices(game) == ["two"]
    assert choices(game.defend().attack("power", "one")) == ["a-ally", "two"]
    game = table("one", "vipers-paramour a-ally").attack("intrigue", "one")
    assert game.defend("vipers-paramour a-ally").results == [(1, 1, 3)]


def test_viserys_targaryen_cad():
    name = "viserys-targaryen-cad"
    game = table(side(f"{name}+bauble", hand="do-kill"), "hut+vat-of-wildfire")
    assert choices(game.play(f"use {name}")) == ["bauble", "vat-of-wildfire"]
    assert game.play("choose vat-of-wildfire").rival.discard == ["vat-of-wildfire"]
    assert game[name].kneeling
    assert game.play("play do-kill").rival.power == 1


def test_war_host_of_the_north():
    name = "war-host-of-the-north"
    game = marshalling(side(hand=f"{name} bauble", gold=7, house="stark"))
    assert price(game, name) == 7
    host = game.play(f"marshal {name}")[name]
    assert (host.strength, host.icons, host.crests) == (11, ["military"], ["war"])
    assert "marshal bauble" not in game.moves


def test_warlock_of_qarth():
    name = "warlock-of-qarth"
    me = side("well", shadows=f"{name} a-shadow", gold=1, house="targaryen")
    keep = card("keep", "location", cost=3)
    game = table(me, side("hut keep", shadows="a-shadow"), cards=[keep])
    assert choices(game.play(f"reveal {name}", f"use {name}")) == ["hut", "well"]
    assert game.play("choose hut").rival.hand == ["hut"]


def test_we_do_not_sow():
    cards = [SAILOR, card("galley", "location", cost=3, traits=["Warship"])]
    me = side("sailor one galley hut", hand="we-do-not-sow")
    game = table(me, "a-warship", cards=cards).play("play we-do-not-sow")
    assert (game["sailor"].kneeling, game["galley"].icons) == (True, ["military", "power"])
    assert (game["a-warship"].type, game["hut"].type) == ("location", "location")
    assert game.attack("power", "galley").results == [(0, 3, 0)]
    assert game.until("plot")["galley"].type == "location"
    game = table(side("one galley", hand="we-do-not-sow"), cards=cards)
    assert not comes_up(game, "play we-do-not-sow")


def test_we_take_westeros():
    hand = "we-take-westeros we-take-westeros"
    game = table(side("five", hand=hand), "a-raider").attack("power", "five").defend("a-raider")
    assert len(game.play("play we-take-westeros").rival.discard) == 3
    assert not comes_up(game, "play we-take-westeros")
    game = table("one", side("a-raider", hand=hand)).attack("power", "one").defend("a-raider")
    assert len(game.play("play we-take-westeros").me.discard) == 1
    game = table(side("five a-raider", hand=hand)).attack("power", "five")
    assert not comes_up(game, "play we-take-westeros")


def test_weary_swordsmen():
    game = table("weary-swordsmen five only-power", side("one*", hand="missing-recruit", gold=1))
    game.attack("military", "five").play("play missing-recruit", "use weary-swordsmen")
    assert choices(game) == ["missing-recruit", "only-power", "weary-swordsmen"]
    assert game.play("choose missing-recruit")["missing-recruit"].kneeling
    game = marshalling(side("weary-swordsmen", hand="a-weapon bauble"))
    assert choices(game) == ["a-weapon"]


def test_winter_cache():
    for event in ("do-kill", "do-discard"):
        game = table(side("one+winter-cache stonesnake two", hand=event), "three")
        game.play(f"play {event}", "choose one", "yes")
        assert choices(game) == ["three", "two"]
        game.play(next(m for m in game.moves if "two" in m))
        assert (game["two"].strength, "winter-cache" in game.me.discard) == (3, False)
    game = table("one+winter-cache two", "viserys-targaryen-cad").play("use viserys-targaryen-cad")
    assert game.me.discard == ["winter-cache"]


def test_winterfell_kennels():
    pup = card("pup", "attachment", traits=["Direwolf"])
    game = table(side("winterfell-kennels", gold=1, deck="pup a-direwolf one"), cards=[pup])
    assert choices(game.play("use winterfell-kennels")) == ["a-direwolf", "pup"]
    game.play("choose pup")
    assert (game.me.known_hand, game.me.gold, game["winterfell-kennels"].kneeling) == (
        ["pup"],
        0,
        1,
    )
    assert not comes_up(
        table(side("winterfell-kennels", deck="a-direwolf")), "use winterfell-kennels"
    )


def test_without_his_beard():
    rival = side(hand="one two three four", deck="hut hut hut")
    game = table(side("five", hand="without-his-beard"), rival).attack("intrigue", "five")
    option(game.play("play without-his-beard"), "2").play("yes")
    assert (game.rival.hand.count("hut"), game.rival.hand_size, len(game.rival.discard)) == (
        2,
        3,
        3,
    )
    rival = side(hand="one two do-draw", deck="five five hut hut hut")
    game = table(side("five", hand="without-his-beard"), rival).play("play do-draw")
    game.attack("intrigue", "five").play("play without-his-beard")
    assert option(game, "3").play("yes").rival.hand.count("hut") == 3


def test_yezzans_grotesquerie():
    name = "yezzans-grotesquerie"
    game = table(f"{name} five four", "only-power three").attack("power", f"{name} five")
    assert game.defend("only-power three").results == [(0, 3, 2)]
    game = table("five only-power", name).attack("power", "five only-power").defend(name)
    assert game.results == [(1, 2, 3)]
    assert table("five", name).attack("power", "five").defend().results == [(0, 5, 0)]
