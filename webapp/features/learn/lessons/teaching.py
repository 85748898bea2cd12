"""Plans for teaching the path's lessons to a class, as content/teaching.toml has them."""

from typing import Annotated, Literal, NamedTuple

import msgspec

from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.lessons.reading import read_filled
from webapp.features.learn.lessons.screens import Lesson
from webapp.games import GAMES
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import ContentError
from webapp.texts.look_up import look_up
from webapp.texts.sentence import Sentence

TEACHING = CONTENT / "teaching.toml"


class PlanStage(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: Sentence
    minutes: Annotated[int, msgspec.Meta(ge=1, le=60)]
    steps: tuple[str, ...]
    uses: Literal["old-words", "new-words", "lesson", "cards", "worksheets"]
    game: str = ""
    options: dict[str, int | str] = {}


class _WrittenPlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stages: tuple[str, ...]
    also: tuple[str, ...] = ()  # words of earlier lessons, for the worksheet


class _Written(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    plan: dict[str, _WrittenPlan]
    stage: dict[str, PlanStage]
    step: dict[str, Sentence]


class Plan(NamedTuple):
    lesson: Lesson
    stages: list[tuple[PlanStage, list[Sentence]]]  # each with its steps
    # Ids in the syllabus.
    old_words: list[str]
    new_words: list[str]
    worksheet_words: list[str]

    @property
    def minutes(self) -> int:
        return sum(stage.minutes for stage, _ in self.stages)


def _check_game(name: str, stage: PlanStage) -> None:
    for game in look_up(TEACHING, name, filter(None, [stage.game]), GAMES, "a game"):
        try:
            game.options(**stage.options)
        except ValueError as fault:
            raise ContentError(TEACHING, name, str(fault)) from None


def _plan(lesson: Lesson, written: _Written) -> Plan:
    own = written.plan[lesson.id]
    earlier = (one for one in lessons().values() if one.number < lesson.number)
    old = {word: word for one in earlier for word in one.words}
    stages = [
        (stage, look_up(TEACHING, lesson.id, stage.steps, written.step, "a step"))
        for stage in look_up(TEACHING, lesson.id, own.stages, written.stage, "a stage")
    ]
    also = look_up(TEACHING, lesson.id, own.also, old, "a word of an earlier lesson")
    new = [word for word in lesson.words if word not in old]
    return Plan(lesson, stages, list(old), new, [*lesson.words, *also])


@derived()
def teaching_plans() -> dict[str, Plan]:
    """By the id of the lesson."""
    written = read_filled(TEACHING, _Written)
    for name, stage in written.stage.items():
        _check_game(name, stage)
    taught = look_up(TEACHING, "plan", written.plan, lessons(), "a lesson")
    return {lesson.id: _plan(lesson, written) for lesson in taught}
