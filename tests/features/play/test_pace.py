import pytest
from msgspec.structs import replace

from tests.positions import EVERY_OPTION_SET, legal_moves, named, options_of, start
from webapp.features.play import actions, commentary, naming
from webapp.features.play.match import NAMES_CHOSEN_FIRST, RANKS_NAMED_FIRST, Match
from webapp.features.play.turn import RefereedTurn


def race(options, deal, pace, thinking):
    """The winner, when the reader takes `thinking` milliseconds over every action."""
    match = Match(start(options, deal).position, pace=pace)
    reader, computer, delay, now = thinking, None, None, 0
    for _ in range(20_000):
        if match.stage == "over":
            break
        if match.delay != delay or computer is None:
            delay, computer = match.delay, match.delay and now + match.delay
        if computer and computer < reader:
            now, computer, match = computer, None, actions.tick(match).match
        else:
            now, reader = reader, reader + thinking
            match = actions.auto(match).match if match.game.coach.good_move(match.seen) else match
    return match.position.winner


@pytest.mark.parametrize("name", ["spit", "speed"])
def test_a_beginner_beats_the_slowest_level_but_not_the_fastest(name):
    def wins(pace):
        return sum(race(options_of(name), deal, pace, 4000) == "a" for deal in range(1, 11))

    assert wins("slow") > 5 > wins("fast")


@pytest.mark.parametrize("options", EVERY_OPTION_SET, ids=named)
def test_at_the_learners_pace_every_turn_moves_the_game_on(options):
    match = Match(RefereedTurn(start(options, 47).position).position)
    for turn in range(1, 5001):
        outcome = actions.auto(match)
        match = outcome.match
        assert match.turn == turn < 5000
        assert "turn" not in {move.action for move in legal_moves(match.position)}
        told = commentary.told(match) or commentary.prompt(match) or commentary.table_talk(outcome)
        assert told or match.game.coach.to_answer(match.seen)
        if match.position.phase == "over":
            break


def test_most_wins_at_the_learners_pace_score():
    scores = []
    for deal in range(1, 41):
        match = Match(start(options_of("speed"), deal).position)
        for _ in range(500):
            if match.stage != "over":
                match = actions.auto(match).match
        if match.position.winner == "a":
            scores.append(match.points["a"])
    assert scores.count(0) < len(scores) / 2


def test_ranks_are_chosen_at_first_then_whole_names_and_then_they_are_typed():
    match = replace(Match(start(options_of("speed"), 2777).position), say_it=True)
    wanted = [(1, 4)] * RANKS_NAMED_FIRST + [(2, 4)] * NAMES_CHOSEN_FIRST + [(2, 0)]
    questions = []
    for _ in range(100):
        move = match.game.coach.good_move(match.seen)
        if move and move.card:
            asked = naming.asked_of(match, move.card)
            questions.append((len(asked), len(naming.names_on_offer(match, asked))))
            match = actions.tap(match, move.card, move.target, naming.name_of(asked).gd).match
        else:
            match = actions.auto(match).match
    assert questions[: len(wanted)] == wanted
