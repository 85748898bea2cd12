"""The log of what fluent speakers approved and corrected."""

from datetime import datetime

from sqlalchemy import JSON, ForeignKey, Text
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.models import Base, Instant


class CorrectionRow(Base):
    __tablename__ = "corrections"

    id: Mapped[int] = mapped_column(primary_key=True)
    speaker_id: Mapped[int] = mapped_column(ForeignKey("speakers.id"))
    item_id: Mapped[str] = mapped_column(Text)
    at: Mapped[datetime] = mapped_column(Instant)
    en: Mapped[str] = mapped_column(Text)
    in_files: Mapped[dict[str, str]] = mapped_column(JSON)
    corrected: Mapped[dict[str, str]] = mapped_column(JSON)
    approved: Mapped[dict[str, str]] = mapped_column(JSON)
    undone_at: Mapped[datetime | None] = mapped_column(Instant)
    # None if it was the operator who undid it.
    undone_by: Mapped[int | None] = mapped_column(ForeignKey("speakers.id"))
