"""Tells each step of Spit in whole sentences."""

from collections.abc import Iterator

from webapp.cards.game import Guess
from webapp.cards.names import name_of, no_cards
from webapp.cards.position import Move, Position, Seat, Step
from webapp.cards.wording import Wording, counted_line, line
from webapp.games.racing import narration as racing
from webapp.games.racing.rules import LEFT, OPPONENT, PLAYERS
from webapp.games.spit.moves import legal_moves, top_cards
from webapp.games.spit.rounds import SPIT_CARDS, cleared_by, takers


def _no_spit_cards(step: Step, player: Seat, you: Seat | None) -> Wording:
    if player == you:
        return line("You have no spit cards.")
    return line("%(player)s has no spit cards.", player=name_of(step.position, player))


def _deal(step: Step, you: Seat | None) -> Iterator[Wording]:
    position = step.position
    if position.round == 1:
        yield racing.cards_each(step)
        stocks = position.options["stocks"]
        yield counted_line(
            "Each player made %(num)s stock.", "Each player made %(num)s stocks.", stocks
        )
        return
    yield line("The cards were shuffled and dealt again.")
    for player in PLAYERS:
        if not position.table[SPIT_CARDS[player]]:
            yield _no_spit_cards(step, player, you)
            yield line("So there will be only one pile in the middle.")


def _spit(step: Step, you: Seat | None) -> Iterator[Wording]:
    if step.before.phase != "ready":
        yield racing.NOBODY_HAD_A_MOVE
    if step.move.player:
        yield _no_spit_cards(step, OPPONENT[step.move.player], you)
        yield racing.one_turned_up(step, you)
    else:
        yield line("Both players shouted “Spit!”")
        yield racing.both_turned_up(step)


def _why_the_round_ended(step: Step, you: Seat | None) -> Wording:
    cleared = cleared_by(step.before)
    if cleared is None:
        return line("It is a stalemate.")
    if "spit-not-yet" in step.rules:
        name = name_of(step.position, cleared, you)
        return line("%(name)s played every card, but nobody has won yet.", name=name)
    if cleared == you:
        return line("Your stocks are empty.")
    return line("%(player)s's stocks are empty.", player=name_of(step.position, cleared))


def _collect(step: Step, you: Seat | None) -> Iterator[Wording]:
    yield _why_the_round_ended(step, you)
    if step.move.player:
        name = name_of(step.position, step.move.player, you)
        match step.position.options["pile"], step.move.source == LEFT:
            case "slap", True:
                yield line("%(name)s slapped the left pile first.", name=name)
            case "slap", False:
                yield line("%(name)s slapped the right pile first.", name=name)
            case _, True:
                yield line("%(name)s chose the left pile.", name=name)
            case _:
                yield line("%(name)s chose the right pile.", name=name)
    for pile, player in takers(step.before, step.move).items():
        size, name = len(step.before.table[pile]), name_of(step.position, player, you)
        yield counted_line(
            "%(name)s took %(num)s card.", "%(name)s took %(num)s cards.", size, name=name
        )


def _one_card(step: Step, you: Seat | None) -> Wording:
    name, card = name_of(step.position, step.move.player, you), racing.card_put_down(step)
    if step.move.action == "turn":
        return line("%(name)s turned over a card: the %(card)s.", name=name, card=card)
    if step.move.action == "shift":
        return line("%(name)s moved the %(card)s to an empty space.", name=name, card=card)
    return racing.played(step, you)


def tell(step: Step, you: Seat | None) -> Iterator[Wording]:
    match step.move.action:
        case "deal":
            yield from _deal(step, you)
        case "spit":
            yield from _spit(step, you)
        case "collect":
            yield from _collect(step, you)
        case "end":
            yield no_cards(step.position, step.position.winner, you)
            yield racing.won(step, you)
        case _:
            yield _one_card(step, you)


def guess(seen: Position, coming: Move) -> Guess | None:
    if coming.action != "play":
        return None
    cards = [card for player in PLAYERS for card in top_cards(seen, player)]
    return racing.guess_the_play(seen, legal_moves(seen), cards)
