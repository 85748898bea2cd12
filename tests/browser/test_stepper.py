import re

import pytest
from playwright.sync_api import expect

from webapp.features.rules.deals import demonstration
from webapp.games import GAMES
from webapp.texts.card_names import card_name

SIDEWAYS = {"width": 740, "height": 360}


def unfold(page):
    if page.locator(".extras").get_attribute("open") is None:
        page.click("text=More choices")


def at_step(page, step, deal=402):
    expect(page).to_have_url(re.compile(rf"/{deal}/{step}(\?.*)?(#.*)?$"))
    expect(page.locator("#step-number")).to_have_text(str(step))


@pytest.mark.parametrize("js", [True, False])
def test_the_buttons_step_through_the_game(visit, js):
    page = visit("/en/spit", js=js)
    moves = [("next", 1), ("next", 2), ("back", 1), ("next-round", 43), ("last", 114)]
    for name, step in [*moves, ("previous-round", 43), ("first", 0)]:
        unfold(page)
        page.click(f"[data-go={name}]")
        at_step(page, step)
    unfold(page)
    page.click("text=The steps of this round")
    page.locator("#step-list a").nth(7).click()
    at_step(page, 7)
    expect(page.locator("#said")).to_contain_text("to an empty space")
    expect(page.locator(".lit")).to_have_id("spit-shift")
    page.locator("#slider").fill("100")
    if not js:
        page.click(".slider button")
        expect(page.locator("#autoplay")).to_be_hidden()
    at_step(page, 100)


def test_the_next_step_is_already_there_and_matches_its_own_page(visit):
    page = visit("/en/spit/402/40?text=gd")
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    page.keyboard.press("ArrowRight")
    at_step(page, 41)
    page.context.set_offline(False)
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    at_step(page, 45)
    expect(page.locator("#step-list [aria-current]")).to_have_attribute("href", re.compile("/45"))
    state = """() => [...document.querySelectorAll("#board, #said, #described, #step-list")]
        .map((part) => part.innerHTML.replaceAll(' aria-current="step"', ""))
        .concat([...document.querySelectorAll("a[href], .lit")].map((e) => e.href ?? e.id))"""
    stepped = page.evaluate(state)
    page.reload()
    page.wait_for_load_state("networkidle")
    assert page.evaluate(state) == stepped
    page.click(".language")
    expect(page).to_have_url(re.compile(r"/gd/spit/402/45\?text=gd$"))


def test_arrows_do_nothing_with_a_modifier_or_in_a_text_box(visit):
    page = visit("/en/spit/402/5")
    for modifier in ("Shift", "Control"):
        page.keyboard.press(f"{modifier}+ArrowRight")
    unfold(page)
    page.click("text=Choose a deal or a variation")
    page.press("#deal", "ArrowRight")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("ArrowLeft")
    at_step(page, 4)


def test_variations_and_a_typed_deal(visit):
    page = visit("/en/spit")
    unfold(page)
    page.click("text=Choose a deal or a variation")
    page.check("[name=stocks]")
    page.fill("#deal", "77")
    page.press("#deal", "Enter")
    expect(page).to_have_url(re.compile(r"/en/spit/77/0\?stocks=4$"))


def test_autoplay_runs_to_the_end_and_stops(visit):
    page = visit("/en/speed/2777/35")
    unfold(page)
    page.select_option("#pace", label="Fast")
    page.click("#autoplay")
    at_step(page, 38, deal=2777)
    expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 1), ("reduce", 0)])
def test_the_moved_card_is_marked_and_slides(visit, motion, slides):
    page = visit("/en/spit/402/1", reduced_motion=motion)
    page.evaluate("window.slides = 0; void (Element.prototype.animate = () => window.slides++)")
    page.keyboard.press("ArrowRight")
    at_step(page, 2)
    expect(page.locator("#board .middle [data-from]")).to_have_count(1)
    assert page.evaluate("window.slides") == slides


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("is_sideways", [False, True])
def test_table_sentence_and_buttons_fit_a_phone_together(visit, game, is_sideways):
    deal = GAMES[game].example_deal
    played = demonstration(GAMES[game].options(), deal)
    page = visit(f"/gd/{game}", phone=True)
    if is_sideways:
        page.set_viewport_size(SIDEWAYS)
    for step in (0, 1, 4, *(number + 1 for number in played.coming), played.last):
        page.goto(f"/gd/{game}/{deal}/{step}")
        for part in (".game-head", "#table .switch", "#board", "#said", ".buttons"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        said = page.locator("#said > :last-child").bounding_box()
        assert said["y"] + said["height"] <= page.locator(".buttons").bounding_box()["y"], step
    assert page.locator(".game-head").bounding_box()["height"] < 50
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("phone", [True, False])
def test_show_me_brings_the_table_into_view(visit, phone):
    page = visit("/en/spit", phone=phone)
    page.click("#spit-slap .show-me")
    at_step(page, 41)
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
    page.click("#spit-one-pile-blocked .show-me")
    expect(page.locator("#spit-one-pile-blocked")).to_have_class("rule lit")
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)


