"""The cookies of practice: who the learner is, and where they are in a sitting."""

from datetime import datetime, timedelta

import msgspec
from flask import g, request, session

from webapp.learning.learners import Learner
from webapp.learning.sitting import Sitting
from webapp.people.codes import token_of
from webapp.people.tokens import is_token, new_token
from webapp.web.classes.turns import CardEndedError, current_turn, own_cookie
from webapp.web.cookies import drop_cookie, seal, set_cookie, unseal
from webapp.web.storage import admit_learner, database, now

LEARNER, SITTING, OFFER = "cairtean-learner", "cairtean-sitting", "cairtean-link"
NEXT_LESSON, LAST_ANSWER = "cairtean-lesson", "cairtean-answer"
NOT_LISTENING = "cairtean-no-listening"
LEARNER_LASTS = timedelta(days=400)  # the most that browsers allow; each visit renews it
SITTING_LASTS = timedelta(hours=3)


class _KeptSitting(msgspec.Struct, array_like=True):
    sitting: Sitting
    until: datetime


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


def _admit_no_pupil() -> None:
    """A pupil's learner comes with their card, so if it is missing the card has ended."""
    raise CardEndedError


def learner() -> Learner:
    """A device whose learner was deleted elsewhere starts afresh with the next page that asks."""
    if current_turn():
        return Learner(database(), token(), _admit_no_pupil)
    if request.method == "GET" and Learner(database(), token()).was_erased():
        g.token = new_token()
        become(g.token)
    return Learner(database(), token(), admit_learner)


def become(other: str | None) -> None:
    """Hands this device to another learner, or to nobody."""
    set_cookie(LEARNER, other or "", LEARNER_LASTS if other else timedelta())
    for own in (SITTING, NEXT_LESSON, LAST_ANSWER):
        drop_cookie(own)
    # A form that the last learner left open must not count for the next.
    session.pop("csrf_token", None)


def current_sitting() -> Sitting | None:
    kept = unseal(request.cookies.get(own_cookie(SITTING), ""), _KeptSitting, "sitting")
    return kept.sitting if kept and now() <= kept.until else None


def keep_sitting(sitting: Sitting) -> None:
    kept = _KeptSitting(sitting, now() + SITTING_LASTS)
    set_cookie(own_cookie(SITTING), seal(kept, "sitting"), SITTING_LASTS)
