"""Keeps a sitting, and the learner's place in a long list, in signed cookies."""

from datetime import datetime, timedelta

import msgspec

from webapp.features.learn.practice.scopes import Scope
from webapp.features.learn.practice.sitting import Sitting
from webapp.web.cookies import Cookie
from webapp.web.storage import now
from webapp.web.tokens import hash_of

SITTING = Cookie("cairtean-sitting", "learner", timedelta(hours=3), purpose="sitting")
# Homework is spread over days, with other sittings between.
LIST_PLACE = Cookie("cairtean-list", "learner", timedelta(days=30))


class _KeptSitting(msgspec.Struct, array_like=True):
    sitting: Sitting
    until: datetime


class _ListPlace(msgspec.Struct, array_like=True):
    list_id: str
    to_come: tuple[str, ...]


def _list_id(scope: Scope) -> str:
    return hash_of(" ".join(scope.words))[:12]


def left_of(scope: Scope) -> tuple[str, ...]:
    """The words of this list that finished sittings have not asked. Empty at its start."""
    place = LIST_PLACE.read_sealed(_ListPlace)
    return place.to_come if place and place.list_id == _list_id(scope) else ()


def current_sitting() -> Sitting | None:
    kept = SITTING.read_sealed(_KeptSitting)
    return kept.sitting if kept and now() <= kept.until else None


def keep_sitting(sitting: Sitting) -> None:
    SITTING.write_sealed(_KeptSitting(sitting, now() + SITTING.lasts))
    if sitting.queue:
        return
    if sitting.to_come:
        LIST_PLACE.write_sealed(_ListPlace(_list_id(sitting.scope), sitting.to_come))
    elif left_of(sitting.scope):
        LIST_PLACE.drop()
