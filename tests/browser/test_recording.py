import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUIET
from tests.needs import program
from tests.servers import CAIRTEAN, Server
from tests.tones import Heard, hiss, saved, voice, word
from webapp.texts.vocabulary.lexicon import lexicon

PATIENCE = 30_000
COUNT_OPENINGS = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
window.streams = [];
navigator.mediaDevices.getUserMedia = async (wanted) => {
    streams.push(await open(wanted));
    return streams.at(-1);
};
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("studio"), "--workers", "2") as running:
        yield running


@pytest.fixture(scope="module")
def browser(browser, tmp_path_factory):
    """Its microphone hears a voice, and it takes studio.test for the server, as a phone might."""
    microphone = tmp_path_factory.mktemp("microphone") / "tone.wav"
    microphone.write_bytes(saved(voice() + hiss(0.15)))
    flags = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}",
        "--host-resolver-rules=MAP studio.test 127.0.0.1",
        "--no-proxy-server",
    ]
    launched = browser.browser_type.launch(executable_path=program("chromium"), args=QUIET + flags)
    yield launched
    launched.close()


@pytest.fixture
def join(visit, server, request):
    """Follows a printed link into the studio, as a new speaker."""

    def enter(site=server.url, permissions=("microphone",), **options):
        command = [CAIRTEAN, "invite", request.node.name[-80:], "--site", site]
        link = subprocess.check_output(command, env=server.env, text=True).strip()
        page = visit(link, phone=True, permissions=list(permissions), **options)
        page.set_default_timeout(PATIENCE)
        page.check("[name=agree]")
        page.fill("[name=credit]", "Màiri")
        page.get_by_role("button", name="Open the studio").click()
        page.wait_for_url(f"{site}/en/studio*")
        return page

    return enter


def form_for(page, word_id):
    page.goto(f"/en/studio?q={lexicon()[word_id].gd}")
    return page.locator(f'form.record[data-id="{word_id}"]')


def press(form, name, state=None):
    form.get_by_role("button", name=name, exact=True).click()
    if state:
        expect(form).to_have_attribute("data-state", state, timeout=PATIENCE)


def speak(form, start="Record", state="heard"):
    press(form, start, "recording")
    form.page.wait_for_timeout(1000)  # the length of the word
    press(form, "Stop recording", state)


def published(page, word_id):
    for _ in range(150):
        if (answer := page.request.get(f"/en/words/{word_id}/recording")).ok:
            return Heard(answer.body())
        page.wait_for_timeout(200)
    pytest.fail("the recording never came")


def test_a_speaker_records_item_after_item_on_one_open_microphone(join, axe):
    page = join()
    page.evaluate(f"() => {{{COUNT_OPENINGS}}}")
    form = page.locator("form.record").first
    first = form.get_attribute("data-id")
    press(form, "Record", "ready")
    speak(form)
    speak(form, "Record again")
    page.wait_for_function("() => document.querySelector('form.record audio').currentTime > 0")
    assert axe(page) == []
    press(form, "Keep it")
    expect(form).not_to_have_attribute("data-id", first, timeout=PATIENCE)
    expect(form).to_have_attribute("data-state", "ready")
    second = form.get_attribute("data-id")
    speak(form)
    press(form, "Keep it")
    expect(form).not_to_have_attribute("data-id", second, timeout=PATIENCE)
    assert page.evaluate("streams.map((stream) => stream.active)") == [True]
    press(form, "Turn off the microphone", "closed")
    assert page.evaluate("streams.map((stream) => stream.active)") == [False]
    page.goto("/en/studio/you")
    expect(page.locator(".own-recordings li")).to_have_count(2)
    assert axe(page) == []


def test_marking_an_item_right_leaves_the_microphone_open(join):
    page = join()
    form = page.locator("form.record").first
    press(form, "Record", "ready")
    page.evaluate("window.stayed = true")
    page.get_by_role("button", name="It is right").click()
    expect(page.get_by_text("Marked as right.")).to_be_visible(timeout=PATIENCE)
    expect(form).to_have_attribute("data-state", "ready")
    assert page.evaluate("window.stayed")


