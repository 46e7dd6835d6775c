"""A seeded sample of the cards, each tested from its printed text alone: T to W."""

from tests.games.thrones.invent import spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.cast import (
    CAST,
    comes_up,
    dominance,
    marshalling,
    revealing,
    table,
)
from tests.games.thrones.published.sample.test_first_a1 import pick, reach
from tests.games.thrones.published.tables import choices, price


def test_tarle_the_thrice_drowned():
    name = "tarle-the-thrice-drowned"
    game = table(side(f"{name}:1", hand="do-kill do-kill")).play("play do-kill", f"use {name}")
    assert game[name].power == 2
    game.play("play do-kill", f"use {name}")
    assert (game.me.play, game.me.dead, name in game.me.discard) == ([], [], True)
    game = table(side(name, hand="do-discard")).play("play do-discard")
    assert not comes_up(game, f"use {name}")


def test_the_aftermath():
    me = side("one two three the-stark+the-stark", plot="the-aftermath")
    game = marshalling(me, "four five hut").play("done", "done")
    game.play("choose one", "choose two", "choose three", "choose four", "done")
    assert (game.me.play, game.rival.play) == (["one", "two", "three"], ["four", "hut"])
    assert (game.me.dead, game.rival.discard) == ([], ["five"])
    assert game.until("plot").rival.play == ["four", "hut"]


def test_the_bastard_of_bolton():
    name = "the-bastard-of-bolton"
    game = table(side(hand="do-steal"), "one", side(hand=name)).play("play do-steal")
    assert game.play(f"use {name}").player(2).play == [name]
    game = table(side(hand=f"do-steal {name}", dead=name), "one").play("play do-steal")
    assert not comes_up(game, f"use {name}")
    grab = spell('{ do = "take_control", cards = "location" }')
    game = table(side(hand=f"spell {name}"), "hut", cards=[grab]).play("play spell")
    assert not comes_up(game, f"use {name}")


def test_the_bastard_of_godsgrace_acoa():
    name = "the-bastard-of-godsgrace-acoa"
    game = table(name, "a-martell").play(f"use {name}", "choose a-martell")
    assert (game["a-martell"].strength, game.me.hand_size) == (4, 0)
    assert game.until("plot")["a-martell"].strength == 2
    game = epic(name, "a-martell", cards=CAST).play(f"use {name}", "choose a-martell")
    assert game.me.hand_size == 3


def test_the_bastard_of_godsgrace_cad():
    name = "the-bastard-of-godsgrace-cad"
    game = table(side(name, hand="do-draw"), side(hand="boon boon")).play("play do-draw")
    assert (game.me.power, game.rival.power) == (0, 0)
    assert [game.play("play boon").me.power for _ in range(2)] == [1, 1]
    game = table(side(f"{name}*", hand="do-stand"), side(hand="boon do-draw"))
    assert game.play("play boon", "play do-stand", "play do-draw").me.power == 0


def test_the_first_snow_of_winter():
    me = side("a-knight the-stark", hand="do-steal do-recruit a-lord")
    rival = side("a-ally hut", plot="the-first-snow-of-winter")
    game = pick(table(me, rival).play("play do-steal"), "a-ally")
    game.attack("power", "a-knight").until("challenge")
    assert (game.me.play, game.rival.hand, game.results) == (["the-stark"], ["a-ally"], [])
    pick(game.attack("intrigue", "the-stark").play("play do-recruit"), "a-lord")
    game.attack("military", "a-lord")
    assert ("a-lord" in game.me.play, game.rival.play) == (True, ["hut"])


def test_the_hound_kr():
    game = table(side("the-hound-kr", shadows="a-shadow"), side(shadows="a-shadow a-shadow"), "")
    assert game["the-hound-kr"].strength == 7
    assert (
        table(side(shadows="the-hound-kr", house="lannister"))
        .play("reveal the-hound-kr")["the-hound-kr"]
        .strength
        == 4
    )


