"""A consistent copy of the SQLite file, taken while the site is running."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path


def copy_database(source: Path, target: Path) -> int:
    """Writes one whole file or none, readable by its owner only. Returns its count of reviews."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "copy")
        draft.touch(mode=0o600)
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)) as live,
            closing(sqlite3.connect(draft)) as copy,
        ):
            live.execute("VACUUM INTO ?", (str(draft),))
            reviews: int = copy.execute("SELECT count(*) FROM reviews").fetchone()[0]
        draft.replace(target)
    return reviews
