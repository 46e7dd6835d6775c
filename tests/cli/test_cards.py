import hashlib
import json
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from fourcrowns.cli import common
from fourcrowns.games.thrones.deck_builder import ThronesDeckBuilder
from fourcrowns.games.thrones.published import card_file as reader
from fourcrowns.games.thrones.published.source import CARD_SOURCE
from tests.games.thrones.published.invented import RECORDS, card_file, deck_file
from tests.support.needs import shared

FILE = json.dumps(RECORDS).encode()


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked += 1
        self.wfile.write(self.server.answer)


@pytest.fixture(autouse=True)
def mirror(tmp_path, monkeypatch):
    """Stands in for the card file's host, on loopback."""
    with HTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.asked, server.answer = 0, b"HTTP/1.0 200 OK\r\n\r\n" + FILE
        url = f"http://127.0.0.1:{server.server_port}/agot1.json"
        source = replace(CARD_SOURCE, url=url, sha256=hashlib.sha256(FILE).hexdigest())
        monkeypatch.setattr(ThronesDeckBuilder, "card_source", source)
        monkeypatch.setattr(common, "user_data_path", lambda *_, **__: tmp_path / "data")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("FOURCROWNS_CARDS", raising=False)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_the_pinned_hash_is_that_of_the_file_we_test_with():
    tested = shared("thrones/cards.json").read_bytes()
    assert hashlib.sha256(tested).hexdigest() == CARD_SOURCE.sha256


def test_nothing_is_fetched_until_asked_and_then_commands_find_it(cli, mirror, tmp_path):
    for command in (("deck", "check", deck_file(tmp_path)), ("cards", "list")):
        code, _, said = cli(*command)
        assert (code, "fourcrowns cards fetch" in said, mirror.asked) == (2, True, 0)
    code, out, _ = cli("cards", "fetch")
    assert (code, common.fetched_cards().read_bytes()) == (0, FILE)
    assert all(owner in out for owner in ("Fantasy Flight", "garlatlan", "asielorz"))
    assert cli("deck", "check", deck_file(tmp_path))[0] == 0
    assert ("already" in cli("cards", "fetch")[1], mirror.asked) == (True, 1)


def test_another_address_must_serve_the_same_file(cli, mirror, monkeypatch):
    source = ThronesDeckBuilder.card_source
    monkeypatch.setattr(ThronesDeckBuilder, "card_source", replace(source, url="unused"))
    code, _, said = cli("cards", "fetch", "--url", "agot1.json")
    assert (code, "give it with --cards" in said, mirror.asked) == (2, True, 0)
    genuine, mirror.answer = mirror.answer, mirror.answer + b" "
    assert "SHA-256" in cli("cards", "fetch", "--url", source.url)[2]
    mirror.answer = genuine
    code, out, _ = cli("cards", "fetch", "--url", source.url)
    assert (code, common.fetched_cards().read_bytes(), "start it again" in out) == (0, FILE, True)


def test_a_damaged_copy_is_fetched_again(cli):
    cli("cards", "fetch")
    common.fetched_cards().write_bytes(FILE[:100])
    assert (cli("cards", "fetch")[0], common.fetched_cards().read_bytes()) == (0, FILE)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"HTTP/1.0 404 Not Found\r\n\r\n", "404"),
        (b"HTTP/1.0 200 OK\r\n\r\n<html>Log in to this network</html>", "SHA-256"),
        (b"HTTP/1.0 200 OK\r\nContent-Length: 99999\r\n\r\n" + FILE[:50], "SHA-256"),
        (b"", "closed connection"),
    ],
    ids=["missing", "another file", "cut off", "no answer"],
)
def test_a_failure_keeps_nothing_and_says_how_to_get_the_file_by_hand(cli, mirror, answer, cause):
    mirror.answer = answer
    code, _, said = cli("cards", "fetch")
    assert (code, common.fetched_cards().exists()) == (2, False)
    for part in (cause, f":{mirror.server_port}/agot1.json", str(common.fetched_cards())):
        assert part in said


def test_the_list_counts_each_box_and_cycle(cli, tmp_path):
    rows = [
        row.split() for row in cli("cards", "list", "--cards", card_file(tmp_path))[1].split("\n")
    ]
    assert ["low", "Moors", "of", "Frost", "4", "of", "5", "80%"] in rows
    assert ["All", "31", "of", "32", "97%"] in rows


def test_a_card_is_shown_with_both_texts_and_how_they_differ(cli, tmp_path, monkeypatch):
    cards = ("--cards", card_file(tmp_path))
    out = cli("cards", "show", "LoW", "--missing", *cards)[1]
    assert (out.count("PRINTED"), "Not implemented" in out) == (1, True)
    draws = {"action": "any", "effects": {"do": "draw", "amount": 2}}
    ours = {"ser-odos-heir-low": {"abilities": [draws], "differs": {"2": "a yodel is two cards"}}}
    monkeypatch.setattr(reader, "behaviours", lambda: ours)
    out = cli("cards", "show", "ser-odos-heir-low", "--cards", card_file(tmp_path, RECORDS[1:]))[1]
    assert "Any Phase: Yodel. | Any phase: Draw 2 cards." in " ".join(out.split())
    assert "Only the generated text has '2': a yodel is two cards" in out
    assert "did you mean 'ash-levy'" in cli("cards", "show", "ash-levi", *cards)[2]


def test_showing_the_missing_cards_says_so_if_there_are_none(cli, tmp_path):
    code, out, _ = cli("cards", "show", "ash-levy", "--missing", "--cards", card_file(tmp_path))
    assert (code, out) == (0, "All of those cards are implemented.\n")


def test_a_name_that_is_like_no_other_is_answered_with_the_boxes_first(cli, tmp_path):
    assert "choose from core, low" in cli("cards", "show", "zzz", "--cards", card_file(tmp_path))[2]


def test_exporting_a_ready_deck_without_the_card_file_says_how_to_get_it(cli, tmp_path):
    export = ("deck", "export", "stark-wolves")
    assert "run fourcrowns cards fetch" in cli(*export)[2]
    assert "cards fetch" not in cli(*export, "--cards", card_file(tmp_path))[2]
