"""What is being taught to the person at one seat. It is kept beside the match."""

from functools import cached_property
from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from webapp.cards.coach import Offer, Viewpoint
from webapp.cards.position import Move, Seat
from webapp.features.play.match import Match
from webapp.questions.ladder import Rung

Level: TypeAlias = Literal["auto", "pick", "tiles", "type", "aloud"]
Settings: TypeAlias = dict[str, int | str]  # as an address gives them

COACHED_MOVES = 3


class FromLesson(msgspec.Struct, frozen=True, omit_defaults=True):
    """The lesson that sent the person here, and how far they have got since."""

    id: str
    made: dict[str, int] = {}  # their own moves, by action
    has_finished_a_game: bool = False
    # Their own settings, while the lesson's deal and settings stand in for them.
    usual: Settings | None = None


class GoodAnswer(msgspec.Struct, frozen=True):
    """The answer that began a turn, kept so that its verdict can be shown with that turn."""

    turn: int
    rung: Rung
    given: str


class Teaching(msgspec.Struct, frozen=True, omit_defaults=True):
    says_moves: bool = True  # a move waits for what the game wants said
    level: Level | Literal[""] = ""  # if they have chosen one
    usual_level: Level = "auto"  # or else this, which goes by the site's language
    coached: int = 0  # how many more moves are shown unasked
    has_new_rules: bool = False  # since a lesson, which played another way
    missed: tuple[str, ...] = ()  # ids for practice
    helped_in: int | None = None  # the last turn in which a hint or a verdict gave an answer away
    answered: GoodAnswer | None = None
    lesson: FromLesson | None = None

    @property
    def level_now(self) -> Level:
        return self.level or self.usual_level


class Seated(msgspec.Struct, frozen=True, dict=True):
    """One person at a match. A watcher has no seat."""

    match: Match
    seat: Seat | None
    teaching: Teaching = Teaching()

    @cached_property
    def at(self) -> Viewpoint:
        return self.match.viewpoint(self.seat)

    @cached_property
    def offer(self) -> Offer:
        return self.match.offer(self.seat)

    @property
    def is_asked(self) -> bool:
        """Whether what they say is put to them as a question, and marked."""
        has_levels = "level" in self.match.game.coach.settings
        return self.teaching.says_moves and not (has_levels and self.teaching.level_now == "aloud")

    @property
    def has_turn(self) -> bool:
        return self.offer.stage in ("cards", "reply")

    @property
    def is_coached(self) -> bool:
        return self.teaching.coached > 0 and self.match.pace == "learner" and self.has_turn

    def with_teaching(self, **changes: object) -> "Seated":
        return replace(self, teaching=replace(self.teaching, **changes))

    def moved(self, move: Move) -> "Seated":
        """Raises IllegalMove."""
        lesson = self.teaching.lesson
        if lesson:
            made = {**lesson.made, move.action: lesson.made.get(move.action, 0) + 1}
            lesson = replace(lesson, made=made)
        coached = max(0, self.teaching.coached - self.has_turn)
        after = replace(self, match=self.match.moved(move))
        return after.with_teaching(lesson=lesson, coached=coached)
