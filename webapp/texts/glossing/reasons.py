"""Says why a word looks as it does, and which grammar note tells more."""

from typing import NamedTuple

from webapp.texts.glossing.contexts import DIGITS, Slot
from webapp.texts.glossing.readings import Reading

# The ids in content/grammar.toml that glosses link to.
NAMING, COUNTING, LENITION = "naming-cards", "counting", "lenition"
PREPOSITIONS, VERBS = "article-after-prepositions", "commands-and-the-past"
CALLING = "calling-by-name"
NOTES = (NAMING, COUNTING, LENITION, PREPOSITIONS, VERBS, CALLING)


class Reason(NamedTuple):
    after: str = ""  # the words that cause the change
    note: str = ""


def _is(slot: Slot, tag: str) -> bool:
    return all(tag in tags for tags in slot.tag_sets())


def _cause(reading: Reading, before: list[Slot]) -> tuple[int, str]:
    """How many of the slots before a changed word cause the change, and the note on it."""
    last = before[-1]
    if _is(last, "with_article"):
        return 1, PREPOSITIONS
    if _is(last, "article"):
        governed = any(_is(before[-2], tag) for tag in ("preposition", "ends_in_preposition"))
        return (2, PREPOSITIONS) if governed else (1, LENITION)
    if reading.mutation == "lenited" and "verb" not in reading.tags and _is(last, "noun"):
        # An adjective changes with its noun, and so with whatever governs that noun.
        count, note = _cause(last.readings[0], before[:-1])
        if note == PREPOSITIONS and reading.entry.pos == "adjective" and not _is(last, "f"):
            return count + 1, note
        return 1, LENITION
    if _is(last, "number") and reading.entry.pos == "noun":
        return 1, COUNTING
    if reading.mutation == "lenited":
        return int(_is(last, "lenites")), LENITION
    return int(_is(last, "preposition") or _is(last, "particle")), ""


def _quote(text: str, slots: list[Slot]) -> str:
    """Of a verb such as thoir car air, only the preposition is the cause."""
    first = slots[0]
    space = text.rfind(" ", first.start, first.end) if _is(first, "ends_in_preposition") else -1
    return text[max(first.start, space + 1) : slots[-1].end]


def reason_for(text: str, slots: list[Slot], place: int) -> Reason:
    slot, before = slots[place], slots[:place]
    if len(slot.readings) != 1:
        return Reason(note=COUNTING if slot.kind == DIGITS else "")
    reading, last = slot.readings[0], before[-1]
    if reading.entry.topic == "suits" and reading.form == "plural" and _is(last, "article"):
        return Reason(text[last.start : last.end], NAMING)
    if reading.entry.topic == "ranks" and not reading.mutation:
        return Reason(note=NAMING)
    if reading.mutation or reading.form == "dative":
        count, note = _cause(reading, before)
        return Reason(_quote(text, before[-count:]) if count else "", note)
    if reading.form == "plural" and _is(last, "number"):
        return Reason(text[last.start : last.end], COUNTING)
    if reading.form == "vocative":
        return Reason(note=CALLING)
    if reading.form in ("command", "past"):
        return Reason(note=VERBS)
    return Reason(note=reading.entry.grammar)
