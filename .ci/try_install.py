"""Uses an installed copy, and prints what its games came to so that copies can be compared."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import fourcrowns

CHECKOUT = Path(__file__).resolve().parents[1]
CARD_FILE = CHECKOUT.parent / "shared/thrones/cards.json"
COMMAND = str(Path(sys.executable).with_name("fourcrowns"))
compiled = sys.argv[1] == "compiled"
fetch = build_opener(ProxyHandler({})).open


def check_data_files() -> None:
    """Weights, lessons, packs, cards' abilities, templates: all that is not Python."""
    sources, installed = CHECKOUT / "src/fourcrowns", Path(fourcrowns.__file__).parent
    tracked = subprocess.check_output(["git", "ls-files"], cwd=sources, text=True).splitlines()
    data = [name for name in tracked if not name.endswith(".py")]
    assert data
    missing = [name for name in data if not (installed / name).is_file()]
    assert not missing, f"not installed: {missing}"


def ask(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    data = None if body is None else json.dumps(body).encode()
    return json.load(fetch(Request(url, data, headers)))


def take_lesson(address: str, game: str, lesson: str) -> None:
    """Through all its steps, and to a hint in the free play."""
    opened = ask(f"{address}/api/lessons", {"game": game, "lesson": lesson, "name": "Ann"})
    table, token = f"{address}/api/tables/{opened['table']}", opened["token"]
    give_up = time.monotonic() + 120
    while time.monotonic() < give_up:
        seen = ask(table, token=token)
        stage, decision = seen["lesson"]["stage"], seen["decision"]
        if stage == "reading":
            ask(f"{table}/next", {"step": len(seen["lesson"]["steps"]) - 1}, token)
        elif stage == "moving":
            ask(f"{table}/moves", {"decision": decision["id"], "move": decision["moves"][0]}, token)
        elif stage == "free" and decision:
            assert ask(f"{table}/hint", {}, token)["move"] in decision["moves"]
            return
        else:
            time.sleep(0.02)
    raise AssertionError(f"the lesson {lesson} is stuck")


def use_the_table() -> list[str]:
    """Gives the games' names."""
    serve = [COMMAND, "serve", "--no-browser", "--port=0", "--pace=0"]
    serve += ["--database", f"{Path(sys.prefix).name}.sqlite3"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            script = re.search(r'src="([^"]+)"', fetch(address).read().decode())[1]
            assert fetch(address + script).headers.get_content_type() == "text/javascript"
            listed = ask(f"{address}/api/games")
            for game in listed:
                assert game["lessons"]
                for lesson in game["lessons"]:
                    take_lesson(address, game["name"], lesson["id"])
            return [game["name"] for game in listed]
        finally:
            server.terminate()


def simulate(game: str, *arguments: str) -> Any:
    command = [COMMAND, "simulate", game, "--seed=install", "--workers=1", "--json", *arguments]
    done = subprocess.run(command, capture_output=True, check=True, text=True)
    figures = json.loads(done.stdout)
    assert figures.pop("compiled") == compiled
    assert done.stderr.count("no C compiler") == (0 if compiled else 1), done.stderr
    print(figures | {"cpu_seconds": None})
    return figures


def play_published_cards() -> None:
    """A card file holds no abilities. They come with the package, or the decks are refused."""
    decks = ["stark-wolves", "lannister-intrigue"]
    match = fourcrowns.new_match("thrones", seed="install", cards=CARD_FILE, setup=decks)
    bot = fourcrowns.bot("normal", seed=1)
    while match.to_act:
        match.play(match.to_act[0], bot.choose(match, match.to_act[0]))
    used = sum(entry["kind"] == "ability" for entry in match.log(None))
    assert used
    print(match.outcome, used)


check_data_files()
games = use_the_table()
assert len(games) == 4
for game in games:
    simulate(game, "--games=20")
    simulate(game, "--games=2", "--bots=learned")  # which plays by the installed weights
if CARD_FILE.exists():
    play_published_cards()
else:
    print(f"No published cards were played: there is no {CARD_FILE}", file=sys.stderr)
