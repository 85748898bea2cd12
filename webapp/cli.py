"""The `cairtean` command."""

import click

from webapp.features.studio.publish import publish
from webapp.features.studio.sound.commands import voices
from webapp.features.studio.speakers.commands import invite, list_speakers, revoke
from webapp.features.studio.validation import find_faults
from webapp.serve import serve
from webapp.storage.commands import backup
from webapp.texts.edition import SHIPPED_IN, shipped_edition


@click.group(invoke_without_command=True)
@click.version_option(package_name="cairtean")
@click.pass_context
def main(context: click.Context) -> None:
    """Learn Scottish Gaelic through card games. With no command, serves the site."""
    if context.invoked_subcommand is None:
        serve.invoke(serve.make_context("serve", [], parent=context))


@main.command()
def check() -> None:
    """Check content/ and translations/."""
    faults = find_faults(shipped_edition())
    for fault in faults:
        click.echo(fault)
    if faults:
        raise click.ClickException(f"Faults found in {SHIPPED_IN}: {len(faults)}.")
    click.echo("No faults found.")


for command in (serve, backup, invite, list_speakers, revoke, publish, voices):
    main.add_command(command)
