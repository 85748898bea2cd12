"""The cookies of practice: who the learner is, and where they are in a sitting."""

import zlib
from datetime import timedelta
from typing import TypeVar

import msgspec
from flask import current_app, g, request, session
from itsdangerous import BadData, TimestampSigner
from itsdangerous.encoding import base64_decode, base64_encode

from webapp.learning.learners import Learner
from webapp.learning.sitting import Sitting
from webapp.people.tokens import is_token, new_token
from webapp.web.cookies import drop_cookie, set_cookie
from webapp.web.storage import admit_learner, database, now

Shape = TypeVar("Shape")

LEARNER, SITTING, OFFER = "cairtean-learner", "cairtean-sitting", "cairtean-link"
LEARNER_LASTS = timedelta(days=400)  # the most that browsers allow; each visit renews it
SITTING_LASTS = timedelta(hours=3)


class _Signer(TimestampSigner):
    def get_timestamp(self) -> int:
        return int(now().timestamp())


def _signer(shape: type) -> _Signer:
    return _Signer(current_app.config["SECRET_KEY"], salt=shape.__name__)


def seal(value: msgspec.Struct) -> str:
    packed = base64_encode(zlib.compress(msgspec.msgpack.encode(value)))
    return _signer(type(value)).sign(packed).decode()


def unseal(text: str, shape: type[Shape], lasts: timedelta | None = None) -> Shape | None:
    """None for what is altered, too old, or from a release that had another shape."""
    try:
        packed, sealed_at = _signer(shape).unsign(text, return_timestamp=True)
        value = msgspec.msgpack.decode(zlib.decompress(base64_decode(packed)), type=shape)
    except (BadData, msgspec.DecodeError):
        return None
    # Not itsdangerous's own check, which refuses what a server with a faster clock has signed.
    return None if lasts and now() - sealed_at > lasts else value


def token() -> str:
    """Given before the first answer, so that a double tap on it cannot make two learners."""
    if "token" not in g:
        sent = request.cookies.get(LEARNER, "")
        g.token = sent if is_token(sent) else new_token()
        if g.token != sent or request.method == "GET":
            set_cookie(LEARNER, g.token, LEARNER_LASTS)
    found: str = g.token
    return found


def learner() -> Learner:
    """A device whose learner was deleted elsewhere starts afresh with the next page that asks."""
    if request.method == "GET" and Learner(database(), token()).was_erased():
        g.token = new_token()
        become(g.token)
    return Learner(database(), token(), admit_learner)


def become(other: str | None) -> None:
    """Hands this device to another learner, or to nobody."""
    set_cookie(LEARNER, other or "", LEARNER_LASTS if other else timedelta())
    drop_cookie(SITTING)
    # A form that the last learner left open must not count for the next.
    session.pop("csrf_token", None)


def current_sitting() -> Sitting | None:
    return unseal(request.cookies.get(SITTING, ""), Sitting, SITTING_LASTS)


def keep_sitting(sitting: Sitting) -> None:
    set_cookie(SITTING, seal(sitting), SITTING_LASTS)
