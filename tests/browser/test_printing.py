import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.servers import Server
from webapp.cards.pack import PACK
from webapp.features.learn.lessons.teaching import teaching_plans
from webapp.games import GAMES
from webapp.questions.gaps import gaps_for
from webapp.questions.syllabus import items, topics
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import say
from webapp.texts.editing.checked import checked_statement
from webapp.texts.rulebook import rulebook
from webapp.texts.table_card import table_cards
from webapp.web.sharing import qr_svg

MM = 96 / 25.4
CREDIT = checked_statement()
GAME = next(iter(GAMES))
SITE = "https://cairtean.example/gaidhlig"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Only a site with a public address prints codes."""
    with Server(tmp_path_factory.mktemp("data"), env={"CAIRTEAN_SITE": SITE}) as running:
        yield running


@pytest.fixture(params=["A4", "A4 18mm", "Letter", "Letter 18mm"])
def printed(request, visit):
    """Prints an address, and gives the PDF's pages. Older Safari keeps margins of its own."""
    page = visit("/en/offline", bypass_csp=True)
    paper, _, margin = request.param.partition(" ")

    def pages_of(url):
        page.goto(url)
        if margin:
            page.add_style_tag(content=f"@page {{ margin: {margin} }}")
        return PdfReader(io.BytesIO(page.pdf(format=paper))).pages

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


@pytest.mark.parametrize("game", GAMES)
def test_all_the_rules_go_on_two_sides(printed, game):
    for lang, text in [("gd", "both"), ("gd", "gd"), ("en", "en")]:
        pages = printed(f"/{lang}/print/{game}?text={text}")
        assert len(pages) == 2, (lang, text)
        words = squeezed("".join(page.extract_text() for page in pages))
        assert (
            squeezed(CREDIT[lang]) in words
            and squeezed(table_cards()[game].phrases[-1].gd) in words
        )
        for rule in rulebook(game).rules:
            for sentence in (one for one in rule.sentences if not one.screen_only):
                assert (squeezed(sentence.gd) in words) == (text != "en")
                assert (squeezed(sentence.en) in words) == (text != "gd")


@pytest.mark.parametrize("game", GAMES)
def test_the_table_card_is_one_side(printed, game):
    for lang in ("gd", "en"):
        (mat,) = printed(f"/{lang}/{game}/table")
        assert holds(mat, CREDIT[lang], *(phrase.gd for phrase in table_cards()[game].phrases))


def test_a_phone_opens_on_every_turns_phrases_in_large_type(visit):
    for game in GAMES:
        page = visit(f"/en/{game}/table", phone=True)
        expect(page.locator("#every-turn")).to_be_in_viewport(ratio=1)
        size = page.locator("#every-turn b").first.evaluate("b => getComputedStyle(b).fontSize")
        assert float(size.removesuffix("px")) >= 24


def test_the_code_leads_to_the_step_through(visit):
    page = visit(f"/gd/print/{GAME}?text=both")
    expected = qr_svg(f"{SITE}/gd/{GAME}?text=both")
    assert page.locator(".code path[stroke]").get_attribute("d") in expected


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
    for topic in ("suits", "ranks"):
        pages = printed(f"/gd/print/flashcards?topic={topic}")
        assert len(pages) == 2 * -(-len(topics()[topic]) // 10)
        assert all(holds(page, CREDIT["gd"]) for page in pages)


def test_a_flashcard_has_its_own_meaning_behind_it(printed):
    front, back = printed("/en/print/flashcards?topic=people")
    middle = float(front.mediabox.width) / 2
    for item in topics()["people"]:
        if " " not in item.name.gd:
            (x, y), (back_x, back_y) = across(front, item.name.gd), across(back, item.name.en)
            assert (x < middle) != (back_x < middle)
            assert abs(y - back_y) < 40


@pytest.mark.parametrize("width", [174, 194, 200])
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
    assert holds(answers, say("Answers").gd, CREDIT["gd"])
    assert holds(questions, CREDIT["gd"]) and not holds(questions, say("Answers").gd)


def test_the_longest_possible_worksheet_fits_letter_paper(visit):
    page = visit("/gd/print/worksheet?topic=numbers", bypass_csp=True)
    page.add_style_tag(content="@page { margin: 18mm }")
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
    page = visit("/en/print/worksheet")
    page.evaluate("addEventListener('beforeprint', () => document.title = 'printing')")
    page.get_by_role("button", name="Print").click()
    assert page.title() == "printing"


@pytest.mark.parametrize("sheet", ["flashcards", "worksheet"])
def test_print_prints_the_topic_that_was_just_chosen_and_only_once(visit, sheet):
    page = visit("/en/offline")
    page.add_init_script(
        "print = () => (window.printed = document.querySelector('.paper').innerText)"
    )
    page.goto(f"/en/print/{sheet}")
    page.select_option("[name=topic]", "suits")
    with page.expect_navigation():
        page.get_by_role("button", name="Print").click()
    expect(page).to_have_url(re.compile("topic=suits[^#]*$"))
    assert items()["diamonds"].name.gd in page.evaluate("window.printed")
    page.reload()
    assert page.evaluate("window.printed") is None


def test_a_clicker_uncovers_each_word_and_then_goes_on_across_the_whole_screen(visit):
    page = visit("/en/print/projector?words=king,queen&guess=on")
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator(".slides:fullscreen")).to_be_visible()
    for card in ("#card-1", "#card-2", "#card-1"):
        expect(page.locator(card)).to_be_in_viewport(ratio=0.9)
        expect(page.locator(f"{card} b")).to_be_hidden()
        page.keyboard.press("PageDown")
        expect(page.locator(f"{card} b")).to_be_visible()
        page.keyboard.press("PageDown")


def test_the_projector_works_without_script(visit):
    page = visit("/en/print/projector?words=king,queen", js=False)
    page.locator("#card-1").get_by_role("link", name="Next").click()
    expect(page.locator("#card-2 b")).to_be_in_viewport()


@pytest.mark.parametrize(
    "path",
    [
        "teachers",
        f"teachers/{list(teaching_plans())[-1]}",
        f"{GAME}/table",
        "offline",
        "offline/no-connection",
    ]
    + [f"print/{sheet}" for sheet in (GAME, "projector", "pack", "flashcards", "worksheet")],
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, axe, path):
    page = visit(f"/gd/{path}", phone=True, color_scheme="dark")
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
