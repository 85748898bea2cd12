"""The two computer players. People share links to the sharp one's games, so it must never change,
and the lessons' deals were chosen against the forgetful one.

Every game ends. Once the stock is empty neither asks a question that is sure to fail, so each
"no" rules a question out for good and each "yes" gathers a rank into fewer hands.
"""

from zlib import crc32

from webapp.cards.position import HAND, Move, Position, owner_of
from webapp.games.go_fish import heard
from webapp.games.go_fish.moves import STOCK

LUCID_EVERY = 3  # questions


def _whim(seen: Position, moves: list[Move]) -> int:
    """Stands in for chance. It comes from what the player sees, so a deal always goes one way."""
    hand = seen.table[HAND[moves[0].player or ""]]
    return crc32(f"{heard.questions_so_far(seen)} {' '.join(hand)}".encode())


def _one_of(seen: Position, moves: list[Move]) -> Move:
    return moves[_whim(seen, moves) % len(moves)]


def _is_hopeless(seen: Position, move: Move) -> bool:
    return (move.rank or "") in heard.lacks(seen, owner_of(move.source))


def _hopeful(seen: Position, moves: list[Move]) -> list[Move]:
    return [move for move in moves if not _is_hopeless(seen, move)] or moves


def _is_sure(seen: Position, move: Move) -> bool:
    return (move.rank or "") in heard.holds(seen, owner_of(move.source))


def sharp(seen: Position, moves: list[Move]) -> Move:
    """Remembers every question. With nothing sure to ask for, it tries the rank that it has most
    of, and of those the one that it asked for longest ago."""
    if sure := [move for move in moves if _is_sure(seen, move)]:
        return _one_of(seen, sure)
    held = [card[0] for card in seen.table[HAND[moves[0].player or ""]]]
    asked = heard.holds(seen, moves[0].player)
    merit = {rank: (held.count(rank), -asked.find(rank)) for rank in held}
    hopeful = _hopeful(seen, moves)
    best = max(merit[move.rank or ""] for move in hopeful)
    return _one_of(seen, [move for move in hopeful if merit[move.rank or ""] == best])


def forgetful(seen: Position, moves: list[Move]) -> Move:
    """Remembers its own questions but not the answers, so it often asks them again. What the
    others asked for has mostly slipped its mind."""
    if not seen.table[STOCK]:
        return _one_of(seen, _hopeful(seen, moves))
    if heard.questions_so_far(seen) % LUCID_EVERY == 0:
        return _one_of(seen, moves)
    unsure = [move for move in moves if not _is_sure(seen, move)] or moves
    lately = heard.holds(seen, moves[0].player)[-2:]
    return _one_of(seen, [move for move in unsure if (move.rank or "") in lately] or unsure)
