"""Finds what is wrong in content/ and translations/."""

from webapp.texts.files import ContentError
from webapp.texts.messages import catalogue_faults


def find_faults() -> list[ContentError]:
    try:
        return list(catalogue_faults())
    except ContentError as unreadable:
        return [unreadable]
