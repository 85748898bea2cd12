"""A tutor's round of the studio, on a phone."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.features.studio.corrections.editor import FIRST_RULE, PATTERN, RULE
from tests.servers import CAIRTEAN, Server

PATIENCE = 30_000


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Of its own, since these tests change the Gaelic."""
    with Server(tmp_path_factory.mktemp("desk")) as running:
        yield running


@pytest.fixture
def join(visit, server):
    def enter(**options):
        command = [CAIRTEAN, "invite", "Màiri", "--site", server.url]
        page = visit(
            subprocess.check_output(command, env=server.env, text=True).strip(),
            phone=True,
            **options,
        )
        page.set_default_timeout(PATIENCE)
        page.check("[name=agree]")
        page.fill("[name=credit]", "Màiri")
        page.get_by_role("button", name="Open the studio").click()
        page.wait_for_selector(".item")
        return page

    return enter


def test_approving_correcting_and_undoing_need_no_script(join):
    page = join(js=False)
    page.goto(f"/en/studio?item={PATTERN}")
    page.get_by_role("button", name="It is right").press("Enter")
    expect(page.get_by_role("status").first).to_contain_text("Marked as right.", timeout=PATIENCE)
    page.goto("/en/studio?item=pile")
    page.get_by_text("Correct it").click()
    page.get_by_label("Gaelic", exact=True).fill("zorb")
    page.get_by_label("Gaelic", exact=True).press("Enter")
    expect(page.locator(".wording")).to_contain_text("zorb", timeout=PATIENCE)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".wording")).not_to_contain_text("zorb", timeout=PATIENCE)


def test_a_gloss_leads_a_speaker_to_its_sentence_and_nobody_else(join, visit, axe):
    def link_in(page):
        page.locator(f"#{FIRST_RULE.id} p .glossed a").first.click()
        expect(page.locator("#gloss")).to_be_visible(timeout=PATIENCE)
        return page.locator("#gloss [data-part=studio]")

    expect(link_in(visit("/en/spit"))).to_be_hidden()
    page = join()
    assert axe(page) == []
    page.goto("/en/spit")
    link_in(page).click()
    form = page.locator(f'[data-item="{RULE}"] form.correct')
    form.locator("[name=gd]").fill("Zorb " * 3 + "z" * 60)
    form.get_by_role("button", name="Save").click()
    page.wait_for_selector("form.meaning")
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.goto("/en/spit")
    expect(page.locator(f"#{FIRST_RULE.id}")).to_contain_text("Zorb")
    expect(page.locator("footer")).to_contain_text("checked by Màiri.")
