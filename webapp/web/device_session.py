"""A device changing hands, between pupils and their teacher. It has one of them at a time."""

import secrets

from flask import g, request, session

from webapp.cards.pack import Card
from webapp.web.cookies import drop_cookie, set_cookie
from webapp.web.pupil_turn import (
    LASTS,
    PUPIL,
    PupilsTurn,
    cookies_of_turns,
    current_turn,
    keep_turn,
)
from webapp.web.storage import now
from webapp.web.tokens import is_token
from webapp.web.visitor import LAST_ANSWER, NEXT_LESSON, NOT_LISTENING, OFFER

TEACHER, CODE_OFFER, KEY_OFFER = "cairtean-teacher", "cairtean-card", "cairtean-class-link"
# Grants nothing. It changes with the hands, which tells static/js/whose-turn.js to clear a page.
HANDS = "cairtean-hands"
MOST_CLASSES = 20


def _drop(*names: str) -> None:
    for name in names:
        if name in request.cookies:
            drop_cookie(name)


def _change_hands(to: str) -> None:
    _drop(*cookies_of_turns(), LAST_ANSWER, NEXT_LESSON, NOT_LISTENING)
    _drop(OFFER, CODE_OFFER, KEY_OFFER)
    session.clear()  # and with it every form that was left open
    g.pop("csrf_token", None)
    set_cookie(HANDS, f"{to}-{secrets.token_hex(4)}", LASTS, for_script=True)


def begin_turn(code: str, card: Card, class_id: str, times_cleared: int) -> None:
    """A pupil who already has the device keeps their games."""
    old = current_turn()
    if old and (old.code, old.times_cleared) == (code, times_cleared):
        _drop(CODE_OFFER)
        turn_id = old.id
    else:
        _change_hands("pupil")
        turn_id = secrets.token_hex(3)
    _drop(TEACHER)
    keep_turn(PupilsTurn(turn_id, code, card, class_id, times_cleared, now()))


def sign_out() -> None:
    """Whether a pupil has the device or a teacher."""
    _change_hands("nobody")
    _drop(PUPIL, TEACHER)
    g.turn = None


def teachers_keys() -> list[str]:
    sent = "" if current_turn() else request.cookies.get(TEACHER, "")
    return list(filter(is_token, sent.split(".")))[-MOST_CLASSES:]


def keep_keys(keys: list[str]) -> None:
    """The last is the newest. A pupil who has the device is signed out."""
    if current_turn():
        _change_hands("teacher")
        _drop(PUPIL)
        g.turn = None
    set_cookie(TEACHER, ".".join(keys[-MOST_CLASSES:]), LASTS)


def keep_key(key: str) -> None:
    keep_keys([*(old for old in teachers_keys() if old != key), key])
