import pytest

from tests.benchmarks.in_browser import WEIGHTS
from tests.pupil import MOST_STEPS, question_in
from webapp.features.learn.lessons.path import lessons

FIRST, SECOND, *_ = lessons().values()
SETTLED = "document.getAnimations().every((one) => one.playState !== 'running')"


def go_on(page):
    """Answers rightly with a finger, or passes the screen without playing its game."""
    with page.expect_navigation():
        if not page.locator("#question").count():
            page.locator("[name=skip], #learn .primary").last.click()
            return
        right = question_in(page.input_value("[name=ticket]")).accepted[0]
        if not page.locator("word-tiles").count():
            page.click(f'[name=answer][value="{right}"]')
            return
        for word in right.rstrip("?").lower().split():
            bank = page.locator(".tile-bank")
            bank.get_by_role("button", name=word, exact=True, pressed=False).first.click()
        page.click("word-tiles .primary")


def test_the_first_question_is_asked_in_a_game_within_eight_taps(visit):
    page, taps = visit("/en/", phone=True), 0
    while "/play" not in page.url and taps < 8:
        if page.locator("#question").count():
            go_on(page)
        else:
            with page.expect_navigation():
                page.locator("main .primary:visible").first.click()
        taps += 1
    page.locator("#board .hinted").first.click()
    chosen = page.locator(".option.lit")
    question = chosen.get_attribute("value")
    chosen.click()
    page.locator("#said .speech:has([data-verdict=right])", has_text=question).wait_for()
    assert taps + 2 <= 8


def test_a_lesson_is_finished_by_finger_and_the_home_page_then_offers_the_next(visit):
    page = visit(f"/en/learn/{FIRST.id}", phone=True)
    for _ in range(MOST_STEPS):
        if page.locator("#finished").count():
            break
        go_on(page)
        assert page.locator('[data-verdict]:not([data-verdict="right"])').count() == 0
    page.go_back()
    assert page.get_attribute("[data-step]", "data-step") == FIRST.screens[-1].id
    page.click(".brand")
    offer = page.locator("[data-task=lesson]")
    assert offer.get_attribute("href") == f"/en/learn/{SECOND.id}"
    assert page.locator("#welcome").is_hidden()


def test_the_first_evenings_next_step_is_on_a_small_screen(visit):
    page = visit("/en/learn", phone=True)
    for lesson in filter(lambda one: one.is_first_evening, lessons().values()):
        for step in (*(screen.id for screen in lesson.screens), "end"):
            page.goto(f"/en/learn/{lesson.id}?step={step}")
            box = page.locator("main .primary, .option").last.bounding_box()
            assert box["y"] + box["height"] <= page.viewport_size["height"], (lesson.id, step)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_celebration_moves_only_for_those_who_want_motion(visit, motion):
    page = visit(f"/en/learn/{FIRST.id}?step=end", reduced_motion=motion)
    names = page.eval_on_selector_all(
        "#finished *", "(all) => all.map((one) => getComputedStyle(one).animationName)"
    )
    assert (set(names) == {"none"}) == (motion == "reduce")


@pytest.mark.parametrize(("lang", "scheme"), [("gd", "dark"), ("en", "light")])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, axe, lang, scheme):
    page = visit(f"/{lang}/learn", phone=True, color_scheme=scheme)
    steps = [f"/{FIRST.id}?step={screen.id}" for screen in FIRST.screens[:5]]
    for address in ("", *steps, f"/{SECOND.id}", f"/{SECOND.id}?step=end"):
        page.goto(f"/{lang}/learn{address}")
        page.wait_for_function(f"() => {SETTLED}")
        assert axe(page) == [], address
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_home_pages_first_view_is_light(visit):
    page = visit("/gd/", phone=True)
    page.wait_for_load_state("networkidle")
    weights = page.evaluate(WEIGHTS)
    assert sum(weights) <= 55_000 and len(weights) <= 14
