import pytest

from tests.speakers import Tutor, page_of, with_stored_recordings
from tests.storage.files import stored_bytes
from tests.tones import Heard, hiss, saved, tone, word
from webapp import create_app
from webapp.features.studio.sound.intake import MOST_BYTES
from webapp.features.studio.sound.published import write_recordings
from webapp.storage.database import FILE_NAME
from webapp.texts.edition import Edition, shipped_edition
from webapp.texts.recordings.lookup import recording_of
from webapp.texts.recordings.sound_files import sound_file_faults
from webapp.texts.vocabulary.lexicon import lexicon

LOW, HIGH = saved(word(pitch=120), "safari"), saved(word(pitch=200), "chrome")
TAKES = "/en/studio/takes"
on_sqlite = pytest.mark.parametrize("configured_url", [None])


def pitch_of(app, word_id):
    """What a reader hears, to the nearest 40 Hz."""
    with_stored_recordings(app)
    answer = app.test_client().get(f"/en/words/{word_id}/recording")
    return None if answer.status_code == 404 else round(Heard(answer.data).pitch / 40) * 40


def test_an_upload_is_kept_at_once_in_place_of_the_last(app, tutor, cairtean):
    assert pitch_of(app, "king") is None
    assert tutor.upload("king", LOW).status_code == 303
    assert pitch_of(app, "king") == 120
    tutor.upload("king", HIGH)
    assert (pitch_of(app, "king"), pitch_of(app, "queen")) == (200, None)
    assert "recordings: 1" in cairtean("speakers").output


def test_a_take_is_private_until_it_is_kept(app, tutor, client):
    first, take = (tutor.upload("king", sound, TAKES).json for sound in (LOW, HIGH))
    calum = Tutor(app).join("Calum")
    assert tutor.client.get(take["sound"]).mimetype == "audio/mpeg"
    assert client.get(take["sound"]).status_code == 403
    assert calum.client.get(take["sound"]).status_code == 404
    assert client.get(f"/sound/{take['take']}.mp3").status_code == 404
    for speaker, item, digest in [
        (tutor, "king", first["take"]),
        (tutor, "king", "\0"),
        (tutor, "queen", take["take"]),
        (calum, "king", take["take"]),
    ]:
        assert speaker.upload(item, b"", take=digest).status_code == 409
    assert pitch_of(app, "king") is None
    for _ in range(2):
        assert tutor.upload("king", b"", take=take["take"]).status_code == 303
    assert pitch_of(app, "king") == 200


@on_sqlite
def test_each_refusal_has_its_own_message_and_loses_nothing(app, tutor):
    tutor.upload("king", LOW)
    for sound, status, message in [
        (b"", 400, "No file was chosen"),
        (saved(hiss(1)), 400, "We heard no voice"),
        (b"Dear Calum", 400, "not a sound file"),
        (saved(tone(31)), 400, "longer than 30 seconds"),
        (bytes(MOST_BYTES + 1), 413, "larger than 5 MB"),
        (bytes(MOST_BYTES * 2), 413, "larger than 5 MB"),
    ]:
        refused = tutor.upload("king", sound, "/en/studio/recordings?q=king")
        assert refused.status_code == status and message in refused.text
        assert page_of(refused).select_one(".problem .primary")["href"] == "/en/studio?q=king"
    assert pitch_of(app, "king") == 120


@on_sqlite
def test_words_that_changed_meanwhile_are_not_given_the_recording(app, tutor):
    assert tutor.upload("king", LOW, wording="an older wording").status_code == 409
    assert tutor.upload("no-such-item", LOW).status_code == 409
    assert pitch_of(app, "king") is None


@on_sqlite
@pytest.mark.parametrize("then", ["//example.org/en/studio", "/en/studio%0D%0AX:%20y"])
def test_an_upload_leads_only_to_the_studio(tutor, then):
    assert tutor.upload("king", LOW, f"/en/studio/recordings?then={then}").location == "/en/studio"


