"""Recordings in content/: each is named after a word's id, or is listed in recordings.toml."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from webapp.texts.edition import CONTENT, derived, edition, shipped_edition
from webapp.texts.files import ContentError, read_toml
from webapp.texts.recordings.recording import TYPES, Recording
from webapp.texts.vocabulary.lexicon import lexicon

FOLDER = CONTENT / "recordings"
LIST = CONTENT / "recordings.toml"


class Listing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    says: str
    credit: str = ""


def _paths() -> dict[str, Path]:
    paths = edition().attachments
    return {path.stem.lower(): path for path in paths if path.suffix.lower() in TYPES}


@derived()
def _listings() -> dict[str, Listing]:
    return read_toml(LIST, dict[str, Listing]) if LIST in edition().files else {}


def _listing(name: str) -> Listing | None:
    if name in _listings():
        return _listings()[name]
    # The word as the files have it, so that the recording lapses if a speaker changes the word.
    with shipped_edition().in_use():
        words = lexicon()
    words = words if name in words else lexicon()
    return Listing(words[name].gd) if name in words else None


def file_recordings() -> Iterator[Recording]:
    for name, path in _paths().items():
        if (listing := _listing(name)) and path.is_file():
            digest = hashlib.sha256(f"{name} {path.stat().st_size}".encode()).hexdigest()[:16]
            yield Recording(digest, listing.says, listing.credit, file=path)


def sound_file_faults() -> Iterator[ContentError]:
    paths = _paths()
    for name, path in paths.items():
        if _listing(name) is None:
            yield ContentError(path, "", f'broken reference: "{name}" is not in the lexicon')
    for name in _listings().keys() - paths.keys():
        yield ContentError(LIST, name, "broken reference: no sound file has this name")
