"""What a learner is told about an answer."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from webapp.gaelic.marking import Flaw, Piece, Verdict, differences
from webapp.gaelic.spelling import normalise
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
