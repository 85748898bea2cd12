"""Fluent speakers: inviting them, their agreement, signing in, and revoking them."""

import secrets
import unicodedata
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from webapp.features.studio.tables import CorrectionRow, InvitationRow, SpeakerRow
from webapp.storage.database import Database
from webapp.web.tokens import hash_of

INVITATION_LASTS = timedelta(days=7)
SIGN_IN_LASTS = timedelta(days=180)
LONGEST_NAME = 80
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)  # past on every server, whatever its clock says

_SPEAKER = select(SpeakerRow.id, SpeakerRow.name, SpeakerRow.credit)


class Speaker(NamedTuple):
    id: int
    name: str  # for the operator
    credit: str  # for readers; empty if they chose not to be named


class Membership(NamedTuple):
    speaker: Speaker
    revoked: bool
    agreed_at: datetime | None
    link_expires_at: datetime


def tidy_name(typed: str) -> str:
    """One line of visible text."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    return "".join(filter(str.isprintable, spaced)).strip()


def _named(connection: Connection, name: str) -> Speaker | None:
    everyone = map(Speaker._make, connection.execute(_SPEAKER).all())
    return next((one for one in everyone if one.name.casefold() == name.casefold()), None)


def speaker_named(database: Database, name: str) -> Speaker | None:
    with database.reading() as connection:
        return _named(connection, name)


def invite(database: Database, name: str, now: datetime) -> str:
    """The key of a new link. A name that is known gets back to the same speaker's work."""
    key = secrets.token_hex(16)  # chat apps drop a hyphen from the end of a link
    with database.writing() as connection:
        if known := _named(connection, name):
            speaker_id = known.id
        else:
            added = insert(SpeakerRow).values(name=name, credit="", revoked=False)
            speaker_id = connection.execute(added.returning(SpeakerRow.id)).scalar_one()
        connection.execute(
            update(SpeakerRow).where(SpeakerRow.id == speaker_id).values(revoked=False)
        )
        connection.execute(
            insert(InvitationRow).values(
                speaker_id=speaker_id, key_hash=hash_of(key), expires_at=now + INVITATION_LASTS
            )
        )
    return key


def invited(database: Database, key: str, now: datetime) -> Speaker | None:
    """Whose link this is, while it can still be confirmed."""
    unspent = _SPEAKER.join(InvitationRow).where(
        InvitationRow.key_hash == hash_of(key),
        InvitationRow.agreed_at.is_(None),
        InvitationRow.expires_at > now,
    )
    with database.reading() as connection:
        row = connection.execute(unspent).first()
    return Speaker(*row) if row else None


def _set_credit(connection: Connection, speaker_id: int, credit: str) -> None:
    this_speaker = SpeakerRow.id == speaker_id
    credits = select(SpeakerRow.credit, SpeakerRow.former_credits).where(this_speaker)
    old, former = connection.execute(credits).one()
    has_worked = select(CorrectionRow.id).where(CorrectionRow.speaker_id == speaker_id).limit(1)
    if connection.scalar(has_worked):
        former = sorted({*former, hash_of(old)})
    changed = update(SpeakerRow).values(credit=credit, former_credits=former)
    connection.execute(changed.where(this_speaker))


def confirm(
    database: Database, key: str, token: str, credit: str, agreement: str, now: datetime
) -> bool:
    """Spends the link and signs in the holder of `token`. Only they may repeat it."""
    this_link = InvitationRow.key_hash == hash_of(key)
    with database.writing() as connection:
        connection.execute(
            update(InvitationRow)
            .where(this_link, InvitationRow.agreed_at.is_(None), InvitationRow.expires_at > now)
            .values(agreed_at=now, agreement=agreement, token_hash=hash_of(token))
        )
        theirs = InvitationRow.token_hash == hash_of(token)
        speaker_id = connection.scalar(select(InvitationRow.speaker_id).where(this_link, theirs))
        if speaker_id is not None:
            _set_credit(connection, speaker_id, credit)
    return speaker_id is not None


def signed_in(database: Database, token: str, now: datetime) -> Speaker | None:
    holder = _SPEAKER.join(InvitationRow).where(
        InvitationRow.token_hash == hash_of(token), InvitationRow.agreed_at > now - SIGN_IN_LASTS
    )
    with database.reading() as connection:
        row = connection.execute(holder).first()
    return Speaker(*row) if row else None


def sign_out(database: Database, token: str) -> None:
    this_device = InvitationRow.token_hash == hash_of(token)
    with database.writing() as connection:
        connection.execute(update(InvitationRow).where(this_device).values(token_hash=None))


def change_credit(database: Database, speaker: Speaker, credit: str) -> None:
    with database.writing() as connection:
        _set_credit(connection, speaker.id, credit)
    database.scrub()


def revoke(database: Database, speaker: Speaker) -> None:
    """Ends every link and sign-in. Their work and their agreement stay."""
    with database.writing() as connection:
        connection.execute(
            update(SpeakerRow).where(SpeakerRow.id == speaker.id).values(revoked=True)
        )
        connection.execute(
            update(InvitationRow)
            .where(InvitationRow.speaker_id == speaker.id)
            .values(token_hash=None, expires_at=LONG_AGO)
        )


def memberships(database: Database) -> list[Membership]:
    dates = func.min(InvitationRow.agreed_at), func.max(InvitationRow.expires_at)
    everyone = _SPEAKER.add_columns(SpeakerRow.revoked, *dates).join(InvitationRow)
    with database.reading() as connection:
        rows = connection.execute(everyone.group_by(SpeakerRow.id).order_by(SpeakerRow.id))
        return [Membership(Speaker(*row[:3]), *row[3:]) for row in rows]


def agreements(database: Database, speaker: Speaker) -> list[tuple[datetime, str]]:
    """When they agreed, and to what, the earliest first."""
    theirs = select(InvitationRow.agreed_at, InvitationRow.agreement).where(
        InvitationRow.speaker_id == speaker.id
    )
    with database.reading() as connection:
        return sorted((at, text) for at, text in connection.execute(theirs) if at and text)
