"""The log of games against the computer."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    op.create_table(
        "finished_games",
        sa.Column("learner_id", sa.Integer, learner, primary_key=True),
        sa.Column("key", sa.String(40), primary_key=True),
        sa.Column("game", sa.String(40), nullable=False),
        sa.Column("result", sa.String(10), nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
