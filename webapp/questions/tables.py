"""What is stored. Reviews are the record; a memory is what one word's reviews add up to."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
)

from webapp.storage.models import METADATA, Instant, required


def learner_column(*, primary_key: bool = False, unique: bool = False) -> Column[int]:
    """For a row that is one learner's, and goes when they are deleted."""
    learner = ForeignKey("learners.id", ondelete="CASCADE")
    return Column("learner_id", learner, nullable=False, primary_key=primary_key, unique=unique)


LEARNERS = Table(
    "learners",
    METADATA,
    Column("id", Integer, primary_key=True),
    # Only a hash, so that a copy of the database opens nobody's progress.
    required("token_hash", String(64), unique=True),
    required("time_zone", String(64)),
    # Whether the learner chose the zone. Until then it follows the browser.
    required("zone_chosen", Boolean),
)

# All that is left of a deleted learner, so that no other device can bring them back.
ERASED = Table(
    "erased",
    METADATA,
    Column("token_hash", String(64), primary_key=True),
)

REVIEWS = Table(
    "reviews",
    METADATA,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    learner_column(),
    required("key", String(40)),
    required("word", String(100)),
    required("exercise", String(20)),
    required("verdict", String(10)),
    required("at", Instant),
    required("day", Date),
    # The other ids that the answer counts for, with spaces between them.
    required("also", Text, server_default=""),
    Index("reviews_once", "learner_id", "key", unique=True),
    Index("reviews_by_day", "learner_id", "day", "verdict"),
)

MEMORIES = Table(
    "memories",
    METADATA,
    learner_column(primary_key=True),
    Column("word", String(100), primary_key=True),
    required("stability", Double),
    required("difficulty", Double),
    required("level", Integer),
    required("answers", Integer),
    required("misses", Integer),
    required("first_day", Date),
    required("last_day", Date),
    required("due_day", Date),
    required("shared", Integer, server_default="0"),
)
