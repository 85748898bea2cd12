"""Catch the Ten: whole records judged by a referee of the test's own, and a partner's play."""

import pytest
from msgspec.structs import replace

from tests.positions import demonstrate, legal_moves, position
from webapp.cards.position import Move
from webapp.features.rules.record import game_record
from webapp.games.catch_the_ten.computer import easy, sharp
from webapp.games.catch_the_ten.game import CATCH_THE_TEN

SIDE = {"a": "a", "c": "a", "b": "b", "d": "b"}


def from_seat(seat):
    return ("abcd" * 2)["abcd".index(seat) :][:4]


class Referee:
    """Takes the deals and the cards played from a record, and works out all the rest."""

    def __init__(self, record):
        self.steps, self.scores = list(record["steps"]), {"a": 0, "b": 0}

    def piles(self):
        return {place: cards.split() for place, cards in self.steps[0]["table"].items()}

    def expect(self, action, player):
        assert self.piles() == self.table
        step = self.steps.pop(0)
        assert (step["action"], step["player"]) == (action, player)
        return step

    def trick(self, leader, trumps):
        cards = self.table["trick"]
        for seat in from_seat(leader):
            hand, card = self.table[f"{seat}.hand"], self.piles()["trick"][-1]
            assert not cards or card[1] == cards[0][1] or all(c[1] != cards[0][1] for c in hand)
            hand.remove(card)
            cards.append(card)
            self.expect("play", seat)
        order = [rank + trumps for rank in "JAKQT9876"] + [r + cards[0][1] for r in "AKQJT9876"]
        taker = from_seat(leader)[cards.index(next(card for card in order if card in cards))]
        self.table[f"{SIDE[taker]}.won"] += [card.lower() for card in cards]
        self.table["trick"] = []
        self.expect("take", taker)
        return taker

    def hand(self, dealer):
        self.table = self.piles()
        shown, leader = self.expect("deal", None)["shown"], from_seat(dealer)[1]
        assert shown in self.table[f"{dealer}.hand"]
        assert sorted(map(len, self.table.values())) == [0, 0, 0, 9, 9, 9, 9]
        for _ in range(9):
            leader = self.trick(leader, shown[1])
        for side in "ab":
            won = self.table[f"{side}.won"]
            worth = dict(zip("jtakq", (11, 10, 4, 3, 2), strict=True))
            self.scores[side] += sum(worth.get(c[0], 0) for c in won if c[1] == shown[1].lower())
            self.scores[side] += max(0, len(won) - 18)
        assert self.expect("score", None)["scores"] == self.scores

    def winner(self):
        for dealer in "dabc" * 10:
            self.hand(dealer)
            if max(self.scores.values()) >= 41 and self.scores["a"] != self.scores["b"]:
                return self.expect("end", max("ab", key=self.scores.get))["player"]
        raise AssertionError("the game does not end")


def test_a_record_follows_the_rules():
    for deal in range(1, 26):
        record = game_record(CATCH_THE_TEN, demonstrate(CATCH_THE_TEN.options(), deal))
        assert (record["winner"], record["options"]) == (Referee(record).winner(), {})


@pytest.mark.parametrize(
    ("a", "b", "due"),
    [(41, 41, Move("deal")), (40, 30, Move("deal")), (41, 43, Move("end", "b"))],
)
def test_the_higher_side_wins_and_level_sides_play_on(a, b, due):
    at = position("catch-the-ten").with_notes(counted="yes", **{"a.score": a, "b.score": b})
    assert legal_moves(at) == [due]


@pytest.mark.parametrize("player", [easy, sharp])
@pytest.mark.parametrize(
    ("trick", "hand", "played"),
    [
        ("JH 6H", "TH 7H", "TH"),  # its partner's jack brings the ten home
        ("6H JH", "TH 7H", "7H"),  # and a rival's does not get it
        ("AS 6S", "7H 8D", "8D"),  # it does not trump its partner
    ],
)
def test_a_partner_helps(player, trick, hand, played):
    at = replace(position("catch-the-ten", trick=trick, c_hand=hand, d_hand="9S 8S"), to_move="c")
    at = at.with_notes(shown="9H", leader="a", gone=trick)
    assert CATCH_THE_TEN.computer_move(at, legal_moves(at), player).cards == (played,)
