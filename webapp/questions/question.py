"""A question: a prompt, a control, a way to mark, and the words and frames that it tests."""

from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_lowercase, digits
from typing import ClassVar, NamedTuple

from webapp.gaelic.marking import Piece
from webapp.gaelic.words import split_words
from webapp.questions.marking import Marking
from webapp.questions.marking.wordings import entries_spelt
from webapp.questions.syllabus import Item, Picture, items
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
    """A way to answer, which templates/controls/<template>.html draws."""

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

    @property
    def keys(self) -> str:
        """A key for each option. Beside numbers or ranks a digit would mislead, so those get
        the last letters of the alphabet, which are on no card."""
        labels = " ".join(one.name.gd if one.name else one.value for one in self.options)
        topics = {entry.topic for word in split_words(labels) for entry in entries_spelt(word)}
        count = len(self.options)
        return ascii_lowercase[-count:] if topics & {"numbers", "ranks"} else digits[1 : count + 1]

    def judge(self, answer: str, question: "Question") -> Marking:
        chosen = next((option for option in self.options if option.value == answer), None)
        if chosen is None:
            return question.marker(answer)
        marking = question.marker(chosen.name.gd if chosen.name and chosen.picture else answer)
        if answer in question.accepted:
            return marking
        if not chosen.picture:
            marking = marking._replace(typed=[Piece(answer, False)])
        if chosen.name:  # what it means is the reason
            reasons = tuple(one for one in marking.reasons if one != "other-words")
            marking = marking._replace(reasons=reasons)
        return _chosen_wrongly(marking)._replace(instead=chosen.name, picked=bool(chosen.picture))


@dataclass(frozen=True)
class Tiles(Control):
    template = "tiles"
    tiles: tuple[str, ...]

    def judge(self, answer: str, question: "Question") -> Marking:
        marking = question.marker(answer)
        return _chosen_wrongly(marking) if marking.verdict == "nearly" else marking


def _chosen_wrongly(marking: Marking) -> Marking:
    """A finger cannot slip in a word that was picked ready made."""
    reasons = tuple(reason for reason in marking.reasons if reason != "slip")
    return marking._replace(verdict="wrong", reasons=reasons, ours="")


@dataclass(frozen=True, kw_only=True)
class Question:
    # What it is about, and the ids of the other words and frames that a right answer uses.
    item: Item
    uses: tuple[str, ...] = ()
    # The name under which its answer is stored.
    exercise: str = ""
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

    @property
    def tests(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.item.id, *self.uses)))

    def mark(self, answer: str) -> Marking:
        return self.control.judge(answer, self)

    def charged(self, marking: Marking) -> tuple[str, ...]:
        """What an answer counts for: all that it used if it is right, or else what was missed."""
        if marking.verdict == "right":
            return self.tests
        return tuple(word for word in marking.missed if word in items()) or (self.item.id,)
