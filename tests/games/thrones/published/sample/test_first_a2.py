"""A seeded sample of the cards, each tested from its printed text alone: I to S."""

from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import (
    comes_up,
    drawing,
    marshalling,
    revealing,
    table,
)
from tests.games.thrones.published.sample.test_first_a1 import pick
from tests.games.thrones.published.tables import choices, opening, price

BOUNCE = spell('{ do = "to_hand" }', 'target = "character"; ')


def test_icy_catapult():
    me = side("a-stark+icy-catapult", hand="spell")
    game = table(me, "one+bauble two the-stark+the-stark", cards=[BOUNCE])
    game.play("play spell", "choose a-stark", "use icy-catapult")
    assert choices(game) == ["the-stark", "two"]
    assert game.play("choose two").rival.dead == ["two"]


def test_illyrios_man():
    tent = card("tent", "location", cost=2, house="targaryen")
    hand = "tent a-knight a-targaryen a-targaryen"
    game = marshalling(side("illyrios-man", hand=hand, gold=9, house="targaryen"), cards=[tent])
    game.play("use illyrios-man")
    assert [game.play(f"marshal {name}").me.gold for name in hand.split()] == [7, 5, 4, 2]


def test_in_the_name_of_the_king():
    me = side("one", hand="in-the-name-of-the-king", gold=1, house="stark")
    game = marshalling(me, side("two three", house="greyjoy"), side(house="martell"))
    game.play("marshal in-the-name-of-the-king", "attach house-card-greyjoy")
    game.until("challenge").play("done").attack("power", "three", 2)
    assert (game.results, game.me.power) == ([(1, 3, 0)], 0)
    game.attack("military", "two", 2)
    assert (game.results[1], game.me.power, game["two"].strength) == ((1, 4, 0), 1, 2)


def test_into_the_lists():
    game = revealing("into-the-lists", "one five a-army only-power four*", "two three")
    assert choices(game.play("yes")) == ["five", "one"]
    game.play("choose one", "yes", "choose two")
    assert [game[n].power for n in ("one", "five", "four", "two", "three")] == [0, 0, 0, 2, 0]
    assert (game["one"].kneeling, game["two"].kneeling) == (True, True)
    game = revealing("into-the-lists", "one", "two").play("yes", "no")
    assert (game["one"].power, game["two"].kneeling) == (2, False)


def test_jack_of_all_trades():
    crests = []
    for option in range(4):
        game = table("jack-of-all-trades well").play("use jack-of-all-trades")
        assert len(game.moves) == 4
        crests += game.play(game.moves[option])["jack-of-all-trades"].crests
    assert sorted(crests) == ["holy", "learned", "noble", "war"]
    assert game.until("plot")["jack-of-all-trades"].crests == []


def test_kettledrum():
    game = table("a-greyjoy+kettledrum", "two three").attack("power", "a-greyjoy")
    assert game.defend("two three").results == [(0, 3, 3)]
    assert "marshal kettledrum" not in marshalling(side("one", hand="kettledrum", gold=9)).moves


def test_khal_drogo_qod():
    cards = [
        make("boost", "attachment", 'effects = { do = "modify", strength = 1 }'),
        card("camp", "location", traits=["Dothraki"]),
    ]
    me = side("khal-drogo-qod+boost", hand="do-weaken do-kill", deck="camp" + " a-dothraki" * 4)
    game = table(me, cards=cards).play("play do-weaken", "play do-kill", "use khal-drogo-qod")
    assert set(choices(game)) == {"a-dothraki"}
    assert pick(game, *["a-dothraki"] * 4).me.hand == ["a-dothraki"] * 2


def test_king_robbs_host():
    name = "king-robbs-host"
    cards = [character("queen", 1, traits=["Queen"]), card("ram", "attachment", traits=["Siege"])]
    for mine, theirs, cost in (("a-king queen", "", 4), ("queen", "", 4), ("", "a-king", 8)):
        game = marshalling(side(mine, hand=name, gold=9, house="stark"), theirs, cards=cards)
        assert price(game, name) == cost
    assert choices(marshalling(side(name, hand="ram a-weapon"), cards=cards)) == ["ram"]
    game = table(name)
    assert not game.attack("military", name)[name].kneeling
    assert game.attack("power", name)[name].kneeling
    assert table("one", name).attack("military", "one").defend(name)[name].kneeling


