"""A numbered deal, played out by the computer. People share links to these: they never change."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.cards.position import Move, Step

# How often the quicker of two players in a race gets there first. Even ones make very long games.
QUICKER_FIRST = 0.8


def play_out(game: Game, options: Options, deal: int) -> Iterator[Step]:
    """The deal's number also settles which player is the quicker."""
    chance = Random(deal).random  # unlike shuffle and choice, random() is the same on every Python
    step = game.start(options, deal)
    quicker, slower, *_ = reversed(step.position.seats) if chance() < 0.5 else step.position.seats
    yield step
    while moves := game.legal_moves(position := step.position):
        if position.to_move is None and len(moves) > 1:
            first = quicker if chance() < QUICKER_FIRST else slower
            moves = [move for move in moves if move.player == first] or moves
        step = game.perform(position, game.computer_move(position, moves))
        yield step


class PlayedGame(NamedTuple):
    """A deal as people played it."""

    game: Game
    options: Options
    deal: int
    names: tuple[str, ...]
    moves: tuple[Move, ...]

    def steps(self) -> Iterator[Step]:
        step = self.game.start(self.options, self.deal)
        step = step._replace(
            before=replace(step.before, names=self.names),
            position=replace(step.position, names=self.names),
        )
        yield step
        yield from self.game.replay(step.position, self.moves)


class Demonstration:
    """Keeps only the moves and each round's first step, so that many deals fit in memory."""

    def __init__(self, game: Game, steps: Iterable[Step]) -> None:
        self._game = game
        self._openings: list[Step] = []
        self.moves: list[Move] = []
        self.round_starts: list[int] = []
        # By step: the rules of the next one, if that sweeps away the cards that they are about.
        self.coming: dict[int, tuple[str, ...]] = {}
        shown: dict[str, int] = {}
        shown_best: dict[str, int] = {}
        for number, step in enumerate(steps):
            self.moves.append(step.move)
            if step.position.round > len(self._openings):
                self._openings.append(step)
                self.round_starts.append(number)
            seen_at = number
            if step.position.phase == "gathered":
                seen_at = number - 1
                self.coming[seen_at] = step.rules
            shown_best.setdefault(step.rules[0], seen_at)
            for rule in step.rules:
                shown.setdefault(rule, seen_at)
        # By rule: the first step that is chiefly about it, or else the first that applies it.
        self.first_showing = shown | shown_best
        self.seats = self._openings[0].position.seats
        self.last = len(self.moves) - 1

    def round_of(self, number: int) -> int:
        return bisect_right(self.round_starts, number)

    def steps(self, numbers: range) -> Iterator[tuple[int, Step]]:
        """Each with its number."""
        round_index = self.round_of(numbers.start) - 1
        first, opening = self.round_starts[round_index], self._openings[round_index]
        later = self._game.replay(opening.position, self.moves[first + 1 : numbers.stop])
        return islice(enumerate(chain([opening], later), first), numbers.start - first, None)

    def steps_of_round(self, round_number: int) -> Iterator[tuple[int, Step]]:
        bounds = [*self.round_starts, len(self.moves)]
        return self.steps(range(bounds[round_number - 1], bounds[round_number]))

    def step(self, number: int) -> Step:
        return next(self.steps(range(number, number + 1)))[1]
