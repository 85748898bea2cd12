"""Spit within a round: playing, turning, shifting and spitting."""

from msgspec.structs import replace

from webapp.cards.pack import Card, is_face_up
from webapp.cards.position import Move, Position, Seat, Step, top_card_moved
from webapp.games.racing.computer import best_move
from webapp.games.racing.rules import (
    CENTRES,
    OWN_CENTRE,
    PLAYERS,
    cards_that_fit,
    ended,
    rules_of_play,
)
from webapp.games.spit import rounds
from webapp.games.spit.rounds import SPIT_CARDS, cleared_by, stocks_of


def _card_moves(position: Position) -> list[Move]:
    table = position.table
    wanted = [(one, cards_that_fit(position, table[one][-1])) for one in CENTRES if table[one]]
    moves = []
    for player in PLAYERS:
        spaces, covering = [], []
        for place in stocks_of(position, player):
            pile = table[place]
            if not pile:
                spaces.append(place)
            elif not is_face_up(card := pile[-1]):
                moves.append(Move("turn", player, place, place))
            else:
                for centre, cards in wanted:
                    if card in cards:
                        moves.append(Move("play", player, place, centre))
                if len(pile) > 1:
                    covering.append(place)
        if spaces:
            moves += [Move("shift", player, place, space) for place in covering for space in spaces]
    return moves


def _spits(position: Position) -> list[Move]:
    spitters = [player for player in PLAYERS if position.table[SPIT_CARDS[player]]]
    if len(spitters) != 1:
        return [Move("spit")] if spitters else []
    (player,) = spitters
    if position.phase == "ready":
        piles: tuple[str, ...] = (OWN_CENTRE[player],)
    else:
        # A lone spitter keeps to one pile for the round.
        piles = (position.notes["lone_pile"],) if "lone_pile" in position.notes else CENTRES
    return [Move("spit", player, SPIT_CARDS[player], pile) for pile in piles]


def legal_moves(position: Position) -> list[Move]:
    match position.phase:
        case "over":
            return []
        case "gathered":
            return [Move("deal")]
        case "ready":
            return _spits(position)
    if cleared_by(position):
        return rounds.endings(position)
    moves = _card_moves(position)
    return moves or _spits(position) or rounds.endings(position)


def _spit(position: Position, move: Move) -> Step:
    rules: tuple[str, ...] = ("spit-start" if position.phase == "ready" else "spit-stuck",)
    if move.source and move.target:
        travels: tuple[tuple[str, str], ...] = ((move.source, move.target),)
        rules = ("spit-alone", *rules)
    else:
        travels = tuple((SPIT_CARDS[player], OWN_CENTRE[player]) for player in PLAYERS)
    after = replace(position, phase="playing").with_notes(lone_pile=move.target)
    for source, target in travels:
        after = after.with_piles(top_card_moved(after.table, source, target))
    return Step(move, position, after, rules, travels)


def perform(position: Position, move: Move) -> Step:
    """`move` must be one of `legal_moves`."""
    match move.action:
        case "spit":
            return _spit(position, move)
        case "deal":
            return rounds.redeal(position)
        case "collect":
            return rounds.collect(position, move)
        case "end":
            return ended(position, move, "spit-win")
    assert move.source and move.target
    if move.action == "play":
        rules = rules_of_play(position, position.table[move.source][-1], move.target)
    else:
        rules = (f"spit-{move.action}",)
    after = position.with_piles(top_card_moved(position.table, move.source, move.target))
    return Step(move, position, after, rules, ((move.source, move.target),))


def top_cards(position: Position, player: Seat) -> list[Card]:
    piles = (position.table[place] for place in stocks_of(position, player))
    return [pile[-1] for pile in piles if pile]


def choose(seen: Position, moves: list[Move]) -> Move:
    player = moves[0].player
    return best_move(seen, moves, top_cards(seen, player) if player else [])
