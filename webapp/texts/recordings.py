"""Recordings that a teacher has put in content/, each named after its word's id."""

from functools import cache
from pathlib import Path

from webapp.texts.files import CONTENT

TYPES = {
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".wav": "audio/wav",
}


@cache
def recordings() -> dict[str, Path]:
    paths = sorted(CONTENT.rglob("*"))
    return {path.stem.lower(): path for path in paths if path.suffix.lower() in TYPES}
