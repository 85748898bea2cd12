"""`cairtean invite`, `speakers` and `revoke`: who may work in the studio."""

from datetime import UTC, datetime

import click

from webapp import settings
from webapp.features.studio.corrections import log
from webapp.features.studio.sound import recordings
from webapp.features.studio.speakers import membership
from webapp.features.studio.speakers.membership import Membership, Speaker
from webapp.storage.database import Database
from webapp.storage.operating import site_database
from webapp.web.sharing import opens_elsewhere

LOCAL_SITE = "http://127.0.0.1:8000"


def _name(context: click.Context, parameter: click.Parameter, typed: str) -> str:
    name = membership.tidy_name(typed)
    if not 0 < len(name) <= membership.LONGEST_NAME:
        raise click.BadParameter(f"a name has 1 to {membership.LONGEST_NAME} letters.")
    return name


def _site(context: click.Context, parameter: click.Parameter, typed: str) -> str:
    try:
        return settings.site_address(typed)
    except settings.SetUpError as error:
        raise click.BadParameter(str(error)) from None


def _known(database: Database, name: str) -> Speaker:
    speaker = membership.speaker_named(database, membership.tidy_name(name))
    if speaker is None:
        raise click.ClickException(f"Nobody is called {name!r}. `cairtean speakers` lists them.")
    return speaker


@click.command()
@click.argument("name", callback=_name)
@click.option(
    "--site",
    metavar="URL",
    envvar="CAIRTEAN_SITE",
    show_envvar=True,
    default=LOCAL_SITE,
    show_default=True,
    callback=_site,
    help="The address at which the speaker reaches the site.",
)
def invite(name: str, site: str) -> None:
    """Print a private link that lets a fluent speaker correct and record the Gaelic."""
    with site_database() as database:
        known = membership.speaker_named(database, name)
        key = membership.invite(database, name, datetime.now(UTC))
    click.echo(f"{site}/en/studio/join?key={key}")
    days = membership.INVITATION_LASTS.days
    notes = [f"Send this to {name} alone. It works once, within {days} days."]
    if known:
        notes.append(f"{known.name} was invited before, and it leads to the same speaker's work.")
    if not opens_elsewhere(site):
        notes.append("It opens on this computer only. For a phone, give --site or CAIRTEAN_SITE.")
    elif site.startswith("http:"):
        notes.append("Browsers give the microphone only over HTTPS. Uploading a file will work.")
    click.echo("\n".join(notes), err=True)


def _state(member: Membership) -> str:
    if member.revoked:
        return "revoked"
    if member.agreed_at:
        return f"agreed on {member.agreed_at.date()}"
    if member.link_expires_at > datetime.now(UTC):
        return f"invited, until {member.link_expires_at.date()}"
    return "invited, but the link has expired"


def _describe(database: Database, member: Membership) -> str:
    speaker = member.speaker
    credit = f"credited as {speaker.credit}" if speaker.credit else "not named on the site"
    recorded = len(recordings.recordings_by(database, speaker))
    theirs = log.changes_by(database, speaker)
    corrected = sum(bool(change.corrected) for change in theirs)
    work = f"approvals: {len(theirs) - corrected}; corrections: {corrected}; recordings: {recorded}"
    return f"{speaker.name}: {_state(member)}; {credit}; {work}"


@click.command("speakers")
@click.argument("name", required=False)
def list_speakers(name: str | None) -> None:
    """List the speakers or, with a NAME, show what one agreed to."""
    with site_database() as database:
        members = membership.memberships(database)
        if name is None:
            lines = [_describe(database, member) for member in members]
        else:
            speaker = _known(database, name)
            lines = [_describe(database, one) for one in members if one.speaker == speaker]
            for at, text in membership.agreements(database, speaker):
                lines += ["", f"Agreed at {at:%Y-%m-%d %H:%M} UTC:", text]
    click.echo("\n".join(lines) or "Nobody has been invited. Try `cairtean invite NAME`.")


@click.command()
@click.argument("name")
@click.option("--undo", is_flag=True, help="Also undo all that they did, and delete their sound.")
def revoke(name: str, undo: bool) -> None:
    """Sign a speaker out everywhere, and end their links."""
    with site_database() as database:
        speaker = _known(database, name)
        membership.revoke(database, speaker)
        click.echo(f"{speaker.name} can no longer open the studio.")
        if not undo:
            click.echo("Their work stays on the site. Add --undo to take it away.")
            return
        undone = log.undo_all(database, speaker, datetime.now(UTC))
        click.echo(f"Corrections and approvals undone: {undone}.")
        recorded = len(recordings.recordings_by(database, speaker))
        recordings.withdraw(database, speaker)
        click.echo(f"Recordings deleted: {recorded}.")
