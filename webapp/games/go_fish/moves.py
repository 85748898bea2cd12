"""Go Fish, from the deal to the last set."""

from msgspec.structs import replace

from webapp.cards.options import Options
from webapp.cards.pack import PACK, RANKS, Pile
from webapp.cards.position import HAND, SEATS, Move, Position, Seat, Step, owner_of, top_card_moved
from webapp.games.go_fish import heard

STOCK = "stock"
SETS = {seat: f"{seat}.sets" for seat in SEATS}


def start(options: Options, deal: int) -> Step:
    bare = Position(options, deal, {})
    pack = bare.shuffled(tuple(card for card in PACK if card[0] in RANKS[: options["ranks"]]))
    each = 7 if options["players"] == 2 else 5
    table = {STOCK: pack[each * options["players"] :]}
    for number, seat in enumerate(SEATS[: options["players"]]):
        table[HAND[seat]] = tuple(card.upper() for card in pack[each * number :][:each])
        table[SETS[seat]] = ()
    dealt = replace(bare.with_piles(table), phase="playing", shuffles=1, to_move=SEATS[0])
    rules = ("go-fish-short", "go-fish-deal") if options["ranks"] == 6 else ("go-fish-deal",)
    return Step(Move("deal"), bare, dealt, rules)


def in_turn(position: Position) -> tuple[Seat, ...]:
    """Every seat, from the player to move."""
    seats, first = SEATS[: position.options["players"]], SEATS.index(position.to_move or "")
    return seats[first:] + seats[:first]


def of_rank(cards: Pile, rank: str | None) -> Pile:
    return tuple(card for card in cards if card[0] == rank)


def ranks_held(position: Position, seat: Seat) -> list[str]:
    """From ace to king. A hand that is not in view has none."""
    held = {card[0] for card in position.table[HAND[seat]]}
    return [rank for rank in RANKS if rank in held]


def sets_won(position: Position, seat: Seat) -> int:
    return len(position.table[SETS[seat]]) // int(position.options["set"])


def leaders(position: Position) -> list[Seat]:
    most = max(sets_won(position, seat) for seat in position.seats)
    return [seat for seat in position.seats if sets_won(position, seat) == most]


def question(asker: Seat, asked: Seat, rank: str) -> Move:
    return Move("ask", asker, HAND[asked], HAND[asker], rank=rank)


def waiting_question(position: Position) -> Move | None:
    """The one that has been asked and not yet answered."""
    if "asked" not in position.notes:
        return None
    return question(position.to_move or "", position.notes["asked"], position.notes["rank"])


def answer_to(position: Position, asking: Move) -> Move:
    if of_rank(position.table[asking.source or ""], asking.rank):
        return replace(asking, action="give", player=owner_of(asking.source))
    return replace(asking, action="fish", source=STOCK)


def _due(position: Position) -> Move | None:
    """What must happen before anyone asks: sets, then draws, then the end."""
    table, seats, size = position.table, in_turn(position), position.options["set"]
    for seat in seats:
        held = "".join([card[0] for card in table[HAND[seat]]])
        for rank in RANKS:
            if held.count(rank) >= size:
                return Move("set", seat, HAND[seat], SETS[seat], rank=rank)
    empty = [seat for seat in seats if not table[HAND[seat]]]
    if empty and table[STOCK]:
        return Move("draw", empty[0], STOCK, HAND[empty[0]])
    if len(empty) < len(seats):
        return None
    first, *level = leaders(position)
    return Move("end", None if level else first)


def legal_moves(position: Position) -> list[Move]:
    if position.phase == "over":
        return []
    if asking := waiting_question(position):
        return [answer_to(position, asking)]
    if due := _due(position):
        return [due]
    asker, *others = in_turn(position)
    ranks = ranks_held(position, asker)
    return [
        question(asker, other, rank)
        for other in others
        if position.table[HAND[other]]
        for rank in ranks
    ]


def _ask(position: Position, move: Move) -> Step:
    after = position.with_notes(
        asked=owner_of(move.source), rank=move.rank, **heard.question(position, move)
    )
    no_stock = () if position.table[STOCK] else ("go-fish-empty-stock",)
    return Step(move, position, after, ("go-fish-ask", *no_stock))


def _cards_moved(position: Position, move: Move, cards: Pile) -> Position:
    assert move.source and move.target
    kept = tuple(card for card in position.table[move.source] if card not in cards)
    return position.with_piles(
        {move.source: kept, move.target: position.table[move.target] + cards}
    )


def _with_turn(position: Position, move: Move, after: Position, *rules: str) -> Step:
    """Once nobody can draw, the turn goes past any player who has no cards."""
    assert move.source and move.target
    travels = ((move.source, move.target),) if position.table[move.source] else ()
    if not after.table[STOCK] and not after.table[HAND[after.to_move or ""]]:
        with_cards = [seat for seat in in_turn(after) if after.table[HAND[seat]]]
        if with_cards:
            after, rules = replace(after, to_move=with_cards[0]), (*rules, "go-fish-empty-stock")
    return Step(move, position, after, tuple(dict.fromkeys(rules)), travels)


def _give(position: Position, move: Move) -> Step:
    after = _cards_moved(position, move, of_rank(position.table[move.source or ""], move.rank))
    after = after.with_notes(asked=None, rank=None, **heard.no_more(position, move.player, move))
    return _with_turn(position, move, after, "go-fish-give")


def _fish(position: Position, move: Move) -> Step:
    asker, next_player, *_ = in_turn(position)
    refused = heard.no_more(position, position.notes["asked"], move)
    after = position.with_notes(asked=None, rank=None, **refused)
    if not position.table[STOCK]:
        passed = replace(after, to_move=next_player)
        return _with_turn(position, move, passed, "go-fish-empty-stock", "go-fish-fish")
    after = after.with_piles(top_card_moved(position.table, STOCK, HAND[asker]))
    if after.table[HAND[asker]][-1][0] == move.rank:
        return _with_turn(position, move, after, "go-fish-lucky", "go-fish-fish")
    passed = replace(after.with_notes(**heard.unseen_draw(asker)), to_move=next_player)
    return _with_turn(position, move, passed, "go-fish-fish")


def _set(position: Position, move: Move) -> Step:
    size = position.options["set"]
    cards = of_rank(position.table[move.source or ""], move.rank)[:size]
    after = _cards_moved(position, move, cards).with_notes(**heard.laid_down(position, move))
    pairs = ("go-fish-pairs",) if size == 2 else ()
    return _with_turn(position, move, after, *pairs, "go-fish-set", "go-fish-aim")


def _draw(position: Position, move: Move) -> Step:
    after = position.with_piles(top_card_moved(position.table, STOCK, move.target or ""))
    after = after.with_notes(**heard.unseen_draw(move.player))
    return _with_turn(position, move, after, "go-fish-empty-hand")


def _end(position: Position, move: Move) -> Step:
    after = replace(position, phase="over", winner=move.player, to_move=None)
    return Step(move, position, after, ("go-fish-win", "go-fish-aim"))


_PERFORMERS = {"ask": _ask, "give": _give, "fish": _fish, "set": _set, "draw": _draw, "end": _end}


def perform(position: Position, move: Move) -> Step:
    """`move` must be one of `legal_moves`."""
    return _PERFORMERS[move.action](position, move)


def recorded(step: Step) -> dict[str, str | None]:
    move = step.move
    return {"asked": owner_of(move.source), "rank": move.rank} if move.action == "ask" else {}
