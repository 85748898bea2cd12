"""Where a learner is in a lesson and on the path, worked out from the log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

import msgspec

from webapp.features.learn.lessons.log import AGAIN, END, Passed, went_badly
from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.lessons.screens import Ask, Lesson, Screen


def _again(screen: Ask) -> Ask:
    hints = tuple(dict.fromkeys((*screen.help, screen.word)))
    return msgspec.structs.replace(screen, id=screen.id + AGAIN, help=hints)


@dataclass(frozen=True)
class Attempt:
    """One time through a lesson."""

    lesson: Lesson
    number: int = 1
    passed: tuple[Passed, ...] = ()

    @cached_property
    def screens(self) -> dict[str, Screen]:
        """The lesson's, and then each missed question once more, with its answer as help."""
        missed = {step.step for step in self.passed if step.verdict == "wrong"}
        again = (
            _again(screen)
            for screen in self.lesson.screens
            if isinstance(screen, Ask) and screen.id in missed
        )
        return {screen.id: screen for screen in (*self.lesson.screens, *again)}

    @property
    def steps(self) -> list[str]:
        return [*self.screens, END]

    @property
    def is_finished(self) -> bool:
        return self.has_passed(END)

    @property
    def shows_ability(self) -> bool:
        """Whether the lesson's "You can…" is true: most of it was answered, and not badly."""
        answered = [self.has_passed(one.id) for one in self.lesson.screens if isinstance(one, Ask)]
        enough = sum(answered) >= len(answered) / 2
        return self.is_finished and enough and not went_badly(self.passed)

    @property
    def reached(self) -> str:
        """The step after the furthest that was passed."""
        furthest = [step for step in self.screens if self.has_passed(step)][-1:]
        if self.is_finished:
            return END
        # If the screens that were left have since been removed, the last one ends the lesson.
        following = self.after(furthest[0]) if furthest else self.steps[0]
        return furthest[0] if furthest and following == END else following

    def has_passed(self, step: str) -> bool:
        return any(one.step == step for one in self.passed)

    def after(self, step: str) -> str:
        return self.steps[self.steps.index(step) + 1] if step in self.screens else END

    def before(self, step: str) -> str | None:
        place = self.steps.index(step)
        return self.steps[place - 1] if place else None

    def having(self, step: Passed) -> "Attempt":
        return self if self.has_passed(step.step) else replace(self, passed=(*self.passed, step))


def attempt_at(lesson: Lesson, log: Sequence[Passed], number: int | None = None) -> Attempt:
    """The latest, unless another is named."""
    own = [step for step in log if step.lesson == lesson.id]
    number = number or max((step.attempt for step in own), default=1)
    return Attempt(lesson, number, tuple(step for step in own if step.attempt == number))


@dataclass(frozen=True)
class Journey:
    """`log` is oldest first. Lessons that the content has lost are passed over."""

    log: Sequence[Passed] = ()

    @cached_property
    def done(self) -> list[Lesson]:
        ended = {step.lesson for step in self.log if step.step == END}
        return [lesson for lesson in lessons().values() if lesson.id in ended]

    def has_learnt(self, lesson: Lesson) -> bool:
        numbers = {step.attempt for step in self.log if step.lesson == lesson.id}
        return any(attempt_at(lesson, self.log, number).shows_ability for number in numbers)

    @cached_property
    def next(self) -> Lesson | None:
        """The lesson that was left, or else the next that is not done."""
        touched = [step.lesson for step in self.log if step.lesson in lessons()]
        last = lessons()[touched[-1]] if touched else None
        if last and not self.attempt_at(last).is_finished:
            return last
        waiting = [lesson for lesson in lessons().values() if lesson not in self.done]
        ahead = [lesson for lesson in waiting if last and lesson.number > last.number]
        return next(iter(ahead or waiting), None)

    @cached_property
    def taught(self) -> dict[str, datetime]:
        """When each id was first shown on a screen that was passed, asked since or not."""
        screens = {(one.id, s.id): s for one in lessons().values() for s in one.screens}
        first: dict[str, datetime] = {}
        for step in self.log:
            if screen := screens.get((step.lesson, step.step)):
                for word in screen.teaches:
                    first.setdefault(word, step.at)
        return first

    def attempt_at(self, lesson: Lesson) -> Attempt:
        return attempt_at(lesson, self.log)