def test_kings_landing_guard():
    name = "kings-landing-guard"
    sides = (side("one", hand="hut"), side(name, hand="hut"), side(hand="hut"))
    game = table(*sides).attack("military", "one").defend(name).play(f"use {name}")
    assert [game.player(seat).hand_size for seat in range(3)] == [0, 1, 1]
    assert not comes_up(table(*sides).attack("intrigue", "one").defend(name), f"use {name}")


def test_knight_of_the_tumblestone():
    knight = table("knight-of-the-tumblestone")["knight-of-the-tumblestone"]
    assert (knight.strength, knight.icons, knight.crests) == (2, ["military", "power"], ["war"])


def test_long_lances():
    me = side("a-targaryen* the-targaryen* one* well well", hand="long-lances")
    game = table(me, side("a-targaryen*", hand="do-recruit two")).play("ambush long-lances")
    while game.asked[1] == "influence":
        game.play(game.moves[0])
    assert choices(game.play("use long-lances")) == ["a-targaryen", "the-targaryen"]
    assert not game.play("choose the-targaryen")["the-targaryen"].kneeling
    assert not comes_up(pick(game.play("play do-recruit"), "two"), "use long-lances")
    game = table("long-lances*", side(hand="do-recruit two")).play("play do-recruit")
    assert not pick(game, "two").play("use long-lances")["long-lances"].kneeling


def test_lucas_blackwood():
    def slain():
        game = table("one", side("lucas-blackwood five mint")).attack("military", "one").defend()
        return game.play("kill lucas-blackwood", "use lucas-blackwood")

    game = slain()
    assert comes_up(game, "challenge military 0")
    assert "challenge power 0" not in game.moves
    game.play("challenge military 0", "attack five", "done").until("challenge")
    assert (game.me.dead, game.asked[0]) == (["one"], 0)
    assert "military" in game.rival.challenges_left
    assert not comes_up(slain().play("use mint"), "challenge military 0")


def test_mace_tyrell():
    for season, needed in (("winter", 13), ("neither", 13), ("summer", 15), ("both", 15)):
        game = table("mace-tyrell:2 one:1", season=season)
        assert (game.me.power_to_win, game.rival.power_to_win) == (needed, needed)


def test_mad_kings_legacy():
    assert revealing("mad-kings-legacy", "one+bauble", "two").me.discard == ["bauble"]
    game = revealing("mad-kings-legacy", "one", "the-stark+the-stark")
    assert game["the-stark"].duplicates == 1


def test_magister_illyrio_soo():
    me = side("magister-illyrio-soo", discard="bauble", hand="do-kill", gold=3)
    game = marshalling(me, side(discard="a-chain one", dead="a-weapon")).until("marshal")
    assert [move for move in game.moves if "marshal" in move] == ["marshal a-chain@1"]
    game.play("marshal a-chain@1")
    assert (game.me.gold, game["a-chain"].controller, game.rival.discard) == (2, 0, ["one"])
    assert game.play("play do-kill").rival.discard == ["one", "a-chain"]


def test_marbrand_outrider():
    me = side("marbrand-outrider", plot="war", deck="one two")
    game = table(me, side(hand="hut hut")).attack("intrigue", "marbrand-outrider")
    assert not comes_up(game.play("use marbrand-outrider"), "use marbrand-outrider")
    assert game.me.hand == ["one"]
    game = table(side("marbrand-outrider", hand="hut"), side(hand="do-rob")).play("play do-rob")
    assert not comes_up(game, "use marbrand-outrider")


def test_meadowlark():
    cards = [character(n, 1, naval=["military", "power"]) for n in ("oar", "sail")]
    left = []
    for option in range(3):
        game = table("meadowlark oar", "sail", cards=cards).play("use meadowlark")
        game.play(game.moves[option])
        assert (game["oar"].naval, len(game["oar"].icons)) == (game["sail"].naval, 3)
        left.append(game["oar"].naval)
    assert sorted(left) == [["military"], ["military", "power"], ["power"]]


def test_naval_reinforcements():
    me = side(deck="one hut " * 25, agenda="black-sails", plot="naval-reinforcements")
    game = opening(me).play("option 30").until("plot")
    before = game.me.hand.count("one")
    game.play("plot naval-reinforcements", "plot lull", "seat 0")
    assert set(choices(game)) <= {"one"}
    assert pick(game, "one").me.stowed_size == 29
    assert game.me.hand.count("one") > before
    game = revealing("naval-reinforcements", side(deck="hut hut one"), "")
    assert game.me.hand == ["hut", "hut"]


