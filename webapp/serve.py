"""`cairtean serve`: runs the site on Granian."""

import ctypes
import errno
import gc
import os
import platform
import signal
import socket
import sys
import threading
from functools import partial
from multiprocessing import Process, parent_process
from pathlib import Path

import click
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from sqlalchemy import URL

from webapp import create_app, settings
from webapp.features.studio.sound.recordings import kept_recordings
from webapp.features.studio.validation import serving_faults
from webapp.storage import database
from webapp.texts.edition import SHIPPED_IN, shipped_edition
from webapp.texts.recordings.sound_files import file_recordings
from webapp.web.serving.asgi import Front

CONNECTIONS = 1024
# A thread waits this long for its turn after each call to the database, and an answer makes
# dozens. Python's own 5 ms would let one costly page slow every answer many times over.
SWITCH_SECONDS = 0.0002
M_ARENA_MAX = -8  # from glibc's malloc.h


def _end_with_parent() -> None:
    """A worker whose parent was killed would otherwise hold the port for good."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _start_worker(behind_proxy: bool) -> Front:
    if platform.libc_ver()[0] == "glibc":
        # It would give each thread a heap of its own, which costs a worker 20 MB for nothing.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.setswitchinterval(SWITCH_SECONDS)
    front = Front(create_app({"BEHIND_PROXY": behind_proxy}))
    # What start-up made lasts for good, so the garbage collector need not keep searching it.
    gc.freeze()
    gc.enable()
    return front


def _run_server(host: str, port: int, workers: int, behind_proxy: bool) -> None:
    server = Granian(
        "cairtean",
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        # With one request to a connection, the limit on connections also bounds the bodies held.
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        backpressure=CONNECTIONS,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
    )
    if sys.platform != "win32":
        # Granian takes a closed terminal to mean "reload". It means "stop", unless under nohup.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        hang_up = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, hang_up))
    server.serve(target_loader=partial(_start_worker, behind_proxy), wrap_loader=False)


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


def _checked_set_up() -> tuple[Path, URL]:
    """Gives the data folder and the database. A fault is told here, and not by every worker."""
    try:
        config = settings.load({})
        url = database.database_url(config["DATA_DIR"], config["DATABASE_URL"])
        database.Database(url)
    except OSError as error:
        place = error.filename or settings.data_dir()
        fault = f"Cannot use {place}: {error.strerror}. Mend that, or set CAIRTEAN_DATA_DIR."
        raise click.ClickException(fault) from None
    except (settings.SetUpError, database.DatabaseUrlError) as error:
        raise click.ClickException(str(error)) from None
    return Path(config["DATA_DIR"]), url


def _migrate_and_check_content(url: URL) -> None:
    # In a process of its own, or Alembic would stay in each worker's memory for good.
    migration = Process(target=database.migrate, args=(url,))
    migration.start()
    faults = serving_faults(shipped_edition())
    migration.join()
    if faults:
        heading = f"The site cannot start until these are mended in {SHIPPED_IN}:"
        raise click.ClickException("\n".join([heading, *map(str, faults)]))


def _lacks_recordings(url: URL) -> bool:
    opened = database.Database(url)
    try:
        with opened.reading() as connection:
            return not kept_recordings(connection) and not any(file_recordings())
    except database.StorageError:
        return False
    finally:
        opened.engine.dispose()  # a connection must not be shared with the workers


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64))
@click.option("--behind-proxy", is_flag=True, help="Trust one proxy's X-Forwarded-* headers.")
def serve(host: str, port: int, workers: int, behind_proxy: bool) -> None:
    """Serve the site."""
    address = _free_address(host, port)
    gc.disable()  # until each worker has loaded
    folder, url = _checked_set_up()
    _migrate_and_check_content(url)
    shown = f"[{host}]" if ":" in host else host
    click.echo(f"Cairtean is at http://{shown}:{port}/ (Ctrl+C stops it)")
    click.echo(f"Its data is in {folder}")
    if _lacks_recordings(url):
        click.echo("It has no recordings yet. `cairtean voices` brings in some public ones.")
    _run_server(address, port, workers, behind_proxy)
