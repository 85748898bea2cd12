"""Keeps a sitting in a signed cookie."""

from datetime import datetime, timedelta

import msgspec
from flask import request

from webapp.features.learn.practice.sitting import Sitting
from webapp.web.cookies import seal, set_cookie, unseal
from webapp.web.pupil_turn import own_cookie
from webapp.web.storage import now
from webapp.web.visitor import SITTING

SITTING_LASTS = timedelta(hours=3)


class _KeptSitting(msgspec.Struct, array_like=True):
    sitting: Sitting
    until: datetime


def current_sitting() -> Sitting | None:
    kept = unseal(request.cookies.get(own_cookie(SITTING), ""), _KeptSitting, "sitting")
    return kept.sitting if kept and now() <= kept.until else None


def keep_sitting(sitting: Sitting) -> None:
    kept = _KeptSitting(sitting, now() + SITTING_LASTS)
    set_cookie(own_cookie(SITTING), seal(kept, "sitting"), SITTING_LASTS)
