"""The list of public recordings, from content/voices.toml."""

from typing import Literal

import msgspec

from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_toml

VOICES = CONTENT / "voices.toml"


class Clip(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    gd: str
    en: str
    heard: Literal["listed", "inferred"]
    serves: tuple[str, ...]
    file: str
    sha256: str
    counting: bool = False
    checked_by: str = ""


class PublicClips(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    source: str
    home: str
    credit: str
    clips: dict[str, Clip]


@derived()
def public_clips() -> PublicClips:
    return read_toml(VOICES, PublicClips)
