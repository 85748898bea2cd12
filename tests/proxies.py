"""Real proxies on loopback, running the recipes that hosts are given. Their logs go in `folder`."""

import os
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.needs import program
from tests.servers import free_port, is_listening

ROOT = Path(__file__).parent.parent
CERTIFICATE = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"


def unit_flags():
    """What the systemd unit gives to `cairtean serve`."""
    unit = (ROOT / "deploy/cairtean.service").read_text()
    return re.search(r"^ExecStart=/opt/cairtean/bin/cairtean serve (.*)", unit, re.M)[1].split()


@contextmanager
def _running(command, log, is_ready, env=None):
    with log.open("w") as told:
        process = subprocess.Popen(command, stdout=told, stderr=told, env=env)
    try:
        while process.poll() is None and not is_ready():
            time.sleep(0.05)
        assert process.poll() is None, log.read_text()
        yield
    finally:
        process.kill()
        process.wait()


@contextmanager
def nginx(folder, upstream_port):
    """Yields the site's address."""
    binary = program("nginx", os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    openssl = [program("openssl"), *CERTIFICATE.split()]
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    port, hosting = free_port(), (ROOT / "docs/hosting.md").read_text()
    documented = re.search(r"```nginx\n(.*?)```", hosting, re.DOTALL)[1]
    site = (
        re.sub(r"/etc/ssl/cairtean|/var/log/nginx", str(folder), documented)
        .replace(":8000", f":{upstream_port}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    command = [binary, "-c", folder / "nginx.conf", "-e", "stderr"]
    with _running(command, folder / "nginx.log", lambda: is_listening(port)):
        yield f"https://127.0.0.1:{port}/cairtean"


@contextmanager
def caddy(folder, upstream_port):
    """Yields the site's address. It names no public host, so no certificate authority is asked."""
    port, log = free_port(), folder / "caddy.log"
    confined = f"""{{
        admin off
        local_certs
        skip_install_trust
        auto_https disable_redirects
        default_bind 127.0.0.1
        storage file_system {folder}/caddy
    """
    recipe = (ROOT / "deploy/Caddyfile").read_text().replace("{", confined, 1)
    recipe = recipe.replace(":8000", f":{upstream_port}")
    assert recipe.count("\nexample.org {") == 1
    (folder / "Caddyfile").write_text(recipe.replace("example.org", f"localhost:{port}"))
    command = [program("caddy"), "run", "--config", folder / "Caddyfile"]

    def has_certificate():
        return is_listening(port) and "certificate obtained" in log.read_text()

    with _running(command, log, has_certificate, env={"HOME": str(folder)}):
        yield f"https://localhost:{port}"
