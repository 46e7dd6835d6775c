from tests.games.thrones.position import side
from tests.games.thrones.published.tables import choices, marshalling, revealing, table


def test_the_power_of_faith_arms_the_holy():
    priest = "priest-of-the-drowned-god"
    game = table(side(f"{priest} one", plot="the-power-of-faith")).attack(
        "military", f"{priest} one"
    )
    assert (game[priest].kneeling, game["one"].kneeling) == (False, True)


def test_lineage_and_legacy_puts_power_before_war():
    game = table(side("one two", plot="lineage-and-legacy")).until("challenge")
    assert "military" not in choices(game)
    assert "military" in choices(game.attack("power", "one"))


def test_regroup_takes_back_the_top_of_your_discard_pile():
    game = revealing("regroup", side(discard="one two"), side(discard="three")).until("marshal")
    assert (game.me.discard, "two" in game.me.hand, game.rival.discard) == (
        ["one"],
        True,
        ["three"],
    )


def test_the_kings_law_empties_shadows_after_marshalling():
    game = marshalling(side(plot="the-kings-law", shadows="meera-reed"), side(shadows="varys"))
    game.until("challenge")
    assert (game.me.discard, game.rival.discard) == (["meera-reed"], ["varys"])


def test_forgotten_plans_blank_other_plots_outside_the_plot_phase():
    sides = side("rorge", plot="forgotten-plans"), side(plot="fortified-position")
    assert not table(*sides)["rorge"].blank
    assert table(*sides, phase="plot")["rorge"].blank


def test_assault_on_kings_landing_forbids_saves():
    game = table(side("five", plot="assault-on-kings-landing"), "jojen-reed+jojen-reed")
    assert game.attack("military", "five").rival.dead == ["jojen-reed"]


def test_feast_or_famine_trades_challenges_for_gold():
    for answer, gold in (("yes", 6), ("no", 0)):
        game = revealing("feast-or-famine", "one", "").play(answer).until("marshal")
        assert (game.me.gold, game.until("challenge").moves == ["done"]) == (gold, answer == "yes")
