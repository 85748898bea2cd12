from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from webapp.features.rooms import seating


class Clock:
    def __init__(self):
        self.now = datetime(2027, 3, 1, 19, tzinfo=UTC)

    def passes(self, **time):
        self.now += timedelta(**time)


@pytest.fixture
def clock(app):
    clock = Clock()
    app.config["CLOCK"] = lambda: clock.now
    return clock


@pytest.fixture(autouse=True)
def known_deals(monkeypatch):
    deals = count(987_654_321)
    monkeypatch.setattr(seating, "random_deal", lambda: next(deals))
