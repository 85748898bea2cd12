"""A real server, and senders that stop part of the way."""

import resource
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

from tests.pupil import HttpClient, Pupil, hidden_fields
from tests.servers import CAIRTEAN, Server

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


@pytest.mark.parametrize("most_files", [4096, 1024])
def test_a_thousand_idle_connections_fail_no_page(tmp_path, most_files):
    """Both start from systemd's 1,024 open files. Where that is all, the rest wait their turn."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    command = ("prlimit", f"--nofile=1024:{most_files}", CAIRTEAN, "serve")
    with Server(tmp_path, command=command) as server, ExitStack() as stack:
        early = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=60)))
        early.connect()
        for _ in range(1010):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        for path in ("/en/practice", "/en/progress", "/en/spit", "/healthz"):
            early.request("GET", path)
            with early.getresponse() as response:
                assert response.read() and response.status == 200
        if most_files > 1024:
            assert Pupil(HttpClient(server.url)).open().answer().verdict == "right"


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
