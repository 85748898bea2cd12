"""Go Fish with people at the table: what each can do, and who waits for whom."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from webapp.cards.coach import (
    Advice,
    Chooser,
    Coach,
    News,
    Offer,
    Reply,
    Taps,
    ToSay,
    Turn,
    Viewpoint,
)
from webapp.cards.names import name_of
from webapp.cards.pack import RANKS
from webapp.cards.position import HAND, Move, Position, Seat, owner_of
from webapp.cards.wording import OneOfRank, Phrase, Wording, line
from webapp.games.go_fish import talk
from webapp.games.go_fish.computer import forgetful, sharp
from webapp.games.go_fish.moves import (
    STOCK,
    answer_to,
    legal_moves,
    of_rank,
    ranks_held,
    waiting_question,
)
from webapp.games.go_fish.narration import NO, YES, question_of


def _spots(seen: Position, seat: Seat | None, rank: str | None) -> tuple[str, ...]:
    """The key of a seat's cards of that rank, which is the top one, if it has any."""
    return of_rank(seen.table[HAND[seat or ""]], rank)[-1:]


def _other_hands(seen: Position, seat: Seat) -> list[str]:
    return [HAND[other] for other in seen.seats if other != seat]


def _computers_question(turn: Turn) -> Move | None:
    moves = legal_moves(turn.position)
    is_due = moves and moves[0].action == "ask" and moves[0].player in turn.computers
    return turn.best(moves) if is_due else None


class GoFishCoach(Coach):
    settings: Collection[str] = ("computer", "level")
    computers: Mapping[str, Chooser] = {"forgetful": forgetful, "sharp": sharp}
    short_game: Mapping[str, int | str] = {"set": 2, "ranks": 6}
    how_to_type: Sequence[Wording] = (
        line("Press a card's number, or A, T, J, Q or K."),
        line("Press Y for “Tha” and N for “Chan eil”."),
    )

    def offer(self, seat: Seat, at: Viewpoint) -> Offer:
        seen, asking = at.seen, waiting_question(at.seen)
        if seen.phase == "over":
            return Offer("over")
        cards = [key for rank in ranks_held(seen, seat) for key in _spots(seen, seat, rank)]
        if asking and asking.source == HAND[seat]:
            answer = answer_to(seen, asking)
            replies = Reply("yes", YES, "y", answer.action == "give"), Reply("no", NO, "n")
            heard, asked = talk.put_to(at, asking), [line("Answer the question.")]
            return Offer("reply", answer, cards, replies=replies, heard=heard, prompt=asked)
        if asking or seen.to_move != seat:
            return Offer("listening")
        best, hands = sharp(seen, legal_moves(seen)), _other_hands(seen, seat)
        if len(hands) == 1:  # so a card is all there is to choose
            prompt = Phrase("your-turn"), line("Choose a card.")
            return Offer("cards", best, places=cards, prompt=prompt)
        prompt = Phrase("your-turn"), line("Choose a card, and then a player.")
        return Offer("cards", best, cards, hands, prompt=prompt)

    def meant(self, seat: Seat, seen: Position, taps: Taps) -> Move:
        hand, asking = seen.table[HAND[seat]], waiting_question(seen)
        card, place = next(iter(taps.cards), ""), taps.to
        if asking and asking.source == HAND[seat] and place == "no":
            return replace(asking, action="fish", source=STOCK)
        if asking and place == "yes":
            return Move("give", seat, HAND[seat], asking.target, rank=card[:1])
        if place in hand:
            card, place = place, _other_hands(seen, seat)[0]
        return Move("ask", seat, place, HAND[seat], rank=card[:1])

    def advice(self, seen: Position, move: Move) -> Advice:
        one, cards = OneOfRank(move.rank or ""), _spots(seen, move.player, move.rank)
        if move.action == "ask":
            asked = name_of(seen, owner_of(move.source))
            words = line("Ask %(player)s for %(one)s.", player=asked, one=one)
            return Advice(words, Taps(cards, move.source))
        if move.action == "give":
            return Advice(line("You have %(one)s.", one=one), Taps(cards, "yes"))
        return Advice(line("You do not have %(one)s.", one=one), Taps(to="no"))

    def to_say(self, seat: Seat, seen: Position, move: Move) -> ToSay | None:
        if move.action != "ask":
            return None
        (card,) = _spots(seen, move.player, move.rank)
        questions = {
            rank: question_of(seen, replace(move, rank=rank), move.player)
            for rank in RANKS[: seen.options["ranks"]]
        }
        return ToSay(questions.pop(card[0]), card, list(questions.values()))

    def news(self, at: Viewpoint) -> News:
        return talk.news(at)

    def automatic(self, position: Position, computers: Collection[Seat]) -> list[Move]:
        """Everything but a question, and a person's answer to one."""
        asking = waiting_question(position)
        if asking and owner_of(asking.source) not in computers:
            return []
        return [move for move in legal_moves(position) if move.action != "ask"]

    def answer(self, turn: Turn, move: Move) -> None:
        """A question for a person comes at once. One between two computers waits to be heard."""
        coming = _computers_question(turn)
        if coming and owner_of(coming.source) not in turn.computers:
            turn.make(coming)

    def go_on(self, turn: Turn, is_timed: bool) -> None:
        if coming := _computers_question(turn):
            turn.make(coming)
            self.answer(turn, coming)
