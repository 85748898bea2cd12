"""People playing each other, each on their own phone."""

from flask import Flask

from webapp.features.rooms import records, upkeep, views
from webapp.features.rooms.lookout import RoomLookout
from webapp.features.rooms.store import RoomStore
from webapp.web.serving.waiting import lookouts


def install(app: Flask) -> None:
    database = app.extensions["database"]
    upkeep.install(app)
    app.extensions["rooms"] = RoomStore(database)
    app.extensions["find replay"] = records.find_replay
    lookouts(app)[views.news] = RoomLookout(database, lambda: app.config["CLOCK"]())
    for part in (views, records):
        app.register_blueprint(part.blueprint)
