"""The tables of classes and their pupils. Neither has room for a name."""

from sqlalchemy import JSON, Column, Date, ForeignKey, Integer, String, Table

from webapp.questions.tables import learner_column
from webapp.storage.models import METADATA, required

CLASSES = Table(
    "classes",
    METADATA,
    Column("id", String(12), primary_key=True),
    required("key_hash", String(64), unique=True),
    # The pupils' codes come from the seed, which only the teacher's key uncovers.
    required("covered_seed", String(64)),
    required("made_on", Date),
    required("used_on", Date),
    required("work", JSON),
    # A one-time link opens the class only at the count that it was made at.
    required("links_used", Integer, server_default="0"),
)

PUPILS = Table(
    "pupils",
    METADATA,
    Column("class_id", ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("card", String(2), primary_key=True),
    # The learner's `token_hash` is that of the code on the pupil's login card.
    learner_column(unique=True),
    required("times_replaced", Integer),
    required("times_cleared", Integer),
    # The form that added them later, by which a second tap is told from a second teacher.
    Column("added_by", String(64)),
    # The answers and misses that each set word had when it was set.
    required("before", JSON),
)
