"""Lessons, practice, today's card and progress."""

from flask import Flask

from webapp.features.learn import today
from webapp.features.learn.lessons import views as lesson_views
from webapp.features.learn.practice import choices
from webapp.features.learn.practice import views as practice_views
from webapp.features.learn.progress import devices
from webapp.features.learn.progress import views as progress_views
from webapp.features.learn.puzzle import turned
from webapp.features.learn.puzzle import views as puzzle_views


def install(app: Flask) -> None:
    learning = lesson_views, practice_views, choices, puzzle_views, turned
    for part in (*learning, progress_views, devices, today):
        app.register_blueprint(part.blueprint)
