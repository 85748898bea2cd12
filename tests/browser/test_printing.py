import io

import pytest
import segno
from pypdf import PdfReader

from webapp.cards.pack import PACK
from webapp.learning.gaps import gaps_for
from webapp.learning.syllabus import items, topics
from webapp.texts.card_names import card_name
from webapp.texts.rulebook import rulebook

MM = 96 / 25.4
CREDIT = {"en": "An AI model wrote the Gaelic.", "gd": "modail AI a' Ghàidhlig."}


@pytest.fixture(params=["A4", "Letter"])
def printed(request, visit):
    """Prints an address, and gives the PDF's pages."""
    page = visit("/en/offline")

    def pages_of(url):
        page.goto(url)
        return PdfReader(io.BytesIO(page.pdf(format=request.param))).pages

    return pages_of


def squeezed(text):
    return "".join(text.split()).replace("ﬁ", "fi").replace("ﬂ", "fl")


def holds(page, *texts):
    words = squeezed(page.extract_text())
    return all(squeezed(text) in words for text in texts)


def across(page, word):
    """Where a word starts, in points from the left and from the foot of the page."""
    found = []

    def note(text, outer, inner, *font):
        if text.strip() == word:
            found.append((inner[4] * outer[0] + outer[4], inner[5] * outer[3] + outer[5]))

    page.extract_text(visitor_text=note)
    return found[0]


@pytest.mark.parametrize("game", ["spit", "speed"])
def test_all_the_rules_go_on_two_sides(printed, game):
    for lang, text in [("gd", "both"), ("gd", "gd"), ("en", "en")]:
        pages = printed(f"/{lang}/print/{game}?text={text}")
        assert len(pages) == 2, (lang, text)
        words = squeezed("".join(page.extract_text() for page in pages))
        assert squeezed(CREDIT[lang]) in words and "tapadhleat" in words
        for rule in rulebook(game).rules:
            for sentence in rule.sentences:
                assert (squeezed(sentence.gd) in words) == (text != "en")
                assert (squeezed(sentence.en) in words) == (text != "gd")


def test_the_code_leads_to_the_step_through(visit, server):
    page = visit("/gd/print/speed?text=gd")
    expected = segno.make_qr(f"{server.url}/gd/speed?text=gd", error="m").svg_inline()
    assert page.locator(".code path").get_attribute("d") in expected


def test_the_pack_takes_seven_pages(printed):
    pages = printed("/gd/print/pack")
    assert len(pages) == 7
    for number, page in enumerate(pages):
        assert holds(page, CREDIT["gd"], *(card_name(card).gd for card in PACK[8 * number :][:8]))


def test_a_printed_card_is_poker_size(visit):
    page = visit("/en/print/pack")
    page.emulate_media(media="print")
    box = page.locator(".playing-card").first.bounding_box()
    assert (box["height"] / MM, box["width"] / MM) == pytest.approx((63.5, 88.9), abs=0.1)


def test_flashcards_take_two_sides_for_each_ten(printed):
    for topic in ("suits", "table-talk"):
        pages = printed(f"/en/print/flashcards?topic={topic}")
        assert len(pages) == 2 * -(-len(topics()[topic]) // 10)
        assert all(holds(page, CREDIT["en"]) for page in pages)


def test_a_flashcard_has_its_own_meaning_behind_it(printed):
    front, back = printed("/en/print/flashcards?topic=people")
    middle = float(front.mediabox.width) / 2
    for item in topics()["people"]:
        if " " not in item.name.gd:
            (x, y), (back_x, back_y) = across(front, item.name.gd), across(back, item.name.en)
            assert (x < middle) != (back_x < middle)
            assert abs(y - back_y) < 40


@pytest.mark.parametrize("width", [194, 200])
def test_the_cuts_fall_in_the_same_place_on_both_sides(visit, width):
    page = visit("/en/print/flashcards?topic=suits")
    page.set_viewport_size({"width": round(width * MM), "height": 1000})
    page.emulate_media(media="print")
    front, back = page.locator(".paper").evaluate_all(
        """papers => papers.map(paper => {
            const outer = paper.getBoundingClientRect();
            const grid = paper.querySelector(".cut-grid").getBoundingClientRect();
            return [grid.left - outer.left, outer.right - grid.right, grid.top - outer.top];
        })"""
    )
    assert front == pytest.approx([back[1], back[0], back[2]], abs=0.5)


def test_a_worksheet_has_its_answers_on_the_second_page(printed):
    questions, answers = printed("/gd/print/worksheet?topic=table-talk&number=9999")
    assert holds(answers, "Freagairtean", CREDIT["gd"])
    assert holds(questions, CREDIT["gd"]) and not holds(questions, "Freagairtean")


def test_the_longest_possible_worksheet_fits_letter_paper(visit):
    page = visit("/gd/print/worksheet?topic=table-talk&number=9999")
    gaps = [gap for item in items() for gap in gaps_for(item)]
    gaelic = max((gap.before + "w" * 12 + gap.after for gap in gaps), key=len)
    english = max((gap.sentence.en for gap in gaps), key=len)
    for selector, words in ((".gaps .gd", gaelic), (".gaps .en", english)):
        page.locator(selector).evaluate_all(
            "(all, words) => all.map(one => one.innerText = words)", words
        )
    page.locator(".card-group").evaluate_all(
        "all => all.map(one => one.innerHTML = one.firstElementChild.outerHTML.repeat(10))"
    )
    assert len(PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages) == 2


def test_the_print_button_prints(visit):
    page = visit("/en/print/pack")
    page.evaluate("addEventListener('beforeprint', () => document.title = 'printing')")
    page.get_by_role("button", name="Print").click()
    assert page.title() == "printing"


@pytest.mark.parametrize(
    "path",
    ["teachers", "offline", "offline/no-connection"]
    + [f"print/{sheet}" for sheet in ("spit", "pack", "flashcards", "worksheet")],
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, axe, path):
    page = visit(f"/gd/{path}", phone=True, color_scheme="dark")
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
