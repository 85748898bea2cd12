import pytest

from tests.pupil import MOST_STEPS, question_in
from webapp.questions.question import Choice
from webapp.questions.syllabus import items
from webapp.questions.tiles import words_of

UNFOLD = "for (const part of document.querySelectorAll('main details')) part.open = true"


def asked(page):
    return question_in(page.locator("[name=ticket]").get_attribute("value"))


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def tap(page, selector):
    with page.expect_navigation():
        page.click(selector)


def do_step(page):
    """Gets the word or question on the page right, by touch."""
    if page.locator("#learn").count():
        return tap(page, "#learn button")
    question = asked(page)
    right = question.accepted[0]
    if page.locator("word-tiles").count():
        build(page, right)
        return tap(page, "word-tiles .primary")
    if page.locator(".acting").count():
        *card, place = right.split()
        if card:
            page.click(f'label[data-place="{card[0]}"]')
        return tap(page, f'button[data-place="{place}"]')
    if isinstance(question.control, Choice):
        return tap(page, f'.options [value="{right}"]')
    page.fill("#answer", right)
    return tap(page, ".answer-row button")


def build(page, sentence):
    for place, word in enumerate(words_of(sentence)):
        if page.locator(".tile-bank").is_visible():
            unused = page.locator(".tile-bank [aria-pressed=false]")
            unused.get_by_text(word, exact=True).first.click()
        else:
            page.locator("word-tiles select").nth(place).select_option(word)


def reach(page, selector):
    for _ in range(MOST_STEPS):
        if page.locator(selector).count():
            return
        do_step(page)
    raise AssertionError(f"{selector} does not come")


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_a_newcomer_does_a_whole_sitting_by_keyboard(visit, axe):
    page = visit("/en/practice", timezone_id="America/Halifax")
    checked = set()
    for _ in range(20):
        page.wait_for_selector("main :focus")
        question = None if page.locator("#learn").count() else asked(page)
        if (kind := question and question.exercise) not in checked:
            checked.add(kind)
            assert axe(page) == []
        if question and isinstance(question.control, Choice):
            values = [option.value for option in question.control.options]
            press(page, question.control.keys[values.index(question.accepted[0])])
            continue
        if question:
            page.keyboard.type(question.accepted[0])
        press(page, "Enter")
    assert page.locator(".tally dd").all_inner_texts() == ["15", "0", "0"]
    assert axe(page) == []
    page.goto("/en/progress")
    assert "America/Halifax" in page.inner_text("summary:has(#zone-name)")


def test_a_sitting_on_a_phone_without_scripts(visit):
    page = visit("/gd/practice?words=king,two", phone=True, js=False)
    reach(page, "#answer")
    assert not page.locator("[data-accent]:visible").count()
    reach(page, "#summary")
    assert page.locator(".tally dd").all_inner_texts() == ["6", "0", "0"]


@pytest.mark.parametrize("js", [True, False])
def test_a_correction_is_in_view_on_a_phone(visit, js):
    page = visit("/en/practice?words=card-7H", phone=True, js=js)
    reach(
        page, '.of-pictures [value="7H"] ~ [value^="7"], .of-pictures [value^="7"] ~ [value="7H"]'
    )
    tap(page, f'.options button:not([value="{asked(page).accepted[0]}"])')
    page.wait_for_selector("main :focus")
    assert page.locator(".verdict").bounding_box()["y"] >= 0


def test_an_accent_button_types_at_the_caret(visit):
    page = visit("/en/practice?words=king", phone=True)
    reach(page, "#answer")
    page.keyboard.type("rgh")
    page.keyboard.press("ArrowLeft"), page.keyboard.press("ArrowLeft")
    page.click("[data-accent] >> text=ì")
    assert page.input_value("#answer") == "rìgh"
    assert page.locator("#answer:focus").count()


