"""Reads the edition's files, and names a fault so that their editor can mend it."""

import re
import tomllib
import unicodedata
from pathlib import PurePath, PurePosixPath
from typing import Any, TypeVar

import msgspec

from webapp.texts.edition import edition

Shape = TypeVar("Shape")
_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class ContentError(Exception):
    def __init__(self, path: PurePath, entry: str, fault: str) -> None:
        super().__init__(": ".join(part for part in (str(path), entry, fault) if part))
        self.path, self.entry, self.fault = path, entry, fault


def read_text(path: PurePosixPath) -> str:
    if path not in edition().files:
        raise ContentError(path, "", "is missing")
    try:
        return unicodedata.normalize("NFC", edition().files[path].decode("utf-8-sig"))
    except UnicodeDecodeError:
        fault = 'not saved as UTF-8. In Notepad, choose File, Save As, and Encoding "UTF-8".'
        raise ContentError(path, "", fault) from None


def read_toml(path: PurePosixPath, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(tomllib.loads(read_text(path)), shape)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ContentError(path, "", str(error)) from None


def read_tables(path: PurePosixPath, shape: type[Shape], **defaults: str) -> dict[str, Shape]:
    """A file of `[id]` tables, each read alone so that a fault names its entry."""
    tables = {}
    for name, table in read_toml(path, dict[str, Any]).items():
        if not isinstance(table, dict):
            raise ContentError(path, name, "stands outside any [entry]")
        if not _ID.fullmatch(name):
            raise ContentError(path, name, "an id has only a to z, digits and hyphens")
        try:
            tables[name] = msgspec.convert({**defaults, **table, "id": name}, shape)
        except msgspec.ValidationError as error:
            raise ContentError(path, name, str(error)) from None
    return tables
