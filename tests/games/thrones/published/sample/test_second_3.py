"""A second seeded sample of the cards, each tested from its printed text alone: M to S."""

from tests.games.thrones.invent import hero, make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import (
    comes_up,
    dominance,
    marshalling,
    revealing,
    table,
)
from tests.games.thrones.published.sample.test_first_a1 import pick
from tests.games.thrones.published.tables import choices, price, published_cards

SAILOR = character("sailor", 2, naval=["military"])


def test_mustering_yard():
    cards = [
        card("muster", "event", traits=["Army"]),
        character("vassal", 1, traits=["Bannerman"]),
    ]
    me = side("mustering-yard well", discard="a-army muster vassal one", dead="a-army")
    game = table(me, side(discard="a-army"), cards=cards).play("use mustering-yard")
    assert choices(game) == ["a-army", "muster", "vassal"]
    assert game.play("choose muster").me.hand == ["muster"]
    assert (game["well"].kneeling, game["mustering-yard"].kneeling) == (True, True)
    assert not comes_up(table(side("mustering-yard", discard="a-army")), "use mustering-yard")


def test_naggas_hill():
    rival = side(discard="two hut bauble boon the-stark")
    game = table(side("naggas-hill one", discard="five"), rival).attack("power", "one")
    game.play("use naggas-hill")
    assert [name.split("@")[0] for name in choices(game)] == ["bauble", "hut", "two"]
    game.play("choose two@1").attack("military", "two")
    assert game["two"].controller == 0
    assert "two" in game.until("plot").rival.discard
    game = table("naggas-hill one", side(discard="bauble")).attack("power", "one")
    assert game.play("use naggas-hill")["bauble"].controller == 0
    assert game.until("plot").rival.discard == ["bauble"]


def test_naval_superiority():
    me, rival = side("one sailor", plot="naval-superiority"), "two* three* four* five*"
    game = table(me, rival, cards=[SAILOR]).attack("military", "one").play("naval sailor")
    assert game.settle().view()["challenge"]["claim"] == 3
    game = table(me, rival, cards=[SAILOR]).attack("military", "sailor")
    assert game.settle().view()["challenge"]["claim"] == 1
    me.hand = "do-kill"
    game = table(me, side(rival, power=5), cards=[SAILOR]).attack("military", "one")
    game.play("naval sailor", "play do-kill", "choose sailor").settle()
    assert game.view()["challenge"]["claim"] == 3


def test_new_khalasar():
    game = table("one two zero", "new-khalasar three").attack("power", "one two")
    game.defend("new-khalasar three").play("use new-khalasar")
    assert (sorted(game.me.dead), game["new-khalasar"].power) == (["one", "two"], 1)
    assert game.rival.dead == []
    for kind, attackers in (("power", "new-khalasar"), ("power", "five")):
        game = table("new-khalasar five", "one").attack(kind, attackers).defend("one")
        assert not comes_up(game, "use new-khalasar")


def test_no_quarter():
    rival = side("the-stark", hand="no-quarter no-quarter", house="stark")
    game = table("one two three", rival).attack("military", "one").defend("the-stark")
    assert choices(game.play("play no-quarter")) == ["one", "three", "two"]
    assert not comes_up(game.play("choose three"), "play no-quarter")
    me = side("five the-stark", hand="no-quarter", house="stark")
    game = table(me, "one the-martell").attack("military", "five").defend("the-martell")
    assert not comes_up(game.play("kill one"), "play no-quarter")


def test_northern_fiefdoms():
    blade = card("blade", "attachment", cost=2, house="stark")
    me = side("northern-fiefdoms one", hand="hut blade a-stark", gold=9, house="stark")
    game = marshalling(me, cards=[blade])
    assert game.me.influence == 1
    game.play("use northern-fiefdoms", "marshal hut", "marshal blade", "marshal a-stark")
    assert (game.me.gold, game.me.influence) == (9 - 2 - 1 - 2, 0)


