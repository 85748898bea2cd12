"""What a lesson asks for in its game. The lessons say what that is, and ask if it is done."""

from collections.abc import Callable
from typing import NamedTuple

from flask import current_app
from flask.sansio.app import App

from webapp.cards.game import Game
from webapp.features.play.saved import Saved, save_match, saved_match
from webapp.features.play.solo import standard_match
from webapp.features.play.teaching import Seated
from webapp.texts.sentence import Sentence


class Task(NamedTuple):
    """So many of the learner's own moves of one action. Finishing the game does as well."""

    text: Sentence
    action: str = ""
    times: int = 0


class Progress(NamedTuple):
    lesson: str
    task: Task | None
    made: int
    is_done: bool


def set_tasks(app: App, find: Callable[[str, str], Task | None]) -> None:
    """`find` takes the ids of a lesson and a game."""
    app.extensions["tasks"] = find


def progress_of(seated: Seated) -> Progress | None:
    lesson, match = seated.teaching.lesson, seated.match
    if lesson is None:
        return None
    find = current_app.extensions.get("tasks")
    task: Task | None = find and find(lesson.id, match.game.id)
    made = min(lesson.made.get(task.action, 0), task.times) if task else 0
    is_enough = bool(task and 0 < task.times == made)
    return Progress(lesson.id, task, made, is_enough or match.is_over or lesson.has_finished_a_game)


def has_done(game: Game, lesson_id: str) -> bool:
    saved = saved_match(game)
    progress = saved and progress_of(saved.seated)
    return bool(progress and progress.lesson == lesson_id and progress.is_done)


def end_task(game: Game, lesson_id: str) -> None:
    """Puts away the lesson's own deal and settings. A match that was the learner's goes on."""
    saved = saved_match(game)
    lesson = saved and saved.seated.teaching.lesson
    if not (saved and lesson and lesson.id == lesson_id):
        return
    if lesson.usual is None:
        save_match(Saved(saved.seated.with_teaching(lesson=None), saved.origin))
    else:
        save_match(Saved(standard_match(saved.seated)))
