"""The reasons to doubt a claim. The computer players go by them, and hints give them."""

from typing import Literal, TypeAlias

from webapp.cards.pack import SUITS
from webapp.cards.position import HAND, Position, Seat
from webapp.games.cheat import heard
from webapp.games.cheat.moves import PILE, Claim

DoubtReason: TypeAlias = Literal["last-cards", "i-have-them", "another-has-them", "caught-before"]

SMALL_PILE = 4  # cards: no great loss


def held(seen: Position, seat: Seat, rank: str) -> int:
    return "".join(seen.table[HAND[seat]]).count(rank)  # no suit has a rank's letter


def seen_with_others(seen: Position, seat: Seat, claim: Claim) -> int:
    """How many of the rank went, face up, to players other than this one and the claimer."""
    others = (other for other in seen.seats if other not in (seat, claim.player))
    return sum(heard.picked_up(seen, other).count(claim.rank) for other in others)


def reason_to_doubt(seen: Position, seat: Seat, claim: Claim) -> DoubtReason | None:
    """The strongest one that the seat has."""
    mine = held(seen, seat, claim.rank)
    to_spare = len(SUITS) - claim.size - mine
    if to_spare < 0:
        return "i-have-them"
    if not seen.table[HAND[claim.player]]:
        return "last-cards"
    if seen_with_others(seen, seat, claim) > to_spare:
        return "another-has-them"
    is_cheap = len(seen.table[PILE]) <= SMALL_PILE
    if heard.was_caught(seen, claim.player) and is_cheap and claim.size > 1 and mine:
        return "caught-before"
    return None
