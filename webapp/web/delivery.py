"""Who may cache a response, its compression, and its ETag.

A response is private unless its view is marked with one of the policies below.
"""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

import brotli
from flask import Flask, Response, current_app, request
from werkzeug.http import parse_accept_header

View = TypeVar("View", bound=Callable[..., Any])

COMPRESSIBLE = ("text/", "application/json", "application/manifest+json", "image/svg+xml")


@dataclass(frozen=True)
class Policy:
    cache_control: str
    keep: bool
    brotli_quality: int
    gzip_level: int

    def __call__(self, view: View) -> View:
        view.__dict__["policy"] = self
        return view


PRIVATE = Policy("private, no-store", keep=False, brotli_quality=2, gzip_level=1)
# The same for every reader, and decided by the address alone.
public = Policy("public, no-cache", keep=True, brotli_quality=5, gzip_level=6)
# Public, and fetched by most pages, so it is worth the time to make it small.
public_to_all = Policy("public, no-cache", keep=True, brotli_quality=10, gzip_level=9)
# Public, but one of too many to be worth keeping: the steps of a deal.
public_unkept = Policy("public, no-cache", keep=False, brotli_quality=0, gzip_level=1)
# At an address that holds a hash of the content.
immutable = Policy(
    "public, max-age=31536000, immutable", keep=True, brotli_quality=10, gzip_level=9
)


def policy_of(view: object) -> Policy:
    return getattr(view, "policy", PRIVATE)


def policy_for(response: Response) -> Policy:
    view = current_app.view_functions.get(request.endpoint or "")
    return policy_of(view) if response.status_code in (200, 206, 304) else PRIVATE


@lru_cache(maxsize=64)
def encoding_for(accept_encoding: str) -> str | None:
    return parse_accept_header(accept_encoding).best_match(("br", "gzip"))


def _compress(response: Response, policy: Policy) -> None:
    if not (response.mimetype or "").startswith(COMPRESSIBLE):
        return
    response.headers.add("Vary", "Accept-Encoding")
    encoding = encoding_for(request.environ.get("HTTP_ACCEPT_ENCODING", ""))
    if encoding == "br":
        response.data = brotli.compress(response.data, quality=policy.brotli_quality)
    elif encoding == "gzip":
        # With no time in it, the same page always gets the same ETag.
        response.data = gzip.compress(response.data, policy.gzip_level, mtime=0)
    if encoding:
        response.headers["Content-Encoding"] = encoding


def _finish(response: Response) -> Response:
    policy = policy_for(response)
    response.headers.setdefault("Cache-Control", policy.cache_control)
    if response.direct_passthrough:
        return response
    _compress(response, policy)
    if policy is not PRIVATE:
        response.add_etag()
        if "HTTP_IF_NONE_MATCH" in request.environ:
            response.make_conditional(request)
    return response


def install(app: Flask) -> None:
    app.after_request(_finish)
