"""The tables of rooms. None has room for anything that a person typed."""

from sqlalchemy import Column, ForeignKey, Integer, String, Table, Text

from webapp.storage.models import METADATA, Instant, required

ROOMS = Table(
    "rooms",
    METADATA,
    Column("id", String(16), primary_key=True),
    required("length", Integer),  # of its log
    required("used_at", Instant),
    required("replay_key", String(20), index=True, server_default=""),
)

ROOM_ENTRIES = Table(
    "room_entries",
    METADATA,
    Column("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    required("made_at", Instant),
    required("entry", Text),  # an `Entry`, as JSON
)

ROOM_VISITS = Table(
    "room_visits",
    METADATA,
    Column("who", String(32), primary_key=True),
    required("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), index=True),
    required("here_until", Instant),
)
