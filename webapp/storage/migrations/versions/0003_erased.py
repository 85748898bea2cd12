"""The tokens of learners who deleted everything."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table("erased", sa.Column("token_hash", sa.String(64), primary_key=True))
