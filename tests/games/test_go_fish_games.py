"""Whole games of Go Fish, replayed from their records by a referee of the test's own."""

from collections import Counter
from random import Random

import pytest

from tests.positions import named
from webapp.cards.demonstration import play_out
from webapp.cards.view import view
from webapp.features.rules.record import game_record
from webapp.games.go_fish.computer import forgetful, sharp
from webapp.games.go_fish.game import GO_FISH

each_option_set = pytest.mark.parametrize("options", [*GO_FISH.every_option_set()], ids=named)
MOST_STEPS = 400


class Referee:
    """Takes the deal and the questions from a record, and works out every other step."""

    def __init__(self, record):
        self.steps = iter(record["steps"])
        self.size = record["options"]["set"]
        self.seats = list("abcd"[: record["options"]["players"]])  # the first is to move
        deal = next(self.steps)
        assert (deal["action"], deal["player"]) == ("deal", None)
        self.table = {place: cards.split() for place, cards in deal["table"].items()}
        assert len(self.table) == 1 + 2 * len(self.seats)
        assert {len(self.hand(seat)) for seat in self.seats} == {7 if len(self.seats) == 2 else 5}

    def hand(self, seat):
        return self.table[f"{seat}.hand"]

    def expect(self, action, player):
        step = next(self.steps)
        assert (step["action"], step["player"]) == (action, player)
        assert {place: cards.split() for place, cards in step["table"].items()} == self.table
        return step

    def take(self, seat, rank, most=4):
        cards = [card for card in self.hand(seat) if card[0] == rank][:most]
        self.table[f"{seat}.hand"] = [card for card in self.hand(seat) if card not in cards]
        return cards

    def draw(self, seat):
        self.hand(seat).append(self.table["stock"].pop().upper())
        return self.hand(seat)[-1][0]

    def tidy(self):
        for seat in self.seats:
            counts = Counter(card[0] for card in self.hand(seat))
            for rank in sorted(counts, key="A23456789TJQK".index):
                for _ in range(counts[rank] // self.size):
                    self.table[f"{seat}.sets"] += self.take(seat, rank, self.size)
                    self.expect("set", seat)
        for seat in self.seats:
            if self.table["stock"] and not self.hand(seat):
                self.draw(seat)
                self.expect("draw", seat)

    def pass_turn(self):
        self.seats.append(self.seats.pop(0))

    def question(self):
        for _ in self.seats[:]:
            if not self.hand(self.seats[0]):
                self.pass_turn()
        asker = self.seats[0]
        step = self.expect("ask", asker)
        asked, rank = step["asked"], step["rank"]
        assert asked != asker and self.hand(asked)
        assert rank in [card[0] for card in self.hand(asker)]
        if cards := self.take(asked, rank):
            self.hand(asker).extend(cards)
            self.expect("give", asked)
            return
        if not (self.table["stock"] and self.draw(asker) == rank):
            self.pass_turn()
        self.expect("fish", asker)

    def winner(self):
        for _ in range(MOST_STEPS):
            self.tidy()
            if not any(map(self.hand, self.seats)):
                break
            self.question()
        scores = {seat: len(self.table[f"{seat}.sets"]) for seat in self.seats}
        best = [seat for seat in scores if scores[seat] == max(scores.values())]
        winner = best[0] if len(best) == 1 else None
        self.expect("end", winner)
        assert next(self.steps, None) is None
        return winner


@each_option_set
def test_a_record_follows_the_rules(options):
    for deal in range(1, 11):
        record = game_record(GO_FISH, play_out(GO_FISH, options, deal))
        assert record["winner"] == Referee(record).winner()
        assert record["options"] == dict(options.values)


def winner(options, deal, *players):
    position = GO_FISH.start(options, deal).position
    for _ in range(MOST_STEPS):
        moves = GO_FISH.legal_moves(position)
        if not moves:
            return position.winner
        if moves[0].action == "ask":
            choose = players["abcd".index(position.to_move) % len(players)]
            moves = [choose(view(position, position.to_move), moves)]
        position = GO_FISH.perform(position, moves[0]).position
    pytest.fail(f"deal {deal} did not end")


def stubborn(seen, moves):
    return moves[0]


@each_option_set
def test_a_game_with_forgetful_players_ends_whatever_the_reader_asks(options):
    for deal in range(1, 6):
        for reader in (forgetful, stubborn):
            assert winner(options, deal, reader, *[forgetful] * 3) in (*"abcd", None)


@pytest.mark.slow
def test_asking_at_random_beats_the_forgetful_player_and_loses_to_the_sharp_one():
    chance = Random(1)

    def child(seen, moves):
        return chance.choice(moves)

    def wins(computer):
        return sum(winner(GO_FISH.options(), deal, child, computer) == "a" for deal in range(200))

    assert wins(sharp) < 100 < wins(forgetful)
