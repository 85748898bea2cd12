import pytest
from playwright.sync_api import expect

from tests.positions import demonstrate, options_of
from webapp.cards.wording import OneOfRank, Phrase
from webapp.features.play.teaching import COACHED_MOVES
from webapp.questions.tiles import words_of
from webapp.texts.wording import translate

# The reader holds an ace, and Calum gives one.
FIRST = "/en/go-fish/play?deal=304"
ACE = translate(Phrase("do-you-have", (OneOfRank("A"),))).gd


def expect_turn(page, number):
    page.wait_for_selector(f"[name=turn][value$='.{number}']", state="attached")


def widest_hand():
    """The address of a step at which the reader must ask, with at least 20 cards."""
    for deal in range(1, 200):
        steps = demonstrate(options_of("go-fish"), deal)
        for number, step in enumerate(steps):
            if (step.move.action, step.move.player) == ("ask", "a") and len(
                step.before.table["a.hand"]
            ) >= 20:
                return f"/en/go-fish/play?deal={deal}&step={number - 1}"
    raise AssertionError("no deal has such a hand")


@pytest.mark.parametrize("js", [True, False])
def test_two_taps_ask_the_first_question(visit, js):
    page = visit(FIRST, phone=True, js=js)
    expect(page.locator("#auto")).to_be_in_viewport(ratio=1)
    page.click(".near button >> nth=0")
    page.click(f"[name=answer][value='{ACE}']")
    expect_turn(page, 1)
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")


def test_the_second_half_of_a_double_tap_opens_no_gloss(visit):
    page = visit(FIRST, phone=True)
    page.click("#auto")
    expect_turn(page, 1)
    word = page.locator("#said .speech a").first
    is_under_a_finger = """word => {
        const {x, y, width, height} = word.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === word;
    }"""
    expect(page.locator("#move.settling")).to_have_count(0)
    assert word.evaluate(is_under_a_finger)
    page.locator("#move").evaluate("form => form.classList.add('settling')")
    assert not word.evaluate(is_under_a_finger)


@pytest.mark.parametrize("players", [2, 4])
def test_the_opening_fits_a_phone(visit, players):
    page = visit(f"{FIRST}&players={players}", phone=True)
    for part in ("#board", ".opening", ".advice", "#auto"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.98)


def test_a_hand_of_20_cards_is_easy_to_tap(visit, axe):
    page = visit(f"{widest_hand()}&lesson=any", phone=True)
    for spot in page.locator(".near .of-ranks button").all():
        box = spot.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    for part in ("#board", ".advice", "#auto"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert axe(page) == []


def test_tiles_work_again_after_a_miss(visit, axe):
    page = visit(f"{FIRST}&level=tiles", phone=True)
    page.click(".near button >> nth=0")
    for _ in range(2):
        tiles = page.locator("word-tiles").get_attribute("id")
        page.click(".tile-bank .tile >> nth=0")
        page.click("word-tiles .primary")
        expect(page.locator("word-tiles")).not_to_have_id(tiles)
    assert axe(page) == []
    for word in words_of(ACE):
        page.locator(".tile-bank [aria-pressed=false]").get_by_text(word, exact=True).first.click()
    page.click("word-tiles .primary")
    expect_turn(page, 1)


def test_the_box_and_its_accents_fit_above_a_keyboard(visit):
    page = visit(f"{FIRST}&level=type", phone=True)
    page.set_viewport_size({"width": 360, "height": 350})
    page.keyboard.press("a")
    expect(page.locator("#answer")).to_be_focused()
    for part in (".advice", "#answer", ".accents"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.98)
    page.keyboard.type(ACE)
    page.keyboard.press("Enter")
    expect_turn(page, 1)


def test_a_question_is_answered_by_keyboard_and_its_english_is_a_tap_away(visit, axe):
    # Calum has asked for a rank that the reader holds.
    steps = demonstrate(options_of("go-fish"), 304)
    number = next(
        at for at, step in enumerate(steps) if (step.move.action, step.move.player) == ("give", "a")
    )
    rank = steps[number].move.rank
    page = visit(FIRST, phone=True)
    for turn in range(1, COACHED_MOVES + 1):  # which come with their English
        page.click("#auto")
        expect_turn(page, turn)
    page.goto(f"{FIRST}&step={number - 1}")
    page.click("#replace")
    page.wait_for_selector(".asked")
    assert axe(page) == []
    english = page.locator(".asked").get_by_text("Do you have").locator("visible=true")
    expect(english).to_have_count(0)
    page.click(".in-english summary")
    expect(english).to_have_count(1)
    page.keyboard.press(rank.lower())
    page.keyboard.press("y")
    expect_turn(page, 1)
    expect(page.locator(f".near .of-ranks [value^='{rank}']")).to_have_count(0)
