"""Finds the one meaning that each word has in its sentence."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from webapp.gaelic.spelling import normalise
from webapp.gaelic.words import find_words
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_toml
from webapp.texts.glossing.contexts import DIGITS, Disambiguator, Slot, out_of_place
from webapp.texts.glossing.matching import Matcher
from webapp.texts.glossing.readings import Reading
from webapp.texts.glossing.reasons import COUNTING, Reason, reason_for
from webapp.texts.numbers import say_number
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.entry import Context
from webapp.texts.vocabulary.lexicon import Lexicon, lexicon

FORMS = CONTENT / "forms.toml"


class Gloss(NamedTuple):
    """A word or set phrase. It has one reading, or it is a number with a way to say it."""

    text: str
    start: int
    end: int
    readings: tuple[Reading, ...]
    reason: Reason
    said: str

    @property
    def reading(self) -> Reading | None:
        return self.readings[0] if len(self.readings) == 1 else None


def _is_called(reading: Reading, sense: str) -> bool:
    """A note may give tags, an id, or the end of an id: "relative" for a-relative."""
    return set(sense.split("+")) <= reading.tags or reading.entry.id.endswith(f"-{sense}")


class Glosser:
    def __init__(self, words: Lexicon, form_contexts: dict[str, tuple[Context, ...]]) -> None:
        self.matcher = Matcher(words)
        self.chooser = Disambiguator(form_contexts)

    def _slots(self, sentence: Sentence) -> list[Slot]:
        """A set phrase that cannot stand where it is, as in anns an àite, falls into its words."""
        text = sentence.gd
        barred: set[tuple[int, str]] = set()
        while True:
            slots = self.matcher.slots(text, barred)
            noted = [_follow_notes(slot, sentence) for slot in slots]
            misfits = {
                (slot.start, reading.entry.id)
                for place, slot in enumerate(slots)
                if " " in text[slot.start : slot.end] and not noted[place]
                if not slot.is_rest and out_of_place(slots, place)
                for reading in slot.readings
            }
            if not misfits:
                return slots
            barred |= misfits

    def gloss(self, sentence: Sentence) -> list[Gloss]:
        slots = self._slots(sentence)
        self.chooser.settle(slots)
        words = (place for place, slot in enumerate(slots) if "edge" not in slot.kind)
        return [_finish(sentence.gd, slots, place) for place in words]


def _follow_notes(slot: Slot, sentence: Sentence) -> bool:
    """Keeps the sense that a note names, and says whether there was a note."""
    if not sentence.senses:
        return False
    onward = [normalise(word.text) for word in find_words(sentence.gd[slot.start :])]
    # The note that quotes the most words is the most exact, so it goes first.
    for quoted in sorted(sentence.senses, key=len, reverse=True):
        words = normalise(quoted).split()
        if onward[: len(words)] == words:
            # A note that names no sense of the word leaves it unglossed, for check to report.
            sense = sentence.senses[quoted]
            slot.readings[:] = [one for one in slot.readings if _is_called(one, sense)]
            return True
    return False


def _in_its_place(reading: Reading, slot: Slot, last: Slot) -> Reading:
    """Names the forms that only a word's place shows."""
    if slot.is_rest:
        return replace(reading, form="rest", mutation="")
    if reading.entry.pos == "noun" and not reading.form and last.is_surely("takes_genitive"):
        # Such as geama, which is spelt the same in the genitive.
        same = reading.entry.forms.get("genitive") == reading.entry.gd
        return replace(reading, form="genitive") if same or last.is_surely("article") else reading
    return reading


def _finish(text: str, slots: list[Slot], place: int) -> Gloss:
    slot, following = slots[place], slots[place + 1]
    written, said = text[slot.start : slot.end], ""
    if slot.kind == DIGITS:
        counts = following.is_surely("noun")
        said = say_number(written, text[following.start : following.end] if counts else "")
    readings = tuple(_in_its_place(one, slot, slots[place - 1]) for one in slot.readings)
    if len(readings) == 1:
        reason = reason_for(readings[0], text, slots[:place])
    else:
        reason = Reason(note=COUNTING if slot.kind == DIGITS else "")
    return Gloss(written, slot.start, slot.end, readings, reason, said)


@derived()
def glosser() -> Glosser:
    return Glosser(lexicon(), read_toml(FORMS, dict[str, tuple[Context, ...]]))


def gloss(sentence: Sentence) -> list[Gloss]:
    return glosser().gloss(sentence)


def in_words(gaelic: str) -> str:
    """With its digits as they are said: còig cairtean deug for 15 cairtean."""
    if not any(map(str.isdecimal, gaelic)):
        return gaelic
    found = gloss(Sentence(gaelic, ""))
    for number, noun in reversed(list(zip_longest(found, found[1:]))):
        if number.said:
            end = noun.end if noun and noun.text in number.said.split()[1:] else number.end
            gaelic = gaelic[: number.start] + number.said + gaelic[end:]
    return gaelic


def gloss_faults(sentence: Sentence) -> Iterator[str]:
    for found in gloss(sentence):
        if len(found.readings) > 1:
            senses = ", ".join("+".join((one.entry.id, *one.labels)) for one in found.readings)
            yield f'"{found.text}" is ambiguous. Add a senses note with one of: {senses}'
        elif not found.readings and not found.said:
            yield f'"{found.text}" is unglossed. Add it to the lexicon, or mend its senses note'
