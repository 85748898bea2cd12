"""Two phones and a real server with two workers."""

import pytest
from playwright.sync_api import expect

from tests.servers import Server

SOON = 20_000


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, "--workers", "2") as running:
        yield running


def seated(visit, game="go-fish", query="", js=True):
    host = visit(f"/en/{game}/together", phone=True)
    host.click("#new-room button")
    guest = visit(host.locator("#invitation").get_attribute("href") + query, phone=True, js=js)
    guest.click("#join button")
    expect(host.locator(".seats b")).to_have_count(2)
    host.click("#start button")
    expect(guest.locator("[data-seat=b]")).to_be_visible(timeout=SOON)
    expect(host.locator("[data-seat=a]")).to_be_visible()
    return host, guest


@pytest.mark.parametrize("js", [True, False])
def test_a_question_reaches_the_other_phone_and_its_answer_comes_back(visit, axe, js):
    host, guest = seated(visit, js=js)
    expect(guest.locator("#waiting")).to_have_text("Waiting for Mòrag.")
    host.click("#auto")
    expect(guest.locator(".asked")).to_contain_text("agad?", timeout=SOON)
    expect(host.locator("#auto")).to_have_count(0)
    guest.click("#auto")
    expect(host.locator("#said .other-side .speech")).to_have_count(1)
    assert axe(host) == []


def test_the_way_in_is_accessible(visit, axe):
    page = visit("/gd/spit/together", phone=True)
    assert axe(page) == []
    page.click("#new-room button")
    expect(page.locator("#start")).to_be_visible()
    assert axe(page) == []


def test_talk_does_not_close_a_question_that_is_being_typed(visit):
    host, guest = seated(visit)
    host.goto(f"{host.url}?level=type")
    host.click(".near button >> nth=0")
    host.fill("#answer", "A bheil")
    guest.click("[name=phrase][value=hurry-up]")
    expect(host.locator("#said")).to_contain_text("Greas ort, a Mhòrag!")
    expect(host.locator("#answer")).to_have_value("A bheil")
    expect(host.locator("#answer")).to_be_focused()
    host.click("#auto")
    expect(guest.locator(".asked")).to_be_visible()


def test_a_phone_that_lost_its_signal_catches_up(visit):
    host, guest = seated(visit, "speed")
    guest.click("#auto")
    expect(guest.locator("#waiting")).to_be_visible()
    guest.route("**/news*", lambda route: route.abort())
    guest.evaluate("dispatchEvent(new Event('online'))")
    expect(guest.locator("#room")).to_be_visible()
    host.click("#auto")
    expect(host.locator(".near label")).to_have_count(5)
    guest.unroute_all()
    expect(guest.locator(".near label")).to_have_count(5)
    expect(guest.locator("#room")).to_be_hidden()


def test_a_room_outlives_a_killed_server(visit, server):
    host, guest = seated(visit)
    host.click("#auto")
    expect(guest.locator(".asked")).to_be_visible()
    server.kill()
    expect(host.locator("#room")).to_be_visible()
    server.start()
    guest.click("#auto")
    expect(host.locator("#said .other-side .speech")).to_have_count(1, timeout=SOON)


def test_a_closed_page_shows_as_away_and_the_computer_can_take_its_seat(visit):
    host, guest = seated(visit)
    host.close()
    expect(guest.locator("#sign")).to_contain_text("Mòrag is away.", timeout=3 * SOON)
    guest.click("#sign button")
    guest.click("#auto")
    expect(guest.locator(".asked")).to_be_visible()


def test_a_drawer_is_up_to_date_when_it_opens_and_while_it_is_open(visit):
    host, guest = seated(visit)
    host.click("#auto")
    guest.click("#auto")
    expect(guest.locator("#said .from-own")).to_be_visible()
    guest.click("#talk > summary")
    expect(guest.locator("#log")).to_contain_text("agad?")
    host.click("[name=phrase][value=good-luck]")
    expect(guest.locator("#log")).to_contain_text("Guma math")
