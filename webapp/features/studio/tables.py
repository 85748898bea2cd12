"""The tables of fluent speakers and of what they correct and record."""

from datetime import datetime

from sqlalchemy import JSON, ForeignKey, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.models import Base, Instant


class SpeakerRow(Base):
    __tablename__ = "speakers"

    id: Mapped[int] = mapped_column(primary_key=True)
    # The operator's name for them, which readers never see.
    name: Mapped[str] = mapped_column(String(80), unique=True)
    credit: Mapped[str] = mapped_column(String(80))
    revoked: Mapped[bool]
    # Hashed, to know a name that was published before they changed it.
    former_credits: Mapped[list[str]] = mapped_column(JSON, server_default="[]")


class InvitationRow(Base):
    """One private link. Once confirmed, it holds the agreement and one device's sign-in."""

    __tablename__ = "invitations"

    id: Mapped[int] = mapped_column(primary_key=True)
    speaker_id: Mapped[int] = mapped_column(ForeignKey("speakers.id"))
    key_hash: Mapped[str] = mapped_column(String(64), unique=True)
    expires_at: Mapped[datetime] = mapped_column(Instant)
    agreed_at: Mapped[datetime | None] = mapped_column(Instant)
    # Word for word, as it was shown.
    agreement: Mapped[str | None] = mapped_column(Text)
    token_hash: Mapped[str | None] = mapped_column(String(64), unique=True)


class RecordingRow(Base):
    __tablename__ = "recordings"

    id: Mapped[int] = mapped_column(primary_key=True)
    # None for a public clip.
    speaker_id: Mapped[int | None] = mapped_column(ForeignKey("speakers.id"))
    says: Mapped[str] = mapped_column(Text)
    digest: Mapped[str] = mapped_column(String(16), index=True)
    # None for a take that its speaker has yet to keep.
    kept_at: Mapped[datetime | None] = mapped_column(Instant)
    # Last, so that SQLite can list recordings without reading their sound.
    sound: Mapped[bytes]


class WithdrawnRow(Base):
    """A recording that was deleted, and must not come back from a copy in content/."""

    __tablename__ = "withdrawn_recordings"

    digest: Mapped[str] = mapped_column(String(16), primary_key=True)


class CorrectionRow(Base):
    """The log of approvals and corrections."""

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
