"""Swapping cards that a seat cannot see changes nothing that it gets."""

from itertools import chain
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.players import do
from tests.positions import EVERY_OPTION_SET, demonstrate, named, position
from webapp.cards.options import LAST_DEAL
from webapp.cards.pack import HIDDEN
from webapp.cards.position import Move, Step
from webapp.cards.view import view_of_step
from webapp.features.play.match import Match
from webapp.features.play.outcome import Outcome
from webapp.features.play.parts import Extras, parts_of
from webapp.features.play.scene import scene
from webapp.features.play.teaching import Seated
from webapp.features.play.turn import RefereedTurn
from webapp.games import GAMES

each_option_set = pytest.mark.parametrize("options", EVERY_OPTION_SET, ids=named)
seeds = st.integers(1, LAST_DEAL)


def unseen(position, seat):
    """Judged from the table alone: what is face down, or in another's hand."""
    return {
        card.upper()
        for place, pile in position.table.items()
        for card in pile
        if card[1].islower() or (place.endswith(".hand") and place[0] != seat)
    }


def swapped(position, cards, chance):
    """The same table with `cards` shuffled among their places, and another deal's number."""
    others = dict(zip(sorted(cards), chance.sample(sorted(cards), len(cards)), strict=True))
    others |= {card.lower(): other.lower() for card, other in others.items()}
    table = {place: tuple(others.get(c, c) for c in pile) for place, pile in position.table.items()}
    return replace(position.with_piles(table), deal=chance.randint(1, LAST_DEAL))


@each_option_set
@settings(max_examples=3)
@given(seed=seeds)
def test_the_computer_chooses_from_what_it_can_see(options, seed):
    game, chance = GAMES[options.game], Random(seed)
    for step in chance.choices(demonstrate(options, seed), k=30):
        for seat in step.position.seats:
            moves = [move for move in game.legal_moves(step.position) if move.player == seat]
            if moves:
                other = swapped(step.position, unseen(step.position, seat), chance)
                for choose in (None, *game.coach.computers.values()):
                    chosen = game.computer_move(step.position, moves, choose)
                    assert game.computer_move(other, moves, choose) == chosen


def all_that_is_shown(seated):
    """The table as it stands and, for a player, after a hint."""
    outcomes = [Outcome(seated), *([do(seated, do="hint")] if seated.seat else [])]
    return [(shown, parts_of(shown, Extras("both"))) for shown in map(scene, outcomes)]


@each_option_set
@settings(max_examples=3, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(seed=seeds, pace=st.sampled_from(["learner", "fast"]), is_alone=st.booleans())
def test_no_seat_or_watcher_is_shown_anything_of_hidden_cards(app, options, seed, pace, is_alone):
    chance = Random(seed)
    # A deal shows cards from a shuffle, which a swap would change.
    step = chance.choice([one for one in demonstrate(options, seed) if one.move.action != "deal"])
    for seat in (*step.position.seats, None):
        others = [other for other in step.position.seats if is_alone and other != seat]
        computers = dict.fromkeys(others, "")
        moves = (step.move, *(more.move for more in RefereedTurn(step.position, computers).steps))
        match = Match(step.before, moves, computers, pace=pace)
        # A card that a move showed, or that the seat held a moment ago, is no secret.
        passed = [step.before, *(one.position for one in match.game.replay(step.before, moves))]
        secret = set.intersection(*(unseen(position, seat) for position in passed))
        secret -= {step.before.notes.get("shown")}  # by the dealer, for trumps
        # Nor is what a question about a rank has given away.
        secret = {card for card in secret if card[0] not in {move.rank for move in moves}}
        since = swapped(step.before, secret, chance)
        # Cards that were put down unseen are swapped too.
        now = dict(
            zip(chain(*step.before.table.values()), chain(*since.table.values()), strict=True)
        )
        moves = tuple(
            replace(move, cards=tuple(now.get(c, c) for c in move.cards)) for move in moves
        )
        other = replace(match, since=since, moves=moves)
        with app.test_request_context("/gd/spit/play"):
            app.preprocess_request()
            assert all_that_is_shown(Seated(other, seat)) == all_that_is_shown(Seated(match, seat))


@pytest.mark.parametrize(
    ("seats", "turned_up", "shown"),
    [
        ("a", "7h ks", ("7H", "KS")),
        ("b", "7h ks", (HIDDEN, HIDDEN)),
        ("", "7h ks", (HIDDEN, HIDDEN)),
        ("b", "7h KS", (HIDDEN, "KS")),
    ],
)
def test_a_move_names_only_the_cards_that_were_in_view(seats, turned_up, shown):
    move = Move("put", "a", "a.hand", "stock", ("7H", "KS"))
    before, after = position("go-fish", a_hand="7H KS"), position("go-fish", stock=turned_up)
    assert view_of_step(Step(move, before, after, ()), *seats).move.cards == shown
