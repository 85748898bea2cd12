"""The learner whose answers this request stores."""

from flask import request

from webapp.questions.learners import Learner
from webapp.web.storage import admit_learner, database
from webapp.web.visitor import CardEndedError, current_turn, switch_learner, token


def _admit_no_pupil() -> None:
    """A pupil's learner comes with their card, so if it is missing the card has ended."""
    raise CardEndedError


def learner() -> Learner:
    """A device whose learner was deleted elsewhere starts afresh with the next page that asks."""
    if current_turn():
        return Learner(database(), token(), _admit_no_pupil)
    if request.method == "GET" and Learner(database(), token()).was_erased():
        switch_learner(None)
    return Learner(database(), token(), admit_learner)
