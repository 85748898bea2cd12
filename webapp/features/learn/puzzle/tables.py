"""The questions that each learner has asked about each card."""

from datetime import datetime

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.models import Base, Instant


class PuzzleRow(Base):
    __tablename__ = "puzzles"

    learner_id: Mapped[int] = mapped_column(
        ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True
    )
    key: Mapped[str] = mapped_column(String(10), primary_key=True)
    asked: Mapped[str] = mapped_column(String(120))
    at: Mapped[datetime] = mapped_column(Instant)
    awaits_meaning: Mapped[bool]
