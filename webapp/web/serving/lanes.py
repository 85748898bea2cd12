"""The threads that run Flask. Each part of the site queues apart, so one that is slow or stuck
holds up no other."""

import asyncio
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple, TypeVar

Result = TypeVar("Result")

LaneKind = Literal["public", "private", "upload"]
# Python runs one thread at a time, so more only add delay. A second keeps one page coming while
# another waits for the database, or is compressed.
THREADS: dict[LaneKind, int] = {"public": 2, "private": 2, "upload": 1}
# A thread waits this long for its turn after each call to the database, and an answer makes
# dozens. Python's own 5 ms would let one costly page slow every answer many times over.
SHORT_TURN_SECONDS, USUAL_TURN_SECONDS = 0.0002, sys.getswitchinterval()


class Lane(NamedTuple):
    blueprint: str
    work: LaneKind


class Lanes:
    """For the event loop alone."""

    def __init__(self) -> None:
        self._threads: dict[Lane, ThreadPoolExecutor] = {}
        self._requests: Counter[Lane] = Counter()

    def _count(self, lane: Lane, change: int) -> None:
        """When all the work is one lane's queue, short turns hurry nobody, and cost a seventh."""
        self._requests += Counter({lane: change})
        is_one_queue = len(self._requests) == 1 and self._requests.total() > 1
        sys.setswitchinterval(USUAL_TURN_SECONDS if is_one_queue else SHORT_TURN_SECONDS)

    async def run(self, lane: Lane, work: Callable[[], Result]) -> Result:
        if lane not in self._threads:
            self._threads[lane] = ThreadPoolExecutor(THREADS[lane.work])
        self._count(lane, 1)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads[lane], work)
        finally:
            self._count(lane, -1)
