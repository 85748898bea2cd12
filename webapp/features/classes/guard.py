"""What happens before each page while a pupil has the device."""

from contextlib import suppress
from datetime import timedelta

from flask import Flask, current_app, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from webapp.features.classes.pupils import Pupil, pupil_with
from webapp.features.classes.upkeep import keep_alive, today
from webapp.features.classes.views.pupil import WANTED, set_task
from webapp.features.learn.lessons.journey import attempt_at
from webapp.features.learn.lessons.log import passed_by
from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.practice.saved import current_sitting
from webapp.features.play.saved import saved_match
from webapp.games import GAMES
from webapp.questions.current_learner import learner
from webapp.storage.database import StorageError
from webapp.web.delivery import PRIVATE, policy_of
from webapp.web.language import gettext
from webapp.web.problems import Link, refuse
from webapp.web.storage import database, now
from webapp.web.visitor import CardEndedError, PupilsTurn, begin_turn, current_turn, keep_turn

# After this long alone, the device asks who has it once what is under way has ended.
A_BREAK = timedelta(minutes=20)
# No lesson has a pause so long, so it asks before it takes anything more.
GONE = timedelta(hours=2)
# The cookie is not sent again with every tap.
SEEN_EVERY = timedelta(minutes=1)
LONGEST_WANTED = 1500
# The field that a held form gains when its pupil says that it is theirs.
STILL_ME = "still_me"

PUPILS_PARTS = ("practice", "learn", "play", "progress")
OVERVIEWS = ("learn.path", "progress.overview", "practice.summary")


def _is_sitting() -> bool:
    sitting = current_sitting()
    return bool(sitting and sitting.is_open())


def _is_playing(name: str) -> bool:
    saved = saved_match(GAMES[name]) if name in GAMES else None
    return bool(saved and saved.is_under_way and "fresh" not in request.args)


def _is_learning(name: str) -> bool:
    with suppress(StorageError):
        passed = passed_by(learner(), name) if name in lessons() else []
        return bool(passed) and not attempt_at(lessons()[name], passed).is_finished
    return True


def _is_under_way() -> bool:
    """Whether the request goes on with a lesson, sitting or game."""
    named = request.view_args or {}
    if request.method == "POST" or request.endpoint == "practice.summary":
        return True
    if request.endpoint == "practice.question":
        return "back" in request.args or (_is_sitting() and not request.args)
    if request.endpoint == "play.table":
        return "lesson" in request.args or _is_playing(named["game"])
    if request.endpoint == "learn.lesson":
        return "step" in request.args or _is_learning(named["lesson"])
    return False


def _start_afresh(turn: PupilsTurn, pupil: Pupil) -> ResponseReturnValue:
    """The sitting of a pupil who was cleared would ask for words that they were never taught."""
    begin_turn(turn.code, pupil.card, pupil.class_id, pupil.times_cleared)
    return redirect(url_for("pupil.home"), 303)


def _check_card(turn: PupilsTurn) -> ResponseReturnValue | None:
    """With the database down the pupil plays on. A POST finds out when it stores its answer."""
    with suppress(StorageError):
        pupil = pupil_with(database(), turn.code, today())
        if pupil is None:
            raise CardEndedError
        keep_alive(pupil.class_id, pupil.used_on)
        if pupil.times_cleared != turn.times_cleared:
            return _check_time(turn) or _start_afresh(turn, pupil)
    return None


def _wanted() -> str:
    query = request.query_string.decode()
    return url_for(request.endpoint or "", **request.view_args or {}) + (query and f"?{query}")


def _ask_again(is_gone: bool) -> ResponseReturnValue:
    """They go on to where they meant to, but on another day the set work comes before the new."""
    goes_on = len(_wanted()) <= LONGEST_WANTED and (not is_gone or _is_under_way())
    session[WANTED] = _wanted() if goes_on else None
    return redirect(url_for("pupil.still"), 303)


def _hold_form(turn: PupilsTurn) -> ResponseReturnValue:
    """The question carries what was sent, so it is neither lost nor stored for the wrong pupil."""
    g.shows_turn = None
    held = [*request.form.items(multi=True), (STILL_ME, "1")]
    page = render_template(
        "classes/confirm.html", card=turn.card, again=True, held=held, held_for=_wanted()
    )
    return page, 409


def _check_time(turn: PupilsTurn) -> ResponseReturnValue | None:
    if STILL_ME in request.form:
        keep_turn(replace(turn, seen_at=now()))
        return None
    alone = now() - turn.seen_at
    if alone > GONE and request.method == "POST":
        return _hold_form(turn)
    if alone > GONE or (alone > A_BREAK and not _is_under_way()):
        return _ask_again(alone > GONE)
    if abs(alone) > SEEN_EVERY:
        keep_turn(replace(turn, seen_at=now()))
    return None


def _put_task_first() -> ResponseReturnValue | None:
    if request.endpoint == "practice.question" and not (request.args or _is_sitting()):
        task = set_task()
        if task and not task.is_done and not task.work.lesson:
            return redirect(task.url, 303)
        g.shows_task = True
    elif request.endpoint in OVERVIEWS:
        g.shows_task = True
    return None


def is_public_page() -> bool:
    return policy_of(current_app.view_functions.get(request.endpoint or "")) is not PRIVATE


def _guard() -> ResponseReturnValue | None:
    turn = None if is_public_page() else current_turn()
    if turn is None:
        return None
    if request.blueprint == "devices" or request.endpoint == "progress.restore":
        g.shows_turn = turn
        link = Link(gettext("Your work"), url_for("pupil.home"))
        refuse(403, gettext("A pupil cannot do that. Ask your teacher."), link)
    if request.endpoint == "pupil.bar":
        return _check_card(turn)
    if request.blueprint not in PUPILS_PARTS and request.endpoint != "pupil.home":
        return None
    g.shows_turn = turn
    if request.method == "POST":
        return _check_time(turn)
    return _check_card(turn) or _check_time(turn) or _put_task_first()


def install(app: Flask) -> None:
    """After `security`, so that a form is checked first."""
    app.before_request(_guard)
    app.add_template_global(is_public_page)
