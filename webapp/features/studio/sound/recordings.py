"""Recordings in the database. A speaker has one of each wording, and one take not yet kept."""

import hashlib
from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, false, insert, select, true

from webapp.features.studio.speakers.membership import Speaker
from webapp.features.studio.tables import RECORDINGS, SPEAKERS, WITHDRAWN_RECORDINGS
from webapp.storage.database import Database
from webapp.texts.recordings.recording import Recording

_KEPT = RECORDINGS.c.kept_at.is_not(None)
_PUBLIC = RECORDINGS.c.speaker_id.is_(None)


def digest_of(says: str, sound: bytes) -> str:
    return hashlib.sha256(says.encode() + b"\0" + sound).hexdigest()[:16]


def _has_digest(digest: str) -> ColumnElement[bool]:
    """It may be any text that a request held, and PostgreSQL fails on some."""
    return RECORDINGS.c.digest == digest if digest.isalnum() else false()


def kept_recordings(connection: Connection) -> tuple[Recording, ...]:
    """What an edition needs to know of them, the newest last."""
    listed = (
        select(RECORDINGS.c.digest, RECORDINGS.c.says, SPEAKERS.c.credit, RECORDINGS.c.speaker_id)
        .outerjoin(SPEAKERS)
        .where(_KEPT)
        .order_by(RECORDINGS.c.id)
    )
    return tuple(
        Recording(digest, says, credit or "", speaker_id=speaker_id, public=speaker_id is None)
        for digest, says, credit, speaker_id in connection.execute(listed)
    )


def withdrawn_digests(connection: Connection) -> frozenset[str]:
    return frozenset(connection.scalars(select(WITHDRAWN_RECORDINGS.c.digest)))


def recordings_by(database: Database, speaker: Speaker) -> list[Recording]:
    with database.reading() as connection:
        return [one for one in kept_recordings(connection) if one.speaker_id == speaker.id]


def stored_sound(database: Database, digest: str) -> bytes | None:
    kept = select(RECORDINGS.c.sound).where(_has_digest(digest), _KEPT)
    with database.reading() as connection:
        sound: bytes | None = connection.scalar(kept)
    return sound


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
        connection.execute(delete(RECORDINGS).where(RECORDINGS.c.speaker_id == speaker.id, ~_KEPT))
        connection.execute(
            insert(RECORDINGS).values(speaker_id=speaker.id, says=says, digest=digest, sound=sound)
        )
    return digest


def own_sound(database: Database, speaker: Speaker, digest: str) -> bytes | None:
    theirs = RECORDINGS.c.speaker_id == speaker.id, _has_digest(digest)
    with database.reading() as connection:
        sound: bytes | None = connection.scalar(select(RECORDINGS.c.sound).where(*theirs))
    return sound


def keep(database: Database, speaker: Speaker, says: str, sound: bytes, now: datetime) -> None:
    """Publishes a sound in place of whatever this speaker had for that wording."""
    with database.writing() as connection:
        if not _hold(connection, speaker):
            return
        _delete(connection, RECORDINGS.c.speaker_id == speaker.id, RECORDINGS.c.says == says)
        _add(connection, speaker.id, says, sound, now)


def withdraw(database: Database, speaker: Speaker, digest: str | None = None) -> None:
    """Deletes one of a speaker's recordings or, with no digest, all of them."""
    which = true() if digest is None else _has_digest(digest)
    with database.writing() as connection:
        _hold(connection, speaker)
        _delete(connection, RECORDINGS.c.speaker_id == speaker.id, which)
    database.scrub()


def replace_public_clips(database: Database, sounds: Mapping[str, bytes], now: datetime) -> None:
    """`sounds` are by what they say."""
    with database.writing() as connection:
        connection.execute(delete(RECORDINGS).where(_PUBLIC))
        for says, sound in sounds.items():
            _add(connection, None, says, sound, now)


def _delete(connection: Connection, *which: ColumnElement[bool]) -> None:
    """Any that was kept may have been published, so its digest is remembered."""
    known = RECORDINGS.c.digest.in_(select(WITHDRAWN_RECORDINGS.c.digest))
    kept = select(RECORDINGS.c.digest).where(*which, _KEPT, ~known).distinct()
    connection.execute(insert(WITHDRAWN_RECORDINGS).from_select(["digest"], kept))
    connection.execute(delete(RECORDINGS).where(*which))


def _add(
    connection: Connection, speaker_id: int | None, says: str, sound: bytes, now: datetime
) -> None:
    digest = digest_of(says, sound)
    connection.execute(delete(WITHDRAWN_RECORDINGS).where(WITHDRAWN_RECORDINGS.c.digest == digest))
    connection.execute(
        insert(RECORDINGS).values(
            speaker_id=speaker_id, says=says, digest=digest, sound=sound, kept_at=now
        )
    )


def _hold(connection: Connection, speaker: Speaker) -> bool:
    """Locks the speaker's row, so that two taps at once cannot leave two recordings.
    False if they were revoked while their sound was being converted."""
    revoked = select(SPEAKERS.c.revoked).where(SPEAKERS.c.id == speaker.id)
    return not connection.scalar(revoked.with_for_update())
