"""Made-up sound, in the formats that phones and browsers save."""

import io
import math
import random
from array import array
from functools import cache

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


@cache
def _voice(pitch):
    """A buzz through three resonances, which a detector takes for “ah-ee”. From 100 to 220 Hz."""
    count, phase, buzz = round(0.6 * RATE), 0.0, []
    for at in range(count):
        phase += pitch * (1.1 - 0.2 * at / count) / RATE
        buzz.append((0.5 - phase % 1) * min(1, at / 1500, (count - at) / 3000))
    for start, end, width in ((750, 330, 90), (1200, 2200, 110), (2600, 2900, 170)):
        radius, last, before = math.exp(-math.pi * width / RATE), 0.0, 0.0
        for at in range(count):
            centre = start + (end - start) * at / count
            ring = 2 * radius * math.cos(2 * math.pi * centre / RATE)
            fed = buzz[at] * (1 - ring + radius**2)
            last, before = fed + ring * last - radius**2 * before, last
            buzz[at] = last
    peak = max(map(abs, buzz))
    return [sample / peak for sample in buzz]


def voice(level=0.3, pitch=140):
    return [sample * level for sample in _voice(pitch)]


def word(level=0.3, pitch=140):
    return hiss(0.8, level / 600) + voice(level, pitch) + hiss(0.8, level / 600)


def saved(samples, kind="wav", layout="mono", tags=None, right=None):
    container, codec, options = FORMATS[kind] if isinstance(kind, str) else kind
    file = io.BytesIO()
    with av.open(file, "w", container, container_options=options) as output:
        output.metadata.update(tags or {})
        stream = output.add_stream(codec, RATE, layout=layout)
        frame = av.AudioFrame("fltp", "stereo" if right else "mono", len(samples))
        for plane, channel in zip(frame.planes, (samples, right), strict=False):
            plane.update(array("f", channel).tobytes())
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
        """The note in the middle of the word."""
        middle = int(sum(self.between(self.peak / 10)) / 2 * self.rate)
        part = self.samples[middle - 400 : middle + 400]

        def likeness(lag):
            return sum(one * other for one, other in zip(part, part[lag:], strict=False))

        return self.rate / max(range(self.rate // 260, self.rate // 90), key=likeness)
