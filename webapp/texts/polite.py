"""Turns what is said to a friend into what is said to an older person, or to several."""

import re

import msgspec

from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_toml
from webapp.texts.vocabulary.lexicon import lexicon


class Politeness(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    words: dict[str, str]
    commands: dict[str, str]


@derived()
def politeness() -> Politeness:
    return read_toml(CONTENT / "polite.toml", Politeness)


def _swapped(gaelic: str, table: dict[str, str], after: str) -> str:
    def swap(found: re.Match[str]) -> str:
        polite = table.get(found[0].lower(), found[0])
        return polite.capitalize() if found[0][0].isupper() else polite

    words = "|".join(map(re.escape, table))
    return re.sub(rf"(?i){after}(?:{words})(?![\w'-])", swap, gaelic) if table else gaelic


@derived()
def _from_speakers() -> dict[str, str]:
    return {entry.gd: entry.forms["polite"] for entry in lexicon() if "polite" in entry.forms}


def polite_form(gaelic: str) -> str:
    """Gives tapadh leibh for tapadh leat, and the same words if they speak to nobody."""
    if gaelic in _from_speakers():
        return _from_speakers()[gaelic]
    commanded = _swapped(gaelic, politeness().commands, r"(?:^|(?<=[.?!] ))")
    return _swapped(commanded, politeness().words, r"(?<![\w'-])")
