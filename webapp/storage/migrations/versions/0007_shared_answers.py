"""An answer counts for every word that it tested."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("also", sa.Text, nullable=False, server_default=""))
    op.add_column("memories", sa.Column("shared", sa.Integer, nullable=False, server_default="0"))
