"""Every stage of every game, on screens of every shape."""

import pytest
from playwright.sync_api import expect

from tests.players import MOST_TURNS

SCREENS = [(390, 750), (375, 553), (360, 560), (740, 360), (1280, 800)]
GAMES = ["go-fish/play?deal=805", "go-fish/play?deal=9&players=4&set=2&ranks=6"]
GAMES += ["go-fish/play?deal=4788&set=2&ranks=6", "speed/play?deal=2777", "spit/play?deal=402"]
GAMES += ["crazy-eights/play?deal=91", "cheat/play?deal=275", "catch-the-ten/play?deal=55"]

# Those that are off the screen, or under something else.
COVERED = """selector => [...document.querySelectorAll(selector)].filter((one) => {
    const { left, top, width, height, bottom } = one.getBoundingClientRect();
    const near = (size) => Math.min(size / 2, 20);
    const atop = document.elementFromPoint(left + near(width), top + near(height));
    return top < -1 || bottom > innerHeight + 1 || !one.contains(atop);
}).map((one) => one.outerHTML.slice(0, 120))"""
TO_BE_SEEN = """#offer :is(button, a), #board :is(button, label), .asked, [data-result],
    .instruction > :not(.visually-hidden)"""
SHAPE = """() => [document.getElementById("board"), document.querySelector(".centre .spot")]
    .map((one) => `${one.offsetWidth} ${one.offsetHeight}`).join()"""


def opened(visit, address, screen):
    page = visit("/en/", reduced_motion="reduce")
    page.set_viewport_size(dict(zip(("width", "height"), screen, strict=True)))
    page.goto(f"/en/{address}")
    if page.locator(".turns .opening").count():
        page.click(".opening summary")
    return page


def settle(page):
    page.wait_for_selector("body:not(.sending)")
    page.locator("#move").evaluate("form => form.classList.remove('settling')")


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@pytest.mark.parametrize("address", GAMES)
def test_the_table_keeps_its_size_and_nothing_that_is_needed_is_covered(visit, address, screen):
    page = opened(visit, address, screen)
    box, shape = page.locator("#board").bounding_box(), page.evaluate(SHAPE)
    assert box["width"] * box["height"] / (screen[0] * screen[1]) >= 0.5
    for _ in range(MOST_TURNS):
        assert page.evaluate(COVERED, TO_BE_SEEN) == []
        assert page.evaluate(SHAPE) == shape
        assert page.evaluate("document.documentElement.scrollWidth") == screen[0]
        if page.locator(".summary").count():
            break
        page.locator("#auto").dispatch_event("click")
        settle(page)
    expect(page.locator(".summary")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@pytest.mark.parametrize("level", ["pick", "tiles", "type"])
def test_a_wrong_question_shows_its_verdict_with_the_way_to_try_again(visit, screen, level):
    page = opened(visit, f"go-fish/play?deal=9&players=3&level={level}", screen)
    shape = page.evaluate(SHAPE)
    page.click(".near label >> nth=0")
    page.click(".far button >> nth=0")
    if level == "pick":
        page.click(".option:not(.lit) >> nth=0")
    elif level == "tiles":
        page.click(".tile-bank .tile >> nth=0")
        page.click("word-tiles .primary")
    else:
        page.fill("#answer", "a bheil")
        page.keyboard.press("Enter")
    expect(page.locator("[data-verdict=wrong]")).to_be_visible()
    settle(page)
    assert page.evaluate(COVERED, "[data-verdict], #offer button") == []
    assert page.evaluate(SHAPE) == shape


def test_a_paused_race_covers_no_card(visit):
    page = opened(visit, "spit/play?deal=402&step=1&pace=slow", SCREENS[1])
    expect(page.locator("#paused")).to_be_visible()
    assert page.evaluate(COVERED, "#board .spot") == []


def test_each_card_of_a_long_hand_is_easy_to_tap_on_a_small_phone(visit):
    page = opened(visit, "cheat/play?deal=5&step=85", (360, 640))
    cards = page.locator(".near label.spot")
    assert cards.count() >= 30
    assert page.evaluate(COVERED, ".near label.spot") == []
    for card in cards.all():
        box = card.bounding_box()
        assert min(box["width"], box["height"]) >= 36
    for index in (0, 14, 29):
        cards.nth(index).click()
    expect(page.locator(".near :checked")).to_have_count(3)
