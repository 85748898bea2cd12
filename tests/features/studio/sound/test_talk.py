"""What a speaker is asked to record is what a learner meets."""

import pytest
from flask import get_template_attribute

from tests.features.play.test_play_go_fish import asked_for, gaelic, seated, table
from webapp.features.studio.queue import first_sayings, to_record
from webapp.games.go_fish.narration import YES
from webapp.texts.editing.items import short_hash
from webapp.texts.edition import shipped_edition
from webapp.texts.recordings.lookup import phrase_with, recording_of
from webapp.texts.recordings.public_clips import public_clips
from webapp.texts.recordings.recording import Recording
from webapp.texts.wording import translate

pytestmark = pytest.mark.parametrize("configured_url", [None])


def address_of(wording):
    return f"/sound/{Recording(short_hash(wording), wording).name}"


def record(app, sayings):
    recordings = tuple(Recording(short_hash(one.gd), one.gd) for one in sayings)
    app.config["EDITION"] = shipped_edition().with_recordings(recordings)


def test_the_first_evenings_recordings_voice_the_computers_talk(app, client):
    record(app, first_sayings())
    assert asked_for(client, "7").page.select(".speech.asked [data-listen]")
    player = seated(client, table()).send(to="7C").send(answer=gaelic("7"))
    bubble = next(one for one in player.page.select(".speech") if translate(YES).gd in one.text)
    assert len(bubble.select("[data-listen]")) == 2


@pytest.mark.parametrize("address", ["/en/go-fish/table", "/en/learn/first-question"])
def test_they_voice_the_table_card_and_the_lessons(app, read, address):
    record(app, first_sayings())
    assert len(read(address).select("main [data-listen]")) >= 6


def test_a_question_by_name_can_be_recorded_and_is_heard_in_the_step_through(app, read):
    record(app, [one for one in to_record() if one.item.id == "do-you-have"])
    assert gaelic("7", "calum") in [one.gd for one in to_record()]
    assert gaelic("7", "calum") not in [one.gd for one in first_sayings()]
    pages = (read(f"/en/go-fish/1/{step}") for step in range(1, 5))
    assert any(page.select('[data-listen="auto"]') for page in pages)


def test_the_offline_copy_keeps_all_that_the_first_evening_says(app, client):
    record(app, to_record())
    kept = client.get("/en/offline/contents.json").json["sounds"]
    assert {address_of(one.gd) for one in first_sayings()} <= set(kept)
    assert len(kept) < len(to_record()) / 2


@pytest.fixture
def clips(app):
    listed = enumerate(public_clips().clips.values())
    public = tuple(Recording(f"{n:016}", clip.gd, public=True) for n, clip in listed)
    app.config["EDITION"] = shipped_edition().with_recordings(public)
    return app.config["EDITION"]


def test_a_learner_is_given_only_what_to_say_or_a_counting_form(clips, read):
    sounds = read("/en/go-fish/table").select(".ranks li .sound")
    counted = {clip.gd for clip in public_clips().clips.values() if clip.counting}
    assert len(sounds) == 10 and {one.q.text for one in sounds if one.q} <= counted
    assert all("when counting" in one.text for one in sounds if one.q)
    with clips.in_use():
        assert recording_of("dearg").says == "dearg" and recording_of("rìgh") is None
        assert phrase_with("rìgh")[0].en == "a big king" and phrase_with("trì") is None


def test_one_line_explains_the_counting_forms_in_a_list(app, clips):
    with clips.in_use(), app.test_request_context("/en/"):
        app.preprocess_request()
        note = get_template_attribute("parts/listen.html", "counting_note")
        assert note(["rìgh", "trì", "sia"]).striptags() == (
            "You will hear “a trì”, which is how you count. The word itself is “trì”."
        )
        assert note(["rìgh", "dearg"]).strip() == ""