def test_the_kings_law():
    me = side(plot="the-kings-law", hand="a-shadow", gold=2)
    game = marshalling(me, side("a-shadow", shadows="a-shadow a-shadow")).play("marshal a-shadow")
    assert game.play("done").me.shadows == ["a-shadow"]
    game.play("done")
    assert (game.me.discard, game.rival.discard) == (["a-shadow"], ["a-shadow"] * 2)
    assert game.rival.play == ["a-shadow"]


def test_the_mad_huntsman():
    name = "the-mad-huntsman"
    game = table(f"{name}:1", side(power=2))
    assert not game.attack("military", name)[name].kneeling
    assert game.attack("intrigue", name)[name].kneeling
    assert not table("one", name).attack("military", "one").defend(name)[name].kneeling


def test_the_mad_mouse():
    name = "the-mad-mouse"

    def hunting():
        me = side("five", hand=f"{name} do-kill do-discard", gold=3)
        return marshalling(me, "one two").play(f"marshal {name}", f"use {name}", "choose one")

    assert hunting().play("play do-kill", "choose one")[name].power == 3
    assert hunting().play("play do-kill", "choose two")[name].power == 0
    assert hunting().play("play do-discard", "choose one")[name].power == 0
    assert hunting().attack("military", "five").defend().play("kill one")[name].power == 3
    assert reach(hunting(), "dominance").play("play do-kill", "choose one")[name].power == 0


def test_the_moon_door():
    cards = [
        character("falcon", 1, cost=4, unique=True, traits=["House Arryn"]),
        character("chick", 1, cost=3, traits=["House Arryn"]),
    ]
    game = dominance("the-moon-door chick", "falcon", cards=cards)
    assert not comes_up(game, "use the-moon-door")
    game = dominance("the-moon-door falcon chick", "five", cards=cards).play("use the-moon-door")
    assert (game["falcon"].kneeling, choices(game)) == (True, ["chick", "five"])


def test_the_wealth_of_the_rock():
    name = "the-wealth-of-the-rock"
    game = marshalling(side("one", hand=f"{name} {name}"), "two", "three four* five hut")
    assert game.play(f"play {name}", "seat 2").me.gold == 3
    assert not comes_up(game, f"play {name}")
    assert not comes_up(game.play("done"), f"play {name}")


def test_the_wildling_horde():
    name = "the-wildling-horde"
    for agenda, cost in (("the-rangers the-builders", 5), ("an-agenda", 7)):
        me = side("beyond-the-wall", hand=name, gold=9, agenda=agenda)
        assert price(marshalling(me, side(agenda="the-free-folk")), name) == cost


def test_titans_daughter():
    cards = [character("sailor", 1, naval=["power"])]
    rival = side("titans-daughter five four*", deck="hut hut three")
    game = table("one sailor", rival, cards=cards).attack("power", "one")
    game.play("naval sailor", "use titans-daughter")
    assert (game["five"].kneeling, game.results) == (True, [(1, 2, 5)])
    assert game.play("choose three").rival.known_top == ["three"]
    game = table("sailor", rival, cards=cards).attack("power", "sailor")
    assert not comes_up(game, "use titans-daughter")
    game = table("one sailor", "two", rival, cards=cards).attack("power", "one", 1)
    assert not comes_up(game.play("naval sailor"), "use titans-daughter")


def test_tokar():
    for kind, power in (("power", 1), ("military", 0)):
        game = table("only-military+tokar").attack(kind, "only-military")
        assert (game["only-military"].power, game["only-military"].keywords) == (power, [])


def test_tommen_baratheon_ator():
    name = "tommen-baratheon-ator"
    assert marshalling(name).play(f"use {name}").me.hand_size == 1
    game = marshalling(f"{name} one", "a-king")
    assert f"use {name}" not in game.moves
    game.until("challenge").play("challenge power 1")
    assert f"attack {name}" not in game.moves
    assert table("a-king", f"{name} one").attack("power", "a-king").moves == ["defend one", "done"]


def test_treacherous_watchman():
    name = "treacherous-watchman"
    me = side(hand=f"{name} do-recruit", gold=1, house="lannister")
    assert marshalling(me, "one").play(f"marshal {name}").me.discard == [name]
    game = marshalling(me, "a-lannister").play(f"marshal {name}", "choose a-lannister")
    assert (game.me.play, game.rival.discard) == ([name], ["a-lannister"])
    assert pick(marshalling(me).play("play do-recruit"), name).me.play == [name]


