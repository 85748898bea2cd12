"""Sentences of the rules with one word taken out, for practice and worksheets."""

from collections import defaultdict
from typing import NamedTuple

from webapp.gaelic.spelling import fold
from webapp.texts.edition import derived
from webapp.texts.glossing.glosser import gloss
from webapp.texts.glossing.readings import GAP, Reading
from webapp.texts.rulebook import rules_by_id
from webapp.texts.sentence import Sentence

LONGEST_SENTENCE = 90  # letters, so that the question fits a phone


class Gap(NamedTuple):
    sentence: Sentence
    before: str
    form: str
    after: str
    reading: Reading

    @property
    def changed(self) -> bool:
        return fold(self.form) != fold(self.reading.entry.gd)


@derived()
def _gaps() -> dict[str, list[Gap]]:
    found = defaultdict(list)
    sentences = {s.gd: s for rule in rules_by_id().values() for s in rule.sentences}
    for text, sentence in sentences.items():
        for word in gloss(sentence) if len(text) <= LONGEST_SENTENCE else ():
            before, after = text[: word.start], text[word.end :]
            in_sight = fold(word.text) in fold(f"{before} {after} {sentence.en}")
            if word.reading and GAP not in word.reading.spelling and not in_sight:
                gap = Gap(sentence, before, word.text, after, word.reading)
                found[word.reading.entry.id].append(gap)
    return dict(found)


def gaps_for(word: str) -> list[Gap]:
    return _gaps().get(word, [])


def example_of(word: str) -> Gap | None:
    """The shortest rule that has the word, in its dictionary form if possible."""
    return min(gaps_for(word), key=lambda gap: (gap.changed, len(gap.sentence.gd)), default=None)