@pytest.mark.parametrize("path", ["practice?topic=suits", "puzzle", "puzzle/turned"])
def test_the_second_half_of_a_double_tap_answers_nothing(visit, path):
    page = visit(f"/en/{path}", phone=True)
    reach(page, ".options, .clues")
    # The page's clock is wound back to the moment at which it appeared.
    under_the_finger = """(time) => {
        for (const one of document.getAnimations()) { one.pause(); one.currentTime = time; }
        const box = document.querySelector(":is(.options, .clues) button").getBoundingClientRect();
        return !!document.elementFromPoint(box.x + 20, box.y + 20).closest("button");
    }"""
    page.locator(".exercise, .puzzle").evaluate("one => one.replaceWith(one.cloneNode(true))")
    assert [page.evaluate(under_the_finger, time) for time in (0, 400, 600)] == [False, False, True]


@pytest.mark.parametrize("js", [True, False])
def test_a_sentence_is_built_from_tiles(visit, axe, js):
    page = visit("/en/practice?words=sentence-asking-mairi", phone=True, js=js)
    reach(page, "word-tiles")
    assert not js or (axe(page) == [] and not overflows(page))
    do_step(page)
    assert page.get_attribute("[data-verdict]", "data-verdict") == "right"


def test_tiles_are_placed_and_taken_back_by_keyboard_and_read_aloud(visit):
    page = visit("/en/practice?words=sentence-i-have")
    reach(page, "word-tiles")
    tiles, said = asked(page).control.tiles, page.locator("word-tiles [aria-live]")
    assert page.is_disabled("word-tiles .primary")
    page.wait_for_selector("#task:focus")
    for key in ("Tab", "Enter", "Tab", "Space", "3"):
        page.keyboard.press(key)
    assert said.text_content() == " ".join(tiles[:3])
    page.keyboard.press("Backspace")
    page.locator(".tile-line .tile").first.click()
    assert said.text_content() == tiles[1]
    assert page.locator(".tile-bank :focus").text_content() == tiles[0]
    page.keyboard.press("2")
    page.wait_for_timeout(500)  # or the same key again would be taken for a double tap
    for word in words_of(items()["sentence-i-have"].name.gd):
        page.keyboard.press(str(tiles.index(word) + 1))
    page.focus("word-tiles .primary")
    press(page, "Enter")
    assert page.get_attribute("[data-verdict]", "data-verdict") == "right"


@pytest.mark.parametrize(
    ("topic", "exercise"),
    [("gaps", "choose-gap"), ("instructions", "instruction"), ("replies", "reply")],
)
def test_words_in_use_on_a_phone(visit, axe, topic, exercise):
    page = visit(f"/gd/practice?topic={topic}", phone=True, color_scheme="dark")
    reach(page, f"[data-exercise={exercise}]")
    assert axe(page) == []
    assert not overflows(page)
    do_step(page)
    assert page.get_attribute("[data-verdict]", "data-verdict") == "right"


def test_progress_moves_to_another_device_by_link_or_by_file(visit, axe):
    page = visit("/gd/practice", phone=True)
    reach(page, "#question")
    tap(page, "[name=skip]")
    page.goto("/gd/progress")
    page.evaluate(UNFOLD)
    assert axe(page) == []
    assert not overflows(page)
    with page.expect_download() as download:
        page.click("a[download]")

    by_link = visit(page.get_attribute("#private-link", "href"))
    assert "key" not in by_link.url
    assert axe(by_link) == []
    tap(by_link, "#join button")
    by_file = visit("/gd/progress")
    by_file.set_input_files("[name=backup]", download.value.path())
    tap(by_file, "#restore button")
    for other in (by_link, by_file):
        assert other.inner_text(".most-missed") == page.inner_text(".most-missed")


def test_progress_fits_a_phone_in_large_text(visit):
    page = visit("/gd/practice?words=king,congratulations", phone=True)
    reach(page, "#question")
    tap(page, "[name=skip]")
    reach(page, "#summary")
    for address in (page.url, "/gd/progress", "/gd/practice/topics"):
        page.goto(address)
        page.evaluate(UNFOLD)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert not overflows(page), address


@pytest.mark.parametrize("address", ["/gd/practice/topics", "/en/practice/list?words=king"])
def test_the_pages_for_choosing(visit, axe, address):
    page = visit(address, phone=True)
    assert axe(page) == []
    assert not overflows(page)
