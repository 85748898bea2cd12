"""All the Gaelic as items, each with an id that survives rewording and reordering."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any, Literal, NamedTuple

from webapp.gaelic.words import split_words
from webapp.texts.catalogue import english_of, forms_of, note_on, read_po, senses_of
from webapp.texts.edition import CONTENT, Edition, derived, edition
from webapp.texts.files import read_toml
from webapp.texts.slots import SLOT
from webapp.texts.tables import Keys, SentenceTable, table_at, tables_in

LEXICON = CONTENT / "lexicon"
ADDED_WORDS = LEXICON / "from-speakers.toml"

# What a speaker can change, by name: "gd", "forms.plural". An empty field is left out.
Fields = Mapping[str, str]
PLURAL_FIELDS = ("gd", "gd-two", "gd-few", "gd-other")
# An exercise has these beside its `sentence`: the word to be chosen, wrong choices, other answers.
EXERCISE_FIELDS = ("gap", "decoys", "also")
LIST_FIELDS = ("alternatives", "alternative_plurals", "also_en", "decoys", "also")  # one to a line
FORM_PREFIX = "forms."


class TextItem(NamedTuple):
    id: str
    kind: Literal["word", "sentence", "message"]
    path: PurePosixPath
    keys: Keys  # where it is in a TOML file
    en: str
    fields: Fields
    checked_by: str = ""
    senses: Mapping[str, str] = {}
    en_plural: str = ""

    @property
    def wordings(self) -> dict[str, str]:
        """The Gaelic itself: one field, or the four of a count."""
        return {name: self.fields[name] for name in PLURAL_FIELDS if name in self.fields}

    @property
    def is_exercise(self) -> bool:
        return self.kind == "sentence" and self.keys[-1] == "sentence"

    @property
    def version(self) -> str:
        """Changes when the wording does."""
        return short_hash(repr((self.en, sorted(self.fields.items()))))


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def message_id(english: str) -> str:
    return f"message:{short_hash(english)}"


def _fields(table: Mapping[str, Any], names: Iterable[str]) -> dict[str, str]:
    found = {name: table[name] for name in names if table.get(name)}
    return {name: "\n".join(one) if name in LIST_FIELDS else one for name, one in found.items()}


def _word_fields(table: Mapping[str, Any]) -> Fields:
    forms = {FORM_PREFIX + form: spelling for form, spelling in table.get("forms", {}).items()}
    return _fields(table, ("gd", "pos", "gender", "respelling", *LIST_FIELDS)) | forms


def _from_table(path: PurePosixPath, found: SentenceTable, document: Any) -> TextItem:
    table = found.table
    item = TextItem(
        f"{path.relative_to(CONTENT).with_suffix('')}:{found.place}",
        "sentence",
        path,
        found.keys,
        table.get("en", ""),
        {"gd": table.get("gd", "")},
        table.get("checked_by", ""),
        table.get("senses", {}),
    )
    if path.parent == LEXICON:
        return item._replace(id=found.place, kind="word", fields=_word_fields(table))
    if item.is_exercise:
        beside = _fields(table_at(document, found.keys[:-1]), EXERCISE_FIELDS)
        return item._replace(fields={**item.fields, **beside})
    return item


def _messages(path: PurePosixPath) -> Iterator[TextItem]:
    for message in filter(english_of, read_po(path)):
        yield TextItem(
            message_id(english_of(message)),
            "message",
            path,
            (),
            english_of(message),
            dict(zip(PLURAL_FIELDS, forms_of(message), strict=False)),
            note_on(message, "checked_by"),
            senses_of(message),
            message.id[1] if message.pluralizable else "",
        )


def _is_quotation(item: TextItem) -> bool:
    return not split_words(SLOT.sub("", item.fields.get("gd", "") + item.en))


@lru_cache(maxsize=128)
def _items_in(path: PurePosixPath, body: bytes) -> tuple[TextItem, ...]:
    """Kept by the file's bytes, because a new edition differs from the last in one file."""
    with Edition({path: body}).in_use():
        if path.suffix == ".po":
            return tuple(_messages(path))
        document = read_toml(path, dict[str, Any])
        return tuple(_from_table(path, table, document) for table in tables_in(document))


def _everything() -> Iterator[TextItem]:
    return (item for path, body in edition().files.items() for item in _items_in(path, body))


@derived()
def text_items() -> dict[str, TextItem]:
    return {item.id: item for item in _everything() if not _is_quotation(item)}


def quotations() -> list[TextItem]:
    """Sentences that are nothing but slots. They are checked and corrected at their source."""
    return list(filter(_is_quotation, _everything()))
