"""Marks the English for a Gaelic word."""

import re

from webapp.gaelic.marking import compare, tidy
from webapp.gaelic.spelling import fold
from webapp.questions.marking.verdicts import LONGEST_ANSWER, Marking, marking_of
from webapp.questions.marking.wordings import each_meaning, key_of, senses_of
from webapp.texts.edition import derived
from webapp.texts.english import english, in_full
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry, lexicon

_PADDING = re.compile(r"^(?:the|an?|to) (?=.)")
_BRACKETS = re.compile(r"\([^)]*\)")
_LIST_JOINTS = re.compile(r"[,;/]| or | and ", re.IGNORECASE)


def _plain(text: str) -> str:
    words = in_full(fold(tidy(text))).replace("'", "").replace("-", " ").split()
    names = (*english().small_numbers, english().tens[0])
    numbers = {str(number): name for number, name in enumerate(names)}
    return _PADDING.sub("", " ".join(numbers.get(word, word) for word in words))


@derived()
def meanings_of(entry: Entry) -> dict[str, str]:
    """Each meaning alone, with and without its brackets, and the listing that it comes from."""
    found: dict[str, str] = {}
    for listed in entry.meanings:
        for meaning in (listed, *each_meaning(listed)):
            for wording in (meaning, _BRACKETS.sub("", meaning)):
                found.setdefault(_plain(wording), listed)
    return {wording: listed for wording, listed in found.items() if wording}


@derived()
def _entries_by_meaning() -> dict[str, Entry]:
    entries = reversed(list(lexicon()))
    return {key_of(meaning): entry for entry in entries for meaning in meanings_of(entry)}


def is_english(word: str) -> bool:
    return key_of(word) in _entries_by_meaning()


def mark_meaning(typed: str, entry: Entry) -> Marking:
    """Any sense of the spelling will do, since the question shows only the spelling."""
    typed = typed[: LONGEST_ANSWER + 1]
    meanings: dict[str, str] = {}
    for sense in senses_of(entry):
        meanings |= {
            one: listed for one, listed in meanings_of(sense).items() if one not in meanings
        }
    mine, known = _plain(typed), _entries_by_meaning()
    # Several meanings may be given, in any order, as long as each is right.
    given = [part for part in map(_plain, _LIST_JOINTS.split(typed)) if part]
    if given and mine not in meanings and all(part in meanings for part in given):
        mine = given[0]
    found = compare(mine, list(meanings), is_english, gaelic=False)
    if found.verdict == "nearly":
        marking = marking_of(mine, "nearly", found.closest, ("slip",))
    else:
        marking = marking_of(typed, found.verdict, meanings[found.closest])
    other = known.get(key_of(mine)) if found.verdict == "wrong" else None
    if found.verdict == "wrong" and not other:
        marking = marking._replace(reasons=("meaning",))
    return marking._replace(lang="en", instead=Sentence(other.gd, other.en) if other else None)
