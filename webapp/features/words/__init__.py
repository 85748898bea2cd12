"""The glossary, search and the notes."""

from flask import Flask

from webapp.features.words import glosses, notes, views


def install(app: Flask) -> None:
    for part in (views, glosses, notes):
        app.register_blueprint(part.blueprint)
