"""A real `cairtean serve` on loopback."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

CAIRTEAN = str(Path(sys.executable).with_name("cairtean"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(url, seconds=60):
    deadline = time.monotonic() + seconds
    while True:
        try:
            with urllib.request.urlopen(url, timeout=seconds) as response:
                return response.read()
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)


class Server:
    """Use with `with`. After `kill`, `start` brings it back on the same port."""

    def __init__(self, data_dir, *flags, env=None, command=(CAIRTEAN, "serve")):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, "--port", str(self.port), *flags]
        inherited = {name: value for name, value in os.environ.items() if "CAIRTEAN" not in name}
        self.env = {**inherited, "CAIRTEAN_DATA_DIR": str(data_dir), **(env or {})}

    def start(self):
        self.process = subprocess.Popen(
            self.command, env=self.env, stdout=subprocess.DEVNULL, start_new_session=True
        )
        try:
            wait_for(f"{self.url}/en/")
        except OSError:
            self.kill()
            raise
        return self

    def kill(self):
        """`kill -9` for the server and its workers."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
