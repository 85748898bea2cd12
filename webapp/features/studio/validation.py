"""Checks an edition, with the content that every layer reads."""

from collections.abc import Iterable, Iterator

from webapp.features.learn.lessons.path import lesson_faults, lessons
from webapp.features.learn.lessons.teaching import teaching_plans
from webapp.questions.drills import replies
from webapp.questions.syllabus import items
from webapp.texts.checking.serving import SERVING_CHECKS, Check, reading
from webapp.texts.edition import Edition
from webapp.texts.files import ContentError
from webapp.texts.table_card import table_cards

# Every other content file has its reader here.
CHECKS = (*SERVING_CHECKS, *map(reading, (items, replies, lessons, table_cards, teaching_plans)))


def _each_fault(checks: Iterable[Check]) -> Iterator[ContentError]:
    found = False
    for check in checks:
        try:
            for fault in check():
                found = True
                yield fault
        except ContentError as unreadable:
            found = True
            yield unreadable
        except (LookupError, TypeError, ValueError):
            # A check may trip over what an earlier one has reported, such as a damaged gap.
            if not found:
                raise


def _faults(edition: Edition, checks: Iterable[Check]) -> list[ContentError]:
    with edition.in_use():
        return list({str(fault): fault for fault in _each_fault(checks)}.values())


def serving_faults(edition: Edition) -> list[ContentError]:
    """What would make a page fail. The site neither starts on it nor takes it as a correction."""
    return _faults(edition, CHECKS)


def find_faults(edition: Edition) -> list[ContentError]:
    """Those, and all else that an editor should mend."""
    from webapp.texts.checking.faults import EDITORIAL_CHECKS

    return _faults(edition, (*CHECKS, *EDITORIAL_CHECKS, lesson_faults))
