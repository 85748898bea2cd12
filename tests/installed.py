"""Checks a copy of Cairtean that .ci/installs has put in `<folder>/env`."""

import os
import re
import sys
from pathlib import Path

from tests.servers import Server, wait_for

folder = Path(sys.argv[1])
os.chdir(folder)
with Server(folder / "data", command=(str(folder / "env/bin/cairtean"), "serve")) as server:
    page = wait_for(f"{server.url}/gd/spit").decode()
    assert "Riaghailtean Spit" in page and "Measgaich" in page
    for path in [*re.findall(r'"(/static/[^"#]+)', page), "/gd/practice", "/gd/words", "/healthz"]:
        assert wait_for(server.url + path, seconds=5)
