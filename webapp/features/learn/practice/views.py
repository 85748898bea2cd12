"""A sitting: the next word or question, the answer to it, and the summary."""

from contextlib import suppress

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from webapp.cards.instructions import Instruction
from webapp.features.learn.practice.choices import asked_scope
from webapp.features.learn.practice.planning import outlook, plan_sitting
from webapp.features.learn.practice.saved import current_sitting, keep_sitting, left_of
from webapp.features.learn.practice.schedule import schedule_of
from webapp.features.learn.practice.scopes import Scope, as_meant
from webapp.features.learn.practice.sitting import Sitting
from webapp.games import GAMES
from webapp.questions.asking import QuestionForm, pose, take_answer
from webapp.questions.current_learner import learner
from webapp.questions.gaps import example_of
from webapp.questions.syllabus import items
from webapp.storage.database import StorageError
from webapp.web.language import gettext, localised
from webapp.web.page_kinds import PageKind, learners_overview, learners_page
from webapp.web.problems import Link
from webapp.web.table import SpotControl, lay_out
from webapp.web.visitor import token

blueprint = localised("practice")
blueprint.add_app_template_global(example_of)


@blueprint.app_template_global()
def table_to_act_on(instruction: Instruction, kept: str) -> dict[str, object]:
    cards = {p: SpotControl("radio", "answer", p, p in kept.split()) for p in instruction.cards()}
    places = {place: SpotControl("submit", "to", place) for place in instruction.places()}
    return {"layout": lay_out(instruction.seen), "controls": cards | places}


def _to_practice() -> Link:
    return Link(gettext("Practice"), url_for("practice.question"))


def _has_nothing_to_go_on_with() -> bool:
    sitting = current_sitting()
    return not request.args and not (sitting and sitting.is_open())


@blueprint.get("/practice")
@PageKind(is_idle=_has_nothing_to_go_on_with)
def question() -> str:
    scope, unknown = asked_scope()
    token()
    sitting = kept = current_sitting()
    if not (sitting and sitting.is_open() and scope in (None, sitting.scope)):
        sitting = _start(scope or Scope())
    if (back := as_meant(request.args.get("back", ""))) in GAMES:
        sitting = replace(sitting, back=back)
    if sitting != kept:
        keep_sitting(sitting)
    head = sitting.queue[0]
    step = (
        {"item": items()[head.word]}
        if head.learn
        else {"posed": pose(sitting.ticket(), _to_practice())}
    )
    return render_template(
        "learn/practice/sitting.html",
        sitting=sitting,
        feedback=sitting.feedback(),
        unknown=unknown,
        **step,
    )


def _start(scope: Scope) -> Sitting:
    schedule = schedule_of(learner())
    return plan_sitting(scope, schedule.memories, schedule.today, left_of(scope))


@blueprint.post("/practice")
@learners_page
def answer() -> ResponseReturnValue:
    sitting = current_sitting()
    if "learnt" in request.form:
        if sitting and sitting.is_open():
            sitting.learnt(request.form["learnt"])
        return _carry_on(sitting)
    taken = take_answer(_to_practice())
    if isinstance(taken, QuestionForm):
        return render_template(
            "learn/practice/sitting.html", sitting=sitting, posed=taken
        ), taken.status
    # A second tap on a sitting's last answer leads to its summary again.
    if not (sitting and (sitting.is_open() or (taken.first and not sitting.queue))):
        sitting = _start(Scope())
    sitting.answered(*taken)
    return _carry_on(sitting)


def _carry_on(sitting: Sitting | None) -> ResponseReturnValue:
    if sitting:
        keep_sitting(sitting)
    return redirect(url_for(".summary" if sitting and not sitting.queue else ".question"), 303)


@blueprint.get("/practice/summary")
@learners_overview
def summary() -> ResponseReturnValue:
    sitting = current_sitting()
    if not sitting or sitting.queue:
        return redirect(url_for(".question"))
    ahead = None
    with suppress(StorageError):  # the answers are in, and the summary is still true
        schedule = schedule_of(learner())
        ahead = outlook(schedule.memories, schedule.today)
    return render_template(
        "learn/practice/summary.html",
        sitting=sitting,
        feedback=sitting.feedback(),
        missed=[items()[word] for word in sitting.missed if word in items()],
        ahead=ahead,
    )
