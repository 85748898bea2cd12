"""The questions that each learner has asked about each card."""

from sqlalchemy import Boolean, Column, ForeignKey, String, Table

from webapp.storage.models import METADATA, Instant, required

PUZZLES = Table(
    "puzzles",
    METADATA,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("key", String(10), primary_key=True),
    required("asked", String(120)),
    required("at", Instant),
    required("awaits_meaning", Boolean),
)
