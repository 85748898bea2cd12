"""From a lesson into its game, and back."""

from random import Random

import pytest

from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.lessons.screens import Play
from webapp.games import GAMES

FIRST, SECOND, *_ = lessons().values()


def game_of(lesson):
    return next(screen for screen in lesson.screens if isinstance(screen, Play))


def at_the_game(walker, lesson):
    return walker.open(f"/learn/{lesson.id}?step={game_of(lesson).id}")


def turn_of(walker):
    return walker.page.select_one("[name=turn]")["value"]


def to_own_turn(walker):
    for _ in range(20):
        if not walker.page.select("[name=reply]"):
            return walker
        walker.send("move", auto="1")
    raise AssertionError("the questions do not end")


def begin_a_match(walker):
    """Gives the stamp of a match that has had a move."""
    turn = turn_of(walker.open("/go-fish/play?deal=7"))
    walker.send(walker.page.select_one("[name=turn]").find_parent("form"), auto="1")
    moved = turn_of(walker.open("/go-fish/play"))
    assert moved != turn
    return moved


@pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())
def test_the_game_opens_and_leads_back_to_the_next_screen(walker, lesson):
    at_the_game(walker, lesson).send("learn")
    assert (walker.status, walker.response.request.path) == (
        200,
        f"/en/{game_of(lesson).game}/play",
    )
    walker.open(walker.page.select_one("a#lesson")["href"].removeprefix("/en"))
    assert walker.step == lesson.screens[lesson.screens.index(game_of(lesson)) + 1].id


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


def test_a_match_under_way_is_lost_only_after_a_warning(walker):
    stamp = begin_a_match(walker)
    assert "you will lose it" in at_the_game(walker, SECOND).text
    assert turn_of(walker.send("learn", resume="1")) == stamp
    assert to_own_turn(walker).page.select_one("a#lesson")["href"] == f"/en/learn/{SECOND.id}"
    assert turn_of(at_the_game(walker, SECOND).send("learn")) != stamp
    assert "you will lose it" not in at_the_game(walker, SECOND).text


@pytest.mark.parametrize(
    "lesson", [one for one in lessons().values() if game_of(one).stops_early], ids=lambda x: x.id
)
def test_a_game_that_stops_early_says_when_and_is_no_loss(walker, lesson):
    screen = game_of(lesson)
    at_the_game(walker, lesson).send("learn")
    for _ in range(screen.turns):
        assert not walker.page.select("#lesson.primary")
        walker.send("move", auto="1")
    assert to_own_turn(walker).page.select("#lesson.primary")
    assert "you will lose it" not in at_the_game(walker, lesson).text
    assert turn_of(walker.send("learn")).endswith(".0")


def test_a_match_begun_in_another_tab_is_asked_about(walker):
    form = at_the_game(walker, SECOND).form
    stamp = begin_a_match(walker)
    assert "you will lose it" in walker.send(form).text
    assert turn_of(walker.open("/go-fish/play")) == stamp