def test_the_lit_rule_comes_into_view_beside_the_table(visit):
    page = visit("/en/spit")
    page.click("[data-go=last]")
    expect(page.locator("#spit-win")).to_be_in_viewport(ratio=0.99)


def test_pointing_at_a_sentence_lights_its_partner(visit):
    page = visit("/en/spit")
    pair = page.locator("#spit-aim .line .pair").first
    expect(pair.locator(".en")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    pair.locator(".gd").hover()
    expect(pair.locator(".en")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


@pytest.mark.parametrize("js", [True, False])
def test_tapping_a_card_names_it(visit, js):
    page = visit("/en/spit/402/0", phone=True, js=js)
    page.click("#board [data-place='b.stock1']")
    expect(page.locator("#board .card-name:visible")).to_contain_text(card_name("7H").gd)


@pytest.mark.parametrize("js", [True, False])
def test_guess_the_move(visit, js):
    page = visit("/en/spit", js=js)
    unfold(page)
    page.click("text=Guess the move")
    expect(page.locator(".question")).to_be_visible()
    page.click("#board [value='JH']")
    expect(page.locator(".reply")).to_have_attribute("data-verdict", "wrong")
    page.click("#board [value='7H']")
    expect(page.locator(".reply")).to_have_attribute("data-verdict", "right")


def test_the_keyboard_names_a_card_and_keeps_its_place(visit):
    page = visit("/en/spit/402/1")
    page.focus("#board [data-place='b.stock2']")
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#board .card-name:visible")).to_contain_text(card_name("7H").gd)
    page.focus("#board [data-place=centre2]")
    for step in (2, 3, 4, 5):
        page.keyboard.press("ArrowRight")
        at_step(page, step)
        expect(page.locator("#board [data-place=centre2]")).to_be_focused()


def test_the_focus_stays_in_a_sentence_that_is_replaced(visit):
    page = visit("/en/spit/402/1")
    page.locator("#said [role=button]").focus()
    page.dispatch_event("[data-go=next]", "click")
    at_step(page, 2)
    expect(page.locator("#said .glossed a").first).to_be_focused()


def test_a_tap_goes_through_a_sliding_card(visit):
    page = visit("/en/spit/402/1", phone=True)
    page.evaluate("""() => { const { animate } = Element.prototype;
        Element.prototype.animate = function (...all) { animate.apply(this, all).pause(); }; }""")
    page.keyboard.press("ArrowRight")
    at_step(page, 2)
    sliding = page.locator("#board [data-from]")
    box = sliding.locator(".card").last.bounding_box()
    under = page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).closest('.spot').dataset.place",
        [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2],
    )
    assert under == sliding.get_attribute("data-from")


def test_the_text_mode_is_marked_in_forced_colours(visit):
    page = visit("/en/spit", forced_colors="active")
    expect(page.locator(".reading .switch [aria-current]")).to_have_css("outline-style", "solid")
    expect(page.locator(".reading .switch a").first).to_have_css("outline-style", "none")


@pytest.mark.parametrize("game", GAMES)
def test_a_seats_labels_do_not_touch_in_a_small_table(visit, game):
    page = visit(f"/gd/{game}", phone=True)
    page.set_viewport_size({"width": 280, "height": 640})
    gaps = page.locator(".diagram .labels").evaluate_all("""(all) => all.map((labels) => {
        const words = document.createRange();
        words.selectNodeContents(labels.querySelector(".gd"));
        const first = words.getBoundingClientRect();
        const name = labels.querySelector("strong").getBoundingClientRect();
        const isBelow = first.top >= name.bottom;
        return isBelow ? Infinity : Math.max(name.left - first.right, first.left - name.right);
    })""")
    assert min(gaps) > 4


@pytest.mark.parametrize("address", ["spit/402/3", "go-fish/10/51", "go-fish/7/30?players=4"])
def test_no_cards_name_runs_off_a_phone(visit, address):
    page = visit(f"/gd/{address}", phone=True)
    for spot in page.locator("#board .spot[tabindex]").all():
        spot.focus()
        box = spot.locator(".card-name").bounding_box()
        assert 0 <= box["x"] <= 360 - box["width"]


def test_a_large_hand_is_easy_to_tap_for_a_guess(visit):
    page = visit("/en/go-fish/go?deal=10&step=51&guess=on&question=1", phone=True)
    assert page.locator("#board .near .ranks button").count() >= 10
    for button in page.locator("#board .near .ranks button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    expect(page.locator("#said .question")).to_be_in_viewport(ratio=0.99)


def test_the_first_steps_come_with_a_phones_table(visit):
    page = visit("/en/spit", phone=True)
    with page.expect_response(re.compile("/near")) as near:
        page.click("#watch")
    near.value.finished()
    page.context.set_offline(True)
    page.click("[data-go=next]")
    at_step(page, 1)
