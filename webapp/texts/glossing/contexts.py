"""Chooses between a word's readings by the words on each side of it."""

from dataclasses import dataclass, field
from functools import cache

from webapp.texts.glossing.readings import Reading
from webapp.texts.vocabulary.entry import Context

EDGE = frozenset({"edge", "sentence_edge"})
PAUSE = frozenset({"edge"})  # a comma, after which the sentence goes on
DIGITS = frozenset({"digits", "number"})
UNKNOWN = frozenset({"unknown"})


@dataclass
class Slot:
    """A word, a set phrase or a break in a sentence, with the readings that it may still have."""

    start: int
    end: int
    readings: list[Reading] = field(default_factory=list)
    kind: frozenset[str] = UNKNOWN  # what it is when it has no readings
    is_rest: bool = False  # the second half of a split phrase

    def tag_sets(self) -> list[frozenset[str]]:
        return [reading.tags for reading in self.readings] or [self.kind]

    def is_surely(self, *tags: str) -> bool:
        """Whether each of its readings has one of the tags."""
        return all(not have.isdisjoint(tags) for have in self.tag_sets())


@cache
def _parse(pattern: str) -> list[tuple[frozenset[str], frozenset[str]]]:
    """For each word of a pattern such as "article noun+!plural", the tags wanted and barred."""
    words = [word.split("+") for word in pattern.split()]
    return [
        (
            frozenset(tag for tag in tags if not tag.startswith("!")),
            frozenset(tag[1:] for tag in tags if tag.startswith("!")),
        )
        for tags in words
    ]


def tags_in(context: Context) -> set[str]:
    words = (word for pattern in context.after + context.before for word in _parse(pattern))
    return {tag for wanted, barred in words for tag in wanted | barred}


def _run_fits(pattern: str, slots: list[Slot], first: int, surely: bool) -> bool:
    words = _parse(pattern)
    if not 0 <= first <= len(slots) - len(words):
        return False
    for place, (wanted, barred) in enumerate(words, first):
        fits = [wanted <= tags and barred.isdisjoint(tags) for tags in slots[place].tag_sets()]
        if not (all(fits) if surely else any(fits)):
            return False
    return True


def _fits(context: Context, slots: list[Slot], place: int, surely: bool) -> bool:
    """Whether the neighbours fit on some reading of them or, if `surely`, on every reading."""
    if context.before and not any(
        _run_fits(pattern, slots, place + 1, surely) for pattern in context.before
    ):
        return False
    return not context.after or any(
        _run_fits(pattern, slots, place - len(_parse(pattern)), surely) for pattern in context.after
    )


def out_of_place(slots: list[Slot], place: int) -> bool:
    """Whether every sense of the slot names contexts, and none of them can be there."""
    entries = [reading.entry for reading in slots[place].readings]
    return bool(entries) and not any(
        not entry.when or any(_fits(context, slots, place, surely=False) for context in entry.when)
        for entry in entries
    )


class Disambiguator:
    """Drops readings only for a reason, so a word that could be either is left as both."""

    def __init__(self, form_contexts: dict[str, tuple[Context, ...]]) -> None:
        self.form_contexts = form_contexts

    def settle(self, slots: list[Slot]) -> None:
        while self._drop_misfits(slots) or self._prefer_particular(slots):
            pass

    def _possible(self, reading: Reading, slots: list[Slot], place: int) -> bool:
        of_form = self.form_contexts.get("+".join(reading.labels), ())
        return all(
            any(_fits(context, slots, place, surely=False) for context in contexts)
            for contexts in (reading.entry.when, of_form)
            if contexts
        )

    def _drop_misfits(self, slots: list[Slot]) -> bool:
        dropped = False
        for place, slot in enumerate(slots):
            if len(slot.readings) > 1:
                kept = [one for one in slot.readings if self._possible(one, slots, place)]
                dropped |= _keep(slot, kept)
        return dropped

    def _prefer_particular(self, slots: list[Slot]) -> bool:
        """A sense whose context is certainly there beats a sense that names no context."""
        for place, slot in enumerate(slots):
            contexts = (context for one in slot.readings for context in one.entry.when)
            if len(slot.readings) > 1 and any(_fits(c, slots, place, True) for c in contexts):
                particular = [reading for reading in slot.readings if reading.entry.when]
                if _keep(slot, particular):
                    return True
        return False


def _keep(slot: Slot, kept: list[Reading]) -> bool:
    if not 0 < len(kept) < len(slot.readings):
        return False
    slot.readings[:] = kept  # in place: the two halves of a split phrase share one list
    return True
