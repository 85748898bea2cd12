"""Everything about a match in progress. It is small enough for a cookie, however long the game."""

from functools import cached_property
from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from webapp.cards.coach import READER, Stage, Taps, Wait
from webapp.cards.game import Game
from webapp.cards.position import Move, Position, Seat, Step
from webapp.cards.view import view, view_of_step
from webapp.features.play.turn import RefereedTurn
from webapp.games import GAMES

Pace: TypeAlias = Literal["learner", "slow", "medium", "fast"]
Level: TypeAlias = Literal["auto", "pick", "tiles", "type"]  # how a sentence is made
Nameable: TypeAlias = str  # a card, or a rank alone

# Milliseconds that the computer takes in a race.
DELAYS: dict[Pace, dict[Wait, int]] = {
    "slow": {"card": 8000, "claim": 5000, "stuck": 2000},
    "medium": {"card": 3500, "claim": 2200, "stuck": 2000},
    "fast": {"card": 1500, "claim": 900, "stuck": 2000},
}
RANKS_NAMED_FIRST = 5  # right answers, before whole names are asked for
NAMES_CHOSEN_FIRST = 5  # right answers, before names must be typed
COACHED_MOVES = 3


class Match(msgspec.Struct, frozen=True, omit_defaults=True, dict=True):
    # The last turn, kept so that it can be told: where it began, and its moves.
    before: Position
    moves: tuple[Move, ...] = ()
    passed: bool = False  # the computer said that it could not play
    id: str = ""
    turn: int = 0
    origin: str = ""  # the query that started the game
    pace: Pace = "learner"
    say_it: bool = False
    target: int = 3
    earlier_points: tuple[int, ...] = ()  # by seat, from this match's earlier games
    lesson: str = ""  # the one that sent the reader here
    coached: int = 0  # how many more of the reader's moves are shown to them
    ranks_named: int = 0
    named: int = 0
    missed: tuple[Nameable, ...] = ()
    just_missed: Nameable | None = None  # in this turn, so its answer has been shown
    last_named: tuple[Nameable, str] | None = None  # with what the reader gave
    computer: str = ""  # which of the game's players, if not its first
    level: Level = "auto"
    fluency: int = 0  # rises with right sentences, and sets the automatic level
    hinted: bool = False  # in this turn
    last_said: str = ""  # the sentence with which the reader began the last turn

    @property
    def game(self) -> Game:
        return GAMES[self.before.options.game]

    @cached_property
    def _steps(self) -> list[Step]:
        steps: list[Step] = []
        for move in self.moves:
            steps.append(self.game.perform(steps[-1].position if steps else self.before, move))
        return steps

    @property
    def position(self) -> Position:
        """For the referee. Whatever is shown comes from `seen` and `seen_steps`."""
        return self._steps[-1].position if self.moves else self.before

    @cached_property
    def seen(self) -> Position:
        return view(self.position, READER)

    @cached_property
    def seen_steps(self) -> list[Step]:
        return [view_of_step(step, READER) for step in self._steps]

    @property
    def stage(self) -> Stage:
        return self.game.coach.stage(self.seen)

    @property
    def taps(self) -> Taps:
        return self.game.coach.taps(self.seen, self.game.lay_out(self.seen, ()))

    @property
    def stamp(self) -> str:
        """Goes out with the form, so that a move from an older page can be told apart."""
        return f"{self.id}.{self.turn}"

    @property
    def points(self) -> dict[Seat, int]:
        seen = self.seen
        points = dict.fromkeys(seen.seats, 0) | dict(
            zip(seen.seats, self.earlier_points, strict=False)
        )
        if seen.winner and self.game.score:
            points[seen.winner] += self.game.score(seen)
        return points

    @property
    def winner(self) -> Seat | None:
        return next((seat for seat, points in self.points.items() if points >= self.target), None)

    @property
    def is_under_way(self) -> bool:
        """Whether replacing it would lose anything."""
        if self.stage == "over":
            return any(self.points.values()) and not self.winner
        return self.turn > 0

    @property
    def is_readers_move(self) -> bool:
        return self.stage in ("cards", "reply")

    @property
    def asks_for_gaelic(self) -> bool:
        return self.say_it or self.game.coach.is_spoken

    @property
    def is_coached(self) -> bool:
        return self.coached > 0 and self.pace == "learner"

    @property
    def names_ranks(self) -> bool:
        return not self.named and self.ranks_named < RANKS_NAMED_FIRST

    @property
    def types_names(self) -> bool:
        return self.named >= NAMES_CHOSEN_FIRST

    @property
    def delay(self) -> int | None:
        """In a race, the milliseconds until the computer acts, if it has anything to do."""
        wait = self.game.coach.wait(self.seen, self.passed)
        return DELAYS[self.pace][wait] if wait and self.pace in DELAYS else None

    def next_turn(self) -> RefereedTurn:
        return RefereedTurn(self.position, self.computer)

    def after(self, turn: RefereedTurn) -> "Match":
        if not turn.steps:
            return replace(self, passed=self.passed or turn.passed)
        return replace(
            self,
            before=turn.steps[0].before,
            moves=tuple(step.move for step in turn.steps),
            passed=turn.passed,
            turn=self.turn + 1,
            just_missed=None,
            last_named=None,
            hinted=False,
            last_said="",
        )