def test_keeping_a_take_keeps_what_is_typed_and_the_other_way_round(join):
    page = join()
    page.goto("/en/studio?record=queen")
    form, box = page.locator("form.record"), page.locator("[name=alternatives]")
    press(form, "Record", "ready")
    speak(form)
    page.get_by_role("button", name="It is right").click()
    expect(page.get_by_text("Marked as right.")).to_be_visible(timeout=PATIENCE)
    expect(form).to_have_attribute("data-state", "heard", timeout=PATIENCE)
    page.get_by_role("link", name="Next").click()  # and the question is answered with Cancel
    page.get_by_text("Correct it").click()
    box.fill("zorb")
    press(form, "Keep it")
    expect(page.get_by_text("is saved")).to_be_visible(timeout=PATIENCE)
    expect(box).to_have_value("zorb")
    press(page.locator("form.correct"), "Save")
    expect(page.get_by_text("Your correction is on the site.")).to_be_visible(timeout=PATIENCE)
    assert page.url.endswith("record=queen") and published(page, "queen")


def test_a_take_outlives_a_lost_session(join):
    page = join()
    form = form_for(page, "jack")
    press(form, "Record", "ready")
    page.context.clear_cookies(name="cairtean-forms")
    speak(form)
    page.context.clear_cookies(name="cairtean-forms")
    press(form, "Keep it")
    assert published(page, "jack")


def test_a_microphone_that_a_call_has_silenced_is_asked_for_again(join):
    page = join()
    page.evaluate(f"() => {{{COUNT_OPENINGS}}}")
    form = page.locator("form.record").first
    press(form, "Record", "ready")
    page.evaluate("streams[0].getTracks()[0].dispatchEvent(new Event('mute'))")
    expect(form).to_have_attribute("data-state", "closed")
    speak(form)
    assert page.evaluate("streams.map((stream) => stream.active)") == [False, True]


def test_a_take_outlives_a_lost_signal_and_reaches_readers(join):
    page = join()
    form = form_for(page, "pile")
    press(form, "Record", "ready")
    page.context.set_offline(True)
    speak(form, state="unsent")
    page.context.set_offline(False)
    press(form, "Send it again", "heard")
    page.context.set_offline(True)
    press(form, "Keep it")
    expect(form.get_by_text("needs a connection")).to_be_visible()
    page.context.set_offline(False)
    press(form, "Keep it")
    heard = published(page, "pile")
    assert heard.seconds > 0.6 and heard.peak > 0.1


@pytest.mark.parametrize(("word_id", "js"), [("hand", True), ("stock", False)])
def test_a_file_from_a_phone_is_kept_after_a_wrong_one_is_refused(join, word_id, js):
    page = join(js=js)
    for body, told in [(b"Dear Calum", "not a sound file"), (saved(word(), "safari"), "is saved")]:
        form = form_for(page, word_id)
        form.locator("summary").click()
        form.locator("[name=audio]").set_input_files(
            {"name": "memo.m4a", "mimeType": "audio/mp4", "buffer": body}
        )
        press(form, "Save")
        expect(page.get_by_text(told)).to_be_visible(timeout=PATIENCE)
    assert published(page, word_id).pitch == pytest.approx(140, rel=0.1)


def test_without_https_the_studio_says_why_and_offers_a_file(join, server):
    form = join(f"http://studio.test:{server.port}", ()).locator("form.record").first
    expect(form.get_by_text("only over HTTPS")).to_be_visible()
    expect(form.locator("[name=audio]")).to_be_visible()


def test_a_refused_microphone_is_explained(join):
    form = join(permissions=()).locator("form.record").first
    press(form, "Record")
    expect(form.get_by_text("We cannot use the microphone")).to_be_visible(timeout=PATIENCE)
    expect(form.locator("[name=audio]")).to_be_visible()


def test_only_the_studio_may_ask_for_the_microphone(join):
    page, may = join(), "document.featurePolicy.allowsFeature('microphone')"
    assert page.evaluate(may)
    page.goto("/en/words/king")
    assert not page.evaluate(may)
