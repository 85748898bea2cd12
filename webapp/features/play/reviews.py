"""Stores what a learner says in a game. If that cannot be done, play goes on."""

from contextlib import suppress

from flask import request

from webapp.features.play.match import Match
from webapp.features.play.outcome import Answer
from webapp.questions.current_learner import learner
from webapp.storage.database import StorageError
from webapp.web.problems import Refusal
from webapp.web.storage import now
from webapp.web.tokens import ErasedError


def store(match: Match, answer: Answer) -> None:
    """`match` is as it stood when asked, so that a form which is sent twice counts once."""
    key = f"{match.stamp}.{answer.word}"
    with suppress(StorageError, ErasedError, Refusal):
        learner().record(key, *answer, now(), request.form.get("zone", ""))
