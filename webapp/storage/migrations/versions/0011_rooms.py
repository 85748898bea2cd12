"""Rooms, their logs, and who has each one open."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def _its_room() -> sa.ForeignKey:
    return sa.ForeignKey("rooms.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("used_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "room_entries",
        sa.Column("room_id", sa.String(16), _its_room(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("made_at", sa.DateTime, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
    )
    op.create_table(
        "room_visits",
        sa.Column("who", sa.String(32), primary_key=True),
        sa.Column("room_id", sa.String(16), _its_room(), nullable=False, index=True),
        sa.Column("here_until", sa.DateTime, nullable=False),
    )
