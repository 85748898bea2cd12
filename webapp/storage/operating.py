"""What the operator's commands share."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from webapp import settings
from webapp.storage.database import Database, DatabaseUrlError, Fault, StorageError, database_url

REMEDIES: dict[Fault, str] = {
    "down": "Mend the cause, which is given above.",
    "locked": "Try again.",
    "full": "Make room on its disk.",
    "from a later release": "Use that release, or restore a backup from before the upgrade.",
}
MADE_AFRESH = (
    "WARNING: there was no database at {place}, so this command makes a NEW, EMPTY one.\n"
    "If your site already has data, this is not it: run the command again with the site's "
    "CAIRTEAN_DATA_DIR or CAIRTEAN_DATABASE_URL."
)


def configured_database() -> Database:
    """The one that the environment names, not yet opened. A fault in the set-up is told plainly."""
    try:
        config = settings.load({})
        return Database(database_url(config["DATA_DIR"], config["DATABASE_URL"]))
    except OSError as error:
        place = error.filename or settings.data_dir()
        fault = f"Cannot use {place}: {error.strerror}. Mend that, or set CAIRTEAN_DATA_DIR."
        raise click.ClickException(fault) from None
    except (settings.SetUpError, DatabaseUrlError) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def site_database() -> Iterator[Database]:
    """The database that `serve` uses, whether or not it is running. Says which that is, because
    under sudo it is easily another."""
    database = configured_database()
    try:
        if database.is_new():
            click.secho(MADE_AFRESH.format(place=database.place), err=True, fg="red", bold=True)
        else:
            click.echo(f"Using the database at {database.place}", err=True)
        yield database
    except StorageError as error:
        fault = f"The database is {error.fault}. {REMEDIES[error.fault]}"
        raise click.ClickException(fault) from None
    finally:
        database.engine.dispose()
