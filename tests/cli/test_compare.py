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
        (("--against-pack", "absent.toml"), "cannot read absent.toml"),
        (("--independent", "--games", 5), "--games"),
    ],
)
def test_bad_usage_gets_one_line(cli, arguments, cause):
    code, out, errors = cli(*COMPARE, *arguments)
    assert (code, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors
