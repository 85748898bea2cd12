"""The copy of the site that a browser stores for use with no signal."""

from flask import Flask

from webapp.features.offline import contents, views, worker


def install(app: Flask) -> None:
    for part in (views, contents, worker):
        app.register_blueprint(part.blueprint)
