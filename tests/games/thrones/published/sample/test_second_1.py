"""A second seeded sample of the cards, each tested from its printed text alone: A to E."""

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
from tests.games.thrones.published.tables import choices, price

BOUNCE = spell('{ do = "to_hand" }', 'target = "character"; ')


def test_a_song_of_fire():
    me = side(agenda="a-song-of-fire", hand="white-raven", plot="rich")
    for theirs, season in (("an-agenda", "neither"), ("a-song-of-ice", "winter")):
        game = marshalling(me, side(agenda=theirs)).play("marshal white-raven")
        assert game.view()["season"] == season
    for season, drawn in (("summer", 4), ("neither", 3)):
        game = table(side(agenda="a-song-of-fire"), side(hand="do-draw " * 3), season=season)
        assert game.play("play do-draw", "play do-draw").rival.hand.count("filler") == drawn


def test_a_song_of_ice():
    me = side(agenda="a-song-of-ice", hand="one two three four five")
    game = dominance(me, side(hand="hut " * 5 + "one"), side(hand="hut"), season="winter")
    game.play("choose two", "choose one", "choose hut").until("plot")
    assert [game.player(seat).hand_size for seat in range(3)] == [4, 4, 1]
    game = dominance(me, season="summer").until("plot")
    assert (game.view()["season"], game.me.hand_size) == ("neither", 5)
    assert table(me, side(agenda="a-song-of-fire"), season="summer").view()["season"] == "summer"


def test_above_the_sorrows():
    me = side(plot="shores-of-ny-sar", deck="one")
    game = revealing("above-the-sorrows", me, side(deck="two"), side(deck="three"))
    assert [game.player(seat).discard for seat in range(3)] == [[], ["two"], ["three"]]
    assert "one" in game.me.hand
    game = revealing("shores-of-ny-sar", side(plot="above-the-sorrows"), side(deck="two"))
    assert game.rival.discard == ["two"]
    game = revealing("above-the-sorrows", side(plot="crossing-the-mummers-ford"), "")
    assert game.until("marshal").me.hand_size == 2


def test_aegons_blade():
    for icon, has in (("military", (4, [])), ("intrigue", (2, ["stealth"]))):
        host = table(f"only-{icon}+aegons-blade")[f"only-{icon}"]
        assert (host.strength, host.keywords) == has
    swap = spell('{ do = "modify", loses = "military", gains = "power", cards = "character" }')
    game = table(side("only-military+aegons-blade", hand="spell"), cards=[swap])
    host = game.play("play spell")["only-military"]
    assert (host.strength, host.keywords) == (2, ["renown"])


def test_after_the_mummers_ford():
    game = table(side("one two three", plot="after-the-mummers-ford"), "four five")
    game.attack("military", "one").defend("four").attack("military", "two").defend("five")
    assert "challenge military 1" not in game.until("challenge").moves
    game = table(side(plot="after-the-mummers-ford"), "one two three").play("done")
    game.attack("military", "one").attack("military", "two").until("challenge")
    assert game.moves == ["challenge intrigue 0", "challenge power 0", "done"]


def test_alliance_pots():
    me = side(plot="alliance-pots", house="stark", hand="a-lannister")
    game = marshalling(me, side(plot="rich", house="stark", hand="a-lannister"))
    assert game.play("marshal a-lannister").me.gold == 2
    assert price(game.play("done").until("marshal"), "a-lannister") == 4
    game = marshalling(side(plot="alliance-pots", hand="a-lannister"))
    assert price(game, "a-lannister") == 2


def test_aloof_and_apart():
    cards = [character("big", 4, cost=4), character("gem", 4, cost=4, prized=1), BOUNCE]
    me = side(agenda="aloof-and-apart", hand="a-knight big big", gold=10)
    game = marshalling(me, cards=cards)
    assert [game.play(f"marshal {n}").me.gold for n in ("a-knight", "big", "big")] == [8, 6, 2]
    me = side("big gem one two", agenda="aloof-and-apart", hand="spell do-kill")
    game = table(me, side(hand="spell"), cards=cards).play("play spell")
    assert choices(game) == ["one", "two"]
    game.play("choose one", "play spell", "choose big")
    assert ("big" in game.me.hand, game.rival.power) == (True, 1)
    assert game.play("play do-kill", "choose gem").rival.power == 3


def test_ancient_mariner():
    game = table("ancient-mariner one", side("two", hand="boon"))
    assert game.attack("military", "one")["ancient-mariner"].strength == 1
    game.defend("two").attack("power", "ancient-mariner").settle()
    assert game.results[-1] == (0, 4, 0)


