"""Reads the lessons, and finds what is wrong with them."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Annotated

import msgspec

from webapp.cards.pack import PACK
from webapp.features.learn.lessons.log import AGAIN, END, START
from webapp.features.learn.lessons.reading import read_filled
from webapp.features.learn.lessons.screens import (
    Ask,
    Id,
    Lesson,
    LessonSentence,
    Meet,
    Play,
    Screen,
    Taught,
    path_of,
    taught,
)
from webapp.features.play.tasks import Task
from webapp.games import GAMES
from webapp.questions.exercises import EXERCISES, Ticket
from webapp.questions.syllabus import items
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import ContentError, read_toml
from webapp.texts.glossing.glosser import gloss_faults
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.respellings import unsaid_words

ORDER = CONTENT / "lessons.toml"


class Group(msgspec.Struct, forbid_unknown_fields=True):
    id: Id
    title: Sentence
    start_if: Sentence
    lessons: Annotated[list[Id], msgspec.Meta(min_length=1)]


class _Order(msgspec.Struct, forbid_unknown_fields=True):
    first_evening: list[Id]
    later: list[Group]


@derived()
def later_groups() -> list[Group]:
    return read_toml(ORDER, _Order).later


def _said_on(screen: Screen) -> tuple[str | LessonSentence, ...]:
    return screen.help if isinstance(screen, Ask) else screen.says


def _broken_in(screen: Screen) -> Iterator[str]:
    words = [said for said in _said_on(screen) if isinstance(said, str)]
    if isinstance(screen, Ask):
        words += filter(None, (screen.word, screen.saying))
        yield from [screen.exercise] if screen.exercise not in EXERCISES else []
    elif isinstance(screen, Meet):
        words += screen.also
    elif screen.game not in GAMES:
        yield screen.game
    yield from (word for word in words if word not in items())
    examples = (said for said in _said_on(screen) if isinstance(said, LessonSentence))
    yield from (card for said in examples for card in said.picture if card not in PACK)


def _unusable(lesson: Lesson) -> Iterator[tuple[str, str]]:
    """Each place that would make a page fail, and why."""
    for name, times in Counter(screen.id for screen in lesson.screens).items():
        if times > 1:
            yield name, "duplicate id"
        if name in (START, END) or name.endswith(AGAIN):
            yield name, f'an id cannot be "{START}" or "{END}", or end in "{AGAIN}"'
    broken = [(screen.id, name) for screen in lesson.screens for name in _broken_in(screen)]
    broken += [("picture", card) for card in lesson.picture if card not in PACK]
    if lesson.table_card and lesson.table_card not in GAMES:
        broken.append(("table_card", lesson.table_card))
    yield from ((place, f'broken reference: there is no "{name}"') for place, name in broken)


def _can_be_shown(screen: Screen) -> bool:
    """A correction may leave a phrase too short for tiles, or a sentence without its gap."""
    return not isinstance(screen, Ask) or EXERCISES[screen.exercise].fits(items()[screen.word])


@derived()
def _as_written() -> list[Lesson]:
    order, found = read_toml(ORDER, _Order), []
    names = [*order.first_evening, *(name for group in order.later for name in group.lessons)]
    if not order.first_evening or len(set(names)) < len(names):
        raise ContentError(ORDER, "", "needs a first lesson, and each lesson only once")
    for number, name in enumerate(names, 1):
        lesson = read_filled(path_of(name), Lesson)
        for place, fault in _unusable(lesson):
            raise ContentError(path_of(name), place, fault)
        early = name in order.first_evening
        found.append(
            msgspec.structs.replace(lesson, id=name, number=number, is_first_evening=early)
        )
    return found


@derived()
def lessons() -> dict[str, Lesson]:
    """By id, in the path's order."""
    return {
        one.id: msgspec.structs.replace(one, screens=tuple(filter(_can_be_shown, one.screens)))
        for one in _as_written()
    }


def lesson_after(lesson: Lesson) -> Lesson | None:
    return next((one for one in lessons().values() if one.number > lesson.number), None)


def ticket_for(lesson: Lesson, screen: Ask, key: str) -> Ticket:
    """Its wrong options are all things that the path has taught by then."""
    earlier = (s for one in lessons().values() if one.number < lesson.number for s in one.screens)
    own = takewhile(lambda other: other.id != screen.id, lesson.screens)
    met = dict.fromkeys(word for other in (*earlier, *own) for word in other.teaches)
    return Ticket(key, screen.word, screen.exercise, tuple(met), screen.saying)


def task_in(lesson: str, game: str) -> Task | None:
    """What the play page shows and counts for a learner whom that lesson sent."""
    screens = lessons()[lesson].games if lesson in lessons() else ()
    tasks = (Task(one.task, one.goal.action, one.goal.times) for one in screens if one.game == game)
    return next(tasks, None)


def first_evening() -> list[Taught]:
    """All that its lessons teach, in order. A lesson's own example has no `item`."""
    early = (lesson for lesson in lessons().values() if lesson.is_first_evening)
    return list({one.sentence.gd: one for lesson in early for one in lesson.phrases}.values())


def _option_faults(screen: Play) -> Iterator[str]:
    choices = GAMES[screen.game].choices
    for name, value in screen.arguments.items():
        if name in choices and value not in choices[name]:
            yield f"{screen.game} cannot be played with {name} = {value}"


def lesson_faults() -> Iterator[ContentError]:
    """What an editor should mend: words that cannot be said or tapped, and wrong options."""
    for lesson in lessons().values():
        path = path_of(lesson.id)
        for screen in lesson.screens:
            asked = (screen.word,) if isinstance(screen, Ask) else ()
            for one in taught((*asked, *_said_on(screen))):
                yield from unsaid_words(path, screen.id, one.sentence.gd)
                if one.is_glossed:
                    yield from (
                        ContentError(path, screen.id, f) for f in gloss_faults(one.sentence)
                    )
            if isinstance(screen, Play):
                yield from (ContentError(path, screen.id, f) for f in _option_faults(screen))
