"""A question as a page shows it, and how an answer to it is marked."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from webapp.gaelic.marking import Piece
from webapp.learning.marking import Marking, mark_card, mark_gaelic, mark_meaning
from webapp.learning.syllabus import Item, Picture
from webapp.texts.sentence import Sentence

if TYPE_CHECKING:
    from webapp.learning.gaps import Gap
    from webapp.learning.instructions import Instruction


class Option(NamedTuple):
    value: str
    name: Sentence
    picture: Picture = ()


@dataclass(frozen=True)
class Question:
    exercise: str
    item: Item
    # What the verdict teaches, in both languages.
    solution: Sentence
    # Each right value of the `answer` field, ours first.
    accepted: tuple[str, ...]
    lang: str = "gd"
    # With no options, the answer is typed.
    options: tuple[Option, ...] = ()
    picture: Picture = ()
    gap: "Gap | None" = None
    instruction: "Instruction | None" = None

    def mark(self, answer: str) -> Marking:
        if self.instruction:
            return self.instruction.mark(answer)
        chosen = next((option for option in self.options if option.value == answer), None)
        if chosen and chosen.picture:
            return self._mark_picture(chosen)
        marking = self._mark_text(answer)
        if chosen and answer not in self.accepted:
            # A finger cannot slip in a word that was picked from a list.
            meant = None if self.gap else chosen.name
            return marking._replace(verdict="wrong", instead=meant)
        return marking

    def _mark_text(self, answer: str) -> Marking:
        if self.item.entry is None:
            return mark_card(answer, self.item.picture[0])
        if self.lang == "en":
            return mark_meaning(answer, self.item.entry)
        if self.exercise == "pick":
            return mark_gaelic(answer, self.item.entry.answers)
        return mark_gaelic(answer, self.accepted, self.item.entry)

    def _mark_picture(self, chosen: Option) -> Marking:
        right = chosen.value in self.accepted
        return Marking(
            "right" if right else "wrong",
            [Piece(chosen.name.gd, False)],
            [Piece(self.solution.gd, False)],
            instead=None if right else chosen.name,
            picked=not right,
            half=self._mark_text(chosen.name.gd).half,
        )
