"""One short run through the site in Safari's engine and in Firefox."""

from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.webkit import webkit
from tests.needs import program
from webapp.games import GAMES

NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


class Reader:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def until(self, holds):
        return WebDriverWait(self.driver, 30, 0.1, NOT_YET).until(lambda driver: holds())

    def open(self, path):
        self.driver.get(self.site + path)
        for replace in self.driver.find_elements(By.ID, "replace"):
            self.driver.get(replace.get_attribute("href"))
        self.driver.execute_script("window.stayed = true")

    def has_stayed(self):
        return self.driver.execute_script("return window.stayed")

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def value(self, selector):
        return self.until(lambda: self.find(selector).get_attribute("value"))

    def tap(self, selector):
        self.until(lambda: self.find(selector).click() or True)

    def moves(self, *selectors):
        """Taps until the game has moved on, since a tap just after a change is ignored."""
        before = self.value("[name=turn]")

        def moved():
            for selector in selectors:
                self.tap(selector)
            return self.value("[name=turn]") != before

        WebDriverWait(self.driver, 30, 1).until(lambda driver: moved())


@pytest.fixture(scope="module", params=[webkit, firefox], ids=["webkit", "firefox"])
def reader(request, server):
    with request.param() as driver:
        driver.set_window_size(500, 900)
        yield Reader(driver, server.url)


@pytest.mark.parametrize("game", GAMES)
def test_reading_stepping_and_glossing(reader, game):
    reader.open(f"/en/{game}/{GAMES[game].example_deal}/0")
    reader.tap("[data-go=next]")
    reader.until(lambda: reader.find("#step-number").text == "1")
    word = reader.find("#said .glossed a:not([href])")
    assert word.value_of_css_property("color") != reader.find("body").value_of_css_property("color")
    word.click()
    reader.until(lambda: reader.find("#gloss-word").text == word.text)
    assert reader.has_stayed()


def test_practising(reader):
    reader.open("/en/practice")
    for _ in range(10):
        form = reader.find("#learn, #question")
        if form.get_attribute("id") == "question":
            break
        reader.until(lambda form=form: leaves(form, "button.primary"))
    reader.until(lambda: leaves(form, "button[name=answer]"))
    assert reader.find("[data-verdict]").text


def leaves(form, button):
    try:
        form.find_element(By.CSS_SELECTOR, button).click()
    except StaleElementReferenceException:
        return True
    return False


@pytest.mark.parametrize("game", GAMES)
def test_playing(reader, game):
    reader.open(f"/en/{game}/play?deal={GAMES[game].example_deal}")
    reader.moves("#auto")
    reader.moves("#auto")
    assert reader.has_stayed()


def test_a_tapped_card_moves(reader):
    reader.open("/en/spit/play?deal=402&step=1")
    reader.moves("[data-place='a.stock1']", "[data-place=centre2]")
    assert reader.has_stayed()


def test_the_computer_races(reader):
    reader.open("/en/speed/play?deal=2777&pace=fast")
    for _ in range(5):  # past the coached moves, during which it waits
        reader.moves("#auto")
    after_mine = reader.value("[name=turn]")
    reader.until(lambda: reader.value("[name=turn]") != after_mine)
    assert reader.has_stayed()
