"""The two computer players. People share links to the sharp one's games, so it must never change,
and the lessons' deals were chosen against the easy one.

Every game between them ends. After `PATIENCE` claims neither doubts again, so each claim from then
on takes a card out of the game for good. That makes at most 5 * 300 + 4 * 52 + 2 steps.
"""

from zlib import crc32

from webapp.cards.pack import SUITS, Pile
from webapp.cards.position import HAND, Move, Position, Seat
from webapp.games.cheat import heard
from webapp.games.cheat.doubts import held, reason_to_doubt, seen_with_others
from webapp.games.cheat.moves import Claim, allowed_ranks, claim_of, open_claim

PATIENCE = 300


def _whim(seen: Position, seat: Seat, sides: int) -> int:
    """Stands in for a die. It comes from what the player sees, so a deal always goes one way."""
    hand = " ".join(seen.table[HAND[seat]])
    return crc32(f"{heard.claims_so_far(seen)} {hand} {sides}".encode()) // 7 % sides


def _reply(seen: Position, seat: Seat, doubts: bool) -> Move:
    return Move("doubt" if doubts and heard.claims_so_far(seen) <= PATIENCE else "believe", seat)


def _truthful(seen: Position, seat: Seat) -> tuple[str, Pile]:
    """The allowed rank that the seat has most of, and its cards of that rank, if any."""
    ranks = allowed_ranks(seen)
    first = _whim(seen, seat, len(ranks))
    rank = max(ranks[first:] + ranks[:first], key=lambda rank: held(seen, seat, rank))
    return rank, tuple(card for card in seen.table[HAND[seat]] if card[0] == rank)


def _room_for(seen: Position, seat: Seat, rank: str) -> int:
    """How many of the rank can be claimed before someone is known to hold too many."""
    return len(SUITS) - seen_with_others(seen, seat, Claim(seat, 0, rank))


def _sharp_claim(seen: Position, seat: Seat) -> Move:
    hand = seen.table[HAND[seat]]
    rank, cards = _truthful(seen, seat)
    odd = sorted((card for card in hand if card not in cards), key=lambda c: held(seen, seat, c[0]))
    if not cards:
        rank = max(allowed_ranks(seen), key=lambda rank: _room_for(seen, seat, rank))
        return claim_of(seat, (odd[0],), rank)
    can_hide_one = len(odd) > 1 and len(cards) < min(3, _room_for(seen, seat, rank))
    if can_hide_one and _whim(seen, seat, 2):
        cards += (odd[0],)
    return claim_of(seat, cards, rank)


def sharp(seen: Position, moves: list[Move]) -> Move:
    """Puts down all that it can truthfully, and now and then hides an odd card among them. It never
    lies with its last cards if it can help it, and it doubts whenever it has a reason."""
    seat = moves[0].player or ""
    if claim := open_claim(seen):
        return _reply(seen, seat, reason_to_doubt(seen, seat, claim) is not None)
    return _sharp_claim(seen, seat)


def easy(seen: Position, moves: list[Move]) -> Move:
    """Lies only when it must, and then too boldly. It is slow to part with cards. It remembers
    nothing, so it doubts for what is in its own hand, to stop a win, or because a claim is big."""
    seat = moves[0].player or ""
    if claim := open_claim(seen):
        is_plain = reason_to_doubt(seen, seat, claim) in ("i-have-them", "last-cards")
        is_big = claim.size > 2 or (claim.size == 2 and held(seen, seat, claim.rank) > 0)
        times_in_four = 3 if is_plain else 2 if is_big else 0
        return _reply(seen, seat, _whim(seen, seat, 4) < times_in_four)
    rank, cards = _truthful(seen, seat)
    bluff = seen.table[HAND[seat]][: 1 + _whim(seen, seat, 3)]
    return claim_of(seat, cards[: 1 + _whim(seen, seat, 2)] or bluff, rank)
