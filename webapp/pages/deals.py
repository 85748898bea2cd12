"""Demonstration games, remembered for a while, and where in them each rule shows."""

import secrets
import threading
from functools import cache
from typing import NamedTuple

from cachetools import LRUCache, cached

from webapp.engine.computer import demonstrate
from webapp.engine.examples import EXAMPLE_DEALS, OTHER_DEALS
from webapp.engine.options import LAST_DEAL, Options
from webapp.engine.position import Step

REMEMBERED_STEPS = 7000


class Demonstration(NamedTuple):
    steps: list[Step]
    round_starts: list[int]
    first_showing: dict[str, int]  # by rule id

    def steps_of_round(self, number: int) -> range:
        starts = [*self.round_starts, len(self.steps)]
        return range(starts[number - 1], starts[number])


class Showing(NamedTuple):
    options: Options
    deal: int
    step: int


def random_deal() -> int:
    return secrets.randbelow(LAST_DEAL) + 1


@cached(LRUCache(REMEMBERED_STEPS, lambda game: len(game.steps)), lock=threading.Lock())
def demonstration(options: Options, deal: int) -> Demonstration:
    steps = demonstrate(options, deal)
    backwards = list(enumerate(steps))[::-1]
    first = {rule: number for number, step in backwards for rule in step.rules}
    # A plain play shows its rule better than one with an ace, which has a rule of its own.
    first |= {step.rules[0]: number for number, step in backwards if "-play" in step.rules[0]}
    starts = [number for number, step in enumerate(steps) if step.move.action == "deal"]
    return Demonstration(steps, starts, first)


def _showings_in(options: Options, deal: int) -> dict[str, Showing]:
    found = demonstration(options, deal).first_showing
    return {rule: Showing(options, deal, step) for rule, step in found.items()}


@cache
def _stock_showings(game: str) -> dict[str, Showing]:
    rare = {
        rule: _showings_in(options, deal)[rule]
        for rule, (options, deal) in OTHER_DEALS.items()
        if options.game == game
    }
    return rare | _showings_in(Options(game), EXAMPLE_DEALS[game])


def showable_rules(game: str) -> list[str]:
    return list(_stock_showings(game))


def showings(options: Options, deal: int) -> dict[str, Showing]:
    """A step for every rule that a step can show: in this deal if it can be."""
    return _stock_showings(options.game) | _showings_in(options, deal)
