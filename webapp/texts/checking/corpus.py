"""All the Gaelic that is written in content/ and translations/, with where to edit each piece."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec

from webapp.texts.catalogue import (
    catalogue_paths,
    english_of,
    forms_of,
    note_on,
    read_po,
    senses_of,
)
from webapp.texts.edition import CONTENT, edition
from webapp.texts.files import ContentError
from webapp.texts.sentence import Sentence
from webapp.texts.slots import fill_slots
from webapp.texts.tables import sentence_tables
from webapp.texts.vocabulary.lexicon import Entry, lexicon

BETWEEN_FORMS = " / "


class Passage(NamedTuple):
    sentence: Sentence
    path: PurePosixPath
    place: str  # the entry in the file

    @property
    def file(self) -> str:
        return str(self.path)

    def fault(self, fault: str) -> ContentError:
        return ContentError(self.path, self.place, fault)


def content_paths() -> list[PurePosixPath]:
    return edition().under(CONTENT, ".toml")


def passages_in(path: PurePosixPath) -> Iterator[Passage]:
    for found in sentence_tables(path):
        table = found.table
        wording = {key: table[key] for key in Sentence.__struct_fields__ if key in table}
        try:
            sentence = msgspec.convert({"gd": "", "en": "", **wording}, Sentence)
        except msgspec.ValidationError as error:
            raise ContentError(path, found.place, str(error)) from None
        yield Passage(sentence, path, found.place)


def content_passages() -> Iterator[Passage]:
    """Everything in content/ but the lexicon, with its slots filled."""
    for path in content_paths():
        for passage in passages_in(path) if path.parent != lexicon().folder else ():
            yield passage._replace(sentence=fill_slots(passage.sentence))


def catalogue_passages() -> Iterator[Passage]:
    for path in catalogue_paths():
        for message in filter(english_of, read_po(path)):
            gaelic, english = BETWEEN_FORMS.join(forms_of(message)), english_of(message)
            sentence = Sentence(gaelic, english, senses_of(message), note_on(message, "checked_by"))
            yield Passage(sentence, path, english)


def passage_of(entry: Entry) -> Passage:
    """The entry with all its forms and alternatives."""
    spellings = (entry.gd, *entry.forms.values(), *entry.alternatives, *entry.alternative_plurals)
    gaelic = BETWEEN_FORMS.join(dict.fromkeys(spellings))
    sentence = Sentence(gaelic, entry.en, checked_by=entry.checked_by)
    return Passage(sentence, lexicon().path_of(entry), entry.id)


def every_passage() -> Iterator[Passage]:
    yield from map(passage_of, lexicon())
    yield from content_passages()
    yield from catalogue_passages()
