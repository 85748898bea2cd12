"""Changed editions, made as a teacher would edit the files."""

from pathlib import PurePosixPath

from webapp.texts.edition import shipped_edition


def edited(name, old, new, encoding="utf-8", edition=None):
    """With the first `old` in one file replaced."""
    edition, path = edition or shipped_edition(), PurePosixPath(name)
    text = edition.files[path].decode()
    assert old in text
    return edition.with_files({path: text.replace(old, new, 1).encode(encoding)})
