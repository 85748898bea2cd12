"""`make bench`. docs/performance.md explains the figures."""

import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

import click

from tests.benchmarks import classroom, crowd, in_browser, school
from tests.needs import program
from tests.servers import Server, wait_for
from webapp.games import GAMES
from webapp.web.tokens import new_token

HERE = Path(__file__).parent
BROWSER = "Accept-Encoding: gzip, deflate, br"
CONNECTIONS, LEARNERS_AT_ONCE, TURNS = 16, 4, 3


def wrk(seconds, url, *arguments, script=None, threads=1, connections=CONNECTIONS):
    command = [program("wrk"), f"-t{threads}", f"-c{connections}", f"-d{seconds}s", "-H", BROWSER]
    command += ["--timeout=10s", *(["-s", HERE / script] if script else []), url]
    report = subprocess.check_output([*command, "--", *map(str, arguments)], text=True)
    assert "Non-2xx" not in report and "Socket errors" not in report, report
    return float(re.findall(r"(?:Requests|Answers)/sec:\s+([\d.]+)", report)[-1])


def practise(seconds, server, tokens):
    cookies = []
    for token in tokens:
        with urllib.request.urlopen(f"{server.url}/en/practice") as response:
            forms = re.search(r"cairtean-forms=[^;]+", str(response.headers))[0]
        cookies.append(f"cairtean-learner={token}; {forms}")
    each = len(tokens)
    return wrk(seconds, server.url, *cookies, script="practice.lua", threads=each, connections=each)


def throughput(scratch, seconds):
    bare = Server(scratch, command=(sys.executable, "-m", "tests.benchmarks.bare"))
    veterans = school.fill(scratch / "school", LEARNERS_AT_ONCE)
    with bare, Server(scratch / "empty") as site, Server(scratch / "school") as full:
        records = [json.loads(wait_for(f"{site.url}/api/spit/{deal}")) for deal in range(1, 61)]
        lengths = [len(record["steps"]) for record in records]
        unseen = count(1_000_000, 1_000_000)

        def steps_of(deals):
            for deal, record in enumerate(records[:deals], 1):  # so that each is being watched
                for number, step in enumerate(record["steps"]):
                    if step["action"] == "deal":
                        wait_for(f"{site.url}/en/spit/{deal}/{number}")
            return wrk(seconds, site.url, *lengths[:deals], script="steps.lua")

        def new_deals(game):
            return wrk(seconds, site.url, game, next(unseen), script="new_deals.lua")

        work = {
            "Bare Flask route": lambda: wrk(seconds, f"{bare.url}/en/"),
            "Rules page": lambda: wrk(seconds, f"{site.url}/en/spit"),
            "Step of 20 deals": partial(steps_of, 20),
            "Step of 60 deals": partial(steps_of, 60),
            **{f"New deal of {game}": partial(new_deals, game) for game in GAMES},
            "Practice, new": lambda: practise(seconds, site, [new_token() for _ in veterans]),
            "Practice, long history": lambda: practise(seconds, full, veterans),
        }
        # In turn, so that a busy spell on the machine falls on all of them alike.
        turns = [{name: run() for name, run in work.items()} for _ in range(TURNS)]
    rates = {name: median(turn[name] for turn in turns) for name in work}
    for name, rate in rates.items():
        runs = ", ".join(f"{turn[name]:.0f}" for turn in turns)
        print(f"{name}: {rate:.0f}/s, {rate / rates['Bare Flask route']:.3f} of bare ({runs})")
    slower = rates["Practice, new"] / rates["Practice, long history"]
    print(f"A long history takes {slower:.2f} times as long")
    slower = rates["Step of 20 deals"] / rates["Step of 60 deals"]
    print(f"A step of 60 deals takes {slower:.2f} times as long as one of 20")


def arrival(scratch, seconds):
    for turn in range(TURNS):
        with Server(scratch / str(turn)) as site:
            pupil = crowd.Answering(site.url)
            quiet = median(crowd.answers_during(pupil, time.sleep, seconds))
            waits = crowd.answers_during(pupil, crowd.arrive, site.url)
        print(
            f"An answer: {quiet * 1000:.1f} ms in the quiet, {median(waits) / quiet:.1f} times "
            f"that in a crowd ({len(waits)} answers, slowest {max(waits) * 1000:.0f} ms)"
        )


def teaching(scratch, seconds):
    school.fill(scratch / "school", veterans=0)
    classes = classroom.enrol(scratch / "school")
    with Server(scratch / "school") as site:
        for work, (key, code) in classes.items():
            pupil, page = classroom.sign_in(site.url, code), classroom.ClassPage(site.url, key)
            turns = [(pupil.answer(), page.open()) for _ in range(10 * seconds)]
            answer, opening = (median(times) for times in zip(*turns, strict=True))
            quiet = median(crowd.answers_during(pupil, time.sleep, seconds))
            waits = crowd.answers_during(pupil, classroom.keep_opening, site.url, key, seconds)
            print(
                f"The class's page with {work}: {opening * 1000:.0f} ms, or {opening / answer:.1f} "
                f"answers. While it is opened without a pause, an answer takes "
                f"{median(waits) / quiet:.1f} times as long (slowest {max(waits) * 1000:.0f} ms)"
            )


def browser(scratch, seconds):
    with Server(scratch) as site:
        for page in ("", *GAMES):
            sizes = in_browser.first_view(f"{site.url}/en/{page}")
            print(f"First view of /en/{page}: {sum(sizes) / 1000:.1f} KB in {len(sizes)} requests")
        waits = in_browser.key_waits(f"{site.url}/en/spit", presses=50)
    print(
        f"Key to step: median {median(waits):.0f} ms, slowest {max(waits):.0f} ms of {len(waits)}"
    )


def start(scratch, seconds):
    times = []
    for turn in range(5):
        began = time.perf_counter()
        with Server(scratch / str(turn)) as site:
            wait_for(f"{site.url}/en/spit")
            times.append(time.perf_counter() - began)
    print(f"Start to the rules: median {median(times):.2f} s, slowest {max(times):.2f} s")


def worker_megabytes(server):
    listing = subprocess.check_output(["ps", "-o", "rss=", "--ppid", str(server.process.pid)])
    return max(map(int, listing.split())) * 1024 / 1e6


def memory(scratch, seconds):
    with Server(scratch) as site:
        for path in ("spit", "speed", "words", "words?q=cairt", "practice", "spit/play"):
            wait_for(f"{site.url}/gd/{path}")
        print(f"Worker at the start: {worker_megabytes(site):.0f} MB")
        for deal in range(1, 3001):
            wait_for(f"{site.url}/en/spit/{deal}/0")
            if deal in (1000, 2000, 3000):
                print(f"Worker after {deal} deals: {worker_megabytes(site):.0f} MB")
        crowd.store_the_site(site.url, "/en/")
        for path in ("words.apkg", "print/review"):
            wait_for(f"{site.url}/en/{path}")
        print(f"With the offline copy, deck and review sheet: {worker_megabytes(site):.0f} MB")


PARTS = {part.__name__: part for part in (throughput, arrival, teaching, browser, start, memory)}


@click.command()
@click.option("--seconds", default=5, help="The length of each run of wrk.")
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(seconds, parts):
    for name in parts or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[name](Path(scratch), seconds)


main()
