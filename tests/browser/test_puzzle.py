from playwright.sync_api import expect


def ask(page, question):
    page.fill("#answer", question)
    page.keyboard.press("Enter")


def test_a_second_tab_and_a_reload_show_the_same_puzzle_and_home_leads_back_to_it(visit):
    page = visit("/en/puzzle?level=type", phone=True)
    ask(page, "a bheil i dearg")
    page.click(".option >> nth=0")
    expect(page.locator("#answer")).to_be_visible()
    pack = page.locator("#pack").inner_html()
    other = page.context.new_page()
    other.goto(page.url)
    page.reload()
    assert page.locator("#pack").inner_html() == other.locator("#pack").inner_html() == pack

    page.goto("/en/")
    expect(page.locator("#welcome")).to_be_hidden()
    page.click("#today a[href$=puzzle]")
    assert page.locator("#pack").inner_html() == pack


def test_a_newcomer_is_welcomed(visit):
    page = visit("/en/", phone=True)
    page.wait_for_load_state("networkidle")
    expect(page.locator("#welcome")).to_be_visible()
    expect(page.locator("#today")).to_be_empty()
