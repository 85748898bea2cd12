"""The whole site over HTTPS, under /cairtean/, behind real nginx."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUIET
from tests.browser.stored_copy import has_whole_copy, until
from tests.needs import program
from tests.nginx import nginx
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


@pytest.fixture
def mounted(trusting_browser, tmp_path):
    with Server(tmp_path / "data", "--behind-proxy") as site, nginx(tmp_path, site.port) as root:
        context, astray = trusting_browser.new_context(), []
        context.on("request", lambda sent: sent.url.startswith(root) or astray.append(sent.url))
        context.on("response", lambda got: got.status != 404 or astray.append(got.url))
        yield context.new_page(), root, site
        context.close()
    # The browser asks for this by itself, on nginx's own error page.
    assert [url for url in astray if not url.endswith("/favicon.ico")] == []


def test_every_address_stays_under_the_path(mounted):
    page, root, _ = mounted
    page.goto(root)
    expect(page).to_have_url(f"{root}/en/")
    paths = "about spit speed/play words words/card start grammar practice progress teachers"
    for path in ["", *paths.split(), "print/spit", "print/worksheet", "spit/go?deal=5"]:
        page.goto(f"{root}/gd/{path}")
        addresses = page.evaluate(ADDRESSES)
        assert addresses and all(address.startswith("/cairtean/") for address in addresses), path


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
    assert len(cookies) >= 4 and flags == {("/cairtean/", True, True, "Lax")}
    site.kill()
    page.goto(link)
    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "progress/link" in logs and key not in logs


def test_the_offline_copy_works_under_the_path(mounted):
    page, root, site = mounted
    page.goto(f"{root}/gd/spit")
    until(page, has_whole_copy)
    site.kill()
    page.goto(f"{root}/gd/speed")
    page.click("[data-go=next]")
    expect(page.locator("#step-number")).to_have_text("1")
