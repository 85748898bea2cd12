"""Reads a file of lessons or plans, with every slot in its sentences filled."""

from pathlib import PurePosixPath
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from webapp.texts.files import ContentError, read_toml
from webapp.texts.sentence import Sentence
from webapp.texts.slots import BrokenSlot, fill_slots

Shape = TypeVar("Shape")


def _filled(part: Any) -> Any:
    match part:
        case Sentence():
            return fill_slots(part)
        case Struct():
            return replace(part, **_filled(asdict(part)))
        case dict():
            return {name: _filled(value) for name, value in part.items()}
        case tuple():
            return tuple(map(_filled, part))
    return part


def read_filled(path: PurePosixPath, shape: type[Shape]) -> Shape:
    try:
        filled: Shape = _filled(read_toml(path, shape))
    except BrokenSlot as error:
        raise ContentError(path, "", str(error)) from None
    return filled
