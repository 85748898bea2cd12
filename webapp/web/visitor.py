"""The cookies of practice: who the learner is, and where they are in a sitting."""

from datetime import timedelta

from flask import g, request, session

from webapp.web.cookies import drop_cookie, set_cookie
from webapp.web.pupil_turn import current_turn
from webapp.web.tokens import is_token, new_token, token_of

LEARNER, SITTING, OFFER = "cairtean-learner", "cairtean-sitting", "cairtean-link"
NEXT_LESSON, LAST_ANSWER = "cairtean-lesson", "cairtean-answer"
NOT_LISTENING = "cairtean-no-listening"
LEARNER_LASTS = timedelta(days=400)  # the most that browsers allow; each visit renews it


def token() -> str:
    """Given before the first answer, so that a double tap on it cannot make two learners."""
    if turn := current_turn():
        return token_of(turn.code)
    if "token" not in g:
        sent = request.cookies.get(LEARNER, "")
        g.token = sent if is_token(sent) else new_token()
        if g.token != sent or request.method == "GET":
            set_cookie(LEARNER, g.token, LEARNER_LASTS)
    found: str = g.token
    return found


def switch_learner(other: str | None) -> None:
    """Hands this device to another learner, or to nobody."""
    set_cookie(LEARNER, other or "", LEARNER_LASTS if other else timedelta())
    for own in (SITTING, NEXT_LESSON, LAST_ANSWER):
        drop_cookie(own)
    # A form that the last learner left open must not count for the next.
    session.pop("csrf_token", None)
