"""The front, driven as Granian drives it."""

import asyncio
import io
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import Blueprint, request, send_file
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp.texts.edition import CONTENT
from webapp.web.delivery import public
from webapp.web.serving import bodies, lanes
from webapp.web.serving import response_cache as kept
from webapp.web.serving.asgi import Front
from webapp.web.uploads import FORM_BYTES, takes_upload

UPLOAD = 1_000_000


@pytest.fixture
def made():
    return []


@pytest.fixture
def unstuck():
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture
def front(app, made, unstuck):
    app.config["WTF_CSRF_ENABLED"] = False
    trial = Blueprint("trial", __name__, url_prefix="/trial/of/the/front")

    @trial.get("/page")
    @public
    def page():
        made.append(request.url)
        return f"{request.url} {len(made)}"

    @trial.get("/sound")
    @public
    def sound():
        return send_file(io.BytesIO(b"0123456789"), "audio/mpeg", etag="sound", max_age=60)

    @trial.get("/stuck")
    def stuck():
        return str(unstuck.wait(60))

    @trial.post("/form")
    def form():
        made.append(request.get_data())
        return str(len(made[-1]))

    @trial.post("/upload")
    @takes_upload(UPLOAD)
    def upload():
        return form()

    app.register_blueprint(trial)
    return Front(app)


async def ask(front, name, *pieces, promised=None, pause=0, ends=True, raw=(), **headers):
    """Sends the pieces as a body. One that never `ends` falls silent after them."""
    path, _, query = (name if name[0] == "/" else f"/trial/of/the/front/{name}").partition("?")
    headers = {"host": "localhost", **headers} | ({"content_length": promised} if promised else {})
    pairs = [(name.replace("_", "-"), str(value)) for name, value in headers.items()]
    scope = {
        "type": "http",
        "scheme": "http",
        "method": "POST" if pieces else "GET",
        "http_version": "1.1",
        "path": path,
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in (*pairs, *raw)],
    }
    waiting, sent = list(pieces), {}

    async def receive():
        await asyncio.sleep(pause if waiting or ends else 60)
        piece = waiting.pop(0) if waiting else b""
        return {"type": "http.request", "body": piece, "more_body": bool(piece)}

    async def send(event):
        sent.update(event)

    await front(scope, receive, send)
    return kept.WholeResponse(sent["status"], sent["headers"], sent["body"])


def run(*requests):
    async def together():
        return await asyncio.gather(*requests)

    # Playwright may already have an event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, together()).result()


def test_a_page_that_thirty_ask_for_at_once_is_made_once(front, made):
    replies = run(*(ask(front, "page") for _ in range(30)))
    assert len(made) == len({reply.body for reply in replies}) == 1


def test_a_kept_page_answers_a_conditional_request(front, made):
    (first,) = run(ask(front, "page"))
    (again,) = run(ask(front, "page", if_none_match=first.header(b"etag").decode()))
    assert (again.status, again.body, len(made)) == (304, b"", 1)


def test_a_range_is_not_answered_with_the_kept_whole(front):
    assert run(ask(front, "sound"))[0].body == b"0123456789"
    (part,) = run(ask(front, "sound", range="bytes=0-1"))
    assert (part.status, part.body) == (206, b"01")


def test_a_page_is_kept_for_its_own_address_and_encoding(front, made):
    others = [{"host": "other"}, {"x_forwarded_prefix": "/a"}, {"accept_encoding": "br"}]
    for _first_and_kept in range(2):
        run(ask(front, "page"), ask(front, "page?à"), *(ask(front, "page", **o) for o in others))
    assert len(made) == 5


@pytest.mark.parametrize(
    "odd",
    [
        [("x_forwarded_prefix", "/spoilt")],
        [("x-forwarded_host", "spoilt")],
        [("accept_encoding", "br")],
        [("accept-encoding", "br"), ("accept-encoding", "identity")],
    ],
)
def test_one_readers_odd_headers_spoil_nobody_elses_page(app, front, odd):
    app.wsgi_app = ProxyFix(app.wsgi_app, x_host=1, x_prefix=1)
    run(ask(front, "page", raw=odd))
    assert run(ask(front, "page"))[0].body.startswith(b"http://localhost/trial/of/the/front/page")


