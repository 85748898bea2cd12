"""`cairtean backup`: copies the SQLite database, even while the site is running."""

import sqlite3
from pathlib import Path

import click

from webapp import settings
from webapp.storage.database import DatabaseUrlError, database_url
from webapp.storage.snapshot import copy_database


def _live_file() -> Path:
    try:
        url = database_url(settings.data_dir(), settings.configured_url())
    except DatabaseUrlError as error:
        raise click.ClickException(str(error)) from None
    if url.drivername != "sqlite":
        raise click.ClickException("The database is PostgreSQL. Back it up with pg_dump.")
    file = Path(url.database or "")
    if not file.is_file():
        raise click.ClickException(f"There is no database at {file}. Set CAIRTEAN_DATA_DIR.")
    return file


@click.command()
@click.argument("target", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
def backup(target: Path) -> None:
    """Copy the SQLite database to a new FILE. The site may be running."""
    source = _live_file()
    if target.exists():
        raise click.ClickException(f"{target} already exists. Choose another name.")
    try:
        reviews = copy_database(source, target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise click.ClickException(f"Cannot copy {source} to {target}: {cause}") from None
    click.echo(f"Copied {source} to {target}. Reviews: {reviews}.")
