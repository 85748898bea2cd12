import hashlib
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import tomlkit

from tests.servers import free_port
from tests.speakers import page_of, with_stored_recordings
from tests.tones import saved, word
from webapp.texts.edition import shipped_edition
from webapp.texts.recordings.lookup import phrase_with, recording_of, recording_saying
from webapp.texts.recordings.public_clips import VOICES, public_clips
from webapp.texts.vocabulary.lexicon import lexicon

KING, RED = lexicon()["king"].gd, lexicon()["red"].gd
CAPTIONS = {KING: f"{KING} mòr", RED: RED}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "source/gd").mkdir(parents=True)
    for number in range(2):
        (tmp_path / f"source/gd/{number}.ogg").write_bytes(saved(word(), "firefox"))
    return tmp_path / "source"


def listing(folder, source):
    """An edition whose list of clips is the folder's tones, to be found at `source`."""
    clips = {
        f"clip-{number}": {
            "gd": says,
            "en": "a tone",
            "heard": "listed",
            "serves": [serves],
            "file": f"gd/{number}.ogg",
            "sha256": hashlib.sha256((folder / f"gd/{number}.ogg").read_bytes()).hexdigest(),
        }
        for number, (serves, says) in enumerate(CAPTIONS.items())
    }
    listed = {"source": source, "home": source, "credit": "The Tone Project", "clips": clips}
    return shipped_edition().with_files({VOICES: tomlkit.dumps(listed).encode()})


def unreachable():
    return f"http://127.0.0.1:{free_port()}/"


@contextmanager
def stand_in(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def test_the_clips_are_downloaded_captioned_and_credited(app, client, cairtean, folder):
    with stand_in(folder) as source, (edition := listing(folder, source)).in_use():
        assert all("Took in 2 " in cairtean("voices").output for _ in range(2))
    assert len(with_stored_recordings(app, edition).recordings) == 2
    sound = page_of(client.get("/en/words/king")).select_one("main .sound")
    assert (
        sound.q.text == CAPTIONS[KING]
        and "a tone" in sound.text
        and "The Tone Project" in sound.text
    )
    assert client.get(sound.a["href"]).data == client.get("/en/words/king/recording").data
    assert not page_of(client.get("/en/words/red")).select_one("main .sound").q


def test_a_speakers_own_recording_takes_a_clips_place(app, tutor, cairtean, folder):
    tutor.upload("red", saved(word()))
    with (edition := listing(folder, unreachable())).in_use():
        assert cairtean("voices", str(folder / "gd")).exit_code == 0
    with with_stored_recordings(app, edition).in_use():
        assert phrase_with(KING)[1].public and not recording_of(RED).public
        assert recording_saying(KING) is None
    tutor.upload("king", saved(word()))
    with with_stored_recordings(app, edition).in_use():
        assert recording_saying(KING).credit == "Màiri NicLeòid"


@pytest.mark.parametrize("configured_url", [None])
@pytest.mark.parametrize(
    ("fault", "downloaded", "told"),
    [
        ("altered", True, "its hash differs"),
        ("altered", False, "its hash differs"),
        ("missing", True, "the answer was 404"),
        ("missing", False, "Cannot read gd/1.ogg"),
        ("no network", True, "Check the network"),
    ],
)
def test_a_fault_is_named_and_changes_nothing(app, cairtean, folder, fault, downloaded, told):
    with stand_in(folder) as source:
        edition = listing(folder, unreachable() if fault == "no network" else source)
        if fault == "altered":
            (folder / "gd/1.ogg").write_bytes(saved(word(pitch=200), "firefox"))
        elif fault == "missing":
            (folder / "gd/1.ogg").unlink()
        with edition.in_use():
            refused = cairtean("voices") if downloaded else cairtean("voices", str(folder))
    assert refused.exit_code == 1
    assert told in refused.stderr and "Nothing has changed." in refused.stderr
    assert with_stored_recordings(app).recordings == ()


def test_the_shipped_list_has_a_hash_and_a_caption_for_each_clip():
    clips = public_clips().clips.values()
    assert len({clip.gd for clip in clips}) == len(clips) == 27
    assert all(len(bytes.fromhex(clip.sha256)) == 32 and clip.serves for clip in clips)
