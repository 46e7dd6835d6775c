"""Cards drawn by seed, each tested from its printed text alone: A to H."""

from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import comes_up, marshalling, revealing, table
from tests.games.thrones.published.tables import choices, price

TOWN = card("town", "plot", traits=["City"])
CHAMPION = character("champion", 2, unique=True)
KNEEL_PLACE = make(
    "close", "event", 'action = "any"; target = "location"; effects = { do = "kneel" }'
)


def pick(game, *ids):
    """Chooses these cards, unless the choice was forced."""
    for each in ids:
        if f"choose {each}" in game.moves:
            game.play(f"choose {each}")
    return game


def option(game, word):
    """Takes the option whose label is that word, or else the one that holds it."""
    labels = {o["label"].lower(): o["move"] for o in game.view(game.asked[0])["prompt"]["options"]}
    (move,) = [labels[word]] if word in labels else [m for k, m in labels.items() if word in k]
    return game.play(move)


def test_arianne_martell_kr_sets_off_the_new_plot_and_only_for_herself():
    feast = make("feast", "plot", 'passive = "revealed"; effects = { do = "gain_power" }')
    me = side(shadows="arianne-martell-kr", gold=1, house="martell", plots="feast war")
    game = table(me, cards=[feast]).play("reveal arianne-martell-kr", "use arianne-martell-kr")
    game.play("plot feast")
    assert (game.me.plot, game.me.used_plots, game.me.power) == ("feast", ["quiet"], 1)
    game = table(side("arianne-martell-kr", shadows="a-shadow", gold=2)).play("reveal a-shadow")
    assert not comes_up(game, "use arianne-martell-kr")


def test_blackwater_bay_veteran_turns_naval_by_its_own_infamy():
    game = table(side("blackwater-bay-veteran five", power=3))
    assert game["blackwater-bay-veteran"].naval == []
    game.attack("power", "five").play("infamy blackwater-bay-veteran")
    assert game["blackwater-bay-veteran"].naval == ["military"]


def test_blazewater_bay_waits_for_one_naval_card():
    sailor = character("sailor", 1, cost=3, naval=["power"])
    me = side("blazewater-bay", hand="sailor sailor a-lord", gold=9)
    game = marshalling(me, cards=[sailor]).play("use blazewater-bay")
    before = price(game, "a-lord")
    game.play("marshal a-lord")
    assert (before, price(game, "sailor"), game.me.discard) == (2, 1, ["blazewater-bay"])
    assert price(game.play("marshal sailor"), "sailor") == 3


def test_blockade_leaves_every_opponent_only_their_bonuses():
    mine = card("mine", "location", income=2)
    game = table(
        side("mine", plot="blockade"), side("mine", plot="rich"), side(plot="rich"), cards=[mine]
    )
    assert [game.player(seat).income for seat in range(3)] == [2, 2, 0]


def test_blood_of_the_viper_serves_the_controller_of_its_host():
    me = side("a-sand-snake", hand="blood-of-the-viper", gold=1, house="martell")
    snake = character("snake", 2, traits=["Sand Snake"])
    game = marshalling(me, "a-martell snake", cards=[snake]).play("marshal blood-of-the-viper")
    assert [game[each].strength for each in ("a-sand-snake", "a-martell", "snake")] == [2, 3, 3]


def test_brienne_of_tarth_pots_stops_events_and_duplicates():
    rival = side("champion*+champion", hand="boon")
    game = table("brienne-of-tarth-pots", rival, cards=[CHAMPION])
    game.attack("military", "brienne-of-tarth-pots")
    assert game.rival.dead == ["champion"]
    assert comes_up(game, "play boon")


def test_brothel_guard_takes_gold_and_power_or_else_kneels():
    def asked():
        game = table(side("brothel-guard*", hand="do-stand"), side("two", gold=1))
        return pick(
            pick(game.play("play do-stand"), "brothel-guard").play("use brothel-guard"), "two"
        )

    game = option(asked(), "gold")
    assert (game.me.gold, game.me.power, game.rival.gold, game["two"].kneeling) == (1, 1, 0, False)
    game = option(asked(), "kneel")
    assert (game.me.gold, game.me.power, game["two"].kneeling) == (0, 0, True)


def test_castellan_of_the_rock_answers_his_own_arrival_once_a_round():
    me = side(hand="castellan-of-the-rock a-lannister", gold=5, house="lannister")
    game = marshalling(me, "two three+bauble")
    game.play("marshal castellan-of-the-rock", "use castellan-of-the-rock")
    assert choices(game) == ["castellan-of-the-rock", "two"]
    assert not comes_up(game.play("choose two", "marshal a-lannister"), "use castellan-of-the-rock")


