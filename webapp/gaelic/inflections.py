"""The endings that a regular word can take. They serve to recognise a word, never to teach one."""

import re
from collections.abc import Iterator

from webapp.gaelic.mutations import past_tense
from webapp.gaelic.spelling import strip_accents

# Each ending as it is after a broad vowel, and after a slender one.
ENDINGS = {
    "verb": (
        ("aidh", "idh"),  # future
        ("as", "eas"),  # relative future
        ("adh", "eadh"),  # conditional, past passive, and many verbal nouns
        ("ainn", "inn"),  # I would
        ("amaid", "eamaid"),  # we would, let us
        ("aibh", "ibh"),  # a command to several
        ("am", "eam"),  # let me
        ("ar", "ear"),  # future passive
        ("tadh", "teadh"),  # conditional passive
        ("ta", "te"),  # past participle
        ("te", "te"),
    ),
    "noun": (("an", "ean"), ("aichean", "ichean"), ("a", "e"), ("-sa", "-se")),
    "adjective": (("a", "e"),),
}
_LAST_VOWELS = re.compile(r"([aeiouàèìòù]+)([^aeiouàèìòù]*)$")


def _is_slender(word: str) -> bool:
    last = _LAST_VOWELS.search(word)
    return bool(last and strip_accents(last[1])[-1] in "ei")


def slenderise(word: str) -> str:
    """Gives balaich for balach, and coilich for coileach."""
    last = _LAST_VOWELS.search(word)
    if not last or not last[2] or _is_slender(word):
        return word
    vowels = "i" if last[1] == "ea" and last[2] == "ch" else "ei" if last[1] == "ea" else ""
    return word[: last.start()] + (vowels or f"{last[1]}i") + last[2]


def _with_endings(stem: str, pos: str) -> list[str]:
    return [stem + endings[_is_slender(stem)] for endings in ENDINGS.get(pos, ())]


def regular_forms(word: str, pos: str, future: str = "") -> Iterator[str]:
    """`future` shows a verb whose stem is shortened: freagair, freagraidh."""
    if pos == "verb":
        yield past_tense(word)
        if future.endswith("idh"):
            yield from _with_endings(re.sub("a?idh$", "", future), pos)
    elif pos in ENDINGS:
        yield slenderise(word)
        yield from _with_endings(slenderise(word), pos)
    yield from _with_endings(word, pos)
