"""Changed editions, made as a teacher would edit the files."""

from pathlib import PurePosixPath

from webapp.features.studio.corrections.rewriting import edit_of, rewritten
from webapp.texts.editing.items import text_items
from webapp.texts.edition import shipped_edition


def edited(name, old, new, encoding="utf-8", edition=None):
    """With the first `old` in one file replaced."""
    edition, path = edition or shipped_edition(), PurePosixPath(name)
    text = edition.files[path].decode()
    assert old in text
    return edition.with_files({path: text.replace(old, new, 1).encode(encoding)})


def reworded(item_id, gaelic, edition=None, checked_by="", **fields):
    """With new Gaelic for one of the studio's items, whatever it said before."""
    edition = edition or shipped_edition()
    with edition.in_use():
        item = text_items()[item_id]
    edit = edit_of(item, {**item.fields, "gd": gaelic, **fields}, checked_by)
    return edition.with_files({item.path: rewritten(item.path, edition.files[item.path], (edit,))})
