"""Asking one question and taking its answer, on any page. forms.html draws it."""

from datetime import timedelta
from typing import NamedTuple

from flask import request

from webapp.gaelic.marking import Verdict
from webapp.questions.answers import record_answer
from webapp.questions.exercises import Feedback, Ticket
from webapp.questions.marking import LONGEST_ANSWER, is_blank
from webapp.questions.question import Question
from webapp.storage.database import StorageError
from webapp.web.cookies import Cookie, seal, unseal
from webapp.web.language import gettext
from webapp.web.problems import Link, Refusal, refuse
from webapp.web.storage import refusal_for

NOT_LISTENING = Cookie("cairtean-no-listening", "learner", timedelta(hours=1))


class QuestionForm(NamedTuple):
    question: Question
    sealed: str
    # When it is asked again: the answer that was given, why it was not taken, and the status.
    kept: str = ""
    trouble: str = ""
    status: int = 200


class Answered(NamedTuple):
    ticket: Ticket
    given: str
    feedback: Feedback
    # The verdict that stands, if this question was answered before.
    first: Verdict | None


def pose(ticket: Ticket | None, link: Link) -> QuestionForm:
    """Refuses, offering `link`, if the ticket names no question."""
    if ticket and NOT_LISTENING.read():
        ticket = ticket.by_sight()
    return _posed(ticket, link)


def _posed(ticket: Ticket | None, link: Link) -> QuestionForm:
    question = ticket.question() if ticket else None
    if not (ticket and question):
        refuse(400, gettext("That question is no longer here."), link)
    return QuestionForm(question, seal(ticket, "ticket"))


def take_answer(link: Link) -> Answered | QuestionForm:
    """Marks and stores what the form sent. If that cannot be done, gives the question back."""
    ticket = unseal(request.form.get("ticket", ""), Ticket, "ticket")
    if ticket and "cannot_listen" in request.form:
        NOT_LISTENING.write("yes")
        return _posed(ticket.by_sight(), link)
    posed, skipped = _posed(ticket, link), "skip" in request.form
    assert ticket
    given = "" if skipped else given_answer()
    try:
        if len(given) > LONGEST_ANSWER:
            refuse(400, gettext("An answer can have 100 letters at most."))
        if is_blank(given) and not skipped:
            refuse(400, gettext("Give an answer first."))
        marking = posed.question.mark(given)
        if not marking.counts:
            return posed._replace(kept=given, trouble=gettext("Write the number in words."))
        first = record_answer(ticket.key, posed.question, marking)
    except (Refusal, StorageError) as error:
        refusal = refusal_for(error) if isinstance(error, StorageError) else error
        return posed._replace(
            kept=given, trouble=str(refusal.description), status=refusal.code or 503
        )
    return Answered(ticket, given, Feedback(posed.question, marking), first)


def given_answer() -> str:
    """Tiles send a field for each word, and a move sends its card and then its place."""
    fields = [*request.form.getlist("answer"), *request.form.getlist("to")]
    return " ".join(filter(None, fields)).strip()
