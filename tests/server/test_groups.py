import pytest
from websockets.exceptions import ConnectionClosed

from fourcrowns.registry import find_game
from fourcrowns.table.clock import LONGEST_SHOW
from tests.support.server import Seat, eventually, two_people


def test_the_timer_is_a_minute_unless_the_host_says_otherwise(server):
    assert Seat.host(server).look()["timer_seconds"] == 60
    assert Seat.host(server, timer_seconds=0).look()["timer_seconds"] is None


def test_a_table_where_nobody_moves_is_played_out_by_time_outs_and_then_bots(server):
    host, _ = two_people(server, timer_seconds=0.05)
    eventually(lambda: host.look()["outcome"])
    made_by = [move["by"] for move in host.get("/record").json()["moves"] if move["seat"] == 0]
    assert made_by[:2] == ["timeout", "timeout"]
    assert set(made_by[2:]) <= {"bot"}


def test_opening_the_table_again_takes_the_seat_back_and_reconnecting_does_not(server):
    host, guest = two_people(server, timer_seconds=1, preset="designer")

    def guest_is_away():
        if host.look()["decision"]:
            host.play("end")
        return host.look()["seats"][1]["away"]

    eventually(guest_is_away)
    with guest.pushes(present=False) as reconnected:
        assert next(reconnected)["seats"][1]["away"]
    assert "Guest is back." not in host.told("notice")
    with guest.pushes() as snapshots:
        assert next(snapshots)["seats"][1]["bot"] is None


def test_two_tabs_share_a_seat_and_closing_one_is_not_leaving(server):
    host, _ = two_people(server, timer_seconds=600)
    with host.pushes() as old:
        before = next(old)
        with host.pushes() as new:
            again = next(new)
        assert (again["seat"], again["decision"]) == (before["seat"], before["decision"])
        assert again["seconds_left"][0] <= before["seconds_left"][0] <= 600 + LONGEST_SHOW
        host.play("end")
        assert next(old)["seats"][0]["bot"] is None


def test_a_code_moves_a_seat_once_and_shuts_the_old_device_out(server):
    host, _ = two_people(server)
    with host.pushes() as snapshots:
        code = host.post("code").json()["code"]
        assert host.spectator().post("claim", code="WRONG").status_code == 403
        moved = host.spectator().post("claim", code=f" {code.lower()} ").json()
        with pytest.raises(ConnectionClosed, match=r"4401.*moved to another device"):
            list(snapshots)
    assert host.spectator().post("claim", code=code).status_code == 403
    assert Seat(server, host.table, moved["token"]).play("end").status_code == 200


def test_chat_is_pushed_once_and_the_host_can_mute(server):
    host, guest = two_people(server)
    with host.spectator().pushes() as snapshots:
        next(snapshots)
        for text in ("<b>hello</b>", "again"):
            guest.post("chat", text=text)
            assert [remark["text"] for remark in next(snapshots)["chat"]] == [text]
    assert guest.post("seats", seat=0, action="mute").status_code == 403
    host.post("seats", seat=1, action="mute")
    assert guest.post("chat", text="hm").status_code == 403
    assert host.spectator().post("chat", text="hm").status_code == 401


def test_a_freed_seat_goes_to_a_bot_until_someone_joins(server):
    host, guest = two_people(server)
    assert host.spectator().post("join", name="Late").status_code == 409
    host.post("seats", seat=1, action="free").raise_for_status()
    assert (guest.get().status_code, guest.get().json()) == (
        401,
        {"detail": "the host freed this seat"},
    )
    assert host.look()["seats"][1]["bot"] == "normal"
    assert host.guest(name="Late").look()["seat"] == 1
    assert host.look()["seats"][1]["bot"] is None


def test_hosting_can_be_handed_over(server):
    host, guest = two_people(server)
    host.post("seats", seat=1, action="make-host")
    assert [each.post("pause", paused=True).status_code for each in (host, guest)] == [403, 200]


def test_a_rematch_seats_both_at_one_new_table_with_the_same_rules(server):
    host, guest = two_people(server, preset="steady")
    assert host.post("rematch").status_code == 409
    host.post("concede")
    first = guest.post("rematch").json()
    second = host.post("rematch").json()
    assert first["table"] == second["table"] == host.look()["rematch"]
    new = Seat(server, first["table"]).look()
    assert (new["preset"], [seat["name"] for seat in new["seats"]]) == ("steady", ["Guest", "Host"])
    assert new["fingerprint"] != host.look()["fingerprint"]


def test_closing_a_table_reveals_its_seed_and_ends_play(server):
    host, guest = two_people(server)
    assert guest.post("close").status_code == 403
    assert guest.get("/export").status_code == 409
    host.post("close")
    assert guest.look()["seed"] == guest.get("/record").json()["seed"]
    assert host.post("moves", decision=0, move="end").status_code == 409
    assert "token" not in guest.get("/export").text


def test_hints_are_on_against_bots_and_the_hosts_choice_among_people(server):
    alone = Seat.host(server, options={"first_player": 0})
    alone.post("start")
    for host in (alone, two_people(server, hints=True)[0]):
        assert host.post("hint").json()["move"] in host.look()["decision"]["moves"]
    assert two_people(server)[0].post("hint").status_code == 403


def test_a_host_can_upload_a_pack(server):
    game = find_game("call-of-the-cards")
    text = game.builtin_packs()[game.default_pack].read_text()
    host, _ = two_people(server, pack=text.replace('"Captain"', '"Admiral"'))
    assert host.get("/pieces").json()["catalogue"]["cards"]["captain"]["name"] == "Admiral"
    wishes = {"game": game.name, "name": "A", "pack": text.replace("cost = 6", "cots = 6")}
    assert "'sword'" in server.http.post("/api/tables", json=wishes).json()["detail"]


def test_a_record_can_be_stepped_through_from_any_side(server):
    host, guest = two_people(server)
    dealt = guest.look()["view"]
    host.play("end")
    guest.post("concede")
    record = host.get("/record").json()
    replay = server.http.post("/api/replays", json={"record": record, "seat": 1}).json()
    assert replay["views"] == [dealt, guest.look()["view"], guest.look()["view"]]
    record["moves"][0]["move"] = "quest coronation"
    answer = server.http.post("/api/replays", json={"record": record})
    assert (answer.status_code, answer.json()["detail"][:17]) == (422, "move 1 is illegal")


def test_a_guest_can_leave_before_the_start(server):
    host = Seat.host(server)
    assert host.spectator().post("join", name="\u200b").status_code == 422
    host.guest().post("leave").raise_for_status()
    assert [seat["free"] for seat in host.look()["seats"]] == [False, True]
