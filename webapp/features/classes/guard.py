"""What happens before each page while a pupil has the device. A view's `PageKind` decides."""

from contextlib import suppress
from datetime import timedelta

from flask import Flask, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from webapp.features.classes.pupils import Pupil, pupil_with
from webapp.features.classes.task import set_task
from webapp.features.classes.upkeep import keep_alive, today
from webapp.storage.database import StorageError
from webapp.web.cookies import SetAsideError
from webapp.web.language import gettext
from webapp.web.page_kinds import PageKind, page_kind
from webapp.web.problems import Link, refuse
from webapp.web.storage import database, now
from webapp.web.visitor import (
    CardEndedError,
    PupilsTurn,
    begin_turn,
    current_turn,
    is_waiting,
    keep_turn,
)

# After this long alone, the device asks who has it before it shows a page.
A_BREAK = timedelta(minutes=20)
# An answer to the page that is open gets longer, for a teacher who talks, but less than a period.
GONE = timedelta(minutes=35)
# The cookie is not sent again with every tap.
SEEN_EVERY = timedelta(minutes=1)
# In the session: the address that a pupil wanted when they were asked who they are.
WANTED, LONGEST_WANTED = "wanted", 1500
# The field that a held form gains when its pupil says that it is theirs.
STILL_ME = "still_me"


def note_seen(turn: PupilsTurn) -> None:
    keep_turn(replace(turn, seen_at=now()))


def checked_pupil(turn: PupilsTurn) -> Pupil | None:
    """None with the database down, when the pupil plays on."""
    with suppress(StorageError):
        pupil = pupil_with(database(), turn.code, today())
        if pupil is None:
            raise CardEndedError
        keep_alive(pupil.class_id, pupil.used_on)
        return pupil
    return None


def _wanted() -> str:
    query = request.query_string.decode()
    return url_for(request.endpoint or "", **request.view_args or {}) + (query and f"?{query}")


def _ask_again() -> ResponseReturnValue:
    session[WANTED] = _wanted() if len(_wanted()) <= LONGEST_WANTED else None
    return redirect(url_for("pupil.still"), 303)


def _hold_form(turn: PupilsTurn) -> ResponseReturnValue:
    """The question carries what was sent, so it is neither lost nor stored for the wrong pupil."""
    g.shows_turn = None
    held = [*request.form.items(multi=True), (STILL_ME, "1")]
    page = render_template(
        "classes/confirm.html", pupil=turn, again=True, held=held, held_for=_wanted()
    )
    return page, 409


def _check_time(turn: PupilsTurn) -> ResponseReturnValue | None:
    alone = now() - turn.seen_at
    if request.method != "POST" and alone > A_BREAK:
        return _ask_again()
    if alone > GONE and STILL_ME not in request.form:
        return _hold_form(turn)
    if abs(alone) > SEEN_EVERY:
        note_seen(turn)
    return None


def _before_page(turn: PupilsTurn, kind: PageKind) -> ResponseReturnValue | None:
    pupil = checked_pupil(turn)
    if question := _check_time(turn):
        return question
    if pupil and pupil.times_cleared != turn.times_cleared:
        # Their sitting would ask for words that they were never taught.
        begin_turn(turn.code, pupil.card, pupil.class_id, pupil.times_cleared)
        return redirect(url_for("pupil.home"), 303)
    if kind.shows_set_work:
        g.task = set_task()
    elif kind.is_idle() and (task := set_task()) and task.state != "done":
        if not task.work.lesson:
            return redirect(task.url, 303)
        g.task = task
    return None


def _guard() -> ResponseReturnValue | None:
    kind, turn = page_kind(), current_turn()
    if kind and is_waiting():
        raise SetAsideError
    if not (kind and turn):
        return None
    g.shows_turn = turn
    if not kind.is_for_pupils:
        link = Link(gettext("Your work"), url_for("pupil.home"))
        refuse(403, gettext("A pupil cannot do that. Ask your teacher."), link)
    # A form finds out that its card has ended when it stores its answer.
    return _check_time(turn) if request.method == "POST" else _before_page(turn, kind)


def install(app: Flask) -> None:
    """After `security`, so that a form is checked first."""
    app.before_request(_guard)
