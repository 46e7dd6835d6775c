"""One caller cannot use up what others need."""

import asyncio

import pytest

from benchmarks.costly_packs import thrones_pack
from fourcrowns import BadInput
from fourcrowns.engine.cache import Cache
from fourcrowns.packs.toml_text import parse_toml
from fourcrowns.registry import find_game
from fourcrowns.table import admission
from fourcrowns.table.commands import hosting, seats
from fourcrowns.table.names import told_apart
from fourcrowns.table.refusals import TooMany
from fourcrowns.table.sharing import Chores, Places, Turns
from tests.table.scenes import end_turn, started, until
from tests.table.seated import Seated


def test_a_guest_who_asks_for_codes_without_end_fills_only_their_own_share():
    game = Seated()

    def send(command, *arguments):
        admission.check_room(game.table, command(game.table, *arguments)[0], 1000)
        game.do(command, *arguments)

    for _ in range(100):
        send(seats.offer, 1, "code")
    with pytest.raises(TooMany, match="its share"):
        send(seats.offer, 1, "code")
    send(seats.say, 0, "hello")


def test_a_full_table_can_still_be_run_played_and_closed(in_a_hall):
    async def scene(hall):
        live = await started(hall)
        with pytest.raises(TooMany):
            await live.do(lambda table: seats.say(table, 1, "hello"))
        await live.do(lambda table: hosting.pause(table, 0, True))
        await live.do(end_turn)
        await live.do(lambda table: hosting.change_seat(table, 0, 1, "free"))
        await live.do(lambda table: seats.join(table, "C", "c", None))
        await live.do(end_turn)
        with pytest.raises(TooMany):
            await live.do(end_turn)
        await live.do(lambda table: hosting.close(table, 0))

    in_a_hall(scene, entries=5)


def test_the_last_places_are_kept_for_those_who_have_few():
    places = Places(1000, "sockets")
    for _ in range(900):
        places.take("greedy")
    with pytest.raises(TooMany, match="nearly full"):
        places.take("greedy")
    for caller in range(100):
        places.take(str(caller))
    with pytest.raises(TooMany, match="as many sockets"):
        places.take("late")


def test_a_callers_backlog_is_in_nobody_elses_way():
    async def scene():
        turns, served, never = Turns(share=1, longest_line=3), [], asyncio.Event()

        async def job(caller):
            async with turns.take(caller):
                served.append(caller)
                await never.wait()

        jobs = [asyncio.create_task(job(caller)) for caller in "aaaab"]
        await until(lambda: jobs[3].done())
        assert (served, type(jobs[3].exception())) == (["a", "b"], TooMany)

    asyncio.run(scene())


def test_a_cache_is_bounded_by_size_but_finds_what_is_in_use():
    cache = Cache(total=10)
    held = cache.get("held", Chores, 6)
    for key in ("dropped", "latest"):
        cache.get(key, Chores, 6)
    assert (cache.find("held"), cache.find("dropped")) == (held, None)
    assert cache.find("latest")


def test_only_a_worker_checks_an_uploaded_pack(in_a_hall, monkeypatch):
    game = find_game("thrones")
    setup = game.prepare(pack=parse_toml(thrones_pack(), "pack") | {"name": "Checked elsewhere"})
    monkeypatch.setattr(game, "check_pack", None)

    async def scene(hall):
        live = await started(hall, setup=setup)
        assert b'"c0"' in await hall.setups.pieces("", live.table.setup)
        table = live.table.id
        del live
        await until(lambda: not hall.awake)
        hall.setups.workers.run = None  # and what it found is kept
        woken = (await hall.find(table)).table
        assert woken.status == "playing"
        assert b'"c0"' in await hall.setups.pieces("", woken.setup)

    in_a_hall(scene, idle_seconds=1)


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("Ann", "Ann 2"),
        ("Ann\u200b", "Ann\u200b 2"),
        ("\u0410nn", "\u0410nn 2"),
        ("\uff21NN", "\uff21NN 2"),
        ("\u202ennA", "nnA"),
        ("Anna", "Anna"),
        ("Änn", "Änn"),
    ],
)
def test_names_that_look_alike_are_told_apart(name, given):
    assert told_apart(name, ["Ann"]) == given


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u200b"])
def test_a_name_must_be_seen(name):
    with pytest.raises(BadInput, match="can be seen"):
        told_apart(name, [])
