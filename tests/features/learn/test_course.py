"""Sixty days of a simulated learner, through the site itself, on an injected clock."""

import secrets
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from random import Random

import pytest

from tests.pupil import Pupil
from webapp import create_app
from webapp.cards.pack import PACK
from webapp.features.learn.practice.planning import NEW_A_DAY
from webapp.questions.exercises import EXERCISES
from webapp.questions.syllabus import card_id, items
from webapp.texts.vocabulary.lexicon import lexicon

pytestmark = pytest.mark.slow

HARD = {"queen", "pile", "shuffle", "good-luck", "card-6H"}
START = datetime(2027, 3, 1, 19, tzinfo=UTC)  # the clocks go forward on day 27


def do_the_days_work(pupil, chance):
    for _ in range(40):
        if "Nothing is due today" in pupil.open("/practice?topic=due").text:
            return
        asked = pupil.sit(lambda question: question.item.id not in HARD or chance.random() < 0.5)
        assert pupil.page.find(id="summary")
        assert all(one.item.id != following.item.id for one, following in pairwise(asked))
    raise AssertionError("the day's work does not end")


@pytest.fixture(scope="module")
def reviews(tmp_path_factory):
    app = create_app({"DATA_DIR": tmp_path_factory.mktemp("course"), "DATABASE_URL": None})
    pupil, chance = Pupil(app.test_client()), Random(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(secrets, "token_bytes", chance.randbytes)  # a sitting's id is its seed
        for day in range(60):
            app.config["CLOCK"] = lambda day=day: START + timedelta(days=day)
            do_the_days_work(pupil, chance)
    return pupil.reviews()


def days_of(word, reviews):
    return sorted({date.fromisoformat(one["day"]) for one in reviews if one["word"] == word})


def test_every_card_table_word_is_introduced_and_no_other(reviews):
    words = {entry.id for entry in lexicon().card_table_entries() if not entry.is_english}
    assert {review["word"] for review in reviews} == words | set(map(card_id, PACK))


def test_the_allowance_holds_and_cards_follow_ranks_and_suits(reviews):
    firsts, met = {}, set()
    for review in reviews:
        if review["word"] not in met:
            firsts[review["word"]] = review["day"]
        met |= {review["word"], *review.get("also", "").split()}
    assert max(Counter(firsts.values()).values()) == NEW_A_DAY
    assert {items()[word].kind for word in list(firsts)[:17]} == {"rank", "suit"}


def test_known_words_come_less_often_and_missed_ones_more(reviews):
    gaps = [(later - day).days for day, later in pairwise(days_of("slap", reviews))]
    assert gaps == sorted(gaps)
    assert gaps[-1] > 10
    days = {word: len(days_of(word, reviews)) for word in {review["word"] for review in reviews}}
    easy = [count for word, count in days.items() if word not in HARD]
    assert sum(days[word] for word in HARD) / len(HARD) > 3 * sum(easy) / len(easy)


def test_every_exercise_on_words_comes_up(reviews):
    used = {review["exercise"] for review in reviews}
    # The ranks have passed the level of tiles by the time that the question is met.
    elsewhere = {"choose-form", "sentence-typed", "hear-pick", "hear-type", "ask-tiles"}
    assert used >= set(EXERCISES) - elsewhere
