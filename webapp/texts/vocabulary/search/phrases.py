"""Finds the phrases that we teach in a longer query: a frame with its gaps filled, or a part."""

import re
from typing import NamedTuple

from webapp.gaelic.spelling import normalise
from webapp.texts.edition import derived
from webapp.texts.english import in_full
from webapp.texts.glossing.readings import GAP
from webapp.texts.polite import polite_form
from webapp.texts.vocabulary.lexicon import Entry, lexicon
from webapp.texts.vocabulary.search.keys import key_of


class FoundPhrase(NamedTuple):
    entry: Entry
    fillings: tuple[str, ...]
    is_whole: bool  # the query is this phrase and nothing more


def _key(text: str) -> str:
    words = "".join(f"{word} " for word in key_of(in_full(normalise(text))).split())
    return words.replace("have got ", "have ")


@derived()
def _patterns() -> list[tuple[Entry, re.Pattern[str]]]:
    """The longest first. A phrase of one word is found as a word."""
    wordings = [
        (entry, [_key(side) for side in wording.split(GAP)])
        for entry in lexicon().in_topic("table-talk")
        for wording in (*entry.answers, *map(polite_form, entry.answers), *entry.meanings)
    ]
    wordings.sort(key=lambda pair: -len("".join(pair[1])))
    return [
        (entry, re.compile(r"\b" + "(.* |)".join(map(re.escape, sides))))
        for entry, sides in wordings
        if "".join(sides).count(" ") > 1
    ]


def phrases_in(query: str) -> list[FoundPhrase]:
    key = _key(query)
    matches = ((entry, pattern.search(key)) for entry, pattern in _patterns())
    return [
        FoundPhrase(entry, tuple(map(str.strip, found.groups())), found[0] == key)
        for entry, found in matches
        if found
    ]
