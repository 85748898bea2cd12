"""The works that the lexicon's evidence and pronunciations come from."""

from functools import cache

import msgspec

from webapp.texts.files import CONTENT
from webapp.texts.lexicon import read_tables

SOURCES = CONTENT / "sources.toml"
IPA_SOURCE = "wikipron"


class Source(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The wording is English, so a page marks it `lang="en"`."""

    id: str
    name: str
    by: str
    url: str
    used_for: str
    licence: str = ""


@cache
def sources() -> dict[str, Source]:
    return read_tables(SOURCES, Source)
