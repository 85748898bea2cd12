"""Many rooms at once. Each phone is a thread that does what the room's script does."""

import json
import re
import threading
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlencode

SEATS, BETWEEN_MOVES = 4, 5


class Phone:
    def __init__(self, page):
        self.browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        with self.browser.open(page) as response:
            self.token = re.search(r'"csrf_token" value="(.*?)"', response.read().decode())[1]
        self.news, self.heard = {"turn": 0, "ticket": ""}, []

    def ask(self, url, **fields):
        body = urlencode({"csrf_token": self.token, **fields}).encode() if fields else None
        request = urllib.request.Request(url, body, {"Accept": "application/json"})
        with self.browser.open(request, timeout=60) as response:
            if response.status == 200 and "json" in response.headers["Content-Type"]:
                news = json.load(response)
                self.heard.append((news["turn"], time.perf_counter()))
                self.news = max(news, self.news, key=lambda one: one["turn"])
            return response.url

    def follow(self, room, stop):
        while not stop.is_set():
            with suppress(OSError):  # the server may have gone first
                self.ask(f"{room}/news?wait={self.news['ticket']}")


class Circle:
    """A game of Go Fish for four people."""

    def __init__(self, site):
        together = f"{site}/en/go-fish/together"
        host = Phone(together)
        self.room = host.ask(together, players=SEATS)
        self.phones = [host, *(Phone(self.room) for _ in range(SEATS - 1))]
        for guest in self.phones[1:]:
            guest.ask(f"{self.room}/join", name="")
        host.ask(f"{self.room}/start", name="")
        self.moves = []

    def follow(self, stop):
        for phone in self.phones:
            threading.Thread(target=phone.follow, args=(self.room, stop), daemon=True).start()

    def play(self, first_at, until):
        for due in range(round((until - first_at) / BETWEEN_MOVES)):
            time.sleep(max(0, first_at + due * BETWEEN_MOVES - time.perf_counter()))
            latest = max(phone.news["turn"] for phone in self.phones)
            while any(phone.news["turn"] < latest for phone in self.phones):
                assert time.perf_counter() < until + 30, "a move was lost"
                time.sleep(0.05)
            mover = next(one for one in self.phones if 'id="auto"' in one.news["parts"]["offer"])
            self.moves.append((latest + 1, time.perf_counter()))
            mover.ask(self.room, auto=1, turn=latest)

    def delays(self):
        """For each move, the seconds until every seat had it, or None if one never did."""
        for turn, sent in self.moves:
            had = [next((at for n, at in one.heard if n >= turn), None) for one in self.phones]
            yield None if None in had else max(had) - sent


def gather(site, rooms, stop):
    circles = [Circle(site) for _ in range(rooms)]
    for circle in circles:
        circle.follow(stop)
    time.sleep(5 + rooms / 5)  # until everyone has heard that everyone else is there
    return circles


def play(site, rooms, seconds, begun, results):
    stop = threading.Event()
    circles = gather(site, rooms, stop)
    begun.set()
    start = time.perf_counter()
    firsts = [start + BETWEEN_MOVES * number / rooms for number in range(rooms)]
    with ThreadPoolExecutor(rooms) as pool:
        list(pool.map(lambda circle, first: circle.play(first, first + seconds), circles, firsts))
    time.sleep(3)
    stop.set()
    results.put([delay for circle in circles for delay in circle.delays()])
