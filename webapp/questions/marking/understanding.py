"""Finds which of many things was said, where the learner decides what to say."""

from collections.abc import Iterable
from itertools import chain

from rapidfuzz import fuzz, process

from webapp.cards.wording import Phrase
from webapp.questions.marking.parts import partings
from webapp.questions.marking.sentences import distance_from, mark_phrase, wordings_of
from webapp.questions.marking.verdicts import LONGEST_ANSWER, Marking
from webapp.questions.marking.wordings import key_of
from webapp.texts.edition import derived
from webapp.texts.glossing.glosser import in_words

MOST_FITTED = 4


@derived(most=8)
def _plain_wordings(phrases: tuple[Phrase, ...]) -> dict[str, Phrase]:
    return {key_of(wording): phrase for phrase in phrases for wording in wordings_of(phrase)}


def _likeliest(typed: str, phrases: tuple[Phrase, ...]) -> list[Phrase]:
    """A rough sort, since fitting is too slow for a hundred phrases."""
    wordings = _plain_wordings(phrases)
    cores = {key_of(one.core) for text in (typed, in_words(typed)) for one in partings(text)}
    near = (process.extract(core, list(wordings), scorer=fuzz.ratio) for core in sorted(cores))
    best_first = sorted(chain.from_iterable(near), key=lambda found: -found[1])
    return list(dict.fromkeys(wordings[found[0]] for found in best_first))[:MOST_FITTED]


def understand(typed: str, phrases: Iterable[Phrase]) -> tuple[Phrase, Marking] | None:
    """Which of them was typed, rightly or nearly. Digits get a marking that does not count.
    A wording that two of them share is the later one's."""
    typed = typed[: LONGEST_ANSWER + 1]
    best = min(_likeliest(typed, tuple(phrases)), key=lambda one: distance_from(typed, one))
    marking = mark_phrase(typed, best)
    return None if marking.verdict == "wrong" and marking.counts else (best, marking)
