"""Finds the Gaelic in a content file of any shape: every table with a `gd` or an `en`."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from webapp.texts.files import read_toml

Keys = tuple[str | int, ...]


class SentenceTable(NamedTuple):
    table: dict[str, Any]
    keys: Keys  # the way to it from the top of the file
    place: str  # made of keys and ids, so it stays the same when lists are put in another order
    has_id: bool  # false if the place had to count along a list


def _named_part(keys: Keys) -> tuple[str, ...]:
    """The tables above the outermost list."""
    first_list = next(at for at, key in enumerate(keys) if isinstance(key, int))
    return tuple(map(str, keys[: first_list - 1]))


def _walk(value: Any, keys: Keys, place: tuple[str, ...], has_id: bool) -> Iterator[SentenceTable]:
    if isinstance(value, list):
        for at, inner in enumerate(value):
            way = (*keys, at)
            if isinstance(inner, dict) and inner.get("id"):
                yield from _walk(inner, way, (*_named_part(way), str(inner["id"])), True)
            else:
                yield from _walk(inner, way, (*place, str(at + 1)), False)
    elif isinstance(value, dict):
        if keys and ("gd" in value or "en" in value):
            yield SentenceTable(value, keys, ".".join(place), has_id)
        for key, inner in value.items():
            if key != "senses":
                yield from _walk(inner, (*keys, key), (*place, key), has_id)


def tables_in(document: dict[str, Any]) -> Iterator[SentenceTable]:
    return _walk(document, (), (), True)


def sentence_tables(path: PurePosixPath) -> Iterator[SentenceTable]:
    return tables_in(read_toml(path, dict[str, Any]))


def table_at(document: Any, keys: Keys) -> Any:
    for key in keys:
        document = document[key]
    return document
