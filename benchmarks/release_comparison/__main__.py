"""Has a release play seeded games, and fails if this checkout replays any of them differently."""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

from benchmarks.release_comparison import release
from benchmarks.release_comparison.deals import ROOT, SERIES, Series, schedule
from benchmarks.release_comparison.differences import replay_and_compare
from benchmarks.release_comparison.recording import load
from benchmarks.release_comparison.speed import compare_speed

FIRST_RELEASE = "5668d5b"
CARD_FILE = ROOT.parent / "shared/thrones/cards.json"
GAMES_SHOWN = 3


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.release_comparison", description=__doc__)
    add = parser.add_argument
    add("revision", nargs="?", default=FIRST_RELEASE, help="the release (default: %(default)s)")
    add("--built", type=Path, metavar="DIR", help="its wheel, unpacked, in place of building it")
    add("--games", type=int, default=2000, help="how many to compare (default: %(default)s)")
    names = sorted({name for each in SERIES for name in (each.game, each.name)})
    add("--game", action="append", choices=names, help="only this game or series; may be repeated")
    add("--text", action="store_true", help="fail on a change of wording too")
    add("--cards", type=Path, metavar="FILE", help="the card file, with the Core decks in decks/")
    add("--cache", type=Path, metavar="DIR", default=release.BUILDS / "games", help="for its games")
    add("--speed", action="store_true", help="compare the speed of Thrones' random play instead")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1")
    if asked.cards and not asked.cards.is_file():
        parser.error(f"there is no card file {asked.cards}")
    if asked.built and not (asked.built / "fourcrowns").is_dir():
        parser.error(f"{asked.built} holds no build of Four Crowns")
    return asked


def chosen_series(names: list[str] | None, cards: Path) -> list[Series]:
    wanted = [each for each in SERIES if not names or {each.game, each.name} & set(names)]
    playable = [each for each in wanted if cards.exists() or not each.needs_cards]
    if not playable:
        sys.exit("Core decks need the card file: give --cards.")
    if playable != wanted:
        print("Core decks are left out, since they need the card file: give --cards.")
    return playable


def compare(games: list[tuple[Series, int]], files: list[Path], text: bool) -> bool:
    """Prints the first games that differ, and then a table. True if the checkout passes."""
    tallies: dict[str, Counter[str]] = {series.name: Counter() for series, _ in games}
    total: Counter[str] = Counter()
    new_kinds: set[str] = set()
    started = time.process_time()
    for (series, number), path in zip(games, files, strict=True):
        then = load(path)
        try:
            found = replay_and_compare(then)
        except Exception as error:
            error.add_note(f"It was replaying {series.name} {number}, from {path}")
            raise
        record = then["record"]
        new_kinds |= found.new_kinds
        for what, differences in (("play", found.play), ("wording", found.wording[:1])):
            if differences and total[what] < GAMES_SHOWN:
                table = f"{record['seats']} seats, {record['preset']}"
                print(f"\n{series.name} {number} ({table}) differs in {what}. See {path}")
                print(*(f"  {each}" for each in differences), sep="\n", flush=True)
        counts = Counter(games=1, moves=len(record["moves"]))
        counts.update(play=bool(found.play), wording=bool(found.wording))
        tallies[series.name] += counts
        total += counts
    print("\n| Series | Games | Moves | Differ in play | Differ in wording |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for name, tally in (tallies | {"All": total}).items():
        cells = " | ".join(f"{tally[key]:,}" for key in ("games", "moves", "play", "wording"))
        print(f"| {name} | {cells} |")
    if new_kinds:
        print(f"\nNew kinds of log entry, passed over: {', '.join(sorted(new_kinds))}")
    passed = not (total["play"] or (text and total["wording"]))
    verdict = "plays as the release did" if passed else "DIFFERS from the release"
    print(f"\nThe checkout {verdict} ({time.process_time() - started:.0f} CPU s).")
    return passed


def main() -> None:
    asked = arguments()
    built = asked.built.resolve() if asked.built else release.build(asked.revision)
    cards = (asked.cards or CARD_FILE).resolve()
    if asked.speed:
        compare_speed(built, cards)
        return
    games = schedule(chosen_series(asked.game, cards), asked.games)
    files = release.transcripts(built, games, cards, asked.cache.resolve())
    sys.exit(0 if compare(games, files, asked.text) else 1)


if __name__ == "__main__":
    main()
