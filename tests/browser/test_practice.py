import pytest

from tests.pupil import question_in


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
    if question.instruction:
        *card, place = right.split()
        if card:
            page.click(f'label[data-place="{card[0]}"]')
        return tap(page, f'button[data-place="{place}"]')
    if question.options:
        return tap(page, f'.options [value="{right}"]')
    page.fill("#answer", right)
    return tap(page, ".answer-row button")


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_a_newcomer_does_a_whole_sitting_by_keyboard(visit, axe):
    page = visit("/en/", timezone_id="America/Halifax")
    tap(page, "nav >> text=Practice")
    checked = set()
    while not page.locator("#summary").count():
        page.wait_for_selector("main :focus")
        question = None if page.locator("#learn").count() else asked(page)
        if (kind := question and question.exercise) not in checked:
            checked.add(kind)
            assert axe(page) == []
        if question and question.options:
            values = [option.value for option in question.options]
            press(page, str(values.index(question.accepted[0]) + 1))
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
    while not page.locator("#summary").count():
        assert not page.locator("[data-accent]:visible").count()
        do_step(page)
    assert page.locator(".tally dd").all_inner_texts() == ["6", "0", "0"]


@pytest.mark.parametrize("js", [True, False])
def test_a_correction_is_in_view_on_a_phone(visit, js):
    page = visit("/en/practice?words=card-7H", phone=True, js=js)
    while not (page.locator("#question").count() and asked(page).item.kind == "card"):
        do_step(page)
    tap(page, f'.options button:not([value="{asked(page).accepted[0]}"])')
    page.wait_for_selector("main :focus")
    assert page.locator(".verdict").bounding_box()["y"] >= 0


def test_an_accent_button_types_at_the_caret(visit):
    page = visit("/en/practice?words=king", phone=True)
    while not page.locator("#answer").count():
        do_step(page)
    page.keyboard.type("rgh")
    page.keyboard.press("ArrowLeft"), page.keyboard.press("ArrowLeft")
    page.click("[data-accent] >> text=ì")
    press(page, "Enter")
    assert page.get_attribute("[data-verdict]", "data-verdict") == "right"


@pytest.mark.parametrize(
    ("topic", "exercise"), [("gaps", "choose-gap"), ("instructions", "instruction")]
)
def test_words_in_use_on_a_phone(visit, axe, topic, exercise):
    page = visit(f"/gd/practice?topic={topic}", phone=True, color_scheme="dark")
    while not page.locator(f"[data-exercise={exercise}]").count():
        do_step(page)
    assert axe(page) == []
    assert not overflows(page)
    do_step(page)
    assert page.get_attribute("[data-verdict]", "data-verdict") == "right"


def test_progress_moves_to_another_device_by_link_or_by_file(visit, axe):
    page = visit("/gd/practice", phone=True)
    while not page.locator("#question").count():
        do_step(page)
    tap(page, "[name=skip]")
    page.goto("/gd/progress")
    page.evaluate("for (const part of document.querySelectorAll('details')) part.open = true")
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


@pytest.mark.parametrize("address", ["/gd/practice/topics", "/en/practice/list?words=king"])
def test_the_pages_for_choosing(visit, axe, address):
    page = visit(address, phone=True)
    assert axe(page) == []
    assert not overflows(page)
