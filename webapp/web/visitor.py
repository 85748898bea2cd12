"""Who has the device, and how it changes hands.

Its owner is a learner, and may be a teacher and a speaker too. Lending it to a pupil signs the
teacher and the speaker out, and sets the learner aside until the owner takes it back.
"""

import secrets
from datetime import datetime

import msgspec
from flask import g, request, session

from webapp.cards.pack import Card
from webapp.web.cookies import LONGEST, Cookie, SetAsideError, forget
from webapp.web.storage import now
from webapp.web.tokens import ErasedError, is_token, new_token, token_of

LEARNER = Cookie("cairtean-learner", "learner", LONGEST)
TURN = Cookie("cairtean-pupil", "pupil", LONGEST, purpose="pupil")
# Set between one pupil and the next.
WAITING = Cookie("cairtean-waiting", "device", LONGEST)
# It changes with the hands, which tells a script to clear a page that was left open.
HANDS = Cookie("cairtean-hands", "device", LONGEST, for_script=True)


class CardEndedError(ErasedError):
    """The pupil's login card was replaced, or their class was deleted."""


class PupilsTurn(msgspec.Struct, frozen=True, array_like=True):
    """It is all in a cookie, so that playing needs no database."""

    id: str
    code: str
    card: Card
    class_id: str
    times_cleared: int
    seen_at: datetime


def recognise() -> None:
    """Before anything reads a `Cookie`, since a learner's depend on it."""
    g.turn = TURN.read_sealed(PupilsTurn)
    # A turn that can no longer be read has ended like any other.
    g.is_waiting = g.turn is None and bool(WAITING.read() or TURN.read())


def current_turn() -> PupilsTurn | None:
    turn: PupilsTurn | None = g.get("turn")
    return turn


def is_waiting() -> bool:
    return bool(g.get("is_waiting"))


def known_token() -> str:
    """The learner's, or nothing if they have none yet. It sets no cookie."""
    if turn := current_turn():
        return token_of(turn.code)
    return LEARNER.read() if is_token(LEARNER.read()) else ""


def token() -> str:
    """The learner's. It is given before the first answer, so that a double tap on that cannot make
    two learners, and each visit renews it."""
    if turn := current_turn():
        return token_of(turn.code)
    held = known_token() or new_token()
    if held != LEARNER.read() or (request.method == "GET" and "is_renewed" not in g):
        g.is_renewed = True
        LEARNER.write(held)
    return held


def _end_open_forms() -> None:
    """A form that the last person left open must not count for the next."""
    forget("passing")
    session.clear()
    g.pop("csrf_token", None)


def _clear_open_pages(now_with: str) -> None:
    HANDS.write(f"{now_with}-{secrets.token_hex(4)}")


def switch_learner(other: str | None, is_same_person: bool = False) -> None:
    """Gives the device to another learner, or to nobody. A teacher's keys stay."""
    if current_turn() or is_waiting():
        raise SetAsideError
    if not is_same_person:
        forget("learner")
        _clear_open_pages("owner")
    _end_open_forms()
    if other:
        LEARNER.write(other)


def _change_hands(to: str) -> None:
    forget("pupil", "teacher", "speaker")
    _end_open_forms()
    _clear_open_pages(to)


def keep_turn(turn: PupilsTurn) -> None:
    TURN.write_sealed(turn)
    WAITING.drop()
    g.turn, g.is_waiting = turn, False


def begin_turn(code: str, card: Card, class_id: str, times_cleared: int) -> None:
    """A pupil who already has the device keeps their games."""
    old = current_turn()
    if old and (old.code, old.times_cleared) == (code, times_cleared):
        turn_id = old.id
    else:
        _change_hands("pupil")
        turn_id = secrets.token_hex(3)
    keep_turn(PupilsTurn(turn_id, code, card, class_id, times_cleared, now()))


def end_turn() -> None:
    """If a pupil has the device, it now waits for the next. Call it to sign an adult in."""
    if current_turn():
        _change_hands("nobody")
        WAITING.write("1")
        recognise()


def take_back() -> None:
    """The owner has the device again, with the progress that was set aside."""
    forget("pupil")
    WAITING.drop()
    recognise()


def teacher_leaves() -> None:
    forget("teacher", "passing")
    _clear_open_pages("nobody")
