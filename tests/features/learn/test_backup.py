import codecs
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pupil import replay
from tests.released import SAMPLES
from webapp.features.learn.progress.backup import MOST_BYTES, MOST_REVIEWS, BackupError, read_backup

FILE = (SAMPLES / "format-1.json").read_bytes()


def changed(**fields):
    backup = json.loads(FILE)
    backup["reviews"][3].update(fields)
    return json.dumps(backup).encode()


def test_a_file_saved_again_by_an_editor_reads_the_same():
    indented = json.dumps(json.loads(FILE), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert read_backup(codecs.BOM_UTF8 + indented.encode()) == read_backup(FILE)


def test_a_version_spelt_another_way_reads_the_same():
    for version in (b"1.0", b'"1"'):
        assert read_backup(FILE.replace(b":1,", b":%s," % version, 1)) == read_backup(FILE)


DAMAGED = {
    "empty": [b"", b" \r\n"],
    "size": [b" " * (MOST_BYTES + 1)],
    "encoding": [FILE.decode().encode("utf-16"), b"\x89PNG\r\n"],
    "syntax": [FILE[:-30], FILE + FILE, b"word,verdict", changed(word="\ud800")],
    "foreign": [b"[]", b"{}", b'{"x":' + b"[" * 100_000, b'{"version": "one"}'],
    "version": [b'{"version": 5, "reviews": {}}'],
    "content": [
        b'{"version": 1}',
        FILE.replace(b"Asia/Tokyo", b"../../etc"),
        changed(verdict="perhaps"),
        changed(word="a\0b"),
        changed(also="a\0b"),
        changed(also="word " * 50),
        changed(at="2027-03-03T19:00:00"),
        changed(at="9999-12-31T23:59:59-23:00", day="9999-12-31"),
        changed(day="0001-01-01"),
        changed(key="0.king.right"),
    ],
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_file_is_refused_with_the_cause(cause):
    for file in DAMAGED[cause]:
        with pytest.raises(BackupError) as refusal:
            read_backup(file)
        assert refusal.value.cause == cause, file[:80]


def test_too_many_reviews_are_refused():
    backup = json.loads(FILE)
    backup["reviews"] = backup["reviews"][:1] * (MOST_REVIEWS + 1)
    with pytest.raises(BackupError, match="count"):
        read_backup(json.dumps(backup).encode())


@given(st.integers(0, len(FILE)), st.integers(0, 3), st.binary(max_size=3))
def test_any_damage_is_refused_or_harmless(place, length, junk):
    with suppress(BackupError):
        assert replay(read_backup(FILE[:place] + junk + FILE[place + length :]).reviews)


def test_the_third_format_counts_an_answer_for_all_its_words():
    backup = read_backup((SAMPLES / "format-3.json").read_bytes())
    counts = {word: (one.answers, one.misses) for word, one in replay(backup.reviews).items()}
    assert counts == {"six-card": (2, 0), "do-you-have": (3, 1), "no-chan-eil": (1, 0)}
    assert (len(backup.reviews), len(backup.lessons)) == (3, 1)
