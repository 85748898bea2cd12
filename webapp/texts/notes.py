"""The grammar notes, and the phrases that a beginner starts with."""

from functools import cache

import msgspec

from webapp.texts.card_names import with_card_names
from webapp.texts.files import CONTENT, read_toml
from webapp.texts.lexicon import read_tables
from webapp.texts.sentence import Sentence

GRAMMAR = CONTENT / "grammar.toml"
START = CONTENT / "start.toml"


class Note(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Sentence
    body: tuple[Sentence, ...]
    examples: tuple[Sentence, ...]


class _Start(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    phrases: tuple[str, ...]


@cache
def grammar_notes() -> dict[str, Note]:
    return {
        name: msgspec.structs.replace(note, examples=tuple(map(with_card_names, note.examples)))
        for name, note in read_tables(GRAMMAR, Note).items()
    }


@cache
def first_phrases() -> tuple[str, ...]:
    return read_toml(START, _Start).phrases
