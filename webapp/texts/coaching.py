"""What is said to a reader who plays: what to do, and why a move was refused."""

from webapp.cards.pack import is_red
from webapp.engine.computer import card_of
from webapp.engine.position import Move, Position
from webapp.engine.refusals import Reason
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import say
from webapp.texts.sentence import Sentence


def instruction(position: Position, move: Move) -> Sentence:
    """A legal move as a command."""
    left = "centre1" in (move.source, move.target)
    match move.action:
        case "play" if left:
            card = card_name(card_of(position, move))
            return say("Play the %(card)s on the left pile.", card=card)
        case "play":
            card = card_name(card_of(position, move))
            return say("Play the %(card)s on the right pile.", card=card)
        case "shift":
            card = card_name(card_of(position, move))
            return say("Move the %(card)s to an empty space.", card=card)
        case "turn":
            return say("Turn over the card that is face down.")
        case "draw":
            return say("Draw a card from your stock.")
        case "collect" if position.options.pile == "slap":
            return say("Slap the left pile.") if left else say("Slap the right pile.")
        case "collect":
            return say("Choose the left pile.") if left else say("Choose the right pile.")
        case "deal":
            return say("Deal the cards again.")
        case "spit" if position.options.game == "spit":
            return say("Shout “Spit!”")
        case "spit" if position.phase == "ready":
            return say("Turn over a card in the middle.")
    return say("You have no move.")


def why_not(position: Position, move: Move, reason: Reason) -> Sentence:
    if reason is Reason.NOT_A_NEIGHBOUR:
        return say(
            "The %(card)s is not one higher or one lower than the %(other)s.",
            card=card_name(card_of(position, move)),
            other=card_name(position.table[move.target or ""][-1]),
        )
    if reason is Reason.SAME_COLOUR:
        red = is_red(card_of(position, move))
        return say("Both cards are red.") if red else say("Both cards are black.")
    return {
        Reason.GAME_OVER: say("The game is over."),
        Reason.NOT_STARTED: say("The round has not started yet."),
        Reason.ROUND_OVER: say("The round is over."),
        Reason.ROUND_NOT_OVER: say("The round is not over yet."),
        Reason.NOT_NOW: say("You cannot do that just now."),
        Reason.NOT_STUCK: say("Someone still has a move."),
        Reason.OTHER_PILE: say("The spit card must go on the other pile."),
        Reason.NOT_THE_CHOOSER: say("The other player will choose the pile."),
        Reason.TAKEN_BACK: say("You may not take a card back."),
        Reason.NOT_YOUR_CARD: say("Choose one of your own cards first."),
        Reason.FACE_DOWN: say("That card is face down."),
        Reason.NOTHING_TO_TURN: say("That card is face up already."),
        Reason.NOT_THE_CENTRE: say("Put the card on a pile in the middle."),
        Reason.NO_PILE: say("There is only one pile in this round."),
        Reason.NOT_A_SPACE: say("That space is not empty."),
        Reason.UNCOVERS_NOTHING: say("There is no other card under that card."),
        Reason.HAND_FULL: say("You have five cards in your hand already."),
        Reason.STOCK_EMPTY: say("Your stock is empty."),
    }[reason]
