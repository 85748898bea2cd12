"""Every word and phrase that the site explains, by topic."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from webapp.texts.entry import Entry
from webapp.texts.files import CONTENT, ContentError, read_toml
from webapp.texts.sentence import Sentence

__all__ = ["Entry", "Lexicon", "Topic", "lexicon", "read_tables"]

Shape = TypeVar("Shape")
_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class Topic(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Sentence
    # What players say and see, as against interface words, general words and particles.
    card_table: bool = False


def read_tables(path: Path, shape: type[Shape], **defaults: str) -> dict[str, Shape]:
    """A file of `[id]` tables, each read alone so that a fault names its entry."""
    tables = {}
    for name, table in read_toml(path, dict[str, Any]).items():
        if not isinstance(table, dict):
            raise ContentError(path, name, "stands outside any [entry]")
        if not _ID.fullmatch(name):
            raise ContentError(path, name, "an id has only a to z, digits and hyphens")
        try:
            tables[name] = msgspec.convert({**defaults, **table, "id": name}, shape)
        except msgspec.ValidationError as error:
            raise ContentError(path, name, str(error)) from None
    return tables


class Lexicon:
    """`lexicon()["pile"]` is an entry. Iterating gives them all, topic by topic."""

    def __init__(self, content: Path = CONTENT) -> None:
        self.folder = content / "lexicon"
        self.topics = read_tables(content / "topics.toml", Topic)
        found: dict[str, Entry] = {}
        for path in sorted(self.folder.glob("*.toml")):
            for entry in read_tables(path, Entry, topic=path.stem, file=path.name).values():
                if entry.id in found:
                    fault = f"duplicate id: it is also in {found[entry.id].file}"
                    raise ContentError(path, entry.id, fault)
                if entry.topic not in self.topics:
                    fault = f'the topic "{entry.topic}" is not in topics.toml'
                    raise ContentError(path, entry.id, fault)
                found[entry.id] = entry
        order = list(self.topics)
        by_topic = sorted(found.values(), key=lambda entry: order.index(entry.topic))
        self.entries = {entry.id: entry for entry in by_topic}

    def __getitem__(self, word_id: str) -> Entry:
        return self.entries[word_id]

    def __contains__(self, word_id: object) -> bool:
        return word_id in self.entries

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries.values())

    def __len__(self) -> int:
        return len(self.entries)

    def in_topic(self, topic_id: str) -> list[Entry]:
        return [entry for entry in self if entry.topic == topic_id]

    def card_table_entries(self) -> list[Entry]:
        return [entry for entry in self if self.topics[entry.topic].card_table]

    def path_of(self, entry: Entry) -> Path:
        return self.folder / entry.file


@cache
def lexicon() -> Lexicon:
    return Lexicon()
