"""Whole games of Cheat, replayed from their records by a referee of the test's own."""

import pytest

from tests.positions import demonstrate, named
from webapp.features.rules.record import game_record
from webapp.games.cheat.game import CHEAT

each_option_set = pytest.mark.parametrize("options", [*CHEAT.every_option_set()], ids=named)


class Referee:
    """Takes the deal, the claims and the replies from a record, and works out all the rest."""

    def __init__(self, record):
        self.steps = list(record["steps"])
        self.ranks = "A23456789TJQK"[: record["options"]["ranks"]]
        self.seats = list("abcd"[: record["options"]["players"]])  # the first is to move
        self.table = self.piles()
        self.expect("deal", None)
        self.said = None
        assert self.table.keys() == {"pile", *(f"{seat}.hand" for seat in self.seats)}
        dealt_to = (self.seats * 52)[: 4 * len(self.ranks)]
        assert [len(self.hand(seat)) for seat in self.seats] == [*map(dealt_to.count, self.seats)]

    def piles(self):
        return {place: cards.split() for place, cards in self.steps[0]["table"].items()}

    def hand(self, seat):
        return self.table[f"{seat}.hand"]

    def expect(self, action, player):
        assert self.piles() == self.table
        step = self.steps.pop(0)
        assert (step["action"], step["player"]) == (action, player)

    def claim(self, player):
        count, rank = self.steps[0]["count"], self.steps[0]["rank"]
        assert count in (1, 2, 3, 4) and rank in self.ranks
        if self.table["pile"]:
            distance = abs(self.ranks.index(rank) - self.ranks.index(self.said))
            assert distance in (0, 1, len(self.ranks) - 1)
        cards = [card.upper() for card in self.piles()["pile"][-count:]]
        for card in cards:
            self.hand(player).remove(card)
            self.table["pile"].append(card.lower())
        self.said = rank
        self.expect("claim", player)
        return cards

    def turn(self):
        player, *others = self.seats
        cards = self.claim(player)
        for other in others:
            if self.steps[0]["action"] == "doubt":
                self.table["pile"][-len(cards) :] = cards
                self.expect("doubt", other)
                loser = other if {card[0] for card in cards} == {self.said} else player
                self.hand(loser).extend(card.upper() for card in self.table["pile"])
                self.table["pile"] = []
                self.expect("take", loser)
                break
            self.expect("believe", other)
        self.seats = [*others, player]

    def winner(self):
        while self.hand(self.seats[-1]):
            self.turn()
        self.expect("end", self.seats[-1])
        assert self.steps == []
        return self.seats[-1]


@each_option_set
def test_a_record_follows_the_rules(options):
    for deal in range(1, 9):
        record = game_record(CHEAT, demonstrate(options, deal))
        assert record["winner"] == Referee(record).winner()
        assert record["options"] == dict(options.values)
