import pytest

from tests.positions import apply
from webapp.cards.game import IllegalMove


@pytest.fixture
def broken_rule():
    def attempt(position, move):
        with pytest.raises(IllegalMove) as refused:
            apply(position, move)
        return refused.value.rule

    return attempt
