"""What the players are called, and what is said of them in any game."""

from webapp.cards.coach import ToSay
from webapp.cards.pack import RANKS, SUITS, Card
from webapp.cards.position import SEATS, Position, Seat
from webapp.cards.wording import CardName, Phrase, Speech, Term, Wording, counted_line, line


def name_id(position: Position, seat: Seat | None) -> str:
    """The lexicon's id for the name of whoever sits there."""
    return position.names[SEATS.index(seat or "")]


def name_of(position: Position, seat: Seat | None, you: Seat | None = None) -> Wording:
    return line("You") if you and seat == you else Term(name_id(position, seat))


def speech(position: Position, seat: Seat | None, you: Seat | None, *words: Wording) -> Speech:
    return Speech(seat or "", name_of(position, seat, you), words)


def no_cards(position: Position, seat: Seat | None, you: Seat | None) -> Wording:
    if you and seat == you:
        return line("You have no cards.")
    return line("%(player)s has no cards.", player=name_of(position, seat))


def each_got(cards: int) -> Wording:
    return counted_line("Each player got %(num)s card.", "Each player got %(num)s cards.", cards)


def won_the_game(position: Position, you: Seat | None) -> Wording:
    return line("%(name)s won the game!", name=name_of(position, position.winner, you))


def here_is(card: Card) -> Phrase:
    return Phrase("here-is", (CardName(card),))


def naming(card: Card) -> ToSay:
    """Each wrong name has either the rank or the suit wrong."""
    at = RANKS.index(card[0])
    ranks = [RANKS[(at + step) % len(RANKS)] + card[1] for step in (-1, 1, 2)]
    suits = [card[0] + suit for suit in SUITS if suit != card[1]]
    return ToSay(here_is(card), card, [*map(here_is, ranks + suits)])
