"""Links to a class that work once, and the form that added each pupil."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column(
        "classes", sa.Column("links_used", sa.Integer, nullable=False, server_default="0")
    )
    op.add_column("pupils", sa.Column("added_by", sa.String(64)))
