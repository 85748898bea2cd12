"""Lessons, practice and progress."""

from flask import Flask

from webapp.features.learn.lessons import views as lesson_views
from webapp.features.learn.practice import choices
from webapp.features.learn.practice import views as practice_views
from webapp.features.learn.progress import devices
from webapp.features.learn.progress import views as progress_views


def install(app: Flask) -> None:
    for part in (lesson_views, practice_views, choices, progress_views, devices):
        app.register_blueprint(part.blueprint)
