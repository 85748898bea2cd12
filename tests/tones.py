"""Made-up sound, in the formats that phones and browsers save."""

import io
import math
import random
from array import array

import av

RATE = 48_000
FRAGMENTED = {"movflags": "frag_keyframe+empty_moov+default_base_moof", "frag_duration": "200000"}
# A container, its codec, and the container's options.
FORMATS = {
    "chrome": ("webm", "libopus", {"live": "1"}),
    "safari": ("mp4", "aac", FRAGMENTED),
    "firefox": ("ogg", "libopus", {}),
    "voice memo": ("ipod", "aac", {}),
    "lossless memo": ("ipod", "alac", {}),
    "android": ("3gp", "aac", {}),
    "raw aac": ("adts", "aac", {}),
    "mp3": ("mp3", "libmp3lame", {}),
    "wav": ("wav", "pcm_s16le", {}),
    "float wav": ("wav", "pcm_f32le", {}),
    "flac": ("flac", "flac", {}),
    "caf": ("caf", "pcm_s16le", {}),
}


def tone(seconds, level=0.3, pitch=440):
    cycle = [level * math.sin(2 * math.pi * pitch * at / RATE) for at in range(RATE // 10)]
    return (cycle * math.ceil(seconds * 10))[: round(seconds * RATE)]


def hiss(seconds, level=0.0005):
    noise = random.Random(1)
    return [noise.gauss(0, level) for _ in range(round(seconds * RATE))]


def word(level=0.3, pitch=440):
    return hiss(0.8) + tone(0.6, level, pitch) + hiss(0.8)


def saved(samples, kind="wav", layout="mono", tags=None):
    container, codec, options = FORMATS[kind]
    file = io.BytesIO()
    with av.open(file, "w", container, container_options=options) as output:
        output.metadata.update(tags or {})
        stream = output.add_stream(codec, RATE, layout=layout)
        frame = av.AudioFrame(format="flt", layout="mono", samples=len(samples))
        frame.planes[0].update(array("f", samples).tobytes())
        frame.sample_rate, frame.pts = RATE, 0
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


class Heard:
    """An MP3, decoded."""

    def __init__(self, mp3):
        self.samples = array("f")
        with av.open(io.BytesIO(mp3)) as file:
            self.format, self.tags = file.format.name, file.metadata
            for frame in file.decode(audio=0):
                self.rate = frame.sample_rate
                self.samples.frombytes(bytes(frame.planes[0])[: frame.samples * 4])
        self.seconds = len(self.samples) / self.rate
        self.peak = max(map(abs, self.samples))

    def between(self, level):
        """When the sound first and last passes a level, in seconds."""
        loud = [at for at, sample in enumerate(self.samples) if abs(sample) > level]
        return loud[0] / self.rate, loud[-1] / self.rate

    @property
    def pitch(self):
        start, end = self.between(self.peak / 2)
        part = self.samples[int(start * self.rate) : int(end * self.rate)]
        rises = sum(part[at] < 0 <= part[at + 1] for at in range(len(part) - 1))
        return rises / (end - start)
