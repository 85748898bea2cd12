"""The tables of classes and their pupils. Neither has room for a name."""

from datetime import date

from sqlalchemy import JSON, ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.models import Base


class ClassRow(Base):
    __tablename__ = "classes"

    id: Mapped[str] = mapped_column(String(12), primary_key=True)
    key_hash: Mapped[str] = mapped_column(String(64), unique=True)
    # The pupils' codes come from the seed, which only the teacher's key uncovers.
    covered_seed: Mapped[str] = mapped_column(String(64))
    made_on: Mapped[date]
    used_on: Mapped[date]
    work: Mapped[dict[str, object]] = mapped_column(JSON)
    # A one-time link opens the class only at the count that it was made at.
    links_used: Mapped[int] = mapped_column(server_default="0")


class PupilRow(Base):
    __tablename__ = "pupils"

    class_id: Mapped[str] = mapped_column(
        ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True
    )
    card: Mapped[str] = mapped_column(String(2), primary_key=True)
    # The learner's `token_hash` is that of the code on the pupil's login card.
    learner_id: Mapped[int] = mapped_column(
        ForeignKey("learners.id", ondelete="CASCADE"), unique=True
    )
    times_replaced: Mapped[int]
    times_cleared: Mapped[int]
    # The form that added them later, by which a second tap is told from a second teacher.
    added_by: Mapped[str | None] = mapped_column(String(64))
    # The answers and misses that each set word had when it was set.
    before: Mapped[dict[str, list[int]]] = mapped_column(JSON)
