"""Carrying progress to another device, leaving this one, and deleting everything."""

from datetime import timedelta

from flask import Response, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from webapp.features.learn.progress.restoring import back_up, catch_up, restore
from webapp.features.learn.progress.views import back_to_progress, to_progress
from webapp.questions.current_learner import learner
from webapp.questions.learners import Knowledge, Learner
from webapp.web.cookies import Cookie
from webapp.web.keys import key_in, take_key
from webapp.web.language import gettext, localised
from webapp.web.page_kinds import owners_page
from webapp.web.problems import Refusal, explain, refuse
from webapp.web.sharing import shared_url
from webapp.web.storage import admit_restored, database
from webapp.web.tokens import ErasedError
from webapp.web.visitor import switch_learner, token

OFFER = Cookie("cairtean-link", "passing", timedelta(minutes=30))

blueprint = localised("devices")


def _offered() -> tuple[str, Knowledge]:
    key = take_key(OFFER)
    linked = Learner(database(), key)
    catch_up(linked)
    known = linked.knowledge()
    if not known.is_stored:
        message = gettext("No progress was found. Check the link, and open it again.")
        refuse(404, message, to_progress())
    return key, known


@blueprint.post("/progress/paste")
@owners_page
def paste() -> ResponseReturnValue:
    """Only the key is read from the link, so this leads to no other site."""
    OFFER.write(key_in(request.form.get("link", "")))
    return redirect(url_for(".join"), 303)


@blueprint.get("/progress/link")
@owners_page
def join() -> ResponseReturnValue:
    key, offered = _offered()
    own = key != token() and learner().knowledge().is_stored
    own_link = shared_url("devices.join", key=token())
    return render_template(
        "learn/progress/join.html", offered=offered.answers, own=own, own_link=own_link
    )


@blueprint.post("/progress/link")
@owners_page
def confirm() -> ResponseReturnValue:
    key, _ = _offered()
    is_same_person = key == token() or not learner().knowledge().is_stored
    # Unless told otherwise they stay: on a shared device they are someone else's answers.
    own = request.form.get("own") if key != token() else None
    if own == "add":
        restore(Learner(database(), key), back_up(learner()), admit_restored)
    if own in ("add", "delete"):
        learner().erase()
    switch_learner(key, is_same_person or own == "add")
    return _handed_over(gettext("Your progress is on this device now."))


@blueprint.post("/progress/leave")
@owners_page
def leave() -> ResponseReturnValue:
    switch_learner(None)
    return _handed_over(gettext("You have left this device."))


@blueprint.post("/progress/delete")
@owners_page
def delete() -> ResponseReturnValue:
    learner().erase()
    switch_learner(None)
    return _handed_over(gettext("Everything was deleted."))


def _this_form() -> list[str | None]:
    # Its token's signature is enough to know the form again.
    return [request.endpoint, request.form.get("csrf_token", "")[-27:]]


def _handed_over(message: str) -> ResponseReturnValue:
    session["handed_over"] = {"form": _this_form(), "message": message}
    return back_to_progress(message)


@blueprint.errorhandler(CSRFError)
def repeat_the_news(error: CSRFError) -> ResponseReturnValue:
    """Handing over ends every open form, the one that was just sent included. A second tap on
    that one is told what the first was, unless the device has been used since."""
    done = session.get("handed_over")
    again = done is not None and done["form"] == _this_form()
    if again and (request.endpoint == "devices.confirm" or not learner().knowledge().is_stored):
        return back_to_progress(session["handed_over"]["message"])
    return explain(error)


@blueprint.app_errorhandler(ErasedError)
def explain_erased(error: ErasedError) -> Response:
    switch_learner(None)
    message = gettext("This progress was deleted on another device. You can start afresh.")
    return explain(Refusal(410, message, to_progress()))
