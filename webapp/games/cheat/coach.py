"""Cheat with people at the table."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from webapp.cards.coach import Advice, Chooser, Offer, Reply, Taps, ToSay, Turn, Viewpoint
from webapp.cards.layout import Sign
from webapp.cards.names import speech
from webapp.cards.position import HAND, Move, Position, Seat, Step
from webapp.cards.turns_coach import TurnsCoach
from webapp.cards.wording import Phrase, RankName, Wording, line
from webapp.games.cheat import moves
from webapp.games.cheat.advice import advice
from webapp.games.cheat.computer import easy, sharp
from webapp.games.cheat.narration import BELIEVE, DOUBT, claim_in_words, tell

REPLIES = Reply("believe", BELIEVE, "y"), Reply("doubt", DOUBT, "n")
TAKE = Reply("take", Phrase("all-right"), "y")


class CheatCoach(TurnsCoach):
    short_game: Mapping[str, int | str] = {"ranks": 6}
    computers: Mapping[str, Chooser] = {"easy": easy, "sharp": sharp}
    how_to_type: Sequence[Wording] = (
        line("Choose cards with Tab and Space. Then press a number, or A, T, J, Q or K."),
        line("Press Y if you believe a player, and N if you do not."),
    )

    def legal_moves(self, position: Position) -> list[Move]:
        return moves.legal_moves(position)

    def tell(self, step: Step, at: Viewpoint) -> Iterator[Wording]:
        yield from tell(step, at.seat)
        if step.move.action == "take":
            said = "sorry" if "cheat-honest" in step.rules else "all-right"
            words = Phrase(said) if step.move.player in at.computers else TAKE.words
            yield speech(step.position, step.move.player, at.seat, words)

    def pleased(self, step: Step) -> Collection[Seat | None]:
        if step.move.action != "doubt":
            return super().pleased(step)
        return {step.move.player, step.position.notes["claimer"]} - {step.position.to_move}

    def waits(self, position: Position, move: Move, computers: Collection[Seat]) -> bool:
        """Each claim is heard by itself, and cards that were turned up stay to be seen."""
        return move.action in ("claim", "take") or super().waits(position, move, computers)

    def answer(self, turn: Turn, move: Move) -> None:
        """The computer's claim comes at once, but not on top of the replies to a person's."""
        if move.action != "claim" and not moves.open_claim(turn.position):
            super().go_on(turn, is_timed=False)

    def go_on(self, turn: Turn, is_timed: bool) -> None:
        is_taking = moves.turned_up(turn.position)
        super().go_on(turn, is_timed)
        if is_taking:
            super().go_on(turn, is_timed)

    def own_turn(self, seat: Seat, seen: Position) -> Offer:
        if moves.turned_up(seen):
            return Offer("choice", moves.taking(seat), replies=[TAKE])
        best = sharp(seen, moves.legal_moves(seen))
        if claim := moves.open_claim(seen):
            heard = speech(seen, claim.player, seat, claim_in_words(claim.size, claim.rank))
            return Offer("reply", best, replies=REPLIES, heard=heard, is_free=True)
        return Offer(
            "cards",
            best,
            seen.table[HAND[seat]],
            takes_several=True,
            signs=[Sign(rank, RankName(rank)) for rank in moves.allowed_ranks(seen)],
            prompt=[line("Choose 1 to 4 cards, and then a rank.")],
        )

    def meant(self, seat: Seat, seen: Position, taps: Taps) -> Move:
        if taps.to == TAKE.value:
            return moves.taking(seat)
        if taps.to in [reply.value for reply in REPLIES]:
            return Move(taps.to or "", seat)
        return moves.claim_of(seat, taps.cards, taps.to)

    def advice(self, seen: Position, move: Move) -> Advice:
        return advice(seen, move)

    def to_say(self, seat: Seat, seen: Position, move: Move) -> ToSay | None:
        """Each wrong thing to say has either the number or the rank wrong."""
        if move.action != "claim":
            return None
        size, rank = len(move.cards), move.rank or ""
        sizes = (other for other in range(1, moves.MOST_CLAIMED + 1) if other != size)
        below, _, above = moves.ranks_around(seen.options, rank)
        others = [*((other, rank) for other in sizes), (size, below), (size, above)]
        return ToSay(claim_in_words(size, rank), others=[claim_in_words(*one) for one in others])
