import stat
import subprocess

from tests.servers import CAIRTEAN, Server
from webapp import create_app


def test_a_taken_port_gets_one_line(tmp_path):
    with Server(tmp_path) as first:
        command = [CAIRTEAN, "serve", "--port", str(first.port)]
        second = subprocess.run(command, env=first.env, capture_output=True, text=True, timeout=60)
    assert second.returncode == 1
    (line,) = (second.stdout + second.stderr).splitlines()
    assert f"Port {first.port} is taken" in line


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
