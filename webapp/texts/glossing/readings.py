"""Every spelling that an entry can have in a sentence, and what each spelling says about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from webapp.gaelic.mutations import lenite, starts_with_vowel
from webapp.gaelic.spelling import normalise
from webapp.gaelic.words import split_words
from webapp.texts.polite import polite_form
from webapp.texts.vocabulary.entry import Entry

GAP = "…"  # where other words stand inside a phrase
MUTABLE = ("noun", "verb", "adjective", "number")
FIXED_FORMS = (
    "command", "present", "past", "future", "relative_future", "before_vowel", "vocative",
    "alone",
)  # fmt: skip


@dataclass(frozen=True)
class Reading:
    """One way to take a spelling: chruaich is the lenited dative of cruach."""

    entry: Entry
    spelling: str
    form: str = ""
    mutation: str = ""  # "lenited" or "prefixed"

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return tuple(label for label in (self.form, self.mutation) if label)

    @cached_property
    def tags(self) -> frozenset[str]:
        """What a context or a `senses` note can call this reading."""
        entry = self.entry
        sound = "vowel" if starts_with_vowel(self.spelling) else "consonant"
        lenitable = "lenitable" if lenite(self.spelling) != self.spelling else ""
        names = (entry.id, entry.pos, entry.topic, entry.gender, sound, lenitable)
        return frozenset(filter(None, (*names, *entry.tags, *self.labels)))

    @cached_property
    def parts(self) -> list[tuple[str, ...]]:
        """The words on each side of the gap, if there is one."""
        return [tuple(split_words(normalise(part))) for part in self.spelling.split(GAP)]


def _forms(entry: Entry) -> Iterator[tuple[str, str]]:
    if entry.pos == "verb":
        yield "command", entry.gd
        if "dependent" not in entry.forms:
            yield "dependent", entry.gd
    else:
        yield "", entry.gd
    yield from entry.forms.items()
    if entry.pos == "phrase" and "polite" not in entry.forms and polite_form(entry.gd) != entry.gd:
        yield "polite", polite_form(entry.gd)


def _mutations(entry: Entry, form: str, spelling: str) -> Iterator[tuple[str, str]]:
    if form in FIXED_FORMS or not (entry.pos in MUTABLE or "mutates" in entry.tags):
        return
    if lenite(spelling) != spelling:
        yield "lenited", lenite(spelling)
    if starts_with_vowel(spelling):
        yield "prefixed", f"h-{spelling}"
    if entry.pos == "verb" and starts_with_vowel(lenite(spelling)):
        yield "lenited", f"dh'{lenite(spelling)}"
    if entry.pos != "verb" and (starts_with_vowel(spelling) or spelling.startswith("s")):
        yield "prefixed", f"t-{spelling}"


def readings_of(entry: Entry) -> Iterator[Reading]:
    for form, spelling in _forms(entry):
        # A noun that is the same in the genitive has nothing there to explain.
        if form == "genitive" and spelling == entry.gd:
            continue
        yield Reading(entry, spelling, form)
        for mutation, mutated in _mutations(entry, form, spelling):
            yield Reading(entry, mutated, form, mutation)
