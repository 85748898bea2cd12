"""Speed, from the deal to the score."""

from msgspec.structs import replace

from webapp.cards.options import Options
from webapp.cards.pack import PACK, Pile
from webapp.cards.position import HAND, Move, Place, Position, Seat, Step, top_card_moved
from webapp.games.racing.computer import best_move
from webapp.games.racing.rules import CENTRES, OPPONENT, PLAYERS, ended, fits, rules_of_play

HAND_SIZE = 5
SIDES = ("side1", "side2")
STOCK = {player: f"{player}.stock" for player in PLAYERS}


def start(options: Options, deal: int) -> Step:
    bare = Position(options, deal, {})
    each = (len(PACK) - 2 - 2 * options["side"]) // 2
    sizes = dict.fromkeys(CENTRES, 1) | dict.fromkeys(SIDES, options["side"])
    for player in PLAYERS:
        sizes |= {HAND[player]: HAND_SIZE, STOCK[player]: each - HAND_SIZE}
    pack = iter(bare.shuffled(PACK))
    table = {place: tuple(next(pack) for _ in range(size)) for place, size in sizes.items()}
    for hand in (HAND[player] for player in PLAYERS):
        table[hand] = tuple(card.upper() for card in table[hand])
    rules = ("speed-deal-five", "speed-deal") if options["side"] == 5 else ("speed-deal",)
    return Step(Move("deal"), bare, replace(bare.with_piles(table), shuffles=1), rules)


def score(position: Position) -> int:
    """The winner's points, and none in a draw."""
    return len(position.table[STOCK[OPPONENT[position.winner]]]) if position.winner else 0


def _card_moves(position: Position, player: Seat) -> list[Move]:
    hand = position.table[HAND[player]]
    moves = [
        Move("play", player, HAND[player], centre, (card,))
        for card in hand
        for centre in CENTRES
        if fits(position, card, position.table[centre][-1])
    ]
    if len(hand) < HAND_SIZE and position.table[STOCK[player]]:
        moves.append(Move("draw", player, STOCK[player], HAND[player]))
    return moves


def _is_dead(position: Position) -> bool:
    held = [card for player in PLAYERS for card in position.table[HAND[player]]]
    to_come = [card.upper() for place in CENTRES + SIDES for card in position.table[place]]
    return not any(fits(position, card, top) for card in held for top in to_come)


def _when_stuck(position: Position) -> Move:
    if _is_dead(position):
        return Move("end")
    turns = [
        Move("spit", player, side, centre)
        for player, side, centre in zip(PLAYERS, SIDES, CENTRES, strict=True)
        if position.table[side]
    ]
    if len(turns) == 1:
        return turns[0]
    return Move("spit" if turns else "reshuffle")


def legal_moves(position: Position) -> list[Move]:
    if position.phase != "playing":
        return [Move("spit")] if position.phase == "ready" else []
    for player in PLAYERS:
        if not position.table[HAND[player]] and not position.table[STOCK[player]]:
            return [Move("end", player)]
    return _card_moves(position, "a") + _card_moves(position, "b") or [_when_stuck(position)]


def _spit(position: Position, move: Move) -> Step:
    opening = position.phase == "ready"
    pairs = zip(CENTRES if opening else SIDES, CENTRES, strict=True)
    travels = tuple((source, centre) for source, centre in pairs if position.table[source])
    after = replace(position, phase="playing")
    for source, centre in travels:
        after = after.with_piles(top_card_moved(after.table, source, centre))
    return Step(move, position, after, ("speed-start" if opening else "speed-stuck",), travels)


def _reshuffle(position: Position, move: Move) -> Step:
    table = position.table
    cards = position.shuffled(table["centre1"][:-1] + table["centre2"][:-1])
    piles: dict[Place, Pile] = {"side1": cards[::2], "side2": cards[1::2]}
    piles |= {centre: table[centre][-1:] for centre in CENTRES}
    after = replace(position.with_piles(piles), shuffles=position.shuffles + 1)
    return Step(
        move, position, after, ("speed-reshuffle",), tuple(zip(CENTRES, SIDES, strict=True))
    )


def perform(position: Position, move: Move) -> Step:
    """`move` must be one of `legal_moves`."""
    match move.action:
        case "spit":
            return _spit(position, move)
        case "reshuffle":
            return _reshuffle(position, move)
        case "end":
            ending = ("speed-win", "speed-score") if move.player else ("speed-dead",)
            return ended(position, move, *ending)
    assert move.source and move.target
    if move.cards:
        kept = tuple(card for card in position.table[move.source] if card not in move.cards)
        piles = {move.source: kept, move.target: position.table[move.target] + move.cards}
        rules = rules_of_play(position, move.cards[0], move.target)
    else:
        piles, rules = top_card_moved(position.table, move.source, move.target), ("speed-draw",)
    return Step(move, position, position.with_piles(piles), rules, ((move.source, move.target),))


def choose(seen: Position, moves: list[Move]) -> Move:
    player = moves[0].player
    return best_move(seen, moves, seen.table[HAND[player]] if player else [])
