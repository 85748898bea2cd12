"""Brings a query and the text that it may match to the same form."""

import re

from Stemmer import Stemmer

from webapp.gaelic.spelling import acute_to_grave, normalise, strip_accents
from webapp.texts.edition import derived
from webapp.texts.english import english


@derived()
def _plain_forms() -> dict[str, str]:
    return {form: word for word, forms in english().irregular.items() for form in forms}


def exact(text: str) -> str:
    """Punctuation goes, apostrophes and hyphens with it: people leave them out."""
    return " ".join(re.findall(r"[^\W_]+", acute_to_grave(normalise(text))))


def key_of(text: str) -> str:
    return strip_accents(exact(text))


def joined(key: str) -> str:
    """As a-rithist and don't are often typed."""
    return key.replace(" ", "")


def stem_of(key: str) -> str:
    """The same for every form of an English word."""
    stemmer = Stemmer("english")  # one cannot be shared between threads
    return " ".join(stemmer.stemWords([_plain_forms().get(word, word) for word in key.split()]))


def holds(key: str, words: str) -> bool:
    return f" {words} " in f" {key} "
