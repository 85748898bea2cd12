"""Positions written as the game record writes them, so that a test reads like a game."""

from webapp.engine import games
from webapp.engine.options import Options
from webapp.engine.position import Position


def position(game, phase="playing", **settings):
    """`a_stock1="9c 7H"` is a pile. Other piles are empty, and other settings are options."""
    chosen = {name: settings.pop(name) for name in Options(game).chosen() if name in settings}
    options = Options.of(game, chosen)
    table = dict.fromkeys(games.start(options, 1).position.table, ())
    for name, cards in settings.items():
        assert name.replace("_", ".") in table
        table[name.replace("_", ".")] = tuple(cards.split())
    return Position(options, 1, table, phase)


def piles(step, *places):
    return [" ".join(step.position.table[place]) for place in places]


def sizes(step, *places):
    return [len(step.position.table[place]) for place in places]