def test_northern_sailor():
    game = table("northern-sailor three", "one*", "two four").attack("military", "three", 1)
    game.play("naval northern-sailor", "use northern-sailor")
    assert game.play("seat 2").asked[0] == 2
    assert (game.play("choose two").player(2).dead, game.me.discard) == (
        ["two"],
        ["northern-sailor"],
    )
    game = table("northern-sailor five", "one*").attack("power", "five")
    assert not comes_up(game, "use northern-sailor")


def test_old_red_priest():
    game = table(side("well", hand="do-kill"), "old-red-priest hut mint filler*")
    game.play("play do-kill")
    assert (game.asked[0], choices(game)) == (1, ["hut", "mint"])
    assert game.play("choose hut")["hut"].kneeling
    game = table(side(hand="do-discard"), "old-red-priest hut").play("play do-discard")
    assert not game["hut"].kneeling


def test_open_market():
    me = side("open-market", hand="one two", discard="five")
    game = pick(dominance(me, season="summer").play("use open-market"), "one", "two")
    assert choices(game) == ["five", "one", "two"]
    assert game.play("choose five").me.hand == ["five"]
    assert not comes_up(dominance(me), "use open-market")
    me.hand = "one"
    assert not comes_up(dominance(me, season="summer"), "use open-market")


def test_pirates_of_orkmont():
    name, cards = "pirates-of-orkmont", [card("modest", "plot", income=3)]
    cards.append(card("farm", "location", income=4))
    game = table(side(name, plot="rich"), side("farm", plot="modest"), "", cards=cards)
    assert game[name].strength == 3
    game = table(name, side(plot="modest"), side("four", plot="rich"), cards=cards)
    assert game.attack("power", name, 2).defend("four").results == [(0, 5, 0)]


def test_pit_viper():
    game = table("pit-viper+pit-viper", "five four three").attack("military", "pit-viper")
    game.defend("five four").play("kill four", "use pit-viper")
    assert "save pit-viper" not in game.moves
    pick(game, "five").settle()
    assert (sorted(game.rival.dead), game.me.play) == (["five", "four"], [])
    game = table("pit-viper one", "five four").attack("military", "pit-viper one")
    assert not comes_up(game.defend("five four").play("kill four"), "use pit-viper")
    game = table("one", "pit-viper").attack("military", "one").defend("pit-viper")
    assert not comes_up(game, "use pit-viper")


def test_poisoned_well():
    me = side("one", hand="poisoned-well", house="martell")
    game = marshalling(me, "mint").play("marshal poisoned-well", "use mint", "use poisoned-well")
    game.settle()
    assert (game.rival.hand, game.rival.gold, game.me.discard) == (["mint"], 1, ["poisoned-well"])
    game = table("mint hut+poisoned-well").play("use mint")
    assert not comes_up(game, "use poisoned-well")


def test_port_at_slavers_bay():
    cards = [
        card("foreign", "attachment", cost=1, house="stark"),
        card("plain", "attachment", cost=3),
        card("native", "attachment", cost=3, house="targaryen"),
    ]
    for name, paid in (("foreign", 1), ("plain", 2), ("native", 2)):
        me = side("port-at-slavers-bay one", hand=f"{name} a-chain", gold=9, house="targaryen")
        game = marshalling(me, cards=cards).play("use port-at-slavers-bay", f"marshal {name}")
        assert (game.me.gold, price(game, "a-chain")) == (9 - paid, 1)


def test_pulled_under():
    me = side(hand="pulled-under", gold=3, house="greyjoy")
    game = marshalling(me, "five+bauble").play("marshal pulled-under").until("plot")
    assert (game.me.discard, game.rival.discard, game.rival.play) == ([], ["bauble"], [])
    bottoms = [game.rules.compiled.cards[each.deck[0]].id for each in game.table.players]
    assert (bottoms, game.rival.power) == (["pulled-under", "five"], 1)
    # FAQ 2.6: nothing is saved at the end of a phase.
    game = dominance("the-stark+the-stark+pulled-under").until("plot")
    assert (game.me.play, game.me.discard) == ([], ["the-stark"])


