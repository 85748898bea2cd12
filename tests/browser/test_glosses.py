import pytest
from playwright.sync_api import expect

PAGES = [
    "/gd/words",
    "/en/words",
    "/gd/words?q=cairt",
    "/gd/words/king?answer=righ",
    "/gd/start",
    "/gd/grammar",
    "/en/pronunciation",
]


def word(page, text, within=".rules"):
    return page.locator(f"{within} .glossed a").get_by_text(text, exact=True).first


def test_a_tap_explains_a_word_and_offers_the_english(visit, axe):
    page = visit("/en/speed?text=gd", phone=True, has_touch=True)
    word(page, "chruaich", "#speed-stuck").tap()
    gloss = page.get_by_role("dialog")
    expect(gloss).to_contain_text("From cruach, after air a'.", use_inner_text=True)
    expect(gloss).to_be_in_viewport(ratio=1)
    gloss.get_by_role("button", name="The sentence in English").tap()
    expect(gloss).to_contain_text("on the nearest pile", use_inner_text=True)
    assert axe(page) == []
    gloss.get_by_role("link", name="The article after prepositions").tap()
    page.wait_for_url("**/en/grammar#article-after-prepositions")


def test_digits_are_said_and_a_tap_elsewhere_closes(visit):
    page = visit("/en/spit")
    word(page, "11").click()
    expect(page.get_by_role("dialog")).to_contain_text("Say it as aon chairt deug.")
    page.locator("h1").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_rule_is_one_stop_and_arrows_reach_its_words(visit):
    page = visit("/en/spit")
    rule = page.locator("#spit-aim")
    expect(rule.get_by_role("button")).to_have_count(1)
    assert rule.get_by_role("link").count() <= 1
    rule.get_by_role("button").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#gloss-word")).to_have_text("gheama")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".gloss-head")).to_have_text("Faigh cuidhteas get rid of")
    page.keyboard.press("Escape")
    expect(word(page, "Faigh cuidhteas", "#spit-aim")).to_be_focused()
    expect(page.locator("#step-number")).to_have_text("0")


def test_narration_that_is_swapped_in_is_glossed(visit):
    page = visit("/gd/speed/1/0")
    page.locator('[data-go="next"]').click()
    word(page, "Thug", "#said").click()
    expect(page.locator(".gloss-head")).to_have_text("Thug turned over")


def test_without_javascript_a_word_leads_to_its_page(visit):
    page = visit("/en/spit", js=False)
    word(page, "chruaich").click()
    expect(page.locator("h1")).to_have_text("cruach")


@pytest.mark.parametrize("path", PAGES)
def test_the_pages_suit_axe_and_a_phone(visit, axe, path):
    page = visit(path, phone=True, color_scheme="dark")
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("size", [(360, 640), (740, 360)])
def test_a_gloss_leaves_its_sentence_in_view(visit, size):
    page = visit("/en/speed/2777/1", phone=True)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    for within in ("#said", "#speed-stuck .line"):
        page.locator(f"{within} .glossed a").first.click()
        expect(page.locator("#gloss")).to_be_in_viewport(ratio=0.99)
        gloss = page.locator("#gloss").bounding_box()
        sentence = page.locator(f"{within} .pair").first.bounding_box()
        lower, upper = (gloss, sentence) if gloss["y"] > sentence["y"] else (sentence, gloss)
        assert upper["y"] + upper["height"] <= lower["y"]
        page.keyboard.press("Escape")


def test_a_gloss_closes_with_its_sentence_and_keeps_the_focus_there(visit):
    page = visit("/en/speed/2777/1")
    page.locator("#said .glossed a").first.click()
    expect(page.locator("#gloss")).to_be_focused()
    page.locator("#slider").evaluate(
        "slider => { slider.value = 2; slider.dispatchEvent(new Event('input')); }"
    )
    expect(page.locator("#gloss")).to_be_hidden()
    expect(page.locator("#said .glossed a").first).to_be_focused()
