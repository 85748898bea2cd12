"""Carrying progress to another device, leaving this one, and deleting everything."""

import re
from datetime import timedelta
from urllib.parse import unquote

from flask import Response, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from webapp.features.learn.progress.restoring import back_up, restore
from webapp.features.learn.progress.views import back_to_progress, private_link, to_progress
from webapp.questions.current_learner import learner
from webapp.questions.learners import Knowledge, Learner
from webapp.web.cookies import drop_cookie, set_cookie
from webapp.web.language import gettext, localised
from webapp.web.problems import Refusal, explain, refuse
from webapp.web.qr import qr_svg
from webapp.web.storage import admit_restored, database
from webapp.web.tokens import ErasedError, is_token
from webapp.web.visitor import OFFER, switch_learner, token

OFFER_LASTS = timedelta(minutes=30)
# A pasted link may have words around it, or be the key alone.
PASTED_KEY = re.compile(r"(?:key=|^)([\w-]{32})(?![\w-])")

blueprint = localised("devices")


@blueprint.get("/progress/link.svg")
def link_picture() -> Response:
    return Response(qr_svg(private_link()), mimetype="image/svg+xml")


def _offer(key: str) -> ResponseReturnValue:
    """The key leaves the address at once, so no page ever has it to pass on."""
    set_cookie(OFFER, key if is_token(key) else "", OFFER_LASTS)
    return redirect(url_for(".join"), 303)


def _offered() -> tuple[str, Knowledge]:
    key = request.cookies.get(OFFER, "")
    known = Learner(database(), key).knowledge() if is_token(key) else Knowledge({})
    if not known.memories:
        message = gettext("No progress was found. Check the link, and open it again.")
        refuse(404, message, to_progress())
    return key, known


def _key_in(text: str) -> str:
    found = PASTED_KEY.search(unquote(text).strip())
    return found[1] if found else ""


@blueprint.post("/progress/paste")
def paste() -> ResponseReturnValue:
    """Only the key is read from the link, so this leads to no other site."""
    return _offer(_key_in(request.form.get("link", "")))


@blueprint.get("/progress/link")
def join() -> ResponseReturnValue:
    if "key" in request.args:
        return _offer(_key_in(request.args["key"]))
    key, offered = _offered()
    own = 0 if key == token() else learner().knowledge().answers
    return render_template(
        "learn/progress/join.html", offered=offered.answers, own=own, own_link=private_link()
    )


@blueprint.post("/progress/link")
def confirm() -> ResponseReturnValue:
    key, _ = _offered()
    # Unless told otherwise they stay: on a shared device they are someone else's answers.
    own = request.form.get("own") if key != token() else None
    if own == "add":
        restore(Learner(database(), key), back_up(learner()), admit_restored)
    if own in ("add", "delete"):
        learner().erase()
    return _hand_over(key, gettext("Your progress is on this device now."))


@blueprint.post("/progress/leave")
def leave() -> ResponseReturnValue:
    return _hand_over(None, gettext("You have left this device."))


@blueprint.post("/progress/delete")
def delete() -> ResponseReturnValue:
    learner().erase()
    return _hand_over(None, gettext("Everything was deleted."))


def _this_form() -> list[str | None]:
    # Its token's signature is enough to know the form again.
    return [request.endpoint, request.form.get("csrf_token", "")[-27:]]


def _hand_over(key: str | None, message: str) -> ResponseReturnValue:
    switch_learner(key)
    drop_cookie(OFFER)
    session["handed_over"] = {"form": _this_form(), "message": message}
    return back_to_progress(message)


@blueprint.errorhandler(CSRFError)
def repeat_the_news(error: CSRFError) -> ResponseReturnValue:
    """Handing over ends every open form, the one that was just sent included. A second tap on
    that one is told what the first was, unless the device has been used since."""
    done = session.get("handed_over")
    again = done is not None and done["form"] == _this_form()
    if again and (request.endpoint == "devices.confirm" or not learner().knowledge().answers):
        return back_to_progress(session["handed_over"]["message"])
    return explain(error)


@blueprint.app_errorhandler(ErasedError)
def explain_erased(error: ErasedError) -> Response:
    switch_learner(None)
    message = gettext("This progress was deleted on another device. You can start afresh.")
    return explain(Refusal(410, message, to_progress()))
