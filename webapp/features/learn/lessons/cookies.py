"""What a device remembers of the lessons: the answer just given, and the lesson to come back to."""

from datetime import timedelta

import msgspec

from webapp.features.learn.lessons.screens import Lesson
from webapp.questions.exercises import Feedback, Ticket
from webapp.web.cookies import LONGEST, Cookie

LAST_ANSWER = Cookie("cairtean-answer", "learner", timedelta(days=1), purpose="lesson")
NEXT_LESSON = Cookie("cairtean-lesson", "passing", LONGEST, for_script=True)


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


def remember_next(lesson: Lesson | None) -> None:
    """For the home page's script, since that page is the same for everyone."""
    if lesson:
        NEXT_LESSON.write(lesson.id)
    else:
        NEXT_LESSON.drop()