def test_pyat_pree():
    game = table(side("pyat-pree", plot="war"), side("one* two*", hand="hut"))
    game.attack("intrigue", "pyat-pree")
    assert game.asked[0] == 0
    assert (game.play("choose two").rival.dead, game.rival.hand) == (["two"], ["hut"])
    game = table("pyat-pree", side(hand="hut")).attack("intrigue", "pyat-pree")
    assert game.rival.hand == ["hut"]
    assert published_cards()["pyat-pree"].traits == ("Ally", "Qartheen")
    game = table("pyat-pree one", side("two*", hand="hut")).attack("intrigue", "pyat-pree one")
    assert (game.rival.dead, game.rival.hand) == ([], [])


def test_queen_cerseis_chambers():
    name = "queen-cerseis-chambers"
    types = set()
    for answer in (0, 1):
        game = marshalling(side(hand=name, gold=1, house="lannister")).play(f"marshal {name}")
        game.play(game.moves[answer])
        types.add(game[name].type)
        assert game.me.influence == 1
        game.until("plot").play("plot lull", "plot lull", "seat 0").until("marshal")
        assert game.me.gold == 1
    assert types == {"location", "attachment"}


def test_queens_knight():
    game = marshalling("queens-knight", side(hand="a-knight hut one", gold=9))
    game.play("done", "marshal a-knight", "marshal hut")
    assert game.me.play == ["queens-knight"]
    assert game.play("marshal one").me.hand == ["queens-knight"]
    me = side("well well", hand="queens-knight", house="targaryen")
    game = table(me).play("ambush queens-knight", "spend well")
    assert "queens-knight" in game.settle().me.play
    game = table("queens-knight", side(shadows="a-shadow", gold=9)).play("reveal a-shadow")
    assert game.me.hand == ["queens-knight"]


def test_quentyn_martell_btns():
    name = "quentyn-martell-btns"
    elder = character("elder", 1, house="martell", unique=True)
    rival = side(f"{name}:1+bauble the-martell* elder* a-martell*")
    game = table("five", rival, cards=[elder]).attack("military", "five").defend()
    game.play(f"kill {name}")
    assert (game[name].type, game.rival.dead, game["a-martell"].keywords) == ("agenda", [], [])
    assert [p["card"] for p in game.view()["pieces"] if p["type"] == "agenda"] == [name]
    game.play("stand the-martell", "stand elder")
    draws = 0
    while moves := [move for move in game.moves if move.startswith(f"use {name}")]:
        game.play(moves[0])
        draws += 1
    assert (draws, game.rival.hand) == (1, ["filler"])
    assert (game[name].power, "bauble" in game.rival.discard) == (0, True)
    # FAQ 4.20: not beside another agenda.
    game = table(side(name, hand="do-kill", agenda="an-agenda")).play("play do-kill")
    assert game.me.dead == [name]


def test_rainbow_guard_squire():
    name, cards = "rainbow-guard-squire", [character("guard", 1, traits=["Rainbow Guard"])]
    game = table(f"{name} {name} guard", name, cards=cards).play(f"use {name}")
    copies = [p["kneeling"] for p in game.view()["pieces"] if p["card"] == name]
    assert (copies, game.me.hand_size) == ([True, True, False], 1)
    assert not comes_up(table(name, "guard", cards=cards), f"use {name}")
    assert not comes_up(table(f"{name} {name}* guard", cards=cards), f"use {name}")


def test_red_mountain_keep():
    me = side("red-mountain-keep", dead="a-sand-snake one", discard="a-sand-snake")
    game = dominance(me, side(dead="a-sand-snake")).play("use red-mountain-keep")
    pick(game, "a-sand-snake")
    assert (game.me.dead, game.me.deck_size, game.rival.dead) == (["one"], 11, ["a-sand-snake"])


