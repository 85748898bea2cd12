"""The log of games that each learner has finished."""

from datetime import datetime

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.models import Base, Instant


class FinishedGameRow(Base):
    __tablename__ = "finished_games"

    learner_id: Mapped[int] = mapped_column(
        ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True
    )
    key: Mapped[str] = mapped_column(String(40), primary_key=True)
    game: Mapped[str] = mapped_column(String(40))
    result: Mapped[str] = mapped_column(String(10))
    at: Mapped[datetime] = mapped_column(Instant)