def test_no_quarter():
    def defended(defender):
        rival = side("the-stark five", hand="no-quarter no-quarter")
        return table("one two three", rival, "four").attack("military", "one").defend(defender)

    game = defended("the-stark").play("play no-quarter")
    assert choices(game) == ["one", "three", "two"]
    assert not comes_up(game.play("choose two"), "play no-quarter")
    assert not comes_up(defended("five"), "play no-quarter")


def test_old_bear_mormont():
    glory = make("glory", "plot", 'passive = "revealed"; effects = { do = "gain_power" }', income=3)
    bear = "old-bear-mormont"
    game = revealing("lull glory", f"{bear}+{bear}", "", cards=[glory]).play(f"use {bear}")
    assert (game.rival.power, game.me.dead) == (0, [bear])
    assert game.until("marshal").play("done").rival.gold == 3
    assert not comes_up(revealing("lull rich", bear, ""), f"use {bear}")


def test_paper_shield():
    game = table(side("well", hand="secret-schemes"), side(hand="paper-shield"))
    game.play("play secret-schemes")
    game.play(game.moves[-1])
    while game.asked[1] in ("influence", "search", "cards"):
        game.play(game.moves[0])
    assert "play paper-shield" not in game.moves
    game = table(side(hand="boon paper-shield"), side(hand="paper-shield")).play("play boon")
    assert game.asked[0] == 1
    assert game.play("play paper-shield", "play paper-shield").me.gold == 1
    toil = spell('{ do = "gain_gold" }', 'costs = { do = "kneel", choose = "character" }; ')
    game = table(side("one", hand="spell"), side(hand="paper-shield"), cards=[toil])
    game.play("play spell", "play paper-shield")
    assert (game.me.gold, game["one"].kneeling) == (0, True)


def test_podrick_payne():
    cards = [
        character("imp", 1, name="Tyrion Lannister", icons=[]),
        spell('{ do = "draw", amount = 3, player = "each" }'),
    ]
    me = side("podrick-payne", plot="war", hand="spell")
    game = table(me, side("imp", hand="hut hut"), side(), cards=cards)
    assert game["imp"].icons == ["military"]
    game = table(me, side(hand="hut hut"), side(), cards=cards)
    game.attack("intrigue", "podrick-payne").until("challenge").play("done", "play spell")
    assert [game.player(seat).hand_size for seat in range(3)] == [3, 1, 3]


def test_randyll_tarly_asots():
    name = "randyll-tarly-asots"
    cards = [character(n, 1, traits=["House Tyrell"]) for n in ("rose", "thorn")]
    game = table(f"{name} rose thorn", "one", cards=cards).attack("power", f"{name} rose thorn")
    assert choices(game.play(f"use {name}")) == ["rose", "thorn"]
    game.play("choose rose", "done").defend("one").play("stand rose")
    assert (game.results, game["rose"].keywords) == ([(0, 6, 1)], [])
    assert (game["rose"].kneeling, game["thorn"].kneeling) == (False, True)


def test_ranger_of_the_watch():
    name = "ranger-of-the-watch"
    for kind, stealthy in (("military", True), ("power", False)):
        game = table("one", f"{name} two").attack(kind, "one")
        assert ("stealth" in game[name].keywords) == stealthy
    assert choices(marshalling(side(name, hand="a-weapon bauble"))) == ["a-weapon"]


def test_rhaegal():
    me = side("rhaegal", deck="a-dragon rhaegal-qod rhaegal", gold=2)
    game = table(me).play("use rhaegal")
    assert choices(game) == ["rhaegal", "rhaegal-qod"]
    game.play("choose rhaegal-qod", "use rhaegal", "choose rhaegal")
    assert (game["rhaegal"].duplicates, game.me.gold) == (2, 0)


def test_robbs_favor():
    sides = ("a-stark+robbs-favor one", side("five", power=5))
    game = table(*sides).attack("power", "a-stark").defend()
    assert (game.rival.power, game.me.play) == (2, ["one"])
    game = table(*sides).attack("power", "a-stark one").defend()
    assert (game.rival.power, game.me.discard) == (4, [])
    assert table(*sides).attack("power", "a-stark").defend("five").me.discard == []
    game = marshalling(side("a-stark+robbs-favor", hand="robbs-favor", gold=9), "the-stark")
    assert "marshal robbs-favor" not in game.moves


