"""The figures of each game, counted again the slow way from its record."""

import csv
import io
from itertools import pairwise

import pytest

from fourcrowns.engine.record import parse_record
from fourcrowns.engine.replay import steps, verify
from fourcrowns.lab.analysis.card_stats import piece_figures
from fourcrowns.lab.run import rows
from fourcrowns.lab.run.batch import play_batch
from fourcrowns.lab.run.plan import Plan, setups_to_play
from fourcrowns.lab.run.samples import play_again
from fourcrowns.registry import NAMES, find_game


def played_rows(plan, games):
    text = rows.header(plan) + play_batch(plan, range(games)).csv
    return list(csv.DictReader(io.StringIO(text)))


def test_leads_and_choices_agree_with_the_replay(plan):
    steady = {"quests_per_turn": 1, "discards_per_turn": 0}
    made = plan(("easy", "random"), options=steady, in_depth=True, keep_rows=True)
    found = played_rows(made, 25)
    for number, row in enumerate(found):
        record = parse_record(play_again(made, number).record())
        leads, choices = [], {}
        for match in steps(made.game, record):
            view = match.view(None)
            leads.append(view["players"][0]["vp"] - view["players"][1]["vp"])
            for seat in match.to_act:
                choices.setdefault(view["turn"], []).append(len(match.moves(seat)))
        ahead = [lead > 0 for lead in leads if lead]
        deficit = -min(leads) if match.outcome.winners == (0,) else max(leads)
        assert int(row["lead_changes"]) == sum(a != b for a, b in pairwise(ahead))
        assert int(row["winner_deficit"]) == deficit
        assert int(row["turns"]) == len(choices)
        assert int(row["forced_turns"]) == sum(max(counts) == 1 for counts in choices.values())
    for column in ("lead_changes", "winner_deficit", "forced_turns"):
        assert len({row[column] for row in found}) > 1


@pytest.mark.parametrize("name", NAMES)
def test_a_simulated_games_record_verifies_and_is_that_game(name):
    game = find_game(name)
    plan = Plan(setups_to_play(game, game.prepare()), ("easy",), "s", in_depth=True, keep_rows=True)
    row = played_rows(plan, 2)[1]
    record = parse_record(play_again(plan, 1).record())
    match = verify(game, record)
    assert (record.generator, record.seed) == ("fast", row["seed"])
    assert (match.outcome.reason, match.state.length()) == (row["ending"], int(row["length"]))
    assert match.state.score(0) == int(row["seat0_score"])


def test_a_seed_that_looks_like_a_formula_stays_text(plan):
    assert played_rows(plan(seed="=1+1", in_depth=True, keep_rows=True), 1)[0]["seed"] == "'=1+1/0"


def test_events_are_not_among_the_cards_that_nobody_recruited():
    game = find_game("for-a-crown")
    plan = Plan((game.prepare(),), ("random",), "s", in_depth=True)
    figures = piece_figures(plan, play_batch(plan, range(1)).tally)
    names = {row["name"] for row in figures["pieces"]} | set(figures["unplayed"])
    assert names == {card.name for card in game.load_pack(None)[1].mercenaries}
