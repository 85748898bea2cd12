import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tests.needs import program
from tests.servers import Server

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser, server):
    """Opens an address as a new visitor. A script error or a breach of the CSP fails the test."""
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(url, phone=False, js=True, **options):
        defaults = {"base_url": server.url, "service_workers": "block"}
        context = browser.new_context(
            viewport=PHONE if phone else DESKTOP, java_script_enabled=js, **{**defaults, **options}
        )
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note_breach)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def axe():
    """What axe finds on a page, as short lines."""
    runner = Axe()
    return lambda page: [
        f"{violation['id']}: {node['html'][:150]}"
        for violation in runner.run(page).response["violations"]
        for node in violation["nodes"]
    ]