def test_tyrion_lannister_kl():
    name = "tyrion-lannister-kl"
    kept = []
    for option in range(4):
        game = table(f"{name}+bauble", side(shadows="a-shadow", gold=2))
        game.play("reveal a-shadow", f"use {name}")
        assert game.play(game.moves[option])[name].strength == 5
        kept.append("bauble" in game.me.play)
        game.until("plot")
        assert (game[name].strength, game[name].keywords) == (3, ["stealth"])
    assert kept == [True, True, False, True]
    game = table(side(shadows=name, gold=2, house="lannister")).play(f"reveal {name}")
    assert comes_up(game, f"use {name}")


def test_tyrions_thug():
    game = table(side("a-clansman+tyrions-thug", hand="hut hut"))
    for kneeling in (True, False):
        pick(game.play("use tyrions-thug"), "hut")
        assert game["a-clansman"].kneeling == kneeling
    assert (game.me.discard, comes_up(game, "use tyrions-thug")) == (["hut", "hut"], False)
    game = marshalling(side("one", hand="tyrions-thug", gold=9))
    assert "marshal tyrions-thug" not in game.moves


def test_unburnt():
    burn = spell(
        '{ do = "modify", strength = -2, gains = "dies_at_zero" }', 'target = "character"; '
    )
    for event in ("do-kill", "spell"):
        game = table(side(hand=event), "two+unburnt", cards=[burn])
        game.play(f"play {event}", "use unburnt")
        assert (game.rival.hand, game.rival.discard, game.rival.dead) == (["two"], ["unburnt"], [])


def test_vhagar():
    me = side("vhagar well", hand="one", discard="bauble a-chain hut")
    game = marshalling(me, side(discard="a-weapon")).play("marshal one", "use vhagar")
    assert (game["a-chain"].host, game.me.discard) == (game["one"].ref, ["bauble", "hut"])
    game = marshalling(side("vhagar well", hand="one", discard="bauble kettledrum"))
    if comes_up(game.play("marshal one"), "use vhagar"):
        game.play("use vhagar")
    assert game.me.discard == ["bauble", "kettledrum"]
    game = marshalling(side(hand="one"), side("vhagar well", discard="bauble"))
    assert not comes_up(game.play("marshal one"), "use vhagar")


def test_warriors_sons():
    name = "warriors-sons"
    cards = [card("mine", "location", income=1), character("banker", 1, income=1)]
    me = side(f"{name} one", hand="well hut banker", discard="mine")
    game = table(me, cards=cards).attack("power", name).play(f"use {name}")
    assert choices(game) == ["mine", "well"]
    assert "mine" in game.play("choose mine").me.play
    assert not comes_up(table(me, cards=cards).attack("power", f"{name} one"), f"use {name}")
    game = table("two", me, cards=cards).attack("power", "two").defend(name)
    assert not comes_up(game, f"use {name}")


def test_weathered_crew():
    crew = side("weathered-crew", discard="a-warship hut")
    game = table(side("one", hand="boon summer-reserves", gold=1), crew, season="summer")
    assert "use weathered-crew" not in game.play("play boon").moves
    game.attack("power", "one").defend("weathered-crew")
    game.play("play summer-reserves", "use weathered-crew")
    assert game.rival.play == ["weathered-crew", "a-warship"]


def test_wintertime_marauders():
    name = "wintertime-marauders"
    for season, kneeling in (("summer", True), ("neither", False)):
        assert revealing("", name, "", season=season)[name].kneeling == kneeling
    me = side("one+bauble the-stark+the-stark hut", agenda="an-agenda")
    game = table(me, name, season="winter").attack("power", "one").defend(name).play(f"use {name}")
    assert choices(game) == ["bauble", "hut", "one", name]
    assert not comes_up(table(name, "hut").attack("power", name), f"use {name}")


def test_wolf_pack():
    game = marshalling(side("wolf-pack", hand="bauble a-weapon"))
    assert (game.moves, game["wolf-pack"].strength) == (["done"], 3)
