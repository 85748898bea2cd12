"""Recordings that a teacher has put in content/, each named after its word's id."""

from pathlib import Path

from webapp.texts.edition import derived, edition

TYPES = {
    ".mp3": "audio/mpeg",
    ".m4a": "audio/mp4",
    ".ogg": "audio/ogg",
    ".opus": "audio/ogg",
    ".wav": "audio/wav",
}


@derived()
def recordings() -> dict[str, Path]:
    paths = edition().attachments
    return {path.stem.lower(): path for path in paths if path.suffix.lower() in TYPES}
