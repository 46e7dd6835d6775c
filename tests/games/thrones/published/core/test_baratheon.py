import pytest

from fourcrowns.engine.chance import seeded_rng
from tests.games.thrones.position import side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    price,
    table,
)


def test_shadows_blessing_turns_on_the_power_icon():
    game = table("two+shadows-blessing ghost+shadows-blessing")
    assert (game["two"].strength, game["ghost"].strength) == (4, 1)


def motley_on(victim, **more):
    """Seat 1 has played it on seat 0's character, and the challenges are about to begin."""
    game = marshalling(side(victim, **more), side(hand="motley", house="baratheon")).play("done")
    game.play("marshal motley")
    if game.asked[1] == "host":
        game.play(f"attach {victim.split()[0]}")
    return game.play("done")


def test_motley_charges_for_attacking():
    assert motley_on("five").moves == ["done"]
    game = motley_on("five", gold=1).attack("power", "five")
    assert (game.me.gold, game.rival.gold) == (0, 1)
    assert motley_on("five one").play("challenge power 1").moves == ["attack one"]


@pytest.mark.parametrize("gold", [0, 1])
def test_motley_charges_for_defending(gold):
    game = marshalling(side("one", hand="motley", house="baratheon"), side("five", gold=gold))
    game.play("marshal motley").attack("power", "one")
    assert ("defend five" in game.moves) == bool(gold)
    if gold:
        assert (game.defend("five").me.gold, game.rival.gold) == (1, 0)


def test_motley_charges_for_an_ability_on_top_of_its_cost():
    assert not offered(motley_on("raff-the-sweetling", gold=1), "use raff-the-sweetling")
    game = motley_on("raff-the-sweetling", gold=2).play("use raff-the-sweetling")
    assert (game.me.gold, game.rival.gold) == (0, 1)


def test_lightbringer_saves_and_stands_again():
    game = table("five", "edric-storm*+lightbringer melisandre").attack("military", "five")
    game.play("kill edric-storm", "use lightbringer").until("challenge").play("done")
    assert (game.rival.dead, game["lightbringer"].kneeling) == ([], True)
    assert (
        not game.attack("power", "melisandre").play("stand lightbringer")["lightbringer"].kneeling
    )


def test_lightbringer_stands_under_casual_if_its_host_took_part():
    game = table("five", "melisandre+lightbringer", preset="casual").attack("military", "five")
    assert game.play("use lightbringer").until("challenge").play("done")["lightbringer"].kneeling
    assert not game.attack("power", "melisandre")["lightbringer"].kneeling


def test_stinking_drunk_tells_only_in_a_challenge():
    game = table("five+stinking-drunk")
    assert game["five"].strength == 5
    assert game.attack("power", "five").results == [(0, 1, 0)]


def test_selyse_baratheon_lends_an_intrigue_icon_to_a_unique():
    game = table("selyse-baratheon ghost hodor direwolf-pup well").play("use selyse-baratheon")
    assert "direwolf-pup" not in choices(game)
    assert game.play("choose ghost")["ghost"].icons == ["military", "intrigue"]


def test_robert_baratheon_claims_double_renown():
    assert (
        table("robert-baratheon").attack("power", "robert-baratheon")["robert-baratheon"].power == 2
    )


@pytest.mark.parametrize(("rival", "defends"), [("five", False), ("five bran-stark*", True)])
def test_stannis_baratheon_can_be_opposed_only_by_a_player_with_a_lord(rival, defends):
    game = table("stannis-baratheon", rival).attack("power", "stannis-baratheon")
    assert ("defend five" in game.moves) == defends


def test_renly_baratheon_stands_for_influence():
    game = table("renly-baratheon* well").play("use renly-baratheon")
    assert (game["renly-baratheon"].kneeling, game["well"].kneeling) == (False, True)


@pytest.mark.parametrize(("melisandre", "strength"), [("melisandre:1", 2), ("melisandre*:1", 1)])
def test_melisandre_inspires_asshai_and_voids_rivals_power_even_on_the_immune(melisandre, strength):
    game = table(melisandre, side("old-red-priest:2 brienne-of-tarth:3", power=1))
    assert (game["old-red-priest"].strength, game.me.power, game.rival.power) == (strength, 1, 1)


@pytest.mark.parametrize(
    ("way", "hand", "gold"), [("no", ["ser-davos-seaworth"], 1), ("yes", [], 0)]
)
def test_ser_davos_seaworth_saves_himself_and_pays_or_goes_home(way, hand, gold):
    game = table("five", side("ser-davos-seaworth*", gold=1)).attack("military", "five")
    game.play("use ser-davos-seaworth", way)
    assert (game.rival.dead, game.rival.hand, game.rival.gold) == ([], hand, gold)


def test_ser_davos_seaworth_cannot_pay_his_way_out_of_a_kill_at_no_strength():
    game = table(side("ser-davos-seaworth+flame-kissed", hand="forever-burning", gold=1))
    game.play("play forever-burning 1", "use ser-davos-seaworth")
    assert (game.me.hand, game.me.gold) == (["ser-davos-seaworth"], 1)


def test_maester_cressen_cures_a_condition():
    game = marshalling("maester-cressen one+stinking-drunk+bauble").play("use maester-cressen")
    assert game.me.discard == ["stinking-drunk"]


