"""The questions asked in each puzzle."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    op.create_table(
        "puzzles",
        sa.Column("learner_id", sa.Integer, learner, primary_key=True),
        sa.Column("key", sa.String(10), primary_key=True),
        sa.Column("asked", sa.String(120), nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("awaits_meaning", sa.Boolean, nullable=False),
    )
