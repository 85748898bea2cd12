"""A lesson and its three kinds of screen, as a file in content/lessons/ holds them."""

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import Annotated, NamedTuple, TypeAlias

import msgspec

from webapp.games import GAMES
from webapp.questions.exercises import Ticket
from webapp.questions.question import Choice
from webapp.questions.syllabus import Item, Picture, items
from webapp.texts.edition import CONTENT, derived
from webapp.texts.sentence import Sentence

Id: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9-]{1,50}\Z")]

# Seconds. They are guesses, which add up to the minutes that a lesson is said to take.
TO_READ, TO_SAY, TO_CHOOSE, TO_BUILD, TO_READ_A_RULE, TO_TAKE_A_TURN = 8, 6, 10, 20, 25, 10


class LessonSentence(Sentence, frozen=True):
    """A sentence of the lesson's own."""

    picture: Picture = ()


class Taught(NamedTuple):
    """Something that a learner is asked to say."""

    sentence: Sentence
    picture: Picture
    item: Item | None = None

    @property
    def is_glossed(self) -> bool:
        """A sentence can be tapped word by word. A word or a name has its English beside it."""
        return self.item is None or self.item.kind == "sentence" or self.item.topic == "table-talk"


def _taught(said: str | LessonSentence) -> Taught:
    if isinstance(said, LessonSentence):
        return Taught(said, said.picture)
    item = items()[said]
    return Taught(item.counted.phrase if item.counted else item.name, item.picture, item)


def taught(said: Iterable[str | LessonSentence]) -> list[Taught]:
    return list(map(_taught, said))


@derived()
def _is_a_choice(word: str, exercise: str) -> bool:
    asked = Ticket("", word, exercise).question()
    return asked is not None and isinstance(asked.control, Choice)


class _Screen(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind"):
    id: Id

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def teaches(self) -> list[str]:
        """The ids of what it shows to be learnt."""
        return []


class Meet(_Screen, frozen=True, tag="meet"):
    """A few things to look at and say. With `talk`, two people say them in turn."""

    title: Sentence
    says: Annotated[tuple[str | LessonSentence, ...], msgspec.Meta(min_length=1)]
    note: Sentence | None = None
    talk: bool = False
    # The words that the examples teach.
    also: tuple[str, ...] = ()

    @property
    def teaches(self) -> list[str]:
        return [said for said in (*self.says, *self.also) if isinstance(said, str)]

    @property
    def seconds(self) -> int:
        return TO_READ * (2 if self.note else 1) + TO_SAY * len(self.says)


class Ask(_Screen, frozen=True, tag="ask"):
    """One of practice's exercises."""

    exercise: str
    word: str
    # Where the exercise leaves it to chance: the phrase that is said, or that is the answer.
    saying: str = ""
    help: tuple[str, ...] = ()

    @property
    def seconds(self) -> int:
        return TO_CHOOSE if _is_a_choice(self.word, self.exercise) else TO_BUILD


class Goal(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """So many of the learner's own moves of one kind. With none, the game is played to its end."""

    action: str = ""
    times: Annotated[int, msgspec.Meta(ge=0)] = 0


class Play(_Screen, frozen=True, tag="play"):
    """The way into a real game. `arguments` are those of its play page."""

    game: str
    arguments: dict[str, int | str]
    task: Sentence
    turns: int
    goal: Goal = Goal()
    rule: bool = False
    says: tuple[str | LessonSentence, ...] = ()

    @property
    def options(self) -> dict[str, int | str]:
        choices = GAMES[self.game].choices
        return {name: value for name, value in self.arguments.items() if name in choices}

    @property
    def teaches(self) -> list[str]:
        return [said for said in self.says if isinstance(said, str)]

    @property
    def seconds(self) -> int:
        before = TO_READ + (TO_READ_A_RULE if self.rule else 0) + TO_SAY * len(self.says)
        return before + TO_TAKE_A_TURN * self.turns


Screen: TypeAlias = Meet | Ask | Play


class Onward(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    url: Annotated[str, msgspec.Meta(pattern=r"\Ahttps://")]


def path_of(lesson: str) -> PurePosixPath:
    return CONTENT / "lessons" / f"{lesson}.toml"


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: Sentence
    picture: Picture
    can: Sentence
    screens: Annotated[tuple[Screen, ...], msgspec.Meta(min_length=1)] = msgspec.field(
        name="screen"
    )
    # The game to play next with real cards.
    table_card: str = ""
    puzzle: bool = False  # it leads to today's card
    links: tuple[Onward, ...] = ()
    # These come from lessons.toml.
    id: str = ""
    number: int = 0
    is_first_evening: bool = False

    @property
    def options(self) -> dict[str, int | str]:
        """The variation of the game that it plays."""
        played = (screen for screen in self.screens if isinstance(screen, Play))
        return {name: value for screen in played for name, value in screen.options.items()}

    @property
    def seconds(self) -> int:
        return sum(screen.seconds for screen in self.screens) + TO_READ

    @property
    def minutes(self) -> int:
        return max(1, round(self.seconds / 60))

    @property
    def games(self) -> list[Play]:
        return [screen for screen in self.screens if isinstance(screen, Play)]

    def _said(self) -> Iterator[str | LessonSentence]:
        for screen in self.screens:
            yield from (screen.word,) if isinstance(screen, Ask) else screen.says
            yield from screen.also if isinstance(screen, Meet) else ()

    @property
    def words(self) -> list[str]:
        """The ids of all that it teaches or asks, in order, as practice's `words=` takes them."""
        return list(dict.fromkeys(said for said in self._said() if isinstance(said, str)))

    @property
    def phrases(self) -> list[Taught]:
        """Those, and its own examples among them."""
        found = {
            said.id if isinstance(said, LessonSentence) else said: said for said in self._said()
        }
        return taught(found.values())

    @property
    def new_phrases(self) -> list[Taught]:
        """What its screens show, without what they only ask."""
        meetings = (screen for screen in self.screens if isinstance(screen, Meet))
        return taught(said for screen in meetings for said in screen.says)
