"""What an exercise is, and the question that it makes: a prompt, a control and a way to mark."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple

from webapp.gaelic.marking import Piece
from webapp.questions.marking import Marking
from webapp.questions.syllabus import Item, Kind, Picture
from webapp.texts.recordings.recording import Recording
from webapp.texts.sentence import Sentence

BLANK = "_"  # stands in a line for the part that is asked for


class PromptLine(NamedTuple):
    """Some of a prompt. An aside is shown smaller."""

    text: str
    lang: str
    aside: bool = False

    @property
    def parts(self) -> list[str]:
        return self.text.split(BLANK)


class Option(NamedTuple):
    value: str
    # What it means, where that helps someone who chose it wrongly.
    name: Sentence | None = None
    picture: Picture = ()


@dataclass(frozen=True)
class Control:
    """A way to answer, which templates/practice/controls/<template>.html draws."""

    template: ClassVar[str]
    takes_focus: ClassVar[bool] = False

    def judge(self, answer: str, question: "Question") -> Marking:
        return question.marker(answer)


@dataclass(frozen=True)
class Box(Control):
    template = "box"
    takes_focus = True
    label: Sentence


@dataclass(frozen=True)
class Choice(Control):
    template = "choice"
    options: tuple[Option, ...]

    def judge(self, answer: str, question: "Question") -> Marking:
        chosen = next((option for option in self.options if option.value == answer), None)
        if chosen is None:
            return question.marker(answer)
        marking = question.marker(chosen.name.gd if chosen.name and chosen.picture else answer)
        if answer in question.accepted:
            return marking
        if not chosen.picture:
            marking = marking._replace(typed=[Piece(answer, False)])
        return _chosen_wrongly(marking)._replace(instead=chosen.name, picked=bool(chosen.picture))


@dataclass(frozen=True)
class Tiles(Control):
    template = "tiles"
    tiles: tuple[str, ...]

    def judge(self, answer: str, question: "Question") -> Marking:
        marking = question.marker(answer)
        return marking if marking.verdict == "right" else _chosen_wrongly(marking)


def _chosen_wrongly(marking: Marking) -> Marking:
    """A finger cannot slip in a word that was picked ready made."""
    reasons = tuple(reason for reason in marking.reasons if reason != "slip")
    return marking._replace(verdict="wrong", reasons=reasons, ours="")


def shuffled(options: list[Option], chance: Random) -> Choice:
    return Choice(tuple(chance.sample(options, len(options))))


@dataclass(frozen=True, kw_only=True)
class Question:
    item: Item
    task: Sentence
    lines: tuple[PromptLine, ...] = ()
    picture: Picture = ()
    # The picture in English, for a reader who cannot see it.
    described: str = ""
    # What is heard, in a listening exercise.
    sound: Recording | None = None
    control: Control
    # Each right value of the `answer` field, ours first, and their language.
    accepted: tuple[str, ...]
    lang: str = "gd"
    marker: Callable[[str], Marking]
    # What the verdict teaches: the answer, what it was an answer to, and after a miss the rule.
    solution: Sentence
    context: Sentence | None = None
    rule: Sentence | None = None
    exercise: str = ""

    def mark(self, answer: str) -> Marking:
        return self.control.judge(answer, self)


class Exercise(NamedTuple):
    name: str
    ask: Callable[[Item, Random], Question]
    # Whether it can be asked of an item at all. A lesson may ask it of any that it fits.
    fits: Callable[[Item], bool]
    # For each kind of item, the levels at which practice offers it.
    levels: Mapping[Kind, Collection[int]]
    # The other words that must have been met first.
    needs: Callable[[Item], tuple[str, ...]] = lambda item: ()
    # The topic that concentrates on it.
    topic: str = ""
