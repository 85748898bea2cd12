"""For .ci/installs: checks the site that the command in the arguments serves."""

import os
import re
import sys

from tests.servers import Server, wait_for

with Server(os.environ["CAIRTEAN_DATA_DIR"], command=sys.argv[1:], env={"PYTHONPATH": ""}) as site:
    page = wait_for(f"{site.url}/gd/spit").decode()
    assert "Riaghailtean Spit" in page and "Measgaich" in page
    for path in [*re.findall(r'"(/static/[^"#]+)', page), "/gd/practice", "/gd/words", "/healthz"]:
        assert wait_for(site.url + path, seconds=5)
