from fourcrowns.bots.weights import BUILT_IN
from tests.support.server import Seat, Server, eventually

BOT = """
from pathlib import Path

class Last:
    def choose(self, position, seat):
        Path(__file__).with_name("asked").write_text(type(position).__name__)
        return position.moves(seat)[-1]
"""


def test_a_host_offers_a_bot_by_name_and_no_request_can_name_code(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    code = f"{tmp_path / 'mine.py'}:Last"
    with Server(tmp_path / "t.db", "--bot", f"Idler={code}") as server:
        assert server.http.get("/api/games").json()[0]["bots"][-1] == "Idler"
        for name in (code, f"Idler={code}", "hard:1000000", "expert:5", f"expert:{code}"):
            wish = {"game": "call-of-the-cards", "name": "Ann", "bot": name}
            answer = server.http.post("/api/tables", json=wish)
            assert (answer.is_client_error, "unknown bot" in answer.text) == (True, True)
        host = Seat.host(server, bot="Idler", options={"first_player": 1}, timer_seconds=None)
        host.post("start").raise_for_status()
        eventually(lambda: host.look()["decision"])
        assert host.look()["seats"][1]["bot"] == "Idler"
        assert (tmp_path / "asked").read_text() == "Position"


def test_trained_weights_are_offered_only_in_their_game(tmp_path):
    weights = BUILT_IN / "call-of-the-cards.json"
    with Server(tmp_path / "t.db", "--bot", f"Pupil=expert:5:{weights}") as server:
        games = server.http.get("/api/games").json()
        assert [game["name"] for game in games if "Pupil" in game["bots"]] == ["call-of-the-cards"]
        wish = {"game": "for-a-crown", "name": "Ann", "bot": "Pupil"}
        assert "unknown bot" in server.http.post("/api/tables", json=wish).text
        host = Seat.host(server, bot="Pupil", options={"first_player": 1}, timer_seconds=None)
        host.post("start").raise_for_status()
        eventually(lambda: host.look()["decision"])
        assert host.look()["seats"][1]["bot"] == "Pupil"
