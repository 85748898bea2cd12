"""A worked position for each rule of Spit. A test's name starts with the rule's id."""

import pytest
from msgspec.structs import replace

from tests.positions import apply, legal_moves, options_of, piles, position, sizes, start
from webapp.cards.pack import PACK, face_down
from webapp.cards.position import Move

A_STOCKS = [f"a.stock{n}" for n in range(1, 6)]
PLAY = Move("play", "a", "a.stock1", "centre1")


def spit(**changes):
    """Under way, with nothing that either can play."""
    table = {
        "centre1": "7H", "centre2": "JS", "a_stock1": "3D", "b_stock1": "4D",
        "a_spit": "2c 9c", "b_spit": "5s kd",
    }  # fmt: skip
    return position("spit", **(table | changes))


def gathered(cards_of_a, **options):
    pack = face_down(PACK)
    hands = {"a_spit": " ".join(pack[:cards_of_a]), "b_spit": " ".join(pack[cards_of_a:])}
    return position("spit", "gathered", **hands, **options)


def test_spit_aim_takes_more_than_clearing_the_stocks_once():
    assert {move.action for move in legal_moves(spit(a_stock1=""))} == {"collect"}


def test_spit_deal():
    step = start(options_of("spit"), 42)
    assert step.rules == ("spit-deal",)
    assert sizes(step, *A_STOCKS, "a.spit", "b.spit", "centre1") == [1, 2, 3, 4, 5, 11, 11, 0]
    for place in A_STOCKS:
        *under, top = step.position.table[place]
        assert top.isupper() and all(card.islower() for card in under)


def test_spit_start(broken_rule):
    ready = spit(phase="ready", centre1="", centre2="")
    step = apply(ready, Move("spit"))
    assert piles(step, "centre1", "centre2", "a.spit") == ["9C", "KD", "2c"]
    assert step.rules == ("spit-start",)
    assert broken_rule(ready, PLAY) == "spit-start"


@pytest.mark.parametrize("card", ["6H", "8S"])
def test_spit_play(card):
    step = apply(spit(a_stock1=f"2h {card}"), PLAY)
    assert piles(step, "centre1", "a.stock1") == [f"7H {card}", "2h"]
    assert step.rules == ("spit-play",)


@pytest.mark.parametrize("card", ["7S", "9H", "5H", ""])
def test_spit_play_refuses_any_other_rank(broken_rule, card):
    assert broken_rule(spit(a_stock1=card, a_stock2="3S"), PLAY) == "spit-play"


def test_spit_play_refuses_the_other_players_card(broken_rule):
    assert broken_rule(spit(b_stock1="8D"), replace(PLAY, source="b.stock1")) == "spit-play"


@pytest.mark.parametrize(("card", "top"), [("KS", "AH"), ("2S", "AH"), ("AS", "KH"), ("AS", "2H")])
def test_spit_wrap(card, top):
    assert apply(spit(a_stock1=card, centre1=top), PLAY).rules == ("spit-wrap", "spit-play")


def test_spit_wrap_does_not_join_king_and_two(broken_rule):
    assert broken_rule(spit(a_stock1="KS", centre1="2H"), PLAY) == "spit-play"


def test_spit_turn(broken_rule):
    covered, turn = spit(a_stock1="2h 8h"), Move("turn", "a", "a.stock1", "a.stock1")
    assert piles(apply(covered, turn), "a.stock1") == ["2h 8H"]
    assert broken_rule(covered, PLAY) == "spit-turn"
    assert broken_rule(spit(), turn) == "spit-turn"


def test_spit_shift(broken_rule):
    shift = Move("shift", "a", "a.stock1", "a.stock2")
    assert piles(apply(spit(a_stock1="2h 3D"), shift), "a.stock1", "a.stock2") == ["2h", "3D"]
    assert broken_rule(spit(), shift) == "spit-shift"  # it would uncover nothing
    assert broken_rule(spit(a_stock1="2h 3D", a_stock2="3S"), shift) == "spit-shift"
    assert broken_rule(spit(a_stock1="2h 3D"), replace(shift, target="a.stock6")) == "spit-shift"


def test_spit_final(broken_rule):
    assert broken_rule(spit(), Move("shift", "a", "centre1", "a.stock2")) == "spit-final"


def test_spit_stuck():
    step = apply(spit(), Move("spit"))
    assert piles(step, "centre1", "centre2") == ["7H 9C", "JS KD"]
    assert step.rules == ("spit-stuck",)
    assert legal_moves(step.position) == [Move("spit")]


@pytest.mark.parametrize("stock", ["8D", "4d", "2h 4D"])
def test_spit_stuck_waits_for_a_play_a_turn_or_a_shift(broken_rule, stock):
    assert broken_rule(spit(b_stock1=stock), Move("spit")) == "spit-stuck"


def test_spit_alone(broken_rule):
    lone = Move("spit", "a", "a.spit", "centre2")
    step = apply(spit(b_spit=""), lone)
    assert piles(step, "centre1", "centre2") == ["7H", "JS 9C"]
    assert step.rules == ("spit-alone", "spit-stuck")
    assert legal_moves(step.position) == [lone]
    assert broken_rule(step.position, replace(lone, target="centre1")) == "spit-alone"


