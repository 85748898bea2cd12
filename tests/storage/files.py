"""What someone who opens the data folder could read."""

import subprocess

from webapp.storage.database import FILE_NAME


def stored_bytes(data_dir):
    # By another process: closing one of these files would drop SQLite's locks in this one.
    return subprocess.check_output(["cat", *data_dir.glob(f"{FILE_NAME}*")])
