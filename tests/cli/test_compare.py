import csv
import json

import pytest

COMPARE = ("compare", "call-of-the-cards", "--seed", "s", "--workers", 1, "--bots", "easy")


def test_a_range_of_one_option_is_held_against_its_first_value(cli):
    code, out, _ = cli(*COMPARE, "--games", 60, "--vary", "quests-per-turn=none, 1..2", "--json")
    found = json.loads(out)
    assert (code, found["baseline"], found["paired"]) == (0, "quests-per-turn=none", True)
    assert [each["name"] for each in found["variants"]] == [f"quests-per-turn={n}" for n in (1, 2)]
    assert "“Length in turns” rises" in found["variants"][0]["verdict"]


def test_two_packs(cli, tmp_path):
    pack = tmp_path / "long.toml"
    pack.write_text(cli("pack", "export", COMPARE[1])[1].replace("target_vp = 5", "target_vp = 9"))
    code, out, _ = cli(*COMPARE, "--games", 40, "--against-pack", pack)
    assert code == 0
    assert "“Length in turns” rises" in " ".join(out.split())


def test_a_changed_card_is_named_and_gets_figures_of_its_own(cli, tmp_path):
    pack, text = tmp_path / "dear.toml", cli("pack", "export", COMPARE[1])[1]
    pack.write_text(text.replace("cost = 2\npower = 3", "cost = 9\npower = 3"))
    out = cli(*COMPARE, "--games", 60, "--against-pack", pack, "--json")[1]
    (variant,) = json.loads(out)["variants"]
    (played,) = (row for row in variant["differences"] if row["kind"] == "played")
    out = cli("simulate", *COMPARE[1:], "--games", 60, "--findings", "--json")[1]
    (alone,) = (row for row in json.loads(out)["pieces"] if row["name"] == "Captain")
    assert variant["pack_changes"] == ["Captain: cost from 2 to 9"]
    assert (played["baseline"], played["games"]) == (alone["play_rate"], 60)
    assert "“Captain is played” falls" in variant["verdict"]


def test_two_choices_for_one_seat_meet_the_same_field(cli):
    choices = ("--setup", "lion", "--against-setup", "fox", "--games", 30, "--json")
    (variant,) = json.loads(cli("compare", "for-a-crown", *COMPARE[2:], *choices)[1])["variants"]
    rows = [row for row in variant["differences"] if row["kind"] in ("chosen", "setup")]
    assert [row["name"] for row in rows] == [
        f"{name} wins" for name in ("Lion / Fox", "Raven", "Stag", "Swan")
    ]
    assert {(row["games"], row["difference"]) for row in rows} == {(30, 0)}  # only looks differ


def test_a_deck_file_takes_the_first_seat_and_the_named_opponent_stays(cli, tmp_path):
    (tmp_path / "mine.txt").write_text(cli("deck", "export", "greyjoy")[1], "utf-8")
    seats = ("--setup", "stark", "--setup", "martell", "--against-deck", tmp_path / "mine.txt")
    out = cli("compare", "thrones", *COMPARE[2:], *seats, "--games", 30, "--json")[1]
    rows = json.loads(out)["variants"][0]["differences"]
    assert [row["name"] for row in rows if row["kind"] in ("chosen", "setup")] == [
        "Wardens of Winter / Salt and Iron wins"
    ]


