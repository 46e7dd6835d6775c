import pytest

from tests.support.server import Seat, two_people


@pytest.fixture
def finished(server):
    host, guest = two_people(server)
    host.post("concede").raise_for_status()
    return host, guest


def rematch(seat):
    answer = seat.post("rematch").raise_for_status().json()
    return Seat(seat.server, answer["table"], answer["token"])


def test_asking_again_after_a_lost_answer_gives_the_same_seat(finished):
    for seat, player in enumerate(finished):
        lost, again = rematch(player), rematch(player)
        assert (again.table, again.look()["seat"]) == (lost.table, seat)
        assert lost.get().status_code == 401


def test_a_seat_that_has_moved_on_cannot_be_fetched_back_with_the_old_games_token(finished):
    host, _ = finished
    new = rematch(host)
    new.spectator().post("claim", code=new.post("code").json()["code"]).raise_for_status()
    assert "already have a seat" in host.post("rematch").json()["detail"]


def test_a_cancelled_rematch_can_be_offered_again(finished):
    host, guest = finished
    cancelled = rematch(host)
    cancelled.post("close").raise_for_status()
    assert rematch(guest).table == rematch(host).table != cancelled.table


def test_the_seats_are_kept_for_their_players_until_the_host_frees_them(finished):
    host, guest = finished
    new = rematch(host)
    assert new.look()["seats"][1]["kept_for"] == "Guest"
    assert "kept for the players" in new.spectator().post("join", name="Cleo").json()["detail"]
    new.post("seats", seat=1, action="free").raise_for_status()
    assert new.guest(name="Cleo").look()["seat"] == 1
    assert guest.post("rematch").status_code == 409


def test_a_player_who_is_too_late_cannot_take_the_bots_seat(finished):
    host, guest = finished
    rematch(host).post("start").raise_for_status()
    assert "already started" in guest.post("rematch").json()["detail"]
