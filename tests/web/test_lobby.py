import segno

from fellowship.table.presence import Patience
from tests.table.tables import FELLOWSHIP, GUESTS_EVENT, QUIET, position
from tests.web.hosts import Device, close_code, heard, online_pair, refusal, running


def holders(device):
    return [(seat["name"], seat["member"]) for seat in device.get()["table"]["seats"]]


def test_guests_look_in_give_a_name_and_take_seats(api):
    host = Device.found(api, players=3, online=True, names=["Host"])
    invitation = host.link()
    assert invitation.token == host.link().token
    assert invitation.get("/lobby")["summary"]["names"] == ["Host", "", ""]
    assert refusal(invitation.ask("GET")) == (403, "wrong_token")
    assert refusal(invitation.ask("POST", "/members", {"name": " "})) == (422, "name_needed")
    taken = invitation.ask("POST", "/members", {"name": "Late", "seat": 0})
    assert refusal(taken) == (409, "seat_taken")
    guest = invitation.join(name="Guest", seat=1)
    guest.ask("PUT", "/seats/2", {"name": "Sibling"})
    guest.ask("PATCH", "/me", {"name": "Friend"})
    assert holders(host) == [("Host", 0), ("Friend", 1), ("Sibling", 1)]
    assert refusal(guest.ask("PUT", "/seats/3")) == (404, "no_seat")
    assert refusal(host.play("end_actions")) == (409, "not_started")
    assert refusal(guest.ask("POST", "/start")) == (403, "host_only")
    assert host.ask("POST", "/start").json()["table"]["started"]


def test_the_link_has_its_secret_in_the_fragment_and_its_own_qr_code(api):
    host, _ = online_pair(api)
    link = host.ask("POST", "/invite").json()
    assert link["url"].startswith(f"{str(api.base_url).rstrip('/')}/join/{host.id}#invite=")
    assert not link["reachable"]
    modules = [list(row) for row in segno.make_qr(link["url"]).matrix]
    assert [list(map(int, row)) for row in link["qr"]] == modules


def test_an_invitation_is_for_one_game_and_can_be_renewed(api):
    (host, guest), (other, _) = online_pair(api), online_pair(api)
    old = [host.link(), guest.link()]
    assert refusal(guest.ask("POST", "/invite", {"renew": True})) == (403, "host_only")
    new = host.link(renew=True)
    for stranger in (*old, Device(api, other.id, new.token)):
        assert refusal(stranger.ask("GET", "/lobby")) == (403, "wrong_invitation")
        assert refusal(stranger.ask("POST", "/members", {"name": "X"})) == (403, "wrong_invitation")
    assert new.join(name="X").get()["you"]["seats"] == []


def test_a_spectator_watches_and_cannot_act(api):
    host, _ = online_pair(api)
    spectator = host.link().join(name="Spectator")
    assert host.play(QUIET).json()["position"] == spectator.get()["position"]
    request = host.play(FELLOWSHIP).json()["table"]["request"]
    assert refusal(spectator.play(GUESTS_EVENT)) == refusal(spectator.undo()) == (403, "spectator")
    answer = spectator.ask("POST", f"/requests/{request['id']}/answer", {"agree": True})
    assert refusal(answer) == (403, "not_asked")
    assert refusal(spectator.ask("DELETE", "/seats/1")) == (403, "host_only")


def test_a_handover_link_moves_a_player_to_another_device_once(api):
    _, guest = online_pair(api)
    link = guest.link("handover")
    assert link.join().play(GUESTS_EVENT).status_code == 200
    assert refusal(link.ask("POST", "/members", {})) == (403, "wrong_invitation")


def test_the_host_frees_a_seat_and_sends_someone_away(api):
    host, guest = online_pair(api)
    assert refusal(guest.ask("DELETE", "/seats/0")) == (403, "host_only")
    host.ask("DELETE", "/seats/1")
    assert refusal(guest.play(GUESTS_EVENT)) == (403, "spectator")
    guest.ask("PUT", "/seats/1")
    with guest.screen() as screen:
        heard(screen)
        host.ask("DELETE", "/members/1")
        assert close_code(screen) == 4401
    assert refusal(guest.ask("GET")) == (403, "wrong_token")
    assert refusal(host.ask("DELETE", "/members/0")) == (409, "host_stays")
    assert holders(host) == [("Host", 0), ("Guest", None)]


def test_the_others_can_finish_a_game_that_the_host_has_left(tmp_path):
    with running(tmp_path, patience=Patience(away=0)) as api:
        _, guest = online_pair(api)
        guest.ask("DELETE", "/seats/0")
        guest.ask("PUT", "/seats/0")
        assert guest.play(QUIET).status_code == 200


def test_a_game_at_one_screen_can_be_shared_later(api):
    host = Device.found(api, position=position())
    assert refusal(host.ask("POST", "/invite")) == (409, "not_online")
    assert refusal(host.ask("DELETE", "/seats/1")) == (409, "not_online")
    host.ask("POST", "/share", {"name": "Host"})
    host.ask("DELETE", "/seats/1")
    assert host.link().join(name="Guest", seat=1).play(GUESTS_EVENT).status_code == 200
