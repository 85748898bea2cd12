"""Says why a word looks as it does, and which grammar note tells more."""

from typing import NamedTuple

from webapp.texts.glossing.contexts import Slot
from webapp.texts.glossing.readings import Reading

# The ids in content/grammar.toml that glosses link to.
NAMING, COUNTING, LENITION = "naming-cards", "counting", "lenition"
PREPOSITIONS, VERBS = "article-after-prepositions", "commands-and-the-past"
GENITIVE, CALLING = "genitive", "calling-by-name"
NOTES = (NAMING, COUNTING, LENITION, PREPOSITIONS, VERBS, GENITIVE, CALLING)

GOVERNS = ("preposition", "ends_in_preposition")
# What can stand between a noun and the word that gives it its case.
DETERMINERS = ("article", "number", "takes_singular", "precedes_noun", "possessive")


class Reason(NamedTuple):
    after: str = ""  # the words that cause the change
    note: str = ""


def _reach(before: list[Slot], *governors: str) -> int:
    """How many slots back the word that governs a noun is, or 0 if there is none."""
    for count, slot in enumerate(reversed(before), 1):
        if slot.is_surely(*governors):
            return count
        if not slot.is_surely(*DETERMINERS):
            break
    return 0


def _cause(reading: Reading, before: list[Slot]) -> tuple[int, str]:
    """How many of the slots before a changed word cause the change, and the note on it."""
    last = before[-1]
    if reading.form == "genitive":
        return _reach(before, "takes_genitive", "noun", "verbal_noun"), GENITIVE
    if reading.form == "dative" and not last.is_surely("two", "digits"):
        return _reach(before, *GOVERNS), PREPOSITIONS
    if last.is_surely("with_article"):
        return 1, PREPOSITIONS
    if last.is_surely("article"):
        return (2, PREPOSITIONS) if before[-2].is_surely(*GOVERNS) else (1, LENITION)
    if {"noun", "plural", "lenited"} <= reading.tags and last.is_surely("noun", "verbal_noun"):
        return 1, GENITIVE
    if reading.mutation == "lenited" and "verb" not in reading.tags and last.is_surely("noun"):
        # An adjective changes with its noun, and so with whatever governs that noun.
        count, note = _cause(last.readings[0], before[:-1])
        if note == PREPOSITIONS and reading.entry.pos == "adjective" and not last.is_surely("f"):
            return count + 1, note
        return 1, LENITION
    if last.is_surely("number") and reading.entry.pos == "noun":
        return 1, COUNTING
    if reading.mutation == "lenited":
        return int(last.is_surely("lenites")), LENITION
    return int(last.is_surely("preposition", "particle")), ""


def _quote(text: str, slots: list[Slot]) -> str:
    """Of a verb such as thoir car air, only the preposition is the cause."""
    first = slots[0]
    space = text.rfind(" ", first.start, first.end) if first.is_surely(GOVERNS[1]) else -1
    return text[max(first.start, space + 1) : slots[-1].end]


def reason_for(reading: Reading, text: str, before: list[Slot]) -> Reason:
    last, entry = before[-1], reading.entry
    if entry.topic == "suits" and reading.form == "plural" and last.is_surely("article"):
        return Reason(text[last.start : last.end], NAMING)
    if reading.mutation or reading.form in ("dative", "genitive"):
        count, note = _cause(reading, before)
        return Reason(_quote(text, before[-count:]) if count else "", note)
    if entry.topic == "ranks":
        return Reason(note=NAMING)
    if reading.form == "plural" and last.is_surely("number"):
        return Reason(text[last.start : last.end], COUNTING)
    if reading.form == "vocative":
        return Reason(note=CALLING)
    return Reason(note=VERBS if reading.form in ("command", "past") else entry.grammar)
