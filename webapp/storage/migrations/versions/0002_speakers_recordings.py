"""Fluent speakers, their invitations, and recordings."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "speakers",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.String(80), nullable=False, unique=True),
        sa.Column("credit", sa.String(80), nullable=False),
        sa.Column("revoked", sa.Boolean, nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("speaker_id", sa.Integer, sa.ForeignKey("speakers.id"), nullable=False),
        sa.Column("key_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.Column("agreed_at", sa.DateTime),
        sa.Column("agreement", sa.Text),
        sa.Column("token_hash", sa.String(64), unique=True),
    )
    op.create_table(
        "recordings",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("speaker_id", sa.Integer, sa.ForeignKey("speakers.id")),
        sa.Column("says", sa.Text, nullable=False),
        sa.Column("digest", sa.String(16), nullable=False, index=True),
        sa.Column("kept_at", sa.DateTime),
        sa.Column("sound", sa.LargeBinary, nullable=False),
    )
