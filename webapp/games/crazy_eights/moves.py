"""Crazy Eights, from the deal to the last card.

The notes hold `calling` while an eight waits for its suit, the `suit` that was called, the cards
`owed` after a two, and `begun` once the first card is covered.
"""

from msgspec.structs import replace

from webapp.cards.options import Options
from webapp.cards.pack import PACK, SUITS, Card
from webapp.cards.position import HAND, SEATS, Move, Position, Seat, Step, top_card_moved
from webapp.cards.turns import dealt_round, next_seat, played

STOCK, PILE = "stock", "pile"
WILD = "8"
OWED_FOR_A_TWO = 2


def start(options: Options, deal: int) -> Step:
    bare, seats = Position(options, deal, {}), SEATS[: options["players"]]
    pack, in_hands = bare.shuffled(PACK), len(seats) * (7 if len(seats) == 2 else 5)
    *stock, first = pack[in_hands:]
    table = {STOCK: tuple(stock), PILE: (first.upper(),), **dealt_round(pack[:in_hands], seats)}
    dealt = replace(bare.with_piles(table), phase="playing", shuffles=1, to_move=seats[0])
    powerless = ("crazy-eights-first-card",) if _has_power(dealt, first) else ()
    return Step(Move("deal"), bare, dealt, ("crazy-eights-deal", *powerless))


def _has_power(position: Position, card: Card) -> bool:
    return card[0] == WILD or makes_draw(position, card)


def makes_draw(position: Position, card: Card) -> bool:
    return card[0] == "2" and position.options["twos"] == "draw"


def top_card(position: Position) -> Card:
    return position.table[PILE][-1]


def suit_to_follow(position: Position) -> str:
    return position.notes.get("suit") or top_card(position)[1]


def fits(position: Position, card: Card) -> bool:
    return card[0] in (WILD, top_card(position)[0]) or card[1] == suit_to_follow(position)


def play(seat: Seat, card: Card) -> Move:
    return Move("play", seat, HAND[seat], PILE, (card,))


def call(seat: Seat, suit: str) -> Move:
    return Move("call", seat, suit=suit)


def instead_of_playing(position: Position, seat: Seat) -> Move:
    if position.table[STOCK]:
        return Move("draw", seat, STOCK, HAND[seat])
    if len(position.table[PILE]) > 1:
        return Move("reshuffle", None, PILE, STOCK)
    return Move("pass", seat)


def legal_moves(position: Position) -> list[Move]:
    seat = position.to_move
    if seat is None:
        return []
    hand = position.table[HAND[seat]]
    if not hand:
        return [Move("end", seat)]
    if "calling" in position.notes:
        return [call(seat, suit) for suit in SUITS]
    playable = [] if "owed" in position.notes else [card for card in hand if fits(position, card)]
    return [play(seat, card) for card in playable] or [instead_of_playing(position, seat)]


def _turn_passed(position: Position) -> Position:
    return replace(position, to_move=next_seat(position, position.to_move))


def _play(position: Position, move: Move) -> Step:
    (card,), seat = move.cards, move.player or ""
    after = played(position, move).with_notes(suit=None)
    rules = ["crazy-eights-eight" if card[0] == WILD else "crazy-eights-play"]
    if "suit" in position.notes:
        rules.append("crazy-eights-eight")
    elif _has_power(position, top_card(position)) and "begun" not in position.notes:
        rules.append("crazy-eights-first-card")
    if not after.table[HAND[seat]]:
        rules.append("crazy-eights-win")
    elif card[0] == WILD:
        after = after.with_notes(calling="yes")
    elif makes_draw(position, card):
        after = _turn_passed(after).with_notes(owed=str(OWED_FOR_A_TWO))
        rules.insert(0, "crazy-eights-twos")
    else:
        after = _turn_passed(after)
    after = after.with_notes(begun="yes")
    return Step(move, position, after, tuple(dict.fromkeys(rules)), ((HAND[seat], PILE),))


def _call(position: Position, move: Move) -> Step:
    after = _turn_passed(position.with_notes(calling=None, suit=move.suit))
    return Step(move, position, after, ("crazy-eights-eight",))


def _draw(position: Position, move: Move) -> Step:
    seat = move.player or ""
    after = position.with_piles(top_card_moved(position.table, STOCK, HAND[seat]))
    owed = int(position.notes.get("owed", 0))
    rule = "crazy-eights-twos" if owed else "crazy-eights-draw"
    if owed > 1:
        after = after.with_notes(owed=str(owed - 1))
    else:
        after = _turn_passed(after.with_notes(owed=None))
    return Step(move, position, after, (rule,), ((STOCK, HAND[seat]),))


def _reshuffle(position: Position, move: Move) -> Step:
    pile = position.table[PILE]
    after = position.with_piles({STOCK: position.shuffled(pile[:-1]), PILE: pile[-1:]})
    after = replace(after, shuffles=position.shuffles + 1)
    return Step(move, position, after, ("crazy-eights-reshuffle",), ((PILE, STOCK),))


def _pass(position: Position, move: Move) -> Step:
    after = _turn_passed(position.with_notes(owed=None))
    return Step(move, position, after, ("crazy-eights-pass",))


def _end(position: Position, move: Move) -> Step:
    after = replace(position, phase="over", winner=move.player, to_move=None)
    return Step(move, position, after, ("crazy-eights-win", "crazy-eights-aim"))


_PERFORMERS = {
    "play": _play,
    "call": _call,
    "draw": _draw,
    "reshuffle": _reshuffle,
    "pass": _pass,
    "end": _end,
}


def perform(position: Position, move: Move) -> Step:
    """`move` must be one of `legal_moves`."""
    return _PERFORMERS[move.action](position, move)


def recorded(step: Step) -> dict[str, str]:
    return {"suit": step.move.suit} if step.move.suit else {}
