"""The path, and the screens of a lesson."""

from contextlib import suppress
from typing import Any

from flask import g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.features.learn.lessons.cookies import (
    LastAnswer,
    answer_above,
    keep_answer,
    remember_next,
)
from webapp.features.learn.lessons.games import game_url, match_under_way
from webapp.features.learn.lessons.journey import Attempt, Journey, attempt_at
from webapp.features.learn.lessons.log import (
    END,
    MOST_ATTEMPTS,
    START,
    Passed,
    note_passed,
    passed_by,
)
from webapp.features.learn.lessons.path import lesson_after, lessons
from webapp.features.learn.lessons.screens import Ask, Lesson, Play, taught
from webapp.gaelic.marking import Verdict
from webapp.questions.asking import QuestionForm, pose, take_answer
from webapp.questions.current_learner import learner
from webapp.storage.database import StorageError
from webapp.web.language import gettext, localised
from webapp.web.problems import Link, quoted, refuse
from webapp.web.storage import now, refusal_for
from webapp.web.tokens import hash_of
from webapp.web.visitor import token

blueprint = localised("learn")
blueprint.add_app_template_global(lessons)
blueprint.add_app_template_global(taught)


def _to_path() -> Link:
    return Link(gettext("Lessons"), url_for("learn.path"))


def _named(name: str) -> Lesson:
    if name not in lessons():
        refuse(404, gettext("There is no lesson called “%(name)s”.", name=quoted(name)), _to_path())
    return lessons()[name]


@blueprint.app_template_global()
def journey() -> Journey:
    """With the database down it is a newcomer's, and `g.unsaved` says why."""
    token()
    try:
        found = Journey(passed_by(learner()))
    except StorageError as error:
        g.unsaved = refusal_for(error).description
        return Journey()
    if request.method == "GET":
        remember_next(found.next if found.log else None)
    return found


def _key(attempt: Attempt, step: str) -> str:
    """The same for each answer to this question by this learner, and for no other."""
    return hash_of(f"{token()} {attempt.lesson.id} {attempt.number} {step}")[:24]


def _address(lesson: Lesson, step: str | None = None, **more: Any) -> str:
    return url_for("learn.lesson", lesson=lesson.id, step=step, **more)


@blueprint.get("/learn")
def path() -> str:
    return render_template("learn/lessons/path.html", so_far=journey())


def _show(attempt: Attempt, step: str, posed: QuestionForm | None = None) -> str:
    screen, last = attempt.screens.get(step), None if posed else answer_above(_key(attempt, step))
    if isinstance(screen, Ask) and not posed:
        posed = pose(screen.ticket(_key(attempt, step)), _to_path())
    return render_template(
        f"learn/lessons/{screen.kind if screen else 'end'}.html",
        attempt=attempt,
        lesson=attempt.lesson,
        step=step,
        screen=screen,
        action=_address(attempt.lesson, step, attempt=attempt.number),
        posed=posed,
        last=last,
        feedback=last and last.feedback,
        under_way=match_under_way(screen) if isinstance(screen, Play) else None,
        following=lesson_after(attempt.lesson),
    )


@blueprint.get("/learn/<lesson>")
def lesson(lesson: str) -> str:
    attempt = journey().attempt_at(_named(lesson))
    step = request.args.get("step", "")
    return _show(attempt, step if step in attempt.steps else attempt.reached)


def _log(*steps: Passed) -> None:
    """A lesson goes on without the database. Its next page says that nothing is being saved."""
    if "unsaved" not in g:
        with suppress(StorageError):
            note_passed(learner(), *steps)


def _pass(attempt: Attempt, step: str, verdict: Verdict | None = None) -> str:
    """Logs the step, and gives the next."""
    passed = [Passed(attempt.lesson.id, attempt.number, step, now(), verdict)]
    following = attempt.having(passed[0]).after(step)
    if following == END:
        passed.append(Passed(attempt.lesson.id, attempt.number, END, now()))
    _log(*passed)
    return following


def _answer(attempt: Attempt, screen: Ask) -> ResponseReturnValue:
    taken = take_answer(Link(gettext("Carry on with the lesson"), _address(attempt.lesson)))
    if isinstance(taken, QuestionForm):
        return _show(attempt, screen.id, taken), taken.status
    verdict = taken.feedback.marking.verdict
    following = _pass(attempt, screen.id, taken.first or verdict)
    repeated = taken.first not in (None, verdict)
    keep_answer(LastAnswer(_key(attempt, following), taken.ticket, taken.given, repeated))
    return redirect(_address(attempt.lesson, following), 303)


@blueprint.post("/learn/<lesson>")
def carry_on(lesson: str) -> ResponseReturnValue:
    wanted, step = _named(lesson), request.args.get("step", "")
    number = min(max(request.args.get("attempt", 1, int), 1), MOST_ATTEMPTS)
    attempt = attempt_at(wanted, journey().log, number)
    screen = attempt.screens.get(step)
    if isinstance(screen, Ask):
        return _answer(attempt, screen)
    if screen is None:  # the lesson has changed under an open page
        return redirect(_address(wanted), 303)
    following = _pass(attempt, step)
    if isinstance(screen, Play) and "skip" not in request.form:
        warned_of = request.form.get("warned_of", "")
        return redirect(game_url(wanted, screen, "resume" in request.form, warned_of), 303)
    return redirect(_address(wanted, following), 303)


@blueprint.post("/learn/<lesson>/again")
def start_again(lesson: str) -> ResponseReturnValue:
    attempt = journey().attempt_at(wanted := _named(lesson))
    if attempt.is_finished:  # so that a second tap starts nothing more
        _log(Passed(wanted.id, min(attempt.number + 1, MOST_ATTEMPTS), START, now()))
    return redirect(_address(wanted, attempt.steps[0]), 303)
