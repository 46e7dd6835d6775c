import json

import pytest

import fourcrowns
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.errors import BadInput
from fourcrowns.games.thrones.game import GAME
from tests.games.thrones.published.invented import (
    CORE_DECK,
    UNIMPLEMENTED_DECK,
    card_file,
    deck_file,
)
from tests.support.playing import play_with_bots
from tests.support.server import Seat, Server

DECKS = "/api/games/thrones/decks"


@pytest.fixture(scope="module")
def with_cards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("with-cards")
    with Server(folder / "t.db", "--cards", str(card_file(folder))) as running:
        yield running


def read(server, text):
    answer = server.http.post(f"{DECKS}/read", json={"text": text, "name": "Levies"})
    return answer.raise_for_status().json()


def test_a_game_from_deck_files_replays_without_the_card_file(tmp_path):
    cards, deck = card_file(tmp_path), deck_file(tmp_path)
    match = fourcrowns.new_match("thrones", cards=cards, setup=[str(deck), deck], seed="files")
    record = json.dumps(play_with_bots(match).record())
    cards.unlink()
    assert fourcrowns.replay(json.loads(record)).outcome == match.outcome
    assert "Oak Levy" in record
    assert "Moor Witch" not in record


def test_two_drafts_with_one_name_are_told_apart(tmp_path):
    one = deck_file(tmp_path, f"Deck: Draft\n{CORE_DECK}", "one.txt")
    other = deck_file(tmp_path, f"Deck: Draft\n{CORE_DECK}Ser Odo's Heir (Core)", "other.txt")
    match = fourcrowns.new_match("thrones", cards=card_file(tmp_path), setup=[one, other, one])
    labels = [match.ruleset.seat_label(seat) for seat in range(3)]
    assert labels == ["Draft", "Draft (seat 2)", "Draft"]


def test_a_record_never_names_a_file(tmp_path):
    cards, deck = card_file(tmp_path), deck_file(tmp_path)
    record = play_with_bots(fourcrowns.new_match("thrones", cards=cards, setup=[deck])).record()
    record["setup"][0] = str(deck)
    with pytest.raises(BadInput, match="plain letters"):
        fourcrowns.replay(record)


def test_an_unimplemented_card_needs_the_hosts_consent_and_is_marked(with_cards):
    deck = read(with_cards, UNIMPLEMENTED_DECK)["deck"]
    refusal = Seat.host(with_cards, "thrones").post("choice", choice=deck).json()["detail"]
    assert "Ser Odo's Heir" in refusal
    assert "allow_unimplemented" in refusal
    host = Seat.host(with_cards, "thrones", options={"allow_unimplemented": True})
    host.post("choice", choice=deck).raise_for_status()
    host.post("start").raise_for_status()
    assert host.get("/pieces").json()["catalogue"]["cards"]["ser-odos-heir-low"]["unimplemented"]


def test_a_stored_table_opens_on_a_server_without_the_card_file(tmp_path):
    with Server(tmp_path / "t.db", "--cards", str(card_file(tmp_path))) as first:
        host = Seat.host(first, "thrones")
        host.post("choice", choice=read(first, CORE_DECK)["deck"]).raise_for_status()
        host.post("start").raise_for_status()
    with Server(tmp_path / "t.db") as second:
        snapshot = host.at(second).look()
        assert (snapshot["status"], snapshot["seats"][0]["choice"]["name"]) == ("playing", "Levies")
        assert "oak-levy" in host.at(second).get("/pieces").json()["catalogue"]["cards"]


def test_a_player_can_neither_name_a_file_nor_invent_a_card(with_cards, tmp_path):
    host, deck = Seat.host(with_cards, "thrones"), read(with_cards, CORE_DECK)["deck"]
    by_path = host.post("choice", choice=str(deck_file(tmp_path)))
    assert "plain letters" in by_path.json()["detail"]
    giant = {"id": "oak-levy", "name": "Oak Levy", "type": "character", "strength": 20}
    for field in ("definitions", " Definitions"):
        forged = host.post("choice", choice=deck | {field: [giant]})
        assert "may not define" in forged.json()["detail"]


