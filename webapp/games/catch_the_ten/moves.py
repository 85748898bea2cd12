"""Catch the Ten, from the first deal to 41 points."""

from typing import Any

from msgspec.structs import replace

from webapp.cards.options import Options
from webapp.cards.pack import Card, face_down
from webapp.cards.position import HAND, SEATS, Move, Position, Seat, Step
from webapp.cards.turns import dealt_round, next_seat, played, seats_from
from webapp.games.catch_the_ten import tricks
from webapp.games.catch_the_ten.tricks import PACK, SIDES, TARGET, TRICK, WON, score, side_of

DEAL, SCORE = Move("deal"), Move("score")


def start(options: Options, deal: int) -> Step:
    table = dict.fromkeys((*HAND.values(), TRICK, *WON.values()), ())
    return _deal(Position(options, deal, table, round=0), DEAL)


def play(seat: Seat, card: Card) -> Move:
    return Move("play", seat, HAND[seat], TRICK, (card,))


def take(seat: Seat) -> Move:
    return Move("take", seat, TRICK, WON[side_of(seat)])


def leaders(position: Position) -> tuple[Seat, ...]:
    return tricks.partners(max(SIDES, key=lambda side: score(position, side)))


def _is_won(position: Position) -> bool:
    low, high = sorted(score(position, side) for side in SIDES)
    return high >= TARGET and high > low


def legal_moves(position: Position) -> list[Move]:
    if position.phase == "over":
        return []
    if "counted" in position.notes:
        return [Move("end", leaders(position)[0]) if _is_won(position) else DEAL]
    seat, trick = position.to_move or "", position.table[TRICK]
    if len(trick) == len(SEATS):
        return [take(seat)]
    hand = position.table[HAND[seat]]
    following = [card for card in hand if trick and card[1] == trick[0][1]]
    return [play(seat, card) for card in following or hand] or [SCORE]


def _deal(position: Position, move: Move) -> Step:
    scores = {f"{side}.score": position.notes.get(f"{side}.score") for side in SIDES}
    fresh = replace(position, round=position.round + 1, notes={})
    leader = next_seat(fresh, tricks.dealer(fresh))
    pack = position.shuffled(PACK)
    hands = dealt_round(pack, seats_from(fresh, leader))
    after = fresh.with_piles({**hands, **dict.fromkeys(WON.values(), ())})
    after = after.with_notes(shown=pack[-1].upper(), leader=leader, **scores)
    after = replace(after, phase="playing", shuffles=position.shuffles + 1, to_move=leader)
    return Step(move, position, after, ("catch-the-ten-deal", "catch-the-ten-pack"))


def _play(position: Position, move: Move) -> Step:
    (card,), seat, trick = move.cards, move.player or "", position.table[TRICK]
    after = played(position, move).with_notes(gone=" ".join([*tricks.gone(position), card]))
    if trick and trick[0][1] not in card[1] + tricks.lacks(position, seat):
        after = after.with_notes(**{f"{seat}.lacks": tricks.lacks(position, seat) + trick[0][1]})
    is_complete = len(after.table[TRICK]) == len(SEATS)
    after = replace(after, to_move=tricks.taker(after) if is_complete else next_seat(after, seat))
    jack = ("catch-the-ten-jack",) if card == "J" + tricks.trumps(position) else ()
    rule = "catch-the-ten-follow" if trick else "catch-the-ten-lead"
    return Step(move, position, after, (rule, *jack), ((HAND[seat], TRICK),))


def _take(position: Position, move: Move) -> Step:
    trick, side = position.table[TRICK], side_of(move.player)
    honours = [card for card in trick if tricks.honour(position, card)]
    taken = " ".join([*tricks.honours_taken(position, side), *honours])
    after = position.with_piles(
        {TRICK: (), WON[side]: position.table[WON[side]] + face_down(trick)}
    )
    after = after.with_notes(leader=move.player, **{f"{side}.taken": taken})
    rules = ["catch-the-ten-trick"]
    if "J" + tricks.trumps(position) in trick:
        rules.append("catch-the-ten-jack")
    if honours:
        rules.append("catch-the-ten-aim")
    return Step(move, position, after, tuple(rules), ((TRICK, WON[side]),))


def _score(position: Position, move: Move) -> Step:
    scores = {f"{side}.score": str(tricks.new_score(position, side)) for side in SIDES}
    after = position.with_notes(counted="yes", **scores)
    return Step(move, position, after, ("catch-the-ten-honours", "catch-the-ten-cards"))


def _end(position: Position, move: Move) -> Step:
    after = replace(position, phase="over", winner=move.player, to_move=None)
    return Step(move, position, after, ("catch-the-ten-win", "catch-the-ten-aim"))


_PERFORMERS = {"deal": _deal, "play": _play, "take": _take, "score": _score, "end": _end}


def perform(position: Position, move: Move) -> Step:
    """`move` must be one of `legal_moves`."""
    return _PERFORMERS[move.action](position, move)


def recorded(step: Step) -> dict[str, Any]:
    match step.move.action:
        case "deal":
            return {"shown": step.position.notes["shown"]}
        case "score":
            return {"scores": {side: score(step.position, side) for side in SIDES}}
    return {}
