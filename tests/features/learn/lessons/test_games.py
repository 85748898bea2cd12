"""From a lesson into its game, and back."""

from random import Random

import pytest

from tests.players import Player
from tests.pupil import MOST_STEPS
from webapp.features.learn.lessons.path import lessons
from webapp.games import GAMES

FIRST, SECOND, *_ = lessons().values()
WITH_A_GAME = {name: lesson for name, lesson in lessons().items() if lesson.games}


def game_of(lesson):
    (screen,) = lesson.games
    return screen


def into_the_game(walker, lesson):
    walker.open(f"/learn/{lesson.id}").walk(to=game_of(lesson).id)
    return walker.send("learn")


def turn_of(walker):
    return walker.page.select_one("[name=turn]")["value"]


def move(walker):
    return walker.send(walker.page.select_one("[name=turn]").find_parent("form"), auto="1")


def do_the_task(walker):
    """Gives what the task said along the way."""
    told = []
    for _ in range(MOST_STEPS):
        told += [" ".join(one.text.split()) for one in walker.page.select("#task")]
        if walker.page.select("a#lesson.primary"):
            return list(dict.fromkeys(told))
        move(walker)
    raise AssertionError("the task is never done")


def go_back(walker):
    return walker.open(walker.page.select_one("a#lesson")["href"].removeprefix("/en"))


@pytest.mark.parametrize("lesson", WITH_A_GAME.values(), ids=WITH_A_GAME)
def test_the_game_shows_its_task_counts_to_its_goal_and_leads_to_the_next_screen(walker, lesson):
    screen = game_of(lesson)
    assert into_the_game(walker, lesson).response.request.path == f"/en/{screen.game}/play"
    told, times = do_the_task(walker), screen.goal.times
    assert screen.task.en in told[0]
    if times:
        assert [one.split()[-1] for one in told] == [f"{n}/{times}" for n in range(times)]
    following = lesson.screens[lesson.screens.index(screen) + 1].id
    assert go_back(walker).step == walker.open(f"/learn/{lesson.id}").step == following


def test_each_goal_is_the_number_in_its_task():
    numbers = {" one round": 1, " three t": 3, "Play four": 4, " five ": 5, " ten ": 10}
    for lesson in WITH_A_GAME.values():
        task, times = game_of(lesson).task.en, game_of(lesson).goal.times
        assert times == next((number for word, number in numbers.items() if word in task), 0), task


def test_nobody_is_asked_a_question_before_the_lesson_on_answering():
    screen = game_of(FIRST)
    game, chosen = GAMES[screen.game], dict(screen.arguments)
    deal = chosen.pop("deal")
    for seed in range(20):
        position, askers = game.start(game.options(**chosen), deal).position, []
        for _ in range(100):
            if moves := game.legal_moves(position):
                move = Random(seed).choice(moves)
                askers += [move.player] if move.action == "ask" else []
                position = game.perform(position, move).position
        assert (askers, position.winner) == (["a"] * screen.turns, "a")


def test_leaving_during_the_game_does_not_skip_it(walker):
    stamp = turn_of(move(into_the_game(walker, FIRST)))
    assert walker.open(f"/learn/{FIRST.id}").step == game_of(FIRST).id
    assert turn_of(walker.send("learn")) == stamp


@pytest.mark.parametrize("skips", [False, True])
def test_go_fish_is_ordinary_again_after_a_lesson(walker, skips):
    into_the_game(walker, FIRST)
    if skips:
        move(walker).open(f"/learn/{FIRST.id}").go_on()
    else:
        do_the_task(walker)
        go_back(walker)
    player = Player(walker.client, "/en/go-fish/play")
    seated = player.seated
    assert seated.match.position.options == GAMES["go-fish"].options()
    assert "There are four cards in a set." in player.texts(".opening")[0]
    assert (seated.teaching.level_now, seated.teaching.lesson) == ("auto", None)


def test_a_match_under_way_is_lost_only_after_a_warning(walker):
    stamp = turn_of(move(walker.open("/go-fish/play?deal=7")))
    assert "you will lose it" in into_the_game(walker, SECOND).text
    walker.open(f"/learn/{SECOND.id}").go_on()
    assert turn_of(walker.open("/go-fish/play")) == stamp
