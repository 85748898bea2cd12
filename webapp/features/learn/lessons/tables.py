"""The log of the lessons' screens that each learner has passed."""

from sqlalchemy import Column, ForeignKey, Integer, String, Table

from webapp.storage.models import METADATA, Instant, required

LESSON_STEPS = Table(
    "lesson_steps",
    METADATA,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("lesson", String(60), primary_key=True),
    Column("attempt", Integer, primary_key=True),
    Column("step", String(60), primary_key=True),
    required("at", Instant),
    # Only a question has one.
    Column("verdict", String(10)),
)
