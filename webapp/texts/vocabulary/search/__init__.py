"""Looks up a word in either language and in any form, a card, a number, a rule or a note."""

import re
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from webapp.cards.pack import Card
from webapp.cards.wording import OneOfRank, Phrase
from webapp.gaelic.spelling import normalise, strip_accents
from webapp.texts.card_names import card_name, card_names, rank_of, suit_of
from webapp.texts.glossing.glosser import gloss
from webapp.texts.glossing.usage import Use, uses_of
from webapp.texts.numbers import say_number
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry
from webapp.texts.vocabulary.search import names, passages
from webapp.texts.vocabulary.search.keys import exact
from webapp.texts.vocabulary.search.passages import Heading
from webapp.texts.vocabulary.search.phrases import FoundPhrase, phrases_in
from webapp.texts.vocabulary.search.words import word_index
from webapp.texts.wording import translate

LONGEST_QUERY = 100
MOST_ENTRIES, MOST_HEADINGS, MOST_USES, MOST_LABELS, MOST_SUGGESTIONS = 20, 6, 8, 5, 3


class Suggestion(NamedTuple):
    text: str
    lang: str


class Results(NamedTuple):
    card: Card | None
    number: Sentence | None  # in Gaelic words, and in digits
    sentence: Sentence | None  # a frame with a rank in its gap
    entries: list[Entry]  # that are the query
    headings: list[Heading]
    related: list[Entry]  # that hold it, start with it, or are one of its words
    uses: list[Use]
    labels: list[Sentence]
    suggestions: list[Suggestion]

    @property
    def found(self) -> bool:
        return any(self[:-1])


def _word_by_word(query: str) -> list[Entry]:
    """The words of a phrase, the small ones last, so that "air a' chruaich" leads with cruach."""
    entries = []
    for found in gloss(Sentence(normalise(query), "")):
        senses = [one.entry for one in found.readings] or word_index().whole(exact(found.text))[:1]
        entries += [entry for entry in senses if len(senses) == 1 or entry.topic != "particles"]
    return sorted(entries, key=lambda entry: entry.topic == "particles")


def _headings(key: str, entries: list[Entry]) -> list[Heading]:
    """A note's text holds so many common words that it counts only for a word we lack."""
    if key in word_index().leads:
        return []
    found = passages.headings_with(key) + ([] if entries else passages.notes_with(key))
    return list({heading.id: heading for heading in found}.values())[:MOST_HEADINGS]


def _uses(key: str, entries: list[Entry]) -> list[Use]:
    by_rule: dict[str, Use] = {}
    for use in passages.rules_with(key) + (uses_of(entries[0]) if entries else []):
        by_rule.setdefault(use.rule_id, use)
    return list(by_rule.values())[:MOST_USES]


def _near(key: str) -> list[Suggestion]:
    terms, cards = word_index().terms, names.cards_by_name()
    slips = 1 if len(key) < 6 else 2
    close = process.extract(
        key, [*terms, *cards], scorer=OSA.distance, score_cutoff=slips, limit=20
    )
    found: dict[str, Suggestion] = {}
    for known, *_ in (match for match in close if match[1] == close[0][1]):
        if known in cards:
            found[known] = Suggestion(card_name(cards[known]).gd, "gd")
        else:
            term = min(terms[known], key=lambda term: term.fit)
            found.setdefault(term.entry.id, Suggestion(term.text, term.lang))
    return list(dict.fromkeys(found.values()))[:MOST_SUGGESTIONS]


def _card(query: str, key: str, is_word: bool) -> Card | None:
    by_name = names.cards_by_name()
    named = by_name.get(key) or by_name.get(word_index().without_lead(key))
    # In lower case, "as" is a word before it is the ace of spades.
    return named or (None if is_word and query.islower() else names.card_coded(query))


def _number(key: str) -> Sentence | None:
    value = names.number_named(key)
    return None if value is None else Sentence(say_number(str(value)), str(value))


def _fillings(found: FoundPhrase) -> list[Entry]:
    """What stands in its gaps. A rank comes before the number of that name."""
    index = word_index()
    gaps = (
        index.without_lead(re.sub(r"^any (.+?)(?:(?<=x)es|s)?$", r"\1", gap))
        for gap in found.fillings
    )
    each = (names.rank_coded(gap) or index.whole(gap) for gap in gaps)
    return [min(senses, key=lambda entry: entry.topic != "ranks") for senses in each if senses]


def _filled(found: FoundPhrase) -> Sentence | None:
    ranks = {entry: OneOfRank(rank) for rank, entry in card_names().ranks.items()}
    fillings = tuple(ranks[entry] for entry in _fillings(found) if entry in ranks)
    is_filled = fillings and len(fillings) == len(found.fillings)
    return translate(Phrase(found.entry.id, fillings)) if is_filled else None


def _first(entries: list[Entry]) -> list[Entry]:
    return list(dict.fromkeys(entries))[:MOST_ENTRIES]


def search(query: str) -> Results:
    index, typed = word_index(), exact(query)
    key = strip_accents(typed)
    if not key:
        return Results(None, None, None, names.entries_coded(query), [], [], [], [], [])
    bare = index.without_lead(key)
    words = index.whole(typed) + index.whole(index.without_lead(typed))
    # A capital counts where a word has one of its own: I is English before it is i.
    words.sort(key=lambda entry: query.islower() or query not in entry.en.split(", "))
    phrases = phrases_in(query)
    whole = [] if words else [found for found in phrases if found.is_whole]
    card = _card(query, key, bool(words))
    number = None if card else _number(key)
    entries = _first(
        ([rank_of(card), suit_of(card)] if card else [])
        + words
        + [entry for found in whole[:1] for entry in (found.entry, *_fillings(found))]
        + names.entries_coded(query)
        + (index.whole(exact(number.gd)) if number else [])
    )
    results = Results(
        card=card,
        number=number,
        sentence=_filled(whole[0]) if whole else None,
        entries=entries,
        headings=_headings(bare, entries),
        related=_first([entry for entry in index.partial(bare) if entry not in entries]),
        uses=_uses(key, entries),
        labels=[] if entries else passages.labels_with(key)[:MOST_LABELS],
        suggestions=[],
    )
    if not results.found:
        results = results._replace(suggestions=_near(bare))
    if " " in key and not (entries or number):
        taught = [found.entry for found in phrases]
        results = results._replace(related=_first(taught + results.related + _word_by_word(query)))
    return results