def test_andal_charger():
    for option in (0, 1):
        me = side("a-lannister+andal-charger", plot="war")
        game = table(me, side(hand="one two three")).attack("intrigue", "a-lannister")
        game.play(game.moves[option])
        assert (game.asked[0], choices(game)) == (0, ["one@1", "three@1", "two@1"])
        game.play("choose two@1")
        assert (game.rival.hand, game.rival.discard) == (["one", "three"], [])
        assert game.rival.deck_size == 11
    game = table("a-lannister+andal-charger one", side(hand="two"))
    assert game.attack("intrigue", "a-lannister one").rival.discard == ["two"]


def test_apprentice_collar():
    game = table("one+apprentice-collar+a-chain+bauble two+a-chain")
    assert (game["one"].strength, game["two"].strength) == (3, 2)
    assert table("one+apprentice-collar+apprentice-collar")["one"].strength == 5
    game = marshalling(side("one+apprentice-collar two", hand="dragon-lore", gold=5))
    assert game.play("marshal dragon-lore")["dragon-lore"].host == game["one"].ref


def test_archmaester_marwyn_btns():
    name = "archmaester-marwyn-btns"
    game = dominance(side(name, discard="one two three four"), "", "").play(f"use {name}")
    game.play("choose one", "choose two", "choose three")
    assert game.asked[0] == 1
    game.play("choose two@0", "choose three@0")
    assert (game.me.hand, game.me.discard, game.me.deck_size) == (["three"], ["four", "one"], 11)
    assert not comes_up(dominance(side(name, discard="one two")), f"use {name}")


def test_arrogant_contender():
    name = "arrogant-contender"
    game = table(name, "one two five").attack("intrigue", name).defend("one two")
    assert (game.play(f"use {name}")[name].power, game.results) == (2, [(0, 5, 3)])
    game = table(f"{name} one", "two").attack("intrigue", f"{name} one").defend("two")
    assert not comes_up(game, f"use {name}")
    game = table(name, "one two").attack("military", name).defend("one two").play("kill one")
    assert game.play(f"use {name}")[name].power == 2


def test_arstan_whitebeard():
    name = "arstan-whitebeard"
    assert name not in table(f"{name}+{name} ser-barristan-selmy-kl").me.play
    queen = character("queen", 1, traits=["Queen"])
    me = side(name, hand="battle-of-ruby-ford")
    game = revealing("", me, "queen ser-barristan-selmy", cards=[queen])
    assert (game[name].strength, game[name].keywords) == (4, [])
    reach(game.play("play battle-of-ruby-ford"), "epic")
    assert (game[name].strength, game[name].keywords, game["queen"].strength) == (9, ["renown"], 6)


def test_ashemark_councilor():
    name = "ashemark-councilor"
    game = table("five only-intrigue", f"{name} four").attack("intrigue", "five only-intrigue")
    assert game.defend(f"{name} four").results == [(0, 2, 2)]
    game = table("five", name).attack("military", "five").settle()
    assert (game.results, game.me.power) == ([(0, 5, 0)], 2)


def test_asshai_initiate():
    name = "asshai-initiate"
    game = table(side(name, dead="hut one"), side(dead="two three")).play(f"use {name}")
    assert choices(game) == ["one", "three@1", "two@1"]
    game.play("choose two@1")
    assert (game.me.discard, game.rival.discard) == (["filler"] * 2, ["two"])
    while game.view()["round"] == 1:
        assert f"use {name}" not in game.moves
        game.play("pass" if "pass" in game.moves else "done")


def test_balon_greyjoy_kotse():
    name = "balon-greyjoy-kotse"
    assert choices(table(name, "two three").attack("power", name)) == ["three"]
    assert choices(table(name, "two a-king*").attack("power", name)) == ["two"]
    assert choices(table(f"{name} one", "two").attack("power", "one")) == ["two"]
    dethrone = spell('{ do = "modify", loses_traits = "King", cards = "character" }')
    game = table(side(name, hand="spell"), "two three", cards=[dethrone]).play("play spell")
    assert choices(game.attack("power", name)) == ["three", "two"]


def test_banner_for_the_kraken():
    name = "banner-for-the-kraken"
    for me, which in ((side(f"a-greyjoy one {name}"), 1), (side("a-greyjoy one", hand=name), 2)):
        game = table("zero", me).attack("military", "zero").defend("one")
        game.play(f"use {name} {which}")
        assert (game[name].type, game["a-greyjoy"].keywords) == ("attachment", ["intimidate"])
    assert not comes_up(table(f"one {name}").attack("military", "one"), f"use {name} 1")


