"""The ASGI front. It answers what is kept, waits for slow senders, and gives Flask the rest."""

import asyncio
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, NamedTuple

from a2wsgi.asgi_typing import HTTPScope, Receive, Send
from a2wsgi.wsgi import build_environ
from flask import Flask
from werkzeug.exceptions import HTTPException
from werkzeug.test import run_wsgi_app

from webapp.web.delivery import PRIVATE, policy_of
from webapp.web.serving.bodies import Bodies, Body
from webapp.web.serving.response_cache import Key, ResponseCache, WholeResponse, key_for
from webapp.web.uploads import FORM_BYTES, LOST_BODY, body_limit

Work = Literal["public", "private", "upload"]
# Python runs one thread at a time, so more only add delay. A second keeps one learner's page
# coming while another's waits for the database. With one, no public page is made twice at once.
THREADS: dict[Work, int] = {"public": 1, "private": 2, "upload": 1}


class Lane(NamedTuple):
    """Each part of the site queues apart, so one that is slow or stuck holds up no other."""

    blueprint: str
    work: Work


class Front:
    def __init__(self, app: Flask) -> None:
        self._app, self._routes = app, app.url_map.bind("")
        self._kept, self._bodies = ResponseCache(), Bodies()
        self._threads: dict[Lane, ThreadPoolExecutor] = {}
        self._turns: dict[Lane, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def __call__(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        reply = self._recall(scope) or await self._answer(scope, receive)
        await send(
            {"type": "http.response.start", "status": reply.status, "headers": reply.headers}
        )
        await send({"type": "http.response.body", "body": reply.body})

    def _key(self, scope: HTTPScope) -> Key:
        version = self._app.config["EDITION"].version
        return key_for(version, scope["path"], scope["query_string"], list(scope["headers"]))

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

    async def _answer(self, scope: HTTPScope, receive: Receive) -> WholeResponse:
        view, lane = self._route(scope)
        promised = int(dict(scope["headers"]).get(b"content-length", 0))
        async with self._bodies.take(receive, promised, body_limit(view)) as body:
            if body.fault:
                # A refusal need not wait behind the uploads that came whole.
                reply = await self._ask_flask(Lane("", "public"), scope, body)
                return reply._replace(headers=[*reply.headers, (b"connection", b"close")])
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
        if lane not in self._threads:
            self._threads[lane] = ThreadPoolExecutor(THREADS[lane.work])
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads[lane], self._run, _environ(scope, body))

    def _run(self, environ: dict[str, Any]) -> WholeResponse:
        chunks, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        pairs = [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]
        return WholeResponse(int(status[:3]), pairs, b"".join(chunks))


def _wants_whole_page(scope: HTTPScope) -> bool:
    """Safari asks for sound in ranges, and will not play it if it is given the whole."""
    return scope["method"] == "GET" and b"range" not in dict(scope["headers"])


def _environ(scope: HTTPScope, body: Body) -> dict[str, Any]:
    # a2wsgi would fail on a query that is not ASCII.
    environ: dict[str, Any] = {**build_environ({**scope, "query_string": b""}, body.file)}  # type: ignore[arg-type]
    environ["QUERY_STRING"] = scope["query_string"].decode("latin-1")
    environ["CONTENT_LENGTH"] = str(body.size)
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    environ[LOST_BODY] = body.fault
    return environ
