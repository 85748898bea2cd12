"""A speaker's private link, and the one form that confirms it."""

from flask import redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.features.studio.speakers import membership
from webapp.features.studio.speakers.sign_in import current_speaker, sign_in
from webapp.web.keys import key_in
from webapp.web.language import gettext, localised
from webapp.web.problems import refuse
from webapp.web.storage import database, now
from webapp.web.tokens import hash_of, new_token

LICENCE = "CC BY-SA 4.0"
LICENCE_URL = "https://creativecommons.org/licenses/by-sa/4.0/"

blueprint = localised("joining")


def _key() -> str:
    """It is in the query, which a proxy's log can leave out. It works once, so it can stay in the
    address, and a speaker can move from a chat app's browser to their own."""
    return key_in(request.args.get("key", ""))


def terms() -> list[str]:
    """What a speaker is told, and last what they tick."""
    return [
        gettext("Everyone who uses the site will see and hear your work, children too."),
        gettext("Others may copy it and change it. They must credit you, and share it likewise."),
        gettext(
            "You can withdraw your recordings at any time. "
            "We cannot get back copies that people have already downloaded."
        ),
        gettext(
            "Your work and your name may be published with the site's code. "
            "We cannot take them back from other sites, from backups or from the code's history."
        ),
        gettext(
            "I am 18 or older. I agree to share my corrections and recordings "
            "under the licence %(licence)s.",
            licence=LICENCE,
        ),
    ]


def credit_fault(credit: str) -> str:
    too_long = len(credit) > membership.LONGEST_NAME
    return gettext("That is too long. Type fewer letters.") if too_long else ""


def _spent() -> ResponseReturnValue:
    message = gettext(
        "This link was used already, or it is too old. Ask whoever runs the site for a new one."
    )
    if not current_speaker():
        refuse(410, message)
    return redirect(url_for("studio.desk"), 303)  # people come back by the link that they came by


def _form(key: str, credit: str | None = None, fault: str = "") -> ResponseReturnValue:
    speaker = membership.invited(database(), key, now())
    if speaker is None:
        return _spent()
    session.setdefault("device", new_token())
    page = render_template(
        "studio/join.html",
        key=key,
        credit=speaker.credit if credit is None else credit,
        fault=fault,
        terms=terms(),
        licence=LICENCE,
        licence_url=LICENCE_URL,
    )
    return page, 400 if fault else 200


@blueprint.get("/studio/join")
def offer() -> ResponseReturnValue:
    return _form(_key())


@blueprint.post("/studio/join")
def confirm() -> ResponseReturnValue:
    key = _key()
    credit = membership.tidy_name(request.form.get("credit", ""))
    if not request.form.get("agree"):
        return _form(key, credit, gettext("Tick the box if you agree."))
    if fault := credit_fault(credit):
        return _form(key, credit, fault)
    # The same again for a second tap, or a tap after a lost answer, but only on this device.
    token = hash_of(key + session.setdefault("device", new_token()))[:32]
    agreement = "\n".join([*terms(), LICENCE_URL])
    if not membership.confirm(database(), key, token, credit, agreement, now()):
        return _spent()
    sign_in(token)
    return redirect(url_for("studio.desk"), 303)
