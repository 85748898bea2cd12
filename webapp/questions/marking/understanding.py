"""Finds what was asked about a card, where the learner decides how to say it."""

import re

from webapp.cards.pack import RANKS, SUITS
from webapp.cards.wording import Phrase
from webapp.gaelic.marking import tidy
from webapp.gaelic.patterns import MOST_FAULTS, Parse, nearest, written
from webapp.questions.marking.articles import excusing_an_article_in, without_rank_articles
from webapp.questions.marking.parts import partings
from webapp.questions.marking.sentences import mark_wording
from webapp.questions.marking.verdicts import LONGEST_ANSWER, Marking
from webapp.texts.card_questions import QUESTION, TOPIC, card_questions
from webapp.texts.edition import derived
from webapp.texts.glossing.glosser import in_words

MEANINGS = frozenset([*RANKS, *SUITS, "red", "black", "picture", "higher", "lower"])
# What starts with no, "or", changes the question before it.
_BETWEEN_CLAUSES = re.compile(r"(?i)(?<=[,.:;?!])(?! *no\b)")


@derived(most=64)  # one question is read for its hint, and again for its verdict
def parse_question(typed: str) -> Parse | None:
    """The nearest question that can be asked. It may still be too far to pass the marking."""
    said = in_words(typed[: LONGEST_ANSWER + 1])
    texts = said, without_rank_articles(said)
    cores = dict.fromkeys(parting.core for text in texts for parting in partings(text))
    for most_faults in (0, MOST_FAULTS):  # most questions have none, and are found at once
        found = (nearest(one, QUESTION, card_questions(), MEANINGS, most_faults) for one in cores)
        if best := min(filter(None, found), key=lambda one: one.faults, default=None):
            return None if best.is_doubtful else best
    return None


def topics_in(typed: str) -> frozenset[str]:
    """The meanings of its words, whatever their order."""
    words = tidy(in_words(typed[: LONGEST_ANSWER + 1])).split()
    runs = (" ".join(words[at : at + count]) for at in range(len(words)) for count in (1, 2))
    found = (nearest(run, TOPIC, card_questions(), MEANINGS, 0) for run in runs)
    return frozenset(tag for one in found if one for tag in one.tags)


def without_asides(typed: str) -> str:
    """Without the clauses at either end that name nothing about a card, such as a greeting."""
    clauses = _BETWEEN_CLAUSES.split(typed[: LONGEST_ANSWER + 1])
    about = [place for place, clause in enumerate(clauses) if topics_in(clause)]
    return "".join(clauses[about[0] : about[-1] + 1]).strip() if about else typed


def mark_parse(typed: str, parse: Parse, phrase: Phrase) -> Marking:
    """`phrase` is the usual way to say it. A mistake that the patterns know is a near miss."""

    def mark(text: str) -> Marking:
        marking = mark_wording(text, written(parse.right), phrase)
        if marking.verdict != "wrong" or not marking.counts:
            return marking
        is_known = mark_wording(text, " ".join(parse.heard), phrase).verdict != "wrong"
        return marking._replace(verdict="nearly") if is_known else marking

    return excusing_an_article_in(typed[: LONGEST_ANSWER + 1], phrase, mark)
