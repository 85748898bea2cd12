"""What holds in every game, under every set of options."""

from random import Random
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from tests.games.oracles import ORACLES
from tests.positions import (
    EVERY_OPTION_SET,
    apply,
    demonstrate,
    legal_moves,
    named,
    options_of,
    start,
)
from webapp.cards.demonstration import Demonstration, play_out
from webapp.cards.game import IllegalMove
from webapp.cards.options import LAST_DEAL
from webapp.cards.pack import PACK, RANKS, SUITS
from webapp.cards.position import SEATS, Move
from webapp.games import GAMES
from webapp.texts.rulebook import rules_by_id
from webapp.texts.wording import translate

each_option_set = pytest.mark.parametrize("options", EVERY_OPTION_SET, ids=named)
deals = st.integers(1, LAST_DEAL)


def check_step(step):
    """Judges a step by the table alone, without the engine's own tests of a move."""
    assert step.rules and set(step.rules) <= set(rules_by_id())
    ORACLES[step.position.options.game](step)


@each_option_set
@settings(max_examples=8)
@given(deal=deals)
def test_the_computer_plays_legally_to_an_end(options, deal):
    steps = demonstrate(options, deal)
    check_step(steps[0])
    for step in steps[1:]:
        assert apply(step.before, step.move) == step
        check_step(step)
    assert [step.move.action for step in steps].index("end") == len(steps) - 1
    assert steps[-1].position.table == steps[-2].position.table


@each_option_set
@settings(max_examples=3)
@given(deal=deals)
def test_any_move_is_either_made_or_refused_with_a_rule(options, deal):
    chance = Random(deal)
    position = start(options, deal).position
    places = [*position.table, "nowhere", None]
    actions = sorted({"reshuffle", *(step.move.action for step in demonstrate(options, deal))})
    cards = [(), *((card,) for card in PACK)]
    pools = [actions, [*SEATS, None], places, places, cards, [*RANKS, "", "77", None]]
    pools.append([*SUITS, "", None])
    for _ in range(400):
        legal = legal_moves(position)
        fields = list(astuple(chance.choice(legal or [Move("end")])))
        for changed in chance.sample(range(len(fields)), chance.randint(1, 2)):
            fields[changed] = chance.choice(pools[changed])
        if (move := Move(*fields)) not in legal:
            with pytest.raises(IllegalMove) as refused:
                apply(position, move)
            assert refused.value.rule in rules_by_id()
            assert refused.value.rule.startswith(options.game)
            assert translate(refused.value.why).gd
        if not legal:
            break
        step = apply(position, chance.choice(legal))
        check_step(step)
        position = step.position


def test_the_median_standard_game_of_spit_is_under_300_steps():
    played = [demonstrate(options_of("spit"), deal) for deal in range(1, 102)]
    assert median(map(len, played)) < 300
    assert {steps[-1].position.winner for steps in played} == {"a", "b"}


def test_the_computer_goes_for_the_smaller_pile_and_spits_on_its_own():
    steps = [step for deal in range(1, 20) for step in demonstrate(options_of("spit"), deal)]
    for move, table in ((step.move, step.before.table) for step in steps if step.move.player):
        if move.action == "collect":
            assert len(table[move.source]) == min(len(table["centre1"]), len(table["centre2"]))
        if move.action == "spit":
            assert move.target == {"a": "centre1", "b": "centre2"}[move.player]


def test_a_position_cannot_be_changed():
    with pytest.raises(TypeError):
        start(options_of("spit"), 1).position.table["centre1"] = ("AS",)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_an_option_that_a_game_lacks_is_refused(game):
    for chosen in ({"snap": 1}, *({name: "snap"} for name in game.choices)):
        with pytest.raises(ValueError, match="cannot be played with"):
            game.options(**chosen)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_kept_demonstration_gives_back_every_step(game):
    steps = demonstrate(game.options(), game.example_deal)
    kept = Demonstration(game, play_out(game, game.options(), game.example_deal))
    assert [kept.step(number) for number in range(kept.last + 1)] == steps
