"""What each card of the starter set does. A case is a table, some moves, and what follows."""

import pytest

from fourcrowns.games.thrones.rules.terms import CRESTS, HOUSES, ICONS, KEYWORDS
from tests.games.thrones.position import PACK, card, character, position, side

CASES = {}
SHADE = character("shade", 2, crests="shadow")
DRAW = card("study", "event", {"action": "challenges", "effects": {"do": "draw"}})


def case(*cards):
    def register(check):
        CASES.update(dict.fromkeys(cards, check))
        return check

    return register


def marshalling(me, rival=None, **more):
    return position(me, rival or side(), phase="marshalling", **more)


def reveal(plot, me=None, rival=None, **more):
    me, rival = me or {}, rival or {}
    sides = side(plots=f"{plot} lull", **me), side(**rival)
    return position(*sides, phase="plot", **more).play(f"plot {plot}", "plot lull", "seat 0")


def win(kind, attackers, me=None, rival=None, **more):
    """Seat 0 attacks a rival who does not defend."""
    game = position(me or side(attackers), rival or side(), **more).attack(kind, attackers)
    return game.defend() if game.asked == (1, "defenders") else game


def lose(kind, rival, defenders=""):
    """Seat 1 loses a challenge to a character of STR 5."""
    game = position(side("five"), rival).attack(kind, "five")
    return game.defend(defenders) if game.asked == (1, "defenders") else game


IN_SEASON = {
    "old-greymuzzle": ("winter", lambda piece: piece.strength, 3, 5),
    "snowfield-tracker": ("winter", lambda piece: piece.keywords, [], ["stealth"]),
    "tide-caller": ("winter", lambda p: (p.strength, "military" in p.icons), (2, False), (3, True)),
    "orchard-keeper": ("summer", lambda piece: piece.strength, 1, 2),
    "sunlit-phalanx": ("summer", lambda piece: piece.strength, 5, 7),
}


@case(*IN_SEASON)
def changes_with_the_season(name):
    season, read, usual, changed = IN_SEASON[name]
    seen = [read(position(side(name), side(), season=s)[name]) for s in ("neither", season)]
    assert seen == [usual, changed]


ON_A_HOST = {
    "heirloom-greatsword": {"strength": 3, "keywords": ["deadly", "stalwart"]},
    "gilded-fetters": {"notes": ["cannot attack"]},
    "thunder-maul": {"strength": 3, "keywords": ["vigilant", "stalwart"]},
    "smouldering-brand": {"leaving": True, "strength": 0},
    "boarding-hook": {"strength": 3, "naval": ["military"]},
    "slow-venom": {"strength": 1, "keywords": [], "blank": True},
    "hidden-dirk": {"strength": 4, "keywords": ["stealth", "stalwart"]},
}


@case(*ON_A_HOST)
def changes_its_host(name):
    game = position(side(f"barrow-sentinel+{name}", always_ask=True), side())
    if game.asked[1] == "save":
        game.play("pass")
    assert ON_A_HOST[name].items() <= vars(game["barrow-sentinel"]).items()


IN_COMPANY = {
    "frostwood-pack": ("frostwood-pack old-greymuzzle", "frostwood-pack", 3),
    "priestess-of-embers": ("two:1 priestess-of-embers", "two", 3),
    "dragon-hatchling": ("dragon-hatchling cinderwing", "dragon-hatchling", 3),
    "thieves-warren": ("shade thieves-warren", "shade", 3),
}


@case(*IN_COMPANY)
def adds_strength_in_company(name):
    company, gainer, strength = IN_COMPANY[name]
    assert position(side(company), side(), cards=[SHADE])[gainer].strength == strength
    assert position(side(gainer), side(), cards=[SHADE])[gainer].strength < strength


@case("paid-company", "greenwood-archer")
def adds_strength_for_what_is_held_back(name):
    held, gain = ({"gold": 1}, 2) if name == "paid-company" else ({"shadows": "shade"}, 1)
    plain, more = (position(side(name, **k), side(), cards=[SHADE])[name] for k in ({}, held))
    assert more.strength - plain.strength == gain


@case("pale-rook", "golden-lark")
def brings_a_season(name):
    game = marshalling(side(name)).play(f"use {name}")
    season = "winter" if name == "pale-rook" else "summer"
    assert (game.view()["season"], game[name].kneeling) == (season, True)


@case("first-snows", "high-noon")
def reveals_a_season(name):
    assert reveal(name).view()["season"] == ("winter" if name == "first-snows" else "summer")


@case("wayside-inn")
def lowers_the_next_characters_cost(name):
    game = marshalling(side(name, hand="hired-blade hired-blade", gold=4)).play(f"use {name}")
    assert game.play("marshal hired-blade").me.gold == 3
    assert game.play("marshal hired-blade").me.gold == 1


