"""Playing the computer."""

from flask import Flask

from webapp.features.play import views
from webapp.features.play.company import FACES


def install(app: Flask) -> None:
    app.register_blueprint(views.blueprint)
    app.jinja_env.globals["faces"] = FACES
