"""Leads a link that was damaged on its way to the page that was meant."""

import re
from urllib.parse import quote

from flask import Flask, Response, current_app, redirect, request
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as Redirect

from webapp.games import GAMES
from webapp.web.language import preferred
from webapp.web.problems import is_api

# What a sentence, a chat message or a typing thumb leaves on the end of an address.
LEFT_ON_THE_END = " .,;:!?)]>*'\"”’»…\N{NO-BREAK SPACE}\N{ZERO WIDTH SPACE}\N{LEFT-TO-RIGHT MARK}"
LANGUAGE = re.compile(r"(gd|en)([-_][a-z]+)?")
ESCAPED_AMPERSAND = re.compile(r"&(amp(;|%3B))+", re.IGNORECASE)
# Further into a path there may be a key, whose case matters.
CASELESS_PARTS = 3


def _query() -> str:
    return quote(request.query_string, safe="%&+=,;:!?()*'")


def _is_a_page() -> bool:
    return request.method in ("GET", "HEAD") and not is_api()


def _lead_to(path: str, query: str, anchor: str = "") -> Redirect:
    after_path = (query and f"?{query}") + (anchor and f"#{quote(anchor)}")
    return redirect(request.script_root + quote(path) + after_path)


def _meant_path(path: str) -> str:
    parts = path.rstrip(LEFT_ON_THE_END + "/").split("/")[1:]
    parts[:CASELESS_PARTS] = [part.lower() for part in parts[:CASELESS_PARTS]]
    language = LANGUAGE.fullmatch(parts[0]) if parts else None
    return (
        f"/{language[1]}/{'/'.join(parts[1:])}" if language else f"/{preferred()}/{'/'.join(parts)}"
    )


def _is_routed(path: str) -> bool:
    try:
        _, values = current_app.url_map.bind("").match(path)
    except HTTPException:
        return False
    return "game" not in values or values["game"] in GAMES


def _unescape_ampersands() -> Redirect | None:
    """Before the view, which would take `amp;text` for an argument that it can ignore."""
    if b"&amp" in request.query_string.lower() and _is_a_page():
        mended = ESCAPED_AMPERSAND.sub("&", _query())
        return _lead_to("/" + request.path.lstrip("/"), mended) if mended != _query() else None
    return None


def _mend_refused(response: Response) -> Response:
    """Only after a refusal, so that an address which works is never changed."""
    if response.status_code not in (400, 404) or not _is_a_page():
        return response
    # Some apps escape the "#", and the anchor then arrives in the path or the query.
    path, _, path_anchor = request.path.partition("#")
    query, _, query_anchor = _query().partition("%23")
    path, anchor = _meant_path(path), (path_anchor or query_anchor).rstrip(LEFT_ON_THE_END)
    query = query.rstrip(LEFT_ON_THE_END).replace("?", "&")  # a tracker may add a second "?"
    if (path, query) == (request.path, _query()) or not _is_routed(path):
        return response
    return current_app.make_response(_lead_to(path, query, anchor))


def install(app: Flask) -> None:
    app.before_request(_unescape_ampersands)
    app.after_request(_mend_refused)
