"""What Calum makes of the words that he is asked."""

from dataclasses import replace
from typing import NamedTuple

from webapp.cards.pack import RANKS, SUITS
from webapp.features.learn.puzzle.asking import to_ask
from webapp.features.learn.puzzle.clues import CLUES, WAYS, Clue
from webapp.gaelic.marking import tidy
from webapp.gaelic.patterns import written
from webapp.questions.ladder import Rung
from webapp.questions.marking import Marking, mark_word
from webapp.questions.marking.understanding import (
    MEANINGS,
    mark_parse,
    parse_question,
    topics_in,
    without_asides,
)
from webapp.questions.question import Question
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import translate

FAULTS_IN_A_HINT = 2


class Understood(NamedTuple):
    clue: Clue
    marking: Marking
    wording: str  # the learner's own, put right

    @property
    def is_reworded(self) -> bool:
        """Whether Calum repeats it in other words."""
        return tidy(self.wording) != tidy(translate(self.clue.phrase).gd)

    def question(self, rung: Rung) -> Question:
        """Said rightly without our frame, it shows only that the frame's filling is known."""
        question, phrase = to_ask(self.clue, rung), self.clue.phrase
        is_framed = mark_word(self.wording, lexicon()[phrase.id]).verdict == "right"
        if is_framed or question.item.id == phrase.id:
            return question
        return replace(question, uses=tuple(one for one in question.uses if one != phrase.id))


def _clue_about(tags: frozenset[str]) -> Clue | None:
    """None unless they come to one question."""
    rank, suit = ("".join(tags.intersection(every)) for every in (RANKS, SUITS))
    kind = "".join(tags & MEANINGS - {*RANKS, *SUITS})
    kind = kind or ("card" if rank and suit else "rank" if rank else "suit")
    usual = CLUES.get("-".join(filter(None, (kind, rank + suit))))
    if usual is None:
        return None
    ways = (CLUES.get(f"{way}-{usual.code}") for way in WAYS if way in tags)
    return next(filter(None, ways), usual)


def _as_a_whole(typed: str) -> Understood | None:
    parse = parse_question(typed)
    clue = parse and _clue_about(parse.tags)
    if not parse or not clue:
        return None
    marking = mark_parse(typed, parse, clue.phrase)
    is_too_far = marking.verdict == "wrong" and marking.counts
    return None if is_too_far else Understood(clue, marking, written(parse.right))


def understood(typed: str) -> Understood | None:
    """Digits get a marking that does not count."""
    return _as_a_whole(typed) or _as_a_whole(without_asides(typed))


def perhaps_meant(typed: str) -> Clue | None:
    """For what was not understood: the usual question about the words which it does have."""
    topics, parse = topics_in(typed), parse_question(typed)
    if parse and parse.faults <= FAULTS_IN_A_HINT and topics <= parse.tags:
        topics = parse.tags & MEANINGS
    return _clue_about(topics)


def asks_several_things(typed: str) -> bool:
    topics = topics_in(typed)
    return len(topics) > 1 and not _clue_about(topics)
