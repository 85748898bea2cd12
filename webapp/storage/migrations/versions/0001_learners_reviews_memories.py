"""Learners, their reviews, and their memory of each word."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def learner_id() -> sa.Column[int]:
    owner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    return sa.Column("learner_id", sa.Integer, owner, nullable=False)


def upgrade() -> None:
    op.create_table(
        "learners",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("token_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("time_zone", sa.String(64), nullable=False),
        sa.Column("zone_chosen", sa.Boolean, nullable=False),
    )
    op.create_table(
        "reviews",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        learner_id(),
        sa.Column("key", sa.String(40), nullable=False),
        sa.Column("word", sa.String(100), nullable=False),
        sa.Column("exercise", sa.String(20), nullable=False),
        sa.Column("verdict", sa.String(10), nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
    )
    op.create_index("reviews_once", "reviews", ["learner_id", "key"], unique=True)
    op.create_index("reviews_by_day", "reviews", ["learner_id", "day", "verdict"])
    op.create_table(
        "memories",
        learner_id(),
        sa.Column("word", sa.String(100), nullable=False),
        sa.Column("stability", sa.Double, nullable=False),
        sa.Column("difficulty", sa.Double, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("answers", sa.Integer, nullable=False),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("first_day", sa.Date, nullable=False),
        sa.Column("last_day", sa.Date, nullable=False),
        sa.Column("due_day", sa.Date, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "word"),
    )