def test_a_new_edition_has_its_pages_made_afresh(app, front, made):
    run(ask(front, "page"))
    app.config["EDITION"] = app.config["EDITION"].with_files({CONTENT / "extra.txt": b""})
    run(ask(front, "page"))
    assert len(made) == 2


def test_private_pages_and_errors_are_not_kept(front):
    first, second = (run(ask(front, "/en/progress"))[0] for _ in range(2))
    assert first.header(b"set-cookie") != second.header(b"set-cookie")
    english, gaelic = (run(ask(front, "/x/y", accept_language=tag))[0] for tag in ("en", "gd"))
    assert english.status == 404 and english.body != gaelic.body


def test_the_kept_pages_are_bounded(front, made, monkeypatch):
    monkeypatch.setattr(kept, "KEPT_OVERHEAD", kept.KEPT_BYTES // 10)
    for visit in [*range(10), 9, 0]:
        run(ask(front, f"page?{visit}"))
    assert len(made) == 11


def test_a_stuck_part_holds_up_no_other(front, unstuck):
    async def read():
        replies = [await ask(front, name) for name in ("page", "/en/spit/play", "/en/practice")]
        unstuck.set()
        return {reply.status for reply in replies}

    *stuck, statuses = run(*(ask(front, "stuck") for _ in range(10)), read())
    assert statuses == {200} and {reply.body for reply in stuck} == {b"True"}


@pytest.mark.parametrize(
    ("parts", "seconds"),
    [
        (["rules", "rules"], lanes.USUAL_TURN_SECONDS),
        (["rules", "rules", "practice"], lanes.SHORT_TURN_SECONDS),
    ],
)
def test_threads_take_short_turns_when_two_parts_have_work(parts, seconds):
    queues, together = lanes.Lanes(), threading.Barrier(len(parts), timeout=60)
    all_queued = threading.Event()

    async def last():
        all_queued.set()

    def turn():
        all_queued.wait(60)
        interval = sys.getswitchinterval()
        together.wait()
        return interval

    *seen, _ = run(*(queues.run(lanes.Lane(part, "private"), turn) for part in parts), last())
    assert seen == [pytest.approx(seconds, abs=2e-6)] * len(parts)


def test_a_silent_body_is_dropped_and_a_slow_one_gets_through(front, made, monkeypatch):
    monkeypatch.setattr(bodies, "SILENCE_SECONDS", 0.5)
    silent, slow = run(
        ask(front, "form", b"a", promised=300, ends=False),
        ask(front, "form", *[b"b"] * 40, promised=40, pause=0.02),
    )
    assert (silent.status, silent.header(b"connection")) == (408, b"close")
    assert b"connection to the site was lost" in silent.body
    assert slow.status == 200 and made == [b"b" * 40]


def test_each_view_has_its_own_limit(front, made):
    large = b"x" * (FORM_BYTES + 1)
    replies = run(
        ask(front, "form", b"x", promised=len(large), ends=False),
        ask(front, "form", large, transfer_encoding="chunked", ends=False),
        ask(front, "upload", b"x", promised=2 * UPLOAD, ends=False),
        ask(front, "upload", large, large, transfer_encoding="chunked"),
    )
    assert [reply.status for reply in replies] == [413, 413, 413, 200]
    assert made == [large * 2]


@pytest.mark.parametrize("room", [("ROOM_BYTES", UPLOAD), ("ROOM_FILES", 1)])
def test_uploads_share_a_bounded_room_that_forms_do_not_need(front, monkeypatch, room):
    monkeypatch.setattr(bodies, *room)
    piece = b"x" * UPLOAD
    replies = run(*(ask(front, "upload", piece) for _ in range(2)), ask(front, "form", b"a"))
    assert [reply.status for reply in replies] == [200, 503, 200]
    assert run(ask(front, "upload", piece))[0].status == 200
