"""Recordings in the database. A speaker has one of each wording, and one take not yet kept."""

import hashlib
from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, false, insert, select, true

from webapp.features.studio.speakers.membership import Speaker
from webapp.features.studio.tables import RecordingRow, SpeakerRow, WithdrawnRow
from webapp.storage.database import Database
from webapp.texts.recordings.recording import Recording

_KEPT = RecordingRow.kept_at.is_not(None)
_PUBLIC = RecordingRow.speaker_id.is_(None)


def digest_of(says: str, sound: bytes) -> str:
    return hashlib.sha256(says.encode() + b"\0" + sound).hexdigest()[:16]


def _has_digest(digest: str) -> ColumnElement[bool]:
    """It may be any text that a request held, and PostgreSQL fails on some."""
    return RecordingRow.digest == digest if digest.isalnum() else false()


def kept_recordings(connection: Connection) -> tuple[Recording, ...]:
    """What an edition needs to know of them, the newest last."""
    listed = (
        select(RecordingRow.digest, RecordingRow.says, SpeakerRow.credit, RecordingRow.speaker_id)
        .outerjoin(SpeakerRow)
        .where(_KEPT)
        .order_by(RecordingRow.id)
    )
    return tuple(
        Recording(digest, says, credit or "", speaker_id=speaker_id, public=speaker_id is None)
        for digest, says, credit, speaker_id in connection.execute(listed)
    )


def withdrawn_digests(connection: Connection) -> frozenset[str]:
    return frozenset(connection.scalars(select(WithdrawnRow.digest)))


def recordings_by(database: Database, speaker: Speaker) -> list[Recording]:
    with database.reading() as connection:
        return [one for one in kept_recordings(connection) if one.speaker_id == speaker.id]


def stored_sound(database: Database, digest: str) -> bytes | None:
    kept = select(RecordingRow.sound).where(_has_digest(digest), _KEPT)
    with database.reading() as connection:
        return connection.scalar(kept)


def sound_of(database: Database, recording: Recording) -> bytes | None:
    """None if it has been withdrawn since the edition was made."""
    if recording.file:
        return recording.file.read_bytes()
    return stored_sound(database, recording.digest)


def add_take(database: Database, speaker: Speaker, says: str, sound: bytes) -> str:
    """Holds a take that only its speaker can hear, and gives its digest."""
    digest = digest_of(says, sound)
    with database.writing() as connection:
        if not _hold(connection, speaker):
            return digest
        connection.execute(
            delete(RecordingRow).where(RecordingRow.speaker_id == speaker.id, ~_KEPT)
        )
        connection.execute(
            insert(RecordingRow).values(
                speaker_id=speaker.id, says=says, digest=digest, sound=sound
            )
        )
    return digest


def own_sound(database: Database, speaker: Speaker, digest: str) -> bytes | None:
    theirs = RecordingRow.speaker_id == speaker.id, _has_digest(digest)
    with database.reading() as connection:
        return connection.scalar(select(RecordingRow.sound).where(*theirs))


def keep(database: Database, speaker: Speaker, says: str, sound: bytes, now: datetime) -> None:
    """Publishes a sound in place of whatever this speaker had for that wording."""
    with database.writing() as connection:
        if not _hold(connection, speaker):
            return
        _delete(connection, RecordingRow.speaker_id == speaker.id, RecordingRow.says == says)
        _add(connection, speaker.id, says, sound, now)


def withdraw(database: Database, speaker: Speaker, digest: str | None = None) -> None:
    """Deletes one of a speaker's recordings or, with no digest, all of them."""
    which = true() if digest is None else _has_digest(digest)
    with database.writing() as connection:
        _hold(connection, speaker)
        _delete(connection, RecordingRow.speaker_id == speaker.id, which)
    database.scrub()


def replace_public_clips(database: Database, sounds: Mapping[str, bytes], now: datetime) -> None:
    """`sounds` are by what they say."""
    with database.writing() as connection:
        connection.execute(delete(RecordingRow).where(_PUBLIC))
        for says, sound in sounds.items():
            _add(connection, None, says, sound, now)


def _delete(connection: Connection, *which: ColumnElement[bool]) -> None:
    """Any that was kept may have been published, so its digest is remembered."""
    known = RecordingRow.digest.in_(select(WithdrawnRow.digest))
    kept = select(RecordingRow.digest).where(*which, _KEPT, ~known).distinct()
    connection.execute(insert(WithdrawnRow).from_select(["digest"], kept))
    connection.execute(delete(RecordingRow).where(*which))


def _add(
    connection: Connection, speaker_id: int | None, says: str, sound: bytes, now: datetime
) -> None:
    digest = digest_of(says, sound)
    connection.execute(delete(WithdrawnRow).where(WithdrawnRow.digest == digest))
    connection.execute(
        insert(RecordingRow).values(
            speaker_id=speaker_id, says=says, digest=digest, sound=sound, kept_at=now
        )
    )


def _hold(connection: Connection, speaker: Speaker) -> bool:
    """Locks the speaker's row, so that two taps at once cannot leave two recordings.
    False if they were revoked while their sound was being converted."""
    revoked = select(SpeakerRow.revoked).where(SpeakerRow.id == speaker.id)
    return not connection.scalar(revoked.with_for_update())
