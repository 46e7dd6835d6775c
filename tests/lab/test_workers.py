import json
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
from distributed import Client, LocalCluster

from fourcrowns import BadInput
from fourcrowns.lab.compare import compare
from fourcrowns.lab.run import workers
from fourcrowns.lab.run.scheduler import schedule
from fourcrowns.lab.simulate import simulate

GAMES = 300


@pytest.fixture
def run(plan):
    def figures(games=GAMES, **how):
        rows = []
        made = plan(("easy", "random"), in_depth=True, keep_rows=True)
        tally = simulate(made, games, write_rows=rows.append, **how)
        return replace(tally, cpu_seconds=0), "".join(rows)

    return figures


@pytest.fixture(scope="module")
def cluster():
    quiet = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    # Without a dashboard the scheduler still serves its health routes; keep those on loopback.
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=scheduler, **quiet) as up:
        yield up


def once(action):
    """A progress callback that acts when the first batch is in."""
    todo = [action]
    return lambda played: todo and todo.pop()()


def test_two_workers_give_the_same_figures_even_if_one_is_killed(run):
    others = set(multiprocessing.active_children())
    killed = []

    def kill_one():
        killed.append((set(multiprocessing.active_children()) - others).pop())
        killed[0].kill()

    assert run(workers=1) == run(workers=2) == run(workers=2, progress=once(kill_one))
    assert killed[0].exitcode not in (None, 0)
    assert set(multiprocessing.active_children()) == others


def test_worth_and_tune_give_the_same_answers_on_a_cluster(cli, cluster, tmp_path):
    game = ("call-of-the-cards", "--seed", "s", "--games", 100, "--json")
    wishes = ("--vary", "target_vp=2..9", "--target", "length=..9", "--minutes", 60)
    output = ("--output", tmp_path / "tuned.toml", "--force")
    for command in (("worth", *game), ("tune", *game, *wishes, *output)):
        alone = cli(*command, "--workers", 1)[1]
        assert '"seed": "s"' in alone
        assert cli(*command, "--scheduler", cluster.scheduler_address)[1] == alone


def test_a_cluster_gives_the_same_figures_even_if_a_worker_is_killed(run, plan, cluster):
    address = cluster.scheduler_address
    with Client(address) as client:
        pid = min(client.run(os.getpid).values())
    assert run(workers=1) == run(scheduler=address)
    plans = {"a": plan(), "b": plan(options={"mulligan": True})}
    assert compare(plans, 40, workers=1) == compare(plans, 40, scheduler=address)
    kill_one = once(lambda: os.kill(pid, signal.SIGKILL))
    assert run(workers=1) == run(scheduler=address, progress=kill_one)


def test_a_cluster_that_loses_its_last_worker_says_so(run, monkeypatch):
    monkeypatch.setattr(workers, "DESERTED_SECONDS", 1)
    quiet = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=1, threads_per_worker=1, scheduler_kwargs=scheduler, **quiet) as up,
        pytest.raises(BadInput, match="has had no workers"),
    ):
        run(10**9, scheduler=up.scheduler_address, progress=once(lambda: up.scale(0)))


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    with closing(workers.hire(128)) as hired:
        assert hired.count == 61


@pytest.mark.parametrize("count", [1, 2])
def test_ctrl_c_reports_the_games_already_played(run, count):
    def press(played):
        if played > 20:
            signal.raise_signal(signal.SIGINT)

    tally, rows = run(10**9, workers=count, progress=press)
    assert 20 < tally.games < 10**5
    assert (tally, rows) == run(tally.games, workers=1)


def test_workers_that_always_die_are_not_replaced_for_ever():
    class Doomed(workers.Workers):
        losses = (ConnectionError,)

        def submit(self, task):
            future = workers.Future()
            future.set_exception(ConnectionError())
            return future

    with pytest.raises(BadInput, match="workers keep dying"):
        schedule(len, 10, Doomed(), print)


def test_workers_exit_with_a_killed_parent():
    script = """
import multiprocessing, os
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.simulate import simulate
from fourcrowns.registry import find_game

def die(played):
    print([child.pid for child in multiprocessing.active_children()], flush=True)
    os._exit(0)

simulate(Plan((find_game("call-of-the-cards").prepare(),), ("easy",), "s"), 10**9, 2, die)
"""
    # The workers hold the pipe open, so this returns only once they have gone.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert len(json.loads(done.stdout)) == 2
