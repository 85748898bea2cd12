"""What Speed adds to a race: a hand, and a stock to draw from."""

from collections.abc import Sequence

from webapp.cards.coach import Advice, Offer, Taps, Turn, Viewpoint
from webapp.cards.position import HAND, Move, Position, Seat
from webapp.cards.wording import Wording, line
from webapp.games.racing.coach import CARD_KEYS, HOW_TO_TAP, STUCK_KEY, RaceCoach
from webapp.games.racing.rules import CENTRES
from webapp.games.speed.moves import STOCK, choose, legal_moves
from webapp.games.speed.narration import tell


class SpeedCoach(RaceCoach):
    how_to_tap: Sequence[Wording] = (HOW_TO_TAP, line("Tap your stock to draw a card."))
    how_to_type: Sequence[Wording] = (CARD_KEYS, line("Press D to draw a card."), STUCK_KEY)
    legal_moves = staticmethod(legal_moves)
    choose = staticmethod(choose)
    tell = staticmethod(tell)

    def offer(self, seat: Seat, at: Viewpoint) -> Offer:
        offer = super().offer(seat, at)
        if offer.stage != "cards":
            return offer
        return offer._replace(cards=at.seen.table[HAND[seat]], places=(*CENTRES, STOCK[seat]))

    def meant(self, seat: Seat, seen: Position, taps: Taps) -> Move:
        if taps.to == STOCK[seat]:
            return Move("draw", seat, taps.to, HAND[seat])
        source = next((card for card in taps.cards if card in CENTRES), HAND[seat])
        return Move("play", seat, source, taps.to, taps.cards[:1])

    def advice(self, seen: Position, move: Move) -> Advice:
        if move.action == "draw":
            return Advice(line("Draw a card from your stock."), Taps(to=move.source))
        return super().advice(seen, move)

    def answer(self, turn: Turn, move: Move) -> None:
        """The computer waits until the person is stuck. Were it to keep pace, its stock would be
        empty by the end, and most wins would score nothing."""
