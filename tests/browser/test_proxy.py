"""The whole site over HTTPS: behind real Caddy, and under /cairtean/ behind real nginx."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUIET
from tests.browser.stored_copy import has_whole_copy, until
from tests.needs import program
from tests.proxies import caddy, nginx, unit_flags
from tests.servers import Server

ADDRESSES = """() => [...document.querySelectorAll("[href], [src], [action]")]
    .flatMap((element) => ["href", "src", "action"].map((name) => element.getAttribute(name)))
    .filter((address) => address?.startsWith("/"))"""


@pytest.fixture(scope="module")
def trusting_browser(browser):
    """A service worker needs the browser itself, not only the page, to accept the certificate."""
    flags = [*QUIET, "--ignore-certificate-errors"]
    launched = browser.browser_type.launch(executable_path=program("chromium"), args=flags)
    yield launched
    launched.close()


@pytest.fixture(params=[caddy, nginx])
def mounted(request, trusting_browser, tmp_path):
    proxy = request.param
    with Server(tmp_path / "data", *unit_flags()) as site, proxy(tmp_path, site.port) as root:
        context, astray = trusting_browser.new_context(), []
        context.on("request", lambda sent: sent.url.startswith(root) or astray.append(sent.url))
        context.on("response", lambda got: got.status != 404 or astray.append(got.url))
        yield context.new_page(), root, site
        context.close()
    # The browser asks for this by itself, on the proxy's own error page.
    assert [url for url in astray if not url.endswith("/favicon.ico")] == []


def logs_in(folder):
    return "".join(path.read_text() for path in folder.glob("*.log"))


def test_every_address_stays_under_the_path_whatever_the_visitor_claims(mounted):
    page, root, _ = mounted
    claims = {"Prefix": "/other", "Port": "1", "Host": "localhost:1", "Proto": "http"}
    page.set_extra_http_headers({f"X-Forwarded-{name}": value for name, value in claims.items()})
    page.goto(root)
    expect(page).to_have_url(f"{root}/en/")
    mount = urlsplit(root).path
    paths = "about spit speed/play words words/card start grammar practice progress teachers"
    for path in ["", *paths.split(), "print/spit", "print/worksheet", "spit/go?deal=5"]:
        page.goto(f"{root}/gd/{path}")
        addresses = page.evaluate(ADDRESSES)
        assert f"{mount}/gd/" in addresses, path
        assert all(address.startswith(f"{mount}/") for address in addresses), path
    page.goto(f"{root}/gd/teachers/first-question")
    assert page.get_attribute("#homework", "href").startswith(f"{root}/gd/")


def test_scripts_forms_and_cookies_work_and_the_private_link_is_not_logged(mounted, tmp_path):
    page, root, site = mounted
    page.goto(f"{root}/en/spit")
    page.click("[data-go=next]")
    expect(page).to_have_url(f"{root}/en/spit/402/1")
    page.click("#said .glossed a >> nth=0")
    expect(page.locator("#gloss")).to_be_visible()
    page.goto(f"{root}/en/spit/play")
    page.click("#auto")
    expect(page.locator("#said")).to_contain_text("Both players shouted")
    page.goto(f"{root}/en/practice")
    while not page.locator("#question").count():
        page.click("#learn .primary")
        page.wait_for_load_state("networkidle")
    page.click("[name=skip]")
    expect(page.locator("[data-verdict]")).to_be_visible()
    page.goto(f"{root}/en/progress")
    link, key = re.search(rf"{root}/en/progress/link\?key=([\w-]+)", page.content()).group(0, 1)
    assert page.goto(link).ok
    cookies = page.context.cookies()
    flags = {(c["path"], c["secure"], c["httpOnly"], c["sameSite"]) for c in cookies}
    assert len(cookies) >= 4 and flags == {(f"{urlsplit(root).path}/", True, True, "Lax")}
    site.kill()
    assert page.evaluate("async (link) => (await fetch(link)).status", link) == 502
    while not re.search(r'" 502 |"status":502', logs_in(tmp_path)):
        page.wait_for_timeout(50)
    assert key not in logs_in(tmp_path)


def test_the_offline_copy_works(mounted):
    page, root, site = mounted
    page.goto(f"{root}/gd/spit")
    until(page, has_whole_copy)
    site.kill()
    page.goto(f"{root}/gd/speed")
    page.click("[data-go=next]")
    expect(page.locator("#step-number")).to_have_text("1")


def test_a_room_works_and_its_address_is_in_no_log(mounted, trusting_browser, tmp_path):
    host, root, site = mounted
    host.goto(f"{root}/en/go-fish/together")
    host.click("#new-room button")
    invitation = host.locator("#invitation").get_attribute("href")
    assert invitation.startswith(f"{root}/en/rooms/")
    guest = trusting_browser.new_page()
    guest.goto(invitation)
    guest.click("#join button")
    guest.click("#start button")
    host.click("#auto")
    expect(guest.locator(".asked")).to_be_visible()
    site.kill()  # so that the proxy has failures to tell of
    expect(guest.locator("#room")).to_be_visible()
    guest.close()
    assert invitation.rpartition("/")[2] not in logs_in(tmp_path)
