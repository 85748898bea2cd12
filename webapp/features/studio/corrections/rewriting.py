"""Puts new wording into the text of a file, keeping its comments and order."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import tomlkit
from babel.messages import pofile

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

_MORE = r'(?:[ \t]*".*\n)*'
_PO_ENTRY = re.compile(
    rf"^(?P<comments>(?:#.*\n)*)(?P<id>msgid .*\n{_MORE})"
    rf"(?P<plural>(?:msgid_plural .*\n{_MORE})?)(?P<strings>(?:msgstr.*\n{_MORE})+)",
    re.MULTILINE,
)
_CHECKED_BY = re.compile(r"^#\s*checked_by\s*:.*\n", re.MULTILINE)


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
        if (top := str(edit.keys[0])) not in document:
            added = {"gd": dict(edit.fields)["gd"], "en": edit.en}
            document[top] = added | {"topic": "general", "evidence": "unsourced"}
        _edit_table(document, edit)
    # tomlkit leaves no space between a key that it adds and the end of an inline table.
    return re.sub(r'(checked_by = "(?:[^"\\]|\\.)*")\}', r"\1 }", document.as_string())


def _rewrite_po(text: str, edits: Iterable[Edit]) -> str:
    by_english = {edit.en: edit for edit in edits}

    def rewrite(entry: re.Match[str]) -> str:
        english = "".join(map(pofile.unescape, re.findall(r'".*"', entry["id"])))
        if (edit := by_english.get(english)) is None:
            return entry[0]
        comments = _CHECKED_BY.sub("", entry["comments"])
        comments += f"# checked_by: {edit.checked_by}\n" if edit.checked_by else ""
        strings = (
            f"msgstr{f'[{PLURAL_FIELDS.index(name)}]' if entry['plural'] else ''} "
            f"{pofile.escape(gaelic)}\n"
            for name, gaelic in edit.fields
        )
        return comments + entry["id"] + entry["plural"] + "".join(strings)

    return _PO_ENTRY.sub(rewrite, text.removesuffix("\n") + "\n")


@lru_cache(maxsize=128)
def rewritten(path: PurePosixPath, body: bytes, edits: tuple[Edit, ...]) -> bytes:
    """Kept, because each change in the studio leaves every file but one as it was."""
    text = body.decode("utf-8-sig").replace("\r\n", "\n")
    text = (_rewrite_po if path.suffix == ".po" else _rewrite_toml)(text, edits)
    return text.replace("\n", "\r\n" if b"\r\n" in body else "\n").encode()
