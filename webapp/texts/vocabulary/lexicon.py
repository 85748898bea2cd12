"""Every word and phrase that the site explains, by topic."""

from collections.abc import Iterator
from pathlib import PurePosixPath

import msgspec

from webapp.texts.edition import CONTENT, derived, edition
from webapp.texts.files import ContentError, read_tables
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.entry import Entry

__all__ = ["Entry", "Lexicon", "Topic", "lexicon"]


class Topic(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Sentence
    # What players say and see, as against interface words, general words and particles.
    card_table: bool = False


class Lexicon:
    """`lexicon()["pile"]` is an entry. Iterating gives them all, topic by topic."""

    def __init__(self) -> None:
        self.folder = CONTENT / "lexicon"
        self.topics = read_tables(CONTENT / "topics.toml", Topic)
        found: dict[str, Entry] = {}
        for path in edition().under(self.folder, ".toml"):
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

    def path_of(self, entry: Entry) -> PurePosixPath:
        return self.folder / entry.file


@derived()
def lexicon() -> Lexicon:
    return Lexicon()
