"""Positions written as the game record writes them, so that a test reads like a game."""

from webapp.cards.demonstration import play_out
from webapp.cards.position import Position
from webapp.games import GAMES

EVERY_OPTION_SET = [options for game in GAMES.values() for options in game.every_option_set()]


def named(options):
    return f"{options.game}?" + "&".join(f"{name}={value}" for name, value in options.values)


def options_of(game, **chosen):
    return GAMES[game].options(**chosen)


def start(options, deal):
    return GAMES[options.game].start(options, deal)


def legal_moves(position):
    return GAMES[position.options.game].legal_moves(position)


def apply(position, move):
    return GAMES[position.options.game].apply(position, move)


def demonstrate(options, deal):
    return list(play_out(GAMES[options.game], options, deal))


def position(game, phase="playing", **settings):
    """`a_stock1="9c 7H"` is a pile. Other piles are empty, and other settings are options."""
    chosen = {name: settings.pop(name) for name in GAMES[game].choices if name in settings}
    options = options_of(game, **chosen)
    table = dict.fromkeys(start(options, 1).position.table, ())
    for name, cards in settings.items():
        assert name.replace("_", ".") in table
        table[name.replace("_", ".")] = tuple(cards.split())
    return Position(options, 1, table, phase)


def piles(step, *places):
    return [" ".join(step.position.table[place]) for place in places]


def sizes(step, *places):
    return [len(step.position.table[place]) for place in places]