@case("host-of-the-fells")
def is_cheaper_in_winter(name):
    for season, left in (("neither", 0), ("winter", 2)):
        game = marshalling(side(hand=name, gold=5, house="stark"), season=season)
        assert game.play(f"marshal {name}").me.gold == left


@case("sworn-shield")
def saves_its_host(name):
    game = lose("military", side(f"one+{name}")).play(f"use {name}")
    assert (game.rival.play, game.rival.discard) == (["one"], [name])


@case("priest-of-the-tides")
def kneels_to_save(name):
    game = lose("military", side(f"{name} scarred-reaver")).play(
        "kill scarred-reaver", f"use {name}"
    )
    assert (game.rival.dead, game[name].kneeling) == ([], True)


@case("cast-back-by-the-sea")
def saves_and_strengthens(name):
    game = lose("military", side("one", hand=name)).play(f"play {name}")
    assert (game["one"].strength, game.rival.dead) == (2, [name])


@case("forged-orders")
def cancels_an_event(name):
    game = position(side(hand="study"), side(hand=name), cards=[DRAW])
    game.play("play study", f"play {name}")
    assert (game.me.hand, game.me.discard, game.rival.discard) == ([], ["study"], [name])


@case("the-widow-of-pinewatch")
def defends_with_more_strength(name):
    game = position(side("four"), side(name)).attack("power", "four").defend(name)
    assert (game.play(f"use {name}").results, game[name].strength) == ([(1, 4, 5)], 3)


@case("pinewatch-keep")
def strengthens_defenders(name):
    game = lose("power", side(f"{name} barrow-sentinel"), "barrow-sentinel")
    assert game.results == [(0, 5, 3)]


@case("hearth-keeper")
def draws_when_killed(name):
    assert lose("military", side(name)).play(f"use {name}").rival.hand == ["filler"]


@case("holdfast-garrison")
def defends_standing(name):
    game = lose("power", side(name), name)
    assert (game.results, game[name].kneeling) == ([(0, 5, 2)], False)


@case("ser-amory-goldspur")
def attacks_standing_in_war(name):
    assert [win(kind, name)[name].kneeling for kind in ("military", "power")] == [False, True]


@case("grove-seer")
def finds_a_character_near_the_top(name):
    me = side(hand=name, gold=2, house="stark", deck="well one well well well five")
    game = marshalling(me).play(f"marshal {name}", f"use {name}")
    assert game.moves == ["choose one", "done"]
    assert game.play("choose one").me.hand == game.me.known_hand == ["one"]


@case("call-the-levies")
def searches_the_deck(name):
    game = reveal(name, {"deck": "well well well well well one five"})
    assert game.play("choose five").me.hand[0] == "five"
    assert "Red shuffled their deck." in game.log()


@case("ash-reader", "wreck-diver")
def takes_back_a_discard(name):
    game = marshalling(side(hand=name, gold=3, discard="one sworn-shield well"))
    game.play(f"marshal {name}", f"use {name}")
    assert game.me.hand == ["sworn-shield" if name == "ash-reader" else "well"]


@case("northern-justice")
def kills_after_a_military_win(name):
    game = win("military", "five", side("five", hand=name), side("one hired-blade paid-company"))
    assert game.play("kill one", f"play {name}").rival.dead == ["one", "hired-blade"]


@case("no-respite")
def raises_the_claim(name):
    game = position(side("five", hand=name), side("one* two*")).attack("military", "five")
    assert (game.play(f"play {name}").rival.dead, game.me.claim) == (["one", "two"], 1)


@case("the-smiling-cousin", "royal-herald")
def draws_after_a_win(name):
    kind, other = ("power", "intrigue") if name == "royal-herald" else ("intrigue", "power")
    assert win(kind, name).play(f"use {name}").me.hand == ["filler"]
    assert win(other, name).asked == (0, "challenge")


@case("bribed-gatekeeper")
def kneels_a_character_when_played(name):
    game = marshalling(side(hand=name, gold=4), side("five"))
    assert game.play(f"marshal {name}", f"use {name}")["five"].kneeling


@case("called-in-debt")
def pays_to_kneel(name):
    game = position(side(hand=name, gold=1), side("five")).play(f"play {name}")
    assert (game["five"].kneeling, game.me.gold) == (True, 0)


@case("midnight-arrests")
def makes_an_opponent_kneel(name):
    game = reveal(name, rival={"play": "one two"})
    assert game.asked == (1, "cards")
    game.play("choose one")
    assert [game[each].kneeling for each in ("one", "two")] == [True, False]


@case("debt-collector")
def takes_the_losers_gold(name):
    game = win("power", name, rival=side(gold=2)).play(f"use {name}")
    assert (game.me.gold, game.rival.gold) == (1, 1)


