"""`cairtean serve`: runs the site on Granian."""

import errno
import os
import signal
import socket
import sys
import threading
from functools import partial
from multiprocessing import Process, parent_process
from typing import Any

import click
import segno
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from sqlalchemy import URL

from webapp import create_app, settings
from webapp.features.studio.sound.recordings import kept_recordings
from webapp.features.studio.validation import serving_faults
from webapp.local_network import local_addresses
from webapp.storage.database import Database, StorageError, migrate
from webapp.storage.operating import REMEDIES, configured_database
from webapp.texts.edition import SHIPPED_IN, shipped_edition
from webapp.texts.recordings.sound_files import file_recordings
from webapp.web.serving.asgi import Front

LOOPBACK, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
CONNECTIONS = 2048
# Open files that a worker needs besides its connections: the database, uploads, pipes.
OTHER_FILES = 256


def _end_with_parent() -> None:
    """A worker whose parent was killed would otherwise hold the port for good."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _start_worker(overrides: dict[str, Any]) -> Front:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    return Front(create_app(overrides))


def _room_for_connections() -> int:
    """Each is an open file, and systemd and macOS allow few until asked for more. Connections
    that there is no room for must wait, or pages would fail for want of a file."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + OTHER_FILES
    files = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    if allowed != resource.RLIM_INFINITY and allowed < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    return max(files - OTHER_FILES, files // 4)


def _run_server(host: str, port: int, workers: int, overrides: dict[str, Any]) -> None:
    server = Granian(
        "cairtean",
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        # With one request to a connection, the limit on connections also bounds the bodies held.
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        backpressure=_room_for_connections(),
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
    )
    if sys.platform != "win32":
        # Granian takes a closed terminal to mean "reload". It means "stop", unless under nohup.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        hang_up = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, hang_up))
    server.serve(target_loader=partial(_start_worker, overrides), wrap_loader=False)


def _free_address(host: str, port: int) -> str:
    """Granian would share a taken port with another Granian, so try the port first."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server(address, family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fault = f"Port {port} is taken. Stop what is using it, or choose another with --port."
        else:
            fault = f"Cannot listen on {host}, port {port}: {error.strerror}"
        raise click.ClickException(fault) from None
    return str(address[0])


def _migrate_and_check_content(url: URL) -> None:
    # Side by side, since each is a good part of the first start.
    migration = Process(target=migrate, args=(url,))
    migration.start()
    faults = serving_faults(shipped_edition())
    migration.join()
    if faults:
        heading = f"The site cannot start until these are mended in {SHIPPED_IN}:"
        raise click.ClickException("\n".join([heading, *map(str, faults)]))


def _report_on(database: Database) -> None:
    try:
        with database.reading() as connection:
            if not kept_recordings(connection) and not any(file_recordings()):
                click.echo(
                    "It has no recordings yet. `cairtean voices` brings in some public ones."
                )
    except StorageError as error:
        fault = f"WARNING: nothing can be stored, because the database is {error.fault}."
        click.secho(f"{fault} {REMEDIES[error.fault]}", err=True, fg="red", bold=True)
    finally:
        database.engine.dispose()  # a connection must not be shared with the workers


def _addresses_to_share(port: int) -> list[str]:
    if site := settings.configured_site():
        return [site]
    if found := local_addresses():
        return [f"http://{address}:{port}" for address in found]
    raise click.ClickException("This computer is on no network. Join the Wi-Fi, and try again.")


def _invite_phones(site: str, *others: str) -> None:
    click.echo(f"\nOn a phone on the same network, open {site}/ or scan this:")
    segno.make_qr(f"{site}/").terminal(compact=True, border=2)
    click.echo("If it does not open, let Python through this computer's firewall.")
    if others:
        click.echo(f"Or set CAIRTEAN_SITE to another of its addresses: {', '.join(others)}")


@click.command()
@click.option("--host", default=LOOPBACK, show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    default=8000,
    envvar="PORT",
    show_default=True,
    show_envvar=True,
    type=click.IntRange(1, 65535),
)
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64))
@click.option("--behind-proxy", is_flag=True, help="Trust one proxy's X-Forwarded-* headers.")
@click.option("--share", is_flag=True, help="Serve everyone on this computer's network.")
def serve(host: str, port: int, workers: int, behind_proxy: bool, share: bool) -> None:
    """Serve the site."""
    if share and (behind_proxy or host != LOOPBACK):
        raise click.UsageError("--share cannot go with --host or --behind-proxy.")
    database = configured_database()
    shared = _addresses_to_share(port) if share else []
    address = _free_address(EVERY_NETWORK if share else host, port)
    is_new = database.is_new()
    database.engine.dispose()
    _migrate_and_check_content(database.engine.url)
    shown = f"[{host}]" if ":" in host else host
    click.echo(f"Cairtean is at http://{shown}:{port}/ (Ctrl+C stops it)")
    click.echo(f"Its data is in {settings.data_dir()}")
    if is_new:
        click.secho(f"There was no database, so a NEW one was made: {database.place}", bold=True)
    else:
        click.echo(f"Using the database at {database.place}")
    _report_on(database)
    overrides: dict[str, Any] = {"BEHIND_PROXY": behind_proxy}
    if shared:
        overrides["SITE"] = shared[0]
        _invite_phones(*shared)
    _run_server(address, port, workers, overrides)
