"""A sitting: the next word or question, the answer to it, and the summary."""

from contextlib import suppress

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.learning import gaps
from webapp.learning.days import study_day
from webapp.learning.marking import LONGEST_ANSWER
from webapp.learning.planning import outlook, plan_sitting
from webapp.learning.scopes import Scope
from webapp.learning.sitting import Feedback, Sitting, Ticket
from webapp.learning.syllabus import items
from webapp.pages.practice.choices import asked_scope
from webapp.pages.table import Control, lay_out
from webapp.storage.database import StorageError
from webapp.web.cookies import seal, unseal
from webapp.web.identity import current_sitting, keep_sitting, learner, token
from webapp.web.language import gettext, localised
from webapp.web.problems import Refusal, WayOn, refuse
from webapp.web.storage import now, refusal_for

blueprint = localised("practice")


@blueprint.get("/practice")
def question() -> str:
    scope, unknown = asked_scope()
    token()
    sitting = current_sitting()
    if not (sitting and sitting.is_open() and scope in (None, sitting.scope)):
        sitting = _start(scope or Scope())
    page = {"sitting": sitting, "feedback": sitting.feedback(), "unknown": unknown}
    step = sitting.queue[0]
    if step.learn:
        item, example = items()[step.word], gaps.example_of(step.word)
        return render_template("practice/learn.html", item=item, example=example, **page)
    return ask(sitting.ticket(), **page)


def _start(scope: Scope) -> Sitting:
    known = learner().knowledge()
    sitting = plan_sitting(scope, known.memories, study_day(now(), known.time_zone))
    keep_sitting(sitting)
    return sitting


def ask(ticket: Ticket, **page: object) -> str:
    asked = ticket.question()
    if asked and (instruction := asked.instruction):
        kept = str(page.get("kept")).split()
        cards = {p: Control("radio", "answer", p, p in kept) for p in instruction.cards()}
        places = {place: Control("submit", "to", place) for place in instruction.places()}
        page |= {"layout": lay_out(instruction.position), "controls": cards | places}
    return render_template(
        "practice/question.html", question=asked, ticket=seal(ticket, "ticket"), **page
    )


@blueprint.post("/practice")
def answer() -> ResponseReturnValue:
    sitting = current_sitting()
    if "learnt" in request.form:
        if sitting and sitting.is_open():
            sitting.learnt(request.form["learnt"])
        return _carry_on(sitting)
    ticket = unseal(request.form.get("ticket", ""), Ticket, "ticket")
    asked = ticket.question() if ticket else None
    if not (ticket and asked):
        way_on = WayOn(gettext("Practice"), url_for(".question"))
        refuse(400, gettext("That question is no longer here."), way_on)
    given = _given()
    try:
        if len(given) > LONGEST_ANSWER:
            refuse(400, gettext("An answer can have 100 letters at most."))
        marking = asked.mark(given)
        zone = request.form.get("zone", "")
        first = learner().record(
            ticket.key, ticket.word, ticket.exercise, marking.verdict, now(), zone
        )
    except (Refusal, StorageError) as error:
        refusal = refusal_for(error) if isinstance(error, StorageError) else error
        page = ask(ticket, sitting=sitting, kept=given, trouble=refusal.description)
        return page, refusal.code or 503
    # A second tap on a sitting's last answer leads to its summary again.
    if not (sitting and (sitting.is_open() or (first and not sitting.queue))):
        sitting = _start(Scope())
    sitting.answered(ticket, given, Feedback(asked, marking), first)
    return _carry_on(sitting)


def _given() -> str:
    """An instruction is answered with a card and a place, and anything else with one field."""
    if "skip" in request.form:
        return ""
    return " ".join([*request.form.getlist("answer")[:1], *request.form.getlist("to")[:1]]).strip()


def _carry_on(sitting: Sitting | None) -> ResponseReturnValue:
    if sitting:
        keep_sitting(sitting)
    return redirect(url_for(".summary" if sitting and not sitting.queue else ".question"), 303)


@blueprint.get("/practice/summary")
def summary() -> ResponseReturnValue:
    sitting = current_sitting()
    if not sitting or sitting.queue:
        return redirect(url_for(".question"))
    ahead = None
    with suppress(StorageError):  # the answers are in, and the summary is still true
        known = learner().knowledge()
        ahead = outlook(known.memories, study_day(now(), known.time_zone))
    return render_template(
        "practice/summary.html",
        sitting=sitting,
        feedback=sitting.feedback(),
        missed=[items()[word] for word in sitting.missed],
        ahead=ahead,
    )
