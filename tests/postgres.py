"""A throw-away PostgreSQL cluster on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.needs import program
from tests.servers import free_port


def _signal_all(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


class Postgres:
    def __init__(self):
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
        self.pg_ctl = program("pg_ctl", os.pathsep.join([*debian, os.environ["PATH"]]))
        # PostgreSQL will not run as root, and its own user cannot enter pytest's folders.
        self.user = "postgres" if os.geteuid() == 0 else None
        self.folder = tempfile.mkdtemp(prefix="cairtean-postgres-")
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.names = (f"test{number}" for number in itertools.count())

    def control(self, *arguments):
        command = [self.pg_ctl, "-D", "data", "--silent", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, timeout=120)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        self.control("start", "-l", "log", "-o", options)

    def stop(self):
        self.control("stop", "-m", "fast")

    @contextmanager
    def frozen(self):
        """SIGSTOP for this cluster's postmaster and its children."""
        postmaster = int(Path(self.folder, "data/postmaster.pid").read_text().split()[0])
        os.kill(postmaster, signal.SIGSTOP)
        children = []
        try:
            listing = subprocess.check_output(["ps", "-o", "pid=", "--ppid", str(postmaster)])
            children = [int(pid) for pid in listing.split()]
            _signal_all(children, signal.SIGSTOP)
            yield
        finally:
            _signal_all([*children, postmaster], signal.SIGCONT)

    def url(self, name):
        return f"postgresql://cairtean@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = next(self.names)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        self.control("init", "-o", "-U cairtean -A trust -E UTF8 --locale=C --no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)
