"""Finds the one meaning that each word has in its sentence. The longest match wins."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from webapp.gaelic.spelling import normalise
from webapp.gaelic.words import Word, find_words
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_toml
from webapp.texts.glossing.contexts import DIGITS, EDGE, Chooser, Slot
from webapp.texts.glossing.readings import Reading, readings_of
from webapp.texts.glossing.reasons import Reason, reason_for
from webapp.texts.numbers import say_number
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.entry import Context
from webapp.texts.vocabulary.lexicon import Lexicon, lexicon

FORMS = CONTENT / "forms.toml"
LONGEST_GAP = 4  # words, inside a split phrase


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


def _clauses(text: str) -> Iterator[list[Word]]:
    """Runs of words that no punctuation divides."""
    clause: list[Word] = []
    for word in find_words(text):
        if clause and text[clause[-1].end : word.start].strip():
            yield clause
            clause = []
        clause.append(word)
    yield clause


def _places(reading: Reading, words: tuple[str, ...], first: int) -> list[range]:
    """Where each part of the reading stands, if it starts at `first`."""
    places: list[range] = []
    for part in reading.parts:
        starts = range(places[-1].stop, places[-1].stop + LONGEST_GAP + 1) if places else [first]
        start = next((at for at in starts if words[at : at + len(part)] == part), None)
        if start is None:
            return []
        joined = places.pop().start if places and places[-1].stop == start else start
        places.append(range(joined, start + len(part)))
    return places


def _is_called(reading: Reading, sense: str) -> bool:
    """A note may give tags, an id, or the end of an id: "relative" for a-relative."""
    return set(sense.split("+")) <= reading.tags or reading.entry.id.endswith(f"-{sense}")


class Glosser:
    def __init__(self, words: Lexicon, form_contexts: dict[str, tuple[Context, ...]]) -> None:
        self.chooser = Chooser(form_contexts)
        self.by_first_word: dict[str, list[Reading]] = defaultdict(list)
        for entry in words:
            for reading in () if entry.word_by_word else readings_of(entry):
                if reading.parts[0]:
                    self.by_first_word[reading.parts[0][0]].append(reading)

    def _slots_in(self, clause: list[Word]) -> Iterator[Slot]:
        words = tuple(normalise(word.text) for word in clause)
        taken: set[int] = set()
        for first, word in enumerate(words):
            if first in taken:
                continue
            known = self.by_first_word.get(word, ())
            found = [(one, places) for one in known if (places := _places(one, words, first))]
            if not found:
                slot = Slot(clause[first].start, clause[first].end)
                slot.kind = DIGITS if word.isdecimal() else slot.kind
                yield slot
                continue
            longest = max((places for _, places in found), key=lambda it: sum(map(len, it)))
            readings = [reading for reading, places in found if places == longest]
            for place in longest:
                taken.update(place)
                yield Slot(clause[place[0]].start, clause[place[-1]].end, readings)

    def _slots(self, text: str) -> list[Slot]:
        slots = [Slot(0, 0, kind=EDGE)]
        for clause in _clauses(text):
            slots += sorted(self._slots_in(clause), key=lambda slot: slot.start)
            slots.append(Slot(0, 0, kind=EDGE))
        return slots

    def gloss(self, sentence: Sentence) -> list[Gloss]:
        text = sentence.gd
        slots = self._slots(text)
        # The note that quotes the most words is the most exact, so it goes first.
        notes = sorted(sentence.senses.items(), key=lambda note: -len(note[0]))
        for slot in slots if notes else ():
            _follow_notes(slot, text, notes)
        self.chooser.settle(slots)
        return [
            _finish(text, slots, place) for place, slot in enumerate(slots) if slot.kind != EDGE
        ]


def _follow_notes(slot: Slot, text: str, notes: list[tuple[str, str]]) -> None:
    onward = [normalise(word.text) for word in find_words(text[slot.start :])]
    for quoted, sense in notes:
        words = normalise(quoted).split()
        if onward[: len(words)] == words:
            # A note that names no sense of the word leaves it unglossed, for check to report.
            slot.readings[:] = [one for one in slot.readings if _is_called(one, sense)]
            return


def _finish(text: str, slots: list[Slot], place: int) -> Gloss:
    slot, following = slots[place], slots[place + 1]
    written, said = text[slot.start : slot.end], ""
    if slot.kind == DIGITS:
        counts = all("noun" in tags for tags in following.tag_sets())
        said = say_number(written, text[following.start : following.end] if counts else "")
    reason = reason_for(text, slots, place)
    return Gloss(written, slot.start, slot.end, tuple(slot.readings), reason, said)


@derived()
def glosser() -> Glosser:
    return Glosser(lexicon(), read_toml(FORMS, dict[str, tuple[Context, ...]]))


def gloss(sentence: Sentence) -> list[Gloss]:
    return glosser().gloss(sentence)


def gloss_faults(sentence: Sentence) -> Iterator[str]:
    for found in gloss(sentence):
        if len(found.readings) > 1:
            senses = ", ".join("+".join((one.entry.id, *one.labels)) for one in found.readings)
            yield f'"{found.text}" is ambiguous. Add a senses note with one of: {senses}'
        elif not found.readings and not found.said:
            yield f'"{found.text}" is unglossed. Add it to the lexicon, or mend its senses note'
