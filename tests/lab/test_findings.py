import pytest

from fourcrowns.lab.analysis.findings import findings
from fourcrowns.lab.analysis.summary import summarise
from fourcrowns.lab.simulate import simulate


def study(plan, games):
    summary = summarise(plan, simulate(plan, games, workers=1))
    return summary, " ".join(finding.headline for finding in findings(summary))


def piece(summary, name):
    return next(row for row in summary["pieces"] if row["name"] == name)


def test_a_card_made_too_strong_is_named(plan, pack):
    before, _ = study(plan(in_depth=True), 600)
    assert piece(before, "Forest Scout")["verdict"] != "strong"
    next(card for card in pack["companions"] if card["id"] == "forest-scout")["power"] = 9
    summary, _ = study(plan(pack=pack, in_depth=True), 600)
    named = next(found for found in findings(summary) if "with winning more" in found.headline)
    assert named.headline.startswith("Forest Scout")
    assert "association, not cause" in named.evidence


def test_cards_that_are_all_alike_are_not_named(plan, pack):
    pack["artifacts"] = []
    pack["companions"] = [
        {"id": f"twin-{n}", "name": f"Twin {n}", "copies": 1, "cost": 1, "power": 2}
        for n in range(30)
    ]
    summary, said = study(plan(("random",), pack=pack, in_depth=True), 500)
    assert len(summary["pieces"]) == 30
    assert "No card stands out" in said


def test_a_card_out_of_reach_is_named(plan, pack):
    pack["artifacts"] = []
    pack["companions"][0]["cost"] = 20
    _, said = study(plan(pack=pack, in_depth=True), 100)
    assert "Rogue was never played." in said


def test_an_edge_is_claimed_only_when_the_games_show_it(plan, pack):
    assert "no edge" in study(plan(in_depth=True), 20)[1]
    pack |= {"target_vp": 1, "quests": [{"id": "gift", "name": "Gift", "power": 0, "vp": 1}]}
    summary, said = study(plan(pack=pack, in_depth=True), 20)
    assert "The first player has an edge." in said
    assert (summary["comebacks"]["rate"], summary["lead_changes"]["max"]) == (0, 0)


def test_a_game_with_nothing_to_do_has_no_choices(plan, pack):
    pack |= {"gold": 0, "turn_limit": 10}
    summary, said = study(plan(pack=pack, options={"discards_per_turn": 0}, in_depth=True), 5)
    assert (summary["forced_turns"]["rate"], summary["idle_turns"]["rate"]) == (1, 1)
    assert "Every game ended in “draw”." in said


def test_depth_changes_no_game(plan):
    bare, deep = (summarise(p, simulate(p, 60, 1)) for p in (plan(), plan(in_depth=True)))
    del bare["cpu_seconds"]
    assert bare.items() <= deep.items()


@pytest.mark.parametrize("games", [1, 2])
def test_very_few_games_give_wide_intervals(plan, games):
    summary, _ = study(plan(in_depth=True), games)
    low, high = summary["positions"][0]["interval"]
    assert high - low > 0.6
