"""Storing the answer to a question, wherever it was asked."""

from contextlib import suppress

from flask import request

from webapp.gaelic.marking import Verdict
from webapp.questions.current_learner import learner
from webapp.questions.marking import Marking
from webapp.questions.memory import IN_GAME, Memory
from webapp.questions.question import Question
from webapp.storage.database import StorageError
from webapp.web.problems import Refusal
from webapp.web.storage import now
from webapp.web.tokens import ErasedError, hash_of


def record_answer(
    key: str, question: Question, marking: Marking, prefix: str = ""
) -> Verdict | None:
    """If an answer with this key is stored already, gives the verdict that stands."""
    word, *also = question.charged(marking)
    exercise, zone = prefix + question.exercise, request.form.get("zone", "")
    return learner().record(key, word, exercise, marking.verdict, now(), zone, also)


def record_in_game(key: str, question: Question, marking: Marking) -> None:
    """`key` is any text that names the question. If the answer has no verdict, or cannot be
    stored, play goes on."""
    if marking.counts:
        with suppress(StorageError, ErasedError, Refusal):
            record_answer(hash_of(key)[:24], question, marking, IN_GAME)


def memories_in_game() -> dict[str, Memory]:
    """What the ladder goes by. With the database down, everyone is on its first rung."""
    with suppress(StorageError):
        return learner().knowledge().memories
    return {}
