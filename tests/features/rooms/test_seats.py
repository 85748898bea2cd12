"""Coming to a room, leaving it and coming back."""

import pytest

from tests.guests import Guest, gather, one_move, play_out
from webapp.features.rooms import upkeep, visit
from webapp.features.rooms.talk import MOST_IN_A_MINUTE

SHORT = {"set": "2", "ranks": "6"}


@pytest.mark.parametrize("address", ["", "games", "go-fish", "speed", "spit", "speed/play"])
def test_the_way_in_is_on_the_home_page_and_every_game(read, address):
    assert read(f"/en/{address}").select("a[href$='/together']")


def test_a_preview_takes_no_seat_and_a_guest_needs_one_tap(app):
    (host,) = gather(app, people=1, start=False)
    assert host.page.select_one("#invitation")["href"].endswith(host.url)
    for _ in range(3):
        app.test_client().get(host.url)
    assert list(host.room.people) == ["a"]
    Guest(app, host.url).send("#join")
    assert host.open().texts(".seats b") == ["Mòrag", "Catrìona"]


def test_names_and_faces_are_ours_and_no_two_are_alike(app):
    (host,) = gather(app, people=1, start=False, players="3", name="peigi", face="tormod")
    Guest(app, host.url).send("#join", name="peigi", face="tormod")
    Guest(app, host.url).send("#join", name="<b>Bob</b>", face="../x")
    assert host.open().texts(".seats b") == ["Peigi", "Mòrag", "Catrìona"]
    assert len({looks.face for looks in host.room.looks.values()}) == 3
    assert "Bob" not in host.html and not host.has("input[type=text], textarea")


def test_a_latecomer_watches_and_cannot_take_a_seat(app):
    host, _ = gather(app)
    late = Guest(app, host.url)
    assert late.has("#board") and late.seat == "" and not late.has("#join, #auto")
    assert not late.has("#board use[href*='#card-']")
    before = host.room.length
    token = late.form("#move")[1]["csrf_token"]
    for action in ("/join", "/replace", "/say", "/start", ""):
        form = {"csrf_token": token, "seat": "a", "phrase": "hello", "auto": "1", "turn": before}
        assert late.client.post(host.url + action, data=form).status_code == 409
    assert host.room.length == before


def test_someone_who_is_away_is_shown_so_and_comes_back_to_their_seat(app, clock):
    host, guest = gather(app)
    clock.passes(minutes=5)
    assert guest.open().has(".player.away") and guest.texts("#sign p") == ["Mòrag is away."]
    assert host.open().seat == "a" and host.has("#auto")
    assert not guest.open().has(".player.away")


def test_another_browser_gets_the_seat_back_if_the_table_lets_it(app, clock):
    host, in_chat_app = gather(app)
    hand = host.room.match.position.table["b.hand"]
    own = Guest(app, host.url).send("form:has([name=seat][value=b])")
    assert host.open().do("answer").response.status_code == 409  # that seat is still there
    clock.passes(seconds=20)
    own.open()
    clock.passes(seconds=20)
    host.open().do("answer")
    assert own.open().seat == "b" and in_chat_app.open().seat == ""
    assert all(f"#card-{card}" in own.html for card in hand)


def test_the_table_can_refuse(app):
    host, guest = gather(app)
    stranger = Guest(app, host.url).send("form:has([name=seat][value=b])")
    host.open().do("answer", no="1")
    assert (stranger.open().seat, guest.open().seat) == ("", "b") and not host.has("#sign p")


@pytest.mark.parametrize(("game", "options"), [("go-fish", SHORT), ("speed", {})])
def test_the_computer_takes_over_from_one_who_has_gone_and_gives_the_seat_back(
    app, clock, game, options
):
    host, guest = gather(app, game, **options)
    while host.room.awaited != ["a"]:
        guest.move(auto="1")
    assert guest.open().do("replace").response.status_code == 409
    clock.passes(minutes=2)
    guest.open().do("replace")
    assert guest.texts(".far .standing") == ["The computer"]
    play_out([guest])
    assert host.open().seat == "" and host.send("#join").seat == "a"


def test_one_who_keeps_the_page_open_cannot_hold_the_table_up_for_ever(app, clock):
    host, guest = gather(app)
    clock.passes(seconds=61)
    host.open()
    assert guest.open().do("replace").response.status_code == 200
    assert one_move([guest]).room.computers.keys() == {"a"}


def test_talk_is_our_phrases_and_calls_the_other_by_name(app, clock):
    host, guest = gather(app)
    host.send("#say", phrase="well-done")
    assert guest.open().texts("#said .speech .gd") == ["'S math a rinn thu, a Chatrìona!"]
    assert host.send("#say", phrase="Visit my site").response.status_code == 409
    clock.passes(minutes=1)
    said = [host.send("#say", phrase=("wait", "sorry")[n % 2]).response for n in range(13)]
    assert [one.status_code for one in said] == [200] * MOST_IN_A_MINUTE + [409]


def test_talk_to_several_takes_sibh(app):
    host, guest, _ = gather(app, people=3, players="3")
    host.send("#say", phrase="thank-you")
    assert guest.open().texts("#said .speech .gd") == ["Tapadh leibh!"]


def test_rooms_and_watchers_are_limited(app, monkeypatch):
    (host,) = gather(app, people=1)
    monkeypatch.setattr(visit, "MOST_WATCHERS", 2)
    statuses = [Guest(app, host.url).open().response.status_code for _ in range(3)]
    assert statuses == [200, 200, 429] and host.open().response.status_code == 200
    monkeypatch.setattr(upkeep, "MOST_ROOMS", 1)
    assert Guest(app, "/en/spit/together").send("#new-room").response.status_code == 503


def test_an_unused_room_is_deleted(app, clock):
    (old,) = gather(app, people=1)
    clock.passes(days=2)
    (newer,) = gather(app, people=1)
    clock.passes(days=29)
    upkeep.delete_unused(app.extensions["database"], clock.now)
    assert "That room was not found." in old.open().html and newer.open().seat == "a"


def test_each_player_is_shown_who_their_partner_is(app):
    guests = gather(app, "catch-the-ten", people=4, start=False)
    names = guests[0].open().texts(".seats b")
    across = [*names[2:], *names[:2]]
    for guest, partner in zip(guests, across, strict=True):
        assert guest.open().texts(".seats li:has(.partner) b") == [partner]
    guests[0].send("#start")
    for guest, partner in zip(guests, across, strict=True):
        assert guest.open().texts(".plate:has(.standing) strong") == [partner]
        assert guest.texts(".plate .standing") == ["Partner"]


def test_two_people_can_choose_to_be_partners(app):
    host, guest = gather(app, "catch-the-ten", start=False)
    name = guest.texts(".seats b")[1]
    guest.send(".seats form[action*='/join']")
    assert host.open().texts(".seats li:has(.partner) b") == [name]
    host.send("#start")
    assert (host.seat, guest.open().seat) == ("a", "c")


def test_chat_is_shown_once_to_someone_who_is_being_asked(app):
    host, guest = gather(app, "cheat")
    host.move(auto="1").send("#say", phrase="hurry-up")
    assert guest.open().has(".asked") and guest.has(".instruction .speech")
    assert " ".join(guest.texts("#said")).count("Hurry up") == 1
