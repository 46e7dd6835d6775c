"""The server's processor time for a move of a Thrones melee, with 20 spectators and with none.

python -m benchmarks.table_spectators [MOVES]

Both tables get the same deal and the same moves, in turn. Each move is sent only after the last
has been pushed, so no spectator skips one.
"""

import asyncio
import sys
import tempfile

from benchmarks.serving import SERVE, Server
from benchmarks.table_client import Table, session

SPECTATORS = 20
ONE_DEAL = ("-m", "tests.support.rigged", "none", *SERVE[2:])


async def measure(server: Server, moves: int) -> None:
    async with session(server.url) as http:
        tables = {count: Table(http, "thrones", 4) for count in (0, SPECTATORS)}
        seconds = dict.fromkeys(tables, 0.0)
        for _ in range(moves):
            for spectators, table in tables.items():
                if table.over:
                    await table.open(spectators)
                before = server.cpu_seconds()
                await table.move()
                await asyncio.sleep(0.01)  # for the last of the pushes
                seconds[spectators] += server.cpu_seconds() - before
    for spectators, table in tables.items():
        cost = 1000 * seconds[spectators] / moves
        print(
            f"{spectators} spectators: {cost:.2f} ms a move, and {table.watched:,} pushes to them"
        )
    print(f"Ratio: {seconds[SPECTATORS] / seconds[0]:.2f}")


def main() -> None:
    moves = int(sys.argv[1]) if len(sys.argv) > 1 else 500
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/t.db", program=ONE_DEAL) as one:
        asyncio.run(measure(one, moves))


if __name__ == "__main__":
    main()
