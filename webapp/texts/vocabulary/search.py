"""Looks up a word in either language and in any form."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from webapp.cards.pack import PACK, Card
from webapp.gaelic.mutations import lenite
from webapp.gaelic.spelling import acute_to_grave, normalise, strip_accents
from webapp.texts.card_names import accepted_names, card_name, card_names
from webapp.texts.edition import derived
from webapp.texts.glossing.glosser import gloss
from webapp.texts.glossing.readings import readings_of
from webapp.texts.glossing.usage import Use, rule_sentences, uses_of
from webapp.texts.numbers import say_number
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry, lexicon

LONGEST_QUERY = 100
MOST_ENTRIES, MOST_USES, MOST_SUGGESTIONS = 20, 8, 3
SHORTEST_PREFIX = 3
ENGLISH_LEADS = ("the", "a", "an", "to")


class Fit(IntEnum):
    """How well an entry answers a query, best first."""

    HEADWORD = 0
    MEANING = 1
    FORM = 2
    OTHER_MEANING = 3


class Suggestion(NamedTuple):
    text: str
    lang: str


class Term(NamedTuple):
    entry: Entry
    fit: Fit
    text: str
    lang: str


class Results(NamedTuple):
    entries: list[Entry]
    card: Card | None
    said: str
    uses: list[Use]
    suggestions: list[Suggestion]


def _exact(text: str) -> str:
    """Punctuation goes, apostrophes and hyphens with it: people leave them out."""
    return " ".join(re.findall(r"[^\W_]+", acute_to_grave(normalise(text))))


def _key(text: str) -> str:
    return strip_accents(_exact(text))


def _terms(entry: Entry) -> Iterator[Term]:
    yield Term(entry, Fit.HEADWORD, entry.gd, "gd")
    yield Term(entry, Fit.MEANING, entry.en, "en")
    for reading in readings_of(entry):
        yield Term(entry, Fit.FORM, reading.spelling, "gd")
    for other in (*entry.alternatives, *entry.alternative_plurals):
        yield Term(entry, Fit.FORM, other, "gd")
        yield Term(entry, Fit.FORM, lenite(other), "gd")
    for meaning in (*entry.meanings, *entry.en_forms.values()):
        for part in (meaning, *re.split("[,;]", re.sub(r"\(.*?\)", "", meaning))):
            yield Term(entry, Fit.OTHER_MEANING, part.strip(), "en")


class Index:
    def __init__(self) -> None:
        self.terms: dict[str, list[Term]] = defaultdict(list)
        for entry in lexicon():
            for term in _terms(entry):
                # Left out, an apostrophe inside a word may leave no space: dont, dheigh.
                for spelling in dict.fromkeys((term.text, term.text.replace("'", ""))):
                    self.terms[_key(spelling)].append(term)
        self.terms.pop("", None)
        articles = (entry for entry in lexicon() if entry.pos == "article")
        self.leads = {_key(one.spelling) for entry in articles for one in readings_of(entry)}
        self.leads.update(ENGLISH_LEADS)
        self.cards = {
            _key(name): card
            for card in PACK
            for name in (*accepted_names(card), card_name(card).en, _in_digits(card))
        }
        self.rules = [
            (f" {_key(use.sentence.gd)} | {_key(use.sentence.en)} ", use)
            for use in rule_sentences()
        ]

    def without_lead(self, text: str) -> str:
        first, _, rest = text.partition(" ")
        return rest if rest and first in self.leads else text

    def whole(self, typed: str) -> list[Entry]:
        """Accents that were typed count in a match's favour. Card-table topics win a tie."""
        terms = self.terms.get(strip_accents(typed), ())
        accented = typed != strip_accents(typed)
        ranked = sorted(terms, key=lambda term: (accented and _exact(term.text) != typed, term.fit))
        return [term.entry for term in ranked]

    def partial(self, key: str) -> list[Entry]:
        """Phrases that hold the word, and then words that start with it."""
        if len(key) < SHORTEST_PREFIX:
            return []
        keys = [known for known in self.terms if f" {key} " in f" {known} "]
        keys += sorted((known for known in self.terms if known.startswith(key)), key=len)
        return [term.entry for known in keys for term in self.terms[known]]

    def near(self, key: str) -> list[Suggestion]:
        slips = 1 if len(key) < 6 else 2
        keys = [*self.terms, *self.cards]
        close = process.extract(key, keys, scorer=OSA.distance, score_cutoff=slips, limit=20)
        found: dict[str, Suggestion] = {}
        for known, *_ in (match for match in close if match[1] == close[0][1]):
            if known in self.cards:
                found[known] = Suggestion(card_name(self.cards[known]).gd, "gd")
            else:
                term = min(self.terms[known], key=lambda term: term.fit)
                found.setdefault(term.entry.id, Suggestion(term.text, term.lang))
        return list(dict.fromkeys(found.values()))[:MOST_SUGGESTIONS]


def _in_digits(card: Card) -> str:
    """Such as "7 of hearts"."""
    rank = card_names().ranks[card[0]].en
    return card_name(card).en.replace(rank, card[0].replace("T", "10"), 1)


@derived()
def _index() -> Index:
    return Index()


def _word_by_word(query: str, index: Index) -> list[Entry]:
    """The words of a phrase, the small ones last, so that "air a' chruaich" leads with cruach."""
    entries = []
    for found in gloss(Sentence(query, "")):
        senses = [one.entry for one in found.readings] or index.whole(_exact(found.text))[:1]
        entries += [entry for entry in senses if len(senses) == 1 or entry.topic != "particles"]
    return sorted(entries, key=lambda entry: entry.topic == "particles")


def _uses(key: str, entries: list[Entry]) -> list[Use]:
    uses = [use for entry in entries[:1] for use in uses_of(entry)]
    quoting = [use for wording, use in _index().rules if f" {key} " in wording]
    by_rule: dict[str, Use] = {}
    for use in quoting + uses:
        by_rule.setdefault(use.rule_id, use)
    return list(by_rule.values())[:MOST_USES]


def search(query: str) -> Results:
    index, typed = _index(), _exact(query)
    key = strip_accents(typed)
    if not key:
        return Results([], None, "", [], [])
    bare = index.without_lead(key)
    card = index.cards.get(key) or index.cards.get(bare)
    entries = index.whole(typed) + index.whole(index.without_lead(typed))
    if card:
        entries += [card_names().ranks[card[0]], card_names().suits[card[1]]]
    if not entries and bare.endswith("s"):
        entries = index.whole(bare[:-1])
    said = say_number(key) if key.isdecimal() else ""
    if said:
        entries += index.whole(_exact(said))
    known = bool(entries or said)
    if not known and " " in key:
        entries = index.partial(bare) + _word_by_word(normalise(query), index)
    uses = _uses(key, entries)
    entries = list(dict.fromkeys(entries + index.partial(bare)))[:MOST_ENTRIES]
    return Results(entries, card, said, uses, [] if known else index.near(bare))
