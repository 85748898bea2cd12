"""A key to each room's finished games that does not lead to the room."""

from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column(
        "rooms", sa.Column("replay_key", sa.String(20), nullable=False, server_default="")
    )
    rooms, connection = sa.table("rooms", sa.column("id"), sa.column("replay_key")), op.get_bind()
    for room_id in connection.scalars(sa.select(rooms.c.id)).all():
        key = sha256(room_id.encode()).hexdigest()[:20]
        connection.execute(rooms.update().where(rooms.c.id == room_id).values(replay_key=key))
    op.create_index("ix_rooms_replay_key", "rooms", ["replay_key"])
