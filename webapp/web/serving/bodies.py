"""Takes in a request's whole body before any thread is given to it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from a2wsgi.asgi_typing import Receive

from webapp.web.uploads import FORM_BYTES

SILENCE_SECONDS = 20
# What uploads may hold together in temporary files. Forms are not counted, so that stalled
# uploads never keep an answer out.
ROOM_BYTES, ROOM_FILES = 200 * 1024 * 1024, 100


class Body(NamedTuple):
    file: IO[bytes]
    size: int
    # The status to refuse it with, if it was given up on.
    fault: int | None


class Bodies:
    def __init__(self) -> None:
        self._sizes: dict[IO[bytes], int] = {}

    @asynccontextmanager
    async def take(self, receive: Receive, promised: int, limit: int) -> AsyncIterator[Body]:
        with SpooledTemporaryFile(max_size=FORM_BYTES) as file:
            try:
                fault = 413 if promised > limit else await self._fill(file, receive, limit)
                size = file.tell()
                if size < promised:
                    fault = fault or 400
                file.seek(0)
                yield Body(file, max(size, promised), fault)
            finally:
                self._sizes.pop(file, None)

    async def _fill(self, file: IO[bytes], receive: Receive, limit: int) -> int | None:
        while True:
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    event = await receive()
            except TimeoutError:
                return 408
            if event["type"] != "http.request":
                return 400
            try:
                file.write(event["body"])
                file.flush()
            except OSError:  # no room on the disk
                return 503
            if file.tell() > limit:
                return 413
            if file.tell() > FORM_BYTES:
                self._sizes[file] = file.tell()
                if sum(self._sizes.values()) > ROOM_BYTES or len(self._sizes) > ROOM_FILES:
                    del self._sizes[file]  # so that the others may finish
                    return 503
            if not event.get("more_body"):
                return None
