import re

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest

from tests.editions import edited
from tests.speakers import with_stored_recordings
from tests.tones import saved, word
from webapp.storage.database import Database, StorageError
from webapp.texts.edition import Edition, shipped_edition
from webapp.texts.recordings.lookup import recording_of
from webapp.texts.recordings.recording import Recording
from webapp.texts.vocabulary.lexicon import lexicon

KING = lexicon()["king"].gd
pytestmark = pytest.mark.parametrize("configured_url", [None])


@pytest.fixture
def king(app, tutor):
    """The address of a speaker's recording of the word."""
    tutor.send(tutor.form("/en/studio/you", "#change-credit"), credit="<i>Màiri</i> [sound:x]")
    tutor.upload("king", saved(word()))
    return f"/sound/{with_stored_recordings(app).recordings[0].name}"


@pytest.fixture
def database_down(king, monkeypatch):
    def fail(database):
        raise StorageError("down")

    monkeypatch.setattr(Database, "reading", fail)


def test_a_silent_site_has_no_trace_of_sound(read):
    for address in ("/en/words/king", "/en/start", "/en/about"):
        assert not read(address).select("[data-listen], [data-mute], script[src*=listen]")


def test_a_recording_reaches_the_pages_with_no_database(client, read, king, database_down):
    page = read("/en/words/king")
    assert page.select_one("main .sound a")["href"] == king
    assert "<i>Màiri</i>" in page.select_one("main .sound").text
    assert page.select("footer [data-mute]") and not page.select("audio")
    assert read("/en/start").select(f'a[href="{king}"]')
    assert "Recordings by <i>Màiri</i>" in read("/en/about").text
    glosses = client.get(page.select_one("[data-glosses]")["data-glosses"]).json["words"]
    assert glosses["king"]["recorded"] == king and "recorded" not in glosses["queen"]
    assert client.get("/en/offline/contents.json").json["sounds"] == [king]
    assert client.get(king).status_code == 503


def test_a_recording_belongs_to_its_wording(app):
    asked, told = Recording("a" * 16, "A bheil rìgh agad?"), Recording("b" * 16, "'S e!")
    with shipped_edition().with_recordings((asked, told)).in_use():
        assert recording_of("a bheil ri\u0300gh  agad?") == asked
        assert recording_of("’s e.") == told
        for other in ("A bheil rìgh agad.", "A bheil righ agad?", "A bheil rìgh agad? 'S e!", ""):
            assert recording_of(other) is None


def test_a_correction_lapses_a_recording_and_a_file(app, client, king, tmp_path):
    (file := tmp_path / "king.wav").write_bytes(saved(word()))
    with_file = Edition(shipped_edition().files, (file,))
    with_stored_recordings(app, with_file)
    assert client.get("/en/words/king/recording").mimetype == "audio/mpeg"
    app.config["EDITION"] = with_file
    assert client.get("/en/words/king/recording").data == file.read_bytes()
    changed = edited("content/lexicon/ranks.toml", f'gd = "{KING}"', 'gd = "ceannard"')
    with_stored_recordings(app, Edition(changed.files, (file,)))
    assert client.get("/en/words/king/recording").status_code == 404


def imported(client, folder):
    (folder / "deck.apkg").write_bytes(client.get("/en/words.apkg", follow_redirects=True).data)
    anki = Collection(str(folder / "collection.anki2"))
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(folder / "deck.apkg")))
    sounds = [anki.get_note(note)["Sound"] for note in anki.find_notes("")]
    anki.close()
    return sounds


def test_the_anki_deck_has_the_sound_and_its_credit(client, king, tmp_path):
    (field,) = filter(None, imported(client, tmp_path))
    (name,) = re.findall(r"\[sound:(.*?)\]", field)
    assert (tmp_path / "collection.media" / name).read_bytes() == client.get(king).data
    assert "&lt;i&gt;Màiri" in field


def test_with_no_database_the_deck_is_silent_but_only_for_now(
    client, database_down, monkeypatch, tmp_path
):
    assert set(imported(client, tmp_path)) == {""}
    monkeypatch.undo()
    (later := tmp_path / "later").mkdir()
    assert any(imported(client, later))
