"""Spit within a round: playing, turning, shifting and spitting."""

from functools import cache

from webapp.cards.pack import is_face_up
from webapp.engine import spit_rounds
from webapp.engine.position import (
    CENTRES,
    GOES_ON,
    OWN_CENTRE,
    PLAYERS,
    Move,
    Position,
    Step,
    rules_of_play,
    top_card_moved,
)
from webapp.engine.spit_rounds import SPIT, cleared_by, stocks_of

start = spit_rounds.start
_move = cache(Move)  # there are few, and finding one is quicker than making it


def _card_moves(position: Position) -> list[Move]:
    table, goes_on = position.table, GOES_ON[position.options.colours]
    wanted = [(centre, goes_on[table[centre][-1]]) for centre in CENTRES if table[centre]]
    moves = []
    for player in PLAYERS:
        spaces, covering = [], []
        for place in stocks_of(position, player):
            pile = table[place]
            if not pile:
                spaces.append(place)
            elif not is_face_up(card := pile[-1]):
                moves.append(_move("turn", player, place, place))
            else:
                for centre, cards in wanted:
                    if card in cards:
                        moves.append(_move("play", player, place, centre))
                if len(pile) > 1:
                    covering.append(place)
        if spaces:
            moves += [
                _move("shift", player, place, space) for place in covering for space in spaces
            ]
    return moves


def _spits(position: Position) -> list[Move]:
    spitters = [player for player in PLAYERS if position.table[SPIT[player]]]
    if len(spitters) != 1:
        return [Move("spit")] if spitters else []
    (player,) = spitters
    if position.phase == "ready":
        piles: tuple[str, ...] = (OWN_CENTRE[player],)
    else:
        piles = (position.lone_pile,) if position.lone_pile else CENTRES
    return [Move("spit", player, SPIT[player], pile) for pile in piles]


def legal_moves(position: Position) -> list[Move]:
    match position.phase:
        case "over":
            return []
        case "gathered":
            return [Move("deal")]
        case "ready":
            return _spits(position)
    if cleared_by(position):
        return spit_rounds.endings(position)
    moves = _card_moves(position)
    return moves or _spits(position) or spit_rounds.endings(position)


def _spit(position: Position, move: Move) -> Step:
    rules: tuple[str, ...] = ("spit-start" if position.phase == "ready" else "spit-stuck",)
    if move.source and move.target:
        travels: tuple[tuple[str, str], ...] = ((move.source, move.target),)
        rules = ("spit-alone", *rules)
    else:
        travels = tuple((SPIT[player], OWN_CENTRE[player]) for player in PLAYERS)
    after = position._replace(phase="playing", lone_pile=move.target)
    for source, target in travels:
        after = after.with_piles(top_card_moved(after.table, source, target))
    return Step(move, position, after, rules, travels)


def perform(position: Position, move: Move) -> Step:
    """`move` must be one of `legal_moves`."""
    match move.action:
        case "spit":
            return _spit(position, move)
        case "deal":
            return spit_rounds.redeal(position)
        case "collect":
            return spit_rounds.collect(position, move)
        case "end":
            won = position._replace(phase="over", winner=move.player)
            return Step(move, position, won, ("spit-win",))
    assert move.source and move.target
    if move.action == "play":
        rules = rules_of_play(position, position.table[move.source][-1], move.target)
    else:
        rules = (f"spit-{move.action}",)
    after = position.with_piles(top_card_moved(position.table, move.source, move.target))
    return Step(move, position, after, rules, ((move.source, move.target),))
