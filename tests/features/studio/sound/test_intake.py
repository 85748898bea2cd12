import socket
import subprocess
import sys
from itertools import accumulate

import pytest

from tests.tones import FORMATS, RATE, Heard, hiss, saved, tone, voice, word
from webapp.features.studio.sound import converter
from webapp.features.studio.sound.intake import MOST_BYTES, SoundError, to_mp3

FAN = list(accumulate(hiss(2, 0.02), lambda rumble, puff: 0.98 * rumble + puff))
HUM = [
    sum(notes) for notes in zip(tone(2, 0.2, 50), tone(2, 0.1, 100), tone(2, 0.1, 150), strict=True)
]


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
    assert 4000 < len(mp3) < 7000
    assert heard.pitch == pytest.approx(140, abs=8)
    assert end - start == pytest.approx(0.6, abs=0.06)
    assert 0.15 < start < 0.45 and 0.15 < heard.seconds - end < 0.45


@pytest.fixture(scope="module")
def clean():
    return Heard(to_mp3(saved(word())))


def assert_alike(upload, clean):
    heard = Heard(to_mp3(upload))
    assert heard.peak == pytest.approx(clean.peak, rel=0.15)
    assert heard.seconds == pytest.approx(clean.seconds, abs=0.15)


@pytest.mark.parametrize("level", [0.01, 1.6])
def test_a_whisper_and_a_shout_come_out_alike(level, clean):
    assert_alike(saved(word(level), "float wav"), clean)


@pytest.mark.parametrize("tap", [tone(0.02, 0.9), hiss(0.09, 0.3)], ids=["click", "knock"])
def test_taps_on_the_screen_and_an_offset_change_nothing(tap, clean):
    take = hiss(0.2) + tap + hiss(0.5) + word(0.05) + hiss(1) + tap + hiss(0.2)
    assert_alike(saved([0.05 + sample for sample in take]), clean)


def test_the_tap_on_stop_goes_and_a_word_that_it_interrupts_stays():
    take = saved(hiss(0.5) + voice(0.05) + hiss(0.24) + hiss(0.03, 0.3) + hiss(0.5))
    for stopped_ms in (1400, 900):
        heard = Heard(to_mp3(take, stopped_ms))
        start, end = heard.between(heard.peak / 20)
        assert end - start > 0.5
        assert stopped_ms == 900 or end - start < 0.65


def test_opposed_channels_do_not_cancel(clean):
    assert_alike(saved(word(), layout="stereo", right=[-sample for sample in word()]), clean)


def test_a_voice_in_one_channel_is_enough(clean):
    assert_alike(saved(hiss(2.2), layout="stereo", right=word()), clean)


def test_a_sharp_sound_beside_the_word_stays_below_full_scale():
    spiky = hiss(0.5) + tone(0.002, 0.9) + hiss(0.1) + voice(0.02) + hiss(0.5)
    assert 0.5 < Heard(to_mp3(saved(spiky))).peak < 1


def test_a_soft_start_a_pause_and_a_last_breath_are_kept():
    spoken = hiss(0.2, 0.01) + voice() + hiss(1) + voice() + hiss(0.1) + hiss(0.04, 0.01)
    start, end = Heard(to_mp3(saved(hiss(1) + spoken + hiss(1)))).between(0.012)
    assert end - start == pytest.approx(2.54, abs=0.06)


def test_speech_from_edge_to_edge_is_kept_whole():
    start, end = Heard(to_mp3(saved(voice()))).between(0.02)
    assert end - start == pytest.approx(0.6, abs=0.04)


def test_a_pause_sent_as_comfort_noise_keeps_its_length():
    comfort_noise, no_data = b"\x44" + bytes(5), b"\x7c"
    amr = b"#!AMR\n" + (comfort_noise + no_data * 7) * 25
    assert len(converter.decode(amr, 30)) / converter.RATE == pytest.approx(4, abs=0.1)


def test_a_codec_that_no_phone_records_is_not_decoded():
    assert refusal(saved(word(), ("matroska", "ac3", {}))) == "unreadable"


def test_a_recorder_that_was_cut_off_still_gives_its_word():
    assert Heard(to_mp3(saved(word(), "chrome")[:-500])).pitch == pytest.approx(140, abs=8)


@pytest.mark.slow
def test_thirty_seconds_are_taken_and_no_more():
    assert Heard(to_mp3(saved(voice() + hiss(28.8) + voice(), "safari"))).seconds == pytest.approx(
        30, abs=0.3
    )
    assert refusal(saved(tone(30.5), "chrome")) == "long"


@pytest.mark.parametrize(
    "samples",
    [
        [0.0] * 48_000,
        hiss(1),
        hiss(1, 0.005),
        hiss(0.5) + tone(0.02, 0.9) + hiss(0.5),
        tone(0.01),
        FAN,
        HUM,
    ],
    ids=["nothing", "a quiet room", "a noisy room", "one click", "an instant", "a fan", "a hum"],
)
def test_a_take_with_no_speech_is_refused(samples):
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
