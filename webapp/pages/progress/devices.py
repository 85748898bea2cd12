"""Carrying progress to another device, leaving this one, and deleting everything."""

from datetime import timedelta

from flask import Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.learning.learners import Knowledge, Learner
from webapp.pages.practice.choices import qr_svg
from webapp.pages.progress.views import back_to_progress, to_progress
from webapp.people.tokens import is_token
from webapp.web.cookies import drop_cookie, set_cookie
from webapp.web.identity import OFFER, become, learner, token
from webapp.web.language import gettext, localised
from webapp.web.problems import refuse
from webapp.web.storage import database

OFFER_LASTS = timedelta(minutes=30)

blueprint = localised("devices")


@blueprint.get("/progress/link.svg")
def link_picture() -> Response:
    link = url_for(".join", key=token(), _external=True)
    return Response(qr_svg(link), mimetype="image/svg+xml")


def _offered() -> tuple[str, Knowledge]:
    key = request.cookies.get(OFFER, "")
    known = Learner(database(), key).knowledge() if is_token(key) else Knowledge({})
    if not known.memories:
        message = gettext("No progress was found. Check the link, and open it again.")
        refuse(404, message, to_progress())
    return key, known


@blueprint.get("/progress/link")
def join() -> ResponseReturnValue:
    if "key" in request.args:
        # The key leaves the address at once, so no page ever has it to pass on.
        key = request.args["key"].strip()
        set_cookie(OFFER, key if is_token(key) else "", OFFER_LASTS)
        return redirect(url_for(".join"), 303)
    key, offered = _offered()
    own = 0 if key == token() else learner().knowledge().answers
    return render_template("progress/join.html", offered=offered.answers, own=own)


@blueprint.post("/progress/link")
def confirm() -> ResponseReturnValue:
    become(_offered()[0])
    drop_cookie(OFFER)
    return back_to_progress(gettext("Your progress is on this device now."))


@blueprint.post("/progress/leave")
def leave() -> ResponseReturnValue:
    become(None)
    drop_cookie(OFFER)
    return back_to_progress(gettext("You have left this device."))


@blueprint.post("/progress/delete")
def delete() -> ResponseReturnValue:
    learner().erase()
    become(None)
    return back_to_progress(gettext("Everything was deleted."))
