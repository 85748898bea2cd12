"""What search and marking need to know of English, from content/english.toml."""

import re

import msgspec

from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_toml


class English(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    small_numbers: tuple[str, ...]
    tens: tuple[str, ...]
    short_forms: dict[str, str]
    irregular: dict[str, tuple[str, ...]]


@derived()
def english() -> English:
    return read_toml(CONTENT / "english.toml", English)


def in_full(text: str) -> str:
    """Gives “it is” for “it's”, with or without the apostrophe. The text is in lower case."""
    short = english().short_forms
    return re.sub(r"[\w']+", lambda word: short.get(word[0].replace("'", ""), word[0]), text)
