"""Real nginx on loopback, running the configuration that docs/hosting.md gives."""

import os
import re
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.needs import program
from tests.servers import free_port

HOSTING = Path(__file__).parent.parent / "docs" / "hosting.md"
CERTIFICATE = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"


@contextmanager
def nginx(folder, upstream_port):
    """Yields the site's address. The logs go in `folder`."""
    binary = program("nginx", os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
    openssl = [program("openssl"), *CERTIFICATE.split()]
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    port = free_port()
    documented = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(), re.DOTALL)[1]
    site = (
        re.sub(r"/etc/ssl/cairtean|/var/log/nginx", str(folder), documented)
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace(":8000", f":{upstream_port}")
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    process = subprocess.Popen([binary, "-c", folder / "nginx.conf", "-e", folder / "start.log"])
    try:
        while process.poll() is None and not _is_listening(port):
            time.sleep(0.05)
        assert process.poll() is None, (folder / "start.log").read_text()
        yield f"https://127.0.0.1:{port}/cairtean"
    finally:
        process.terminate()
        process.wait()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
