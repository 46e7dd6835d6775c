import csv
import json
import signal
import tomllib

import pytest

from fourcrowns.errors import BadInput
from fourcrowns.lab.tuning import trials

GAME = "call-of-the-cards"
UNFAIR = ("--set", "starting_hand.1=9", "--vary", "starting_hand.*=3..10")


@pytest.fixture
def tune(cli, tmp_path):
    def run(*arguments, game=GAME, output="tuned.toml", games=2000):
        flags = ("--seed", "s", "--workers", 1, "--games", games, "--minutes", 60, "--json")
        code, out, errors = cli("tune", game, *flags, "--output", tmp_path / output, *arguments)
        return code, out and json.loads(out), errors

    return run


def test_an_unfair_pack_is_made_fair_and_keeps_its_comments(tune, cli, tmp_path):
    pack, text = tmp_path / "mine.toml", cli("pack", "export", GAME)[1]
    pack.write_text(text.replace("starting_hand = 5", "starting_hand = [9, 5]  # mine"))
    flags = ("--vary", "starting_hand=3..10", "--vary", "underdog_gap=1..3", "--trials", 40)
    code, found, errors = tune("--pack", pack, *flags, "--target", "first_player=0.5", games=4000)
    (target,), written = found["targets"], (tmp_path / "tuned.toml").read_text("utf-8")
    check = ("simulate", GAME, "--pack", tmp_path / "tuned.toml", "--workers", 1, "--json")

    def first_player(seed):
        out = cli(*check, "--games", 4000, "--seed", seed)[1]
        return json.loads(out)["positions"][0]["win_rate"]

    assert (code, found["met"], target["before"]["value"] > 0.6) == (0, True, True)
    assert first_player(found["fresh_seed"]) == target["after"]["value"]
    assert first_player("s") == target["in_search"]["value"] != target["after"]["value"]
    assert first_player("another") == pytest.approx(0.5, abs=0.02)
    assert found["trials"][0]["games"] == 100  # it was plainly unfair, so it played no more
    assert "# mine" in written
    assert len(set(pack.read_text().splitlines()) - set(written.splitlines())) <= 2
    assert all(
        f"#   {row['name']} from {row['from']} to {row['to']}\n" in written
        for row in found["changes"]
    )
    assert "Trial 0, 0 steps away: first_player" in errors


def test_the_smallest_change_is_chosen_among_many_idle_numbers(tune):
    flags = ("--vary", "rounds=1..8", "--vary", "mercenaries.*.copies+=-1..1")
    flags += tuple(f"--setup={family}" for family in ("lion", "fox", "raven", "stag"))
    _, found, _ = tune(*flags, "--target", "length=..2.5", game="for-a-crown", games=60)
    assert found["changes"] == [{"name": "rounds", "from": 4, "to": 2}]


def test_a_pack_that_meets_its_targets_is_left_alone(tune):
    code, found, _ = tune("--vary", "gold=5..15", "--target", "length=8..14", games=200)
    assert (code, found["changes"], len(found["trials"])) == (0, [], 1)


def test_a_target_out_of_reach_is_said_and_the_nearest_is_written(tune, cli, tmp_path):
    flags = ("--vary", "target_vp=4..7", "--target", "length=30")
    code, found, _ = tune(*flags, games=1000)
    assert (code, found["met"], found["changes"][0]["to"]) == (1, False, 7)
    again = ("tune", GAME, *flags, "--games", 100, "--workers", 1, "--output", tmp_path / "b.toml")
    said = " ".join(cli(*again)[1].split())
    assert "Missed in 100 fresh games: length is " in said
    assert "Try wider ranges" in said
    assert "(missed)" in (tmp_path / "tuned.toml").read_text("utf-8")


def test_a_miss_that_chance_could_explain_asks_for_more_games(cli, tmp_path):
    flags = ("--vary", "starting_hand.1=3..5", "--target", "first_player=0.501..0.509")
    how = ("--games", 100, "--seed", "s", "--workers", 1, "--output", tmp_path / "a.toml")
    code, out, _ = cli("tune", GAME, *flags, *how)
    said = " ".join(out.split())
    assert (code, "Try --games 400." in said, "wider ranges" in said) == (1, True, False)


def test_an_option_goes_into_an_expansion_that_stays_one(tune, tmp_path):
    pack = tmp_path / "small.toml"
    pack.write_text(f'# Small\ngame = "{GAME}"\nextends = "standard-1"\nname = "Small"\n')
    flags = ("--pack", pack, "--vary", "quests_per_turn=none,1,2", "--vary", "underdog=yes,no")
    assert tune(*flags, "--target", "one_turn_wins=..2%", games=400)[0] == 0
    written = tomllib.loads((tmp_path / "tuned.toml").read_text("utf-8"))
    assert written == tomllib.loads(pack.read_text()) | {"options": {"quests_per_turn": 1}}


def test_the_least_played_card_gets_a_price_that_is_paid(tune, cli, tmp_path):
    unsold = [f"--set=artifacts.{card}.copies=0" for card in ("ring", "shield", "crown", "boots")]
    flags = ("--vary", "artifacts.sword.cost=0..6", "--target", "least_played=0.02..")
    code, found, _ = tune(*unsold, *flags, output="tuned.xlsx", games=1000)
    assert (code, found["targets"][0]["before"]["value"]) == (0, 0)
    assert "Sword: cost from 6 to" in cli("pack", "check", tmp_path / "tuned.xlsx")[1]


