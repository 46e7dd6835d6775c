"""Files sent as bytes, which only the server turns into text."""

import json
from base64 import b64encode

import openpyxl
import pytest

import fourcrowns
from benchmarks.costly_packs import thrones_pack
from fourcrowns.engine.setup import FoldedPack
from fourcrowns.packs.content import MAX_PACK_BYTES
from fourcrowns.packs.toml_text import parse_toml
from fourcrowns.registry import find_game
from fourcrowns.table.entries import Opened
from tests.support.server import two_people

READ_DECK = "/api/games/thrones/decks/read"
GAME = find_game("call-of-the-cards")
PACK = GAME.builtin_packs()[GAME.default_pack].read_text("utf-8").replace('"Captain"', '"Capitán"')


def saved(text, encoding="utf-8"):
    return b64encode(text.encode(encoding)).decode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "cp1252"])
def test_a_pack_a_deck_and_a_record_read_as_their_text_does(server, encoding):
    host, _ = two_people(server, pack_file=saved(PACK, encoding))
    assert host.get("/pieces").json()["catalogue"]["cards"]["captain"]["name"] == "Capitán"

    listed = "Deck: Café\nHouse Stark\n3x Señor\n"
    reading = server.http.post(READ_DECK, json={"file": saved(listed, encoding)}).json()
    assert reading["deck"]["name"] == "Café"
    assert reading == server.http.post(READ_DECK, json={"text": listed}).json()

    record = fourcrowns.new_match(GAME.name, seed="é").record()
    record["players"][0]["name"] = "Zoë"
    file = saved(json.dumps(record, ensure_ascii=False), encoding)
    assert server.http.post("/api/records/read", json={"file": file}).json() == record


@pytest.mark.parametrize(
    ("route", "body", "said"),
    [
        (READ_DECK, {}, "send its text or its file"),
        (READ_DECK, {"text": "", "file": ""}, "not both"),
        (READ_DECK, {"file": "a"}, "file"),
        (READ_DECK, {"file": saved("\0\0\0\0")}, "not a text file"),
        ("/api/records/read", {"file": saved('{"format": 1, ')}, "cut off"),
        (
            "/api/tables",
            {"game": GAME.name, "name": "A", "pack_file": saved("#" * (MAX_PACK_BYTES + 1))},
            "pack_file: the file is larger than the limit of 1,048,576 bytes",
        ),
    ],
    ids=range(6),
)
def test_a_bad_upload_is_refused_with_its_cause(server, route, body, said):
    answer = server.http.post(route, json=body)
    assert answer.status_code == 422
    assert said in answer.json()["detail"]


def test_a_workbook_opens_a_table_and_its_mistakes_name_their_cells(server, cli, tmp_path):
    path = tmp_path / "mine.xlsx"
    cli("pack", "export", GAME.name, "--output", path)
    book = openpyxl.load_workbook(path)

    def uploaded():
        book.save(path)
        file = b64encode(path.read_bytes()).decode()
        return server.http.post(
            "/api/tables", json={"game": GAME.name, "name": "A", "pack_file": file}
        )

    book["companions"]["B2"], book["quests"]["AZ1"] = "Knave", "Artist"
    opened = uploaded().json()
    (warning,) = opened["warnings"]
    assert "sheet quests, row 1, column AZ: unknown column 'Artist'" in warning
    pieces = server.http.get(f"/api/tables/{opened['table']}/pieces").json()
    assert pieces["catalogue"]["cards"]["rogue"]["name"] == "Knave"
    book["companions"]["C2"] = "many"
    assert "sheet companions, row 2, column C (copies): should be" in uploaded().json()["detail"]


def test_a_table_keeps_only_the_cards_in_play_and_still_gives_its_whole_pack(server):
    spare = '[[cards]]\nid = "spare"\nname = "Späre"\ntype = "location"\n'
    host, _ = two_people(server, game="thrones", options={}, pack=thrones_pack(spare=spare))
    assert host.get("/pieces").json()["catalogue"]["cards"]["spare"]["name"] == "Späre"
    host.post("close").raise_for_status()
    record = host.get("/record").json()
    assert "spare" in [card["id"] for card in record["pack"]["cards"]]
    game = find_game("thrones")
    in_play = game.pack_in_play(fourcrowns.replay(record).setup)
    assert sorted(in_play.cards_by_id) == ["c0", "c1", "c2", "p"]


def test_a_folded_setup_is_stored_as_the_whole_one_was():
    setup = GAME.prepare(pack=parse_toml(PACK, "pack"))
    fields = {"seed": "s", "bot": "easy", "timer_seconds": None, "hints": False, "at": 1}
    entry = Opened.of(setup, **fields)
    assert isinstance(entry.as_setup.pack, FoldedPack)
    assert json.loads(entry.body()) == json.loads(Opened(setup=setup.to_json(), **fields).body())
    assert (entry.as_setup.hash, dict(entry.as_setup.pack)) == (setup.hash, setup.pack)
