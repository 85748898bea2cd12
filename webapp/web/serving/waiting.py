"""Holds a request until there is news for it, with no thread.

The news may come through another worker or another server, so a lookout asks the database: once
for everyone who waits.
"""

import asyncio
from collections.abc import Callable, Collection
from typing import TypeAlias

from a2wsgi.asgi_typing import Receive
from flask import Flask

TICKET = "wait"  # the argument that says what the reader has seen
# Between looks. A look takes longer the more there are who wait, so then they are fewer.
LOOK_SECONDS, LOOK_SECONDS_EACH = 0.06, 0.0004
# Well within what proxies allow. A phone that lost its signal is missed only after this.
HOLD_SECONDS = 25
# The rest of a worker's connections are kept for pages.
MOST_HELD = 1500

# Takes the tickets of those who wait, and gives those for whom there is news. It runs on a thread.
Lookout: TypeAlias = Callable[[Collection[str]], Collection[str]]


def lookouts(app: Flask) -> dict[object, Lookout]:
    """By view. Such a view answers at once, with 204 if it has no news, so it needs no front."""
    found: dict[object, Lookout] = app.extensions.setdefault("lookouts", {})
    return found


class WaitingRoom:
    def __init__(self, lookout: Lookout) -> None:
        self._lookout = lookout
        self._held: dict[asyncio.Future[None], str] = {}
        self._looking: asyncio.Task[None] | None = None

    async def has_news(self, ticket: str, receive: Receive) -> bool:
        """False if none came in time, or the reader went. Call it once the body has been read."""
        if len(self._held) >= MOST_HELD:
            return True
        news = asyncio.get_running_loop().create_future()
        gone = asyncio.ensure_future(receive())
        self._held[news] = ticket
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._keep_looking())
        try:
            await asyncio.wait([news, gone], timeout=HOLD_SECONDS, return_when="FIRST_COMPLETED")
        finally:
            self._held.pop(news, None)
            gone.cancel()
        return news.done()

    async def _keep_looking(self) -> None:
        while self._held:
            # One who comes during a look may have seen later news than the look does.
            waiting = self._held.copy()
            if due := await asyncio.to_thread(self._lookout, waiting.values()):
                for news, ticket in waiting.items():
                    if ticket in due and news in self._held:
                        del self._held[news]
                        news.set_result(None)
            await asyncio.sleep(max(LOOK_SECONDS, LOOK_SECONDS_EACH * len(self._held)))
