"""The cookie by which a fluent speaker is known."""

from flask import g, request

from webapp.features.studio.speakers import membership as speakers
from webapp.features.studio.speakers.membership import Speaker
from webapp.web.cookies import drop_cookie, set_cookie
from webapp.web.language import gettext
from webapp.web.problems import refuse
from webapp.web.pupil_turn import current_turn
from webapp.web.storage import database, now
from webapp.web.tokens import is_token

SPEAKER = "cairtean-speaker"
# Grants nothing. Pages are the same for everyone, so this tells a gloss to link to the studio.
IN_STUDIO = "cairtean-studio"


def current_speaker() -> Speaker | None:
    """Asks the database only if there is a cookie. Not for a page that is public."""
    if "speaker" not in g:
        # A pupil who is lent the device is not lent the studio.
        token = "" if current_turn() else request.cookies.get(SPEAKER, "")
        g.speaker = speakers.signed_in(database(), token, now()) if is_token(token) else None
    found: Speaker | None = g.speaker
    return found


def require_speaker() -> Speaker:
    return current_speaker() or refuse(
        403, gettext("The studio is for invited speakers. Ask whoever runs the site for a link.")
    )


def sign_in(token: str) -> None:
    set_cookie(SPEAKER, token, speakers.SIGN_IN_LASTS)
    set_cookie(IN_STUDIO, "1", speakers.SIGN_IN_LASTS, for_script=True)


def sign_out() -> None:
    speakers.sign_out(database(), request.cookies.get(SPEAKER, ""))
    drop_cookie(SPEAKER)
    drop_cookie(IN_STUDIO)
