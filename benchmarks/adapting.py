"""Whether `fourcrowns train` learns what new cards are worth, and how long it takes."""

import tempfile
import time
from pathlib import Path

import fourcrowns
from fourcrowns.cli import run
from fourcrowns.lab.analysis.words import percent

GAME = "call-of-the-cards"
PACK = """
game = "call-of-the-cards"
format = 1
name = "Two new artifacts"
extends = "standard-1"

[[artifacts]]
id = "banner"
name = "Cheap, strong Banner"
copies = 2
cost = 1
quest_discount = 3

[[artifacts]]
id = "bauble"
name = "Dear, useless Bauble"
copies = 2
cost = 3
"""
CARDS = ("banner", "bauble")


def bought_when_offered(pack: Path, level: str, games: int) -> dict[str, float]:
    """For each new card: of the turns in which it could be bought, the share in which it was."""
    offered: dict[str, set[tuple[int, int]]] = {card: set() for card in CARDS}
    bought = dict.fromkeys(CARDS, 0)
    bot = fourcrowns.bot(level, "adapting")
    for number in range(games):
        match = fourcrowns.new_match(GAME, pack=pack, seed=f"adapting {number}")
        owned: set[tuple[int, str]] = set()  # a second copy adds nothing
        while match.to_act:
            seat = match.to_act[0]
            move = bot.choose(match, seat)
            for card in CARDS:
                if f"acquire {card}" in match.moves(seat) and (seat, card) not in owned:
                    offered[card].add((number, match.state.length()))
                    if move == f"acquire {card}":
                        bought[card] += 1
                        owned.add((seat, card))
            match.play(seat, move)
    return {card: bought[card] / len(offered[card]) for card in CARDS}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pack, weights = Path(folder, "pack.toml"), Path(folder, "weights.json")
        pack.write_text(PACK)
        started = time.process_time()
        run(["train", GAME, "--pack", str(pack), "--output", str(weights), "--seed", "adapting"])
        print(f"\nIt took {time.process_time() - started:.0f} seconds of one core.\n")
        print("| Weights | Buys the Banner | Buys the Bauble |\n| --- | ---: | ---: |")
        for title, level in (("Built-in", "learned"), ("Trained", f"learned:{weights}")):
            rates = bought_when_offered(pack, level, 2000).values()
            print(f"| {title} | {' | '.join(map(percent, rates))} |")


if __name__ == "__main__":
    main()
