"""Each keyword and mechanism, and each way in which the presets read it differently."""

import pytest

from tests.games.thrones.position import card, character, position, side

PRESET = pytest.mark.parametrize("preset", ["casual", "official"])
SNEAK = character("sneak", 1, "stealth")
KILLER = character("killer", 1, "deadly")
BRUTE = character("brute", 3, "intimidate")
SLAY = card("slay", "event", {"action": "any", "target": "character", "effects": {"do": "kill"}})
RAZE = card("raze", "event", {"action": "any", "target": {}, "effects": {"do": "discard"}})


def differ(casual, official):
    return pytest.mark.parametrize(
        ("preset", "expected"), [("casual", casual), ("official", official)]
    )


@differ((2, 0), (1, 0))
def test_power_claim_beyond_the_house_card(preset, expected):
    game = position(side("two", plot="war"), side("one", power=1), preset=preset)
    game.attack("power", "two").defend("one")
    assert (game.me.power, game.rival.power) == expected


@differ((["five"], []), ([], ["five"]))
def test_where_intrigue_claim_goes(preset, expected):
    game = position(side("two"), side(hand="five"), preset=preset).attack("intrigue", "two")
    assert (game.me.discard, game.rival.discard) == expected


def test_a_card_in_another_players_discard_pile_goes_back_to_its_owner():
    effect = {"do": "to_hand", "choose": {"zone": "discard", "type": "character"}}
    dig = card("dig", "event", {"action": "any", "effects": effect})
    game = position(side("two", hand="dig"), side(hand="five"), preset="casual", cards=[dig])
    game.attack("intrigue", "two").play("play dig")
    assert (game.me.hand, game.rival.hand) == ([], ["five"])


@differ(0, -1)
def test_no_strength_against_none(preset, expected):
    game = position(side("zero"), side(), preset=preset).attack("power", "zero")
    assert game.results == [(expected, 0, 0)]


@differ(False, True)
def test_whether_a_rivals_unique_leaves_ones_own_playable(preset, expected):
    cards = [character("hero", 2, unique=True)]
    game = position(
        side(hand="hero"), side("hero"), phase="marshalling", preset=preset, cards=cards
    )
    assert ("marshal hero" in game.moves) == expected


@differ(["defend two", "defend three", "done"], ["defend three", "done"])
def test_how_many_stealth_bypasses(preset, expected):
    game = position(side("sneak sneak"), side("one two three"), preset=preset, cards=[SNEAK])
    game.attack("power", "sneak sneak").play("bypass one")
    if game.asked == (0, "stealth"):
        game.play("bypass two")
    assert game.moves == expected


def test_stealth_cannot_bypass_stealth():
    game = position(side("sneak"), side("sneak two"), cards=[SNEAK]).attack("power", "sneak")
    assert game.moves == ["bypass two", "done"]


@PRESET
def test_renown_goes_to_the_winning_side_and_is_lost_with_the_character(preset):
    cards = [character("famed", 2, "renown"), SLAY]
    game = position(side("one", hand="slay"), side("famed"), preset=preset, cards=cards)
    game.attack("power", "one").defend("famed").settle()
    assert (game.rival.power, game.rival.house_power) == (1, 0)
    game.play("done", "play slay", "choose famed")
    assert game.rival.power == 0


@differ(["kill two", "kill three", "kill four"], ["kill two", "kill three"])
def test_whom_deadly_kills_even_in_defeat(preset, expected):
    game = position(side("killer"), side("two three four"), preset=preset, cards=[KILLER])
    game.attack("power", "killer").defend("two three")
    assert game.moves == expected
    assert game.play("kill two").rival.dead == ["two"]


def test_deadly_defenders_cancel_deadly_attackers():
    game = position(side("killer"), side("killer"), cards=[KILLER])
    assert game.attack("power", "killer").defend("killer").rival.dead == []


def test_casual_intimidate_bars_weaker_defenders():
    game = position(side("brute two"), side("two three"), preset="casual", cards=[BRUTE])
    game.attack("power", "brute two")
    assert (game.moves, game.strengths) == (["defend three", "done"], (5, 0))


