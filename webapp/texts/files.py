"""Finds and reads the files that a teacher can edit."""

import tomllib
import unicodedata
from pathlib import Path
from typing import TypeVar

import msgspec

Shape = TypeVar("Shape")


def _shipped(name: str) -> Path:
    """A wheel has the folder inside the package, and a checkout has it beside the package."""
    package = Path(__file__).parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


CONTENT = _shipped("content")
TRANSLATIONS = _shipped("translations")


class ContentError(Exception):
    """A fault in a file, told so that its editor can find and mend it."""

    def __init__(self, path: Path, entry: str, fault: str) -> None:
        super().__init__(": ".join(part for part in (str(path), entry, fault) if part))
        self.path, self.entry, self.fault = path, entry, fault


def read_text(path: Path) -> str:
    try:
        return unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        fault = 'not saved as UTF-8. In Notepad, choose File, Save As, and Encoding "UTF-8".'
        raise ContentError(path, "", fault) from None
    except OSError as error:
        raise ContentError(path, "", error.strerror or "cannot be read") from None


def read_toml(path: Path, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(tomllib.loads(read_text(path)), shape)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ContentError(path, "", str(error)) from None
