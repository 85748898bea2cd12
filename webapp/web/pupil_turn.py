"""A pupil's turn on a device. It is all in a cookie, so that playing needs no database."""

from datetime import datetime, timedelta

import msgspec
from flask import g, request

from webapp.cards.pack import Card
from webapp.web.cookies import seal, set_cookie, unseal
from webapp.web.tokens import ErasedError

PUPIL = "cairtean-pupil"
LASTS = timedelta(days=400)


class CardEndedError(ErasedError):
    """The pupil's login card was replaced, or their class was deleted."""


class PupilsTurn(msgspec.Struct, frozen=True, array_like=True):
    id: str
    code: str
    card: Card
    class_id: str
    times_cleared: int
    seen_at: datetime
    # Whether the device has been left alone since the pupil last said who they are.
    was_left: bool = False


def current_turn() -> PupilsTurn | None:
    """Not for a page that is public."""
    if "turn" not in g:
        sent = request.cookies.get(PUPIL)
        g.turn = unseal(sent, PupilsTurn, "pupil") if sent else None
    found: PupilsTurn | None = g.turn
    return found


def keep_turn(turn: PupilsTurn) -> None:
    g.turn = turn
    set_cookie(PUPIL, seal(turn, "pupil"), LASTS)


def own_cookie(name: str) -> str:
    """Each turn has cookies of its own. So what the device had before lies untouched, and a reply
    that comes after the device was handed on leaves nothing that the next pupil could open."""
    turn = current_turn()
    return f"{name}.{turn.id}" if turn else name


def cookies_of_turns() -> list[str]:
    return [name for name in request.cookies if name.startswith("cairtean-") and "." in name]
