"""The two computer players. People share links to the sharp one's games, so it must never change,
and the lessons' deals were chosen against the easy one."""

from webapp.cards.pack import Card
from webapp.cards.position import HAND, Move, Position, Seat
from webapp.cards.turns import on_a_whim
from webapp.games.catch_the_ten import tricks
from webapp.games.catch_the_ten.moves import play
from webapp.games.catch_the_ten.tricks import PACK, TRICK, best_card, height, honour, side_of


class Reckoning:
    """What the player to move can tell from their own hand and from every card played so far."""

    def __init__(self, seen: Position, seat: Seat) -> None:
        self.seen, self.seat = seen, seat
        self.hand, self.trick = seen.table[HAND[seat]], seen.table[TRICK]
        self.trumps = tricks.trumps(seen)
        self.ten = "T" + self.trumps
        known = {*self.hand, *tricks.gone(seen)}
        self.out = [card for card in PACK if card not in known]
        self._players = tricks.players_of_trick(seen)
        to_come = self._players[len(self.trick) + 1 :]
        self.rivals = [other for other in to_come if side_of(other) != side_of(seat)]
        self._rivals_cards = [self._may_hold(rival) for rival in self.rivals]

    def is_ours(self, card: Card) -> bool:
        """Whether this side has the best card, once this one is played."""
        trick = (*self.trick, card)
        taker = self._players[trick.index(best_card(self.seen, trick))]
        return side_of(taker) == side_of(self.seat)

    def _may_hold(self, rival: Seat) -> list[Card]:
        lacking = tricks.lacks(self.seen, rival)
        not_theirs = "" if rival == tricks.dealer(self.seen) else self.seen.notes["shown"]
        return [card for card in self.out if card[1] not in lacking and card != not_theirs]

    def is_safe(self, card: Card) -> bool:
        """Whether the trick is then likely to stay ours. A rival is trusted to follow suit while
        enough of it is out."""
        trick = (*self.trick, card)
        best = best_card(self.seen, trick)
        for cards in self._rivals_cards:
            following = [other for other in cards if other[1] == trick[0][1]]
            threats = following if len(following) >= 3 else cards
            if any(tricks.beats(self.seen, other, best) for other in threats):
                return False
        return self.is_ours(card)

    def cost(self, card: Card) -> tuple[bool, bool, int]:
        """Of losing it."""
        return card == self.ten, card[1] == self.trumps, height(self.seen, card)

    def length(self, suit: str) -> int:
        return sum(card[1] == suit for card in self.hand)


def _lead(at: Reckoning) -> Card:
    safe = [card for card in at.hand if at.is_safe(card)]
    if at.ten in safe:
        return at.ten
    top_trumps = [card for card in safe if card[1] == at.trumps]
    if top_trumps and at.ten in at.out:  # it falls to a rival's loss, or comes home from a partner
        return min(top_trumps, key=at.cost)
    if safe := [card for card in safe if card not in top_trumps]:
        return min(safe, key=lambda card: at.length(card[1]))
    # A short suit is soon gone, and then it can be trumped.
    return min(at.hand, key=lambda card: (at.cost(card)[:2], at.length(card[1]), at.cost(card)))


def _follow(at: Reckoning, cards: list[Card]) -> Card:
    safe = [card for card in cards if at.is_safe(card)]
    if at.ten in safe:
        return at.ten
    if safe:
        return min(safe, key=at.cost)
    winning = [card for card in cards if at.is_ours(card) and card != at.ten]
    if winning and any(honour(at.seen, card) for card in at.trick):
        return max(winning, key=at.cost)
    return min(winning or cards, key=at.cost)


def sharp(seen: Position, moves: list[Move]) -> Move:
    """Counts the cards. It hunts the ten with its top trumps, brings its own ten home as soon as
    that is safe, and spends nothing on a trick that its partner has won."""
    at = Reckoning(seen, moves[0].player or "")
    return play(at.seat, _follow(at, [move.cards[0] for move in moves]) if at.trick else _lead(at))


def easy(seen: Position, moves: list[Move]) -> Move:
    """Counts nothing. Still, it keeps the ten until the trick is its side's for certain, and does
    not trump its partner."""
    at = Reckoning(seen, moves[0].player or "")
    is_certain = not at.rivals or "J" + at.trumps in at.trick
    if play(at.seat, at.ten) in moves and is_certain and at.is_ours(at.ten):
        return play(at.seat, at.ten)
    moves = [move for move in moves if move.cards[0] != at.ten] or moves
    if at.trick and side_of(tricks.taker(seen)) == side_of(at.seat):
        moves = [move for move in moves if move.cards[0][1] != at.trumps] or moves
    return on_a_whim(seen, moves)