def test_bastard_in_hiding():
    name = "bastard-in-hiding"
    game = marshalling(side(hand=name, gold=1, house="baratheon")).play(f"marshal {name}")
    assert (game[name].strength, game[name].icons, game[name].crests) == (1, ["power"], ["noble"])
    assert game.me.gold == 0


def test_battle_of_oxcross():
    game = table(side("one two", plot="battle-of-oxcross"), "three", "four")
    game.attack("military", "one").defend("three").until("cards").play("choose two")
    assert [game.player(seat).dead for seat in range(3)] == [["two"], [], ["four"]]


def test_bear_island():
    me = side("bear-island a-stark", house="stark")
    game = dominance(me, "one two+bauble the-stark the-martell+the-martell")
    assert choices(game.play("use bear-island")) == ["one", "the-martell"]
    for more in ("hut", "a-stark+bauble", "a-martell"):
        game = dominance(side(f"bear-island {more}", house="stark"), "one")
        assert not comes_up(game, "use bear-island")


def test_before_the_black_walls():
    name = "before-the-black-walls"
    for now, before in ((name, "quiet"), ("above-the-sorrows", name)):
        game = revealing(now, side("one two three* only-power", plot=before), "four five")
        game.play("option 1").until("challenge").play("challenge military 1")
        assert "done" not in game.play("attack one").moves
        assert "done" in game.play("attack two", "done").moves
        assert "done" not in game.play("defend four").moves
        game.defend("five").attack("power", "only-power")


def test_blackwater_bay_veteran():
    name = "blackwater-bay-veteran"
    assert (table(name)[name].naval, table(f"{name}:1")[name].naval) == ([], ["military"])
    game = table(f"{name} one", "five").attack("intrigue", "one").defend().play(f"infamy {name}")
    assert (game[name].naval, game.me.house_power) == (["military"], 0)


def test_bloodthirsty_crew():
    name = "bloodthirsty-crew"
    game = table(name, "one", "").attack("intrigue", name).defend("one").play(f"use {name}")
    assert (game.rival.discard, game.rival.dead) == (["filler"] * 2, ["one"])
    assert game.player(2).discard == []
    assert not comes_up(table(name, "two").attack("intrigue", name).defend("two"), f"use {name}")
    assert not comes_up(table(f"{name} one").attack("intrigue", "one"), f"use {name}")


def test_bodyguard():
    for event in ("do-kill", "do-discard"):
        game = table("a-lady+bodyguard", side(hand=event)).play(f"play {event}", "use bodyguard")
        assert (game.me.play, game.me.discard) == (["a-lady"], ["bodyguard"])
    game = table("a-lady+bodyguard", side(hand="spell"), cards=[BOUNCE]).play("play spell")
    assert not comes_up(game, "use bodyguard")
    game = marshalling(side("a-lady+bodyguard one", hand="bodyguard"), "a-lord")
    assert game.play("marshal bodyguard").moves == ["done"]
    assert "marshal bodyguard" not in marshalling(side("a-lady+bodyguard", hand="bodyguard")).moves


def test_bran_the_builders_legacy():
    name = "bran-the-builders-legacy"
    cards = [card("keep", "location", cost=3), card("inn", "location", cost=2, house="martell")]
    me = side(hand=name, gold=3, deck="keep inn hut one", house="stark")
    game = dominance(me, cards=cards).play(f"play {name}")
    assert choices(game) == ["hut", "inn"]
    assert (game.play("choose inn").me.play, game.me.gold) == (["inn"], 0)
    assert not comes_up(dominance(side(hand=name, gold=2, deck="hut")), f"play {name}")


def test_breaching_the_wall():
    name = "breaching-the-wall"
    rival = "one two a-knight a-lord+aegons-blade"
    game = table(side("zero five", hand=f"{name} {name}"), rival, "three")
    game.attack("military", "five").defend().play("kill two", f"play {name}")
    assert choices(game) == ["a-lord", "one"]
    game.play("choose a-lord", "done")
    assert not comes_up(game, f"play {name}")
    assert sorted(game.rival.dead) == ["a-lord", "two"]