@pytest.mark.parametrize(("ally", "stands"), [("one", True), ("zero", False)])
def test_ser_axell_florent_stands_after_a_power_win_by_four(ally, stands):
    game = table(f"ser-axell-florent {ally}").attack("power", f"ser-axell-florent {ally}")
    assert offered(game, "use ser-axell-florent") == stands
    if stands:
        assert not game.play("use ser-axell-florent")["ser-axell-florent"].kneeling


def test_edric_storm_buys_another_power_challenge():
    game = table("edric-storm four one").attack("power", "four").play("use edric-storm")
    assert (game.me.discard, "challenge power 1" in game.moves) == (["edric-storm"], True)


def test_devan_seaworth_has_stealth_while_a_character_of_yours_has_power():
    assert table("devan-seaworth one:1")["devan-seaworth"].keywords == ["stealth"]
    assert table("devan-seaworth hut:1", "one:1")["devan-seaworth"].keywords == []


def test_the_knight_of_the_rainwood_cannot_be_discarded():
    game = dominance(side("well well", hand="westeros-bleeds"), "knight-of-the-rainwood one")
    assert game.play("play westeros-bleeds").rival.play == ["knight-of-the-rainwood"]


def test_stanniss_northern_cavalry_is_safe_for_the_phase_in_which_its_strength_changed():
    cavalry = "stanniss-northern-cavalry"
    game = table(side("five", hand="forever-burning"), f"{cavalry}*")
    game.play("play forever-burning 1", f"choose {cavalry}").attack("military", "five").settle()
    assert (game.rival.dead, len(game[cavalry].notes)) == ([], 2)
    assert game.until("plot")[cavalry].notes == []
    assert table("five", f"{cavalry}*").attack("military", "five").rival.dead == [cavalry]


def test_old_red_priest_dying_kneels_a_location_of_yours():
    game = table("five well", "old-red-priest* hut").attack("military", "five")
    assert (game["hut"].kneeling, game["well"].kneeling) == (True, False)


def test_the_army_of_the_faithful_is_cheaper_for_your_asshai():
    me = side("melisandre old-red-priest", hand="army-of-the-faithful", gold=9, house="baratheon")
    assert price(marshalling(me, "pentoshi-guildmaster"), "army-of-the-faithful") == 4


def test_renlys_courtier_blanks_a_non_unique_for_the_phase():
    game = table("renlys-courtier", "lannisport-steward hodor").play("use renlys-courtier")
    assert choices(game) == ["lannisport-steward", "renlys-courtier"]
    assert game.play("choose lannisport-steward").rival.income == 0
    assert game.until("plot").rival.income == 2


@pytest.mark.parametrize(("victim", "comes"), [("edric-storm*", True), ("one*", False)])
def test_house_tyrell_guard_replaces_a_dead_baratheon(victim, comes):
    game = table("five", side(victim, hand="house-tyrell-guard")).attack("military", "five")
    assert offered(game, "use house-tyrell-guard") == comes
    if comes:
        assert game.play("use house-tyrell-guard").rival.play == ["house-tyrell-guard"]


@pytest.mark.parametrize(("guess", "power"), [("rich@1", 2), ("calm@1", 0)])
def test_dragonstone_port_pays_for_each_opponent_who_reveals_the_named_plot(guess, power):
    sides = [side(play, plots="rich calm") for play in ("dragonstone-port", "", "")]
    game = table(*sides, phase="plot").play("plot rich", "plot rich", "plot rich")
    assert game.rival.plot == "quiet"
    game.play("use dragonstone-port", f"choose {guess}")
    assert "use dragonstone-port" not in game.moves
    assert game.play("seat 0").me.power == power


def test_dragonstone_ports_window_is_everybodys_and_keeps_the_chosen_plots_secret():
    game = table("dragonstone-port", side("bran-stark", plots="rich calm war"), phase="plot")
    game.play("plot lull", "plot rich", "use bran-stark")
    assert choices(game) == ["calm", "war"]
    guesses = {game.table.resample(0, seeded_rng(str(n))).players[1].planned[0] for n in range(20)}
    assert len(guesses) == 3
    assert game.play("plot war", "seat 0").rival.used_plots == ["quiet", "war"]


def test_prosperity_and_plenty_reattaches_to_your_own_character():
    me = side("one two", hand="prosperity-and-plenty", gold=1, discard="stinking-drunk motley")
    game = table(me, "five").play("play prosperity-and-plenty")
    assert choices(game) == ["one", "two"]
    assert game.play("attach two")["stinking-drunk"].host == game["two"].ref


@pytest.mark.parametrize(("plot", "power"), [("calm", 1), ("rich", 0)])
def test_lords_of_the_narrow_sea_force_a_plot_and_pay_if_it_is_poorer(plot, power):
    me = side("robert-baratheon", hand="lords-of-the-narrow-sea", plot="rich")
    game = table(me, side(plots="calm rich")).play("play lords-of-the-narrow-sea", f"plot {plot}")
    assert (game.rival.plot, game.me.power, game["robert-baratheon"].kneeling) == (
        plot,
        power,
        True,
    )
