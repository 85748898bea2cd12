"""The grammar notes, and the phrases that a beginner starts with."""

import msgspec

from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_tables, read_toml
from webapp.texts.sentence import Sentence
from webapp.texts.slots import fill_slots

GRAMMAR = CONTENT / "grammar.toml"
START = CONTENT / "start.toml"


class Note(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Sentence
    body: tuple[Sentence, ...]
    examples: tuple[Sentence, ...]


class _Start(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    phrases: tuple[str, ...]


@derived()
def grammar_notes() -> dict[str, Note]:
    return {
        name: msgspec.structs.replace(
            note,
            body=tuple(map(fill_slots, note.body)),
            examples=tuple(map(fill_slots, note.examples)),
        )
        for name, note in read_tables(GRAMMAR, Note).items()
    }


@derived()
def first_phrases() -> tuple[str, ...]:
    return read_toml(START, _Start).phrases