def test_regroup():
    game = revealing("regroup", side(discard="one two"), side(discard="three")).until("marshal")
    assert (game.me.hand.count("two"), game.me.discard) == (1, ["one"])
    assert game.rival.discard == ["three"]


def test_relentless_persecution():
    game = revealing("relentless-persecution", "one the-stark hut", "two the-martell")
    assert [p["card"] for p in game.view()["pieces"] if p["kneeling"]] == ["one", "two"]


def test_renly_baratheon_kotst():
    name = "renly-baratheon-kotst"
    cards = [character("claimant", 1, house="baratheon", traits=["King"])]
    me = side(name, hand="a-baratheon a-knight", gold=9, house="baratheon")
    for theirs, cost in (("a-king", 1), ("claimant", 2)):
        game = marshalling(me, theirs, cards=cards)
        assert (price(game, "a-baratheon"), price(game, "a-knight")) == (cost, 2)
    rival = side(hand="a-baratheon", gold=9, house="baratheon")
    assert price(marshalling(me, rival).play("done").until("marshal"), "a-baratheon") == 2


def test_rhaegars_harp():
    game = table("one+rhaegars-harp shores-of-the-mander rainbow-guard-squire")
    assert game["one"].strength == 2
    assert comes_up(game, "use rainbow-guard-squire")
    game = table(side("salt-wife well one+rhaegars-harp", hand="do-kill"))
    assert "one" in game.play("play do-kill", "choose one", "use salt-wife").settle().me.play


def test_rhllors_blessing():
    me = side(hand="rhllors-blessing", gold=1, house="baratheon")
    game = marshalling(me, "one").play("marshal rhllors-blessing")
    assert (game.me.hand, game.rival.hand, game["one"].strength) == (["filler"], [], 3)
    game = table(side("one", hand="do-recruit rhllors-blessing")).play("play do-recruit")
    assert (pick(game, "rhllors-blessing")["one"].strength, game.me.hand) == (3, [])


def test_rhoynish_steed():
    me, rival = side("a-martell+rhoynish-steed", plot="war"), side("one* two*", hand="hut")
    game = table(me, rival).attack("intrigue", "a-martell")
    assert game.asked[0] == 0
    assert sorted(game.play("choose two").rival.hand) == ["hut", "two"]
    assert table(me, side("one*", power=2)).attack("power", "a-martell").rival.play == ["one"]
    game = marshalling(side("one", hand="rhoynish-steed", gold=9, house="martell"))
    assert "marshal rhoynish-steed" not in game.moves


def test_rickon_stark():
    find = '{ do = "to_hand", choose = { zone = "deck", type = "character" } }'
    cards = [
        make("seek", "event", f'action = "any"; effects = {find}'),
        hero("scout", 1, f'passive = "phase_begins"; effects = {find}'),
    ]
    me = side("rickon-stark", hand="seek", deck="one two")
    game = table(me, cards=cards).play("play seek", "choose one", "use rickon-stark", "choose two")
    assert (sorted(game.me.hand), game["rickon-stark"].kneeling) == (["one", "two"], True)
    game = table(side("rickon-stark scout", deck="one two"), cards=cards)
    game.play("choose one", "use rickon-stark", "choose two")
    assert sorted(game.me.hand) == ["one", "two"]
    game = table(side("rickon-stark", deck="two"), side(hand="seek", deck="one"), cards=cards)
    assert not comes_up(game.play("play seek", "choose one"), "use rickon-stark")


def test_rise_of_the_mountain_clans():
    me = side("a-clansman* one*", hand="rise-of-the-mountain-clans")
    game = table(me, "two*").play("play rise-of-the-mountain-clans").until("challenge")
    assert game.moves == ["challenge military 1", "done"]
    assert game.attack("military", "a-clansman").results == [(0, 2, 0)]
    me = side("a-clansman", hand="rise-of-the-mountain-clans")
    game = table(me).play("play rise-of-the-mountain-clans").attack("power", "a-clansman")
    assert len(game.attack("military", "a-clansman").results) == 2


