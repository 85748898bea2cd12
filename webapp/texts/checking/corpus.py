"""All the Gaelic that is written in content/ and translations/, with where to edit each piece."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import msgspec

from webapp.texts.card_names import with_card_names
from webapp.texts.catalogue import catalogue_paths, english_of, note_on, read_po, senses_of
from webapp.texts.edition import CONTENT, edition
from webapp.texts.files import ContentError, read_toml
from webapp.texts.numbers import NUMBERS, numbers
from webapp.texts.sentence import Sentence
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


def _sentences_in(value: object, path: PurePosixPath, place: tuple[str, ...]) -> Iterator[Passage]:
    if isinstance(value, list):
        for number, item in enumerate(value, 1):
            named = isinstance(item, dict) and "id" in item
            inner = (str(item["id"]),) if named else (*place, str(number))
            yield from _sentences_in(item, path, inner)
    elif isinstance(value, dict) and ("gd" in value or "en" in value):
        wording = {key: value[key] for key in Sentence.__struct_fields__ if key in value}
        try:
            sentence = msgspec.convert({"gd": "", "en": "", **wording}, Sentence)
        except msgspec.ValidationError as error:
            raise ContentError(path, ".".join(place), str(error)) from None
        yield Passage(sentence, path, ".".join(place))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _sentences_in(item, path, (*place, key))


def content_paths() -> list[PurePosixPath]:
    return edition().under(CONTENT, ".toml")


def passages_in(path: PurePosixPath) -> Iterator[Passage]:
    """Every table with a `gd` or an `en`, whatever the file's shape."""
    return _sentences_in(read_toml(path, dict[str, Any]), path, ())


def content_passages() -> Iterator[Passage]:
    """Everything in content/ but the lexicon, with its cards named."""
    for path in content_paths():
        for passage in passages_in(path) if path.parent != lexicon().folder else ():
            yield passage._replace(sentence=with_card_names(passage.sentence))
    known = numbers()
    yield Passage(Sentence(known.joined, "{big} and {small}"), NUMBERS, "joined")
    for table, said in (("alone", known.alone), ("counting", known.counting)):
        gaelic, digits = BETWEEN_FORMS.join(said.values()), BETWEEN_FORMS.join(said)
        yield Passage(Sentence(gaelic, digits), NUMBERS, table)


def catalogue_passages() -> Iterator[Passage]:
    for path in catalogue_paths():
        for message in filter(english_of, read_po(path)):
            forms = [message.string] if isinstance(message.string, str) else message.string
            gaelic, english = BETWEEN_FORMS.join(forms or ()), english_of(message)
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
