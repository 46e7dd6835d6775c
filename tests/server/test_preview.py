from tests.support.server import Seat, eventually, two_people


def choosing_attackers(server):
    host = Seat.host(server, "thrones", seats=2, timer_seconds=None)
    host.post("start").raise_for_status()
    while True:
        seen = eventually(lambda: (seen := host.look())["decision"] and seen)
        if seen["view"]["prompt"]["kind"] == "attackers":
            return host, seen
        moves = seen["decision"]["moves"]
        host.play("pass" if "pass" in moves else moves[0])


def test_a_preview_shows_the_view_that_the_picks_lead_to_and_plays_nothing(server):
    host, before = choosing_attackers(server)
    decision, pick = before["decision"]["id"], before["decision"]["moves"][0]
    previewed = host.post("preview", decision=decision, moves=[pick]).raise_for_status().json()
    assert host.look() == before
    for moves, why in (([pick, pick], "already chosen"), ([pick, "done"], "more than mark")):
        assert why in host.post("preview", decision=decision, moves=moves).json()["detail"]
    host.play(pick).raise_for_status()
    assert host.look()["view"] == previewed
    assert host.post("preview", decision=decision, moves=[]).status_code == 409


def test_only_the_deciding_seat_may_ask_and_never_about_a_draw(server):
    host, guest = two_people(server)
    decision = host.look()["decision"]
    discard = next(move for move in decision["moves"] if move.startswith("discard"))
    refusal = host.post("preview", decision=decision["id"], moves=[discard])
    assert "more than mark a choice" in refusal.json()["detail"]
    assert guest.post("preview", decision=0, moves=[]).status_code == 409
    assert host.spectator().post("preview", decision=0, moves=[]).status_code == 401
