"""The limits on rooms, and the deleting of those that nobody uses."""

from datetime import datetime, timedelta

from flask import Flask, current_app, url_for
from sqlalchemy import delete, func, select

from webapp.features.rooms.log import Dealt, LogEntry
from webapp.features.rooms.room import Room
from webapp.features.rooms.tables import ROOMS
from webapp.storage.database import Database
from webapp.web.language import gettext
from webapp.web.problems import Link, refuse
from webapp.web.rates import Rate
from webapp.web.storage import database
from webapp.web.sweeping import keep_sweeping

KEPT_FOR = timedelta(days=30)  # so a circle that meets each week keeps its link
# From one address in an hour: a whole school, in pairs.
NEW_ROOMS = 500
MOST_ROOMS = 50_000
MOST_WATCHERS = 40
# No game is dealt after half of these, so that one which has begun can end.
MOST_ENTRIES = 20_000


def admit_room() -> None:
    if not current_app.extensions["new rooms"].allows():
        refuse(429, gettext("Too many new rooms came from here. Try again in an hour."))
    with database().reading() as connection:
        if connection.execute(select(func.count(ROOMS.c.id))).scalar_one() >= MOST_ROOMS:
            refuse(503, gettext("The database is full. Tell whoever runs the site."))


def admit_entry(room: Room, entry: LogEntry) -> None:
    if room.length >= (MOST_ENTRIES // 2 if isinstance(entry, Dealt) else MOST_ENTRIES):
        link = Link(gettext("A new room"), url_for("rooms.together", game=room.game.id))
        refuse(409, gettext("This room is full of games. Open a new room."), link)


def delete_unused(opened: Database, moment: datetime) -> None:
    """One at a time, so that other work gets its turn."""
    is_unused = ROOMS.c.used_at < moment - KEPT_FOR
    with opened.reading() as connection:
        found = connection.scalars(select(ROOMS.c.id).where(is_unused)).all()
    for room_id in found:
        with opened.writing() as connection:
            connection.execute(delete(ROOMS).where(ROOMS.c.id == room_id, is_unused))


def install(app: Flask) -> None:
    app.extensions["new rooms"] = Rate(app.config.get("NEW_ROOMS", NEW_ROOMS), timedelta(hours=1))
    keep_sweeping(app, delete_unused)
