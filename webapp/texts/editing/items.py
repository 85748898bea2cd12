"""All the Gaelic as items, each with an id that survives rewording and reordering."""

import hashlib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any, Literal, NamedTuple

from webapp.gaelic.words import split_words
from webapp.texts.card_names import CARD_SLOT
from webapp.texts.catalogue import english_of, forms_of, note_on, read_po, senses_of
from webapp.texts.edition import CONTENT, Edition, derived, edition
from webapp.texts.tables import Keys, SentenceTable, sentence_tables

LEXICON = CONTENT / "lexicon"
ADDED_WORDS = LEXICON / "from-speakers.toml"

# What a speaker can change, by name: "gd", "forms.plural". An empty field is left out.
Fields = Mapping[str, str]
PLURAL_FIELDS = ("gd", "gd-two", "gd-few", "gd-other")
LIST_FIELDS = ("alternatives", "alternative_plurals", "also_en")  # one to a line
FORM_PREFIX = "forms."


class Item(NamedTuple):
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
    def version(self) -> str:
        """Changes when the wording does."""
        return short_hash(repr((self.en, sorted(self.fields.items()))))


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def message_id(english: str) -> str:
    return f"message:{short_hash(english)}"


def _word_fields(table: Mapping[str, Any]) -> Fields:
    fields = {name: table.get(name, "") for name in ("gd", "pos", "gender", "respelling")}
    fields |= {FORM_PREFIX + form: spelling for form, spelling in table.get("forms", {}).items()}
    fields |= {name: "\n".join(table.get(name, ())) for name in LIST_FIELDS}
    return {name: text for name, text in fields.items() if text}


def _from_table(path: PurePosixPath, found: SentenceTable) -> Item:
    table = found.table
    item = Item(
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
    return item


def _messages(path: PurePosixPath) -> Iterator[Item]:
    for message in filter(english_of, read_po(path)):
        yield Item(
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


def _is_only_cards(item: Item) -> bool:
    return not split_words(CARD_SLOT.sub("", item.fields.get("gd", "") + item.en))


@lru_cache(maxsize=128)
def _items_in(path: PurePosixPath, body: bytes) -> tuple[Item, ...]:
    """Kept by the file's bytes, because a new edition differs from the last in one file."""
    with Edition({path: body}).in_use():
        if path.suffix == ".po":
            return tuple(_messages(path))
        found = (_from_table(path, table) for table in sentence_tables(path))
        return tuple(item for item in found if not _is_only_cards(item))


@derived()
def items() -> dict[str, Item]:
    files = edition().files.items()
    return {item.id: item for path, body in files for item in _items_in(path, body)}
