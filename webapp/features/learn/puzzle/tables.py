"""The questions that each learner has asked about each card."""

from sqlalchemy import Boolean, Column, String, Table

from webapp.questions.tables import learner_column
from webapp.storage.models import METADATA, Instant, required

PUZZLES = Table(
    "puzzles",
    METADATA,
    learner_column(primary_key=True),
    Column("key", String(10), primary_key=True),
    required("asked", String(120)),
    required("at", Instant),
    required("awaits_meaning", Boolean),
)
