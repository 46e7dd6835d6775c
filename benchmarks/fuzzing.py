"""Fuzzes our parsers, the routes and Thrones' abilities for time and memory as well as crashes.

python -m benchmarks.fuzzing [EXAMPLES]

A parser is given a text with one part repeated, at two lengths. It fails if its time grows much
faster than the text, or if its memory is out of proportion. The tests run a few of the same cases.
"""

import json
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import fourcrowns
from benchmarks.costly_packs import ECHO, FLIP, ability, thrones_pack
from benchmarks.serving import Server
from fourcrowns.engine.record import record_from_text
from fourcrowns.packs.toml_text import parse_toml
from fourcrowns.registry import find_game
from fourcrowns.server.app import routes
from fourcrowns.server.reading import parse_json

PARSERS: dict[str, Callable[[str], object]] = {
    "toml": lambda text: parse_toml(text, "pack"),
    "deck": lambda text: find_game("thrones").deck_builder(None, None).read(text, "Deck"),
    "record": lambda text: record_from_text(text, "record"),
    "body": lambda text: parse_json(text.encode(), 40),
}
BYTES_FOR_A_BYTE = 1000
SYMBOLS = [
    *"\"'\\[]{}.,:=#<>&()\n a1x-\u0301",
    '"""',
    "[[",
    "]]",
    "<deck>",
    "<card ",
    "3x ",
    "true",
]
SCRAPS = st.lists(st.sampled_from(SYMBOLS), max_size=4).map("".join)


class Pumped(NamedTuple):
    start: str
    part: str
    end: str

    def text(self, length: int) -> str:
        return self.start + self.part * (length // len(self.part)) + self.end


PUMPED = st.builds(Pumped, SCRAPS | st.just("a = "), SCRAPS.filter(bool), SCRAPS | st.just("=1"))
EFFECTS = [
    FLIP,
    ECHO,
    '{ do = "kneel", cards = { type = "character" } }',
    '{ do = "stand", cards = { type = "character" } }',
]
ABILITIES = st.lists(
    st.builds(
        lambda passive, effects: ability(passive, *effects),
        st.sampled_from(["season_changed", "knelt", "stood", "enters_play"]),
        st.lists(st.sampled_from(EFFECTS), min_size=1, max_size=3),
    ),
    min_size=1,
    max_size=3,
).map("".join)
CHAIN_PACKS = st.builds(
    thrones_pack, ABILITIES.map(ability("phase_begins", FLIP).__add__), ABILITIES
)
"""Thrones packs whose abilities set each other off."""


def seeded(examples: int) -> settings:
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def seconds_for(work: Callable[[], object]) -> float:
    started = time.process_time()
    with suppress(fourcrowns.BadInput):
        work()
    return time.process_time() - started


def peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        seconds_for(work)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def play(pack: str, moves: int) -> tuple[fourcrowns.Match, float]:
    """The first move on offer, each time. Also gives the seconds that the slowest took."""
    match, slowest = fourcrowns.new_match("thrones", seed="", pack=parse_toml(pack, "pack")), 0.0
    for _ in range(moves):
        for seat in match.to_act[:1]:
            slowest = max(slowest, seconds_for(partial(match.play, seat, match.moves(seat)[0])))
    return match, slowest


def fuzz_parser(name: str, examples: int) -> None:
    growth, memory = [0.0], [0.0]

    @seeded(examples)
    @given(PUMPED)
    def attempt(pumped: Pumped) -> None:
        short, long = (partial(PARSERS[name], pumped.text(length)) for length in (4000, 32_000))
        growth.append(min(seconds_for(long), seconds_for(long)) / max(seconds_for(short), 0.002))
        memory.append(peak_bytes(short) / 4000)
        assert growth[-1] < 24, "eight times the text took over 24 times as long"
        assert memory[-1] < BYTES_FOR_A_BYTE

    seconds_for(partial(PARSERS[name], ""))  # its first use loads what it needs
    attempt()
    print(f"{name}: at worst {max(growth):.1f} times the time, {max(memory):.0f} bytes a byte")


def fuzz_abilities(examples: int) -> None:
    slowest, endless = [0.0], [0]

    @seeded(examples)
    @given(CHAIN_PACKS)
    def attempt(pack: str) -> None:
        match, seconds = play(pack, 100)
        slowest.append(seconds)
        endless.append(bool(match.outcome and match.outcome.reason == "endless"))
        assert fourcrowns.replay(match.record()).view(0) == match.view(0)

    attempt()
    print(
        f"abilities: {sum(endless)} games were stopped, and no move took over {max(slowest):.3f} s"
    )


def fuzz_routes(server: Server, examples: int) -> None:
    schema, costs = routes().openapi(), [0.0]
    paths = sorted(path for path, verbs in schema["paths"].items() if "post" in verbs)
    fields = [
        "name",
        "text",
        "move",
        "moves",
        "choice",
        "options",
        "pack",
        "cards",
        "record",
        "code",
    ]

    @seeded(examples)
    @given(
        st.sampled_from(paths), st.sampled_from(fields), PUMPED, st.sampled_from([30, 400, 9000])
    )
    def attempt(path: str, field: str, pumped: Pumped, length: int) -> None:
        host = server.http.post("/api/tables", json={"game": "thrones", "name": "A"}).json()
        headers = {"Authorization": f"Bearer {host['token']}", "Content-Type": "application/json"}
        text = pumped.text(length)
        for value in (text, [text[:9]] * length, {f"{n}{text[:9]}": n for n in range(length)}):
            others = {"game": "thrones", "name": "A"} if path == "/api/tables" else {}
            body, before = json.dumps(others | {field: value}), server.cpu_seconds()
            answer = server.http.post(path.format(**host), content=body, headers=headers)
            costs.append(server.cpu_seconds() - before)
            assert answer.status_code < 500

    attempt()
    print(f"routes: no 500, and no request took the server over {max(costs):.3f} s")


def main() -> None:
    examples = int(sys.argv[1]) if len(sys.argv) > 1 else 500
    for name in PARSERS:
        fuzz_parser(name, examples)
    fuzz_abilities(examples // 5)
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/t.db") as server:
        fuzz_routes(server, examples)


if __name__ == "__main__":
    main()