def test_breaching_the_wall_spares_a_character_with_no_printed_cost():
    rival = side("zero one two three", hand="missing-recruit", gold=1)
    game = table(side("five four", hand="breaching-the-wall", plot="after-the-mummers-ford"), rival)
    game.attack("military", "five").defend().play("kill zero", "play missing-recruit")
    game.attack("military", "four").defend().play("kill one", "play breaching-the-wall")
    assert choices(game) == ["three", "two"]


def test_burning_sword():
    me = side("the-stark+burning-sword one", hand="do-kill")
    game = table(me, "two", season="winter").play("use burning-sword", "play do-kill")
    assert (game["the-stark"].strength, choices(game)) == (4, ["one", "two"])
    assert game.play("choose one").until("plot")["the-stark"].strength == 2
    assert not comes_up(table(me, season="summer"), "use burning-sword")
    game = table("a-stealth", "the-stark+burning-sword one", season="winter")
    assert choices(game.play("use burning-sword").attack("power", "a-stealth")) == ["one"]


def test_cat_o_the_canals():
    name = "cat-o-the-canals"
    assert choices(table("a-stealth", f"{name} one").attack("power", "a-stealth")) == ["one"]
    game = marshalling(side(name, hand="a-weapon a-weapon bauble"))
    assert choices(game) == ["a-weapon"]
    assert game.play("marshal a-weapon").moves == ["done"]
    assert table(f"{name} arya-stark-kl").me.discard == [name]
    assert table("a-deadly", name).attack("power", "a-deadly").defend(name).rival.dead == []
    assert revealing("valar-morghulis", "", f"{name} one").rival.play == [name]
    assert revealing("valar-morghulis", name, "").me.play == []


def test_city_of_secrets():
    town = card("town", "plot", traits=["City"])
    for before, left in (("town", ["one", "two"]), ("quiet", ["one", "two", "three"])):
        me = side(plot=before, discard="one two three")
        game = revealing("city-of-secrets", me, side(plot="town"), cards=[town])
        assert game.me.discard == left


def test_city_watch():
    for gold, option in ((2, 0), (2, 1), (0, None)):
        game = table("city-watch", side(shadows="a-shadow", gold=gold))
        game.attack("power", "city-watch").play("use city-watch")
        assert game.rival.shadows == ["a-shadow"]
        if option is not None:
            game.until("either").play(game.moves[option])
        rival = game.until("plot").rival
        assert (rival.play if option == 0 else rival.discard) == ["a-shadow"]


def test_coldhands_dotn():
    name = "coldhands-dotn"
    game = table(side(f"{name} one two", agenda="the-rangers"), side(hand="do-kill"))
    assert choices(game.play("play do-kill")) == ["one", "two"]
    game.play("choose two").attack("power", "one").until("challenge")
    assert game[name].icons == ["military"]
    game = table("one two", side(f"{name} three", agenda="the-rangers"))
    game.attack("power", "one").defend().attack("military", "two")
    assert game.defend().results[-1] == (1, 2, 4)
    me = side(f"{name} one two", agenda="the-rangers the-builders", hand="do-stand")
    game = table(me).until("challenge").play("challenge power 1", "attack one")
    game.play("done", "play do-stand", f"choose {name}").attack("military", "two").settle()
    assert game.results == [(0, 5, 0), (0, 2, 0)]
    assert table(side(name, agenda="the-last-giants"))[name].strength == 5
    me = side(hand=name, agenda="blood-of-the-first-men", gold=4)
    assert price(marshalling(me), name) == 3


def test_condemned():
    game = dominance("five+condemned", "one").until("plot")
    assert game.me.dead == ["five"]
    assert dominance("one+condemned", "five").until("plot").me.dead == []
    me = side("five", hand="condemned", gold=2)
    game = marshalling(me, "a-lord+bodyguard").play("marshal condemned", "attach a-lord")
    assert game.rival.discard == ["bodyguard"]
    assert game.until("plot").rival.dead == ["a-lord"]
    proof = character("proof", 1, "immune_to_events")
    game = table(side("proof+condemned", hand="do-kill"), cards=[proof])
    assert game.play("play do-kill").me.dead == ["proof"]


def test_conflict_of_interest():
    name = "conflict-of-interest"
    banner = make("banner", "location", 'effects = { do = "change_claim" }')
    me = side("a-learned one banner", hand=name)
    game = table(me, side("banner", plot="war", power=5), cards=[banner])
    game.play(f"play {name}", "seat 1").attack("power", "one")
    assert game.rival.power == 2
    game = table(me, side("two", plot="war"), cards=[banner]).attack("power", "one")
    assert not comes_up(game, f"play {name}")
    assert not comes_up(game.defend(), f"play {name}")


