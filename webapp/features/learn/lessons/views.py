"""The path, and the screens of a lesson."""

from typing import Any

from flask import g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.features.learn.lessons.cookies import (
    LAST_ANSWER,
    LastAnswer,
    answer_at,
)
from webapp.features.learn.lessons.journey import Attempt, Journey, attempt_at
from webapp.features.learn.lessons.log import (
    END,
    MOST_ATTEMPTS,
    START,
    Passed,
    note_passed,
    passed_by,
)
from webapp.features.learn.lessons.path import (
    later_groups,
    lesson_after,
    lessons,
    task_in,
    ticket_for,
)
from webapp.features.learn.lessons.screens import Ask, Lesson, Play, taught
from webapp.features.play.tasks import end_task, has_done, set_tasks
from webapp.gaelic.marking import Verdict
from webapp.games import GAMES
from webapp.questions.asking import QuestionForm, pose, take_answer
from webapp.questions.current_learner import learner
from webapp.questions.exercises import Feedback
from webapp.storage.database import StorageError
from webapp.web.language import gettext, localised, text_argument
from webapp.web.news import tell
from webapp.web.page_kinds import learners_overview, learners_page
from webapp.web.problems import Link, quoted, refuse
from webapp.web.storage import now, refusal_for
from webapp.web.tokens import hash_of
from webapp.web.visitor import token

blueprint = localised("learn")
blueprint.add_app_template_global(lessons)
blueprint.add_app_template_global(taught)
blueprint.record_once(lambda state: set_tasks(state.app, task_in))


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
        return Journey(passed_by(learner()))
    except StorageError as error:
        g.unsaved = refusal_for(error).description
        return Journey()


def _key(attempt: Attempt, step: str) -> str:
    """The same for each answer to this question by this learner, and for no other."""
    return hash_of(f"{token()} {attempt.lesson.id} {attempt.number} {step}")[:24]


def _address(lesson: Lesson, step: str | None = None, **more: Any) -> str:
    return url_for("learn.lesson", lesson=lesson.id, step=step, **more)


@blueprint.get("/learn")
@learners_overview
def path() -> str:
    return render_template("learn/lessons/path.html", so_far=journey(), groups=later_groups())


def _miss_at(attempt: Attempt, step: str | None) -> Feedback | None:
    """An answer that was not right, until the learner goes on from it."""
    last = answer_at(_key(attempt, step)) if step else None
    feedback = last.feedback if last else None
    return feedback if feedback and feedback.marking.verdict != "right" else None


def _show(attempt: Attempt, step: str, posed: QuestionForm | None = None) -> str:
    screen, last = attempt.screens.get(step), None if posed else answer_at(_key(attempt, step))
    miss = None if posed else _miss_at(attempt, step)
    if isinstance(screen, Ask) and not (posed or miss):
        posed = pose(ticket_for(attempt.lesson, screen, _key(attempt, step)), _to_path())
    return render_template(
        f"learn/lessons/{'miss' if miss else screen.kind if screen else 'end'}.html",
        attempt=attempt,
        lesson=attempt.lesson,
        step=step,
        screen=screen,
        action=_address(attempt.lesson, step, attempt=attempt.number),
        posed=posed,
        last=last,
        miss=miss,
        feedback=last.feedback if last and not miss else None,
        following=lesson_after(attempt.lesson),
    )


@blueprint.get("/learn/<lesson>")
@learners_page
def lesson(lesson: str) -> ResponseReturnValue:
    attempt = journey().attempt_at(_named(lesson))
    if (step := request.args.get("step", "")) in attempt.steps:
        return _show(attempt, step)
    for screen in attempt.lesson.games:
        if has_done(GAMES[screen.game], lesson):  # this is the way back from it
            return _leave_game(attempt, screen)
    before = attempt.before(attempt.reached)
    return _show(attempt, before if before and _miss_at(attempt, before) else attempt.reached)


def _log(*steps: Passed) -> None:
    """A lesson goes on without the database, and its next page says that nothing is being saved."""
    if "unsaved" in g:  # that page will fail to read it too
        return
    try:
        note_passed(learner(), *steps)
    except StorageError as error:
        g.unwritten = refusal_for(error).description


def _go_to(lesson: Lesson, step: str) -> ResponseReturnValue:
    if "unwritten" in g:
        news = f"{gettext('Your progress is not being saved.')} {g.unwritten}"
        return tell(news, _address(lesson, step))
    return redirect(_address(lesson, step), 303)


def _pass(attempt: Attempt, step: str, verdict: Verdict | None = None) -> str:
    """Logs the step, and gives the next."""
    passed = [Passed(attempt.lesson.id, attempt.number, step, now(), verdict)]
    following = attempt.having(passed[0]).after(step)
    if following == END:
        passed.append(Passed(attempt.lesson.id, attempt.number, END, now()))
    _log(*passed)
    return following


def _leave_game(attempt: Attempt, screen: Play) -> ResponseReturnValue:
    end_task(GAMES[screen.game], attempt.lesson.id)
    return _go_to(attempt.lesson, _pass(attempt, screen.id))


def _play(attempt: Attempt, screen: Play) -> ResponseReturnValue:
    """Starting the game does not pass its screen, so a learner who leaves comes back to it."""
    if "skip" in request.form:
        return _leave_game(attempt, screen)
    arguments: dict[str, Any] = {"lesson": attempt.lesson.id, **screen.arguments}
    address = url_for("play.table", game=screen.game, text=text_argument("both"), **arguments)
    return redirect(address, 303)


def _answer(attempt: Attempt, screen: Ask) -> ResponseReturnValue:
    taken = take_answer(Link(gettext("Carry on with the lesson"), _address(attempt.lesson)))
    if isinstance(taken, QuestionForm):
        return _show(attempt, screen.id, taken), taken.status
    verdict = taken.feedback.marking.verdict
    following = _pass(attempt, screen.id, taken.first or verdict)
    shown_at = following if verdict == "right" else screen.id
    repeated = taken.first not in (None, verdict)
    LAST_ANSWER.write_sealed(
        LastAnswer(_key(attempt, shown_at), taken.ticket, taken.given, repeated)
    )
    return _go_to(attempt.lesson, shown_at)


@blueprint.post("/learn/<lesson>")
@learners_page
def carry_on(lesson: str) -> ResponseReturnValue:
    wanted, step = _named(lesson), request.args.get("step", "")
    number = min(max(request.args.get("attempt", 1, int), 1), MOST_ATTEMPTS)
    attempt = attempt_at(wanted, journey().log, number)
    screen = attempt.screens.get(step)
    if screen is None:  # the lesson has changed under an open page
        return redirect(_address(wanted), 303)
    if "seen" in request.form:
        LAST_ANSWER.drop()
        return _go_to(wanted, attempt.after(step))
    if isinstance(screen, Ask):
        return _answer(attempt, screen)
    if isinstance(screen, Play):
        return _play(attempt, screen)
    return _go_to(wanted, _pass(attempt, step))


@blueprint.post("/learn/<lesson>/again")
@learners_page
def start_again(lesson: str) -> ResponseReturnValue:
    attempt = journey().attempt_at(wanted := _named(lesson))
    if attempt.is_finished:  # so that a second tap starts nothing more
        _log(Passed(wanted.id, min(attempt.number + 1, MOST_ATTEMPTS), START, now()))
    return _go_to(wanted, attempt.steps[0])
