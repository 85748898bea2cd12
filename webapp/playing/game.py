"""Everything about a game in progress. It is small enough for a cookie, however long the game."""

from functools import cached_property
from typing import Literal, TypeAlias

import msgspec

from webapp.cards.pack import Card
from webapp.engine import games, seat, speed
from webapp.engine.position import PLAYERS, Move, Player, Position, Step

Pace: TypeAlias = Literal["learner", "slow", "medium", "fast"]

# Milliseconds that the computer takes in a race: over a card, and over a slap.
DELAYS = {"slow": (8000, 5000), "medium": (3500, 2200), "fast": (1500, 900)}
PAUSE_WHEN_STUCK = 2000
NAMES_CHOSEN_FIRST = 5  # right answers, before names must be typed


class Game(msgspec.Struct, frozen=True, omit_defaults=True, dict=True):
    # The last turn, kept so that it can be told: where it began, and its moves.
    before: Position
    moves: tuple[Move, ...] = ()
    id: str = ""
    turn: int = 0
    origin: str = ""  # the query that started the game
    pace: Pace = "learner"
    say_it: bool = False
    target: int = 3
    earlier_points: tuple[int, int] = (0, 0)  # from this match's earlier games of Speed
    named: int = 0
    missed: tuple[Card, ...] = ()
    last_named: tuple[Card, str] | None = None  # with what the reader gave

    @cached_property
    def steps(self) -> list[Step]:
        steps: list[Step] = []
        for move in self.moves:
            steps.append(games.perform(steps[-1].position if steps else self.before, move))
        return steps

    @property
    def position(self) -> Position:
        return self.steps[-1].position if self.moves else self.before

    @property
    def stamp(self) -> str:
        """Goes out with the form, so that a move from an older page can be told apart."""
        return f"{self.id}.{self.turn}"

    @property
    def points(self) -> tuple[int, int]:
        position = self.position
        won = speed.score(position) if position.options.game == "speed" else 0
        mine, theirs = self.earlier_points
        return (mine + won, theirs) if position.winner == seat.READER else (mine, theirs + won)

    @property
    def match_winner(self) -> Player | None:
        reached = zip(PLAYERS, self.points, strict=True)
        return next((player for player, points in reached if points >= self.target), None)

    @property
    def types_names(self) -> bool:
        return self.named >= NAMES_CHOSEN_FIRST

    @property
    def delay(self) -> int | None:
        """In a race, the milliseconds until the computer acts, if it has anything to do."""
        position = self.position
        if self.pace == "learner":
            return None
        card, slap = DELAYS[self.pace]
        match seat.stage_of(position):
            case "pile" if position.options.pile == "slap":
                return slap
            case "cards" if seat.card_moves(position, seat.COMPUTER):
                return card
            case "cards" if not seat.card_moves(position, seat.READER):
                return PAUSE_WHEN_STUCK
        return None

    def after(self, turn: seat.Turn) -> "Game":
        if not turn.steps:
            return self
        moves = tuple(step.move for step in turn.steps)
        return msgspec.structs.replace(
            self, before=turn.steps[0].before, moves=moves, turn=self.turn + 1, last_named=None
        )