def test_robbs_favor():
    me = "the-stark+the-stark+robbs-favor one"
    game = table(me, side(power=5)).attack("power", "the-stark")
    assert (game.rival.power, game.me.play) == (2, ["one"])
    game = table(me, side(power=5)).attack("power", "the-stark one")
    assert (game.rival.power, "the-stark" in game.me.play) == (4, True)
    assert "the-stark" in table(me, "five").attack("power", "the-stark").defend("five").me.play
    me = side("a-stark+robbs-favor one", hand="robbs-favor", gold=9, house="stark")
    assert "marshal robbs-favor" not in marshalling(me, "the-stark").moves


def test_robert_baratheon_cad():
    name, cards = "robert-baratheon-cad", [character("gem", 1, prized=1)]
    game = table(f"{name} five", "gem", cards=cards).attack("military", "five").defend("gem")
    assert game.play(f"use {name}")[name].power == 1
    assert table(name).attack("power", name).play(f"use {name}")[name].power == 2
    assert not comes_up(table(f"{name} five").attack("power", "five"), f"use {name}")
    assert table(side(name, hand="do-kill")).play("play do-kill").rival.power == 2


def test_salladhor_saan_kotst():
    name = "salladhor-saan-kotst"
    game = marshalling(f"{name} well", "hut one").play(f"use {name}")
    assert choices(game) == ["hut", "well"]
    assert (game.play("choose hut").rival.discard, game[name].kneeling) == (["hut"], True)
    assert not comes_up(table(name, "hut"), f"use {name}")


def test_salt_and_iron():
    cards = [character("giant", 1, cost=4)]
    me = side("one two", hand="salt-and-iron", house="greyjoy")
    game = table(me, "the-stark* giant* hut filler", cards=cards).attack("power", "one")
    assert not comes_up(game, "play salt-and-iron")
    game.attack("intrigue", "two").play("play salt-and-iron")
    assert choices(game) == ["one", "the-stark", "two"]
    assert sorted(pick(game, "the-stark", "hut").rival.discard) == ["hut", "the-stark"]
    game = table(me, "the-stark* filler").attack("power", "one").attack("intrigue", "two")
    assert not comes_up(game, "play salt-and-iron")


def test_salt_wife():
    game = table(side("salt-wife well well", hand="do-kill do-kill"), "a-ironborn")
    game.play("play do-kill", "choose a-ironborn", "use salt-wife")
    if "spend well" in game.moves:
        game.play("spend well")
    assert (game.rival.play, game["salt-wife"].kneeling) == (["a-ironborn"], False)
    assert not comes_up(game.play("play do-kill", "choose a-ironborn"), "use salt-wife")
    game = table(side("salt-wife well a-ironborn", hand="do-discard"))
    assert not comes_up(game.play("play do-discard", "choose a-ironborn"), "use salt-wife")


def test_scurvy():
    me = side("one", hand="scurvy do-discard", gold=1, house="greyjoy")
    game = marshalling(me, "the-stark+the-stark").play("marshal scurvy")
    assert (sorted(game.me.hand), game.rival.hand) == (["do-discard", "filler"], [])
    game.play("play do-discard", "choose the-stark")
    assert (game.rival.play, "scurvy" in game.me.discard) == ([], True)
    game = table(side(hand="do-recruit scurvy"), "one").play("play do-recruit")
    assert pick(game, "scurvy").me.hand == ["filler"]


def test_seafarers_bow():
    game = table("one two+seafarers-bow", "three").attack("power", "one")
    game.play("use seafarers-bow 1", "use seafarers-bow 2")
    assert (game["two"].kneeling, game["seafarers-bow"].kneeling) == (True, True)
    assert game.defend("three").results == [(0, 5, 3)]
    assert (game["one"].strength, game.until("plot")["one"].strength) == (5, 1)


