"""How to say any Gaelic whose words we know how to say."""

from collections.abc import Iterator
from enum import IntEnum
from pathlib import PurePath
from typing import NamedTuple

import msgspec

from webapp.cards.pack import PACK
from webapp.gaelic.respelling import Respeller
from webapp.gaelic.spelling import normalise
from webapp.gaelic.words import find_words, split_words
from webapp.texts.card_names import card_name
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import ContentError, read_toml
from webapp.texts.glossing.glosser import in_words
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry, lexicon

SCHEME = CONTENT / "respelling.toml"
PRONUNCIATIONS = CONTENT / "pronunciations.toml"
KEPT = 2048

Words = tuple[str, ...]


class Origin(IntEnum):
    """From the least sure. A phrase is as sure as its least sure word."""

    ESTIMATE = 0
    IPA = 1
    SPEAKER = 2


class Respelling(NamedTuple):
    text: str
    origin: Origin


class Scheme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    ignored: str
    unstressed: frozenset[str]
    unstressed_in_a_sentence: frozenset[str]
    stressed_second: frozenset[str]
    vowels: dict[str, str]
    consonants: dict[str, str]
    key: dict[str, Sentence]


class Pronunciations(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    from_speakers: dict[str, str] = {}
    ipa: dict[str, str] = {}
    estimated: dict[str, str] = {}


@derived()
def scheme() -> Scheme:
    return read_toml(SCHEME, Scheme)


@derived()
def pronunciations() -> Pronunciations:
    return read_toml(PRONUNCIATIONS, Pronunciations)


@derived()
def _respeller() -> Respeller:
    return Respeller(scheme().vowels, scheme().consonants, scheme().ignored)


def _words(gaelic: str) -> Words:
    return tuple(split_words(normalise(gaelic)))


def _from_ipa(gaelic: str, ipa: str) -> Respelling | None:
    if _respeller().lacks(ipa):
        return None
    word = normalise(gaelic)
    stress = 1 if word in scheme().stressed_second else None if word in scheme().unstressed else 0
    return Respelling(_respeller().respell(ipa, stress), Origin.IPA)


def _sourced() -> Iterator[tuple[str, str]]:
    yield from ((entry.gd, entry.ipa[0]) for entry in lexicon() if entry.ipa)
    yield from pronunciations().ipa.items()


def _every_respelling() -> Iterator[tuple[str, Respelling | None]]:
    """The first for a spelling is used. An estimate may mend what the table makes of the IPA."""
    given = [(entry.gd, entry.respelling) for entry in lexicon() if entry.respelling]
    for gaelic, text in (*given, *pronunciations().from_speakers.items()):
        yield gaelic, Respelling(text, Origin.SPEAKER)
    for gaelic, text in pronunciations().estimated.items():
        yield gaelic, Respelling(text, Origin.ESTIMATE)
    for gaelic, ipa in _sourced():
        yield gaelic, _from_ipa(gaelic, ipa)


@derived()
def _known() -> dict[Words, Respelling]:
    known: dict[Words, Respelling] = {}
    for gaelic, respelling in _every_respelling():
        if respelling and respelling.text:
            known.setdefault(_words(gaelic), respelling)
    return known


def _pieces(gaelic: str) -> Iterator[tuple[int, int, Respelling | None]]:
    """Where each word stands, or the longest run of words that is known as one."""
    words, known = find_words(gaelic), _known()
    spellings = tuple(normalise(word.text) for word in words)
    first = 0
    while first < len(words):
        runs = (spellings[first:end] for end in range(len(words), first, -1))
        run = next((run for run in runs if run in known), spellings[first : first + 1])
        yield words[first].start, words[first + len(run) - 1].end, known.get(run)
        first += len(run)


@derived(most=KEPT)
def _respell(written: str) -> Respelling | None:
    gaelic, text, done, origins = in_words(written), "", 0, []
    for start, end, piece in _pieces(gaelic):
        if piece is None:
            return None
        is_weak = gaelic[start:end].lower() in scheme().unstressed_in_a_sentence
        said = piece.text.lower() if is_weak and gaelic[end : end + 1] == " " else piece.text
        text, done = text + gaelic[done:start] + said, end
        origins.append(piece.origin)
    closing = "" if text.endswith(gaelic[done:]) else gaelic[done:]
    return Respelling(text + closing, min(origins)) if origins else None


def respelling_of(said: Entry | Sentence | str) -> Respelling | None:
    """None unless we know how to say every word."""
    if not isinstance(said, Entry):
        return _respell(said if isinstance(said, str) else said.gd)
    if said.respelling:
        return Respelling(said.respelling, Origin.SPEAKER)
    by_spelling = _respell(said.gd)
    if said.ipa and by_spelling and by_spelling.origin == Origin.IPA:
        return _from_ipa(said.gd, said.ipa[0])  # two senses of a spelling may sound different
    return by_spelling


def unsaid_words(path: PurePath, place: str, gaelic: str) -> Iterator[ContentError]:
    """A fault for each word with no respelling, in something that a learner is asked to say."""
    gaelic = in_words(gaelic)
    for start, end, piece in _pieces(gaelic):
        if piece is None:
            fault = f'"{gaelic[start:end]}" has no respelling. Add one to {PRONUNCIATIONS.name}'
            yield ContentError(path, place, fault)


def respelling_faults() -> Iterator[ContentError]:
    """What is missing for the card-table words, the players' names and the cards."""
    for gaelic, ipa in _sourced():
        for symbol in _respeller().lacks(ipa):
            yield ContentError(SCHEME, "", f'"{symbol}", in the IPA of "{gaelic}", has no spelling')
    words = lexicon()
    for entry in words:
        if words.topics[entry.topic].card_table or "vocative" in entry.forms:
            for gaelic in (entry.gd, entry.forms.get("vocative", ""), entry.forms.get("alone", "")):
                yield from unsaid_words(words.path_of(entry), entry.id, gaelic)
    for card in PACK:
        yield from unsaid_words(CONTENT / "cards.toml", "pattern", card_name(card).gd)
