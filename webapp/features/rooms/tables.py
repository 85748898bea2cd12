"""The tables of rooms. None has room for anything that a person typed."""

from datetime import datetime

from sqlalchemy import ForeignKey, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.models import Base, Instant


class RoomRow(Base):
    __tablename__ = "rooms"

    id: Mapped[str] = mapped_column(String(16), primary_key=True)
    length: Mapped[int]  # of its log
    used_at: Mapped[datetime] = mapped_column(Instant)
    replay_key: Mapped[str] = mapped_column(String(20), index=True, server_default="")


class EntryRow(Base):
    __tablename__ = "room_entries"

    room_id: Mapped[str] = mapped_column(
        ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    made_at: Mapped[datetime] = mapped_column(Instant)
    entry: Mapped[str] = mapped_column(Text)  # an `Entry`, as JSON


class VisitRow(Base):
    __tablename__ = "room_visits"

    who: Mapped[str] = mapped_column(String(32), primary_key=True)
    room_id: Mapped[str] = mapped_column(ForeignKey("rooms.id", ondelete="CASCADE"), index=True)
    here_until: Mapped[datetime] = mapped_column(Instant)