def test_official_intimidate_voids_weaker_characters_on_both_sides():
    game = position(side("brute two"), side("two three"), cards=[BRUTE])
    assert game.attack("power", "brute two").defend("two three").results == [(0, 3, 3)]


@differ([False, True], [False, False])
@pytest.mark.parametrize("keyword", ["vigilant", "vengeful"])
def test_who_stands_after_the_attacker_wins(keyword, preset, expected):
    cards = [character("in", 1, keyword), character("out", 1, keyword)]
    if keyword == "vigilant":
        game = position(side("in out*"), side(), preset=preset, cards=cards).attack("power", "in")
    else:
        game = position(side("two"), side("in out*"), preset=preset, cards=cards)
        game.attack("power", "two").defend("in")
    if preset == "official":
        game.play("stand in", "stand out")
    assert [game["in"].kneeling, game["out"].kneeling] == expected


@PRESET
def test_neither_stands_when_the_defender_wins(preset):
    cards = [character("eager", 1, "vigilant"), character("sore", 2, "vengeful")]
    game = position(side("eager"), side("sore"), preset=preset, cards=cards)
    game.attack("power", "eager").defend("sore")
    assert (game.asked, game["eager"].kneeling, game["sore"].kneeling) == ((0, "challenge"), 1, 1)


def houses(own):
    cases = [("casual", own, True), ("casual", "martell", False), ("official", "martell", True)]
    return pytest.mark.parametrize(("preset", "house", "works"), cases)


@houses("targaryen")
def test_ambush_is_paid_in_influence(preset, house, works):
    cards = [character("lurker", 2, "ambush", cost=2)]
    game = position(side("well", hand="lurker", house=house), side(), preset=preset, cards=cards)
    assert ("ambush lurker" in game.moves) == works
    if works:
        game.play("ambush lurker")
        assert (game.me.play, game["well"].kneeling) == (["well", "lurker"], True)


@houses("lannister")
def test_infamy_shelters_new_power(preset, house, works):
    cards = [character("rogue", 2, "infamy")]
    game = position(side("rogue", house=house), side("one", power=1), preset=preset, cards=cards)
    game.attack("power", "rogue").defend("one")
    assert (game.asked == (0, "infamy")) == works
    if works:
        game.play("infamy rogue")
        assert (game.me.power, game.me.house_power) == (1, 0)


@houses("stark")
def test_stalwart_goes_on_top_of_the_deck_when_killed(preset, house, works):
    cards = [character("staunch", 1, "stalwart")]
    game = position(side("two"), side("staunch", house=house), preset=preset, cards=cards)
    game.attack("military", "two").defend()
    assert (game.rival.known_top, game.rival.dead)[not works] == ["staunch"]


@differ((["staunch"], ["loyal"]), (["loyal"], ["staunch"]))
def test_which_discards_stalwart_undoes(preset, expected):
    mill = card("mill", "event", {"action": "any", "effects": {"do": "discard_from_deck"}})
    cards = [character("staunch", 1, "stalwart"), character("loyal", 1, "stalwart"), mill, RAZE]
    me = side("loyal", deck="staunch", hand="mill raze", house="stark")
    game = position(me, side(), preset=preset, cards=cards).play("play mill", "play raze")
    assert (
        game.me.known_top,
        [c for c in game.me.discard if c not in ("mill", "raze")],
    ) == expected


@differ(["done"], ["defend two", "done"])
def test_joust_with_a_companion(preset, expected):
    cards = [character("lancer", 1, "joust")]
    game = position(side("lancer one"), side("one two"), preset=preset, cards=cards)
    assert game.attack("power", "lancer one").play("defend one").moves == expected


@PRESET
def test_joust_alone_allows_one_defender(preset):
    cards = [character("lancer", 1, "joust")]
    game = position(side("lancer"), side("one two"), preset=preset, cards=cards)
    assert game.attack("power", "lancer").play("defend one").moves == ["done"]


@differ([2, 4], [3, 4])
def test_melee_against_one_and_two(preset, expected):
    totals = []
    for defenders in ("one", "one two"):
        cards = [character("brawler", 2, "melee")]
        game = position(side("brawler"), side("one two"), preset=preset, cards=cards)
        totals.append(game.attack("power", "brawler").defend(defenders).results[0][1])
    assert totals == expected


