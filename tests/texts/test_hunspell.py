"""Debian's hunspell-gd over all the Gaelic: content, catalogues and generated narration."""

import os
import re
import subprocess
import tomllib
from pathlib import Path

from tests.needs import lacking, program
from webapp.cards.pack import PACK
from webapp.gaelic.words import split_words
from webapp.texts.card_names import accepted_names
from webapp.texts.card_questions import card_questions
from webapp.texts.checking.corpus import every_passage
from webapp.texts.checking.faults import glossed_passages
from webapp.texts.numbers import say_number

EXCEPTIONS = tomllib.loads(Path(__file__).with_name("spelling-exceptions.toml").read_text("utf-8"))
# Gaps, the English that a note quotes, and the letters that it talks about.
NOT_WORDS = re.compile(r"%\(\w+\)s|\{[\w.]+\}|\b_.+?_\b|\*(?:[^aeiou*]{1,3}|ao|\w)\*")
# Signs and mistakes. The speller has no compound for a kind of card, so it gets their halves.
NOT_PATTERN_WORDS = re.compile(r"\{.+?\}|#\w+|\S*>|(?<=cairt)-|(?<=cairtean)-")


def all_gaelic():
    for sentence, path, place in (*every_passage(), *glossed_passages()):
        if not (path.name == "sounds.toml" and place.endswith("title") and len(sentence.gd) < 7):
            yield sentence.gd
        yield from re.findall(r"\*.+?\*", sentence.en)
    yield from (name for card in PACK for name in accepted_names(card))
    for patterns in card_questions().values():
        yield from (NOT_PATTERN_WORDS.sub(" ", pattern) for pattern in patterns)
    yield from (say_number(str(number)) for number in range(1000))


def rejected(words):
    """Asks word by word, so that the speller's idea of a word's edges hides nothing."""
    done = subprocess.run(
        [program("hunspell"), "-d", "gd_GB", "-i", "utf-8", "-L"],
        input="\n".join(sorted(words)) + "\n",
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8"},
    )
    if done.returncode:
        lacking("hunspell-gd")
    return set(done.stdout.split())


def test_the_speller_catches_a_wrong_word():
    assert rejected({"cairt", "dh'èigh", "cairrt", "geamaaa"}) == {"cairrt", "geamaaa"}


def test_only_the_listed_exceptions_are_rejected():
    words = {word for text in all_gaelic() for word in split_words(NOT_WORDS.sub(" ", text))}
    assert len(words) > 500
    longer_than_a_letter = {word for word in words if len(word) > 1}
    assert rejected(longer_than_a_letter) == set(EXCEPTIONS)


def test_exceptions_are_few_and_each_has_a_reason():
    assert len(EXCEPTIONS) <= 30
    assert all(len(reason.split()) >= 3 for reason in EXCEPTIONS.values())
