"""Games between people."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.guests import Guest, gather, one_move, play_out
from webapp import create_app
from webapp.cards.pack import PACK
from webapp.cards.view import view
from webapp.features.play.asking import asking_for
from webapp.features.play.teaching import Seated
from webapp.features.rooms.log import from_text
from webapp.features.rooms.room import Logged, opened
from webapp.features.rooms.store import RoomStore
from webapp.storage.database import StorageError
from webapp.web.storage import now

pytestmark = pytest.mark.slow

SHORT = {"set": "2", "ranks": "6"}
SAMPLE = Path(__file__).parents[2] / "samples/rooms-1.json"
DEAL = "987654321"


def assert_sees_only_its_own(guest):
    match = guest.room.match
    seen = view(match.position, *guest.seat).table.values()
    hidden = set(PACK).difference(*seen)
    news = guest.client.get(f"{guest.url}/news", headers={"Accept": "application/json"})
    sent = guest.open().html + news.text + str(news.headers) + str(guest.response.headers)
    assert not hidden & set(re.findall(r"(?:#card-|value=\\?\")(\w\w)\b", sent))
    assert match.is_over or DEAL not in sent


@pytest.mark.parametrize(
    ("game", "people", "options"),
    [
        ("go-fish", 2, SHORT),
        ("go-fish", 2, {**SHORT, "players": "4"}),
        ("go-fish", 3, {"ranks": "6", "players": "3"}),
        ("speed", 2, {"colours": "alternate"}),
        ("speed", 1, {}),
        ("spit", 2, {"stocks": "4", "pile": "choose"}),
        ("crazy-eights", 2, {"players": "3", "twos": "draw"}),
        ("cheat", 3, {"ranks": "6"}),
        ("cheat", 2, {"ranks": "6", "players": "4"}),
        ("catch-the-ten", 3, {}),
    ],
)
def test_a_game_is_played_to_its_end_and_no_seat_is_sent_a_hidden_card(app, game, people, options):
    guests = gather(app, game, people, **options)
    everyone, host = [*guests, Guest(app, guests[0].url)], guests[0]
    assert [guest.seat for guest in guests] == list("abc"[:people])

    def check():
        if host.room.length % 7 == 0 and not host.room.match.is_over:
            for guest in everyone:
                assert_sees_only_its_own(guest)
                assert guest.has("#auto") == (guest.seat in host.room.awaited)
            assert host.client.get(f"/api/rooms/{host.room_id}").status_code == 404

    play_out(guests, check)
    record = host.client.get(f"/api/rooms/{host.room_id}").json
    assert (str(record["deal"]), record["steps"][-1]["action"]) == (DEAL, "end")
    for guest in guests:
        result = guest.page.select_one("[data-result]")["data-result"]
        has_partner = game == "catch-the-ten" and guest.seat == "c"
        assert (result == "won") == (record["winner"] == ("a" if has_partner else guest.seat))
        (stored,) = guest.client.get("/en/progress.json").json["games"]
        assert stored["result"] == result and host.room_id not in stored["key"]
    assert everyone[-1].open().has("[data-result=over]")


def test_again_waits_for_everyone_and_keeps_the_seats_and_the_score(app):
    host, guest = play_out(gather(app, "speed"))
    wins, points = host.room.wins, host.room.match.points
    host.move(do="go")
    assert host.has("[data-result]") and host.texts("#waiting") == ["Waiting for Catrìona."]
    guest.move(do="go")
    assert (host.open().seat, guest.seat) == ("a", "b") and not host.has("[data-result]")
    assert host.room.wins == wins and sum(wins.values()) == 1
    assert max(points.values()) >= 3 or host.room.match.points == points


def test_a_finished_game_is_stepped_through_beside_the_rules(app, read):
    host, _ = play_out(gather(app, name="peigi", **SHORT))
    first = host.page.select_one("#replay")["href"]
    last = len(host.client.get(f"/api/rooms/{host.room_id}").json["steps"]) - 1
    end = read(first.replace("/0?", f"/{last}?"))
    assert "Peigi got" in end.select_one("#said").text and end.select("#go-fish-win.lit")
    assert read(first.replace(".1", ".2"), 404)


def test_the_link_to_a_finished_game_leads_back_only_those_who_were_in_the_room(app, read):
    host, _ = play_out(gather(app, **SHORT))
    steps = read(link := host.page.select_one("#replay")["href"])
    assert host.room_id not in link + str(steps)
    back = steps.select_one("#back-to-room")["href"]
    assert host.client.get(back).location == host.url
    assert host.room_id not in str(read(back, 404))


def test_the_table_can_change_game(app):
    host, guest = play_out(gather(app, **SHORT))
    host.do("choose", game="spit").send("#start")
    assert guest.open().seat == "b" and guest.texts("h1") == ["Spit"]


def test_each_has_their_own_language_and_level_and_progress(app):
    learner, fluent = gather(app)
    fluent.open(fluent.url.replace("/en/", "/gd/"))
    learner.open(f"{learner.url}?level=type")
    seated = Seated(learner.room.match, "a")
    asking = asking_for(seated.with_teaching(level="type"), seated.offer.best, None)
    learner.move(to=asking.to_say.card)
    assert learner.has("input#answer") and learner.room.match.turn == 0
    learner.send("#move", answer=asking.question.solution.gd)
    assert learner.has("[data-verdict=right]") and not learner.has("#auto")
    asked = asking.question.solution.gd.replace("A bheil", "A Chatrìona, a bheil")
    assert fluent.open().texts(".asked .gd") == [asked]
    gives = fluent.room.match.offer("b").best.action == "give"
    fluent.send("#move", reply="yes" if gives else "no")
    assert fluent.room.match.turn == 2 and not fluent.has("[data-verdict]")
    counts = [len(one.client.get("/en/progress.json").json["reviews"]) for one in (learner, fluent)]
    assert counts == [1, 0]


def test_a_repeat_changes_nothing(app):
    host, _ = gather(app, "speed")
    action, fields = host.form("#move")
    sent = [host.client.post(action, data=fields | {"auto": "1"}).status_code for _ in range(2)]
    assert sent == [303, 409] and host.room.length == int(fields["turn"]) + 1


def plays(guest):
    match = guest.room.match
    legal = match.game.legal_moves(match.position)
    return [move for move in legal if move.action == "play" and move.player == guest.seat]


@pytest.mark.parametrize("same_pile", [False, True])
def test_of_two_moves_that_cross_the_second_is_made_or_told_why_not(app, same_pile):
    host, guest = guests = gather(app, "speed")
    game = host.room.game
    while True:
        position = host.room.match.position
        crossing = [
            (first, second)
            for first in plays(host)
            for second in plays(guest)
            if (second in game.legal_moves(game.perform(position, first).position)) != same_pile
        ]
        if crossing:
            break
        if host.room.match.is_over:
            guest.move(do="go"), host.move(do="go")
        else:
            one_move(guests if host.room.length % 2 else guests[::-1])
    host.open(), guest.open()
    for player, move in zip(guests, crossing[0], strict=True):
        player.send("#move", card=move.cards[0], to=move.target)
    is_held = crossing[0][1].cards[0] in host.room.match.position.table["b.hand"]
    assert is_held == same_pile == ("Mòrag was quicker." in guest.texts("#said")[0])


def test_a_move_that_loses_the_race_to_the_database_is_decided_again(app, monkeypatch):
    host, guest = gather(app, "speed")
    add = RoomStore.add

    def after_the_other(store, *how):
        monkeypatch.undo()
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(guest.send, "#move", auto="1").result()
        return add(store, *how)

    monkeypatch.setattr(RoomStore, "add", after_the_other)
    assert host.send("#move", auto="1").room.match.position.phase == "playing"


def test_with_the_database_down_a_room_says_so_and_then_carries_on(app, monkeypatch):
    host, _ = gather(app)
    action, fields = host.form("#move")

    def down():
        raise StorageError("down")

    with monkeypatch.context() as patch:
        patch.setattr(app.extensions["database"], "reading", down)
        refused = host.client.post(action, data=fields | {"auto": "1"})
        page = host.client.get(host.url)
    assert refused.status_code == page.status_code == 503 and "database is not" in page.text
    assert "Refresh" in page.headers
    assert host.send("#move", auto="1").room.match.turn == 1


def test_two_servers_share_a_room_on_postgresql(tmp_path, postgres):
    settings = {"TESTING": True, "DATA_DIR": tmp_path, "DATABASE_URL": postgres.new_database()}
    one, other = create_app(settings), create_app(settings)
    host = Guest(one, "/en/go-fish/together").send("#new-room", **SHORT)
    guest = Guest(other, host.url).send("#join").send("#start")
    assert all(each.has("[data-result]") for each in play_out([host.open(), guest.open()]))
    for app in (one, other):
        app.extensions["database"].engine.dispose()


def test_without_script_only_a_page_that_waits_refreshes_itself(app):
    host, guest = gather(app)
    assert guest.has("noscript [http-equiv=refresh]") and not host.has("[http-equiv=refresh]")


def test_a_log_in_the_first_format_replays(app):
    with app.app_context():
        entries = [from_text(json.dumps(one)) for one in json.loads(SAMPLE.read_text())]
        first, *rest = (Logged(number, now(), one) for number, one in enumerate(entries, 1))
    room = opened("sample", first)
    for logged in rest:
        room = room.after(logged)
    assert len({type(entry) for entry in entries}) == 8
    assert [one.deal for one in room.finished] == [int(DEAL)] and room.wins == {"a": 0, "b": 0}
    assert room.match.position.deal == int(DEAL) + 1 and room.looks["a"].name == "peigi"
