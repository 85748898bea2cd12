"""What a learner is told about an answer."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from webapp.gaelic.marking import Flaw, Piece, Verdict, differences, differing_words, tidy
from webapp.gaelic.spelling import fold, normalise
from webapp.texts.numbers import MOST_IN_WORDS
from webapp.texts.sentence import Sentence

LONGEST_ANSWER = 100

Half = Literal["", "rank", "suit", "both", "neither"]


class Marking(NamedTuple):
    verdict: Verdict
    typed: Sequence[Piece]
    answer: Sequence[Piece]
    lang: str = "gd"
    reasons: tuple[Flaw, ...] = ()
    # What the learner gave instead, when that is a word or card of ours.
    instead: Sentence | None = None
    # They picked its picture, and so have not seen its name.
    picked: bool = False
    # The learner gave the right word in the wrong form.
    other_form: bool = False
    # Which half of a wrongly named card was right.
    half: Half = ""
    # The word that was being taught, when the learner rightly gave another.
    ours: str = ""
    # The ids of the frame or the words that were at fault, where the marking can tell.
    missed: tuple[str, ...] = ()

    @property
    def counts(self) -> bool:
        """False when the answer is to be given again: it is neither stored nor shown the way."""
        return "digits" not in self.reasons


def in_digits(typed: str, marking: Marking) -> Marking:
    """A small number in digits says nothing of its Gaelic, so it is asked for in words."""
    numbers = [word for word in tidy(typed).split() if word.isdecimal()]
    is_small = any(int(number) <= MOST_IN_WORDS for number in numbers)
    if is_small or numbers == [tidy(typed)]:
        return Marking("wrong", [Piece(printable(typed), False)], [], reasons=("digits",))
    return marking


def is_blank(typed: str) -> bool:
    """Spaces alone are no answer, and should be neither marked nor stored."""
    return not normalise(typed)


def printable(typed: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in typed).split())


def marking_of(
    typed: str, verdict: Verdict, answer: str, reasons: tuple[Flaw, ...] = ()
) -> Marking:
    if verdict == "nearly":
        return Marking(verdict, *differences(typed, answer), reasons=reasons)
    shown = printable(typed)
    return Marking(
        verdict, [Piece(shown, False)] if shown else [], [Piece(answer, False)], reasons=reasons
    )


def wrong_words(typed: str, answer: str) -> Marking:
    """A wrong answer, with the words marked in which it differs from the right one."""
    said = printable(typed).rstrip(".")
    if not said:
        return marking_of(typed, "wrong", answer)
    mine, theirs = (Counter(fold(tidy(text)).split()) for text in (said, answer))
    reason: Flaw = "other-words"
    if mine == theirs:
        reason = "word-order"
    elif mine < theirs:
        reason = "missing-words"
    elif mine > theirs:
        reason = "extra-words"
    pieces = differing_words(said, answer), differing_words(answer, said)
    return Marking("wrong", *pieces, reasons=(reason,))
