import pytest
from playwright.sync_api import expect

from webapp.games import GAMES


def hide_respelling(page):
    page.get_by_text("See the key").click()
    page.get_by_label("Hide the respelling").check()


def test_the_respelling_stays_off_on_other_pages_with_no_cookie(visit, axe):
    page = visit("/en/start", phone=True)
    other_tab = page.context.new_page()
    other_tab.goto("/en/pronunciation")
    expect(page.locator(".respelling").first).to_be_visible()
    hide_respelling(page)
    assert axe(page) == []
    for tab in (page, other_tab):
        expect(tab.locator(".respelling:visible")).to_have_count(0)

    page.goto("/en/pronunciation")
    expect(page.locator(".respelling:visible")).to_have_count(0)
    expect(page.locator(".phrases .ipa").first).to_be_visible()
    assert page.context.cookies() == []

    page.get_by_label("Hide the respelling").uncheck()
    page.go_back()
    expect(page.locator(".respelling").first).to_be_visible()


def test_the_respelling_can_be_hidden_without_script(visit):
    page = visit("/en/start", js=False)
    hide_respelling(page)
    expect(page.locator(".respelling").first).to_be_hidden()


@pytest.mark.parametrize(
    "path",
    [
        "words",
        "words/king",
        "start",
        "grammar",
        "pronunciation",
        *GAMES,
        "spit/play",
        "speed/play?pace=slow",
    ],
)
def test_large_text_needs_no_sideways_scrolling(visit, path):
    page = visit(f"/gd/{path}", phone=True)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("path", ["words#cards", "grammar#lenition", "pronunciation#respelling"])
def test_the_other_language_opens_at_the_same_place(visit, path):
    page = visit(f"/en/{path}")
    page.click("a.language")
    page.wait_for_url(f"**/gd/{path}")
