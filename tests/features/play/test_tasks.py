"""A lesson's game: its task, and what is left afterwards."""

import pytest

from tests.players import Player
from webapp.features.play.saved import saved_match
from webapp.features.play.tasks import Task, end_task, has_done, set_tasks
from webapp.games import GAMES
from webapp.texts.sentence import Sentence

FIVE_CARDS = Task(Sentence("Cluich còig cairtean.", "Play five cards."), "play", 5)
SHORT_GAME = "/en/go-fish/play?deal=4788&ranks=6&set=2&lesson=first"


@pytest.fixture(autouse=True)
def tasks(app):
    set_tasks(app, lambda lesson, game: FIVE_CARDS if game == "speed" else None)


def as_the_lesson(player, ask, lesson="first"):
    """What `ask` gives, and the match afterwards."""
    headers = {"Cookie": f"{player.cookie.key}={player.cookie.value}"}
    game = GAMES[player.game.game.id]
    with player.client.application.test_request_context(headers=headers):
        return ask(game, lesson), saved_match(game).seated


def test_five_cards_are_five_of_the_learners_own(client):
    player, played = Player(client, "/en/speed/play?deal=2777&lesson=first"), 0
    while played < 5:
        assert player.texts("#task") == [f"Play five cards. {played}/5"]
        assert not as_the_lesson(player, has_done)[0]
        move = player.send(auto="1").game.moves[0]
        played += (move.action, move.player) == ("play", "a")
    assert player.page.select("#lesson.primary") and as_the_lesson(player, has_done)[0]
    assert not as_the_lesson(player, has_done, "another")[0]
    assert Player(client, "/en/speed/play?deal=5").game.position.deal == 5


def test_a_lessons_game_is_the_gentlest_and_the_learners_own_settings_come_back(client):
    Player(client, "/en/go-fish/play?level=type&computer=sharp")
    player = Player(client, SHORT_GAME)
    assert (player.teaching.level, player.game.computers) == ("pick", {"b": "forgetful"})
    _, skipped = as_the_lesson(player, end_task)
    for after in (skipped, player.play_until("[data-result]").send(do="go").seated):
        assert (after.teaching.level, after.match.computers) == ("type", {"b": "sharp"})
        assert after.match.before.options == GAMES["go-fish"].options()
    assert as_the_lesson(player, has_done)[0]


def test_the_learners_own_match_outlasts_a_lesson(client):
    match = Player(client, "/en/go-fish/play?deal=7").send(auto="1").game
    _, after = as_the_lesson(Player(client, "/en/go-fish/play?lesson=first"), end_task)
    assert (after.match, after.teaching.lesson) == (match, None)


def test_the_way_back_is_not_offered_among_the_answers(client):
    player = Player(client, SHORT_GAME)
    assert player.page.select("#lesson")
    player.send(to=player.page.select_one(".near button")["value"])
    assert player.page.select(".asking") and not player.page.select("#offer #lesson")
