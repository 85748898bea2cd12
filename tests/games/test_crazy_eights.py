"""Crazy Eights: whole records judged by a referee of the test's own, and the rare cases by hand."""

import pytest
from msgspec.structs import replace

from tests.positions import apply, demonstrate, legal_moves, named, piles, position
from webapp.cards.position import Move
from webapp.features.rules.record import game_record
from webapp.games.crazy_eights.game import CRAZY_EIGHTS
from webapp.games.crazy_eights.moves import play


class Referee:
    """Takes the deal, the choices and each shuffle from a record, and works out all the rest."""

    def __init__(self, record):
        self.steps, self.twos = list(record["steps"]), record["options"]["twos"] == "draw"
        self.seats = list("abcd"[: record["options"]["players"]])  # the first is to move
        self.table = self.piles()
        self.expect("deal", None)
        each = 7 if len(self.seats) == 2 else 5
        assert {len(self.table[f"{seat}.hand"]) for seat in self.seats} == {each}
        ((_, self.suit),) = self.table["pile"]

    def piles(self):
        return {place: cards.split() for place, cards in self.steps[0]["table"].items()}

    def expect(self, action, player):
        assert self.piles() == self.table
        step = self.steps.pop(0)
        assert (step["action"], step["player"]) == (action, player)
        return step

    def draw(self, seat):
        if not self.table["stock"]:
            *under, top = self.table["pile"]
            assert sorted(self.piles()["stock"]) == sorted(card.lower() for card in under)
            self.table |= {"stock": self.piles()["stock"], "pile": [top]}
            self.expect("reshuffle", None)
        self.table[f"{seat}.hand"].append(self.table["stock"].pop().upper())
        self.expect("draw", seat)

    def winner(self):
        while True:
            seat = self.seats.pop(0)
            self.seats.append(seat)
            hand, top = self.table[f"{seat}.hand"], self.table["pile"][-1]
            playable = [one for one in hand if one[0] in ("8", top[0]) or one[1] == self.suit]
            if not playable:
                self.draw(seat)
                continue
            card = self.piles()["pile"][-1]
            assert card in playable
            hand.remove(card)
            self.table["pile"].append(card)
            self.expect("play", seat)
            if not hand:
                self.expect("end", seat)
                return seat
            self.suit = self.expect("call", seat)["suit"] if card[0] == "8" else card[1]
            if card[0] == "2" and self.twos:
                self.seats.append(self.seats.pop(0))
                self.draw(self.seats[-1])
                self.draw(self.seats[-1])


@pytest.mark.parametrize("options", [*CRAZY_EIGHTS.every_option_set()], ids=named)
def test_a_record_follows_the_rules(options):
    for deal in (*range(1, 20), 81, 1110):
        record = game_record(CRAZY_EIGHTS, demonstrate(options, deal))
        assert record["winner"] == Referee(record).winner()


def table(**settings):
    return replace(position("crazy-eights", **{"b_hand": "3C 4C"} | settings), to_move="a")


def test_with_nothing_to_shuffle_one_pass_ends_the_turn():
    step = apply(table(pile="7H", a_hand="2S"), Move("pass", "a"))
    assert (step.rules, step.position.to_move) == (("crazy-eights-pass",), "b")
    assert piles(step, "a.hand", "pile") == ["2S", "7H"]


def test_after_a_two_they_draw_what_there_is_and_then_pass():
    at, actions = apply(table(pile="7H", a_hand="2H 9S", twos="draw"), play("a", "2H")).position, []
    while at.to_move == "b":
        (move,) = legal_moves(at)
        at, actions = apply(at, move).position, [*actions, move.action]
    assert actions == ["reshuffle", "draw", "pass"]


def test_a_refusal_names_its_rule(broken_rule):
    at = table(pile="7H", a_hand="8S 9D 2C", stock="5s")
    assert broken_rule(at, play("a", "9D")) == "crazy-eights-play"
    assert broken_rule(at, Move("draw", "a", "stock", "a.hand")) == "crazy-eights-draw"
    called = apply(apply(at, play("a", "8S")).position, Move("call", "a", suit="D")).position
    assert broken_rule(called, play("b", "3C")) == "crazy-eights-eight"


def test_a_last_eight_wins_with_no_call():
    after = apply(table(pile="7H", a_hand="8S"), play("a", "8S")).position
    assert legal_moves(after) == [Move("end", "a")]
