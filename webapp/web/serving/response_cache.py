"""A bounded store of finished public responses."""

from typing import NamedTuple

from a2wsgi.asgi_typing import HTTPScope
from cachetools import LRUCache

from webapp.web.delivery import encoding_for

KEPT_BYTES = 6 * 1024 * 1024
KEPT_OVERHEAD = 2048  # what a kept response costs beyond its body and address
# The headers that the links in a page are made from.
ORIGIN = (
    b"host",
    b"x-forwarded-proto",
    b"x-forwarded-host",
    b"x-forwarded-port",
    b"x-forwarded-prefix",
)

Headers = list[tuple[bytes, bytes]]
Key = tuple[str | bytes, ...]


class WholeResponse(NamedTuple):
    status: int
    headers: Headers
    body: bytes

    def header(self, wanted: bytes) -> bytes:
        return next((value for name, value in self.headers if name == wanted), b"")


def key_for(version: str, scope: HTTPScope) -> Key:
    headers = dict(scope["headers"])
    encoding = encoding_for(headers.get(b"accept-encoding", b"").decode("latin-1")) or ""
    origin = [name + b":" + headers[name] for name in ORIGIN if name in headers]
    return (version, encoding, scope["scheme"], scope["path"], scope["query_string"], *origin)


class ResponseCache:
    """For the event loop alone, so it needs no lock."""

    def __init__(self) -> None:
        self._sized: LRUCache[Key, tuple[WholeResponse, int]] = LRUCache(
            KEPT_BYTES, lambda kept: kept[1]
        )

    def find(self, key: Key, asked: Headers) -> WholeResponse | None:
        if key not in self._sized:
            return None
        reply, _ = self._sized[key]
        has = dict(asked).get(b"if-none-match")
        if has and reply.header(b"etag") in has:
            return WholeResponse(
                304, [pair for pair in reply.headers if pair[0] != b"content-length"], b""
            )
        return reply

    def offer(self, key: Key, reply: WholeResponse) -> None:
        size = len(reply.body) + sum(map(len, key)) + KEPT_OVERHEAD
        shared = reply.header(b"cache-control").startswith(b"public") and reply.header(b"etag")
        if reply.status == 200 and shared and not reply.header(b"set-cookie") and size < KEPT_BYTES:
            self._sized[key] = reply, size
