"""The rules as a reference on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_stepper import at_step, unfold


@pytest.mark.parametrize("js", [True, False])
def test_a_phone_opens_on_the_rules_and_the_table_comes_when_asked(visit, js):
    page = visit("/en/spit", phone=True, js=js)
    expect(page.locator("#board")).to_be_hidden()
    for part in ("#search", ".needs", ".how-to-play li >> nth=0"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.click("#watch")
    at_step(page, 0)
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
    page.go_back()
    expect(page.locator("#board")).to_be_hidden()


@pytest.mark.parametrize("js", [True, False])
def test_a_search_leads_to_the_rule(visit, js):
    page = visit("/en/spit", phone=True, js=js)
    page.fill("[name=q]", "king on ace")
    page.press("[name=q]", "Enter")
    page.locator("#found a").first.click()
    expect(page.locator("#spit-wrap h3")).to_be_in_viewport(ratio=0.99)
    page.click("#to-search")
    expect(page.locator("[name=q]")).to_be_in_viewport(ratio=0.99)


def test_with_no_signal_the_search_says_so_and_the_disputes_work(visit):
    page = visit("/en/spit", phone=True)
    page.context.set_offline(True)
    page.fill("[name=q]", "stuck")
    expect(page.locator("#no-search")).to_be_visible()
    page.click("#disputes [href='#spit-slap']")
    expect(page.locator("#spit-slap h3")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("phone", [True, False])
def test_the_switch_keeps_the_place(visit, phone):
    page = visit("/en/spit", phone=phone)
    page.evaluate("document.getElementById('spit-redeal').scrollIntoView()")
    page.click(".reading-bar >> text=English")
    expect(page).to_have_url(re.compile(r"text=en#spit-redeal$"))
    expect(page.locator("#spit-redeal h3")).to_be_in_viewport(ratio=0.99)


def test_a_rules_link_is_copied(visit, server):
    page = visit("/en/spit/7/3", permissions=["clipboard-read", "clipboard-write"])
    page.click("#spit-wrap .rule-link")
    expect(page.locator("#copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{server.url}/en/spit#spit-wrap"


@pytest.mark.parametrize("rule", ["spit-wrap", "spit-four-stocks", "spit-choose-blocked"])
def test_show_me_brings_the_rule_with_the_table_and_a_way_back(visit, rule):
    page = visit("/en/spit", phone=True)
    first = page.locator(f"#{rule} .line .en").first.inner_text()
    page.click(f"#{rule} .show-me")
    expect(page.locator("#shown-rule")).to_contain_text(first)
    expect(page.locator("#applied a:visible")).to_have_attribute("href", f"#{rule}")
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
    page.click("#back-to-rule")
    expect(page.locator(f"#{rule} h3")).to_be_in_viewport(ratio=0.99)


def test_a_bad_deal_number_keeps_the_step_that_was_reached(visit):
    page = visit("/en/spit/77/4")
    page.click("[data-go=next]")
    at_step(page, 5, deal=77)
    unfold(page)
    page.click("text=Choose a deal or a variation")
    page.fill("#deal", "4o2")
    page.press("#deal", "Enter")
    expect(page.locator("#deal-fault")).to_be_visible()
    at_step(page, 5, deal=77)
