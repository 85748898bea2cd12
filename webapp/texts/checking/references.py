"""Finds ids in content/ that point at nothing."""

from collections.abc import Container, Iterable, Iterator
from pathlib import PurePath

from webapp.texts.files import ContentError
from webapp.texts.glossing.contexts import DIGITS, EDGE, tags_in
from webapp.texts.glossing.glosser import FORMS, glosser
from webapp.texts.glossing.readings import readings_of
from webapp.texts.glossing.reasons import NOTES
from webapp.texts.notes import GRAMMAR, START, first_phrases, grammar_notes
from webapp.texts.recordings.sound_files import sound_file_faults
from webapp.texts.vocabulary.entry import Context
from webapp.texts.vocabulary.grammar_terms import form_names
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.sounds import SOUNDS, ipa_key, sounds
from webapp.texts.vocabulary.sources import IPA_SOURCE, SOURCES, sources


def broken(
    path: PurePath, entry: str, ids: Iterable[str], known: Container[str], home: str
) -> Iterator[ContentError]:
    for missing in (name for name in ids if name not in known):
        yield ContentError(path, entry, f'broken reference: "{missing}" is not in {home}')


def _tags(contexts: Iterable[Context]) -> list[str]:
    return sorted({tag for context in contexts for tag in tags_in(context)})


def page_reference_faults() -> Iterator[ContentError]:
    """Those that a page follows, and would fail on."""
    words = lexicon()
    for entry in words:
        path, notes = words.path_of(entry), filter(None, [entry.grammar])
        yield from broken(path, entry.id, entry.sources, sources(), SOURCES.name)
        yield from broken(path, entry.id, notes, grammar_notes(), GRAMMAR.name)
    for sound in sounds().values():
        yield from broken(SOUNDS, sound.id, sound.examples, words, "the lexicon")
    yield from broken(START, "phrases", first_phrases(), words, "the lexicon")
    yield from broken(GRAMMAR, "", NOTES, grammar_notes(), "this file, and glosses link to it")
    yield from broken(SOURCES, "", [IPA_SOURCE], sources(), "this file, and the IPA is from it")


def other_reference_faults() -> Iterator[ContentError]:
    words = lexicon()
    readings = (reading for entry in words for reading in readings_of(entry))
    tags = {*EDGE, *DIGITS, *form_names(), *(tag for one in readings for tag in one.tags)}
    for entry in words:
        path, symbols = words.path_of(entry), sorted(ipa_key().lacks("".join(entry.ipa)))
        yield from broken(path, entry.id, _tags(entry.when), tags, "the lexicon")
        yield from broken(path, entry.id, symbols, (), "ipa.toml")
        if entry.evidence in ("seen", "extended") and not entry.sources:
            yield ContentError(path, entry.id, f'evidence = "{entry.evidence}" needs sources')
    for form, contexts in glosser().chooser.form_contexts.items():
        yield from broken(FORMS, form, [*form.split("+"), *_tags(contexts)], tags, "the lexicon")
    yield from sound_file_faults()
