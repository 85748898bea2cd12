"""A real server, and senders that stop part of the way."""

import socket
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest

from tests.pupil import HttpClient, Pupil, hidden_fields
from tests.servers import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


def post(server, headers, body):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    lines = [
        "POST /en/practice HTTP/1.1",
        f"Host: 127.0.0.1:{server.port}",
        "Content-Type: application/x-www-form-urlencoded",
        *headers,
    ]
    connection.sendall("\r\n".join([*lines, "", body]).encode())
    return connection


def test_a_hundred_stalled_posts_hold_up_nobody_and_are_dropped(server):
    with ExitStack() as stack:
        stalled = [
            stack.enter_context(post(server, ["Content-Length: 300"], "ticket="))
            for _ in range(100)
        ]
        pupil = Pupil(HttpClient(server.url))
        assert pupil.open("/spit/5/5").status == 200
        assert pupil.open().answer().verdict == "right"
        for connection in stalled:
            with connection.makefile("rb") as reply:
                assert reply.read().startswith(b"HTTP/1.1 408")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_cut_short_stores_nothing(server, chunked):
    pupil = Pupil(HttpClient(server.url)).open().reach_question()
    (jar,) = [h.cookiejar for h in pupil.client.opener.handlers if hasattr(h, "cookiejar")]
    cookies = "Cookie: " + "; ".join(f"{cookie.name}={cookie.value}" for cookie in jar)
    body = urlencode(hidden_fields(pupil.form) | {"answer": "x"})
    length = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {len(body) + 3}"
    sent = f"{len(body):x}\r\n{body}\r\n" if chunked else body
    with post(server, [cookies, length], sent) as connection:
        connection.shutdown(socket.SHUT_WR)
        connection.recv(1000)
    assert pupil.answer().verdict == "right"
    assert [review["verdict"] for review in pupil.reviews()] == ["right"]
