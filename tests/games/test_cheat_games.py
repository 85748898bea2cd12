"""Whole games of Cheat, replayed from their records by a referee of the test's own."""

from random import Random

import pytest

from tests.positions import named
from webapp.features.rules.record import game_record
from webapp.games.cheat.computer import easy, sharp
from webapp.games.cheat.game import CHEAT

each_option_set = pytest.mark.parametrize("options", [*CHEAT.every_option_set()], ids=named)
MOST_STEPS = 2000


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
        record = game_record(CHEAT, options, deal)
        assert record["winner"] == Referee(record).winner()
        assert record["options"] == dict(options.values)


def share_won(player, others, options, deals):
    """The player takes each seat in turn."""
    won = 0
    for deal in range(1, deals + 1):
        position = CHEAT.start(options, deal).position
        seat = position.seats[deal % len(position.seats)]
        for _ in range(MOST_STEPS):
            if not (moves := CHEAT.legal_moves(position)):
                break
            move = CHEAT.computer_move(
                position, moves, player if moves[0].player == seat else others
            )
            position = CHEAT.perform(position, move).position
        assert position.winner
        won += position.winner == seat
    return won / deals


def random_player(chance):
    def choose(seen, moves):
        move = chance.choice(moves)
        hand = seen.table[f"{move.player}.hand"]
        if move.action != "claim":
            return move
        return move._replace(cards=tuple(chance.sample(hand, chance.randint(1, min(4, len(hand))))))

    return choose


@pytest.mark.slow
def test_the_sharp_player_beats_random_play_and_the_easy_one():
    assert share_won(sharp, random_player(Random(1)), CHEAT.options(), 60) > 0.9
    assert share_won(sharp, easy, CHEAT.options(), 60) > 0.6
