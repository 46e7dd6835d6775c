from fourcrowns.lab.compare import compare


def differences(baseline, variant, games):
    result = compare({"a": baseline, "b": variant}, games, workers=1)
    return {row["name"]: row for row in result["variants"][0]["differences"]}


def test_a_setup_against_itself_differs_about_one_time_in_twenty(plan, pack):
    # A short race, so that 400 comparisons are quick.
    pack |= {"target_vp": 3, "gold": 4, "artifacts": [], "starting_hand": 2}
    pack["companions"] = [{"id": "squire", "name": "Squire", "copies": 4, "cost": 1, "power": 3}]
    pack["quests"] = pack["quests"][:3] + pack["quests"][9:12]
    setup = {"pack": pack, "options": {"quests_per_turn": 1}, "bots": ("random",)}
    claims = 0
    for trial in range(400):
        found = differences(plan(seed=f"a{trial}", **setup), plan(seed=f"b{trial}", **setup), 50)
        claims += any(row["differs"] for row in found.values())
    assert 8 <= claims <= 32  # 20, give or take 2.75 standard deviations


def test_paired_seeds_play_the_very_same_games(plan):
    for row in differences(plan(), plan(), 40).values():
        assert (row["difference"], row["differs"]) == (0, False)


def test_a_real_change_is_found_and_pairing_narrows_its_interval(plan):
    paired, apart = (
        differences(plan(), plan(seed=seed, options={"quests_per_turn": 1}), 200)["Length in turns"]
        for seed in ("s", "another")
    )
    assert paired["differs"]
    assert paired["difference"] > 1
    widths = [row["interval"][1] - row["interval"][0] for row in (paired, apart)]
    assert widths[0] < widths[1] / 2


def test_an_ending_that_only_one_side_has_is_counted_over_all_games(plan, pack):
    pack["turn_limit"] = 1
    row = differences(plan(), plan(pack=pack), 40)["Ends in draw"]
    assert (row["games"], row["baseline"], row["differs"]) == (40, 0, True)
    assert row["variant"] > 0.5
