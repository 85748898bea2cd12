"""Demonstration games, remembered for a while, and where in them each rule shows."""

import secrets
import threading
from functools import cache
from typing import NamedTuple

from cachetools import LRUCache, cached

from webapp.cards.demonstration import Demonstration, PlayedGame, play_out
from webapp.cards.game import Game
from webapp.cards.options import LAST_DEAL, Options
from webapp.games import GAMES

REMEMBERED_MOVES = 12_000  # a deal of the longest game for each of forty pupils


class Showing(NamedTuple):
    options: Options
    deal: int
    step: int


def random_deal() -> int:
    return secrets.randbelow(LAST_DEAL) + 1


@cached(LRUCache(REMEMBERED_MOVES, lambda played: len(played.moves)), lock=threading.Lock())
def demonstration(options: Options, deal: int) -> Demonstration:
    game = GAMES[options.game]
    return Demonstration(game, play_out(game, options, deal))


@cached(LRUCache(REMEMBERED_MOVES, lambda played: len(played.moves)), lock=threading.Lock())
def demonstration_of(played: PlayedGame) -> Demonstration:
    return Demonstration(played.game, played.steps())


def _showings_in(options: Options, deal: int) -> dict[str, Showing]:
    found = demonstration(options, deal).first_showing
    return {rule: Showing(options, deal, step) for rule, step in found.items()}


@cache
def _stock_showings(game: Game) -> dict[str, Showing]:
    rare = {
        rule: _showings_in(game.options(**variations), deal)[rule]
        for rule, (deal, variations) in game.other_examples.items()
    }
    return rare | _showings_in(game.options(), game.example_deal)


def showings(options: Options, deal: int) -> dict[str, Showing]:
    """A step for every rule that a step can show: in this deal if it can be. A variation may
    contradict a standard rule, so its deals show only the rules that need a variation."""
    game = GAMES[options.game]
    stock, here = _stock_showings(game), _showings_in(options, deal)
    if game.variations(options):
        standard = {rule for rule, shown in stock.items() if not game.variations(shown.options)}
        here = {rule: shown for rule, shown in here.items() if rule not in standard}
    return stock | here
