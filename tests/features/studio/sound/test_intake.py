import socket
import subprocess
import sys

import pytest

from tests.tones import FORMATS, RATE, Heard, hiss, saved, tone, word
from webapp.features.studio.sound.intake import MOST_BYTES, SoundError, to_mp3


def refusal(upload):
    with pytest.raises(SoundError) as refused:
        to_mp3(upload)
    return refused.value.cause


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_gives_the_same_small_mp3(kind):
    mp3 = to_mp3(saved(word(), kind, "stereo", {"title": "Màiri at home", "artist": "Màiri"}))
    heard = Heard(mp3)
    start, end = heard.between(0.05)
    assert (heard.format, heard.tags) == ("mp3", {})
    assert mp3[0] == 0xFF and b"iri" not in mp3
    assert 4000 < len(mp3) < 6000
    assert heard.pitch == pytest.approx(440, abs=8)
    assert end - start == pytest.approx(0.6, abs=0.03)
    assert 0.1 < start < 0.3 and 0.2 < heard.seconds - end < 0.4


@pytest.mark.parametrize("level", [0.01, 0.3, 1.6])
def test_a_whisper_and_a_shout_come_out_alike(level):
    assert Heard(to_mp3(saved(word(level), "float wav"))).peak == pytest.approx(0.18, abs=0.025)


def test_levelling_never_clips_a_sharp_sound():
    spiky = hiss(0.3) + tone(0.5, 0.02) + tone(0.002, 0.9) + tone(0.5, 0.02) + hiss(0.3)
    assert 0.5 < Heard(to_mp3(saved(spiky))).peak < 0.95


def test_a_soft_start_a_pause_and_a_last_breath_are_kept():
    spoken = hiss(0.3, 0.01) + tone(0.4) + hiss(1) + tone(0.3) + hiss(0.25) + hiss(0.04, 0.01)
    start, end = Heard(to_mp3(saved(hiss(1) + spoken + hiss(1)))).between(0.004)
    assert end - start == pytest.approx(2.29, abs=0.06)


def test_taps_on_the_screen_and_an_offset_are_dropped():
    tap = tone(0.02, 0.9)
    heard = Heard(to_mp3(saved([0.05 + sample for sample in tap + word() + tap])))
    assert heard.seconds < 1.2


def test_speech_from_edge_to_edge_is_kept_whole():
    start, end = Heard(to_mp3(saved(tone(1)))).between(0.02)
    assert end - start == pytest.approx(1, abs=0.02)


def test_a_recorder_that_was_cut_off_still_gives_its_word():
    assert Heard(to_mp3(saved(word(), "chrome")[:-500])).pitch == pytest.approx(440, abs=8)


@pytest.mark.slow
def test_thirty_seconds_are_taken_and_no_more():
    assert Heard(to_mp3(saved(tone(30), "safari"))).seconds == pytest.approx(30, abs=0.3)
    assert refusal(saved(tone(30.5), "chrome")) == "long"


@pytest.mark.parametrize(
    "samples",
    [[0.0] * 48_000, hiss(1), hiss(1, 0.005), hiss(0.5) + tone(0.02, 0.9) + hiss(0.5), tone(0.01)],
    ids=["nothing", "a quiet room", "a noisy room", "one click", "an instant"],
)
def test_silence_is_refused(samples):
    assert refusal(saved(samples)) == "silent"


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (b"", "empty"),
        (b"\0" * (MOST_BYTES + 1), "size"),
        (b"Dear Calum,\n" * 100, "unreadable"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "unreadable"),
        (saved(word())[:44], "unreadable"),
        (saved(word(), "voice memo")[:2000], "unreadable"),
        (saved([float("nan")] * 9600, "float wav"), "unreadable"),
        (saved(word()).replace(RATE.to_bytes(4, "little"), b"\1\0\0\0", 1), "unreadable"),
    ],
    ids=["empty", "large", "text", "picture", "header", "half a memo", "not numbers", "1 Hz"],
)
def test_what_is_not_sound_is_refused(upload, cause):
    assert refusal(upload) == cause


@pytest.mark.parametrize(
    "playlist",
    [
        "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\n{}\n#EXT-X-ENDLIST\n",
        "ffconcat version 1.0\nfile {}\n",
    ],
    ids=["hls", "concat"],
)
def test_a_playlist_opens_no_file_and_no_address(playlist, tmp_path, monkeypatch):
    (tmp_path / "private.mp3").write_bytes(saved(word(), "mp3"))
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/private.mp3"
        for target in ("private.mp3", (tmp_path / "private.mp3").as_uri(), address):
            assert refusal(playlist.format(target).encode()) == "unreadable"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.slow
def test_the_site_never_loads_the_decoders():
    asked = "import sys, webapp.cli, webapp.site; sys.exit('av' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", asked]).returncode == 0
