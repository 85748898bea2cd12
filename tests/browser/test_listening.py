from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.stored_copy import has_whole_copy, until
from tests.browser.webkit import webkit
from tests.servers import Server
from tests.tones import saved, word
from webapp.features.studio.sound import recordings
from webapp.features.studio.sound.intake import to_mp3
from webapp.features.studio.speakers import membership as speakers
from webapp.storage.database import Database, database_url
from webapp.texts.vocabulary.lexicon import lexicon

# Notes each sound that starts to play.
EAR = """
window.heard = [];
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
    this.onplaying = () => heard.push(new URL(this.src).pathname);
    this.onended = () => (window.lasted = this.duration);
    return play.call(this);
};
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Data in which a speaker has recorded three words."""
    folder, now = tmp_path_factory.mktemp("recorded"), datetime.now(UTC)
    database, sound = Database(database_url(folder, None)), to_mp3(saved(word()))
    speakers.invite(database, "Màiri", now)
    for word_id in ("king", "queen", "card"):
        speaker = speakers.speaker_named(database, "Màiri")
        recordings.keep(database, speaker, lexicon()[word_id].gd, sound, now)
    database.engine.dispose()
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with Server(folder) as running:
        yield running


def heard(page, count):
    page.wait_for_function("count => heard.length >= count", arg=count)
    return page.evaluate("heard")


def test_sound_is_fetched_and_played_only_after_a_tap(visit, axe):
    page, asked = visit("/en/", phone=True), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/en/start", wait_until="networkidle")
    assert not [url for url in asked if "/sound/" in url]
    assert axe(page) == []
    page.evaluate(f"() => {{{EAR}}}")
    button = page.locator(".tiles .listen").first
    assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    button.click()
    assert heard(page, 1) == [button.get_attribute("href")]
    assert page.url.endswith("/en/start")


def test_a_gloss_plays_its_word_and_says_which_form(visit):
    page = visit("/en/grammar")
    page.evaluate(f"() => {{{EAR}}}")
    page.locator('.glossed a[data-href$="/words/card"][data-why]').first.click()
    expect(page.locator("#gloss q")).to_have_text(lexicon()["card"].gd)
    page.locator("#gloss").get_by_role("link", name="Listen").click()
    assert heard(page, 1) == [page.locator("#gloss .listen").get_attribute("href")]


def test_talk_plays_in_turn_after_a_tap_and_mute_lasts(visit):
    page = visit("/en/start")
    page.evaluate(f"() => {{{EAR}}}")
    sounds = [link.get_attribute("href") for link in page.locator(".tiles .listen").all()]
    talk = "".join(f'<a href="{sound}" data-listen="auto"></a>' for sound in sounds)
    says = "talk => document.querySelector('main').insertAdjacentHTML('beforeend', talk)"
    page.evaluate(says, talk)
    expect(page.locator(".playing")).to_have_count(0)
    page.click("h1")
    page.evaluate(says, talk)
    assert heard(page, 2) == sounds
    page.get_by_role("button", name="Mute").click()
    page.evaluate(says, talk)
    assert page.locator(".playing").count() == 0
    page.goto("/en/words/king")
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("link", name="Listen")).to_have_count(0)
    page.get_by_role("button", name="Mute").click()
    expect(page.get_by_role("link", name="Listen")).to_have_count(1)


def test_a_sound_that_cannot_be_had_shows_it_and_can_be_tried_again(visit):
    page = visit("/en/words/king")
    page.evaluate(f"() => {{{EAR}}}")
    page.route("**/sound/*", lambda route: route.fulfill(status=503))
    page.get_by_role("link", name="Listen").click()
    expect(page.locator(".listen.failed")).to_be_visible()
    page.unroute("**/sound/*")
    page.get_by_role("link", name="Listen").click()
    assert all(heard(page, 1))


def test_the_offline_copy_plays_the_ranks_whole_and_in_parts(visit, folder):
    with Server(folder) as server:
        page = visit(f"{server.url}/en/start", service_workers="allow")
        until(page, has_whole_copy)
    page.goto(f"{server.url}/en/words/king")
    page.evaluate(f"() => {{{EAR}}}")
    page.get_by_role("link", name="Listen").click()
    (sound,) = heard(page, 1)
    part = """async sound => {
        const part = await fetch(sound, { headers: { Range: "bytes=0-1" } });
        return [part.status, part.headers.get("Content-Type"), (await part.blob()).size];
    }"""
    assert page.evaluate(part, sound) == [206, "audio/mpeg", 2]


def test_webkit_plays_a_recording(server):
    with webkit() as safari:
        safari.get(f"{server.url}/en/words/king")
        safari.execute_script(EAR)
        button = safari.find_element("css selector", ".word-head .listen")
        button.click()
        played = WebDriverWait(safari, 60).until(lambda _: safari.execute_script("return heard"))
        assert [server.url + sound for sound in played] == [button.get_property("href")]
        WebDriverWait(safari, 60).until(lambda _: button.get_attribute("class") == "listen")
        assert safari.execute_script("return lasted") > 0.5
