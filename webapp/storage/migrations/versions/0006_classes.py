"""Classes and their pupils."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.String(12), primary_key=True),
        sa.Column("key_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("covered_seed", sa.String(64), nullable=False),
        sa.Column("made_on", sa.Date, nullable=False),
        sa.Column("used_on", sa.Date, nullable=False),
        sa.Column("work", sa.JSON, nullable=False),
    )
    its_class = sa.ForeignKey("classes.id", ondelete="CASCADE")
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    op.create_table(
        "pupils",
        sa.Column("class_id", sa.String(12), its_class, primary_key=True),
        sa.Column("card", sa.String(2), primary_key=True),
        sa.Column("learner_id", sa.Integer, learner, nullable=False, unique=True),
        sa.Column("times_replaced", sa.Integer, nullable=False),
        sa.Column("times_cleared", sa.Integer, nullable=False),
        sa.Column("before", sa.JSON, nullable=False),
    )
