"""Splits Gaelic into words, keeping the apostrophes and hyphens that belong to them."""

import re
from typing import NamedTuple

from webapp.gaelic.spelling import plain_marks

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
# An apostrophe at a word's edge is a quotation mark, but for the few words that are clipped there.
_WORD = re.compile(
    rf"""
      [0-9]+
    | '(?:s|n|m)(?!{_LETTER}|')
    | (?<!')(?:a|[bdmt]h?)'(?!{_LETTER})
    | {_LETTER}+(?:['-]{_LETTER}+)*
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Word(NamedTuple):
    text: str
    start: int
    end: int


def find_words(text: str) -> list[Word]:
    """Each word or run of digits, as it is written, with its place in the text."""
    spans = (match.span() for match in _WORD.finditer(plain_marks(text)))
    return [Word(text[start:end], start, end) for start, end in spans]


def split_words(text: str) -> list[str]:
    return [word.text for word in find_words(text)]
