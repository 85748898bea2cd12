"""`make bench`. docs/performance.md explains the figures."""

import json
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
import venv
from functools import partial
from itertools import chain, count
from pathlib import Path
from statistics import median

import click

from tests.benchmarks import circles, classroom, crowd, in_browser, school
from tests.needs import program
from tests.servers import Server, wait_for
from webapp.games import GAMES
from webapp.web.serving.waiting import HOLD_SECONDS
from webapp.web.tokens import new_token

HERE = Path(__file__).parent
BROWSER = "Accept-Encoding: gzip, deflate, br"
CONNECTIONS, LEARNERS_AT_ONCE, TURNS = 16, 4, 3
STEPPER_YARDSTICK = "e1162f9"  # the commit whose steps were quickest to paint


def report(work, figure, unit, at_least=None, at_most=None):
    met = figure >= at_least if at_least else figure <= at_most
    target = f"at least {at_least}" if at_least else f"at most {at_most}"
    print(f"{'ok' if met else 'MISSED':7}{work}: {figure:.3g} {unit} ({target})", flush=True)


def note(text):
    print(f"{'':7}{text}", flush=True)


def wrk(seconds, url, *arguments, script=None, threads=1, connections=CONNECTIONS):
    command = [program("wrk"), f"-t{threads}", f"-c{connections}", f"-d{seconds}s", "-H", BROWSER]
    command += ["--timeout=10s", *(["-s", HERE / script] if script else []), url]
    told = subprocess.check_output([*command, "--", *map(str, arguments)], text=True)
    assert "Non-2xx" not in told and "Socket errors" not in told, told
    return float(re.findall(r"(?:Requests|Answers)/sec:\s+([\d.]+)", told)[-1])


def practise(seconds, server, tokens):
    cookies = []
    for token in tokens:
        with urllib.request.urlopen(f"{server.url}/en/practice") as response:
            forms = re.search(r"cairtean-forms=[^;]+", str(response.headers))[0]
        cookies.append(f"cairtean-learner={token}; {forms}")
    each = len(tokens)
    return wrk(seconds, server.url, *cookies, script="practice.lua", threads=each, connections=each)


def throughput(site, scratch, seconds):
    bare = Server(scratch, command=(sys.executable, "-m", "tests.benchmarks.bare"))
    veterans = school.fill(scratch / "school", LEARNERS_AT_ONCE)
    with bare, Server(scratch / "school") as full:
        records = [json.loads(wait_for(f"{site.url}/api/spit/{deal}")) for deal in range(1, 21)]
        lengths = [len(record["steps"]) for record in records]
        unseen = count(1_000_000, 1_000_000)

        def steps():
            for deal, record in enumerate(records, 1):  # so that each is being watched
                for number, step in enumerate(record["steps"]):
                    if step["action"] == "deal":
                        wait_for(f"{site.url}/en/spit/{deal}/{number}")
            return wrk(seconds, site.url, *lengths, script="steps.lua")

        def new_deals(game):
            return wrk(seconds, site.url, game, next(unseen), script="new_deals.lua")

        work = {
            "Bare Flask route": lambda: wrk(seconds, f"{bare.url}/en/"),
            "Rules page": lambda: wrk(seconds, f"{site.url}/en/spit"),
            "Random step": steps,
            **{f"New deal of {game}": partial(new_deals, game) for game in GAMES},
            "Practice, new": lambda: practise(seconds, site, [new_token() for _ in veterans]),
            "Practice, long history": lambda: practise(seconds, full, veterans),
        }
        # In turn, so that a busy spell on the machine falls on all of them alike.
        turns = [{name: run() for name, run in work.items()} for _ in range(TURNS)]
    rates = {name: median(turn[name] for turn in turns) for name in work}
    for name in work:
        note(f"{name}: {', '.join(f'{turn[name]:.0f}' for turn in turns)} a second")
    shares = {
        "Rules page": 1,
        "Random step": 0.02,
        **{f"New deal of {game}": 0.006 for game in GAMES},
        "Practice, new": 0.009,
        "Practice, long history": 0.009,
    }
    for name, share in shares.items():
        report(name, rates[name] / rates["Bare Flask route"], "of the bare route", at_least=share)


def arrival(_site, scratch, seconds):
    ratios = []
    for turn in range(TURNS):
        with Server(scratch / str(turn)) as site:
            pupil = crowd.Answering(site.url)
            quiet = median(crowd.answers_during(pupil, time.sleep, seconds))
            waits = crowd.answers_during(pupil, crowd.arrive, site.url)
        ratios.append(median(waits) / quiet)
        note(
            f"An answer: {quiet * 1000:.1f} ms in the quiet, {median(waits) * 1000:.1f} in a crowd"
        )
    report("An answer while 30 others arrive", median(ratios), "times the quiet", at_most=3)


def teaching(_site, scratch, seconds):
    school.fill(scratch / "school", veterans=0)
    classes = classroom.enrol(scratch / "school")
    with Server(scratch / "school") as site:
        for work, (key, code) in classes.items():
            pupil, page = classroom.sign_in(site.url, code), classroom.ClassPage(site.url, key)
            turns = [(pupil.answer(), page.open()) for _ in range(10 * seconds)]
            answer, opening = (median(times) for times in zip(*turns, strict=True))
            quiet = median(crowd.answers_during(pupil, time.sleep, seconds))
            waits = crowd.answers_during(pupil, classroom.keep_opening, site.url, key, seconds)
            report(f"The class's page with {work}", opening / answer, "answers", at_most=25)
            note(f"An answer meanwhile takes {median(waits) / quiet:.1f} times as long")


