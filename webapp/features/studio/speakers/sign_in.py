"""The cookie by which a fluent speaker is known."""

from flask import g

from webapp.features.studio.speakers import membership
from webapp.features.studio.speakers.membership import Speaker
from webapp.web.cookies import Cookie, forget
from webapp.web.language import gettext
from webapp.web.problems import refuse
from webapp.web.storage import database, now
from webapp.web.tokens import is_token
from webapp.web.visitor import end_turn

SPEAKER = Cookie("cairtean-speaker", "speaker", membership.SIGN_IN_LASTS)
# Grants nothing. Pages are the same for everyone, so this tells a gloss to link to the studio.
IN_STUDIO = Cookie("cairtean-studio", "speaker", membership.SIGN_IN_LASTS, for_script=True)


def current_speaker() -> Speaker | None:
    """Asks the database only if there is a cookie. Not for a page that is public."""
    if "speaker" not in g:
        token = SPEAKER.read()
        g.speaker = membership.signed_in(database(), token, now()) if is_token(token) else None
    found: Speaker | None = g.speaker
    return found


def require_speaker() -> Speaker:
    return current_speaker() or refuse(
        403, gettext("The studio is for invited speakers. Ask whoever runs the site for a link.")
    )


def sign_in(token: str) -> None:
    end_turn()
    SPEAKER.write(token)
    IN_STUDIO.write("1")


def sign_out() -> None:
    if token := SPEAKER.read():
        membership.sign_out(database(), token)
    forget("speaker")
