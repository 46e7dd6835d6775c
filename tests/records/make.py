"""Adds the golden files that are missing, and never rewrites one: python -m tests.records.make

Run it before a release, with the card file beside the checkout. The version's own folder takes
a pack of each game in `packs/`, written by hand; all else in it is made from those.
"""

import json
import tempfile
from base64 import b64encode
from pathlib import Path

import fourcrowns
from benchmarks.release_comparison.recording import play
from benchmarks.release_comparison.transcript import transcribe
from fourcrowns.bots.weights import BUILT_IN
from fourcrowns.cli import run
from fourcrowns.engine.record import FORMAT
from fourcrowns.games.thrones.decks.ready import ready_decks
from fourcrowns.registry import NAMES, all_games, find_game
from tests.games.thrones.published.invented import CORE_DECK, card_file
from tests.records.interface import promises
from tests.records.live_tables import against_bots, live_tables, make_database, write
from tests.support.lessons import LESSONS, follow, start_lesson
from tests.support.needs import ROOT
from tests.support.playing import play_with_bots
from tests.support.server import Seat

HERE = Path(__file__).parent
RELEASE = HERE / f"release-{fourcrowns.__version__}"
PACKS = RELEASE / "packs"
CARD_FILE = ROOT.parent / "shared/thrones/cards.json"


def record_path(game, preset):
    return HERE / f"{game.name}.{preset}.rules-{game.rules_version}.format-{FORMAT}.json"


def make_records():
    for game in all_games():
        for number, preset in enumerate(game.presets):
            if not (path := record_path(game, preset)).exists():
                seats = game.seat_counts[-1] if number else game.default_seats
                match = fourcrowns.new_match(game.name, seats, f"golden {preset}", preset)
                path.write_text(json.dumps(play_with_bots(match).record()) + "\n")


def export(path, *command):
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        assert run([*map(str, command), "--output", str(path)]) == 0


def make_decks():
    """A starter deck and a ready deck, as each kind of file and as a browser saves them."""
    game, saved = find_game("thrones"), []
    for name in ("stark", "stark-wolves"):
        for suffix in ("o8d", "txt"):
            path = RELEASE / f"decks/{name}.{suffix}"
            export(path, "deck", "export", name, "--cards", CARD_FILE)
        deck = game.deck_builder(None, CARD_FILE).load(path).model_dump(mode="json")
        saved.append({"id": name, "deck": deck, "unread": [], "notes": []})
    if not (path := RELEASE / "decks/in-the-browser.json").exists():
        write(path, json.dumps({"version": 1, "decks": saved}) + "\n")


def pack_deals(name):
    """The fewest seats and the most. Seats take what the pack adds, which comes last."""
    game, pack = find_game(name), PACKS / f"{name}.toml"
    for seats in (game.seat_counts[0], game.seat_counts[-1]):
        deal = {"game": name, "seats": seats, "pack": pack}
        if offer := game.offer(game.prepare(seats, pack=pack)):
            ids, picks = [each["id"] for each in reversed(offer["choices"])], offer["picks"]
            deal["setup"] = ids[:seats] if picks == 1 else [ids[:picks]]
        yield deal


def ready_deck_deals():
    """A joust for each two ready decks, and a melee. The cards' printed text is left out."""
    names = list(ready_decks())
    for decks in (*zip(names[:6], names[6:], strict=True), names[1::3]):
        setup = fourcrowns.new_match("thrones", cards=CARD_FILE, setup=decks).record()["setup"]
        for card in (card for deck in setup for card in deck["definitions"]):
            card.pop("text", None)
        yield {"game": "thrones", "preset": "official", "setup": setup}


def make_games():
    series = {f"{name}-pack": pack_deals(name) for name in NAMES}
    for name, deals in (series | {"thrones-ready-decks": ready_deck_deals()}).items():
        if not (path := RELEASE / f"games/{name}.jsonl.xz").exists():
            records = (play(deal | {"seed": f"{name} {n}"}) for n, deal in enumerate(deals))
            write(path, "".join(json.dumps(transcribe(record)) + "\n" for record in records))


def tables_of_every_kind(server):
    """Those that 0.1.0 had; each lesson at its middle step; a workbook; a bot's chosen deck."""
    learners = [start_lesson(server, game.name, lesson.id) for game, lesson in LESSONS]
    for learner, (_, lesson) in zip(learners, LESSONS, strict=True):
        follow(learner, until_step=len(lesson.steps) // 2)
    workbook = b64encode((PACKS / "for-a-crown.xlsx").read_bytes()).decode()
    from_workbook = Seat.host(server, "for-a-crown", pack_file=workbook, timer_seconds=None)
    chooser = Seat.host(server, "thrones", timer_seconds=None)
    chooser.guest().post("leave").raise_for_status()
    chooser.post("choice", seat=1, choice="lannister").raise_for_status()
    hosts = [*learners, against_bots(from_workbook), against_bots(chooser)]
    return hosts + live_tables(server, PACKS, CORE_DECK)


def make_release():
    if not (path := RELEASE / "interface.txt").exists():
        write(path, "".join(f"{line}\n" for line in sorted(promises())))
    for name in NAMES:
        export(PACKS / f"{name}.xlsx", "pack", "export", name, "--pack", PACKS / f"{name}.toml")
        if not (path := RELEASE / f"weights/{name}.json.xz").exists():
            write(path, (BUILT_IN / f"{name}.json").read_text("utf-8"))
    make_decks()
    make_games()
    with tempfile.TemporaryDirectory() as folder:
        cards = ("--cards", str(card_file(Path(folder))))
        dump = RELEASE / "database.sql.xz"
        make_database(dump, tables_of_every_kind, *cards, more_keys=["lesson"])


if __name__ == "__main__":
    make_records()
    make_release()
