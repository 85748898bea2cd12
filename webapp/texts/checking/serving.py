"""Finds what would make a page fail. It runs at every start, so it is quick."""

import re
from collections.abc import Callable, Iterable, Iterator

from webapp.gaelic.words import split_words
from webapp.games import GAMES
from webapp.texts.card_names import card_names
from webapp.texts.card_questions import card_questions
from webapp.texts.catalogue import catalogue, catalogue_paths, english_of, forms_of, read_po
from webapp.texts.checking.corpus import content_paths, passages_in
from webapp.texts.checking.references import broken, page_reference_faults
from webapp.texts.checking.rulebooks import rulebook_faults
from webapp.texts.edition import edition
from webapp.texts.english import english
from webapp.texts.files import ContentError
from webapp.texts.glossing.glosser import glosser
from webapp.texts.glossing.readings import GAP
from webapp.texts.notes import GRAMMAR, first_phrases, grammar_notes
from webapp.texts.numbers import numbers
from webapp.texts.polite import politeness
from webapp.texts.recordings.public_clips import public_clips
from webapp.texts.recordings.sound_files import file_recordings
from webapp.texts.slots import BrokenSlot, fill_slots
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.respellings import pronunciations, scheme
from webapp.texts.vocabulary.sounds import ipa_key, sounds
from webapp.texts.vocabulary.sources import sources
from webapp.texts.wording import PLEASE

Check = Callable[[], Iterable[ContentError]]

# The entries that the code asks for by id.
NAMED_WORDS = (
    *("i-am-ready", "are-you-ready", "good-luck", "very-good", "i-do-not-understand"),
    *("you-won", "i-won", "i-lost", "well-done", "congratulations", "again-question"),
    *("hello", "shall-we-play", "say-that-again", "that-is-right", "excellent"),
    *("well-done-informal", "go-on", "keep-going", "hurry-up"),
    *("how-are-you", "i-am-well", "thank-you", "you-are-welcome", "your-turn", "wait", "sorry"),
    *("slowly", "all-right", "goodbye", "catriona", "domhnall", "peigi", "tormod", "sine"),
    *("padraig", "ciorstaidh", "fionnlagh"),
    *("do-you-have", "yes-tha", "no-chan-eil", "agam-have", "here-you-are", "i-got", PLEASE),
    *("is-it-red", "is-it-black", "is-it-a-picture", "is-it-higher", "is-it-lower", "is-it-a"),
    *("is-it-the", "yes-se", "no-chan-e", "is-there-on-it", "red-card", "black-card"),
    *("picture-card", "red", "black", "is-it-stressed", "yes-sann", "no-chan-ann"),
    *(word for game in GAMES.values() for word in game.words),
)
_PLACEHOLDER = re.compile(r"%(?:\(\w+\)s)?")


def reading(load: Callable[[], object]) -> Check:
    """The check that a file can be read."""

    def check() -> Iterable[ContentError]:
        load()
        return ()

    return check


def _placeholders(wording: str) -> set[str]:
    return set(_PLACEHOLDER.findall(wording.replace("%%", "")))


def _gap_faults() -> Iterator[ContentError]:
    """Babel's own check lets a dropped placeholder and a stray % through."""
    for path in catalogue_paths():
        for message in filter(english_of, read_po(path)):
            wanted = _placeholders(english_of(message))
            if any(form and _placeholders(form) != wanted for form in forms_of(message)):
                names = " ".join(sorted(wanted)) or "none"
                fault = f"must have the placeholders of the English: {names}"
                yield ContentError(path, english_of(message), fault)


def is_spelling(spelling: str) -> bool:
    """Whether the glosser can look for it: it has words, and any gap has some before it."""
    return bool(split_words(spelling.partition(GAP)[0]))


def _word_faults() -> Iterator[ContentError]:
    words = lexicon()
    yield from broken(words.folder, "", NAMED_WORDS, words, "the lexicon, and the site uses it")
    for entry in words:
        if not all(map(is_spelling, (entry.gd, *entry.forms.values(), *entry.alternatives))):
            yield ContentError(words.path_of(entry), entry.id, "each spelling needs a word first")
        gaps = entry.en.count(GAP) if entry.topic == "table-talk" else None
        wordings = (*entry.answers, *entry.shortened)
        if gaps is not None and any(one.count(GAP) != gaps for one in wordings):
            fault = f"each wording needs as many {GAP} as the English has"
            yield ContentError(words.path_of(entry), entry.id, fault)
        if not entry.en.strip():
            fault = "the translation is missing: en is empty"
            yield ContentError(words.path_of(entry), entry.id, fault)


def _slot_faults() -> Iterator[ContentError]:
    """It goes before whatever fills the slots, so that a broken one is told with its place."""
    for path in content_paths():
        for passage in passages_in(path) if b"{say " in edition().files[path] else ():
            try:
                fill_slots(passage.sentence)
            except BrokenSlot as broken_slot:
                yield passage.fault(f"broken reference: {broken_slot}")


def _note_faults() -> Iterator[ContentError]:
    for note in grammar_notes().values():
        if not note.body:
            yield ContentError(GRAMMAR, note.id, "needs a paragraph in its body")


_READERS = (
    *(catalogue, lexicon, card_names, glosser, numbers, first_phrases, sources, sounds, ipa_key),
    *(scheme, pronunciations, politeness, english, public_clips, lambda: list(file_recordings())),
)
SERVING_CHECKS: tuple[Check, ...] = (
    *map(reading, _READERS),
    *(_gap_faults, _word_faults, _slot_faults, _note_faults),
    *(page_reference_faults, rulebook_faults, reading(card_questions)),
)
