"""Go Fish between the reader and the computer: who waits for whom, and what each one says."""

from collections.abc import Collection, Mapping, Sequence

from webapp.cards.coach import READER, Chooser, Coach, Stage, Taps, ToAnswer, ToSay, Turn
from webapp.cards.layout import Layout
from webapp.cards.position import HAND, Move, Position, Seat, Step, owner_of
from webapp.cards.wording import OneOfRank, Phrase, Speech, Wording, line
from webapp.games.go_fish import talk
from webapp.games.go_fish.computer import forgetful, sharp
from webapp.games.go_fish.moves import leaders, legal_moves, of_rank, waiting_question
from webapp.games.go_fish.narration import NAMES, NO, YES


def _put_to_the_reader(position: Position) -> Move | None:
    asking = waiting_question(position)
    return asking if asking and asking.source == HAND[READER] else None


def _spot_of(seen: Position, rank: str | None) -> str | None:
    """The key of the reader's cards of that rank, which is the top one."""
    cards = of_rank(seen.table[HAND[READER]], rank)
    return cards[-1] if cards else None


class GoFishCoach(Coach):
    is_spoken = True
    settings: Collection[str] = ("computer", "level")
    computers: Mapping[str, Chooser] = {"forgetful": forgetful, "sharp": sharp}
    how_to_type: Sequence[Wording] = (
        line("Press a card's number, or A, T, J, Q or K."),
        line("Press Y for “Tha” and N for “Chan eil”."),
    )

    def stage(self, seen: Position) -> Stage:
        if seen.phase == "over":
            return "over"
        if _put_to_the_reader(seen):
            return "reply"
        return "cards" if seen.to_move == READER else "listening"

    def leaders(self, seen: Position) -> Sequence[Seat]:
        return leaders(seen)

    def taps(self, seen: Position, layout: Layout) -> Taps:
        """With one opponent, a card is all there is to choose."""
        stage, cards = self.stage(seen), [spot.key for spot in layout[-1].spots]
        if stage != "cards":
            return Taps(cards if stage == "reply" else ())
        hands = [HAND[seat] for seat in seen.seats if seat != READER]
        return Taps(cards, hands) if len(hands) > 1 else Taps(places=cards)

    def meant(self, seen: Position, card: str | None, place: str) -> Move:
        if place in seen.table[HAND[READER]]:
            card, place = place, HAND[seen.seats[1]]
        return Move("ask", READER, place, HAND[READER], rank=card and card[0])

    def taps_for(self, seen: Position, move: Move) -> tuple[str | None, str | None]:
        return _spot_of(seen, move.rank), move.source

    def good_move(self, seen: Position) -> Move | None:
        if self.stage(seen) not in ("cards", "reply"):
            return None
        moves = legal_moves(seen)
        return sharp(seen, moves) if len(moves) > 1 else moves[0]

    def to_say(self, seen: Position, move: Move) -> ToSay | None:
        card = _spot_of(seen, move.rank)
        return talk.readers_question(seen, move, card) if card and move.action == "ask" else None

    def to_answer(self, seen: Position) -> ToAnswer | None:
        asking = _put_to_the_reader(seen)
        if not (asking and asking.rank):
            return None
        speech = talk.question_for_the_reader(seen, asking)
        return ToAnswer(speech, asking.rank, YES, NO, _spot_of(seen, asking.rank))

    def instruction(self, seen: Position, move: Move) -> Wording:
        one = OneOfRank(move.rank or "")
        if move.action == "ask":
            return line("Ask %(player)s for %(one)s.", player=NAMES[owner_of(move.source)], one=one)
        if move.action == "give":
            return line("You have %(one)s.", one=one)
        return line("You do not have %(one)s.", one=one)

    def prompt(self, seen: Position) -> Sequence[Wording]:
        if self.stage(seen) != "cards":
            return []
        if len(seen.seats) == 2:
            return [Phrase("your-turn"), line("Choose a card.")]
        return [Phrase("your-turn"), line("Choose a card, and then a player.")]

    def worth_telling(self, steps: Sequence[Step]) -> Sequence[Step]:
        """A question that waits for the reader is shown apart, without its English."""
        if steps and steps[-1].move.action == "end":
            return steps[-1:]
        return steps[:-1] if steps and _put_to_the_reader(steps[-1].position) else steps

    def remarks(self, step: Step) -> Sequence[Speech]:
        return talk.remarks(step)

    def pleased(self, step: Step) -> Seat | None:
        return talk.pleased(step)

    def automatic(self, position: Position) -> list[Move]:
        """Everything but a question, and the reader's answer to one."""
        if _put_to_the_reader(position):
            return []
        return [move for move in legal_moves(position) if move.action != "ask"]

    def answer(self, turn: Turn, move: Move) -> None:
        """A question for the reader comes at once. One between two others waits to be heard."""
        if self.stage(turn.position) == "listening":
            coming = turn.best(legal_moves(turn.position))
            if coming.source == HAND[READER]:
                turn.make(coming)

    def go_on(self, turn: Turn, is_race: bool) -> None:
        if self.stage(turn.position) == "listening":
            self.answer(turn, turn.make_best(legal_moves(turn.position)))
