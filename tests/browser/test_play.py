import pytest
from playwright.sync_api import expect

from tests.players import MOST_TURNS, OPENED, you_played
from webapp.texts.card_names import card_name, rank_of


def turn_of(page):
    return page.locator("[name=turn]").get_attribute("value")


@pytest.mark.parametrize("js", [True, False])
def test_tap_a_card_and_then_its_place(visit, js):
    page = visit(OPENED, phone=True, js=js)
    page.click("[data-place='a.stock2']")
    page.click("[data-place=centre2]")
    expect(page.locator(".refusal")).to_contain_text("not one higher")
    expect(page.locator(".lit")).to_have_id("spit-play")
    page.click("[data-place='a.stock1']")
    page.click("[data-place=centre2]")
    expect(page.locator("#said")).to_contain_text(you_played("9C").gd)
    for part in ("#board", "#offer", ".instruction"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.reload()
    expect(page.locator("#said")).to_contain_text(you_played("9C").gd)


def test_play_by_keyboard_from_the_step_being_watched(visit):
    page = visit("/en/spit")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#step-number")).to_have_text("1")
    page.click(".extras > summary")
    page.click("#play-from-here")
    page.wait_for_load_state("networkidle")
    page.keyboard.type("1x")
    expect(page.locator("#said")).to_contain_text("You played the nine of clubs")


@pytest.mark.parametrize(
    ("address", "js"),
    [("spit/play?deal=402", True), ("speed/play?deal=9", True), ("speed/play?deal=9", False)],
)
def test_a_whole_game_at_the_learners_pace(visit, address, js):
    page = visit(f"/gd/{address}", phone=True, js=js, reduced_motion="reduce")
    for _ in range(MOST_TURNS):
        if page.locator("[data-result]").count():
            break
        turn = turn_of(page)
        page.locator("#auto").dispatch_event("click")  # sooner than a finger may
        expect(page.locator("[name=turn]")).not_to_have_value(turn)
    expect(page.locator("[data-result]")).to_contain_text("won the game!")
    expect(page.locator(".summary .speech").last).to_contain_text("Again?")
    assert page.locator(".confetti .suit").evaluate_all(
        "suits => suits.every((suit) => getComputedStyle(suit).animationName === 'none')"
    )


@pytest.mark.parametrize("game", ["spit", "speed"])
def test_a_whole_race_in_which_the_computer_takes_every_chance(visit, game):
    page = visit("/en/", reduced_motion="reduce")
    page.clock.install()
    page.goto(f"/en/{game}/play?deal=402&pace=fast")
    for _ in range(MOST_TURNS):
        if page.locator("[data-result]").count():
            break
        if page.locator("#move").get_attribute("data-delay"):
            page.clock.fast_forward(2000)
        else:
            page.locator("#auto").dispatch_event("click")
        expect(page.locator("body.sending")).to_have_count(0)
    expect(page.locator("[data-result]")).to_have_attribute("data-result", "lost")


def test_pausing_stops_the_computer_and_a_chosen_card_stays_chosen(visit):
    page = visit("/en/")
    page.clock.install()
    page.goto(f"{OPENED}&pace=slow")
    turn = turn_of(page)
    page.clock.fast_forward(60_000)  # a race that is taken over waits
    page.click("#paused")
    page.click("#pause")
    page.reload()
    page.click("[data-place='a.stock1']")
    page.clock.fast_forward(60_000)
    page.click("#pause")
    assert turn_of(page) == turn
    page.clock.fast_forward(9000)
    expect(page.locator("#said")).to_contain_text("Calum played")
    page.click("[data-place=centre2]")
    expect(page.locator("#said")).to_contain_text("Calum was quicker")


def test_a_move_with_no_signal_says_so_and_can_be_tried_again(visit):
    page = visit(OPENED)
    page.context.set_offline(True)
    page.click("#auto")
    expect(page.locator("#no-signal")).to_be_visible()
    page.context.set_offline(False)
    page.click("#auto")
    expect(page.locator("#said")).to_contain_text("You played")


def test_naming_a_card(visit, axe):
    page, nine = visit(f"{OPENED}&say=on", phone=True), rank_of("9C").gd
    page.click("[data-place='a.stock1']")
    page.click("[data-place=centre2]")
    # Playwright scrolls the page about when it finds that a button takes no taps yet.
    page.wait_for_selector("#move:not(.settling) .asking")
    page.locator(f'[name=answer]:not([value="{nine}"])').first.click()
    expect(page.locator(".verdict")).to_have_attribute("data-verdict", "wrong")
    assert axe(page) == []
    for part in ("#board", ".asking", ".verdict"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.click(f'[value="{nine}"]')
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "right")
    assert page.evaluate("document.activeElement !== document.body")


def test_a_name_is_typed_in_a_box_that_fits_a_phone(visit):
    page = visit(f"{OPENED}&say=on", phone=True)
    # As it is asked of someone who knows the card.
    rung = "<input type=hidden name=rung value=type>"
    page.locator("#move").evaluate(
        "(form, html) => form.insertAdjacentHTML('beforeend', html)", rung
    )
    page.click("[data-place='a.stock1']")
    page.click("[data-place=centre2]")
    expect(page.locator(".asking .primary")).to_be_in_viewport(ratio=1)
    page.keyboard.type(f"{card_name('9C').gd}\n")
    expect(page.locator("#said [data-verdict]")).to_have_attribute("data-verdict", "right")


@pytest.mark.parametrize("js", [True, False])
def test_the_talk_the_settings_and_the_rules_are_each_a_tap_away(visit, axe, js):
    page = visit(OPENED, phone=True, js=js)
    page.click("#auto")
    expect(page.locator("#said")).to_contain_text("You played")
    for drawer, shown in [("talk", "shouted"), ("settings", "A slow race"), ("rules", "The aim")]:
        expect(page.locator(f"#{drawer} > section")).to_be_hidden()
        page.click(f"#{drawer} > summary")
        expect(page.locator(f"#{drawer} > section")).to_be_in_viewport(ratio=1)
        expect(page.locator(f"#{drawer}")).to_contain_text(shown)
        expect(page.locator(".drawer[open]")).to_have_count(1)
        assert not js or axe(page) == []


def test_a_broken_rule_opens_beside_the_game(visit):
    page = visit(OPENED, phone=True)
    page.click("[data-place='a.stock2']")
    page.click("[data-place=centre2]")
    page.click(".broken a")
    expect(page.locator("#spit-play h3")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator(".drawer[open]")).to_have_count(0)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_are_dealt_and_handed_over_unless_motion_is_reduced(visit, motion, moves):
    page = visit("/en/", reduced_motion=motion)
    page.add_init_script(
        """window.flown = 0;
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...how) { flown++; animate.apply(this, how) }"""
    )
    page.goto("/en/go-fish/play?deal=304")
    assert (page.evaluate("flown") >= 9) == moves
    page.evaluate("flown = 0")
    page.click("#auto")
    expect(page.locator("#said")).to_contain_text("Here you are")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("flown") == moves
