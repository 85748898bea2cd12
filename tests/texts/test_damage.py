"""Whatever the site will start on, and whatever a speaker can save, it serves."""

import pickle
import re
import tomllib
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from unittest.mock import patch

import pytest
import tomlkit

from webapp import create_app
from webapp.features.studio.corrections.drafts import Unusable, boxes, corrections_in
from webapp.features.studio.corrections.ledger import Change, Ledger
from webapp.features.studio.validation import CHECKS, _each_fault, serving_faults
from webapp.games import GAMES
from webapp.texts.editing.items import text_items
from webapp.texts.edition import CONTENT, shipped_edition

pytestmark = pytest.mark.slow

FILES = shipped_edition().under(CONTENT, ".toml")
ONE_OF_EACH_SHAPE = list(
    {path if path.parent == CONTENT else path.parent: path for path in FILES}.values()
)
WORDS = ("king", "hearts", "three", "turn-over", "do-you-have", "morag")
ADDRESSES = ["words?q=card", "print/worksheet", "print/flashcards", "print/pack"]
ADDRESSES += [f"{game}/{page}" for game in GAMES for page in ("1/3", "play", "table")]
ADDRESSES += [*GAMES, *(f"words/{word}" for word in WORDS), "practice?words=three"]


@pytest.fixture(scope="module", autouse=True)
def parse_each_text_once():
    """These editions have nearly all their files in common."""
    parse = tomllib.loads
    parsed = cache(lambda text: pickle.dumps(parse(text)))
    with patch("tomllib.loads", lambda text: pickle.loads(parsed(text))):
        yield


@pytest.fixture(scope="module")
def serve(tmp_path_factory):
    """Asks an edition for every page with a fixed address, and some of each other kind."""
    app = create_app(
        {"TESTING": True, "DATA_DIR": tmp_path_factory.mktemp("data"), "DATABASE_URL": None}
    )
    routes = (rule for rule in app.url_map.iter_rules() if "GET" in rule.methods)
    fixed = [rule.rule.partition(">/")[2] for rule in routes if rule.arguments == {"lang"}]

    def ask(edition):
        app.config["EDITION"] = edition
        client = app.test_client()
        for address in (*fixed, *ADDRESSES):
            assert client.get(f"/gd/{address}", follow_redirects=True).status_code < 500, address

    return ask


def first_fault(edition):
    with edition.in_use():
        return next(_each_fault(CHECKS), None)


def first_table(value):
    """Follows the first table, or list of tables, down as far as one goes."""
    inner = (one[0] if isinstance(one, list) and one else one for one in value.values())
    return next((first_table(one) for one in inner if isinstance(one, dict) and one), value)


def damaged(edition, path, damage):
    tables = tomllib.loads(edition.files[path].decode("utf-8-sig"))
    damage(tables)
    return edition.with_files({path: tomlkit.dumps(tables).encode()})


@pytest.mark.parametrize("path", FILES, ids=str)
def test_every_file_is_read_before_the_site_starts(path):
    body = shipped_edition().files[path]
    at_the_end = [body + b"\nstray = 1\n"] if path in ONE_OF_EACH_SHAPE else []
    for text in (b"stray = 1\n" + body, *at_the_end):
        assert first_fault(shipped_edition().with_files({path: text})).path == path


def lose_first_key(tables):
    table = first_table(tables)
    del table[next(iter(table))]


def add_checked_by(tables):
    first_table(tables)["checked_by"] = "Màiri"


@pytest.mark.parametrize("damage", [dict.clear, lose_first_key, add_checked_by])
def test_a_damaged_file_is_refused_or_served(serve, damage):
    """The damage that is let through adds up, so that the pages are asked for once."""
    edition = shipped_edition()
    for path in ONE_OF_EACH_SHAPE:
        worse = damaged(edition, path, damage)
        if first_fault(worse) is None:
            edition = worse
    serve(edition)


@pytest.mark.parametrize("awkward", ["² 7", "'s …", "語 🂡 zo \\1 ( % {7H} * \u0300İß", "zo"])
def test_no_page_fails_whatever_speakers_save(serve, awkward):
    """Each box of every sentence and of some words gets the same text, unless it is refused."""
    log = []
    for item in (one for one in text_items().values() if one.kind != "word" or one.id in WORDS):
        corrected = {}
        for name, shown in boxes(item).items():
            gaps = re.findall(r"\[.*?\]", shown)
            with suppress(Unusable):
                corrected |= corrections_in(item, {name: " ".join([awkward, *gaps])})
        log.append(Change(item.id, item.en, item.fields, corrected, {}, 1, "", datetime.now(UTC)))
    edition = Ledger(shipped_edition(), log).edition()
    assert serving_faults(edition) == []
    serve(edition)
