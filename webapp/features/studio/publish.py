"""`cairtean publish`: writes the speakers' work into a checkout, to be committed for everyone."""

from pathlib import Path

import click

from webapp.features.studio.corrections.ledger import Ledger
from webapp.features.studio.corrections.log import read_log
from webapp.features.studio.sound.published import write_recordings
from webapp.features.studio.sound.sayings import all_wordings
from webapp.features.studio.validation import serving_faults
from webapp.storage.operating import site_database
from webapp.texts.edition import CONTENT, TRANSLATIONS, Edition


def _refuse_faults(edition: Edition, heading: str) -> None:
    if faults := serving_faults(edition):
        raise click.ClickException(
            "\n".join([f"{heading} Nothing was written.", *map(str, faults)])
        )


@click.command()
@click.argument(
    "checkout", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
def publish(checkout: Path) -> None:
    """Write the speakers' corrections and recordings into a checkout's files."""
    if not all((checkout / folder).is_dir() for folder in (CONTENT, TRANSLATIONS)):
        raise click.ClickException(
            f"{checkout} has no content/ and translations/. Give a checkout."
        )
    files = Edition.read(checkout)
    _refuse_faults(files, "Mend the checkout first.")
    with site_database() as database:
        with database.reading() as connection:
            ledger = Ledger(files, read_log(connection))
        corrected, changed = ledger.edition(), ledger.published_files()
        _refuse_faults(corrected, "Some corrections do not fit this checkout.")
        with corrected.in_use():
            wordings, unused = all_wordings(), ledger.unused_corrections()
        try:
            for path, body in changed.items():
                (checkout / path).write_bytes(body)
                click.echo(f"Wrote {path}")
            recorded = write_recordings(database, checkout, wordings)
        except OSError as error:
            raise click.ClickException(
                f"Cannot write {error.filename}: {error.strerror}."
            ) from None
    for item_id in ledger.reworded():
        click.echo(f"{item_id}: the checkout had reworded this, and now has the speaker's wording.")
    for change in unused:
        click.echo(f"Not in this checkout: “{change.en}”, corrected to “{change.approved['gd']}”.")
    click.echo(f"Files changed: {len(changed)}. Recordings added: {recorded.added}.")
    if recorded.removed:
        click.echo(f"Recordings taken out: {recorded.removed}.")
    if changed or any(recorded):
        click.echo("Run `cairtean check` in the checkout before you commit.")
