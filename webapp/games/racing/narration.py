"""The sentences that tell either race."""

from collections.abc import Iterable

from webapp.cards.game import Guess, GuessReply
from webapp.cards.names import name_of
from webapp.cards.pack import Card, is_face_up, is_red
from webapp.cards.position import Move, Position, Seat, Step, card_of
from webapp.cards.wording import CardName, Wording, counted_line, line
from webapp.games.racing.rules import CENTRES, LEFT, PLAYERS, are_neighbours

WORDS = ("morag", "calum", "i-am-ready", "i-cannot-play", "go-on")
NOBODY_HAD_A_MOVE = line("Nobody had a move.")


def card_put_down(step: Step) -> CardName:
    return CardName(step.position.table[step.move.target or ""][-1])


def cards_each(step: Step) -> Wording:
    table = step.position.table
    each = sum(len(pile) for place, pile in table.items() if place.startswith(f"{PLAYERS[0]}."))
    return counted_line("Each player got %(num)s card.", "Each player got %(num)s cards.", each)


def played(step: Step, you: Seat | None) -> Wording:
    name, card = name_of(step.position, step.move.player, you), card_put_down(step)
    if step.move.target == LEFT:
        return line("%(name)s played the %(card)s on the left pile.", name=name, card=card)
    return line("%(name)s played the %(card)s on the right pile.", name=name, card=card)


def one_turned_up(step: Step, you: Seat | None) -> Wording:
    name, card = name_of(step.position, step.move.player, you), card_put_down(step)
    if step.move.target == LEFT:
        return line("%(name)s put the %(card)s on the left pile.", name=name, card=card)
    return line("%(name)s put the %(card)s on the right pile.", name=name, card=card)


def both_turned_up(step: Step) -> Wording:
    left, right = (CardName(step.position.table[centre][-1]) for centre in CENTRES)
    return line("The %(card)s and the %(other)s are in the middle now.", card=left, other=right)


def won(step: Step, you: Seat | None) -> Wording:
    return line("%(name)s won the game!", name=name_of(step.position, step.position.winner, you))


def _why_not(seen: Position, card: Card) -> tuple[Wording, ...]:
    name = CardName(card)
    for top in (pile[-1] for pile in map(seen.table.get, CENTRES) if pile):
        if are_neighbours(card, top):
            told = line(
                "You may not put the %(card)s on the %(other)s.", card=name, other=CardName(top)
            )
            return told, line("Both cards are red.") if is_red(card) else line(
                "Both cards are black."
            )
    why = line(
        "The %(card)s is not one higher or one lower than any card in the middle.", card=name
    )
    return why, line("Choose another card.")


def guess_the_play(seen: Position, legal: list[Move], cards: Iterable[Card]) -> Guess | None:
    """Asks which of the players' `cards` can go, if one that is in view can."""
    plays = (move for move in legal if move.action == "play")
    goes_on = {card_of(seen, move): seen.table[move.target or ""][-1] for move in plays}

    def reply(card: Card) -> GuessReply:
        if card not in goes_on:
            return GuessReply(False, _why_not(seen, card))
        name, top = CardName(card), CardName(goes_on[card])
        told = line("You may put the %(card)s on the %(other)s.", card=name, other=top)
        return GuessReply(True, (line("You are right!"), told))

    replies = {card: reply(card) for card in cards if is_face_up(card)}
    return Guess(line("Which card can go to the middle?"), replies) if goes_on else None
