from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, revealing, table
from tests.games.thrones.published.tables import dominance, offered

BATTLE = card("battle", "plot", traits=["Military Battle"], claim=1)
BRUTE = character("brute", 2, icons=["military"])
CLERK = character("clerk", 2, icons=["intrigue"])
KING = character("king", 2, traits=["King"], cost=2)
RECRUITS = make(
    "recruits", "event", 'action = "any"; effects = { do = "gain_gold" }', traits=["Reinforcements"]
)
WARRIOR = character("warrior", 2, crests=["war"])


def test_summer_tax_draws_and_moves_a_players_goal_with_the_season():
    for season, goal in (("summer", 16), ("winter", 14), ("neither", 15)):
        game = marshalling(side(hand="summer-tax", gold=2), season=season).play(
            "marshal summer-tax"
        )
        game.table.apply(0, game.table.moves(0)[1], game.ctx)
        assert (game.me.hand_size, game.me.power_to_win, game.rival.power_to_win) == (1, 15, goal)


def test_scavengers_of_kings_landing_must_rob_a_lannister_or_a_stark():
    me = side(hand="scavengers-of-kings-landing one", gold=2, house="lannister")
    game = marshalling(me, side(hand="two", house="stark")).play(
        "marshal scavengers-of-kings-landing", "option 2"
    )
    assert (game.me.hand, game.rival.hand) == (["one"], [])
    game = marshalling(me, side(hand="two", house="martell")).play(
        "marshal scavengers-of-kings-landing"
    )
    assert (game.me.hand, game.rival.hand) == ([], ["two"])


def test_lions_gate_trades_a_cards_power_for_a_trait_but_never_a_houses():
    game = table("lions-gate", "one:2 two jeyne-westerling").play("use lions-gate")
    assert game["one"].power == 1
    game.play(
        next(each["move"] for each in game.view(0)["prompt"]["options"] if each["label"] == "Queen")
    )
    assert game["jeyne-westerling"].notes
    assert not offered(table("lions-gate", side(power=3)), "use lions-gate")
    assert not offered(table("lions-gate", "one:2", season="winter"), "use lions-gate")


def test_the_lions_law_kneels_and_shames_under_a_battle():
    game = table(
        side(hand="the-lions-law", gold=1), side("one:2", plot="battle"), cards=[BATTLE]
    ).play("play the-lions-law")
    assert (game["one"].kneeling, game["one"].power, game.me.gold) == (True, 1, 0)
    game = table(
        side("warrior", hand="the-lions-law", plot="battle"), "hut", cards=[BATTLE, WARRIOR]
    ).play("play the-lions-law")
    assert (game["warrior"].kneeling, game["hut"].kneeling) == (True, True)
    assert not offered(table(side(hand="the-lions-law", gold=1), "one"), "play the-lions-law")


def test_lannisport_rookery_changes_plots_after_you_lose_at_intrigue():
    rival = side("lannisport-rookery", gold=1, plots="lull war")
    game = table("one", rival).attack("intrigue", "one").play("use lannisport-rookery", "plot war")
    assert (game.rival.plot, game.rival.gold, game.rival.play) == ("war", 0, [])
    assert not offered(table("one", rival).attack("power", "one"), "use lannisport-rookery")


def test_mountain_refugee_must_be_paid_unless_you_win_dominance():
    assert dominance("mountain-refugee").me.play == ["mountain-refugee"]
    assert dominance("mountain-refugee", "five").me.discard == ["mountain-refugee"]
    assert dominance(side("mountain-refugee", gold=1), "five").play("option 1").me.play == [
        "mountain-refugee"
    ]


def test_river_bandit_sacks_a_keep_in_the_right_season():
    keep = card("keep", "location", house="lannister")
    for season, left in (("neither", ["hut"]), ("summer", ["keep", "hut"])):
        game = marshalling(
            side(hand="river-bandit", gold=4), "keep hut", season=season, cards=[keep]
        )
        assert game.play("marshal river-bandit").rival.play == left


def test_weary_swordsmen_kneel_one_without_intrigue_after_reinforcements():
    game = table(
        side("brute clerk", hand="boon recruits"),
        "weary-swordsmen*",
        cards=[BRUTE, CLERK, RECRUITS],
    )
    assert "use weary-swordsmen" not in game.play("play boon").moves
    assert game.play("play recruits", "use weary-swordsmen")["brute"].kneeling


def test_tommen_baratheon_ator_draws_as_the_only_king():
    assert marshalling("tommen-baratheon-ator").play("use tommen-baratheon-ator").me.hand_size == 1
    assert not offered(
        marshalling("tommen-baratheon-ator", "king", cards=[KING]), "use tommen-baratheon-ator"
    )
    assert table("tommen-baratheon-ator", "king", cards=[KING]).moves == ["done"]


def test_head_of_a_dwarf_takes_the_power_that_its_hosts_house_would_claim():
    game = table("one+head-of-a-dwarf two").attack("intrigue", "two")
    assert (game["one"].power, game.me.house_power, game["one"].keywords) == (1, 0, ["infamy"])
    assert table("two", "one*+head-of-a-dwarf").attack("intrigue", "two").me.house_power == 1


def test_taxed_dry_dries_up_an_income_in_winter_and_shares_it_in_summer():
    mine = card("mine", "location", income=2)
    for season, incomes in (("winter", (0, 0)), ("summer", (2, 2)), ("neither", (0, 2))):
        game = marshalling(
            side(hand="taxed-dry", gold=3), "mine well", season=season, cards=[mine]
        ).play("marshal taxed-dry")
        assert (game.me.income, game.rival.income, game["taxed-dry"].host) == (
            *incomes,
            game["mine"].ref,
        )


def test_janos_slynt_ator_tolls_influence_costs_in_winter():
    def laid(gold, season):
        return table(
            side("well", hand="the-weasels-way", gold=gold), "janos-slynt-ator", season=season
        )

    assert not offered(laid(0, "winter"), "play the-weasels-way 2")
    assert laid(1, "winter").play("play the-weasels-way 2").me.gold == 0
    assert laid(1, "summer").play("play the-weasels-way 2").me.gold == 1


def test_grand_maester_pycelle_ator_returns_the_used_plots():
    game = (
        revealing("rich", side("grand-maester-pycelle-ator"), "five")
        .until("challenge")
        .play("done")
    )
    game.attack("military", "five").play("use grand-maester-pycelle-ator")
    assert (game.me.used_plots, "quiet" in game.me.plots) == ([], True)
