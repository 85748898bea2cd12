"""What a speaker has taken back: recordings, and the name by which they were credited."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table("withdrawn_recordings", sa.Column("digest", sa.String(16), primary_key=True))
    op.add_column(
        "speakers", sa.Column("former_credits", sa.JSON, nullable=False, server_default="[]")
    )