def test_a_server_without_the_card_file_says_that_a_deck_needs_it(with_cards, server):
    deck = read(with_cards, CORE_DECK)["deck"]
    assert "--cards" in Seat.host(server, "thrones").post("choice", choice=deck).json()["detail"]


def test_official_comes_first_only_with_a_card_file(with_cards, server):
    def first_preset(at):
        games = {game["name"]: game for game in at.http.get("/api/games").json()}
        return games["thrones"]["presets"][0]["name"]

    assert (first_preset(with_cards), first_preset(server)) == ("official", "casual")


def test_the_builders_routes(with_cards):
    pool = {
        card["id"]: card for card in with_cards.http.get("/api/games/thrones/cards").json()["cards"]
    }
    assert pool["ash-levy"]["sets"] == ["Core", "Moors of Frost"]
    assert pool["tin-duke-low"]["tournament"] == ["restricted in joust", "banned in melee"]
    reading = read(with_cards, "House Stark\n2x Tin Duke\nOak Levy")
    assert reading["unread"][0]["choices"] == ["tin-duke-low", "tin-duke-kl"]
    verdict = with_cards.http.post(f"{DECKS}/check", json=reading["deck"]).json()
    assert verdict["problems"][0] == "it has 1 card and needs at least 60"
    written = with_cards.http.post(f"{DECKS}/write", json=reading["deck"]).json()["text"]
    assert read(with_cards, written)["deck"] == reading["deck"]
    octgn = with_cards.http.post(f"{DECKS}/write?file_type=o8d", json=reading["deck"]).json()[
        "text"
    ]
    sleeved = octgn.replace("</deck>", f"<sleeve>custom:Wolves:{'QUJD' * 110_000}</sleeve></deck>")
    assert read(with_cards, sleeved)["deck"] == reading["deck"]


def test_the_host_gives_a_bot_any_deck_and_it_keeps_it_at_a_rematch(with_cards):
    host, deck = Seat.host(with_cards, "thrones", seats=3), read(with_cards, CORE_DECK)["deck"]
    host.post("choice", choice=deck, seat=1).raise_for_status()
    host.post("choice", choice="martell", seat=2).raise_for_status()
    host.post("start").raise_for_status()
    _, first, second = (seat["choice"] for seat in host.look()["seats"])
    assert (first["name"], second) == ("Levies", "martell")
    host.post("close").raise_for_status()
    again = host.post("rematch").raise_for_status().json()["table"]
    seats = with_cards.http.get(f"/api/tables/{again}").json()["seats"]
    assert [seat["choice"] for seat in seats] == [None, first, second]


def test_nobody_chooses_for_a_person_and_only_the_host_for_a_bot(server):
    host = Seat.host(server, "thrones", seats=3)
    host.post("choice", choice="martell", seat=1).raise_for_status()
    guest = host.guest()
    assert host.look()["seats"][1]["choice"] is None
    assert "only the host" in guest.post("choice", choice="stark", seat=2).json()["detail"]
    for seat in (1, 3, -1):
        assert "no bot" in host.post("choice", choice="stark", seat=seat).json()["detail"]


def test_a_bot_with_no_deck_gets_a_random_house_that_nobody_has(server):
    setup = GAME.prepare(3)
    dealt = [GAME.deal_to_bots(setup, [1, 2], None, seeded_rng(str(n))) for n in range(30)]
    assert {(each.seat_setups[0], len({*each.seat_setups})) for each in dealt} == {("stark", 3)}
    assert len({each.seat_setups[1] for each in dealt}) == 6
    houses = set()
    for _ in range(12):  # the same House every time has one chance in 300 million
        host = Seat.host(server, "thrones")
        host.post("start").raise_for_status()
        houses.add(host.look()["seats"][1]["choice"])
    assert len(houses) > 1
