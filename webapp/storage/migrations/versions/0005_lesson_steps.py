"""The log of lessons."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    op.create_table(
        "lesson_steps",
        sa.Column("learner_id", sa.Integer, learner, primary_key=True),
        sa.Column("lesson", sa.String(60), primary_key=True),
        sa.Column("attempt", sa.Integer, primary_key=True),
        sa.Column("step", sa.String(60), primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("verdict", sa.String(10)),
    )
