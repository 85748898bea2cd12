"""People playing each other, each on their own phone."""

from flask import Flask

from webapp.features.rooms import upkeep


def install(app: Flask) -> None:
    upkeep.install(app)
