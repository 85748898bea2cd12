"""A class with no names: its teacher's pages, and its pupils' turns on a shared device."""

from flask import Flask

from webapp.features.classes import guard, upkeep
from webapp.features.classes.views import pupil, roll, teacher
from webapp.features.classes.views import report as report_views


def install(app: Flask) -> None:
    upkeep.install(app)
    guard.install(app)
    for part in (teacher, report_views, roll, pupil):
        app.register_blueprint(part.blueprint)
