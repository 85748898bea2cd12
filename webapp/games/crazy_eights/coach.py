"""Crazy Eights with people at the table."""

from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from webapp.cards.coach import Advice, Chooser, Offer, Reply, Taps, ToSay, Viewpoint
from webapp.cards.layout import Sign
from webapp.cards.names import naming
from webapp.cards.pack import SUITS
from webapp.cards.position import HAND, Move, Position, Seat, Step
from webapp.cards.turns_coach import TurnsCoach
from webapp.cards.wording import CardName, Phrase, SuitName, Wording, line
from webapp.games.crazy_eights import moves
from webapp.games.crazy_eights.computer import easy, sharp
from webapp.games.crazy_eights.narration import CANNOT_PLAY, tell, wanting

DRAW = Reply("draw", CANNOT_PLAY, "c")


class CrazyEightsCoach(TurnsCoach):
    computers: Mapping[str, Chooser] = {"easy": easy, "sharp": sharp}

    def legal_moves(self, position: Position) -> list[Move]:
        return moves.legal_moves(position)

    def tell(self, step: Step, at: Viewpoint) -> Iterable[Wording]:
        return tell(step, at.seat)

    def waits(self, position: Position, move: Move, computers: Collection[Seat]) -> bool:
        return super().waits(position, move, computers) and "owed" not in position.notes

    def own_turn(self, seat: Seat, seen: Position) -> Offer:
        legal = moves.legal_moves(seen)
        best = sharp(seen, legal) if legal[1:] else legal[0]
        if best.action == "call":
            signs = [Sign(suit, SuitName(suit)) for suit in SUITS]
            return Offer("choice", best, signs=signs, prompt=[line("Choose a suit.")])
        prompt: list[Wording] = [Phrase("your-turn"), line("Choose a card.")]
        places = (*seen.table[HAND[seat]], moves.STOCK)
        return Offer("cards", best, places=places, replies=[DRAW], prompt=prompt)

    def meant(self, seat: Seat, seen: Position, taps: Taps) -> Move:
        if taps.to in tuple(SUITS):
            return moves.call(seat, taps.to or "")
        if taps.to in (DRAW.value, moves.STOCK):
            return replace(moves.instead_of_playing(seen, seat), player=seat)
        return moves.play(seat, taps.to or "")

    def advice(self, seen: Position, move: Move) -> Advice:
        if move.suit:
            return Advice(line("Ask for %(suits)s.", suits=SuitName(move.suit)), Taps(to=move.suit))
        if move.cards:
            (card,) = move.cards
            return Advice(line("Play the %(card)s.", card=CardName(card)), Taps(to=card))
        return Advice(line("You have no move."), Taps(to=DRAW.value))

    def to_say(self, seat: Seat, seen: Position, move: Move) -> ToSay | None:
        if move.suit:
            others = [wanting(suit) for suit in SUITS if suit != move.suit]
            return ToSay(wanting(move.suit), others=others)
        return naming(move.cards[0]) if move.cards else None
