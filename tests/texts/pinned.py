"""The shipped content, with the Gaelic that tests quote held still, so that it can be corrected."""

import tomllib
from functools import cache
from pathlib import Path

import pytest
import tomlkit

from webapp.texts.edition import CONTENT, shipped_edition

WORDING = ("gd", "gender", "forms", "alternatives", "alternative_plurals", "ipa", "respelling")
PINS = tomllib.loads((Path(__file__).parent / "samples" / "wording.toml").read_text("utf-8"))


def _pinned_file(path, tables):
    if path.parent.name != "lexicon":
        return tables | PINS["files"][path.name]
    for word_id in tables.keys() & PINS["words"].keys():
        rest = {key: value for key, value in tables[word_id].items() if key not in WORDING}
        tables[word_id] = rest | PINS["words"][word_id]
    return tables


@cache
def pinned_edition():
    shipped = shipped_edition()
    paths = [*shipped.under(CONTENT / "lexicon", ".toml"), *map(CONTENT.joinpath, PINS["files"])]
    tables = {path: tomllib.loads(shipped.files[path].decode("utf-8-sig")) for path in paths}
    return shipped.with_files(
        {path: tomlkit.dumps(_pinned_file(path, tables[path])).encode() for path in paths}
    )


@pytest.fixture
def pinned():
    with pinned_edition().in_use():
        yield