@PRESET
def test_prized_pays_each_opponent_when_the_card_leaves_play(preset):
    cards = [character("jewel", 1, prized=2)]
    game = position(side("two"), side("jewel"), side(), preset=preset, cards=cards)
    game.attack("military", "two").defend("jewel")
    assert [game.player(seat).power for seat in range(3)] == [2, 0, 2]


@differ([0, 0], [1, 3])
def test_prized_plots_and_events(preset, expected):
    windfall = card("windfall", "event", {"action": "any", "effects": {"do": "draw"}}, prized=2)
    cards = [card("grand", "plot", prized=1), windfall]
    me = side(plot="grand", hand="windfall")
    game = position(me, side(), phase="plot", preset=preset, cards=cards)
    after_plot = game.play("plot lull", "plot lull", "seat 0").rival.power
    assert [after_plot, game.play("play windfall").rival.power] == expected


@differ([1, 1, 1], [2, 3, 1])
def test_what_the_neutral_house_pays(preset, expected):
    cards = [character("ward", 1, house="stark", cost=1), card("inn", "location", cost=1)]
    cards.append(card("hall", "location", house="stark", cost=1))
    me = side(hand="ward hall inn", gold=5)
    game = position(me, side(), phase="marshalling", preset=preset, cards=cards)
    assert [option["cost"] for option in game.view(0)["prompt"]["options"][:3]] == expected


@differ((1, "marshal"), (1, "order"))
def test_the_order_of_when_revealed_plots(preset, expected):
    def turning(season):
        effect = {"do": "set_season", "season": season}
        return card(season, "plot", {"passive": "revealed", "effects": effect})

    cards = [turning("summer"), turning("winter")]
    sides = side(plots="summer lull"), side(plots="winter lull")
    game = position(*sides, phase="plot", preset=preset, cards=cards)
    assert game.play("plot summer", "plot winter", "seat 1").asked == expected
    if preset == "official":
        game.play("resolve summer")
    assert game.view()["season"] == {"casual": "summer", "official": "winter"}[preset]


def test_one_limited_card_a_round():
    cards = [card("road", "location", keywords="limited"), character("envoy", 1, "limited")]
    game = position(side(hand="road envoy"), side(), phase="marshalling", cards=cards)
    assert game.play("marshal road").moves == ["done"]
    game.until("plot").play("plot lull", "plot lull", "seat 0")
    assert "marshal envoy" in game.moves


def test_no_attachments_admits_duplicates_and_named_traits():
    bare = character("bare", 1, "no_attachments", unique=True, allows_attachments="Weapon")
    cards = [bare, card("hat", "attachment"), card("axe", "attachment", traits="weapon")]
    game = position(side("bare", hand="hat axe bare"), side(), phase="marshalling", cards=cards)
    assert game.moves == ["marshal axe", "marshal bare", "done"]


@pytest.mark.parametrize(
    ("keyword", "targets"),
    [
        ("immune_to_events", ["ability"]),
        ("immune_to_character_abilities", ["event"]),
        ("immune_to_opponents_character_abilities", ["event"]),
        ("immune_to_triggered_effects", []),
    ],
)
def test_an_immune_card_cannot_be_chosen(keyword, targets):
    aimed = {"action": "any", "target": {"controller": "opponents"}, "effects": {"do": "kneel"}}
    cards = [character("ability", 1, abilities=[aimed]), card("event", "event", aimed)]
    cards.append(character("proof", 1, keyword))
    game = position(side("ability", hand="event"), side("proof"), cards=cards)
    offered = [move.split()[1] for move in game.moves if move.startswith(("use", "play"))]
    assert offered == targets


def test_deathbound_from_play_and_as_an_event_but_not_from_hand():
    draw = {"action": "any", "effects": {"do": "draw"}}
    cards = [
        character("ghost", 1, "deathbound"),
        card("omen", "event", draw, keywords="deathbound"),
    ]
    game = position(
        side("two", hand="raze omen"), side("ghost", hand="ghost"), cards=[*cards, RAZE]
    )
    game.play("play raze", "choose ghost", "play omen").attack("intrigue", "two")
    assert (game.me.dead, game.rival.dead, game.rival.discard) == (["omen"], ["ghost"], ["ghost"])