@pytest.mark.parametrize("variant", [("--against-preset", "tournament"), ("--independent",)])
def test_it_says_when_the_games_cannot_tell(cli, variant):
    assert (
        "These 30 games of each cannot tell them apart" in cli(*COMPARE, "--games", 30, *variant)[1]
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "say what to compare"),
        (("--vary", "mulligan=yes"), "2 to 20 values"),
        (("--vary", "quests_per_turn=1..999999"), "2 to 20 values"),
        (("--vary", "muligan=yes,no"), "did you mean 'mulligan'"),
        (("--vary", "mulligan=yes,no", "--against-preset", "steady"), "not both"),
        (("--vary", "seats=3..4"), "run simulate with each"),
        (("--vary", "target_vp=0..2"), "target_vp: should be greater than or equal to 1"),
        (("--vary", "companions.captian.cost=1,2"), "did you mean 'captain'"),
        (("--vary", "captain.cost=1,2"), "did you mean 'companions.captain.cost'"),
        (("--vary", "gold=few,many"), "gold takes whole numbers"),
        (("--vary", "mulligan+=0,1"), "mulligan is an option"),
        (("--vary", "gold=4,5", "--csv", "x.html"), "should end in .csv"),
        (("--set", "gold=4,5", "--independent"), "with one value"),
        (("--vary", "preset=steady,designer"), "--against-preset"),
        (("--against-option", "target-vp=4"), "'pack export call-of-the-cards'"),
        (("--option", "gold=4", "--independent"), "it is in the pack"),
        (("--against-pack", "absent.toml"), "cannot read absent.toml"),
        (("--independent", "--games", 5), "--games"),
    ],
)
def test_bad_usage_gets_one_line(cli, arguments, cause):
    code, out, errors = cli(*COMPARE, *arguments)
    assert (code, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors


@pytest.mark.parametrize("others", [0, 9], ids=["alone", "among many"])
def test_a_changed_card_that_nobody_played_is_pointed_out(cli, tmp_path, others):
    pack, text = tmp_path / "s4.toml", cli("pack", "export", COMPARE[1])[1]
    quest = '\n[[quests]]\nid = "q{0}"\nname = "Q{0}"\npower = 9\nvp = 1\n'
    pack.write_text(
        text.replace("cost = 6", "cost = 5") + "".join(map(quest.format, range(others)))
    )
    out = cli(*COMPARE, "--bots", "normal", "--games", 30, "--against-pack", pack)[1]
    out = " ".join(out.split())
    assert "Sword was never played on either side, so these games say nothing about it" in out
    assert "four times the games" not in out
    assert "--bots expert, hard, learned, easy or random" in out
    assert ("Sword is played 0.0% 0.0%" in out) == (not others)


def test_a_new_card_in_no_deck_is_pointed_out(cli, spy_pack):
    flags = ("--bots", "random", "--games", 30, "--against-pack", spy_pack, "--json")
    _, out, errors = cli("compare", "thrones", *COMPARE[2:], *flags)
    (variant,) = json.loads(out)["variants"]
    assert (variant["unplayed"], variant["unplayable"]) == ([], ["Ice Spy"])
    assert variant["verdict"].startswith("No seat could play Ice Spy")
    assert "Ice Spy is in none of the pack's decks" in errors


def test_each_side_is_labelled_with_all_that_it_has(cli, tmp_path):
    pack = tmp_path / "p.toml"
    cli("pack", "export", "old-kings-crown", "--output", pack)
    shared = ("--pack", pack, "--option", "king_health=1", "--setup", "knight", "--setup", "scout")
    against = ("--against-setup", "witch", "--against-option", "king-health=2", "--games", 30)
    out = cli("compare", "old-kings-crown", *COMPARE[2:], *shared, *against, "--json")[1]
    assert json.loads(out)["baseline"] == f"{pack}, king_health=1, knight, scout"
    assert json.loads(out)["variants"][0]["name"] == f"{pack}, king-health=2, witch, scout"


@pytest.mark.parametrize("flag", ["--vary", "--against-pack"])
def test_a_second_variant_is_not_dropped_in_silence(cli, flag):
    assert cli(*COMPARE, flag, "a", flag, "b")[::2] == (2, f"error: give {flag} only once\n")


def test_an_unedited_pack_is_pointed_out(cli, tmp_path):
    cli("pack", "export", COMPARE[1], "--output", tmp_path / "mine.toml")
    assert (
        "is it saved?" in cli(*COMPARE, "--games", 40, "--against-pack", tmp_path / "mine.toml")[2]
    )


def test_a_packs_number_gives_a_curve_a_page_and_a_table(cli, tmp_path):
    page, table = tmp_path / "r.html", tmp_path / "r.csv"
    flags = ("--games", 60, "--vary", "target_vp=3,6,9", "--report", page, "--csv", table)
    found = json.loads(cli(*COMPARE, *flags, "--json")[1])
    (curve,) = (each for each in found["curves"] if each["kind"] == "length")
    lengths = [point["value"] for point in curve["points"]]
    alone = cli("simulate", *COMPARE[1:], "--games", 60, "--set", "target_vp=6", "--json")[1]
    assert [point["at"] for point in curve["points"]] == ["3", "6", "9"]
    assert lengths[0] < lengths[1] == json.loads(alone)["length"]["mean"] < lengths[2]
    assert page.read_text("utf-8").count("<svg") == len(found["curves"])
    rows = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    in_table = [float(row["value"]) for row in rows if row["figure"] == "Length in turns"]
    assert in_table == pytest.approx(lengths)
    assert "Length in turns, as target_vp changes" in cli(*COMPARE, *flags[:4])[1]


def test_a_star_shifts_every_card_from_its_own_value(cli):
    flags = ("--games", 30, "--vary", "heroes.*.health+=0,2", "--json")
    (variant,) = json.loads(cli("compare", "old-kings-crown", *COMPARE[2:], *flags)[1])["variants"]
    assert variant["pack_changes"][:2] == [
        "Knight: health from 8 to 10",
        "Archer: health from 7 to 9",
    ]


def test_a_cards_name_stays_text_on_the_page_and_in_the_table(cli, tmp_path):
    pack, page, table = tmp_path / "p.toml", tmp_path / "r.html", tmp_path / "r.csv"
    pack.write_text(cli("pack", "export", COMPARE[1])[1].replace('"Captain"', '"=<em>$x^$"'))
    flags = ("--pack", pack, "--games", 30, "--vary", "companions.captain.cost=1,2")
    assert cli(*COMPARE, *flags, "--report", page, "--csv", table)[0] == 0
    assert "<em>" not in page.read_text("utf-8")
    assert ",'=<em>$x^$ is played," in table.read_text("utf-8")


def test_a_variants_option_overrides_the_one_that_was_set(cli):
    flags = ("--set", "quests_per_turn=3", "--against-option", "quests-per-turn=1", "--games", 60)
    assert "“Length in turns” rises" in " ".join(cli(*COMPARE, *flags)[1].split())
