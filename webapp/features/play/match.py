"""A match: the game's state, and who is at each seat. It stays small, however long the game."""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import chain, islice
from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from webapp.cards.coach import Offer, Viewpoint, Wait
from webapp.cards.game import Game
from webapp.cards.position import Move, Position, Seat, Step
from webapp.cards.view import view, view_of_step
from webapp.features.play.turn import RefereedTurn
from webapp.games import GAMES

Pace: TypeAlias = Literal["learner", "slow", "medium", "fast"]

MOVES_KEPT = 20  # so that the cookie stays small

# Milliseconds that the computer takes in a race.
DELAYS: dict[Pace, dict[Wait, int]] = {
    "slow": {"card": 8000, "claim": 5000, "stuck": 2000},
    "medium": {"card": 3500, "claim": 2200, "stuck": 2000},
    "fast": {"card": 1500, "claim": 900, "stuck": 2000},
}


class Match(msgspec.Struct, frozen=True, omit_defaults=True, dict=True):
    # The last few turns are kept so that they can be told: where they began, and their moves.
    since: Position = msgspec.field(name="before")
    moves: tuple[Move, ...] = ()  # of the last
    # Which of the game's computer players has each of these seats. People have the rest.
    computers: dict[Seat, str] = {}
    passed: tuple[Seat, ...] = ()  # who has had nothing to play since then
    id: str = ""
    turn: int = 0
    pace: Pace = "learner"
    target: int = 3
    earlier_points: tuple[int, ...] = ()  # by seat, from this match's earlier games
    earlier: tuple[tuple[Move, ...], ...] = ()  # the turns before the last

    @property
    def game(self) -> Game:
        return GAMES[self.since.options.game]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.since.seats if seat not in self.computers]

    @cached_property
    def _turns(self) -> list[list[Step]]:
        turns = (*self.earlier, self.moves)
        steps = self.game.replay(self.since, chain(*turns))
        return [list(islice(steps, len(moves))) for moves in turns]

    @property
    def before(self) -> Position:
        """Where the last turn began."""
        return self._turns[-1][0].before if self.moves else self.since

    @property
    def position(self) -> Position:
        """For the referee. Whatever is shown comes from a `viewpoint`."""
        return self._turns[-1][-1].position if self.moves else self.since

    def viewpoint(self, seat: Seat | None, turns_ago: int = 0) -> Viewpoint:
        seats = [seat] if seat else []
        steps = [view_of_step(step, *seats) for step in self._turns[-1 - turns_ago]]
        seen = steps[-1].position if steps else view(self.since, *seats)
        passed = () if turns_ago else self.passed
        return Viewpoint(seat, seen, steps, tuple(self.computers), passed, self.turn - turns_ago)

    def offer(self, seat: Seat | None) -> Offer:
        if seat is None:
            return Offer("over" if self.is_over else "listening")
        return self.game.coach.offer(seat, self.viewpoint(seat))

    @cached_property
    def _listening(self) -> list[Seat]:
        return [seat for seat in self.people if self.offer(seat).stage == "listening"]

    def is_waiting(self, seat: Seat | None) -> bool:
        """Whether the seat can do nothing until another person has."""
        if seat is None or seat in self.passed:
            return True
        return seat in self._listening and self._listening != self.people

    def delay(self, offer: Offer) -> int | None:
        """On a clock, the milliseconds until the computer acts, if it has anything to do."""
        is_timed = self.computers and self.pace in DELAYS
        return DELAYS[self.pace][offer.wait] if is_timed and offer.wait else None

    @property
    def stamp(self) -> str:
        """Goes out with the form, so that a move from an older page can be told apart."""
        return f"{self.id}.{self.turn}"

    @property
    def points(self) -> dict[Seat, int]:
        end = self.position
        points = dict.fromkeys(end.seats, 0) | dict(
            zip(end.seats, self.earlier_points, strict=False)
        )
        if end.winner and self.game.score:
            points[end.winner] += self.game.score(end)
        return points

    @property
    def winner(self) -> Seat | None:
        return next((seat for seat, points in self.points.items() if points >= self.target), None)

    @property
    def is_over(self) -> bool:
        """Whether this game is. The match may have more."""
        return self.position.phase == "over"

    @property
    def is_under_way(self) -> bool:
        """Whether replacing it would lose anything."""
        if self.is_over:
            return any(self.points.values()) and not self.winner
        return bool(self.turn and self.moves) or any(self.earlier_points)

    def dealt(self, position: Position) -> "Match":
        """Starts a game there, or as soon after as someone has a say."""
        named = replace(position, names=self.since.names)
        since = RefereedTurn(named, self.computers).position
        return replace(self, since=since, moves=(), earlier=(), passed=())

    def taken_over(self, step: Step) -> "Match":
        """Goes on from a step that was watched, which is told again with whatever it leads to."""
        following = RefereedTurn(step.position, self.computers).steps
        moves = tuple(one.move for one in (step, *following))
        return replace(self, since=step.before, moves=moves, earlier=(), passed=())

    def next_game(self, deal: int) -> "Match":
        points = () if self.winner else tuple(self.points.values())
        dealt = self.dealt(self.game.start(self.since.options, deal).position)
        return replace(dealt, turn=self.turn + 1, earlier_points=points)

    def moved(self, move: Move) -> "Match":
        """After a person's move. Raises IllegalMove."""
        turn = RefereedTurn(self.position, self.computers)
        turn.make(move)
        if self.pace == "learner":
            self.game.coach.answer(turn, move)
        return self._after(turn.steps, turn.passed)

    def passed_by(self, seat: Seat) -> "Match":
        """A person has nothing to play. The game goes on once that is so for them all."""
        passed = {*self.passed, seat}
        if passed.issuperset(self.people):
            return self.gone_on()
        return replace(self, passed=tuple(sorted(passed)))

    def gone_on(self) -> "Match":
        """After the computer's next move, or whatever comes when nobody has one."""
        turn = RefereedTurn(self.position, self.computers)
        self.game.coach.go_on(turn, is_timed=self.pace != "learner")
        return self._after(turn.steps, turn.passed)

    def replayed(self, moves: Iterable[Move], passed: Collection[Seat]) -> "Match":
        """After a turn that was refereed when it was made."""
        return self._after(list(self.game.replay(self.position, moves)), passed)

    def _after(self, steps: list[Step], passed: Collection[Seat]) -> "Match":
        passed = tuple(sorted(passed))
        if not steps:
            return replace(self, passed=passed)
        end = steps[-1].position
        # Once cards are gathered, talk of them would say where some now lie face down.
        is_fresh = end.shuffles != self.since.shuffles or end.phase == "gathered"
        turns = [*filter(None, [] if is_fresh else self._turns), steps]
        while len(turns) > 1 and sum(map(len, turns)) > MOVES_KEPT:
            del turns[0]
        *earlier, moves = (tuple(step.move for step in turn) for turn in turns)
        told = replace(self, since=turns[0][0].before, moves=moves, earlier=tuple(earlier))
        return replace(told, passed=passed, turn=self.turn + 1)
