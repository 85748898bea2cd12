"""The limits on rooms, and the deleting of those that nobody uses."""

from datetime import datetime, timedelta

from flask import Flask
from sqlalchemy import delete, select

from webapp.features.rooms.tables import RoomRow
from webapp.storage.database import Database
from webapp.web.sweeping import keep_sweeping

KEPT_FOR = timedelta(days=30)  # so a circle that meets each week keeps its link


def delete_unused(database: Database, moment: datetime) -> None:
    """One at a time, so that other work gets its turn."""
    is_unused = RoomRow.used_at < moment - KEPT_FOR
    with database.reading() as connection:
        found = connection.scalars(select(RoomRow.id).where(is_unused)).all()
    for room_id in found:
        with database.writing() as connection:
            connection.execute(delete(RoomRow).where(RoomRow.id == room_id, is_unused))


def install(app: Flask) -> None:
    keep_sweeping(app, delete_unused)
