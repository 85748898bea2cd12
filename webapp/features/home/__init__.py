"""The way in."""

from flask import Flask

from webapp.features.home import health, root, views


def install(app: Flask) -> None:
    for part in (views, root, health):
        app.register_blueprint(part.blueprint)
