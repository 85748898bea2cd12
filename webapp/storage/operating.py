"""What the operator's commands share."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from webapp import settings
from webapp.storage.database import Database, DatabaseUrlError, StorageError, database_url


@contextmanager
def site_database() -> Iterator[Database]:
    """The database that `serve` uses, whether or not it is running."""
    try:
        config = settings.load({})
        database = Database(database_url(config["DATA_DIR"], config["DATABASE_URL"]))
    except (DatabaseUrlError, OSError) as error:
        raise click.ClickException(str(error)) from None
    try:
        yield database
    except StorageError as error:
        raise click.ClickException(f"The database is {error.fault}. Try again.") from None
    finally:
        database.engine.dispose()