def worker_of(site):
    """Its resident megabytes, and the seconds of CPU that it has used."""
    listing = subprocess.check_output(["ps", "-o", "rss=,pid=", "--ppid", str(site.process.pid)])
    size, pid = max(tuple(map(int, line.split())) for line in listing.splitlines())
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return size * 1024 / 1e6, sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def rooms(_site, scratch, seconds):
    with Server(scratch / "pair", "--workers", "2") as site:
        waits = list(in_browser.waits_across_a_room(site.url, 4 * seconds))
    report("From a tap to the move on another phone", median(waits), "ms", at_most=250)

    with Server(scratch / "busy") as site:
        pupil, begun = crowd.Answering(site.url), multiprocessing.Event()
        results = multiprocessing.Queue()
        quiet = median(crowd.answers_during(pupil, time.sleep, 3 * seconds, pause=0.5))
        how = site.url, 50, 8 * seconds, begun, results
        multiprocessing.Process(target=circles.play, args=how, daemon=True).start()
        assert begun.wait(300)
        busy = median(crowd.answers_during(pupil, time.sleep, 8 * seconds, pause=0.5))
        delays = results.get(timeout=120)
    in_time = sum(delay is not None and delay <= 1 for delay in delays) / len(delays)
    report("Moves in 50 rooms that reach every seat in 1 s", 100 * in_time, "%", at_least=95)
    report(f"Moves lost, of {len(delays)}", delays.count(None), "", at_most=0)
    report("A practice answer meanwhile", busy / quiet, "times the quiet", at_most=2)

    with Server(scratch / "waiting") as site:
        stop = threading.Event()
        circles.gather(site.url, 250, stop)
        _, before = worker_of(site)
        watched = 2 * HOLD_SECONDS  # they all began together, and so ask again in waves
        time.sleep(watched)
        size, after = worker_of(site)
        stop.set()
    report("1,000 phones waiting", 100 * (after - before) / watched, "% of a core", at_most=10)
    report("1,000 phones waiting", size, "MB", at_most=160)


def serve_commit(commit, folder):
    """Installed by itself, since it has other dependencies."""
    folder.mkdir()
    tree = subprocess.check_output(["git", "archive", commit], cwd=HERE.parent.parent)
    subprocess.run(["tar", "-x", "-C", folder], input=tree, check=True)
    venv.create(folder / "venv", with_pip=True)
    pip, cairtean = (folder / "venv/bin" / name for name in ("pip", "cairtean"))
    subprocess.run([pip, "install", "--quiet", "--disable-pip-version-check", folder], check=True)
    return Server(folder / "data", env={"PYTHONPATH": ""}, command=(cairtean, "serve"))


def browser(site, scratch, seconds):
    for page in ("", *GAMES):
        sizes = in_browser.first_view(f"{site.url}/en/{page}")
        report(f"First view of /en/{page}", sum(sizes) / 1000, "KB", at_most=55)
        report(f"First view of /en/{page}", len(sizes), "requests", at_most=14)
    for game in GAMES:
        sizes = in_browser.first_view(f"{site.url}/en/{game}/play")
        report(f"First view of /en/{game}/play", sum(sizes) / 1000, "KB", at_most=55)
        note(f"In {len(sizes)} requests")
    with serve_commit(STEPPER_YARDSTICK, scratch / "yardstick") as yardstick:
        urls = [f"{server.url}/en/spit" for server in (site, yardstick)]
        turns = [in_browser.key_waits(urls, presses=5 * seconds) for _ in range(2 * TURNS)]
    now, then = (median(chain(*waits)) for waits in zip(*turns, strict=True))
    note(f"Key to step: {now:.0f} ms, and {then:.0f} ms on {STEPPER_YARDSTICK}")
    report("Key to step", now / then, "times as long", at_most=1)


def start(_site, scratch, seconds):
    times = []
    for turn in range(5):
        began = time.perf_counter()
        # Some containers set this, and Python then compiles the source at every start.
        with Server(scratch / str(turn), env={"PYTHONDONTWRITEBYTECODE": ""}) as site:
            wait_for(f"{site.url}/en/spit")
            times.append(time.perf_counter() - began)
    report("Start to the rules", median(times), "s", at_most=2.5)


def memory(site, scratch, seconds):
    """It runs last, on the worker that has served the other parts."""
    for path in ("spit", "speed", "words", "words?q=cairt", "practice", "spit/play"):
        wait_for(f"{site.url}/gd/{path}")
    for deal in range(1, 600 * seconds):
        wait_for(f"{site.url}/en/spit/{deal}/0")
    crowd.store_the_site(site.url, "/en/")
    for path in ("words.apkg", "print/review"):
        wait_for(f"{site.url}/en/{path}")
    report("A worker's memory", worker_of(site)[0], "MB", at_most=160)


PARTS = {
    part.__name__: part for part in (throughput, arrival, teaching, rooms, browser, start, memory)
}


@click.command()
@click.option("--seconds", default=5, help="The length of each run of wrk. The rest scale with it.")
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(seconds, parts):
    with tempfile.TemporaryDirectory() as data, Server(data) as site:
        for name, part in PARTS.items():
            if name in parts or not parts:
                with tempfile.TemporaryDirectory() as scratch:
                    part(site, Path(scratch), seconds)


main()
