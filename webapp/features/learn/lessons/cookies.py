"""What a device remembers of the lessons: the answer just given."""

from datetime import timedelta

import msgspec

from webapp.questions.exercises import Feedback, Ticket
from webapp.web.cookies import Cookie

LAST_ANSWER = Cookie("cairtean-answer", "learner", timedelta(days=1), purpose="lesson")


class LastAnswer(msgspec.Struct, array_like=True):
    shown_at: str  # a step's key: its own for a miss, or else the next
    ticket: Ticket
    given: str
    repeated: bool

    @property
    def feedback(self) -> Feedback | None:
        question = self.ticket.question()
        return Feedback(question, question.mark(self.given)) if question else None


def answer_at(step_key: str) -> LastAnswer | None:
    kept = LAST_ANSWER.read_sealed(LastAnswer)
    return kept if kept and kept.shown_at == step_key else None
