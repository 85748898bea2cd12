"""Sheets to print, downloads, and plans for teachers."""

from flask import Flask

from webapp.features.paper import downloads, review, sheets, teachers


def install(app: Flask) -> None:
    for part in (sheets, review, downloads, teachers):
        app.register_blueprint(part.blueprint)
