"""Finds the lexicon's entries by any of their forms and meanings."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from webapp.gaelic.inflections import regular_forms
from webapp.gaelic.mutations import lenite, unlenite
from webapp.gaelic.spelling import normalise, strip_accents
from webapp.texts.edition import derived
from webapp.texts.glossing.readings import readings_of
from webapp.texts.vocabulary.lexicon import Entry, lexicon
from webapp.texts.vocabulary.search.keys import exact, holds, joined, key_of, stem_of

SHORTEST_PART = 3
ENGLISH_LEADS = ("the", "a", "an", "to")
_PREFIX = re.compile(r"^(?:dh?(?=fh)|(?:dh?|[hnt])(?=[aeiou])|t(?=s))")


class Fit(IntEnum):
    """How well an entry answers a query, best first."""

    HEADWORD = 0
    MEANING = 1
    FORM = 2
    OTHER_MEANING = 3


class SearchTerm(NamedTuple):
    entry: Entry
    fit: Fit
    text: str
    lang: str


def _terms(entry: Entry) -> Iterator[SearchTerm]:
    yield SearchTerm(entry, Fit.HEADWORD, entry.gd, "gd")
    yield SearchTerm(entry, Fit.MEANING, entry.en, "en")
    for reading in readings_of(entry):
        yield SearchTerm(entry, Fit.FORM, reading.spelling, "gd")
    if "vocative" in entry.forms:
        yield SearchTerm(entry, Fit.FORM, entry.forms["vocative"].rpartition(" ")[2], "gd")
    for other in (*entry.alternatives, *entry.alternative_plurals):
        yield SearchTerm(entry, Fit.FORM, other, "gd")
        yield SearchTerm(entry, Fit.FORM, lenite(other), "gd")
    for meaning in (*entry.meanings, *entry.en_forms.values()):
        for part in (meaning, *re.split("[,;]", re.sub(r"\(.*?\)", "", meaning))):
            yield SearchTerm(entry, Fit.OTHER_MEANING, part.strip(), "en")


def _regular_spellings(entry: Entry) -> Iterator[str]:
    """The listed forms, and those that the lexicon need not list."""
    first, space, rest = normalise(entry.gd).partition(" ")
    future = entry.forms.get("future", "").partition(" ")[0]
    if made := [form + space + rest for form in regular_forms(first, entry.pos, future)]:
        yield from (entry.gd, *entry.forms.values(), *made)


def _unchanged(word: str) -> list[str]:
    """What a word, typed without its marks, may be with no change at its start."""
    bare = (word, _PREFIX.sub("", word))
    return [*bare, *map(unlenite, bare)]


class WordIndex:
    def __init__(self) -> None:
        self.terms: dict[str, list[SearchTerm]] = defaultdict(list)
        self.regular: dict[str, list[Entry]] = defaultdict(list)
        for entry in lexicon():
            for term in dict.fromkeys(_terms(entry)):
                # Left out, an apostrophe inside a word leaves no space: dont understand.
                for spelling in dict.fromkeys((term.text, term.text.replace("'", ""))):
                    self.terms[key_of(spelling)].append(term)
            for key in dict.fromkeys(map(key_of, _regular_spellings(entry))):
                self.regular[joined(key)].append(entry)
        self.terms.pop("", None)
        self.run_together: dict[str, list[SearchTerm]] = defaultdict(list)
        self.stems: dict[str, list[SearchTerm]] = defaultdict(list)
        for key, terms in self.terms.items():
            self.run_together[joined(key)] += terms
            if meanings := [term for term in terms if term.lang == "en"]:
                self.stems[stem_of(key)] += meanings
        articles = (entry for entry in lexicon() if entry.pos == "article")
        self.leads = {key_of(one.spelling) for entry in articles for one in readings_of(entry)}
        self.leads.update(ENGLISH_LEADS)

    def without_lead(self, text: str) -> str:
        first, _, rest = text.partition(" ")
        return rest if rest and first in self.leads else text

    def whole(self, typed: str) -> list[Entry]:
        """As it was typed, and then in other forms. Card-table topics win a tie."""
        key = strip_accents(typed)

        def as_typed(term: SearchTerm) -> tuple[bool, Fit, bool]:
            other_accents = typed != key and exact(term.text) != typed
            return other_accents, term.fit, term.text.endswith("?")

        def as_stemmed(term: SearchTerm) -> tuple[bool, Fit]:
            return key.endswith(("ing", "ed")) and term.entry.pos != "verb", term.fit

        listed = self.terms.get(key) or self.run_together.get(joined(key), [])
        found = [term.entry for term in sorted(listed, key=as_typed)]
        stemmed = sorted(self.stems.get(stem_of(key), ()), key=as_stemmed)
        regular = [entry for one in _unchanged(joined(key)) for entry in self.regular.get(one, ())]
        return (found or regular) + [term.entry for term in stemmed]

    def partial(self, key: str) -> list[Entry]:
        """Phrases that hold the word, and then words that start with it."""
        if len(key) < SHORTEST_PART:
            return []
        keys = [known for known in self.terms if holds(known, key)]
        keys += sorted((known for known in self.terms if known.startswith(key)), key=len)
        stem = stem_of(key)
        inflected = [terms for known, terms in self.stems.items() if holds(known, stem)]
        return [
            term.entry
            for terms in (*map(self.terms.__getitem__, keys), *inflected)
            for term in terms
        ]


@derived()
def word_index() -> WordIndex:
    return WordIndex()