def test_citadel_custom_can_give_an_opponent_a_second_power_challenge():
    game = table(side("a-maester", hand="citadel-custom"), "one two three")
    game.play("play citadel-custom", "seat 1", "done").attack("power", "one").attack("power", "two")
    assert (len(game.results), "challenge power 0" in game.moves) == (2, False)


def test_city_of_secrets_as_the_last_plot_counts_the_used_cities_but_not_itself():
    me = side(plot="town", plots="city-of-secrets", discard="one two three")
    game = table(me, side(plots="lull"), phase="plot", cards=[TOWN]).play("seat 0")
    assert sorted(game.me.discard) == ["one", "two"]


def test_coin_mint_pays_out_in_part_and_is_empty_unless_played():
    game = marshalling(side(hand="coin-mint", gold=2, house="lannister"))
    option(game.play("marshal coin-mint", "use coin-mint"), "3")
    assert (game.me.gold, game["coin-mint"].gold, game["coin-mint"].kneeling) == (3, 1, True)
    game = pick(table(side(hand="do-recruit coin-mint")).play("play do-recruit"), "coin-mint")
    assert game["coin-mint"].gold == 0


def test_corrupt_contender_swells_once_and_only_in_a_challenge():
    assert not comes_up(table("corrupt-contender"), "use corrupt-contender")
    game = table("corrupt-contender", "five").attack("military", "corrupt-contender")
    assert not comes_up(game.play("use corrupt-contender"), "use corrupt-contender")
    game.defend("five")
    assert (game.results, game.me.discard) == ([(0, 12, 5)], ["corrupt-contender"])


def test_court_advisor_draws_for_its_player_on_any_host():
    game = marshalling(side(hand="court-advisor", gold=1), "no-icons").play("marshal court-advisor")
    assert (game.me.hand, game.rival.hand, game["no-icons"].icons) == (["filler"], [], ["intrigue"])


def test_crow_killers_go_only_after_their_own_unopposed_win():
    game = table("crow-killers two").attack("power", "two")
    assert "crow-killers" in game.me.play
    assert game.attack("military", "crow-killers").me.discard == ["crow-killers"]
    game = table("crow-killers", "one").attack("military", "crow-killers").defend("one")
    assert game.me.play == ["crow-killers"]


def test_daenerys_targaryen_soo_strengthens_herself_and_no_rival():
    game = table("daenerys-targaryen-soo a-targaryen two", "the-targaryen")
    ids = ("daenerys-targaryen-soo", "a-targaryen", "two", "the-targaryen")
    assert [game[each].strength for each in ids] == [4, 3, 2, 2]


def test_dagos_manwoody_grows_with_the_attackers_and_stands_after_losing():
    game = (
        table("two three", "dagos-manwoody").attack("power", "two three").defend("dagos-manwoody")
    )
    game.play("stand dagos-manwoody")
    assert (game.results, game["dagos-manwoody"].kneeling) == ([(0, 5, 3)], False)


def test_desperate_tactics_compares_printed_strength_and_takes_the_army_back():
    armies = [character(f"army-{n}", n, traits=["Army"]) for n in (1, 2, 3)]
    me = side("army-3", hand="desperate-tactics do-weaken army-1 army-2 army-3")
    game = table(me, cards=armies).play("play do-weaken", "play desperate-tactics")
    assert choices(game) == ["army-1", "army-2"]
    assert game.play("choose army-2").me.play == ["army-2"]
    game.until("plot")
    assert (game.me.play, sorted(game.me.hand)) == ([], ["army-1", "army-2", "army-3", "army-3"])


def test_dorea_sand_w_claims_three_times_and_not_for_a_rival():
    me = side("dorea-sand-w" + " a-sand-snake" * 4, hand="do-kill " * 5)
    snake = character("snake", 2, traits=["Sand Snake"])
    game = table(me, "snake", cards=[snake]).play("play do-kill", "choose snake")
    assert "use dorea-sand-w" not in game.moves
    for _ in range(3):
        game.play("play do-kill", "choose a-sand-snake", "use dorea-sand-w")
    assert not comes_up(game.play("play do-kill", "choose a-sand-snake"), "use dorea-sand-w")
    assert game["dorea-sand-w"].power == 3


def test_dreadfort_outrider_needs_another_bolton_on_its_own_side():
    assert len(table("dreadfort-outrider dreadfort-outrider").me.play) == 2
    game = table(side("dreadfort-outrider a-bolton", hand="do-kill"), "a-bolton")
    assert "dreadfort-outrider" in game.play("play do-kill", "choose a-bolton").me.discard