def test_naval_characters_join_either_side_late():
    cards = [character("ship", 2, naval="power"), character("boat", 3, naval="power")]
    game = position(side("one ship"), side("one boat"), cards=cards).attack("power", "one")
    game.defend("one").play("naval ship", "naval boat")
    assert (game.results, game["ship"].kneeling) == ([(1, 3, 4)], True)


def test_a_naval_character_kneels_to_join_even_if_it_need_not_kneel_to_attack():
    tireless = {"effects": {"do": "modify", "gains": "attacks_standing"}}
    cards = [character("ship", 2, naval="power", abilities=[tireless])]
    game = position(side("one ship"), side("one"), cards=cards).attack("power", "one")
    assert game.defend("one").play("naval ship")["ship"].kneeling


def test_a_naval_character_kneels_only_once():
    counts = {"passive": "knelt", "effects": {"do": "gain_gold"}}
    sailor = character("sailor", 1, naval="power", abilities=[counts])
    game = position(side("one sailor"), side(), cards=[sailor]).attack("power", "one")
    assert game.play("naval sailor").me.gold == 1


@pytest.mark.parametrize(("preset", "discard"), [("casual", []), ("official", ["loyal"])])
def test_stalwart_against_an_effect_that_picks_from_the_deck(preset, discard):
    burn = {"do": "discard", "cards": {"zone": "deck", "top": 1}}
    cards = [
        character("loyal", 1, "stalwart"),
        card("burn", "event", {"action": "any", "effects": burn}),
    ]
    me = side(hand="burn", deck="loyal", house="stark")
    game = position(me, side(), preset=preset, cards=cards).play("play burn")
    assert game.me.discard == [*discard, "burn"]


@pytest.mark.parametrize(("preset", "allowed"), [("casual", True), ("official", False)])
def test_whether_a_unique_taken_from_a_rival_can_be_duplicated(preset, allowed):
    seize = {"action": "any", "target": "character", "effects": {"do": "take_control"}}
    cards = [character("hero", 2, unique=True), card("seize", "event", seize)]
    sides = side(hand="seize hero"), side("hero")
    game = position(*sides, phase="marshalling", preset=preset, cards=cards).play("play seize")
    assert ("marshal hero" in game.moves) == allowed


def test_a_choice_of_survivors_says_what_becomes_of_the_rest():
    effects = [
        {"do": "choose", "choose": {"type": "character", "controller": "you"}, "up_to": True},
        {"do": "kill", "cards": {"type": "character", "but": "target"}},
    ]
    purge = card("purge", "event", abilities=[{"action": "any", "effects": effects}])
    game = position(side("one two", hand="purge"), side(), cards=[purge]).play("play purge")
    assert "to keep; the rest are killed" in game.view(0)["prompt"]["text"]


def test_shadows_cost_two_going_in_and_the_rest_coming_out():
    cards = [character("spy", 2, crests="shadow", cost=1, house="stark")]
    me = side(hand="spy spy", gold=10, house="martell")
    game = position(me, side(), phase="marshalling", cards=cards).play("marshal spy", "marshal spy")
    assert (game.me.gold, game.rival.shadows, game.view(1)["players"][0]["shadows_size"]) == (
        6,
        [],
        2,
    )
    assert game.log(1)[-1] == "Red put a card into Shadows."
    game.play("done", "done", "reveal spy")
    assert (game.me.gold, game.me.play, game.me.shadows) == (3, ["spy"], ["spy"])
    assert game.asked == (0, "challenge"), "one card a phase"


def test_there_is_one_season_for_the_table():
    game = position(side("pale-rook"), side("golden-lark"), phase="marshalling")
    seasons = [game.view()["season"], game.play("use pale-rook").view()["season"]]
    assert [*seasons, game.play("use golden-lark").view()["season"]] == [
        "neither",
        "winter",
        "summer",
    ]
