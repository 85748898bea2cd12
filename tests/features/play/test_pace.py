import pytest

from tests.players import do, match_at
from tests.positions import options_of, start
from webapp.features.play.teaching import Seated


def alone(name, deal, **settings):
    return Seated(match_at(start(options_of(name), deal).position, "a", **settings), "a")


def race(seated, thinking):
    """The winner, when the person takes `thinking` milliseconds over every action."""
    person, computer, delay, now = thinking, None, None, 0
    for _ in range(20_000):
        if seated.match.is_over:
            break
        wanted = seated.match.delay(seated.offer)
        if wanted != delay or computer is None:
            delay, computer = wanted, wanted and now + wanted
        if computer and computer < person:
            now, computer, seated = computer, None, do(seated, do="tick").seated
        else:
            now, person = person, person + thinking
            seated = do(seated, auto="1").seated if seated.offer.best or not delay else seated
    return seated.match.position.winner


@pytest.mark.parametrize("name", ["spit", "speed"])
def test_a_beginner_beats_the_slowest_level_but_not_the_fastest(name):
    def wins(pace):
        return sum(race(alone(name, deal, pace=pace), 4000) == "a" for deal in range(1, 11))

    assert wins("slow") > 5 > wins("fast")


def test_most_wins_at_the_learners_pace_score():
    scores = []
    for deal in range(1, 41):
        seated = alone("speed", deal)
        for _ in range(500):
            if not seated.match.is_over:
                seated = do(seated, auto="1").seated
        if seated.match.position.winner == "a":
            scores.append(seated.match.points["a"])
    assert scores.count(0) < len(scores) / 2
