"""The rules, the deal that is stepped through beside them, and table cards."""

from flask import Flask

from webapp.features.rules import api, table_card, views


def install(app: Flask) -> None:
    for part in (views, api, table_card):
        app.register_blueprint(part.blueprint)
