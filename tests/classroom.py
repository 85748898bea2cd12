"""A teacher and their pupils, on devices that run no scripts."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from tests.pupil import Pupil


class Clock:
    def __init__(self):
        self.now = datetime(2027, 3, 1, 10, tzinfo=UTC)

    def __call__(self):
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


def local(link):
    return urlsplit(link)._replace(scheme="", netloc="").geturl()


class Device(Pupil):
    """Unlike a Pupil, it sees the whole page, with the bar above it."""

    def _read(self, response):
        super()._read(response)
        self.page = BeautifulSoup(response.text, "html.parser")
        return self

    def follow(self, selector):
        return self.go(self.page.select_one(selector)["href"])

    def go(self, link):
        return self._read(self.client.get(local(link), follow_redirects=True))

    def sign_in(self, link):
        return self.go(link).send("confirm")

    def paste(self, key):
        return self.open("/classes").send("open-class", key=key)

    def take_back(self):
        return self.open("/classes/code").follow("#to-owner").send("take-back")

    @property
    def cookies(self):
        return {cookie.key: cookie.value for cookie in self.client._cookies.values()}

    @property
    def whose(self):
        bar = self.page.select_one("#whose-turn")
        return bar and bar["data-card"]

    @property
    def address(self):
        return self.response.request.path


class Teacher(Device):
    def make(self, pupils=3):
        self.open("/classes").send("new-class", pupils=pupils)
        self.link = self.page.select_one("#private-link")["href"]
        self.key = self.page.select_one("#class-key").text
        self.badge = self.page.select_one("h1 .class-badge").text
        self.home = self.page.select_one("#login-cards")["href"].removesuffix("/cards")
        return self

    def look(self):
        return self.go(self.home)

    def cards(self):
        """Each pupil's link, by their playing card."""
        shown = self.look().follow("#login-cards").page.select(".login-card")
        return {one["data-card"]: one.select_one("a.pupil-link")["href"] for one in shown}

    def set(self, **work):
        return self.look().follow("#set-work").send("set-words", **work)

    def change(self, card, how):
        self.look().follow("#change-pupils")
        return self.send(self.page.select_one(f'[data-card="{card}"] form.{how}'))

    def rows(self, attribute):
        rows = self.look().page.select("[data-pupil]")
        return {row["data-pupil"]: row[f"data-{attribute}"] for row in rows}
