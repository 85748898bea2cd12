import re

import pytest
from playwright.sync_api import expect


def at_step(page, step, deal=402):
    expect(page).to_have_url(re.compile(rf"/{deal}/{step}(\?.*)?(#.*)?$"))
    expect(page.locator("#step-number")).to_have_text(str(step))


@pytest.mark.parametrize("js", [True, False])
def test_the_buttons_step_through_the_game(visit, js):
    page = visit("/en/spit", js=js)
    moves = [("next", 1), ("next", 2), ("back", 1), ("next-round", 43), ("last", 114)]
    for name, step in [*moves, ("previous-round", 43), ("first", 0)]:
        page.click(f"[data-go={name}]")
        at_step(page, step)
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
    page.click("text=Choose a deal or a variation")
    page.press("#deal", "ArrowRight")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("ArrowLeft")
    at_step(page, 4)


def test_variations_and_a_typed_deal(visit):
    page = visit("/en/spit")
    page.click("text=Choose a deal or a variation")
    page.check("[name=stocks]")
    page.fill("#deal", "77")
    page.press("#deal", "Enter")
    expect(page).to_have_url(re.compile(r"/en/spit/77/0\?stocks=4$"))


def test_autoplay_runs_to_the_end_and_stops(visit):
    page = visit("/en/speed/2777/35")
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


@pytest.mark.parametrize(
    "path", ["/gd/spit/402/0", "/en/spit/402/93", "/gd/speed/2777/4", "/en/speed/5/1?guess=on"]
)
def test_table_sentence_and_buttons_fit_a_phone_together(visit, path):
    page = visit(path, phone=True)
    for part in ("#board", "#said", ".buttons"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("phone", [True, False])
def test_show_me_brings_the_table_into_view(visit, phone):
    page = visit("/en/spit", phone=phone)
    page.click("#spit-slap .show-me")
    at_step(page, 42)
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
    page = visit("/en/spit", phone=True, js=js)
    page.click("#board [data-place='b.stock1']")
    expect(page.locator("#board .card-name:visible")).to_contain_text("seachd nan cridheachan")


@pytest.mark.parametrize("js", [True, False])
def test_guess_the_move(visit, js):
    page = visit("/en/spit/402/0?guess=on", js=js)
    page.click("[data-go=next]")
    expect(page.locator(".question")).to_be_visible()
    page.click("#board [value='JH']")
    expect(page.locator(".reply")).to_have_attribute("data-verdict", "wrong")
    page.click("#board [value='7H']")
    expect(page.locator(".reply")).to_have_attribute("data-verdict", "right")