def test_spit_round_end(broken_rule):
    slap = Move("collect", "a", "centre1")
    assert broken_rule(spit(), slap) == "spit-round-end"
    assert "spit-round-end" in apply(spit(a_spit="", b_spit=""), slap).rules
    too_late = Move("play", "b", "b.stock1", "centre1")
    assert broken_rule(spit(a_stock1="", b_stock1="8D"), too_late) == "spit-round-end"


def test_spit_slap():
    step = apply(spit(a_stock1="", centre1="6H 7H"), Move("collect", "b", "centre2"))
    assert piles(step, "a.spit", "b.spit", "centre1") == ["2c 9c 6h 7h", "5s kd 4d js", ""]
    assert step.rules == ("spit-slap", "spit-round-end")


def test_spit_redeal():
    step = apply(gathered(20), Move("deal"))
    assert sizes(step, *A_STOCKS, "a.spit", "b.spit") == [1, 2, 3, 4, 5, 5, 17]
    held = " ".join(piles(step, *A_STOCKS, "a.spit")).upper().split()
    assert sorted(held) == sorted(PACK[:20])
    assert (step.rules, step.position.round) == (("spit-redeal",), 2)


def test_spit_short(broken_rule):
    step = apply(gathered(7), Move("deal"))
    assert sizes(step, *A_STOCKS, "a.spit") == [1, 2, 2, 1, 1, 0]
    assert all(step.position.table[place][-1].isupper() for place in A_STOCKS)
    assert step.rules[0] == "spit-short"
    (opening,) = legal_moves(step.position)
    opened = apply(step.position, opening)
    assert sizes(opened, "centre1", "centre2") == [0, 1]
    assert broken_rule(opened.position, PLAY) == "spit-short"


def test_spit_fifteen():
    step = apply(gathered(15), Move("deal"))
    assert sizes(step, *A_STOCKS, "a.spit") == [1, 2, 3, 4, 5, 0]
    assert step.rules[0] == "spit-fifteen"
    assert legal_moves(step.position) == [Move("spit", "b", "b.spit", "centre2")]


def test_spit_one_pile():
    step = apply(spit(centre1="", a_spit="", b_stock1=""), Move("collect"))
    assert piles(step, "a.spit", "b.spit") == ["3d js", "5s kd"]
    assert step.rules[0] == "spit-one-pile"


@pytest.mark.parametrize(("more_of_a", "held"), [("3S", ["3d 3s js", "4d"]), ("", ["3d", "4d js"])])
def test_spit_one_pile_blocked(more_of_a, held):
    step = apply(spit(centre1="", a_spit="", b_spit="", a_stock2=more_of_a), Move("collect"))
    assert piles(step, "a.spit", "b.spit") == held
    assert step.rules[0] == "spit-one-pile-blocked"


def test_spit_win(broken_rule):
    step = apply(spit(centre1="", a_spit="", a_stock1=""), Move("end", "a"))
    assert (step.position.winner, step.rules) == ("a", ("spit-win",))
    assert legal_moves(step.position) == []
    assert broken_rule(step.position, PLAY) == "spit-win"


def test_spit_not_yet():
    out_of_cards = spit(a_spit="", a_stock1="")
    assert Move("end", "a") not in legal_moves(out_of_cards)
    step = apply(out_of_cards, Move("collect", "a", "centre1"))
    assert (piles(step, "a.spit"), step.rules[0]) == (["7h"], "spit-not-yet")


def test_spit_four_stocks():
    step = start(options_of("spit", stocks=4), 42)
    assert sizes(step, *A_STOCKS[:4], "a.spit") == [1, 2, 3, 4, 16]
    assert step.rules[0] == "spit-four-stocks"
    firsts = [apply(gathered(n, stocks=4), Move("deal")).rules[0] for n in (9, 10, 11)]
    assert firsts == ["spit-short", "spit-fifteen", "spit-redeal"]


def test_spit_choose(broken_rule):
    cleared = spit(a_stock1="", pile="choose")
    assert apply(cleared, Move("collect", "a", "centre2")).rules[0] == "spit-choose"
    assert broken_rule(cleared, Move("collect", "b", "centre2")) == "spit-choose"


def test_spit_choose_blocked():
    blocked = {"a_spit": "", "b_spit": "", "pile": "choose"}
    assert {move.player for move in legal_moves(spit(a_stock2="3S", **blocked))} == {"b"}
    tie = apply(spit(**blocked), Move("collect"))
    assert piles(tie, "a.spit", "b.spit") == ["3d 7h", "4d js"]
    assert tie.rules[0] == "spit-choose-blocked"


def test_spit_colours(broken_rule):
    assert apply(spit(a_stock1="8S", colours="alternate"), PLAY).rules[0] == "spit-colours"
    assert broken_rule(spit(a_stock1="8D", colours="alternate"), PLAY) == "spit-colours"
    exempt = apply(spit(a_spit="2h", colours="alternate"), Move("spit"))
    assert piles(exempt, "centre1") == ["7H 2H"]
