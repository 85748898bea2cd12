"""The set work, as the pupil who has the device sees it."""

from contextlib import suppress
from typing import NamedTuple

from flask import url_for

from webapp.features.classes.report import own_report
from webapp.features.classes.work import Work
from webapp.features.learn.lessons.log import State
from webapp.questions.syllabus import Item
from webapp.storage.database import StorageError
from webapp.web.storage import database
from webapp.web.visitor import current_turn


class Assignment(NamedTuple):
    work: Work
    state: State  # the one that their teacher reads
    left: list[Item]

    @property
    def url(self) -> str:
        if self.work.lesson:
            return url_for("learn.lesson", lesson=self.work.lesson)
        words = ",".join(item.id for item in self.left or self.work.members)
        return url_for("practice.question", words=words)


def set_task() -> Assignment | None:
    """None with no pupil, no work or no database."""
    if turn := current_turn():
        with suppress(StorageError):
            report = own_report(database(), turn.class_id, turn.card)
            for me in report.pupils if report.work else ():
                return Assignment(report.work, me.state, report.left_for(me))
    return None
