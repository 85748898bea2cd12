from itertools import count

import pytest
from msgspec.structs import replace

from webapp.engine import games, seat
from webapp.engine.options import Options, every_option_set
from webapp.playing import actions, commentary
from webapp.playing.game import NAMES_CHOSEN_FIRST, Game
from webapp.texts.card_names import card_name


def race(options, deal, pace, thinking):
    """The winner, when the reader takes `thinking` milliseconds over every action."""
    game = Game(games.start(options, deal).position, pace=pace)
    reader, computer, delay, now = thinking, None, None, 0
    while game.position.phase != "over":
        if game.delay != delay or computer is None:
            delay, computer = game.delay, game.delay and now + game.delay
        if computer and computer < reader:
            now, computer, game = computer, None, actions.tick(game).game
        else:
            now, reader = reader, reader + thinking
            game = actions.auto(game).game if seat.good_move(game.position) else game
    return game.position.winner


@pytest.mark.parametrize("name", ["spit", "speed"])
def test_a_beginner_beats_the_slowest_level_but_not_the_fastest(name):
    def wins(pace):
        return sum(race(Options(name), deal, pace, 4000) == "a" for deal in range(1, 11))

    assert wins("slow") > 5 > wins("fast")


@pytest.mark.parametrize("options", list(every_option_set()), ids=str)
def test_at_the_learners_pace_every_turn_moves_the_game_on(options):
    game = Game(games.start(options, 47).position)
    for turn in count(1):
        outcome = actions.auto(game)
        game = outcome.game
        assert game.turn == turn < 5000
        assert "turn" not in {move.action for move in games.legal_moves(game.position)}
        assert commentary.told(game) + commentary.prompt(game) + commentary.table_talk(outcome)
        if game.position.phase == "over":
            break


def test_names_are_chosen_at_first_and_then_typed():
    game = replace(Game(games.start(Options("speed"), 2777).position), say_it=True)
    typed = []
    while len(typed) <= NAMES_CHOSEN_FIRST:
        move = seat.good_move(game.position)
        if move and move.card:
            typed.append(game.types_names)
            game = actions.tap(game, move.card, move.target, card_name(move.card).gd).game
        else:
            game = actions.auto(game).game
    assert typed == [False] * NAMES_CHOSEN_FIRST + [True]
