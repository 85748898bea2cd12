"""The log of the lessons' screens that each learner has passed."""

from sqlalchemy import Column, Integer, String, Table

from webapp.questions.tables import learner_column
from webapp.storage.models import METADATA, Instant, required

LESSON_STEPS = Table(
    "lesson_steps",
    METADATA,
    learner_column(primary_key=True),
    Column("lesson", String(60), primary_key=True),
    Column("attempt", Integer, primary_key=True),
    Column("step", String(60), primary_key=True),
    required("at", Instant),
    # Only a question has one.
    Column("verdict", String(10)),
)