def test_a_miss_names_the_cards_or_setups_behind_it(cli, tmp_path):
    def said(game, vary, target):
        flags = ("--games", 100, "--trials", 2, "--workers", 1, "--seed", "s", "--force")
        command = ("tune", game, "--vary", vary, "--target", target, *flags)
        return " ".join(cli(*command, "--output", tmp_path / "t.toml")[1].split())

    unsold = said(GAME, "gold=10,11", "least_played=0.5..")
    assert "Sword" in unsold.partition("The least played cards are ")[2]
    uneven = said("old-kings-crown", "heroes.witch.health=1,2", "setup_spread=..0.001")
    assert "The gap is between " in uneven


def test_tie_breaks_can_be_a_target(tune):
    flags = ("--vary", "starting_rubies=10,11", "--target", "tie_break_wins=0.3..0.7")
    code, found, _ = tune(*flags, game="for-a-crown", games=200)
    assert (code, found["changes"]) == (0, [])


def test_a_weak_hero_is_evened_out_for_a_team(tune, tmp_path):
    page, table = tmp_path / "r.html", tmp_path / "r.csv"
    flags = ("--set", "heroes.witch.health=1", "--vary", "heroes.*.health=1..9", "--trials", 14)
    goals = ("--target", "setup_spread=..0.15", "--target", "team_wins=0.4..0.6")
    code, found, _ = tune(
        *flags, *goals, "--report", page, "--csv", table, game="old-kings-crown", games=2000
    )
    assert (code, found["targets"][0]["before"]["value"] > 0.2) == (0, True)
    assert "heroes.witch.health" in [row["name"] for row in found["changes"]]
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [row["trial"] for row in rows if row["chosen"] == "yes"] == [str(found["chosen"])]
    assert len(rows) == len(found["trials"]) <= 14
    assert page.read_text("utf-8").count("<svg") == 2


def test_the_answer_is_the_same_on_any_workers(tune):
    flags = (*UNFAIR, "--target", "first_player=0.5", "--trials", 9, "--force")
    assert tune(*flags, games=200)[1] == tune(*flags, "--workers", 2, games=200)[1]


def fail():
    raise BadInput("the cluster has gone")


@pytest.mark.parametrize(
    ("mishap", "code", "why"),
    [(lambda: signal.raise_signal(signal.SIGINT), 130, "interrupt"), (fail, 2, "error")],
)
def test_the_best_so_far_survives(tune, cli, tmp_path, monkeypatch, mishap, code, why):
    play_batch, packs = trials.play_batch, set()

    def playing(plan, numbers):
        if plan.setups[0] not in packs and len(packs) == 4:
            mishap()
        packs.add(plan.setups[0])
        return play_batch(plan, numbers)

    monkeypatch.setattr(trials, "play_batch", playing)
    exit_code, found, _ = tune(*UNFAIR, "--target", "first_player=0.5", games=400)
    assert (exit_code, found["stopped_by"], found["met"]) == (code, why, False)
    assert found["targets"][0]["after"] is None
    assert "(unconfirmed)" in (tmp_path / "tuned.toml").read_text("utf-8")
    monkeypatch.undo()
    assert cli("pack", "check", tmp_path / "tuned.toml")[0] == 0


def test_the_time_allowed_ends_the_search(tune, monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr("fourcrowns.lab.tune.monotonic", lambda: next(ticks))
    _, found, _ = tune(*UNFAIR, "--target", "first_player=0.1", "--minutes", 1, games=200)
    assert found["stopped_by"] == "minutes"
    assert 0 < len(found["trials"]) < 64


def test_an_edited_file_is_not_replaced(tune, tmp_path):
    (tmp_path / "tuned.toml").write_text("# my work")
    code, _, errors = tune("--vary", "gold=5..15", "--target", "length=9")
    assert (code, "--force" in errors, (tmp_path / "tuned.toml").read_text()) == (
        2,
        True,
        "# my work",
    )


def test_numbers_that_never_make_a_valid_pack(tune):
    flags = ("--vary", "rooms.hoard.copies=0..4", "--target", "team_wins=0.9")
    code, _, errors = tune(*flags, game="old-kings-crown", games=100)
    assert (code, "the copies must add up to 23" in errors) == (2, True)


@pytest.mark.parametrize(
    ("vary", "target", "more", "cause"),
    [
        ("gold=5..9", "first_player=50", (), "write 0.5 or 50%"),
        ("gold=5..9", "first_playr=0.5", (), "did you mean 'first_player'"),
        ("gold=5..9", "team_wins=0.5", (), "is not co-operative"),
        ("gold=5..9", "setup_spread=0.1", (), "nothing to choose"),
        ("gold=5..9", "length=9..8", (), "lower end first"),
        ("gold=5..9", "length=0,5", (), "NAME=VALUE, LOW..HIGH"),
        ("gold=5..9", "length=9", ("--target", "length=8"), "given twice"),
        ("gold=5", "length=9", (), "2 to 200 values"),
        ("target_vp=0..9", "length=9", (), "target_vp: should be greater than or equal to 1"),
        ("companions.*.cost=1..2", "length=9", ("--vary", "companions.rogue.cost=0..3"), "twice"),
        ("mulligan=yes,no", "length=9", ("--preset", "tournament"), "would override it"),
        ("gold=5..9", "length=9", ("--csv", "no/such/t.csv"), "there is no folder"),
    ],
)
def test_bad_usage_gets_one_line_and_no_file(tune, tmp_path, vary, target, more, cause):
    code, out, errors = tune("--vary", vary, "--target", target, *more)
    assert (code, out, errors.count("\n"), list(tmp_path.iterdir())) == (2, "", 1, [])
    assert cause in errors
