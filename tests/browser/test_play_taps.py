"""A tap acts once, on what the reader saw, however slow the signal."""

import pytest
from playwright.sync_api import expect

from tests.players import OPENED, you_played

NINE, RIGHT_PILE = "[data-place='a.stock1']", "[data-place=centre2]"


class SlowSignal:
    """Holds each move until the test lets it go."""

    def __init__(self, page):
        self.page, self.held, self.sent = page, [], []
        page.route("**/play*", self.hold)

    def hold(self, route):
        if route.request.method != "POST":
            return route.continue_()
        self.sent.append(route.request.post_data_json)
        return self.held.append(route)

    def let_go(self):
        for _ in range(500):
            if self.held:
                break
            self.page.wait_for_timeout(20)
        self.held.pop(0).continue_()

    def falls_quiet(self):
        expect(self.page.locator("body.sending")).to_have_count(0)


def test_a_tap_made_while_a_move_is_being_sent_is_kept(visit):
    page = visit(OPENED)
    signal = SlowSignal(page)
    page.click("[value=hint]")
    page.click(NINE)
    page.click(RIGHT_PILE)
    signal.let_go()
    signal.let_go()
    expect(page.locator("#said")).to_contain_text(you_played("9C").en)


@pytest.mark.parametrize(("say", "shown"), [("on", ".asking"), ("off", "#said .from-own")])
def test_a_double_tap_on_a_pile_is_one_move(visit, say, shown):
    page = visit(f"{OPENED}&say={say}", phone=True)
    signal = SlowSignal(page)
    page.click(NINE)
    page.dblclick(RIGHT_PILE)
    signal.let_go()
    signal.falls_quiet()
    expect(page.locator(shown)).to_be_visible()
    assert len(signal.sent) == 1


def test_a_late_tap_does_not_skip_the_result(visit):
    page = visit("/en/")
    page.clock.install(time=0)
    page.goto("/en/speed/play?deal=8&step=33&pace=medium")
    page.clock.pause_at(3600)
    signal = SlowSignal(page)
    page.click("#paused")
    box = page.locator("[value=go]").bounding_box()
    for _ in range(20):
        page.clock.run_for(3500)
        with page.expect_response("**/play*") as answer:
            page.click("[value=go]")  # made while the computer's move is on its way
            signal.let_go()
        if answer.value.json()["moment"] == "over":
            break
        signal.let_go()
        signal.falls_quiet()
    signal.falls_quiet()
    sent = len(signal.sent)
    page.mouse.click(box["x"] + 20, box["y"] + 20)  # and one made just after it
    page.keyboard.press("c")
    expect(page.locator("[data-result]")).to_be_visible()
    assert not page.locator("body.sending").count() and len(signal.sent) == sent


def test_a_move_that_hangs_shows_a_sign_and_can_be_made_again(visit):
    page = visit("/en/")
    page.clock.install()
    page.goto(OPENED)
    SlowSignal(page)
    page.click(NINE)
    page.click(RIGHT_PILE)
    expect(page.locator("#slow-signal")).to_be_visible()
    page.clock.fast_forward(9000)
    expect(page.locator("#no-signal")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")
    page.click(RIGHT_PILE)
    expect(page.locator("#said")).to_contain_text(you_played("9C").en)


def test_a_hint_gets_the_computers_whole_time(visit):
    page = visit("/en/")
    page.clock.install(time=0)
    page.goto(f"{OPENED}&pace=slow")
    page.clock.pause_at(3600)
    page.click("#paused")
    page.clock.run_for(7000)
    page.click("[value=hint]")
    expect(page.locator(".advice")).to_be_visible()
    signal = SlowSignal(page)
    page.clock.run_for(7000)
    assert not page.locator("body.sending").count()
    page.clock.run_for(1500)
    signal.let_go()
    expect(page.locator("#said")).to_contain_text("Calum played")


def test_a_sliding_card_takes_no_tap_from_the_card_beneath(visit):
    page = visit(OPENED)
    page.click("#auto")
    expect(page.locator("#said")).to_contain_text("You played")
    expect(page.locator("#board [data-from] .card").last).to_have_css("pointer-events", "none")


def test_a_move_is_made_where_form_data_ignores_the_button(visit):
    page = visit("/en/")
    page.add_init_script("FormData = class extends FormData { constructor(form) { super(form) } }")
    page.goto(OPENED)
    page.click(NINE)
    page.click(RIGHT_PILE)
    expect(page.locator("#said")).to_contain_text(you_played("9C").en)


def twice(page, act):
    """The second comes 200 ms after the first, by the page's own clock, and after its answer."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for _ in range(2):
        act()
        page.wait_for_selector("body:not(.sending)")
        page.clock.run_for(200)


def tap_at(page, selector):
    box = page.locator(selector).first.bounding_box()
    return lambda: page.mouse.click(box["x"] + 15, box["y"] + 15)


@pytest.mark.parametrize(
    ("address", "target"),
    [
        (OPENED, "#auto"),
        (OPENED, "[value=go]"),
        ("/en/go-fish/play?deal=304", "#auto"),
        ("/gd/go-fish/play?deal=304", ".near button"),
    ],
)
@pytest.mark.parametrize("how", ["finger", "key", "enter"])
def test_twice_in_a_fifth_of_a_second_acts_once(visit, address, target, how):
    page, sent = visit("/en/", phone=True), []
    page.clock.install()
    page.goto(address)
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    button = page.locator(target).first
    key = how == "key" and button.get_attribute("aria-keyshortcuts")
    button.focus()
    press = tap_at(page, target) if how == "finger" else lambda: page.keyboard.press(key or "Enter")
    twice(page, press)
    assert len(sent) == 1


def test_a_tile_tapped_twice_is_placed_once(visit):
    page = visit("/en/", phone=True)
    page.clock.install()
    page.goto("/en/go-fish/play?deal=304&level=tiles")
    page.click(".near button >> nth=0")
    page.wait_for_selector("#move:not(.settling) .tile")
    twice(page, tap_at(page, ".tile-bank .tile"))
    expect(page.locator(".tile-line .tile")).to_have_count(1)
