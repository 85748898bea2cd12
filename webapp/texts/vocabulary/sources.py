"""The works that the lexicon's evidence and pronunciations come from."""

import msgspec

from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_tables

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
    licence_url: str = ""


@derived()
def sources() -> dict[str, Source]:
    return read_tables(SOURCES, Source)
