"""The tables of fluent speakers and of what they correct and record."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, LargeBinary, String, Table, Text

from webapp.storage.models import METADATA, Instant, required

SPEAKERS = Table(
    "speakers",
    METADATA,
    Column("id", Integer, primary_key=True),
    # The operator's name for them, which readers never see.
    required("name", String(80), unique=True),
    required("credit", String(80)),
    required("revoked", Boolean),
    # Hashed, to know a name that was published before they changed it.
    required("former_credits", JSON, server_default="[]"),
)

# One private link. Once confirmed, it holds the agreement and one device's sign-in.
INVITATIONS = Table(
    "invitations",
    METADATA,
    Column("id", Integer, primary_key=True),
    required("speaker_id", ForeignKey("speakers.id")),
    required("key_hash", String(64), unique=True),
    required("expires_at", Instant),
    Column("agreed_at", Instant),
    # Word for word, as it was shown.
    Column("agreement", Text),
    Column("token_hash", String(64), unique=True),
)

RECORDINGS = Table(
    "recordings",
    METADATA,
    Column("id", Integer, primary_key=True),
    # None for a public clip.
    Column("speaker_id", ForeignKey("speakers.id")),
    required("says", Text),
    required("digest", String(16), index=True),
    # None for a take that its speaker has yet to keep.
    Column("kept_at", Instant),
    # Last, so that SQLite can list recordings without reading their sound.
    required("sound", LargeBinary),
)

# A recording that was deleted, and must not come back from a copy in content/.
WITHDRAWN_RECORDINGS = Table(
    "withdrawn_recordings",
    METADATA,
    Column("digest", String(16), primary_key=True),
)

# The log of approvals and corrections.
CORRECTIONS = Table(
    "corrections",
    METADATA,
    Column("id", Integer, primary_key=True),
    required("speaker_id", ForeignKey("speakers.id")),
    required("item_id", Text),
    required("at", Instant),
    required("en", Text),
    required("in_files", JSON),
    required("corrected", JSON),
    required("approved", JSON),
    Column("undone_at", Instant),
    # None if it was the operator who undid it.
    Column("undone_by", ForeignKey("speakers.id")),
)
