"""Tells each step of Speed in whole sentences."""

from collections.abc import Iterator

from webapp.cards.game import Guess
from webapp.cards.names import name_of
from webapp.cards.position import HAND, Move, Position, Seat, Step
from webapp.cards.wording import Wording, counted_line, line
from webapp.games.racing import narration as racing
from webapp.games.racing.rules import OPPONENT, PLAYERS
from webapp.games.speed.moves import SIDES, legal_moves, score


def _spit(step: Step, you: Seat | None) -> Iterator[Wording]:
    if step.before.phase == "ready":
        yield line("Both players turned over the cards in the middle.")
        yield racing.both_turned_up(step)
        return
    yield racing.NOBODY_HAD_A_MOVE
    if step.move.player:
        yield racing.one_turned_up(step, you)
    else:
        yield line("A card came from each side.")
        yield racing.both_turned_up(step)


def _left_in_stock(step: Step, cards: int, you: Seat | None) -> Wording:
    """The loser's, which is the winner's score."""
    loser = OPPONENT[step.position.winner or ""]
    if loser == you and cards:
        return counted_line(
            "There was %(num)s card in your stock.",
            "There were %(num)s cards in your stock.",
            cards,
        )
    if loser == you:
        return line("Your stock was empty.")
    player = name_of(step.position, loser)
    if not cards:
        return line("%(player)s's stock was empty.", player=player)
    return counted_line(
        "There was %(num)s card in %(player)s's stock.",
        "There were %(num)s cards in %(player)s's stock.",
        cards,
        player=player,
    )


def _end(step: Step, you: Seat | None) -> Iterator[Wording]:
    if step.position.winner is None:
        yield line("Neither player can play any more.")
        yield line("It is a drawn game.")
        return
    yield racing.won(step, you)
    name = name_of(step.position, step.position.winner, you)
    points = score(step.position)
    yield _left_in_stock(step, points, you)
    if points:
        yield counted_line(
            "%(name)s got %(num)s point.", "%(name)s got %(num)s points.", points, name=name
        )
    else:
        yield line("%(name)s got no points.", name=name)


def tell(step: Step, you: Seat | None) -> Iterator[Wording]:
    match step.move.action:
        case "deal":
            yield racing.cards_each(step)
            yield line("Each player drew five cards from the stock.")
        case "spit":
            yield from _spit(step, you)
        case "draw":
            name = name_of(step.position, step.move.player, you)
            yield line("%(name)s drew a card from the stock.", name=name)
        case "reshuffle":
            yield line("Both sides were empty.")
            yield counted_line(
                "%(num)s card was shuffled and dealt between the two sides.",
                "%(num)s cards were shuffled and dealt between the two sides.",
                sum(len(step.position.table[side]) for side in SIDES),
            )
        case "end":
            yield from _end(step, you)
        case _:
            yield racing.played(step, you)


def guess(seen: Position, coming: Move) -> Guess | None:
    if coming.action != "play":
        return None
    cards = [card for player in PLAYERS for card in seen.table[HAND[player]]]
    return racing.guess_the_play(seen, legal_moves(seen), cards)
