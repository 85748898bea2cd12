"""A worked position for each rule of Speed. A test's name starts with the rule's id."""

from tests.positions import apply, legal_moves, options_of, piles, position, sizes, start
from webapp.cards.position import Move
from webapp.games.speed.moves import score

PLACES = ["side1", "centre1", "centre2", "side2", "a.hand", "a.stock", "b.hand", "b.stock"]
DRAW = Move("draw", "a", "a.stock", "a.hand")


def speed(**changes):
    """Under way, with nothing that either can play."""
    table = {
        "centre1": "7H", "centre2": "JS", "a_hand": "3D", "b_hand": "4D",
        "side1": "2c 9c", "side2": "5s kd",
    }  # fmt: skip
    return position("speed", **(table | changes))


def play(card):
    return Move("play", "a", "a.hand", "centre1", (card,))


def test_speed_deal():
    step = start(options_of("speed"), 42)
    assert sizes(step, *PLACES) == [10, 1, 1, 10, 5, 10, 5, 10]
    assert [pile.isupper() for pile in piles(step, *PLACES)] == ["hand" in p for p in PLACES]


def test_speed_deal_five():
    step = start(options_of("speed", side=5), 42)
    assert sizes(step, *PLACES) == [5, 1, 1, 5, 5, 15, 5, 15]
    assert step.rules == ("speed-deal-five", "speed-deal")


def test_speed_start(broken_rule):
    ready = speed(phase="ready", centre1="7h", centre2="js", a_hand="8D")
    step = apply(ready, Move("spit"))
    assert (piles(step, "centre1", "centre2"), step.rules) == (["7H", "JS"], ("speed-start",))
    assert broken_rule(ready, play("8D")) == "speed-start"


def test_speed_play(broken_rule):
    holding = speed(a_hand="3D 8D 9S")
    assert piles(apply(holding, play("8D")), "centre1", "a.hand") == ["7H 8D", "3D 9S"]
    assert broken_rule(holding, play("9S")) == "speed-play"
    assert broken_rule(holding, play("6S")) == "speed-play"  # not in the hand


def test_speed_wrap():
    assert apply(speed(a_hand="AD", centre1="KH"), play("AD")).rules[0] == "speed-wrap"


def test_speed_colours(broken_rule):
    holding = speed(a_hand="8D 8S", colours="alternate")
    assert apply(holding, play("8S")).rules[0] == "speed-colours"
    assert broken_rule(holding, play("8D")) == "speed-colours"


def test_speed_draw(broken_rule):
    assert piles(apply(speed(a_stock="2h 5h"), DRAW), "a.hand", "a.stock") == ["3D 5H", "2h"]
    assert broken_rule(speed(a_stock="2h", a_hand="3D 3H 3S 3C 4S"), DRAW) == "speed-draw"
    assert broken_rule(speed(), DRAW) == "speed-draw"


def test_speed_stuck(broken_rule):
    assert piles(apply(speed(), Move("spit")), "centre1", "centre2") == ["7H 9C", "JS KD"]
    assert broken_rule(speed(b_stock="2h"), Move("spit")) == "speed-stuck"
    (lone,) = legal_moves(speed(side2=""))
    assert piles(apply(speed(side2=""), lone), "centre1", "centre2") == ["7H 9C", "JS"]


def test_speed_reshuffle(broken_rule):
    dry = speed(side1="", side2="", centre1="2C 9C 7H", centre2="KD JS")
    step = apply(dry, Move("reshuffle"))
    assert piles(step, "centre1", "centre2") == ["7H", "JS"]
    assert sizes(step, "side1", "side2") == [2, 1]
    assert sorted(" ".join(piles(step, "side1", "side2")).split()) == ["2c", "9c", "kd"]
    assert legal_moves(step.position) == [Move("spit")]
    assert broken_rule(speed(), Move("reshuffle")) == "speed-reshuffle"


def test_speed_win():
    assert apply(speed(a_hand=""), Move("end", "a")).position.winner == "a"
    assert legal_moves(speed(a_hand="", a_stock="2h")) == [DRAW]


def test_speed_dead():
    step = apply(speed(side1="9c", side2="kd"), Move("end"))
    assert (step.position.winner, step.rules, score(step.position)) == (None, ("speed-dead",), 0)
    assert legal_moves(speed(side1="2h", side2="", colours="alternate")) == [Move("end")]


def test_speed_score():
    step = apply(speed(a_hand="", b_hand="4D 4S", b_stock="2h 3h 5h"), Move("end", "a"))
    assert score(step.position) == 3
