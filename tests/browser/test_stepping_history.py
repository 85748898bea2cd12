"""The step-through between its features: Back, anchors, and a poor signal."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_stepper import at_step, unfold


@pytest.mark.parametrize("phone", [True, False])
@pytest.mark.parametrize("rule", ["spit-slap", "spit-four-stocks"])
def test_back_returns_to_the_rule_after_show_me(visit, phone, rule):
    page = visit("/en/", phone=phone)
    page.goto("/en/spit")
    page.click(f"#{rule} .show-me")
    expect(page.locator(f"#{rule}")).to_have_class("rule lit")
    page.click("[data-go=next]")
    page.go_back()
    expect(page).to_have_url(re.compile(f"/en/spit#{rule}$"))
    expect(page.locator("#step-number")).to_have_text("0")
    expect(page.locator(f"#{rule} h3")).to_be_in_viewport()


def test_a_link_by_the_table_leads_back_to_the_rule_that_was_shown(visit):
    page = visit("/en/spit", phone=True)
    page.click("#spit-round-end .show-me")
    back = page.locator("#applied a:visible")
    expect(back).to_have_attribute("href", "#spit-round-end")
    expect(back).to_be_in_viewport(ratio=0.99)
    back.click()
    expect(page.locator("#spit-round-end h3")).to_be_in_viewport()


def test_the_address_and_the_table_agree_after_back_and_forward(visit):
    page = visit("/en/spit/402/5")
    page.click("#applied a")
    for step in range(6, 11):
        page.click("[data-go=next]")
        at_step(page, step)
    page.go_back()
    at_step(page, 5)
    page.go_forward()
    at_step(page, 10)


@pytest.mark.parametrize("js", [True, False])
def test_a_step_from_the_list_brings_the_table_into_view(visit, js):
    page = visit("/en/spit/402/0", phone=True, js=js)
    unfold(page)
    page.click("text=The steps of this round")
    page.locator("#step-list a").nth(20).click()
    at_step(page, 20)
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)


def test_the_other_language_keeps_the_anchor(visit):
    page = visit("/en/spit#spit-wrap", phone=True)
    page.click(".language")
    expect(page).to_have_url(re.compile("/gd/spit#spit-wrap$"))


def test_a_step_that_hangs_says_so_and_can_be_tried_again(visit):
    page = visit("/en/spit")
    page.clock.install()
    page.route("**/stretches/*", lambda route: None)
    page.locator("#slider").fill("100")
    expect(page.locator("#waiting")).to_be_visible()
    page.clock.fast_forward(11_000)
    expect(page.locator("#retry")).to_be_visible()
    expect(page.locator("#waiting")).to_be_hidden()
    expect(page.locator("#slider")).to_have_value("0")
    page.unroute("**/stretches/*")
    page.click("#retry")
    at_step(page, 100)


def test_stepping_goes_on_when_the_signal_comes_back(visit):
    page = visit("/en/spit")
    page.route("**/stretches/*", lambda route: route.abort())
    page.click("[data-go=last]")
    expect(page.locator("#retry")).to_be_visible()
    page.unroute("**/stretches/*")
    page.click("[data-go=last]")
    at_step(page, 114)
    expect(page.locator("#retry")).to_be_hidden()
