"""Two games that differ only in hidden cards must sound the same to everyone else."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.server import Seat, Server, rigged_twins

ASK_ALWAYS = [{"deck": deck, "always_ask": True} for deck in ("stark", "martell")]
QUIET = ("pass", "done", "end", "no")


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    with rigged_twins(tmp_path_factory.mktemp("twins")) as servers:
        yield servers


def seated(server, game, choices=(None, None)):
    host = Seat.host(server, game, seats=2, timer_seconds=None)
    guest = host.guest()
    for seat, choice in zip((host, guest), choices, strict=True):
        seat.post("choice", choice=choice).raise_for_status()
    host.post("start").raise_for_status()
    return host, guest


def overheard(server, game, choices):
    """Every byte that the host and a spectator get, and the rival's own view at the end."""
    host, rival = seated(server, game, choices)
    listeners, heard = (host, host.spectator()), []
    with ExitStack() as stack:
        sockets = [stack.enter_context(each.socket(max_queue=None)) for each in listeners]
        for listener, socket in zip(listeners, sockets, strict=True):
            socket.send(f'{{"token": "{listener.token}"}}' if listener.token else "{}")
            heard.append(socket.recv(60))
        for _ in range(45):
            mover = next(each for each in (rival, host) if each.look()["decision"])
            moves = mover.look()["decision"]["moves"]
            mover.play(next((move for move in QUIET if move in moves), moves[0])).raise_for_status()
            for listener, socket in zip(listeners, sockets, strict=True):
                heard += [listener.get().text, listener.get("/record").text]
                heard.append(listener.post("moves", decision=999, move="end").text)
                socket.send("ping")  # all that the move pushed comes before the answer
                heard += iter(lambda socket=socket: socket.recv(60), "pong")
    heard += [host.get("/pieces").text, host.spectator().post("join", name="Late").text]
    text = "\n".join(heard)
    assert rival.token not in text
    return re.sub(rf"{host.table}|[0-9a-f]{{64}}", "", text), rival.look()["view"]


@pytest.mark.parametrize(
    ("game", "choices"), [("call-of-the-cards", (None, None)), ("thrones", ASK_ALWAYS)]
)
def test_a_rivals_hidden_cards_change_no_byte(twins, game, choices):
    (first, one_hand), (second, other_hand) = (overheard(each, game, choices) for each in twins)
    assert one_hand != other_hand
    assert first.splitlines() == second.splitlines()


def at_the_plots(server):
    seats = seated(server, "thrones")
    while not all(
        any(m.startswith("plot") for m in (s.look()["decision"] or {}).get("moves", ()))
        for s in seats
    ):
        mover = next(seat for seat in seats if seat.look()["decision"])
        mover.play(mover.look()["decision"]["moves"][-1]).raise_for_status()
    return seats


def test_plots_chosen_at_the_same_instant_are_all_accepted(server):
    seats = at_the_plots(server)
    decisions = [seat.look()["decision"] for seat in seats]

    def choose(seat, decision):
        return seat.post("moves", decision=decision["id"], move=decision["moves"][0]).status_code

    with ThreadPoolExecutor() as threads:
        assert list(threads.map(choose, seats, decisions)) == [200, 200]


def test_a_kill_between_two_plot_choices_keeps_the_first(database):
    with Server(database) as server:
        host, guest = at_the_plots(server)
        plot = host.look()["decision"]["moves"][0]
        host.play(plot).raise_for_status()
        before = [host.look(), guest.look()]
        server.kill()
        server.start()
        assert [host.look(), guest.look()] == before
        guest.play(before[1]["decision"]["moves"][0]).raise_for_status()
        host.post("concede")
        assert {"seat": 0, "move": plot, "by": "person"} in host.get("/record").json()["moves"]
