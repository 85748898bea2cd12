"""What Speed adds to a race against the computer: a hand, and a stock to draw from."""

from collections.abc import Sequence

from webapp.cards.coach import READER, Taps, Turn
from webapp.cards.layout import Layout
from webapp.cards.position import HAND, Move, Position
from webapp.cards.wording import Wording, line
from webapp.games.racing.coach import CARD_KEYS, HOW_TO_TAP, STUCK_KEY, RaceCoach
from webapp.games.racing.rules import CENTRES
from webapp.games.speed.moves import STOCK, choose, legal_moves


class SpeedCoach(RaceCoach):
    how_to_tap: Sequence[Wording] = (HOW_TO_TAP, line("Tap your stock to draw a card."))
    how_to_type: Sequence[Wording] = (CARD_KEYS, line("Press D to draw a card."), STUCK_KEY)
    legal_moves = staticmethod(legal_moves)
    choose = staticmethod(choose)

    def taps(self, seen: Position, layout: Layout) -> Taps:
        cards, places = super().taps(seen, layout)
        return Taps(cards, [*places, STOCK[READER]] if places else [])

    def meant(self, seen: Position, card: str | None, place: str) -> Move:
        if place == STOCK[READER]:
            return Move("draw", READER, place, HAND[READER])
        return Move("play", READER, card if card in CENTRES else HAND[READER], place, card)

    def instruction(self, seen: Position, move: Move) -> Wording:
        if move.action == "draw":
            return line("Draw a card from your stock.")
        if move.action == "spit":
            return line("Turn over a card in the middle.")
        return super().instruction(seen, move)

    def answer(self, turn: Turn, move: Move) -> None:
        """The computer waits until the reader is stuck. Were it to keep pace, its stock would be
        empty by the end, and most wins would score nothing."""
