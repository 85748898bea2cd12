"""Tells each step of Crazy Eights, as far as it can in the players' own words."""

from collections.abc import Iterator

from webapp.cards.game import Guess, GuessReply
from webapp.cards.names import each_got, here_is, name_of, speech, won_the_game
from webapp.cards.pack import HIDDEN, Card
from webapp.cards.position import HAND, Move, Position, Seat, Step
from webapp.cards.wording import CardName, Phrase, SuitName, Wording, line
from webapp.games.crazy_eights.moves import fits, top_card

CANNOT_PLAY = Phrase("i-cannot-play")


def wanting(suit: str) -> Phrase:
    return Phrase("i-want", (SuitName(suit),))


def _play(step: Step) -> Iterator[Phrase]:
    yield here_is(step.move.cards[0])
    if "owed" in step.position.notes:
        yield Phrase("draw-two-cards")
    if len(step.position.table[step.move.source or ""]) == 1:
        yield Phrase("one-card-left")


def tell(step: Step, you: Seat | None) -> Iterator[Wording]:
    move, position = step.move, step.position
    if move.action in ("draw", "pass") and "owed" not in step.before.notes:
        yield speech(position, move.player, you, CANNOT_PLAY)
    match move.action:
        case "deal":
            yield each_got(len(position.table[HAND["a"]]))
            yield line("The %(card)s is on the pile.", card=CardName(top_card(position)))
        case "play":
            yield speech(position, move.player, you, *_play(step))
        case "call":
            yield speech(position, move.player, you, wanting(move.suit or ""))
        case "draw":
            name = name_of(position, move.player, you)
            yield line("%(name)s drew a card from the stock.", name=name)
        case "reshuffle":
            yield line("The stock was empty. There is a new stock now.")
        case "pass":
            yield line("The stock is empty.")
        case "end":
            yield won_the_game(position, you)


def why_not(seen: Position, card: Card) -> Wording:
    if called := seen.notes.get("suit"):
        return line("You need %(suits)s now, or an eight.", suits=SuitName(called))
    return line(
        "You may not put the %(card)s on the %(other)s.",
        card=CardName(card),
        other=CardName(top_card(seen)),
    )


def guess(seen: Position, coming: Move) -> Guess | None:
    """Which cards may be played, if the player's hand is in view."""
    hand = seen.table[coming.source or ""] if coming.action == "play" else (HIDDEN,)
    if HIDDEN in hand:
        return None

    def reply(card: Card) -> GuessReply:
        if not fits(seen, card):
            return GuessReply(False, (why_not(seen, card), line("Choose another card.")))
        names = {"card": CardName(card), "other": CardName(top_card(seen))}
        may = line("You may put the %(card)s on the %(other)s.", **names)
        return GuessReply(True, (line("You are right!"), may))

    question = line("Which card may %(player)s play?", player=name_of(seen, coming.player))
    return Guess(question, {card: reply(card) for card in hand})