def test_corpse_lake():
    me = side("corpse-lake", hand="do-mill do-mill")
    game = table(me, side(deck="one two hut hut")).play("play do-mill", "use corpse-lake")
    assert "use corpse-lake" not in game.moves
    assert not comes_up(game.play("play do-mill"), "use corpse-lake")
    assert game.me.power == 1
    game = revealing("above-the-sorrows", "corpse-lake", side(deck="one"))
    assert not comes_up(game, "use corpse-lake")
    game = table(side("corpse-lake", deck="one"), side(hand="do-mill")).play("play do-mill")
    assert not comes_up(game, "use corpse-lake")
    game = table(side("corpse-lake asshai-initiate", dead="zero", deck="one"))
    assert not comes_up(game.play("use asshai-initiate"), "use corpse-lake")


def test_daario_naharis():
    assert dominance("daario-naharis").me.discard == ["daario-naharis"]
    for mine, theirs in ((1, 0), (0, 1)):
        game = dominance(side("daario-naharis", gold=mine), side("three", gold=theirs))
        assert (game.asked[0], len(game.moves)) == (0, 2)
        game.play(game.moves[0]).until("plot")
        assert (game.me.play, game.me.power, game.rival.power) == (["daario-naharis"], 0, 0)


def test_daemon_blackfyre():
    game = table("daemon-blackfyre a-targaryen one", "the-targaryen")
    names = ("daemon-blackfyre", "a-targaryen", "one", "the-targaryen")
    assert [game[n].crests for n in names] == [["war"], ["war"], [], []]
    assert game.attack("power", "daemon-blackfyre").defend()["daemon-blackfyre"].power == 1


def test_damon_marbrand():
    name = "damon-marbrand"
    me = side(f"{name} banner-for-the-kraken one", hand="hut")
    game = table(me, "banner-for-the-kraken").play(f"use {name}")
    pick(game, "hut", "one")
    assert (game["one"].strength, game.me.discard) == (1, ["hut"])
    assert game.attack("intrigue", "one").settle().results == [(0, 7, 0)]


def test_dawn():
    game = table("a-dayne+dawn five", "one two three").attack("power", "a-dayne")
    game.defend("one two").play("use dawn")
    assert choices(game) == ["a-dayne", "one", "two"]
    game = table("a-dayne+dawn five", "one two").attack("power", "five").defend("one two")
    assert not comes_up(game, "use dawn")
    game = table("a-dayne+dawn", "one two").attack("power", "a-dayne").defend("one")
    assert not comes_up(game, "use dawn")
    game = table("ser-arthur-dayne+dawn a-dayne")
    assert (game["ser-arthur-dayne"].strength, game["a-dayne"].strength) == (10, 2)


def test_depleted_host():
    name = "depleted-host"
    rival = side(name, deck="missing-recruit boon winter-reserves")
    game = table("one", rival).attack("power", "one").defend(name).play(f"use {name}")
    assert choices(game) == ["missing-recruit", "winter-reserves"]
    assert game.play("choose winter-reserves").rival.hand == ["winter-reserves"]
    assert choices(marshalling(side(name, hand="bauble a-weapon"))) == ["a-weapon"]


def test_desert_raider():
    name = "desert-raider"
    game = table("five one", side(dead=name)).attack("power", "one").play(f"use {name}")
    pick(game, "five").play("option 1")
    assert game["five"].icons == ["military", "power"]
    assert game[name].icons == ["military", "intrigue"]
    assert game.until("plot")[name].icons == ["military"]
    game = table("five", name).attack("military", "five").defend()
    assert not comes_up(game, f"use {name}")


def test_desperate_looters():
    name = "desperate-looters"
    me = side(hand=f"{name} spell", gold=3, house="greyjoy")
    game = marshalling(me, "", "", cards=[BOUNCE]).play(f"marshal {name}", f"use {name}")
    game.play("play spell", f"use {name}")
    assert [len(game.player(seat).discard) for seat in (1, 2)] == [2, 2]
    game = table("five", name).attack("military", "five").defend().play(f"use {name}")
    assert game.me.discard == ["filler"]


