"""Keeps a sitting in a signed cookie."""

from datetime import datetime, timedelta

import msgspec

from webapp.features.learn.practice.sitting import Sitting
from webapp.web.cookies import Cookie
from webapp.web.storage import now

SITTING = Cookie("cairtean-sitting", "learner", timedelta(hours=3), purpose="sitting")


class _KeptSitting(msgspec.Struct, array_like=True):
    sitting: Sitting
    until: datetime


def current_sitting() -> Sitting | None:
    kept = SITTING.read_sealed(_KeptSitting)
    return kept.sitting if kept and now() <= kept.until else None


def keep_sitting(sitting: Sitting) -> None:
    SITTING.write_sealed(_KeptSitting(sitting, now() + SITTING.lasts))
