"""What a reader on a slow phone meets: the first view's weight, and the wait for a step."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.conftest import PHONE, QUIET
from tests.needs import program

WEIGHTS = """() => performance.getEntries()
    .filter((entry) => "transferSize" in entry).map((entry) => entry.transferSize)"""

# A task queued from an animation frame runs once that frame has been painted.
TIME_EACH_STEP = """() => {
    window.waits = [];
    let pressed;
    addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
    const drawn = () => waits.push(performance.now() - pressed);
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(drawn)))
        .observe(document.getElementById("step-number"), { childList: true });
}"""


@contextmanager
def phone():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=QUIET)
        yield browser.new_context(viewport=PHONE, service_workers="block").new_page()


def first_view(url):
    """The bytes of each request, headers included."""
    with phone() as page:
        assert page.goto(url, wait_until="networkidle").ok, url
        page.wait_for_timeout(2000)  # for what the scripts fetch once the page is idle
        return page.evaluate(WEIGHTS)


def _slow_phone(browser, url):
    page = browser.new_context(viewport=PHONE, service_workers="block").new_page()
    tools = page.context.new_cdp_session(page)
    slow = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", slow)
    assert page.goto(url, wait_until="networkidle").ok, url
    page.evaluate(TIME_EACH_STEP)
    return page, tools


def key_waits(urls, presses):
    """For each address, the milliseconds from each press of Right to its step on the screen.
    They take turns at every press, since the machine's speed changes within seconds."""
    with phone() as first:
        phones = [_slow_phone(first.context.browser, url) for url in urls]
        for page, tools in phones * presses:
            # Slowing a page keeps a core busy, so only one is slowed at a time.
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.wait_for_timeout(100)
            page.keyboard.press("ArrowRight")
            page.wait_for_timeout(500)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        return [page.evaluate("waits") for page, _ in phones]


NOTE_TAPS_AND_PAINTS = """() => {
    addEventListener("click", () => { window.tapped = Date.now(); }, true);
    const drawn = () => { window.painted = Date.now(); };
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(drawn)))
        .observe(document.getElementById("said"), { childList: true });
}"""


def waits_across_a_room(site, moves):
    """Milliseconds from each tap on one phone to its move on the other's screen."""
    with phone() as host:
        guest = host.context.browser.new_context(viewport=PHONE, service_workers="block").new_page()
        host.goto(f"{site}/en/go-fish/together")
        host.click("#new-room button")
        guest.goto(host.locator("#invitation").get_attribute("href"))
        guest.click("#join button")
        guest.click("#start button")
        for page in (host, guest):
            page.wait_for_selector("#board")
            page.evaluate(NOTE_TAPS_AND_PAINTS)
        for _ in range(moves):
            host.wait_for_timeout(1000)
            mover, other = (host, guest) if host.locator("#auto").count() else (guest, host)
            mover.click("#auto")
            host.wait_for_timeout(1500)
            yield other.evaluate("painted") - mover.evaluate("tapped")
