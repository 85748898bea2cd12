"""A program: reads a sound file on standard input, and writes it trimmed and levelled as MP3.

Its argument is the longest sound to accept, in seconds. A refusal is its exit message.
"""

import io
import math
import sys
from array import array
from collections.abc import Iterator, Sequence
from itertools import chain

import av

RATE = 24_000
BIT_RATE = 40_000
RATES = range(4_000, 384_001)  # resampling from any other could fill the memory
SLICE = RATE // 100  # loudness is measured every 10 ms, and the lengths below count slices
BEFORE, AFTER = 15, 25  # margins, for a soft start and for the breath that ends cairt or seachd
FADE = 2
SHORTEST_SPEECH = 6
PAUSE = 35  # a burst too short for speech and this far from it is a finger on the screen
PADDING_SECONDS = 0.25  # which encoders add

# Nothing here can name another file or an address, as a playlist can.
CONTAINERS = "matroska,mov,ogg,wav,mp3,aac,flac,amr,caf,aiff,asf"
CODECS = (
    "opus,libopus,vorbis,aac,alac,mp3,mp3float,flac,amrnb,amrwb,wmav2,adpcm_ima_wav,"
    "pcm_u8,pcm_s16le,pcm_s16be,pcm_s24le,pcm_s24be,pcm_s32le,pcm_f32le,pcm_f64le,"
    "pcm_alaw,pcm_mulaw"
)
ONLY = {"format_whitelist": CONTAINERS, "codec_whitelist": CODECS, "protocol_whitelist": "none"}


def decibels(level: float) -> float:
    return math.pow(10, level / 20)


SILENCE = decibels(-55)
HISS = decibels(-42)  # a steady sound below this is an empty room
SPEECH = decibels(-18)
CEILING = decibels(-2)


def _frames(upload: bytes) -> Iterator[av.AudioFrame]:
    file = io.BytesIO(upload)
    with av.open(file, "r", container_options=ONLY, metadata_errors="ignore") as container:
        if not container.streams.audio:
            return
        for packet in container.demux(container.streams.audio[0]):
            try:
                yield from packet.decode()
            except av.InvalidDataError:
                continue  # recorders leave a torn last packet, and tags between frames


def decode(upload: bytes, most_seconds: float) -> Sequence[float]:
    samples = array("f")
    resampler = av.AudioResampler("flt", "mono", RATE)
    try:
        for frame in chain(_frames(upload), [None]):
            if frame is not None and frame.sample_rate not in RATES:
                sys.exit("unreadable")
            for mono in resampler.resample(frame):
                samples.frombytes(bytes(mono.planes[0])[: mono.samples * samples.itemsize])
            if len(samples) > (most_seconds + PADDING_SECONDS) * RATE:
                sys.exit("long")
    except (av.FFmpegError, ValueError, OSError):
        sys.exit("unreadable")
    if not samples or not math.isfinite(total := sum(samples)):
        sys.exit("unreadable")
    offset = total / len(samples)  # cheap microphones sit off zero
    return array("f", (sample - offset for sample in samples))


def loudness(samples: Sequence[float]) -> list[float]:
    starts = range(0, len(samples), SLICE)
    return [math.hypot(*samples[at : at + SLICE]) / math.sqrt(SLICE) for at in starts]


def speech_in(levels: list[float]) -> list[int]:
    """The slices in which someone speaks."""
    ranked = sorted(levels)
    if len(ranked) < SHORTEST_SPEECH:
        return []
    room, loud = ranked[len(ranked) // 10], ranked[-SHORTEST_SPEECH]
    if loud < SILENCE or loud < min(HISS, room * 2):
        return []
    # Above the room's noise, but never so high as to lose a quiet consonant.
    threshold = min(max(room * 3, loud * decibels(-40)), loud * decibels(-14))
    bursts: list[list[int]] = []
    for at in (at for at, level in enumerate(levels) if level > threshold):
        if not bursts or at - bursts[-1][-1] > PAUSE:
            bursts.append([])
        bursts[-1].append(at)
    return [at for burst in bursts if len(burst) >= SHORTEST_SPEECH for at in burst]


def trim_and_level(samples: Sequence[float]) -> "array[float]":
    levels = loudness(samples)
    speech = speech_in(levels)
    if not speech:
        sys.exit("silent")
    kept = samples[max(0, speech[0] - BEFORE) * SLICE : (speech[-1] + 1 + AFTER) * SLICE]
    spoken = math.hypot(*(levels[at] for at in speech)) / math.sqrt(len(speech))
    gain = min(SPEECH / spoken, CEILING / max(map(abs, kept)))
    level = array("f", (sample * gain for sample in kept))
    for at in range(FADE * SLICE):  # or each cut would click
        level[at] *= at / (FADE * SLICE)
        level[-1 - at] *= at / (FADE * SLICE)
    return level


def encode(samples: "array[float]") -> bytes:
    """Bare MP3 frames: with no container there is nowhere for a tag."""
    frame = av.AudioFrame(format="fltp", layout="mono", samples=len(samples))
    frame.planes[0].update(samples.tobytes())
    frame.sample_rate = RATE
    encoder = av.CodecContext.create("libmp3lame", "w")
    encoder.sample_rate, encoder.bit_rate = RATE, BIT_RATE
    encoder.format, encoder.layout = frame.format, frame.layout
    return b"".join(map(bytes, [*encoder.encode(frame), *encoder.encode(None)]))


if __name__ == "__main__":
    heard = decode(sys.stdin.buffer.read(), float(sys.argv[1]))
    sys.stdout.buffer.write(encode(trim_and_level(heard)))