def test_withdrawing_uncovers_another_speakers_recording(app, tutor, client):
    calum = Tutor(app).join("Calum")
    calum.upload("king", LOW)
    tutor.upload("king", HIGH), tutor.upload("queen", HIGH), tutor.upload("jack", HIGH)
    assert pitch_of(app, "king") == 200
    form = tutor.form("/en/studio/you", "#withdraw-one")
    newest = form.button["value"]
    calum.send(calum.form("/en/studio/you", "#withdraw-one"), recording=newest)
    assert client.get(f"/sound/{newest}.mp3").status_code == 200
    tutor.send(form, recording=newest)
    assert client.get(f"/sound/{newest}.mp3").status_code == 404
    assert (pitch_of(app, "jack"), pitch_of(app, "queen")) == (None, 200)
    tutor.send(tutor.form("/en/studio/you", "#withdraw-all"))
    assert (pitch_of(app, "king"), pitch_of(app, "queen")) == (120, None)


@on_sqlite
def test_withdrawing_asks_first_and_leaves_nothing_in_the_files(app, tutor, tmp_path):
    tutor.upload("king", LOW)
    form = tutor.form("/en/studio/you", "#withdraw-one")
    question = form.button.find_parent("details")
    assert "for good?" in question.text and not question.has_attr("open")
    scrap = tutor.client.get("/en/words/king/recording").data[1000:1032]
    assert scrap in stored_bytes(tmp_path)
    tutor.send(form, recording=form.button["value"])
    assert scrap not in stored_bytes(tmp_path)


def test_a_recording_is_sent_in_parts(app, tutor, client):
    tutor.upload("king", LOW)
    (recording,) = with_stored_recordings(app).recordings
    for address in ("/en/words/king/recording", f"/sound/{recording.name}"):
        whole, part = client.get(address), client.get(address, headers={"Range": "bytes=0-1"})
        assert (whole.mimetype, part.status_code, part.data) == ("audio/mpeg", 206, whole.data[:2])
        assert part.headers["Content-Range"] == f"bytes 0-1/{len(whole.data)}"
        assert client.get(address, headers={"Range": "bytes=99999-"}).status_code == 416
        assert client.get(address, headers={"If-None-Match": whole.headers["ETag"]}).data == b""
    assert client.get("/sound/%00.mp3").status_code == 404


@on_sqlite
def test_a_backup_has_the_recordings(tutor, cairtean, tmp_path):
    tutor.upload("king", LOW)
    (folder := tmp_path / "restored").mkdir()
    assert cairtean("backup", str(folder / FILE_NAME)).exit_code == 0
    assert pitch_of(create_app({"DATA_DIR": folder, "DATABASE_URL": None}), "king") == 120


def test_a_checkout_gets_the_newest_of_each_wording(app, tutor, tmp_path):
    (content := tmp_path / "checkout/content").mkdir(parents=True)
    king, database = lexicon()["king"].gd, app.extensions["database"]
    tutor.upload("king", LOW), tutor.upload("queen", LOW)
    assert write_recordings(database, content.parent, [king]) == (1, 0)
    listed = content / "recordings.toml"
    listed.write_text("# Our own note\n" + listed.read_text("utf-8"), "utf-8")
    tutor.upload("king", HIGH)
    assert [write_recordings(database, content.parent, [king]) for _ in range(2)] == [
        (1, 1),
        (0, 0),
    ]
    assert listed.read_text("utf-8").startswith("# Our own note\n")
    written = Edition.read(content.parent)
    with Edition({**shipped_edition().files, **written.files}, written.attachments).in_use():
        recording = recording_of(king)
        assert list(sound_file_faults()) == []
    assert (recording.credit, written.attachments) == ("Màiri NicLeòid", (recording.file,))
    assert Heard(recording.file.read_bytes()).pitch == pytest.approx(200, rel=0.1)
