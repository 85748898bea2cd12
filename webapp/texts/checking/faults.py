"""Finds what an editor should mend in content/ and translations/."""

import re
from collections.abc import Iterator

from webapp.gaelic.spelling import has_acute
from webapp.gaelic.words import split_words
from webapp.texts import rulebook
from webapp.texts.checking import narration
from webapp.texts.checking.corpus import Passage, content_paths, every_passage, passages_in
from webapp.texts.checking.messages import catalogue_faults
from webapp.texts.checking.references import other_reference_faults
from webapp.texts.checking.respellings import unsaid_faults
from webapp.texts.checking.serving import Check
from webapp.texts.files import ContentError
from webapp.texts.glossing.glosser import gloss_faults
from webapp.texts.notes import GRAMMAR, grammar_notes
from webapp.texts.sentence import Sentence
from webapp.texts.tables import sentence_tables
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.respellings import respelling_faults

_SLOT = re.compile(r"\{([^{}.]*)[^{}]*\}")


def glossed_passages() -> Iterator[Passage]:
    """Every sentence whose words a reader can tap."""
    for path, place, sentence in (*rulebook.every_sentence(), *narration.every_sentence()):
        yield Passage(sentence, path, place or sentence.en)
    for note in grammar_notes().values():
        yield from (Passage(example, GRAMMAR, note.id) for example in note.examples)
    for entry in lexicon().in_topic("table-talk"):
        yield Passage(Sentence(entry.gd, entry.en), lexicon().path_of(entry), entry.id)


def _gloss_faults() -> Iterator[ContentError]:
    for passage in glossed_passages():
        yield from map(passage.fault, gloss_faults(passage.sentence))


def _accent_faults() -> Iterator[ContentError]:
    for passage in every_passage():
        for word in filter(has_acute, split_words(passage.sentence.gd)):
            yield passage.fault(f'"{word}" has an acute accent: use the grave (à è ì ò ù)')


def _pair_faults(passage: Passage) -> Iterator[str]:
    gaelic, english = passage.sentence.gd, passage.sentence.en
    if not gaelic.strip() or not english.strip():
        yield f"the translation is missing: {'en' if gaelic.strip() else 'gd'} is empty"
    elif set(_SLOT.findall(gaelic)) != set(_SLOT.findall(english)):
        yield "gd and en have different cards or gaps in { }"


def _file_faults() -> Iterator[ContentError]:
    """Reads each file alone, so that one that is malformed does not hide the next."""
    for path in content_paths():
        try:
            for passage in passages_in(path):
                yield from map(passage.fault, _pair_faults(passage))
        except ContentError as fault:
            yield fault


def _id_faults() -> Iterator[ContentError]:
    for path in content_paths():
        seen = set()
        for found in sentence_tables(path):
            if not found.has_id:
                yield ContentError(path, found.place, 'needs an id, such as id = "first-words"')
            elif found.place in seen:
                yield ContentError(path, found.place, "duplicate id")
            seen.add(found.place)


def _slot_faults() -> Iterator[ContentError]:
    for passage in glossed_passages():
        for slot in _SLOT.findall(passage.sentence.gd):
            yield passage.fault(
                f"broken reference: {{{slot}}} is not a slot such as {{7H}} or {{say hello}}"
            )


# What makes the site worse without making a page fail.
EDITORIAL_CHECKS: tuple[Check, ...] = (
    *(_file_faults, _id_faults, catalogue_faults, _accent_faults, other_reference_faults),
    *(respelling_faults, unsaid_faults, _slot_faults, _gloss_faults),
)
