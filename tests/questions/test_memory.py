from datetime import UTC, date, datetime, time, timedelta

import pytest

from tests.pupil import replay
from tests.released import SAMPLES
from webapp.features.learn.progress.backup import read_backup
from webapp.questions.days import study_day
from webapp.questions.memory import TYPING_LEVEL, Review, remember, standing

DAY = date(2027, 1, 4)


def answered(memory, verdict, day, exercise):
    at = datetime.combine(day, time(12), UTC)
    return remember(memory, Review("key", "king", exercise, verdict, at, day), "king")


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
    first = answered(None, "right", DAY, "name")
    right, nearly, wrong = (
        answered(first, verdict, first.due_day, "name") for verdict in ("right", "nearly", "wrong")
    )
    assert right.due_day > nearly.due_day > wrong.due_day == first.due_day
    assert (right.level, nearly.level, wrong.level) == (2, 1, 0)


def test_a_word_is_known_after_a_nights_sleep_and_not_by_cramming():
    memory = None
    for _ in range(30):
        memory = answered(memory, "right", DAY, "name")
    assert standing(memory) == "learning"
    memory = answered(memory, "right", memory.due_day, "name")
    assert standing(memory) == "known"
    assert standing(answered(memory, "wrong", memory.due_day, "name")) == "learning"


def test_a_day_that_goes_backwards_counts_as_the_same_day():
    first = answered(None, "right", DAY, "name")
    assert answered(first, "right", DAY - timedelta(days=1), "name") == answered(
        first, "right", DAY, "name"
    )


def after(*answers, memory=None, day=DAY):
    for exercise, verdict in answers:
        memory = answered(memory, verdict, day, exercise)
    return memory


def schedule(memory):
    return memory.stability, memory.difficulty, memory.due_day


@pytest.mark.parametrize("exercise", ["pick", "choose-gap", "instruction", "english", "game-tiles"])
def test_a_word_is_not_known_until_its_gaelic_has_been_typed(exercise):
    memory = after((exercise, "right"))
    for _ in range(5):
        memory = after((exercise, "right"), memory=memory, day=memory.due_day)
    assert (standing(memory), memory.level) == ("learning", TYPING_LEVEL)
    for typed in ("name", "game-typed"):
        assert standing(after((typed, "right"), memory=memory, day=memory.due_day)) == "known"


def test_a_games_repeats_climb_the_ladder_and_leave_the_schedule():
    once, often = after(("game-name", "right")), after(*[("game-name", "right")] * 28)
    assert schedule(often) == schedule(once) == schedule(after(("name", "right")))
    assert (often.answers, often.level) == (28, TYPING_LEVEL)


def test_the_released_games_answers_add_up_as_they_did():
    assert after(*[("game-typed", "right")] * 28).level == 1


def test_a_game_lapses_a_word_once_a_day_and_practice_mends_it():
    learnt = after(("name", "right"))
    missed = after(("game-choose", "wrong"), memory=learnt)
    again = after(*[("game-choose", "right"), ("game-choose", "wrong")] * 5, memory=missed)
    assert missed.due_day == DAY
    assert schedule(again) == schedule(missed)
    assert again.misses == 6
    assert after(("pick", "right"), memory=again).due_day > DAY


def test_a_game_on_a_later_day_is_a_review_like_any_other():
    learnt = after(("name", "right"))
    played, practised = (
        after((exercise, "right"), memory=learnt, day=learnt.due_day)
        for exercise in ("game-typed", "name")
    )
    assert played == practised
    assert played.stability > learnt.stability


def test_a_released_backup_replays_soundly():
    reviews = read_backup(SAMPLES.joinpath("format-1.json").read_bytes()).reviews
    memories = replay(reviews)
    assert sum(memory.answers for memory in memories.values()) == len(reviews) > 0
    typed = {one.word for one in reviews if one.exercise in ("name", "gaelic", "count")}
    for word, memory in memories.items():
        assert memory.first_day <= memory.last_day <= memory.due_day
        assert memory.level <= TYPING_LEVEL or word in typed
