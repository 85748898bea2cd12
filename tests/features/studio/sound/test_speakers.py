import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from tests.released import SAMPLES
from tests.speakers import Tutor, link_for, page_of
from tests.tones import saved, word
from webapp import create_app
from webapp.features.studio.sound import recordings
from webapp.features.studio.speakers import membership as speakers
from webapp.storage.database import FILE_NAME
from webapp.web.tokens import new_token

JOIN = "form#join-studio"


def test_the_printed_link_opens_the_studio_once(app, cairtean):
    printed = cairtean("invite", "Màiri").stdout
    assert printed.startswith("http://127.0.0.1:8000/en/") and printed.count("\n") == 1
    link = printed.strip().removeprefix("http://127.0.0.1:8000")
    previewer, tutor = Tutor(app), Tutor(app)
    late_form, form = previewer.form(link, JOIN), tutor.form(link, JOIN)
    assert not form.select("[checked]") and form.select_one("[name=credit]")["value"] == ""
    assert not tutor.signed_in
    assert tutor.send(form, agree="on").location == "/en/studio"
    assert tutor.signed_in
    assert previewer.send(late_form, agree="on").status_code == 410
    assert previewer.client.get(link).status_code == 410
    assert not previewer.signed_in
    assert tutor.client.get(link).location == "/en/studio"


def test_the_key_is_in_no_path_and_outlasts_a_change_of_language(app):
    tutor, link = Tutor(app), link_for(app)
    page = page_of(tutor.client.get(link))
    assert page.select_one(JOIN)["action"].startswith("/en/studio/join?")
    assert page.select_one("a.language")["href"] == link.replace("/en/", "/gd/")
    assert tutor.client.get("/en/studio/join").status_code == 410


def test_a_link_copied_with_its_full_stop_works(app):
    tutor = Tutor(app)
    tutor.send(tutor.form(link_for(app) + ").", JOIN), agree="on")
    assert tutor.signed_in


def test_a_recording_on_its_way_when_its_speaker_is_revoked_is_dropped(app, tutor, clock):
    database = app.extensions["database"]
    speaker = speakers.speaker_named(database, "Màiri")
    speakers.revoke(database, speaker)
    recordings.keep(database, speaker, "rìgh", b"sound", clock.now)
    assert recordings.recordings_by(database, speaker) == []


def test_a_tap_whose_answer_was_lost_can_be_repeated(app):
    tutor = Tutor(app)
    form = tutor.form(link_for(app), JOIN)
    tutor.send(form, agree="on")
    tutor.client.delete_cookie("cairtean-speaker")
    assert tutor.send(form, agree="on").status_code == 303
    assert tutor.signed_in


def test_of_many_who_confirm_at_once_one_gets_in(app, clock):
    database, key = app.extensions["database"], link_for(app).rpartition("=")[2]

    def confirm(_):
        return speakers.confirm(database, key, new_token(), "", "Terms", clock.now)

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(confirm, range(4))) == 1


@pytest.mark.parametrize("fields", [{"credit": "Màiri"}, {"credit": "M" * 81, "agree": "on"}])
def test_a_form_with_a_fault_spends_nothing_and_keeps_the_credit(app, fields):
    tutor = Tutor(app)
    refused = tutor.send(tutor.form(link_for(app), JOIN), **fields)
    form = page_of(refused).select_one(JOIN)
    assert refused.status_code == 400 and form.select_one("[role=alert]")
    assert form.select_one("[name=credit]")["value"] == fields["credit"]
    assert not tutor.signed_in
    assert tutor.send(form, agree="on").status_code == 303


def test_links_and_sign_ins_run_out(app, tutor, clock):
    other, link = Tutor(app), link_for(app, "Calum")
    form = other.form(link, JOIN)
    clock.now += timedelta(days=7, seconds=1)
    assert other.send(form, agree="on").status_code == other.client.get(link).status_code == 410
    assert tutor.signed_in
    clock.now += timedelta(days=180)
    assert not tutor.signed_in


