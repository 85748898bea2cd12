from datetime import UTC, date, datetime, timedelta

import pytest

from webapp.learning.days import study_day
from webapp.learning.memory import remember, standing

DAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("utc", "zone", "day"),
    [
        ("2027-01-10 00:30", "Europe/London", "2027-01-09"),
        ("2027-01-10 04:00", "Europe/London", "2027-01-10"),
        # The clocks go forward on 28 March and back on 31 October.
        ("2027-03-28 02:59", "Europe/London", "2027-03-27"),
        ("2027-03-28 03:00", "Europe/London", "2027-03-28"),
        ("2027-10-31 03:59", "Europe/London", "2027-10-30"),
        ("2027-10-31 04:00", "Europe/London", "2027-10-31"),
        ("2027-01-10 15:00", "Pacific/Auckland", "2027-01-11"),
        ("2027-01-10 07:59", "America/Halifax", "2027-01-09"),
    ],
)
def test_the_day_starts_at_four_on_the_learners_clock(utc, zone, day):
    now = datetime.fromisoformat(utc).replace(tzinfo=UTC)
    assert study_day(now, zone).isoformat() == day


def test_the_verdict_sets_the_interval():
    first = remember(None, "right", DAY)
    right, nearly, wrong = (
        remember(first, verdict, first.due_day) for verdict in ("right", "nearly", "wrong")
    )
    assert right.due_day > nearly.due_day > wrong.due_day == first.due_day
    assert (right.level, nearly.level, wrong.level) == (2, 1, 0)


def test_a_word_is_known_after_a_nights_sleep_and_not_by_cramming():
    memory = None
    for _ in range(30):
        memory = remember(memory, "right", DAY)
    assert standing(memory) == "learning"
    memory = remember(memory, "right", memory.due_day)
    assert standing(memory) == "known"
    assert standing(remember(memory, "wrong", memory.due_day)) == "learning"


def test_a_day_that_goes_backwards_counts_as_the_same_day():
    first = remember(None, "right", DAY)
    assert remember(first, "right", DAY - timedelta(days=1)) == remember(first, "right", DAY)
