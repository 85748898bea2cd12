"""Spit within a round: playing, turning, shifting and spitting."""

from webapp.engine import spit_rounds
from webapp.engine.cards import is_face_up
from webapp.engine.position import (
    CENTRES,
    OWN_CENTRE,
    PLAYERS,
    Move,
    Player,
    Position,
    Step,
    rules_of_play,
    top_card_moved,
)
from webapp.engine.spit_rounds import SPIT, cleared_by, stocks_of

start = spit_rounds.start


def _card_moves(position: Position, player: Player) -> list[Move]:
    table = position.table
    stocks = stocks_of(position, player)
    spaces = [place for place in stocks if not table[place]]
    tops = [(centre, table[centre][-1]) for centre in CENTRES if table[centre]]
    moves = []
    for place in stocks:
        pile = table[place]
        if not pile:
            continue
        if not is_face_up(pile[-1]):
            moves.append(Move("turn", player, place, place))
            continue
        for centre, top in tops:
            if position.fits(pile[-1], top):
                moves.append(Move("play", player, place, centre))
        if spaces and len(pile) > 1:
            moves += [Move("shift", player, place, space) for space in spaces]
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
    moves = _card_moves(position, "a") + _card_moves(position, "b")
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
