"""What a device remembers of the lessons: the answer just given, and the lesson to come back to."""

from datetime import timedelta

import msgspec
from flask import request

from webapp.features.learn.lessons.screens import Lesson
from webapp.questions.exercises import Feedback, Ticket
from webapp.web.cookies import drop_cookie, seal, set_cookie, unseal
from webapp.web.visitor import LAST_ANSWER, LEARNER_LASTS, NEXT_LESSON

ANSWER_LASTS = timedelta(minutes=10)


class LastAnswer(msgspec.Struct, array_like=True):
    shown_at: str  # the key of the step that it stands above
    ticket: Ticket
    given: str
    repeated: bool

    @property
    def feedback(self) -> Feedback | None:
        question = self.ticket.question()
        return Feedback(question, question.mark(self.given)) if question else None


def keep_answer(answer: LastAnswer) -> None:
    set_cookie(LAST_ANSWER, seal(answer, "lesson"), ANSWER_LASTS)


def answer_above(step_key: str) -> LastAnswer | None:
    kept = unseal(request.cookies.get(LAST_ANSWER, ""), LastAnswer, "lesson")
    return kept if kept and kept.shown_at == step_key else None


def remember_next(lesson: Lesson | None) -> None:
    """For the home page's script, since that page is the same for everyone."""
    if lesson:
        set_cookie(NEXT_LESSON, lesson.id, LEARNER_LASTS, for_script=True)
    elif NEXT_LESSON in request.cookies:
        drop_cookie(NEXT_LESSON)
