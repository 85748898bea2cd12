"""Playing the computer."""

from flask import Flask

from webapp.features.play import views


def install(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
