import pytest

from tests.games.contests import at_random, share_won
from webapp.games import GAMES


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "deals", "least"),
    [("crazy-eights", 300, 0.58), ("cheat", 100, 0.7), ("catch-the-ten", 150, 0.58)],
)
def test_the_sharp_player_beats_random_play_and_the_easy_one(name, deals, least):
    game = GAMES[name]
    easy, sharp = game.coach.computers.values()
    assert share_won(game, sharp, at_random(1), deals) > least
    assert share_won(game, sharp, easy, deals) > least
