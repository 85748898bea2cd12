"""Fluent speakers: inviting them, their agreement, signing in, and revoking them."""

import secrets
import unicodedata
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from webapp.features.studio.tables import CORRECTIONS, INVITATIONS, SPEAKERS
from webapp.storage.database import Database
from webapp.web.tokens import hash_of

INVITATION_LASTS = timedelta(days=7)
SIGN_IN_LASTS = timedelta(days=180)
LONGEST_NAME = 80
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)  # past on every server, whatever its clock says

_SPEAKER = select(SPEAKERS.c.id, SPEAKERS.c.name, SPEAKERS.c.credit)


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
            added = insert(SPEAKERS).values(name=name, credit="", revoked=False)
            speaker_id = connection.execute(added.returning(SPEAKERS.c.id)).scalar_one()
        connection.execute(
            update(SPEAKERS).where(SPEAKERS.c.id == speaker_id).values(revoked=False)
        )
        connection.execute(
            insert(INVITATIONS).values(
                speaker_id=speaker_id, key_hash=hash_of(key), expires_at=now + INVITATION_LASTS
            )
        )
    return key


def invited(database: Database, key: str, now: datetime) -> Speaker | None:
    """Whose link this is, while it can still be confirmed."""
    unspent = _SPEAKER.join(INVITATIONS).where(
        INVITATIONS.c.key_hash == hash_of(key),
        INVITATIONS.c.agreed_at.is_(None),
        INVITATIONS.c.expires_at > now,
    )
    with database.reading() as connection:
        row = connection.execute(unspent).first()
    return Speaker(*row) if row else None


def _set_credit(connection: Connection, speaker_id: int, credit: str) -> None:
    this_speaker = SPEAKERS.c.id == speaker_id
    credits = select(SPEAKERS.c.credit, SPEAKERS.c.former_credits).where(this_speaker)
    old, former = connection.execute(credits).one()
    has_worked = select(CORRECTIONS.c.id).where(CORRECTIONS.c.speaker_id == speaker_id).limit(1)
    if connection.scalar(has_worked):
        former = sorted({*former, hash_of(old)})
    changed = update(SPEAKERS).values(credit=credit, former_credits=former)
    connection.execute(changed.where(this_speaker))


def confirm(
    database: Database, key: str, token: str, credit: str, agreement: str, now: datetime
) -> bool:
    """Spends the link and signs in the holder of `token`. Only they may repeat it."""
    this_link = INVITATIONS.c.key_hash == hash_of(key)
    with database.writing() as connection:
        connection.execute(
            update(INVITATIONS)
            .where(this_link, INVITATIONS.c.agreed_at.is_(None), INVITATIONS.c.expires_at > now)
            .values(agreed_at=now, agreement=agreement, token_hash=hash_of(token))
        )
        theirs = INVITATIONS.c.token_hash == hash_of(token)
        speaker_id = connection.scalar(select(INVITATIONS.c.speaker_id).where(this_link, theirs))
        if speaker_id is not None:
            _set_credit(connection, speaker_id, credit)
    return speaker_id is not None


def signed_in(database: Database, token: str, now: datetime) -> Speaker | None:
    holder = _SPEAKER.join(INVITATIONS).where(
        INVITATIONS.c.token_hash == hash_of(token), INVITATIONS.c.agreed_at > now - SIGN_IN_LASTS
    )
    with database.reading() as connection:
        row = connection.execute(holder).first()
    return Speaker(*row) if row else None


def sign_out(database: Database, token: str) -> None:
    this_device = INVITATIONS.c.token_hash == hash_of(token)
    with database.writing() as connection:
        connection.execute(update(INVITATIONS).where(this_device).values(token_hash=None))


def change_credit(database: Database, speaker: Speaker, credit: str) -> None:
    with database.writing() as connection:
        _set_credit(connection, speaker.id, credit)
    database.scrub()


def revoke(database: Database, speaker: Speaker) -> None:
    """Ends every link and sign-in. Their work and their agreement stay."""
    with database.writing() as connection:
        connection.execute(update(SPEAKERS).where(SPEAKERS.c.id == speaker.id).values(revoked=True))
        connection.execute(
            update(INVITATIONS)
            .where(INVITATIONS.c.speaker_id == speaker.id)
            .values(token_hash=None, expires_at=LONG_AGO)
        )


def memberships(database: Database) -> list[Membership]:
    dates = func.min(INVITATIONS.c.agreed_at), func.max(INVITATIONS.c.expires_at)
    everyone = _SPEAKER.add_columns(SPEAKERS.c.revoked, *dates).join(INVITATIONS)
    with database.reading() as connection:
        rows = connection.execute(everyone.group_by(SPEAKERS.c.id).order_by(SPEAKERS.c.id))
        return [Membership(Speaker(*row[:3]), *row[3:]) for row in rows]


def agreements(database: Database, speaker: Speaker) -> list[tuple[datetime, str]]:
    """When they agreed, and to what, the earliest first."""
    theirs = select(INVITATIONS.c.agreed_at, INVITATIONS.c.agreement).where(
        INVITATIONS.c.speaker_id == speaker.id
    )
    with database.reading() as connection:
        return sorted((at, text) for at, text in connection.execute(theirs) if at and text)
