"""How a round of Spit is laid out, and how it ends."""

from msgspec.structs import replace

from webapp.cards.options import Options
from webapp.cards.pack import PACK, Pile, face_down
from webapp.cards.position import Move, Place, Position, Seat, Step
from webapp.games.racing.rules import CENTRES, OPPONENT, OWN_CENTRE, PLAYERS

SPIT_CARDS = {player: f"{player}.spit" for player in PLAYERS}
_STOCKS = {player: tuple(f"{player}.stock{n}" for n in range(1, 6)) for player in PLAYERS}


def stocks_of(position: Position, player: Seat) -> tuple[Place, ...]:
    return _STOCKS[player][: position.options["stocks"]]


def stock_cards(position: Position, player: Seat) -> Pile:
    return tuple(card for place in stocks_of(position, player) for card in position.table[place])


def cards_held(position: Position, player: Seat) -> Pile:
    return position.table[SPIT_CARDS[player]] + stock_cards(position, player)


def cleared_by(position: Position) -> Seat | None:
    for player in PLAYERS:
        if not any(map(position.table.get, stocks_of(position, player))):
            return player
    return None


def only_pile(position: Position) -> Place | None:
    """The centre pile of a one-pile round that is under way."""
    piles = [centre for centre in CENTRES if position.table[centre]]
    return piles[0] if len(piles) == 1 else None


def full_layout(options: Options) -> int:
    """The number of cards that fills the stocks."""
    return sum(range(options["stocks"] + 1))


def _laid_out(position: Position, player: Seat, cards: Pile) -> dict[Place, Pile]:
    stocks = stocks_of(position, player)
    row_by_row = [place for row in range(len(stocks)) for place in stocks[row:]]
    dealt: dict[Place, Pile] = dict.fromkeys(stocks, ())
    for place, card in zip(row_by_row, cards, strict=False):
        dealt[place] += (card,)
    turned = {place: pile and (*pile[:-1], pile[-1].upper()) for place, pile in dealt.items()}
    return {**turned, SPIT_CARDS[player]: cards[len(row_by_row) :]}


def _deal(before: Position, hands: list[Pile], round_number: int, rules: tuple[str, ...]) -> Step:
    after = replace(before, phase="ready", round=round_number, shuffles=before.shuffles + 1)
    for player, cards in zip(PLAYERS, hands, strict=True):
        after = after.with_piles(_laid_out(before, player, cards))
    return Step(Move("deal"), before, after, rules)


def _variation(options: Options) -> tuple[str, ...]:
    return ("spit-four-stocks",) if options["stocks"] == 4 else ()


def start(options: Options, deal: int) -> Step:
    bare = Position(options, deal, dict.fromkeys(CENTRES, ()))
    pack = bare.shuffled(PACK)
    rules = (*_variation(options), "spit-deal")
    return _deal(bare, [pack[:26], pack[26:]], 1, rules)


def redeal(position: Position) -> Step:
    hands = [position.shuffled(position.table[SPIT_CARDS[player]]) for player in PLAYERS]
    fewest, needed = min(map(len, hands)), full_layout(position.options)
    rules = ("spit-redeal", *_variation(position.options))
    if fewest <= needed:
        rules = ("spit-short" if fewest < needed else "spit-fifteen", *rules)
    return _deal(position, hands, position.round + 1, rules)


def ahead(position: Position) -> Seat | None:
    """The player with fewer stock cards left."""
    a, b = (len(stock_cards(position, player)) for player in PLAYERS)
    return None if a == b else "a" if a < b else "b"


def endings(position: Position) -> list[Move]:
    """The ways to finish a round that is cleared or blocked. In a `collect`, `player` gets the
    pile `source` by slapping first or by choosing. A bare one leaves nothing to decide."""
    if only_pile(position):
        player = cleared_by(position)
        won = player and not position.table[SPIT_CARDS[player]]
        return [Move("end", player) if won else Move("collect")]
    claimants = PLAYERS if position.options["pile"] == "slap" else filter(None, [ahead(position)])
    moves = [Move("collect", player, centre) for player in claimants for centre in CENTRES]
    return moves or [Move("collect")]


def takers(position: Position, move: Move) -> dict[Place, Seat]:
    """Who gets each centre pile in a `collect`."""
    starters = {centre: player for player, centre in OWN_CENTRE.items()}
    if pile := only_pile(position):
        leader = ahead(position)
        return {pile: OPPONENT[leader] if leader else starters[pile]}
    if move.player:
        return {c: move.player if c == move.source else OPPONENT[move.player] for c in CENTRES}
    return starters


def _rules_of_collect(position: Position) -> tuple[str, ...]:
    cleared = cleared_by(position)
    if only_pile(position):
        return ("spit-one-pile" if cleared else "spit-one-pile-blocked", "spit-round-end")
    if position.options["pile"] == "choose":
        taking = "spit-choose" if cleared else "spit-choose-blocked"
    else:
        taking = "spit-slap"
    if cleared and not cards_held(position, cleared):
        return ("spit-not-yet", taking, "spit-round-end")
    return (taking, "spit-round-end")


def collect(position: Position, move: Move) -> Step:
    table: dict[Place, Pile] = dict.fromkeys(position.table, ())
    for player in PLAYERS:
        table[SPIT_CARDS[player]] = face_down(cards_held(position, player))
    travels = tuple((pile, SPIT_CARDS[player]) for pile, player in takers(position, move).items())
    for pile, gathered in travels:
        table[gathered] += face_down(position.table[pile])
    after = replace(position.with_piles(table), phase="gathered").with_notes(lone_pile=None)
    return Step(move, position, after, _rules_of_collect(position), travels)
