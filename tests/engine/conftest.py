import pytest

from webapp.engine import games
from webapp.engine.refusals import IllegalMove


@pytest.fixture
def broken_rule():
    def attempt(position, move):
        with pytest.raises(IllegalMove) as refused:
            games.apply(position, move)
        return refused.value.rule

    return attempt
