"""Follows the ids in a content file."""

from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import TypeVar

from webapp.texts.files import ContentError

Found = TypeVar("Found")


def look_up(
    path: PurePath, place: str, ids: Iterable[str], known: Mapping[str, Found], what: str
) -> list[Found]:
    """`what` ends the sentence that names a broken id: it is not "a game"."""
    try:
        return [known[one] for one in ids]
    except KeyError as missing:
        fault = f'broken reference: "{missing.args[0]}" is not {what}'
        raise ContentError(path, place, fault) from None
