"""What comes of one action of the reader's."""

from typing import NamedTuple

from msgspec.structs import replace

from webapp.cards.position import Move
from webapp.cards.wording import Wording
from webapp.features.play.match import Match
from webapp.gaelic.marking import Verdict
from webapp.questions.marking import Marking


class Answer(NamedTuple):
    """Gaelic that the reader gave unaided, to be stored as a review."""

    word: str
    exercise: str
    verdict: Verdict


class Outcome(NamedTuple):
    """The match afterwards. Anything more is said once and not kept."""

    match: Match
    refusal: tuple[Wording, ...] = ()
    rule: str | None = None  # the one that was broken
    is_hint: bool = False
    asking: Move | None = None  # a legal move that waits for its card's name, or its sentence
    marking: Marking | None = None  # of a wrong one
    is_handing_over: bool = False  # the reader said yes, and has still to pick the cards
    answer: Answer | None = None

    @property
    def is_plain(self) -> bool:
        """There is nothing to say but the game itself."""
        return self == Outcome(self.match, answer=self.answer)


def moved(match: Match, move: Move) -> Match:
    turn = match.next_turn()
    turn.make(move)
    if match.pace == "learner":
        match.game.coach.answer(turn, move)
    coached = max(0, match.coached - 1) if match.is_readers_move else match.coached
    return replace(match.after(turn), coached=coached)