def test_secret_hideout():
    me = side(hand="secret-hideout do-draw", deck="one two", house="stark")
    game = table(me, season="winter").play("play secret-hideout", "play do-draw")
    assert (game.me.hand, game.me.discard) == (["filler", "filler"], ["do-draw"])
    game.until("plot").play("plot lull", "plot lull", "seat 0").until("marshal")
    assert {"secret-hideout", "one"} <= set(game.me.hand)
    game = table(me, side(hand="do-draw", deck="one")).play("play secret-hideout", "play do-draw")
    assert (game.rival.hand, game.me.discard) == (["filler", "filler"], ["secret-hideout"])


def test_sellsail_galley():
    found = set()
    cards = [SAILOR, character("envoy", 1, naval=["power"])]
    for answer in (0, 1):
        me = side("sellsail-galley four", deck="sailor one", discard="envoy two")
        game = table(me, cards=cards).attack("power", "four").play("use sellsail-galley")
        game.play(game.moves[answer])
        found.add(*pick(game, "sailor", "envoy").me.hand)
    assert found == {"sailor", "envoy"}
    game = table(side("sellsail-galley three", deck="sailor"), cards=cards)
    assert not comes_up(game.attack("power", "three"), "use sellsail-galley")
    game = marshalling("salladhor-saan-kotst", "sellsail-galley").play("use salladhor-saan-kotst")
    assert game.me.power == 1


def test_septon_utt():
    for house, works in (("neutral", True), ("stark", False)):
        game = marshalling(side(hand="septon-utt do-discard", gold=4, house=house))
        assert comes_up(game.play("marshal septon-utt"), "use septon-utt") == works
        if works:
            game.play("use septon-utt", "play do-discard", "use septon-utt")
            assert (game.me.hand, game.rival.power) == (["filler", "filler"], 1)


def test_ser_balon_swann_cad():
    name = "ser-balon-swann-cad"
    me = side(shadows=name, hand="hut " * 4, house="lannister")
    game = table(me, side(hand="one two three"), side(hand="one two three four"))
    assert game.play(f"reveal {name}", f"use {name}").asked[0] == 2
    game.play("choose two")
    assert [game.player(seat).hand_size for seat in range(3)] == [4, 3, 3]


def test_ser_gregor_clegane_lotr():
    name = "ser-gregor-clegane-lotr"

    def use(game):
        return game.play(next(move for move in game.moves if move.startswith(f"use {name}")))

    game = use(table(f"{name}* well one*", "two* three* zero"))
    assert choices(game) == ["one", "two"]
    assert (game.play("choose two").rival.dead, game[name].kneeling) == (["two"], False)
    game = use(table(f"{name}* well", "the-stark*+the-stark")).play("save the-stark")
    assert game[name].kneeling
    assert table(f"{name} well", "two*").asked[1] == "challenge"


def test_ser_jaime_lannister_lotr():
    name = "ser-jaime-lannister-lotr"
    game = table(f"{name}*", "two").attack("intrigue", name).defend()
    assert (game[name].kneeling, game[name].power) == (True, 1)
    assert game.until("plot").me.house_power == 2  # unopposed, and dominance
    game = marshalling(side(name, hand="bauble a-weapon"))
    assert game.moves == ["marshal a-weapon", "done"]


def test_ser_osmund_kettleblack():
    name = "ser-osmund-kettleblack"
    for defender, total in (("a-kingsguard", 6), ("two", 4)):
        game = table("five", f"{name} {defender}").attack("power", "five").defend(defender)
        assert game.play(f"use {name}").settle().results[0][2] == total
        assert game.until("plot")[defender].strength == 2


