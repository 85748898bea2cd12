"""Finds words in the rules, the notes and the site's own labels."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeVar

from webapp.texts.catalogue import catalogue_paths, english_of, read_po, say
from webapp.texts.edition import derived
from webapp.texts.glossing.usage import Use, rule_sentences
from webapp.texts.notes import grammar_notes
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.search.keys import holds, key_of, stem_of
from webapp.texts.vocabulary.sounds import sounds

LONGEST_LABEL = 4  # words

Found = TypeVar("Found")


class Heading(NamedTuple):
    kind: Literal["rule", "grammar", "sound"]
    id: str
    title: Sentence
    game: str = ""


class _Wording(NamedTuple):
    gaelic: str
    stems: str

    @classmethod
    def of(cls, *sentences: Sentence) -> "_Wording":
        gaelic = " | ".join(key_of(sentence.gd) for sentence in sentences)
        return cls(gaelic, " | ".join(stem_of(key_of(sentence.en)) for sentence in sentences))


def _matching(key: str, index: Iterable[tuple[Found, _Wording]]) -> list[Found]:
    """A whole match first."""
    stem = stem_of(key)
    found = [(it, text) for it, text in index if holds(text.gaelic, key) or holds(text.stems, stem)]
    found.sort(key=lambda pair: pair[1].gaelic != key and pair[1].stems != stem)
    return [it for it, _ in found]


@derived()
def _notes() -> list[tuple[Heading, _Wording]]:
    return [
        *(
            (Heading("grammar", note.id, note.title), _Wording.of(*note.body))
            for note in grammar_notes().values()
        ),
        *(
            (Heading("sound", one.id, one.title), _Wording.of(one.text))
            for one in sounds().values()
        ),
    ]


@derived()
def _titles() -> list[tuple[Heading, _Wording]]:
    rules = {
        use.rule_id: Heading("rule", use.rule_id, use.rule_title, use.game)
        for use in rule_sentences()
    }
    headings = [*(heading for heading, _ in _notes()), *rules.values()]
    return [(heading, _Wording.of(heading.title)) for heading in headings]


@derived()
def _rules() -> list[tuple[Use, _Wording]]:
    return [(use, _Wording.of(use.sentence)) for use in rule_sentences()]


@derived()
def _labels() -> list[tuple[Sentence, _Wording]]:
    messages = (english_of(message) for path in catalogue_paths() for message in read_po(path))
    short = (one for one in messages if 0 < len(one.split()) <= LONGEST_LABEL and "%" not in one)
    return [(label, _Wording.of(label)) for label in map(say, short)]


def headings_with(key: str) -> list[Heading]:
    return _matching(key, _titles())


def notes_with(key: str) -> list[Heading]:
    return _matching(key, _notes())


def rules_with(key: str) -> list[Use]:
    return _matching(key, _rules())


def labels_with(key: str) -> list[Sentence]:
    return _matching(key, _labels())
