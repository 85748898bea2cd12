"""One pupil answers while the rest of the class opens a game and stores the offline copy."""

import json
import multiprocessing
import re
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from urllib.parse import urlencode

from webapp.games import GAMES

OTHERS = 30


def fetch(url):
    request = urllib.request.Request(url, headers={"Accept-Encoding": "gzip, deflate, br"})
    with urllib.request.urlopen(request, timeout=60) as response:
        return response.read()


def store_the_site(site, page):
    """As a browser does: the page, and then one file at a time."""
    fetch(site + page)
    with urllib.request.urlopen(f"{site}/en/offline/contents.json") as response:
        contents = json.load(response)
    for address in (*contents["files"], *contents["bundles"]):
        fetch(site + address)


def arrive(site):
    pages = [f"/en/{game}" for game in GAMES]
    with ThreadPoolExecutor(OTHERS) as pool:
        list(pool.map(lambda n: store_the_site(site, pages[n % len(pages)]), range(OTHERS)))


class Answering:
    """A learner who always takes the first choice."""

    def __init__(self, site):
        self.url = f"{site}/en/practice"
        self.browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        self.page = self.open()

    def open(self, fields=None):
        with self.browser.open(self.url, fields and urlencode(fields).encode()) as response:
            return response.read().decode()

    def answer(self):
        """The seconds from sending the next answer to having the page that follows it."""
        for _ in range(50):
            form = re.search(r'<form id="(question|learn)".*?</form>', self.page, re.DOTALL)
            if form is None:
                self.page = self.open()
                continue
            hidden = re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', form[0])
            first = re.search(r'name="answer" value="([^"]+)"', form[0])
            began = time.perf_counter()
            self.page = self.open({**dict(hidden), "answer": unescape(first[1]) if first else "x"})
            if form[1] == "question":
                return time.perf_counter() - began
        raise AssertionError("Practice asked no question")


def answers_during(pupil, work, *arguments, pause=0.02):
    """`work` has a process of its own, so that it does not slow the pupil's side of the timing."""
    others = multiprocessing.Process(target=work, args=arguments)
    others.start()
    waits = []
    while others.is_alive() and len(waits) < 2000:
        waits.append(pupil.answer())
        time.sleep(pause)
    others.join()
    assert others.exitcode == 0
    return waits
