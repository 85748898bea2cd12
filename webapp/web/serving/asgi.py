"""The ASGI front. It answers what is kept, waits for slow senders, and gives Flask the rest."""

import asyncio
import string
from collections import defaultdict
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from io import BytesIO
from urllib.parse import parse_qs, quote

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from a2wsgi.wsgi import build_environ
from flask import Flask
from werkzeug.exceptions import HTTPException
from werkzeug.test import run_wsgi_app

from webapp.web.delivery import PRIVATE, policy_of
from webapp.web.serving.bodies import Bodies, Body
from webapp.web.serving.lanes import Lane, Lanes
from webapp.web.serving.response_cache import Key, ResponseCache, WholeResponse, key_for
from webapp.web.serving.waiting import TICKET, WaitingRoom, lookouts
from webapp.web.uploads import FORM_BYTES, LOST_BODY, body_limit

NO_NEWS = WholeResponse(204, [(b"cache-control", PRIVATE.cache_control.encode())], b"")


class Front:
    def __init__(self, app: Flask) -> None:
        self._app, self._routes = app, app.url_map.bind("")
        self._kept, self._bodies, self._lanes = ResponseCache(), Bodies(), Lanes()
        self._turns: dict[Lane, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting = {view: WaitingRoom(lookout) for view, lookout in lookouts(app).items()}

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        scope = _unambiguous(scope)
        reply = self._recall(scope) or await self._answer(scope, receive)
        await send(
            {"type": "http.response.start", "status": reply.status, "headers": reply.headers}
        )
        await send({"type": "http.response.body", "body": reply.body})

    def _key(self, scope: HTTPScope) -> Key:
        # Static files are costly to compress, and the same in every edition.
        is_static = scope["path"].startswith("/static/")
        return key_for("" if is_static else self._app.config["EDITION"].version, scope)

    def _recall(self, scope: HTTPScope) -> WholeResponse | None:
        if not _wants_whole_page(scope):
            return None
        return self._kept.find(self._key(scope), list(scope["headers"]))

    def _route(self, scope: HTTPScope) -> tuple[object, Lane]:
        try:
            endpoint, _ = self._routes.match(scope["path"], scope["method"])
        except HTTPException:
            return None, Lane("", "public")
        view, blueprint = self._app.view_functions[endpoint], endpoint.rpartition(".")[0]
        if body_limit(view) > FORM_BYTES:
            return view, Lane(blueprint, "upload")
        return view, Lane(blueprint, "private" if policy_of(view) is PRIVATE else "public")

    def _body(
        self, scope: HTTPScope, receive: Receive, view: object
    ) -> AbstractAsyncContextManager[Body]:
        """Asking the server for a body that is not coming costs a turn of the event loop."""
        headers = dict(scope["headers"])
        promised = int(headers.get(b"content-length", 0))
        is_coming = scope["method"] != "GET" or promised or b"transfer-encoding" in headers
        if is_coming or view in self._waiting:
            return self._bodies.take(receive, promised, body_limit(view))
        return nullcontext(Body(BytesIO(), 0, None))

    async def _answer(self, scope: HTTPScope, receive: Receive) -> WholeResponse:
        view, lane = self._route(scope)
        async with self._body(scope, receive, view) as body:
            if body.fault:
                # A refusal need not wait behind the uploads that came whole.
                reply = await self._ask_flask(Lane("", "public"), scope, body)
                return reply._replace(headers=[*reply.headers, (b"connection", b"close")])
            ticket = _ticket_in(scope) if view in self._waiting else ""
            if ticket and not await self._waiting[view].has_news(ticket, receive):
                return NO_NEWS
            if not (_wants_whole_page(scope) and policy_of(view).keep):
                return await self._ask_flask(lane, scope, body)
            async with self._turns[lane]:
                return self._recall(scope) or await self._make_and_keep(lane, scope, body)

    async def _make_and_keep(self, lane: Lane, scope: HTTPScope, body: Body) -> WholeResponse:
        key = self._key(scope)
        # Made whole even for a reader who has it already, or it would be made at every visit.
        plain = [pair for pair in scope["headers"] if pair[0] != b"if-none-match"]
        reply = await self._ask_flask(lane, {**scope, "headers": plain}, body)
        if key == self._key(scope):  # the edition may have changed meanwhile
            self._kept.offer(key, reply)
        return self._recall(scope) or reply

    async def _ask_flask(self, lane: Lane, scope: HTTPScope, body: Body) -> WholeResponse:
        """Takes the whole reply before any is sent, so that a slow reader holds no thread."""
        environ = build_environ(_with_body(scope, body), body.file)  # type: ignore[arg-type]
        chunks, status, headers = await self._lanes.run(
            lane, partial(run_wsgi_app, self._app, dict(environ), buffered=True)
        )
        encoded = [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]
        return WholeResponse(int(status.split()[0]), encoded, b"".join(chunks))


def _wants_whole_page(scope: HTTPScope) -> bool:
    """Safari asks for sound in ranges, and will not play it if it is given the whole."""
    return scope["method"] == "GET" and b"range" not in dict(scope["headers"])


def _ticket_in(scope: HTTPScope) -> str:
    return parse_qs(scope["query_string"].decode("latin-1")).get(TICKET, [""])[0]


def _unambiguous(scope: HTTPScope) -> HTTPScope:
    """Flask and the kept pages must read a request alike, or one reader could spoil a page for
    all. WSGI takes X_Forwarded_Host for X-Forwarded-Host, and joins a header that is repeated."""
    headers: dict[bytes, bytes] = {}
    for name, value in scope["headers"]:
        if b"_" not in name:
            joint = b"; " if name == b"cookie" else b","
            headers[name] = headers[name] + joint + value if name in headers else value
    return {**scope, "headers": list(headers.items())}


def _with_body(scope: HTTPScope, body: Body) -> HTTPScope:
    """The request as it stands once its body is in."""
    headers = dict(scope["headers"]) | {b"content-length": b"%d" % body.size}
    headers.pop(b"transfer-encoding", None)
    return {
        **scope,
        "headers": list(headers.items()),
        # a2wsgi would fail on a query that is not ASCII.
        "query_string": quote(scope["query_string"], safe=string.punctuation).encode(),
        "state": {LOST_BODY: body.fault},
    }
