"""A pupil's way in and out, and the owner's way back."""

from contextlib import suppress
from datetime import timedelta

from flask import g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from webapp.features.classes.codes import code_in
from webapp.features.classes.guard import WANTED, checked_pupil, note_seen
from webapp.features.classes.keys import held_keys
from webapp.features.classes.task import set_task
from webapp.features.classes.upkeep import keep_alive, try_code
from webapp.features.learn.lessons.path import lessons
from webapp.features.studio.speakers.sign_in import SPEAKER, sign_out
from webapp.storage.database import StorageError
from webapp.web import visitor
from webapp.web.cookies import Cookie, SetAsideError
from webapp.web.keys import take_key
from webapp.web.language import gettext, localised
from webapp.web.news import tell
from webapp.web.page_kinds import learners_page
from webapp.web.visitor import CardEndedError, current_turn

OFFER = Cookie("cairtean-card", "passing", timedelta(minutes=10))
# The lesson that a teacher's link asked for. It waits for whichever pupil turns out to be there.
HOMEWORK = Cookie("cairtean-homework", "device", timedelta(minutes=30))

blueprint = localised("pupil")


def _go(endpoint: str) -> ResponseReturnValue:
    return redirect(url_for(endpoint), 303)


def _homework_url() -> str | None:
    lesson = HOMEWORK.read()
    return url_for("learn.lesson", lesson=lesson) if lesson in lessons() else None


def _homework_or(address: str) -> ResponseReturnValue:
    homework = _homework_url()
    HOMEWORK.drop()
    return redirect(homework or address, 303)


def _code_page(trouble: str = "", typed: str = "") -> str:
    return render_template(
        "classes/code.html",
        trouble=trouble,
        typed=typed,
        is_waiting=visitor.is_waiting(),
        homework=_homework_url(),
    )


def _wrong_code(typed: str = "") -> ResponseReturnValue:
    trouble = gettext("That code is not right. Look at your card, or ask your teacher.")
    return _code_page(trouble, typed), 404


@blueprint.get("/classes/code")
def code_box() -> ResponseReturnValue:
    OFFER.drop()
    if request.args.get("lesson") in lessons():
        HOMEWORK.write(request.args["lesson"])
        if current_turn():
            return _go(".still")  # a family's children may share the device
    return _code_page()


@blueprint.post("/classes/code")
def take_code() -> ResponseReturnValue:
    typed = request.form.get("code", "")[:300]
    if not try_code(code_in(typed)):
        return _wrong_code(typed)
    OFFER.write(code_in(typed))
    return _go(".card")


@blueprint.get("/classes/card")
def card() -> ResponseReturnValue:
    code = take_key(OFFER, "code", code_in)
    if not OFFER.read():
        return _go(".home")
    pupil = try_code(code)
    if pupil is None:
        return _wrong_code()
    return render_template(
        "classes/confirm.html", pupil=pupil, has_teacher=held_keys(), has_speaker=SPEAKER.read()
    )


@blueprint.post("/classes/card")
def confirm() -> ResponseReturnValue:
    code = code_in(OFFER.read())
    pupil = try_code(code) if code else None
    if pupil is None:
        return _go(".card")
    # Another card may have been scanned in another tab.
    shown = request.form.get("pupil", pupil.card), request.form.get("class", pupil.class_id)
    if shown != (pupil.card, pupil.class_id):
        return _go(".card")
    with suppress(StorageError):  # the speaker's cookie goes in any case
        sign_out()
    OFFER.drop()
    visitor.begin_turn(code, pupil.card, pupil.class_id, pupil.times_cleared)
    keep_alive(pupil.class_id, pupil.used_on)
    return _homework_or(url_for(".home"))


@blueprint.get("/classes/me")
@learners_page
def home() -> ResponseReturnValue:
    if not current_turn():
        return _go(".code_box")
    return render_template("classes/me.html", task=set_task())


@blueprint.get("/classes/turn")
def bar() -> str:
    """For the pages that are the same for everyone, whose script puts it in."""
    if turn := current_turn():
        checked_pupil(turn)
    g.shows_turn, g.task = turn, set_task()
    return render_template("classes/bar.html")


@blueprint.get("/classes/still")
def still() -> ResponseReturnValue:
    if not current_turn():
        return _go(".code_box")
    return render_template("classes/confirm.html", pupil=current_turn(), again=True)


@blueprint.post("/classes/still")
def carry_on() -> ResponseReturnValue:
    if turn := current_turn():
        note_seen(turn)
    return _homework_or(session.pop(WANTED, None) or url_for(".home"))


@blueprint.post("/classes/hand-on")
def hand_on() -> ResponseReturnValue:
    visitor.end_turn()
    return _go(".code_box")


@blueprint.get("/classes/owner")
def owner() -> ResponseReturnValue:
    return render_template("classes/owner.html") if visitor.is_waiting() else _go(".home")


@blueprint.post("/classes/owner")
def take_back() -> ResponseReturnValue:
    if current_turn():
        return _go(".home")
    visitor.take_back()
    return _homework_or(url_for("progress.overview"))


@blueprint.errorhandler(CSRFError)
def start_over(error: CSRFError) -> ResponseReturnValue:
    """Changing hands ends every open form, the one that was tapped twice included. A browser that
    was closed forgets them too, and a child has no use for an error page."""
    if request.endpoint == "pupil.take_code":
        message = gettext("This form is too old, or cookies are off. Open the page again.")
        return _code_page(message), 400
    return _go(".card" if request.endpoint == "pupil.confirm" else ".still")


@blueprint.app_errorhandler(SetAsideError)
def wait_for_a_code(error: SetAsideError) -> ResponseReturnValue:
    return _go("pupil.code_box")


@blueprint.app_errorhandler(CardEndedError)
def sign_out_ended(error: CardEndedError) -> ResponseReturnValue:
    visitor.end_turn()
    message = gettext("That card does not work now. Ask your teacher for a new one.")
    return tell(message, url_for("pupil.code_box"))