def test_doran_martell_cad():
    name = "doran-martell-cad"
    gem = character("gem", 1, prized=3)
    game = table(f"{name} one", side(hand="gem"), cards=[gem]).attack("intrigue", "one")
    assert game.me.power == 4
    game = table(side(name, hand="gem"), side(hand="do-rob"), cards=[gem]).play("play do-rob")
    assert (game.me.power, game.rival.power) == (0, 0)
    game = table(side(name, hand="do-mill"), side(deck="gem"), cards=[gem]).play("play do-mill")
    assert game.me.power == 0
    flush = spell('{ do = "discard", player = "opponents", cards = { zone = "hand" } }')
    game = table(side(name, hand="spell"), side(hand="gem gem"), cards=[gem, flush])
    assert game.play("play spell").me.power == 6


def test_dorans_game():
    rival = side("a-learned a-learned", hand="dorans-game", house="martell")
    game = table(side(hand="boon"), rival).play("play boon", "play dorans-game")
    pick(game, "a-learned")
    if "yes" in game.moves:
        game.play("yes")
    pick(game, "a-learned")
    assert (game.me.gold, game.me.discard) == (0, [])
    game.play("play boon@0")
    assert (game.rival.gold, game.me.discard) == (1, ["boon"])


def test_dornish_fiefdoms():
    me = side("dornish-fiefdoms", hand="dornish-fiefdoms a-martell", gold=2, house="martell")
    game = marshalling(me).play("use dornish-fiefdoms", "marshal dornish-fiefdoms")
    assert (game.me.gold, game.me.influence, game.me.played_limited) == (2, 1, True)
    assert price(game.until("marshal"), "a-martell") == 2


def test_dragon_attack():
    me = side("a-dragon", hand="dragon-attack do-weaken")
    game = table(me, "the-stark+the-stark").play("play dragon-attack", "choose the-stark")
    assert (game["a-dragon"].kneeling, game.rival.dead) == (True, ["the-stark"])
    game = table(me, "four").play("play dragon-attack", "choose four")
    assert game.play("play do-weaken", "choose four").rival.dead == ["four"]
    assert not comes_up(table(side(hand="dragon-attack"), "a-dragon"), "play dragon-attack")


def test_dragon_lore():
    wyrm = character("wyrm", 5, cost=7, traits=["Dragon"], house="targaryen")
    me = side("a-maester+dragon-lore", hand="a-knight wyrm wyrm", gold=9, house="targaryen")
    game = marshalling(me, cards=[wyrm]).play("use dragon-lore")
    assert (game["a-maester"].kneeling, game["dragon-lore"].kneeling) == (True, True)
    assert [game.play(f"marshal {n}").me.gold for n in ("a-knight", "wyrm", "wyrm")] == [7, 7, 0]
    me = side("a-maester*+dragon-lore", hand="wyrm")
    assert not comes_up(marshalling(me, cards=[wyrm]), "use dragon-lore")


def test_dragonstone_bannerman():
    name = "dragonstone-bannerman"
    game = dominance(f"{name}* one").play(f"use {name}")
    assert (game[name].power, game.me.house_power) == (1, 1)
    assert not comes_up(dominance(name, "three"), f"use {name}")


def test_dragonstone_port():
    name = "dragonstone-port"
    sides = (side(name, plots="rich lull"), *[side(plots="rich lull")] * 2)
    for third, power in (("rich", 2), ("lull", 1)):
        game = table(*sides, phase="plot").play("plot rich", "plot rich", f"plot {third}")
        game.play(f"use {name}")
        game.play(next(move for move in game.moves if "rich" in move))
        assert not comes_up(game, f"use {name}")
        assert not comes_up(game.play("seat 0"), f"use {name}")
        assert game.me.power == power


def test_dragonstone_scavenger():
    name = "dragonstone-scavenger"
    me = side(hand=f"{name} hut", gold=2, house="targaryen")
    game = marshalling(me, side(hand="one", house="stark")).play(f"marshal {name}")
    assert (game.me.discard, game.rival.discard) == (["hut"], [])
    game = marshalling(me, side(house="baratheon"), side(hand="one", house="stark"))
    assert game.play(f"marshal {name}", "option 2").me.hand == ["hut"]
    assert game.player(2).hand == ["one"]
    me = side(hand=f"{name} do-recruit hut", house="targaryen")
    assert table(me).play("play do-recruit", f"choose {name}").me.hand == ["hut"]


def test_edict_of_the_rock():
    for theirs, kneeling in (("one", True), ("two", False), ("three", False)):
        game = dominance(side("two four*", plot="edict-of-the-rock"), f"{theirs} five*")
        game.until("plot")
        assert (game["four"].kneeling, game["five"].kneeling) == (kneeling, kneeling)
