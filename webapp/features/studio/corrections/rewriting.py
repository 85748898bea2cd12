"""Puts new wording into the text of a file, keeping its comments and order."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import polib
import tomlkit

from webapp.gaelic.spelling import normalise
from webapp.texts.editing.items import (
    EXERCISE_FIELDS,
    FORM_PREFIX,
    LIST_FIELDS,
    PLURAL_FIELDS,
    TextItem,
)
from webapp.texts.tables import Keys, table_at

ADDED_HEADING = "# Words that fluent speakers added in the studio.\n"
# What we found out about a word says nothing about the one that takes its place.
ABOUT_THE_OLD_WORD = ("ipa", "literally", "sources", "seen_in_card_play", "note")


class Edit(NamedTuple):
    keys: Keys
    en: str
    fields: tuple[tuple[str, str], ...]  # those that change; an empty one is taken out
    checked_by: str


def edit_of(item: TextItem, fields: dict[str, str], checked_by: str) -> Edit:
    names = dict.fromkeys((*fields, *item.fields))
    changed = [name for name in names if fields.get(name) != item.fields.get(name)]
    pairs = fields.items() if item.kind == "message" else ((n, fields.get(n, "")) for n in changed)
    return Edit(item.keys, item.en, tuple(pairs), checked_by)


def _put(table: Any, key: str, value: object) -> None:
    if value:
        table[key] = value
    else:
        table.pop(key, None)


def _edit_table(document: Any, edit: Edit) -> None:
    table, fields = table_at(document, edit.keys), dict(edit.fields)
    if "pos" in table and normalise(fields.get("gd", table["gd"])) != normalise(table["gd"]):
        table["evidence"] = "unsourced"
        for key in ABOUT_THE_OLD_WORD:
            table.pop(key, None)
    forms = dict(table.get("forms", {}))
    for name, text in fields.items():
        if name.startswith(FORM_PREFIX):
            _put(forms, name.removeprefix(FORM_PREFIX), text)
        else:
            holder = table_at(document, edit.keys[:-1]) if name in EXERCISE_FIELDS else table
            _put(holder, name, text.splitlines() if name in LIST_FIELDS else text)
    if forms != table.get("forms", {}):
        _put(table, "forms", _inline(forms))
    _put(table, "checked_by", edit.checked_by)


def _inline(pairs: dict[str, str]) -> Any:
    written = (f"{key} = {tomlkit.string(text).as_string()}" for key, text in pairs.items())
    return tomlkit.value("{ " + ", ".join(written) + " }")


def _rewrite_toml(text: str, edits: Iterable[Edit]) -> str:
    document = tomlkit.parse(text or ADDED_HEADING)
    for edit in edits:
        top = str(edit.keys[0])
        if ("gd", "") in edit.fields:  # a speaker's new word, published and then undone
            del document[top]
            continue
        if top not in document:
            added = {"gd": dict(edit.fields)["gd"], "en": edit.en}
            document[top] = added | {"topic": "general", "evidence": "unsourced"}
        _edit_table(document, edit)
    # tomlkit leaves no space between a key that it adds and the end of an inline table.
    return re.sub(r'(checked_by = "(?:[^"\\]|\\.)*")\}', r"\1 }", document.as_string())


def _rewrite_po(text: str, edits: Iterable[Edit]) -> str:
    by_english = {edit.en: edit for edit in edits}
    catalogue = polib.pofile(text, wrapwidth=0)
    for entry in catalogue:
        if (edit := by_english.get(entry.msgid)) is None:
            continue
        notes = entry.tcomment.splitlines()
        notes = [note for note in notes if note.partition(":")[0].strip() != "checked_by"]
        signed = [f"checked_by: {edit.checked_by}"] if edit.checked_by else []
        entry.tcomment = "\n".join(notes + signed)
        if entry.msgid_plural:
            entry.msgstr_plural = {PLURAL_FIELDS.index(name): form for name, form in edit.fields}
        else:
            entry.msgstr = dict(edit.fields)["gd"]
    return str(catalogue)


@lru_cache(maxsize=128)
def rewritten(path: PurePosixPath, body: bytes, edits: tuple[Edit, ...]) -> bytes:
    """Kept, because each change in the studio leaves every file but one as it was."""
    text = body.decode("utf-8-sig").replace("\r\n", "\n")
    text = (_rewrite_po if path.suffix == ".po" else _rewrite_toml)(text, edits)
    return text.replace("\n", "\r\n" if b"\r\n" in body else "\n").encode()
