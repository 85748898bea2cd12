"""Limits on how much one address may do in a while."""

import threading
from datetime import timedelta

from cachetools import TTLCache
from flask import request


class Rate:
    """Counts in one worker. Addresses stay in memory, and only for the period."""

    def __init__(self, most: int, period: timedelta) -> None:
        self._most = most
        self._counts: TTLCache[str, list[int]] = TTLCache(10_000, period.total_seconds())
        self._lock = threading.Lock()

    def allows(self, amount: int = 1) -> bool:
        """Counts the amount against this request's address, if there is room for it."""
        with self._lock:
            # Changed in place, since storing it again would start its time again.
            count = self._counts.setdefault(request.remote_addr or "", [0])
            if count[0] + amount > self._most:
                return False
            count[0] += amount
        return True

    def is_spent(self) -> bool:
        with self._lock:
            return self._counts.get(request.remote_addr or "", [0])[0] >= self._most