def test_robert_baratheon():
    name = "robert-baratheon"
    gift = spell('{ do = "claim_power", cards = "character" }')
    assert table("one", name).attack("power", "one").defend(name)[name].power == 2
    assert table(f"{name} a-renown").attack("power", "a-renown")[name].power == 0
    assert table(side(name, hand="spell"), cards=[gift]).play("play spell")[name].power == 1


def test_scorched_earth():
    game = table("a-army five four", "scorched-earth three one")
    game.attack("power", "a-army five").defend("three").attack("intrigue", "four").defend("one")
    assert game.results == [(0, 2, 0), (0, 4, 1)]


def test_seagard():
    for attacker, kneeling in (("a-deadly", False), ("five", True)):
        game = table(attacker, "seagard one").attack("power", attacker).defend("one")
        game.play("use seagard")
        assert (game.results[0][2], game["seagard"].kneeling) == (3, kneeling)
        assert (game["one"].strength, game["one"].keywords) == (1, [])
    assert not comes_up(table("seagard one", "two").attack("power", "one"), "use seagard")


def test_secret_schemes():
    me = side("well well", hand="secret-schemes hut", deck="one two three four five")
    game = table(me).play("play secret-schemes")
    game.play(game.moves[-1])
    while game.asked[1] == "influence":
        game.play(game.moves[0])
    game.play("choose hut", "choose one", "choose two", "choose three")
    assert (game.me.hand, game.me.deck_size, game.me.influence) == (["four"], 15, 0)


def test_sellsword_deserter():
    name = "sellsword-deserter"
    game = table(f"{name} a-ally", "a-refugee two")
    assert [game[n].strength for n in (name, "a-ally", "a-refugee", "two")] == [1, 1, 1, 2]
    game = table(side("a-ally", discard=name, hand="bauble hut"))
    assert game["a-ally"].strength == 2
    pick(game.play(f"use {name}"), "bauble")
    assert (sorted(game.me.hand), game.me.discard) == (["hut", name], ["bauble"])
    assert not comes_up(table(side(dead=name, hand="bauble")), f"use {name}")


def test_ser_jaime_lannister_atoc():
    name = "ser-jaime-lannister-atoc"
    for target, gone in (("one", ["one"]), ("two", [])):
        game = table(side(f"{name}:2 three", hand="do-stand"), "one two a-army zero*")
        assert set(choices(game.play(f"use {name}"))) - {"zero"} == {"one", "two"}
        assert game.play(f"choose {target}").rival.discard == gone
        assert not comes_up(pick(game.play("play do-stand"), name), f"use {name}")
    game = table(f"{name}:2", "zero*")
    if comes_up(game, f"use {name}"):
        game.play(f"use {name}")
    assert game.rival.play == ["zero"]


def test_ser_jason_mallister():
    name = "ser-jason-mallister"
    giant = character("giant", 1, cost=4)
    game = table(f"{name}* zero", "one the-stark giant", "two three", cards=[giant])
    game.until("challenge").play("done").attack("military", "one", 2).defend("three")
    game.attack("intrigue", "giant", 0).defend().play("done")
    game.attack("military", "two", 0).defend().play("kill zero", "done", f"use {name}")
    assert choices(game) == ["one", "the-stark"]
    assert not comes_up(game.play("choose the-stark"), f"use {name}")


def test_ser_robar_royce():
    name = "ser-robar-royce"
    cards = [character(n, 1, traits=["Rainbow Guard"]) for n in ("red", "blue")]
    game = table(f"{name} red one", "blue", cards=cards)
    assert game[name].keywords == []
    game.attack("power", name)
    assert [n for n in (name, "red", "one", "blue") if game[n].keywords] == [name, "red"]


def test_stannis_baratheon_kotst():
    name = "stannis-baratheon-kotst"
    renly = character("renly", 1, house="baratheon", traits=["King"])
    for rival, drawn in (("a-king a-baratheon", 0), ("renly", 2)):
        game = table(side(name, hand="do-draw"), side(rival, hand="do-draw"), cards=[renly])
        for _ in range(2):
            if comes_up(game, "play do-draw"):
                game.play("play do-draw")
        assert [game.player(seat).hand.count("filler") for seat in (0, 1)] == [drawn, drawn]
    assert drawing(name).rival.hand_size == 2


def test_stormlands_bastard():
    game = table("stormlands-bastard the-baratheon a-baratheon", "one")
    game.attack("power", "the-baratheon").play("use stormlands-bastard").defend()
    assert (game["the-baratheon"].power, game["the-baratheon"].keywords) == (1, [])
