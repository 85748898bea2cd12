import errno
import os
import re
import signal
import socket
import stat
import subprocess
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.editions import edited
from tests.servers import CAIRTEAN, Server, free_port, is_listening, wait_for
from webapp import create_app
from webapp.cli import main
from webapp.serve import serve
from webapp.storage.database import Database, database_url

pytestmark = pytest.mark.slow


def test_a_taken_port_gets_one_line(tmp_path):
    with Server(tmp_path) as first:
        command = [CAIRTEAN, "serve", "--port", str(first.port)]
        second = subprocess.run(command, env=first.env, capture_output=True, text=True, timeout=60)
    assert second.returncode == 1
    (line,) = (second.stdout + second.stderr).splitlines()
    assert f"Port {first.port} is taken" in line


@pytest.mark.parametrize("arguments", [[], ["serve"]])
def test_the_port_may_come_from_the_environment(tmp_path, arguments):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        env = {"CAIRTEAN_DATA_DIR": str(tmp_path), "PORT": str(port)}
        assert f"Port {port} is taken" in CliRunner().invoke(main, arguments, env=env).stderr


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    server = Server(tmp_path / "file" / "data")
    result = subprocess.run(
        server.command, env=server.env, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1 and "CAIRTEAN_DATA_DIR" in result.stderr


def test_a_database_address_that_cannot_work_is_named(tmp_path):
    server = Server(tmp_path, env={"CAIRTEAN_DATABASE_URL": "nonsense"})
    result = subprocess.run(
        server.command, env=server.env, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1 and "CAIRTEAN_DATABASE_URL should look like" in result.stderr


def test_the_secret_is_made_once_and_only_its_owner_can_read_it(tmp_path, monkeypatch):
    monkeypatch.delenv("CAIRTEAN_SECRET_KEY", raising=False)
    first, second = (create_app({"DATA_DIR": tmp_path}).secret_key for _ in range(2))
    assert first == second and len(first) == 64
    assert stat.S_IMODE((tmp_path / "secret").stat().st_mode) == 0o600


def refusal(folder):
    env = {"CAIRTEAN_DATA_DIR": str(folder), "CAIRTEAN_SECRET_KEY": None}
    result = CliRunner().invoke(serve, ["--port", str(free_port())], env=env)
    assert result.exit_code == 1
    return result.output


@pytest.mark.parametrize("damage", [b"\xff\xfe" * 32, b"\0" * 64, b"abc"])
def test_a_damaged_secret_is_named(tmp_path, damage):
    (tmp_path / "secret").write_bytes(damage)
    assert f"{tmp_path / 'secret'} is damaged" in refusal(tmp_path)


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    def no_room(*arguments):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_text", no_room)
    assert f"Cannot use {tmp_path}: No space left" in refusal(tmp_path)


def test_the_site_does_not_start_on_content_that_would_fail_a_page(tmp_path, monkeypatch):
    broken = edited("content/counting.toml", "gd = ", 'stray = "x", gd = ')
    monkeypatch.setattr("webapp.serve.shipped_edition", lambda: broken)
    told = refusal(tmp_path)
    assert "counting.toml" in told and "stray" in told


def run(folder, url, *arguments):
    env = {"CAIRTEAN_DATA_DIR": str(folder), "CAIRTEAN_DATABASE_URL": url}
    return CliRunner().invoke(main, arguments, env=env)


def test_a_command_names_its_database_and_warns_when_it_makes_it(
    tmp_path, configured_url, database
):
    first, second = (run(tmp_path, configured_url, "invite", "Màiri") for _ in range(2))
    assert first.stderr.startswith(f"WARNING: there was no database at {database.place}, ")
    assert second.stderr.startswith(f"Using the database at {database.place}\n")
    for result in (first, second):
        assert re.fullmatch(r"http://\S+/studio/join\?key=\S+\n", result.stdout)


def test_a_database_is_named_without_its_password(tmp_path):
    url = database_url(tmp_path, "postgresql://anna:secret@db/cards?password=secret")
    assert Database(url).place == "postgresql://anna:***@db/cards"


def test_a_database_from_a_later_release_is_called_that(tmp_path, configured_url, database):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    result = run(tmp_path, configured_url, "speakers")
    assert result.exit_code == 1
    assert "The database is from a later release. Use that release" in result.stderr


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP, signal.SIGTERM])
def test_no_worker_outlives_the_command(tmp_path, ending):
    command = ("env", "--default-signal=HUP", CAIRTEAN, "serve")  # the tests may be under nohup
    with Server(tmp_path, "--workers", "2", command=command) as server:
        server.process.send_signal(ending)
        server.process.wait(30)
        deadline = time.monotonic() + 30
        while is_listening(server.port):
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_under_nohup_a_closed_terminal_stops_nothing(tmp_path):
    with Server(tmp_path, command=("nohup", CAIRTEAN, "serve")) as server:
        os.killpg(server.process.pid, signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        assert wait_for(f"{server.url}/healthz")