@case("keyhole-listener")
def shows_an_opponents_hand(name):
    game = position(side(shadows=name, house="lannister"), side(hand="five well"))
    assert game.play(f"reveal {name}", f"use {name}").rival.known_hand == ["five", "well"]


@case("the-deep-vault")
def keeps_gold_through_taxation(name):
    game = position(side(name, gold=3), side(gold=3), phase="taxation")
    assert (game.me.gold, game.rival.gold) == (3, 0)


@case("whispered-ruin")
def claims_power_for_intrigue(name):
    assert win("intrigue", "one", side("one", hand=name)).play(f"play {name}").me.power == 2


@case("faithful-castellan")
def brings_gold_to_dominance_if_standing(name):
    for play, gold in ((name, 2), (f"{name}*", 0)):
        game = position(side(play, always_ask=True), side(), phase="dominance")
        assert game.until("action").me.gold == gold


@case("hall-of-banners")
def adds_to_dominance(name):
    game = position(side(f"{name} one"), side(), phase="dominance")
    assert game.play(f"use {name}").me.power == 2


@case("second-wind")
def stands_a_character(name):
    game = position(side("royal-herald*", hand=name), side()).play(f"play {name}")
    assert not game["royal-herald"].kneeling


@case("press-the-claim")
def gives_another_power_challenge_once_a_round(name):
    game = win("power", "one", side("one two three", hand=f"{name} {name}")).play(f"play {name}")
    game.attack("power", "two")
    assert game.moves == ["challenge military 1", "challenge intrigue 1", "done"]


@case("proclaim-the-heir")
def strengthens_power_attacks(name):
    totals = [win(kind, "two", side("two", plot=name)).results for kind in ("power", "intrigue")]
    assert totals == [[(0, 3, 0)], [(0, 2, 0)]]


@case("rain-of-cinders")
def weakens_opposing_participants(name):
    game = position(side("two", plot=name), side("three")).attack("power", "two")
    assert game.defend("three").results == [(0, 2, 2)]


@case("cinderwing")
def burns_as_it_attacks(name):
    game = position(side(name), side("one two")).attack("power", name)
    assert game.play(f"use {name}", "choose one").rival.dead == ["one"]


@case("breath-of-flame")
def burns_a_participant(name):
    game = (
        position(side("two"), side("well", hand=name)).attack("power", "two").play(f"play {name}")
    )
    assert (game.me.dead, game.results, game["well"].kneeling) == (["two"], [], True)


@case("born-of-ashes")
def raises_the_dead_for_either_price(name):
    for way, gold in (("option 1", 2), ("option 2", 0)):
        game = marshalling(side("well", hand=name, dead="hired-blade paid-company", gold=2))
        game.play(f"play {name}", way)
        assert (game.me.play, game.me.gold) == (["well", "hired-blade"], gold)


@case("captain-blackgale")
def gains_power_unopposed(name):
    assert win("intrigue", name).play(f"use {name}")[name].power == 1


@case("shore-raider")
def raids_the_deck(name):
    game = win("power", name, rival=side(deck="one two three")).play(f"use {name}")
    assert game.rival.discard == ["one", "two"]


@case("raiding-longship")
def strengthens_an_attacker(name):
    assert win("power", "one", side(f"one {name}")).play(f"use {name}").results == [(0, 3, 0)]


@case("torch-the-harbour")
def discards_a_location(name):
    game = win("power", "one", side("one", hand=name), side("well"))
    assert game.play(f"play {name}").rival.discard == ["well"]


@case("the-patient-prince")
def gains_power_in_defeat(name):
    game = lose("power", side(name), name).play("done", f"use {name}")
    assert game[name].power == 1


@case("grudge-bearer")
def draws_in_defeat(name):
    assert lose("intrigue", side(name), name).play(f"use {name}").rival.hand == ["filler"]


@case("mirage-dancer")
def strips_the_winners_icons(name):
    assert lose("power", side(name), name).play(f"use {name}")["five"].icons == ["intrigue"]


@case("sand-rider")
def arrives_after_a_military_defeat(name):
    assert lose("military", side(hand=name)).play(f"use {name}").rival.play == [name]


@case("repaid-in-kind")
def returns_an_attacker(name):
    assert lose("power", side(hand=name)).play(f"play {name}").me.hand == ["five"]


@case("shifting-sands")
def removes_an_attacker(name):
    game = position(side("one two"), side(hand=name)).attack("power", "one two")
    assert game.play(f"play {name}", "choose two").results == [(0, 1, 0)]


INCOMES = {
    "fountain-court": ({"play": "fountain-court"}, {"summer": (6, 5), "winter": (5, 5)}),
    "the-long-vigil": ({"agenda": "the-long-vigil"}, {"summer": (4, 5), "winter": (5, 4)}),
}


