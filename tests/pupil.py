"""A learner who uses practice as a browser without scripts would, and knows every answer."""

import http.cookiejar
import json
import urllib.error
import urllib.parse
import urllib.request
from types import SimpleNamespace

import msgspec
from bs4 import BeautifulSoup
from itsdangerous import URLSafeSerializer

from webapp.questions.exercises import Ticket
from webapp.questions.memory import learn

MOST_STEPS = 200


def question_in(sealed):
    """Looks inside a form's ticket, as no learner would."""
    return msgspec.convert(URLSafeSerializer("").loads_unsafe(sealed)[1], Ticket).question()


def replay(reviews):
    """The memories that the reviews add up to."""
    memories = {}
    for review in sorted(reviews, key=lambda review: review.at):
        learn(memories, review)
    return memories


def hidden_fields(form):
    return {field["name"]: field["value"] for field in form("input", type="hidden")}


class Pupil:
    def __init__(self, client, lang="en"):
        self.client, self.lang = client, lang

    def _read(self, response):
        self.response, self.status = response, response.status_code
        self.page = BeautifulSoup(response.text[response.text.find("<main") :], "html.parser")
        return self

    def open(self, address="/practice"):
        return self._read(self.client.get(f"/{self.lang}{address}", follow_redirects=True))

    def send(self, form, **fields):
        form = self.page.find("form", id=form) if isinstance(form, str) else form
        data = hidden_fields(form) | fields
        return self._read(self.client.post(form["action"], data=data, follow_redirects=True))

    @property
    def form(self):
        return self.page.find("form", id=["learn", "question"])

    @property
    def question(self):
        return question_in(self.form.find("input", attrs={"name": "ticket"})["value"])

    @property
    def verdict(self):
        return self.page.select_one("[data-verdict]")["data-verdict"]

    @property
    def text(self):
        return " ".join(self.page.main.text.split())

    def reach_question(self):
        if not self.form:
            self.open()
        for _ in range(MOST_STEPS):
            if self.form["id"] == "question":
                return self
            self.send("learn")
        raise AssertionError("no question comes")

    def reach(self, exercise):
        """Answers rightly, sitting after sitting, until that exercise is on the page."""
        for _ in range(MOST_STEPS):
            if not self.form:
                self.open(self.page.select_one("#summary .primary")["href"][3:])
            if self.reach_question().question.exercise == exercise:
                return self
            self.answer()
        raise AssertionError(f"{exercise} does not come")

    def answer(self, right=True):
        asked = self.reach_question().question
        return self.send("question", answer=asked.accepted[0] if right else "xyz")

    def sit(self, knows=lambda question: True):
        """To the end of the sitting. Gives the questions that were asked."""
        asked = []
        for _ in range(MOST_STEPS):
            if not self.form:
                return asked
            if self.form["id"] == "learn":
                self.send("learn")
            else:
                asked.append(self.question)
                self.answer(knows(asked[-1]))
        raise AssertionError("the sitting does not end")

    def reviews(self):
        return json.loads(self.client.get("/en/progress.json").text)["reviews"]


class HttpClient:
    """As much of Flask's test client as a Pupil uses, over a real socket."""

    def __init__(self, url):
        self.url = url
        cookies = urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar())
        self.opener = urllib.request.build_opener(cookies, urllib.request.ProxyHandler({}))

    def post(self, path, data, follow_redirects=True):
        body = data and urllib.parse.urlencode(data).encode()
        try:
            response = self.opener.open(self.url + path, body, timeout=60)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return SimpleNamespace(status_code=response.status, text=response.read().decode())

    def get(self, path, follow_redirects=True):
        return self.post(path, None)
