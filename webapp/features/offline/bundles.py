"""Sends many pages as one file, which static/worker/offline.js takes apart.

Word pages, and the steps of a game, repeat the same tags too far apart for gzip to notice. So a
bundle lists each distinct piece once, and gives each page as the numbers of its pieces.
"""

import re
from collections.abc import Iterable

import msgspec
from flask import Response, current_app, request

_BEFORE_A_TAG = re.compile("(?=<[^/])")


def _answer_at(address: str) -> Response:
    path, _, query = address.removeprefix(request.script_root).partition("?")
    environ = {**request.environ, "PATH_INFO": path, "QUERY_STRING": query}
    with current_app.request_context(environ):
        current_app.preprocess_request()
        return current_app.make_response(current_app.dispatch_request())


def bundle(addresses: Iterable[str]) -> Response:
    pieces: dict[str, int] = {}
    pages = {}
    for address in addresses:
        answer = _answer_at(address)
        split = _BEFORE_A_TAG.split(answer.get_data(as_text=True))
        numbers = [pieces.setdefault(piece, len(pieces)) for piece in split]
        pages[address] = {"type": answer.content_type, "numbers": numbers}
    body = msgspec.json.encode({"pieces": list(pieces), "pages": pages})
    return Response(body, mimetype="application/json")