@case(*INCOMES)
def changes_income_with_the_season(name):
    mine, by_season = INCOMES[name]
    for season, incomes in by_season.items():
        game = position(
            side(plot="harvest-tithe", **mine), side(plot="harvest-tithe"), season=season
        )
        assert (game.me.income, game.rival.income) == incomes


@case("children-of-the-sun")
def draws_in_summer_and_starves_in_winter(name):
    for season, expected in (("summer", (3, 5)), ("winter", (2, 4))):
        game = position(
            side(agenda=name, plot="harvest-tithe"), side(), phase="draw", season=season
        )
        assert (game.me.hand_size, game.me.income) == expected


@case("closed-ports")
def stops_opposing_locations_income(name):
    game = position(side("toll-bridge", plot=name), side("toll-bridge mint-clerk"))
    assert (game.me.income, game.rival.income) == (5, 1)


@case("the-hidden-realm")
def pays_for_shadows_and_costs_initiative(name):
    game = position(side(agenda=name, shadows="shade", plot="forced-pace"), side(), cards=[SHADE])
    assert (game.play("reveal shade").me.gold, game.me.initiative) == (1, 5)


@case("the-beggar-king")
def gains_power_from_shadows(name):
    game = position(side(name, shadows="shade"), side(), cards=[SHADE])
    assert game.play("reveal shade", f"use {name}")[name].power == 1


@case("mother-nightjar")
def draws_out_of_shadows(name):
    game = position(side(shadows=name, gold=1), side())
    assert game.play(f"reveal {name}", f"use {name}").me.hand == ["filler"]


@case("rooftop-runner")
def slips_back_into_shadows(name):
    game = win("power", name).play(f"use {name}")
    assert game.me.shadows == game.me.known_shadows == [name]


@case("knife-in-the-dark")
def kills_out_of_shadows(name):
    game = position(side(shadows=name), side("three four")).play(f"reveal {name}")
    assert (game.rival.dead, game.me.discard) == (["three"], [name])


@case("moonless-night")
def gives_shadows_stealth(name):
    game = position(side("shade one", plot=name), side(), cards=[SHADE])
    assert (game["shade"].keywords, game["one"].keywords) == (["stealth"], [])


@case("free-company")
def wants_its_pay(name):
    paid = position(side(name, gold=1), side(), phase="dominance").play("option 1")
    unpaid = position(side(name), side(), phase="dominance")
    assert (paid.me.discard, unpaid.me.discard) == ([], ["filler"] * 3)


@case("turn-the-coat")
def takes_control(name):
    game = win("intrigue", "one", side("one", hand=name), side("hired-blade")).play(f"play {name}")
    assert (game["hired-blade"].controller, game["hired-blade"].owner, game.rival.power) == (
        0,
        1,
        1,
    )


@case("council-of-envoys")
def draws_two_more(name):
    assert reveal(name).until("marshal").me.hand_size == 4


@case("the-grey-plague")
def kills_everyone(name):
    game = reveal(name, {"play": "one well"}, {"play": "two three"})
    assert (game.me.play, game.rival.dead) == (["well"], ["two", "three"])


@case("lean-years")
def leaves_each_player_four_characters(name):
    game = reveal(name, rival={"play": "one two three four five"})
    game.play("choose two", "choose three", "choose four", "choose five")
    assert game.rival.discard == ["one"]


@case("armed-peace")
def charges_for_military_challenges(name):
    assert "challenge military 1" not in position(side("one"), side(plot=name)).moves
    game = win("military", "one", side("one", gold=1), side(plot=name))
    assert (game.me.gold, game.rival.gold) == (0, 1)


@pytest.mark.parametrize("name", [entry.id for entry in PACK.cards if entry.abilities])
def test_the_card_does_what_it_says(name):
    CASES[name](name)


def test_the_set_is_as_large_and_varied_as_promised():
    dealt = [PACK.cards_by_id[each] for deck in PACK.decks for each in deck.card_ids()]
    assert {entry.id for entry in dealt} == set(PACK.cards_by_id)
    assert len(PACK.cards) >= 120
    assert sum(entry.type == "agenda" for entry in PACK.cards) >= 3
    assert sorted(deck.house for deck in PACK.decks) == sorted([*HOUSES, "neutral"])
    keywords = {keyword for entry in dealt for keyword in entry.keywords}
    assert keywords >= {keyword for keyword in KEYWORDS if not keyword.startswith("immune")}
    assert keywords >= {"immune_to_events", "immune_to_character_abilities"}
    assert {crest for entry in dealt for crest in entry.crests} == set(CRESTS)
    assert {entry.type for entry in dealt if entry.prized} == {"character", "event", "plot"}
    assert {icon for entry in dealt for icon in entry.naval} == set(ICONS)
