"""A pupil's way in and out, and the work that they have been set."""

from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from flask import g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from msgspec.structs import replace

from webapp.features.classes.codes import code_in
from webapp.features.classes.report import own_report
from webapp.features.classes.upkeep import keep_alive, try_code
from webapp.features.classes.views.teacher import teachers_keys
from webapp.features.classes.work import Work
from webapp.questions.syllabus import Item
from webapp.storage.database import StorageError
from webapp.texts.card_names import card_name
from webapp.web.cookies import Cookie, SetAsideError
from webapp.web.language import gettext, localised
from webapp.web.news import tell
from webapp.web.storage import database, now
from webapp.web.visitor import CardEndedError, begin_turn, current_turn, end_turn, keep_turn

# In the session: the address that a pupil wanted when they were asked who they are.
WANTED = "wanted"
OFFER = Cookie("cairtean-card", "passing", timedelta(minutes=10))

blueprint = localised("pupil")
blueprint.add_app_template_global(card_name)


class Task(NamedTuple):
    work: Work
    is_begun: bool
    is_done: bool
    left: list[Item]

    @property
    def url(self) -> str:
        if self.work.lesson:
            return url_for("learn.lesson", lesson=self.work.lesson)
        words = ",".join(item.id for item in self.left or self.work.members)
        return url_for("practice.question", words=words)


@blueprint.app_template_global()
def set_task() -> Task | None:
    """None with no pupil, no work or no database."""
    if turn := current_turn():
        with suppress(StorageError):
            report = own_report(database(), turn.class_id, turn.card)
            for me in report.pupils if report.work else ():
                return Task(report.work, me.state != "not-started", me.is_done, report.left_for(me))
    return None


def _go(endpoint: str) -> ResponseReturnValue:
    return redirect(url_for(endpoint), 303)


def _wrong_code(typed: str = "") -> ResponseReturnValue:
    trouble = gettext("That code is not right. Look at your card, or ask your teacher.")
    return render_template("classes/code.html", trouble=trouble, typed=typed), 404


def _offer(code: str) -> ResponseReturnValue:
    OFFER.write(code or "none")
    return _go(".card")


@blueprint.get("/classes/code")
def code_box() -> str:
    OFFER.drop()
    return render_template("classes/code.html")


@blueprint.post("/classes/code")
def take_code() -> ResponseReturnValue:
    typed = request.form.get("code", "")[:300]
    return _offer(code_in(typed)) if try_code(code_in(typed)) else _wrong_code(typed)


@blueprint.get("/classes/card")
def card() -> ResponseReturnValue:
    """The code leaves the address before anything can fail, so no page ever has it to pass on."""
    if "code" in request.args:
        return _offer(code_in(request.args["code"]))
    if not OFFER.read():
        return _go(".home")
    pupil = try_code(code_in(OFFER.read()))
    if pupil is None:
        return _wrong_code()
    is_teacher = bool(teachers_keys())
    return render_template("classes/confirm.html", card=pupil.card, signs_teacher_out=is_teacher)


@blueprint.post("/classes/card")
def confirm() -> ResponseReturnValue:
    code = code_in(OFFER.read())
    pupil = try_code(code) if code else None
    # Another card may have been scanned in another tab.
    if pupil is None or request.form.get("pupil", pupil.card) != pupil.card:
        return _go(".card")
    OFFER.drop()
    begin_turn(code, pupil.card, pupil.class_id, pupil.times_cleared)
    keep_alive(pupil.class_id, pupil.used_on)
    return _go(".home")


@blueprint.get("/classes/me")
def home() -> ResponseReturnValue:
    return render_template("classes/me.html") if current_turn() else _go(".code_box")


@blueprint.get("/classes/turn")
def bar() -> str:
    """For the pages that are the same for everyone, whose script puts it in."""
    g.shows_task = True
    return render_template("classes/bar.html", turn=current_turn())


@blueprint.get("/classes/still")
def still() -> ResponseReturnValue:
    turn = current_turn()
    if turn is None:
        return _go(".code_box")
    return render_template("classes/confirm.html", card=turn.card, again=True)


@blueprint.post("/classes/still")
def carry_on() -> ResponseReturnValue:
    if turn := current_turn():
        keep_turn(replace(turn, seen_at=now()))
    return redirect(session.pop(WANTED, None) or url_for(".home"), 303)


@blueprint.post("/classes/hand-on")
def hand_on() -> ResponseReturnValue:
    end_turn()
    return _go(".code_box")


@blueprint.errorhandler(CSRFError)
def start_over(error: CSRFError) -> ResponseReturnValue:
    """Changing hands ends every open form, the one that was tapped twice included. A browser that
    was closed forgets them too, and a child has no use for an error page."""
    if request.endpoint == "pupil.take_code":
        message = gettext("This form is too old, or cookies are off. Open the page again.")
        return render_template("classes/code.html", trouble=message), 400
    return _go(".still" if request.endpoint == "pupil.hand_on" else ".card")


@blueprint.app_errorhandler(SetAsideError)
def wait_for_a_code(error: SetAsideError) -> ResponseReturnValue:
    return _go("pupil.code_box")


@blueprint.app_errorhandler(CardEndedError)
def sign_out_ended(error: CardEndedError) -> ResponseReturnValue:
    end_turn()
    message = gettext("That card does not work now. Ask your teacher for a new one.")
    return tell(message, url_for("pupil.code_box"))
