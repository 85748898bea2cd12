import threading
from collections import Counter

import pytest
from playwright.sync_api import expect
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

from tests.browser.stored_copy import STORED, has_whole_copy, until
from tests.features.studio.corrections.editor import RULE, Editor, item_in
from tests.servers import Server
from webapp import create_app
from webapp.features.offline import contents, worker
from webapp.features.rules.deals import demonstration
from webapp.games import GAMES
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import say
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.web.delivery import public

MOUNT = "/cairtean"
GAME = next(iter(GAMES.values()))
# Looks for a new worker, as a browser does soon after each visit, and waits until it is at work.
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => installing.addEventListener("statechange", changed));
    }
}"""


class Site:
    """The site under a path, behind a proxy that a test can break, stall or give a new release."""

    def __init__(self, data_dir):
        self.data_dir, self.fault, self.asked = data_dir, lambda path: None, []
        self.sent = Counter()  # the bytes of each path's bodies
        self.deploy()
        self.server = make_server("127.0.0.1", 0, self, threaded=True)
        self.url = f"http://127.0.0.1:{self.server.port}{MOUNT}"
        threading.Thread(target=self.server.serve_forever).start()

    def deploy(self):
        self.app = create_app({"DATA_DIR": self.data_dir, "DATABASE_URL": None})

    def __call__(self, environ, start_response):
        self.asked.append(environ["PATH_INFO"])
        mounted = DispatcherMiddleware(Response(status=404), {MOUNT: self.app})
        path = environ["PATH_INFO"]
        for chunk in (self.fault(path) or mounted)(environ, start_response):
            self.sent[path] += len(chunk)
            yield chunk

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.stop()


@pytest.fixture
def page(site, visit):
    """Has been to the site once."""
    page = visit(f"{site.url}/en/", service_workers="allow")
    until(page, has_whole_copy)
    return page


def test_one_visit_is_enough_to_learn_with_the_server_stopped(visit, tmp_path):
    with Server(tmp_path) as server:
        page = visit(f"{server.url}/gd/", service_workers="allow", phone=True)
        until(page, has_whole_copy)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    for game in GAMES:
        page.goto(f"{server.url}/gd/{game}")
        page.click("#watch")
        page.click("[data-go=last]")
        last = str(demonstration(GAMES[game].options(), GAMES[game].example_deal).last)
        expect(page.locator("#step-number")).to_have_text(last)
        told = page.locator("#said .gd").first.inner_text()
        page.click("#table .switch a >> nth=1")
        expect(page.locator("#said.text-both")).to_contain_text(told)
        assert page.url.endswith(f"/{GAMES[game].example_deal}/{last}?text=both")
        drawn = page.locator("#board .card:last-of-type use").first
        assert drawn.evaluate("use => use.getBBox().width") > 0
        page.goto(f"{server.url}/gd/{game}/table")
        expect(page.locator(".moments li").first).to_have_css("display", "grid")
        page.goto(f"{server.url}/gd/{game}")
        for finder in ("#disputes", "#contents"):
            link = page.locator(f"{finder} a").last
            link.click()
            expect(page.locator(f"{link.get_attribute('href')} h3")).to_be_in_viewport()

    page.goto(f"{server.url}/gd/{GAME.id}")
    page.fill("[name=q]", "rìgh")
    expect(page.locator("#no-search")).to_be_visible()
    page.locator(".rules .glossed a[data-href$='/words/card']").first.click()
    expect(page.locator("#gloss")).to_contain_text("card")
    page.click("#gloss [data-part=page]")
    expect(page.locator("h1")).to_have_text(lexicon()["card"].gd)
    page.goto(f"{server.url}/gd/words")
    expect(page.locator("main")).to_contain_text(card_name("7H").gd)

    page.goto(server.url)
    assert page.url == f"{server.url}/gd/"
    for path in ("gd/practice", "gd/spit/7/0", "gd/spit?stocks=4", "gd/words?q=aon", "en/spit"):
        page.goto(f"{server.url}/{path}")
        expect(page.locator("h1")).to_have_text(say("No connection").gd)


def test_it_installs_and_works_under_a_path(site, page):
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], f"{site.url}/")
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert all(path.startswith(MOUNT) for path in site.asked)

    site.stop()
    page.goto(f"{site.url}/en/{GAME.id}/{GAME.example_deal}/12")
    expect(page.locator("#step-number")).to_have_text("12")
    page.goto(f"{site.url}/en/offline")
    expect(page.get_by_text("The pages are on this device now.")).to_be_visible()


def test_nothing_private_is_stored(site, page):
    before = page.evaluate(STORED)
    page.goto(f"{site.url}/en/progress")
    page.goto(f"{site.url}/en/practice")
    (stored,) = page.evaluate(STORED).values()
    assert [stored] == list(before.values())
    assert all("public" in policy for policy in stored.values())


def test_a_form_is_left_to_the_browser_and_no_page_is_preloaded(site, page):
    assert page.goto(f"{site.url}/en/classes/code").from_service_worker
    page.fill("#code-box", "123")
    with page.expect_response(lambda response: response.request.method == "POST") as sent:
        page.keyboard.press("Enter")
    assert not sent.value.from_service_worker
    page.wait_for_selector("[role=alert]")
    preload = "async () => (await navigator.serviceWorker.ready).navigationPreload.getState()"
    assert page.evaluate(preload)["enabled"] is False


def test_a_game_says_that_it_needs_the_server(site, page):
    page.goto(f"{site.url}/en/speed/play")
    site.stop()
    page.locator("#auto").click()
    expect(page.locator("#no-signal")).to_be_visible()


def test_a_new_release_shows_at_once_and_replaces_the_copy(site, page, monkeypatch):
    for module in (contents, worker):
        monkeypatch.setattr(module, "release", lambda: "second")
    site.deploy()
    site.app.view_functions["home.about"] = public(lambda: "<h1>Second</h1>")

    page.goto(f"{site.url}/en/about")
    expect(page.locator("h1")).to_have_text("Second")
    page.goto(f"{site.url}/en/")
    until(page, lambda stored: [name.split()[-1] for name in stored] == ["second"])
    site.stop()
    page.goto(f"{site.url}/en/about")
    expect(page.locator("h1")).to_have_text("Second")


def test_the_copy_steps_in_for_a_bad_gateway_and_for_a_stalled_answer(site, page):
    site.fault = lambda path: Response("Bad gateway", 502)
    page.goto(f"{site.url}/en/speed")
    expect(page.locator("h1")).to_have_text("Speed")

    over = threading.Event()

    def stalled():
        yield "<!doctype html>"
        over.wait(60)

    site.fault = lambda path: Response(stalled(), mimetype="text/html")
    try:
        page.goto(f"{site.url}/en/words")
        expect(page.locator("h1")).to_have_text("Glossary")
    finally:
        over.set()


def test_a_copy_that_was_cut_short_is_finished_on_the_next_page(site, visit):
    first, *_, last = (f"{MOUNT}/en/offline/steps-{game}-1.json" for game in GAMES)
    site.fault = lambda path: Response(status=503) if path == last else None
    page = visit(f"{site.url}/en/", service_workers="allow")
    until(page, lambda stored: last in site.asked)
    assert not has_whole_copy(page.evaluate(STORED))

    site.fault = lambda path: None
    page.reload()
    until(page, has_whole_copy)
    assert site.asked.count(first) == 1


def test_an_approval_costs_a_reader_nothing_and_a_correction_only_what_changed(site, page):
    def come_back():
        """Gives the bytes of all that was sent besides the page itself."""
        site.sent.clear()
        page.goto(f"{site.url}/en/offline")
        expect(page.locator("[data-stored=yes]")).to_be_visible()
        page.evaluate(UPDATE)
        until(page, lambda stored: len(stored) == 1 and has_whole_copy(stored))
        del site.sent[f"{MOUNT}/en/offline"]
        return +site.sent

    whole, mairi = site.sent.total(), Editor(site.app).join()
    mairi.approve(RULE)
    assert come_back() == {}

    stored = page.evaluate(STORED)
    mairi.correct(RULE, gd=f"Zorb. {item_in(site.app, RULE).fields['gd']}")
    fetched = come_back()
    assert f"{MOUNT}/en/offline/rules-spit.json" in fetched and fetched.total() < whole / 3
    assert list(page.evaluate(STORED).values()) == list(stored.values())

    site.stop()
    page.goto(f"{site.url}/en/spit")
    expect(page.locator(".rules")).to_contain_text("Zorb")
    page.goto(f"{site.url}/en/speed")
    page.click("[data-go=last]")
    expect(page.locator("#step-number")).not_to_have_text("0")
