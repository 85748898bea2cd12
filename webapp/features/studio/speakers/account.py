"""A speaker's own page: their credit, their agreement, their recordings, and signing out."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.features.studio.sound import recordings
from webapp.features.studio.speakers import membership
from webapp.features.studio.speakers.joining import credit_fault
from webapp.features.studio.speakers.sign_in import require_speaker, sign_out
from webapp.web.language import gettext, localised
from webapp.web.news import tell
from webapp.web.storage import database

blueprint = localised("account")


def _page(credit: str, fault: str = "") -> ResponseReturnValue:
    speaker = require_speaker()
    page = render_template(
        "studio/account.html",
        credit=credit,
        fault=fault,
        agreement=membership.agreements(database(), speaker)[-1],
        recordings=recordings.recordings_by(database(), speaker)[::-1],
    )
    return page, 400 if fault else 200


def _done(message: str) -> ResponseReturnValue:
    return tell(message, url_for(".page"))


@blueprint.get("/studio/you")
def page() -> ResponseReturnValue:
    return _page(require_speaker().credit)


@blueprint.post("/studio/you")
def change_credit() -> ResponseReturnValue:
    speaker, credit = require_speaker(), membership.tidy_name(request.form.get("credit", ""))
    if fault := credit_fault(credit):
        return _page(credit, fault)
    membership.change_credit(database(), speaker, credit)
    return _done(gettext("The name is saved."))


@blueprint.post("/studio/you/withdraw")
def withdraw() -> ResponseReturnValue:
    speaker = require_speaker()
    if "all" in request.form:
        recordings.withdraw(database(), speaker)
        return _done(gettext("Your recordings were deleted."))
    recordings.withdraw(database(), speaker, request.form["recording"])
    return _done(gettext("The recording was deleted."))


@blueprint.post("/studio/you/leave")
def leave() -> ResponseReturnValue:
    sign_out()
    return redirect(url_for("home.index"), 303)
