"""A phone that reaches `serve --share` by plain http, where browsers withhold some features."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUIET
from tests.needs import program
from webapp.games import GAMES


@pytest.fixture(scope="module")
def browser(browser):
    flags = [*QUIET, "--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"]
    launched = browser.browser_type.launch(executable_path=program("chromium"), args=flags)
    yield launched
    launched.close()


@pytest.fixture
def phone(visit, server):
    site = f"http://laptop.test:{server.port}"
    page = visit("/en/", phone=True, base_url=site, service_workers="allow")
    assert not page.evaluate("isSecureContext")
    return page


def test_the_offline_copy_says_why_it_is_not_there(phone):
    phone.goto("/en/offline")
    expect(phone.locator("[data-stored=no]")).to_contain_text("only over HTTPS")


def test_the_rules_and_every_game_work(phone):
    phone.goto("/en/spit")
    phone.click("#spit-wrap .rule-link")
    phone.wait_for_url("**/en/spit#spit-wrap")
    for game in GAMES:
        phone.goto(f"/en/{game}/{GAMES[game].example_deal}/0")
        phone.click("[data-go=next]")
        expect(phone.locator("#step-number")).to_have_text("1")
        phone.goto(f"/en/{game}/play?deal={GAMES[game].example_deal}")
        turn = phone.locator("#move [name=turn]")
        before = turn.input_value()
        phone.click("#auto")
        expect(turn).not_to_have_value(before)


def test_a_pupil_signs_in_with_a_card_and_an_answer_is_kept(phone):
    phone.goto("/en/classes")
    phone.fill("#new-class [name=pupils]", "1")
    phone.press("#new-class [name=pupils]", "Enter")
    phone.click("#login-cards")
    phone.click("a.pupil-link .qr-code")
    phone.click("main form .primary")
    expect(phone.locator("#whose-turn")).to_be_visible()
    phone.goto("/en/practice")
    while not phone.locator("#question").count():
        phone.click("#learn .primary")
        phone.wait_for_load_state("networkidle")
    phone.locator("#question [name=answer]").first.click()
    expect(phone.locator("[data-verdict]")).to_be_visible()