def test_serve_obey_protect():
    cards = [character(name, 1, icons=[]) for name in ("ash", "elm", "oak")]
    me = side("ash elm well well", hand="serve-obey-protect", house="martell")
    game = table(me, "oak", cards=cards).play("play serve-obey-protect")
    while game.asked[1] == "influence":
        game.play(game.moves[0])
    assert "choose oak" not in game.play("choose oak").moves
    pick(game, "ash", "elm")
    assert [game[n].icons for n in ("oak", "ash", "elm")] == [["military"], ["intrigue"], ["power"]]
    assert not comes_up(table(me, cards=cards), "play serve-obey-protect")


def test_shadow_politics():
    me = side("one two three", shadows="shadow-politics", gold=1)
    for lay_out, challenges in ((table, 2), (dominance, 1)):
        game = lay_out(me, side(hand="hut hut hut")).play("reveal shadow-politics", "seat 0")
        game.play("challenge intrigue 1", "attack one", "done")
        if lay_out is table:
            game.attack("intrigue", "two")
        assert not comes_up(game, "challenge intrigue 1")
        assert (game.rival.hand_size, game.me.discard) == (3 - challenges, ["shadow-politics"])


def test_shadowcat():
    game = marshalling(side(hand="shadowcat", gold=2)).play("marshal shadowcat")
    assert (game.me.gold, game.me.shadows) == (0, ["shadowcat"])
    game = table(side(shadows="shadowcat"), "five").play("reveal shadowcat")
    assert game.attack("military", "shadowcat").play("bypass five").results == [(0, 2, 0)]
    assert marshalling(side("shadowcat", hand="a-weapon")).moves == ["done"]


def test_shadows_and_spiders():
    game = table(side("one two", plot="shadows-and-spiders"), "five three").until("challenge")
    assert game.moves == ["challenge intrigue 1", "done"]
    assert game.attack("intrigue", "one").defend("five").moves == ["done"]
    assert "challenge power 0" in game.play("done").moves
    game = table(side(plot="shadows-and-spiders"), "five").until("challenge").play("done")
    assert game.moves == ["challenge intrigue 0", "done"]


def test_shireen_baratheon_soo():
    name = "shireen-baratheon-soo"
    game = table("a-renown:1", name).play(f"use {name}", "choose a-renown")
    game.attack("power", "a-renown")
    assert (game["a-renown"].power, game.me.house_power) == (1, 1)
    game = table("robert-baratheon-cad", name).play(f"use {name}", "choose robert-baratheon-cad")
    game.attack("power", "robert-baratheon-cad").play("use robert-baratheon-cad")
    assert game["robert-baratheon-cad"].power == 0


def test_shores_of_ny_sar():
    ford = make("ford", "plot", 'passive = "revealed"; effects = { do = "gain_power" }')
    ford = ford.model_copy(update={"traits": ["River"]})
    me = side(plot="ford", plots="calm shores-of-ny-sar lull", deck="one two three")
    game = table(me, side(plots="lull calm calm"), phase="plot", cards=[ford])
    game.play("plot calm", "plot lull", "seat 0").until("plot")
    game.play("plot shores-of-ny-sar", "plot calm", "seat 0").until("marshal")
    assert (game.me.power, game.me.hand_size) == (1, 5)
    me = side(plot="shores-of-ny-sar", deck="one")
    assert revealing("shores-of-ny-sar", me, "").until("marshal").me.hand_size == 4


def test_shores_of_the_mander():
    game = table("shores-of-the-mander a-captain one", "two")
    assert [game[n].strength for n in ("a-captain", "one", "two")] == [3, 2, 2]
    assert game.until("plot")["one"].strength == 1
    assert table("shores-of-the-mander one", "a-captain")["one"].strength == 1


def test_southron_heiress():
    name = "southron-heiress"
    sides = (name, "five", "three four")
    assert table(*sides)[name].keywords == []
    assert table(*sides).attack("military", name, 1)[name].keywords == []
    game = table(*sides).attack("military", name, 2).play("bypass four").defend("three")
    assert game.player(2).dead == ["three"]