def test_fury_of_the_wolf_kills_after_a_defence_too():
    rival = side("five", plot="fury-of-the-wolf")
    game = table(side("one two", house="greyjoy"), rival).attack("military", "one").defend("five")
    assert (game.asked[0], choices(game)) == (1, ["one", "two"])
    assert game.play("choose two").me.dead == ["two"]
    game = table(side("one", house="martell"), rival, side(house="lannister"))
    assert game.attack("military", "one").defend("five").me.play == ["one"]


def test_gorold_goodbrother_kneels_one_location_for_each_of_your_bannermen():
    vassal = character("vassal", 1, traits=["Bannerman"])
    me = side("gorold-goodbrother* vassal", hand="one")
    game = table(me, "vassal hut well a-warship", cards=[vassal]).play("use gorold-goodbrother")
    pick(game, "one", "hut", "well")
    assert [game[each].kneeling for each in ("hut", "well", "a-warship")] == [True, True, False]
    assert game.me.discard == ["one"]


def test_grand_maester_pycelle_answers_a_search_but_not_his_double():
    me = side("grand-maester-pycelle a-knight", hand="muster", deck="a-knight")
    game = marshalling(me, side("grand-maester-pycelle", deck="five")).play("play muster")
    assert comes_up(pick(game, "a-knight"), "use grand-maester-pycelle")
    assert game.asked[0] == 1
    assert game.play("use grand-maester-pycelle").rival.hand == ["five"]
    assert not comes_up(game, "use grand-maester-pycelle")


def test_guard_at_riverrun_draws_unless_beaten_in_a_military_challenge():
    game = table("two", "guard-at-riverrun").attack("military", "two").defend("guard-at-riverrun")
    assert (game.results, game.until("plot").rival.hand) == ([(1, 2, 3)], ["filler"])
    game = table("guard-at-riverrun one", "five").attack("military", "one").defend("five")
    assert game.until("plot").me.hand == []
    game = table("guard-at-riverrun", "five", "two*").play("done").attack("military", "five", 2)
    assert game.until("plot").me.hand == ["filler"]


def test_hall_of_dragons_lends_deadly_and_a_trait_for_the_phase():
    me = side("hall-of-dragons well a-stark shaggydog")
    game = table(me, "five a-lord").play("use hall-of-dragons")
    assert choices(game) == ["a-stark", "shaggydog"]
    option(game.play("choose a-stark"), "lord")
    assert (game["a-stark"].keywords, game["shaggydog"].strength) == (["deadly"], 4)
    assert (game.until("plot")["a-stark"].keywords, game["shaggydog"].strength) == ([], 1)


def test_hear_me_roar_weakens_both_sides_and_heeds_a_gained_icon():
    game = table(
        side("only-power only-intrigue", plot="hear-me-roar"),
        "only-military no-icons+court-advisor",
    )
    ids = ("only-power", "only-intrigue", "only-military", "no-icons")
    assert [game[each].strength for each in ids] == [1, 2, 1, 2]


def test_hellholt_docks_answers_the_player_who_kneels_and_not_the_owner():
    game = table(side("hellholt-docks", hand="close"), "hut well", cards=[KNEEL_PLACE])
    assert not comes_up(game.play("play close", "choose hut"), "use hellholt-docks")
    game = table(side("hut water-garden well one", hand="rusted-sword"), "hellholt-docks")
    game.play("use rusted-sword", "use hellholt-docks", "choose hut")
    assert (game["hut"].kneeling, game["hellholt-docks"].kneeling) == (True, True)


def test_holding_council_acts_as_it_is_replaced_and_goes_by_printed_cost():
    cheap = character("cheap", 1, cost=1, house="stark")
    lurker = character("lurker", 1, cost=0, crests=["shadow"])
    me = side(plot="holding-council", hand="cheap lurker a-lord a-warship boon", house="martell")
    game = revealing("", me, "", cards=[cheap, lurker]).settle()
    assert choices(game) == ["a-warship", "cheap"]
    assert game.play("choose cheap").me.play == ["cheap"]


def test_host_of_the_boneway_finds_events_only_without_a_plain_agenda():
    def won(**more):
        return table(side("host-of-the-boneway two", **more)).attack("intrigue", "two")

    def use(game):
        return game.play(next(move for move in game.moves if move.startswith("use host")))

    assert use(won(deck="boon")).me.hand == ["boon"]
    game = use(won(deck="five"))
    assert (game.me.hand, game.me.known_top) == ([], ["five"])
    assert won(deck="boon", agenda="an-agenda").asked == (0, "challenge")