def test_the_agreement_is_kept_as_it_was_shown(app, cairtean):
    tutor = Tutor(app)
    form = tutor.form(link_for(app).replace("/en/", "/gd/"), JOIN)
    tutor.send(form, agree="on", credit=" Màiri\0 \n<b>Bhàn</b> ")
    told = cairtean("speakers", "màiri").output
    shown = [part.text.strip() for part in form.select("li, label.agree")]
    assert len(shown) == 5 and all(line in told for line in shown)
    assert "CC BY-SA 4.0" in told and "credited as Màiri <b>Bhàn</b>;" in told
    assert "<b>Bh" not in tutor.client.get("/en/studio/you").text


def test_no_secret_is_stored(app, tutor):
    key, token = link_for(app).rpartition("=")[2], tutor.client.get_cookie("cairtean-speaker")
    with app.extensions["database"].reading() as connection:
        stored = str(connection.exec_driver_sql("SELECT * FROM invitations").all())
    assert key not in stored and token.value not in stored
    assert token.http_only


def test_a_second_link_is_the_same_speaker_and_each_device_leaves_alone(app, tutor, cairtean):
    laptop = Tutor(app).join("MÀIRI")
    assert len(cairtean("speakers").stdout.splitlines()) == 1
    token = tutor.client.get_cookie("cairtean-speaker").value
    tutor.send(tutor.form("/en/studio/you", "#sign-out"))
    tutor.client.set_cookie("cairtean-speaker", token)
    assert laptop.signed_in and not tutor.signed_in


def test_a_speaker_changes_their_credit(tutor, cairtean):
    tutor.send(tutor.form("/en/studio/you", "#change-credit"), credit="")
    assert "not named on the site" in cairtean("speakers").output


def test_revoking_ends_every_way_in_and_undo_takes_their_work(app, tutor, cairtean):
    calum, unused = Tutor(app).join("Calum"), link_for(app)
    for speaker in (tutor, calum):
        speaker.upload("king", saved(word()))
    assert cairtean("revoke", "Màiri").exit_code == 0
    assert calum.signed_in and not tutor.signed_in
    assert tutor.upload("queen", saved(word())).status_code == 403
    assert tutor.client.get(unused).status_code == 410
    hers = cairtean("speakers").stdout.splitlines()[0]
    assert hers.startswith("Màiri: revoked;") and "recordings: 1" in hers
    cairtean("revoke", "Màiri", "--undo")
    hers, his = cairtean("speakers").stdout.splitlines()
    assert "recordings: 0" in hers and "recordings: 1" in his
    assert Tutor(app).join().signed_in and not tutor.signed_in


@pytest.mark.parametrize("configured_url", [None])
@pytest.mark.parametrize(
    ("site", "start"),
    [
        ("https://example.org", "https://example.org/en/studio/"),
        ("https://example.org/cairtean/gd/ ", "https://example.org/cairtean/en/studio/"),
    ],
)
def test_the_link_is_under_the_site(cairtean, site, start):
    assert cairtean("invite", "Màiri", "--site", site).stdout.startswith(start)


@pytest.mark.parametrize("configured_url", [None])
@pytest.mark.parametrize(
    ("words", "fault"),
    [
        (["invite", " "], "1 to 80"),
        (["invite", "Màiri", "--site", "example.org"], "look like https://"),
        (["invite", "Màiri", "--site", "http://[x"], "look like https://"),
        (["revoke", "Nobody"], "Nobody is called"),
    ],
)
def test_a_wrong_command_is_explained_and_invites_nobody(cairtean, words, fault):
    refused = cairtean(*words)
    assert refused.exit_code and fault in refused.stderr
    assert "Nobody has been invited" in cairtean("speakers").output


def test_the_released_database_gains_the_tables(tmp_path):
    sample = SAMPLES / "format-1.sqlite3"
    shutil.copy(sample, tmp_path / FILE_NAME)
    tutor = Tutor(create_app({"DATA_DIR": tmp_path, "DATABASE_URL": None})).join()
    assert tutor.upload("king", saved(word())).status_code == 303
