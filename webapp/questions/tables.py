"""What is stored. Reviews are the record; a memory is what one word's reviews add up to."""

from datetime import date, datetime

from sqlalchemy import BigInteger, ForeignKey, Index, Integer, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.models import Base, Instant


class LearnerRow(Base):
    __tablename__ = "learners"

    id: Mapped[int] = mapped_column(primary_key=True)
    # Only a hash, so that a copy of the database opens nobody's progress.
    token_hash: Mapped[str] = mapped_column(String(64), unique=True)
    time_zone: Mapped[str] = mapped_column(String(64))
    # Whether the learner chose the zone. Until then it follows the browser.
    zone_chosen: Mapped[bool]


class ErasedRow(Base):
    """All that is left of a deleted learner, so that no other device can bring them back."""

    __tablename__ = "erased"

    token_hash: Mapped[str] = mapped_column(String(64), primary_key=True)


class ReviewRow(Base):
    __tablename__ = "reviews"
    __table_args__ = (
        Index("reviews_once", "learner_id", "key", unique=True),
        Index("reviews_by_day", "learner_id", "day", "verdict"),
    )

    id: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learners.id", ondelete="CASCADE"))
    key: Mapped[str] = mapped_column(String(40))
    word: Mapped[str] = mapped_column(String(100))
    exercise: Mapped[str] = mapped_column(String(20))
    verdict: Mapped[str] = mapped_column(String(10))
    at: Mapped[datetime] = mapped_column(Instant)
    day: Mapped[date]
    # The other ids that the answer counts for, with spaces between them.
    also: Mapped[str] = mapped_column(Text, server_default="")


class MemoryRow(Base):
    __tablename__ = "memories"

    learner_id: Mapped[int] = mapped_column(
        ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True
    )
    word: Mapped[str] = mapped_column(String(100), primary_key=True)
    stability: Mapped[float]
    difficulty: Mapped[float]
    level: Mapped[int]
    answers: Mapped[int]
    misses: Mapped[int]
    first_day: Mapped[date]
    last_day: Mapped[date]
    due_day: Mapped[date]
    shared: Mapped[int] = mapped_column(server_default="0")
