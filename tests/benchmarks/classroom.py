"""Full classes at the end of a year, and a teacher who looks at one while a pupil answers."""

import re
import time
import urllib.request
from datetime import UTC, datetime
from urllib.parse import urlencode

from tests.benchmarks import crowd, school
from webapp.features.classes.pupils import CARDS, codes_of, make_class
from webapp.features.classes.work import Work, set_work
from webapp.features.learn.lessons.log import Passed, note_passed
from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.practice.scopes import MOST_WORDS
from webapp.features.learn.progress.restoring import restore
from webapp.questions.days import DEFAULT_ZONE
from webapp.questions.learners import Learner
from webapp.questions.syllabus import practice_course
from webapp.storage.database import Database, database_url
from webapp.web.tokens import new_token, token_of

ANSWERS_EACH = 2000


def enrol(data_dir):
    """A class for each kind of work. Gives its teacher's key and one pupil's code."""
    database, now = Database(database_url(data_dir, None)), datetime.now(UTC)
    lesson, year = next(iter(lessons().values())), school.history(ANSWERS_EACH)
    steps = [Passed(lesson.id, 1, screen.id, now) for screen in lesson.screens]
    kinds = {
        "nothing set": Work(),
        "a lesson": Work(lesson=lesson.id),
        "the longest list": Work(words=tuple(item.id for item in practice_course()[:MOST_WORDS])),
    }
    classes = {}
    for name, work in kinds.items():
        made = make_class(database, new_token(), len(CARDS), now.date(), DEFAULT_ZONE)
        set_work(database, made.id, work)
        for code in codes_of(database, made).values():
            restore(Learner(database, token_of(code)), year)
            note_passed(Learner(database, token_of(code)), *steps)
        classes[name] = made.key, code
    database.engine.dispose()
    return classes


def sign_in(site, code):
    pupil, card = crowd.Answering(site), f"{site}/en/classes/card"
    with pupil.browser.open(f"{card}?code={code}") as asked:
        fields = re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', asked.read().decode())
    pupil.browser.open(card, urlencode(fields).encode()).close()
    pupil.page = pupil.open()
    assert 'id="whose-turn"' in pupil.page
    return pupil


class ClassPage:
    def __init__(self, site, key):
        self.browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        with self.browser.open(f"{site}/en/classes/link?key={key}") as response:
            self.url = response.url
            answers = re.findall(r'data-answers="(\d+)"', response.read().decode())
        assert len(answers) == len(CARDS) and min(map(int, answers)) == ANSWERS_EACH
        self.browser.addheaders = [("Accept-Encoding", "gzip, deflate, br")]

    def open(self):
        began = time.perf_counter()
        with self.browser.open(self.url) as response:
            response.read()
        return time.perf_counter() - began


def keep_opening(site, key, seconds):
    page, end = ClassPage(site, key), time.monotonic() + seconds
    while time.monotonic() < end:
        page.open()
