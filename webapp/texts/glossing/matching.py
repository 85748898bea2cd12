"""Divides a sentence into words and set phrases, each with every reading that it could have."""

from collections import defaultdict
from collections.abc import Container, Iterator

from webapp.gaelic.spelling import normalise
from webapp.gaelic.words import Word, find_words
from webapp.texts.glossing.contexts import DIGITS, EDGE, PAUSE, Slot
from webapp.texts.glossing.readings import Reading, readings_of
from webapp.texts.vocabulary.lexicon import Lexicon

LONGEST_GAP = 4  # words, inside a split phrase
PAUSES = set(",;-\u2013\u2014()")

Barred = Container[tuple[int, str]]  # where in the text, and the id of an entry that is not there


def _clauses(text: str) -> Iterator[tuple[list[Word], frozenset[str]]]:
    """Runs of words that no punctuation divides, each with the kind of break that ends it."""
    clause: list[Word] = []
    for word in find_words(text):
        if clause and (marks := set("".join(text[clause[-1].end : word.start].split()))):
            yield clause, PAUSE if marks <= PAUSES else EDGE
            clause = []
        clause.append(word)
    yield clause, EDGE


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


class Matcher:
    """The longest match wins."""

    def __init__(self, words: Lexicon) -> None:
        self.by_first_word: dict[str, list[Reading]] = defaultdict(list)
        for entry in words:
            for reading in () if entry.word_by_word else readings_of(entry):
                if reading.parts[0]:
                    self.by_first_word[reading.parts[0][0]].append(reading)

    def _slots_in(self, clause: list[Word], barred: Barred) -> Iterator[Slot]:
        words = tuple(normalise(word.text) for word in clause)
        taken: set[int] = set()
        for first, word in enumerate(words):
            if first in taken:
                continue
            found = [
                (one, places)
                for one in self.by_first_word.get(word, ())
                if (clause[first].start, one.entry.id) not in barred
                and (places := _places(one, words, first))
            ]
            if not found:
                slot = Slot(clause[first].start, clause[first].end)
                slot.kind = DIGITS if word.isdecimal() else slot.kind
                yield slot
                continue
            longest = max((places for _, places in found), key=lambda it: sum(map(len, it)))
            readings = [reading for reading, places in found if places == longest]
            for place in longest:
                taken.update(place)
                start, end = clause[place[0]].start, clause[place[-1]].end
                yield Slot(start, end, readings, is_rest=place is not longest[0])

    def slots(self, text: str, barred: Barred) -> list[Slot]:
        slots = [Slot(0, 0, kind=EDGE)]
        for clause, ending in _clauses(text):
            slots += sorted(self._slots_in(clause, barred), key=lambda slot: slot.start)
            slots.append(Slot(0, 0, kind=ending))
        return slots
