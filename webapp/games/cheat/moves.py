"""Cheat, from the deal to the last claim. `to_move` is whoever must claim, reply or take next."""

from typing import NamedTuple

from msgspec.structs import replace

from webapp.cards.options import Options
from webapp.cards.pack import PACK, RANKS, Pile, face_down, is_face_up
from webapp.cards.position import HAND, SEATS, Move, Position, Seat, Step
from webapp.cards.turns import dealt_round, next_seat
from webapp.games.cheat import heard

PILE = "pile"
MOST_CLAIMED = 4


class Claim(NamedTuple):
    """What a player said that they put down."""

    player: Seat
    size: int
    rank: str


def ranks_of(options: Options) -> str:
    return RANKS[: options["ranks"]]


def start(options: Options, deal: int) -> Step:
    bare = Position(options, deal, {})
    pack = bare.shuffled(tuple(card for card in PACK if card[0] in ranks_of(options)))
    table = {PILE: (), **dealt_round(pack, SEATS[: options["players"]])}
    dealt = replace(bare.with_piles(table), phase="playing", shuffles=1, to_move=SEATS[0])
    rules = ("cheat-short", "cheat-deal") if options["ranks"] == 6 else ("cheat-deal",)
    return Step(Move("deal"), bare, dealt, rules)


def last_rank(position: Position) -> str | None:
    """The one last said. An empty pile has none."""
    return position.notes.get("rank")


def ranks_around(options: Options, rank: str) -> list[str]:
    """The one below, itself, and the one above."""
    ranks = ranks_of(options)
    return [ranks[(ranks.index(rank) + step) % len(ranks)] for step in (-1, 0, 1)]


def allowed_ranks(position: Position) -> list[str]:
    last = last_rank(position)
    return ranks_around(position.options, last) if last else list(ranks_of(position.options))


def open_claim(position: Position) -> Claim | None:
    """The one that has been neither believed by all nor paid for."""
    notes = position.notes
    if "claimer" not in notes:
        return None
    return Claim(notes["claimer"], int(notes["size"]), notes["rank"])


def turned_up(position: Position) -> Pile:
    return tuple(filter(is_face_up, position.table[PILE]))


def claim_of(seat: Seat, cards: Pile, rank: str | None) -> Move:
    return Move("claim", seat, HAND[seat], PILE, cards, rank)


def taking(seat: Seat) -> Move:
    return Move("take", seat, PILE, HAND[seat])


def legal_moves(position: Position) -> list[Move]:
    """Only the claims of one card are listed. A big hand has too many others: see `is_legal`."""
    seat = position.to_move
    if seat is None:
        return []
    if turned_up(position):
        return [taking(seat)]
    if open_claim(position):
        return [Move("believe", seat), Move("doubt", seat)]
    if out := [one for one in position.seats if not position.table[HAND[one]]]:
        return [Move("end", out[0])]
    ranks = allowed_ranks(position)
    return [claim_of(seat, (card,), rank) for card in position.table[HAND[seat]] for rank in ranks]


def is_legal(position: Position, move: Move) -> bool:
    """Several cards may be claimed together if each could be claimed alone."""
    listed = legal_moves(position)
    if move.action != "claim":
        return move in listed
    cards = move.cards
    is_a_handful = 0 < len(cards) == len(set(cards)) <= MOST_CLAIMED
    return is_a_handful and all(replace(move, cards=(card,)) in listed for card in cards)


def _claim(position: Position, move: Move) -> Step:
    hand = move.source or ""
    kept = tuple(card for card in position.table[hand] if card not in move.cards)
    after = position.with_piles({hand: kept, PILE: position.table[PILE] + face_down(move.cards)})
    after = after.with_notes(
        claimer=move.player,
        size=str(len(move.cards)),
        rank=move.rank,
        **heard.claim(position, move),
    )
    after = replace(after, to_move=next_seat(position, move.player or ""))
    rules = ("cheat-rank", "cheat-claim") if last_rank(position) else ("cheat-claim", "cheat-rank")
    wraps = position.options["ranks"] == 6 and {last_rank(position), move.rank} == {"A", "6"}
    short = ("cheat-short",) if wraps else ()
    # At every claim, since lighting it only for a forced bluff would give the bluff away.
    return Step(move, position, after, (*rules, *short, "cheat-every-turn"), ((hand, PILE),))


def _closed(position: Position) -> Position:
    """The claim is settled, and the player after the one who made it goes next."""
    following = next_seat(position, position.notes["claimer"])
    return replace(position.with_notes(claimer=None, size=None), to_move=following)


def _believe(position: Position, move: Move) -> Step:
    asked = next_seat(position, move.player or "")
    is_last = asked == position.notes["claimer"]
    after = _closed(position) if is_last else replace(position, to_move=asked)
    return Step(move, position, after, ("cheat-doubt",))


def _doubt(position: Position, move: Move) -> Step:
    claim, pile = open_claim(position), position.table[PILE]
    assert claim and move.player
    cards = tuple(card.upper() for card in pile[-claim.size :])
    is_true = all(card[0] == claim.rank for card in cards)
    taker = move.player if is_true else claim.player
    after = replace(position.with_piles({PILE: pile[: -claim.size] + cards}), to_move=taker)
    after = after.with_notes(**heard.turned_up(position, cards, claim.player, taker))
    return Step(move, position, after, ("cheat-doubt",))


def _take(position: Position, move: Move) -> Step:
    hand = move.target or ""
    cards = tuple(card.upper() for card in position.table[PILE])
    after = _closed(position).with_piles({PILE: (), hand: position.table[hand] + cards})
    why = "cheat-caught" if move.player == position.notes["claimer"] else "cheat-honest"
    goes_on = all(after.table[HAND[seat]] for seat in after.seats)
    rules = (why, "cheat-next") if goes_on else (why,)
    return Step(move, position, after.with_notes(rank=None), rules, ((PILE, hand),))


def _end(position: Position, move: Move) -> Step:
    after = replace(position, phase="over", winner=move.player, to_move=None)
    return Step(move, position, after, ("cheat-win", "cheat-aim"))


_PERFORMERS = {"claim": _claim, "believe": _believe, "doubt": _doubt, "take": _take, "end": _end}


def perform(position: Position, move: Move) -> Step:
    """`move` must be legal."""
    return _PERFORMERS[move.action](position, move)


def recorded(step: Step) -> dict[str, int | str | None]:
    move = step.move
    return {"count": len(move.cards), "rank": move.rank} if move.action == "claim" else {}
