"""Swapping cards that a seat cannot see changes nothing that it gets."""

import re
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.positions import EVERY_OPTION_SET, demonstrate, named
from webapp.cards.options import LAST_DEAL
from webapp.features.play.match import Match
from webapp.features.play.saved import save_match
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
    return position.with_piles(table)._replace(deal=chance.randint(1, LAST_DEAL))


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


def all_that_is_sent(client, match):
    with client.application.test_request_context():
        save_match(match)
        cookie = client.application.process_response(client.application.response_class())
    client.set_cookie(*cookie.headers["Set-Cookie"].partition(";")[0].split("=", 1))
    address = f"/gd/{match.game.id}/play"
    hint = {"turn": match.stamp, "do": "hint"}
    as_script = {"Accept": "application/json"}
    replies = [
        client.get(address),
        client.get(address, headers=as_script),
        client.post(address, data=hint, headers=as_script),
    ]
    assert [reply.status_code for reply in replies] == [200] * 3
    return [re.sub('csrf_token" value=".*?"', "", reply.text) for reply in replies]


@each_option_set
@settings(max_examples=4, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(seed=seeds, pace=st.sampled_from(["learner", "fast"]))
def test_the_reader_is_sent_nothing_of_hidden_cards(app, client, options, seed, pace):
    app.config["WTF_CSRF_ENABLED"] = False
    chance = Random(seed)
    # A deal shows cards from a shuffle, which a swap would change.
    step = chance.choice([one for one in demonstrate(options, seed) if one.move.action != "deal"])
    settled = RefereedTurn(step.position)
    match = Match(step.before, (step.move, *(more.move for more in settled.steps)), pace=pace)
    # A card that a move showed, or that the reader held a moment ago, is no secret.
    secret = unseen(step.before, "a") & unseen(step.position, "a") & unseen(match.position, "a")
    # Nor is what a question about a rank has given away, or would now.
    spoken = {move.rank for move in match.moves}
    secret = {card for card in secret if card[0] not in spoken}
    other = Match(swapped(step.before, secret, chance), match.moves, pace=pace)
    assert all_that_is_sent(client, other) == all_that_is_sent(client, match)
