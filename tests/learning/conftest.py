import pytest

from webapp.learning.learners import Learner
from webapp.people.tokens import new_token


@pytest.fixture
def learner(database):
    return Learner(database, new_token())
