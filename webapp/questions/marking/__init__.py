"""Marks an answer against the lexicon, so that a wrong word can be told what it means."""

from webapp.questions.marking.cards import mark_card, neighbours_of
from webapp.questions.marking.english import mark_meaning
from webapp.questions.marking.gaelic import mark_count, mark_gaelic, mark_word
from webapp.questions.marking.sentences import mark_phrase, mark_sentence
from webapp.questions.marking.verdicts import LONGEST_ANSWER, Marking, is_blank

__all__ = [
    "LONGEST_ANSWER",
    "Marking",
    "is_blank",
    "mark_card",
    "mark_count",
    "mark_gaelic",
    "mark_meaning",
    "mark_phrase",
    "mark_sentence",
    "mark_word",
    "neighbours_of",
]
