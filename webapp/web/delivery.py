"""Compression, ETags, and a bounded store of finished public responses.

A response is private unless its view is marked `public`, `immutable` or `public_unkept`.
"""

import gzip
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial, wraps
from typing import NamedTuple, ParamSpec, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import brotli
from cachetools import LRUCache
from flask import Flask, Response, g, request
from isal import igzip
from werkzeug.http import parse_accept_header

from webapp.texts.edition import edition

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

KEPT_BYTES = 4 * 1024 * 1024
KEPT_OVERHEAD = 2048  # what a kept response costs beyond its body and address
COMPRESSIBLE = ("text/", "application/json", "application/manifest+json", "image/svg+xml")
WINDOW_BITS = 18  # holds a whole page; Brotli's default costs megabytes for nothing
KEEP = "cairtean.keep"


# With no time in it, the same page always gets the same ETag.
_tight_gzip = partial(gzip.compress, mtime=0)
_quick_gzip = partial(igzip.compress, mtime=0)


@dataclass(frozen=True)
class Policy:
    cache_control: str
    keep: bool
    brotli_quality: int
    gzip: Callable[[bytes], bytes]

    def __call__(self, view: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @wraps(view)
        def marked(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            g.policy = self
            return view(*args, **kwargs)

        return marked


PRIVATE = Policy("private, no-store", keep=False, brotli_quality=2, gzip=_quick_gzip)
# The same for every reader, and decided by the address alone.
public = Policy("public, no-cache", keep=True, brotli_quality=5, gzip=_tight_gzip)
# Public, but one of too many to be worth keeping: the steps of a deal.
public_unkept = Policy("public, no-cache", keep=False, brotli_quality=0, gzip=_quick_gzip)
# At an address that holds a hash of the content.
immutable = Policy(
    "public, max-age=31536000, immutable", keep=True, brotli_quality=11, gzip=_tight_gzip
)


@lru_cache(maxsize=64)
def _encoding(accept_encoding: str) -> str | None:
    return parse_accept_header(accept_encoding).best_match(("br", "gzip"))


def _compress(response: Response, policy: Policy) -> None:
    if not (response.mimetype or "").startswith(COMPRESSIBLE):
        return
    response.headers.add("Vary", "Accept-Encoding")
    encoding = _encoding(request.environ.get("HTTP_ACCEPT_ENCODING", ""))
    if encoding == "br":
        response.data = brotli.compress(
            response.data, quality=policy.brotli_quality, lgwin=WINDOW_BITS
        )
    elif encoding == "gzip":
        response.data = policy.gzip(response.data)
    if encoding:
        response.headers["Content-Encoding"] = encoding


def _finish(response: Response) -> Response:
    policy: Policy = g.get("policy", PRIVATE) if response.status_code == 200 else PRIVATE
    response.headers.setdefault("Cache-Control", policy.cache_control)
    if response.direct_passthrough:
        return response
    _compress(response, policy)
    if policy is not PRIVATE:
        response.add_etag()
        request.environ[KEEP] = policy.keep and "Set-Cookie" not in response.headers
        if "HTTP_IF_NONE_MATCH" in request.environ:
            response.make_conditional(request)
    return response


class Kept(NamedTuple):
    headers: list[tuple[str, str]]
    body: bytes
    etag: str
    size: int


class KeptResponses:
    """Answers a repeated public request without entering Flask."""

    ADDRESS = ("wsgi.url_scheme", "HTTP_HOST", "SCRIPT_NAME", "PATH_INFO", "QUERY_STRING")

    def __init__(self, app: WSGIApplication) -> None:
        self.app = app
        self.kept: LRUCache[tuple[str, ...], Kept] = LRUCache(KEPT_BYTES, lambda kept: kept.size)
        self.lock = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "GET":
            return self.app(environ, start_response)
        encoding = _encoding(environ.get("HTTP_ACCEPT_ENCODING", "")) or ""
        key = (edition().version, encoding, *[environ.get(part, "") for part in self.ADDRESS])
        with self.lock:
            kept = self.kept.get(key)
        if kept is None:
            return self._ask_app(key, environ, start_response)
        if kept.etag in environ.get("HTTP_IF_NONE_MATCH", ""):
            start_response(
                "304 NOT MODIFIED", [pair for pair in kept.headers if pair[0] != "Content-Length"]
            )
            return []
        start_response("200 OK", kept.headers)
        return [kept.body]

    def _ask_app(
        self, key: tuple[str, ...], environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        sent: list[tuple[str, str]] = []

        def note_headers(status: str, headers: list[tuple[str, str]], *rest: object) -> object:
            if status.startswith("200"):
                sent.extend(headers)
            return start_response(status, headers)

        chunks = self.app(environ, note_headers)  # type: ignore[arg-type]
        if not (sent and environ.get(KEEP)):
            return chunks
        body = b"".join(chunks)
        size = len(body) + sum(map(len, key)) + KEPT_OVERHEAD
        if size < KEPT_BYTES:
            with self.lock:
                self.kept[key] = Kept(sent, body, dict(sent)["ETag"], size)
        return [body]


def install(app: Flask) -> None:
    app.after_request(_finish)
    app.wsgi_app = KeptResponses(app.wsgi_app)  # type: ignore[method-assign]
