"""A race with people in it: what each can do, and when the computer plays."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence

from webapp.cards.coach import (
    Advice,
    Coach,
    News,
    Offer,
    Taps,
    ToSay,
    Turn,
    Viewpoint,
    Wait,
    told_and_ending,
)
from webapp.cards.pack import HIDDEN
from webapp.cards.position import HAND, Move, Position, Seat, Step, card_of
from webapp.cards.wording import CardName, Phrase, Wording, line
from webapp.games.racing.rules import CENTRES, LEFT

CARD_ACTIONS = ("play", "shift", "draw")
URGING = ("go-on", "keep-going", "hurry-up")
MOST_PLAYS_IN_A_ROW = 3  # more would be too much to read at once

HOW_TO_TAP = line("Tap one of your cards, then tap its place.")
CARD_KEYS = line(
    "Press 1 to 5 for a card or an empty space. Press Z for the left pile and X for the right pile."
)
STUCK_KEY = line("Press C when you cannot play.")


class RaceCoach(Coach):
    """All of `Coach` that is the same in both races."""

    settings: Collection[str] = ("pace", "say", "target")

    @abstractmethod
    def legal_moves(self, position: Position) -> list[Move]: ...

    @abstractmethod
    def choose(self, seen: Position, moves: list[Move]) -> Move: ...

    @abstractmethod
    def tell(self, step: Step, you: Seat | None) -> Iterable[Wording]: ...

    def card_moves(self, position: Position, players: Collection[Seat | None]) -> list[Move]:
        legal = self.legal_moves(position)
        return [move for move in legal if move.player in players and move.action in CARD_ACTIONS]

    def offer(self, seat: Seat, at: Viewpoint) -> Offer:
        """Each race adds its own cards and places."""
        seen = at.seen
        if seen.phase != "playing":
            call = Phrase("i-am-ready") if seen.phase == "ready" else None
            return Offer(seen.phase, call=call)
        moves = self.card_moves(seen, [seat])
        wait: Wait | None = "card" if self._computer_may_play(at) else None if moves else "stuck"
        best = self.choose(seen, moves) if moves else None
        return Offer("cards", best, places=CENTRES, call=Phrase("i-cannot-play"), wait=wait)

    def _computer_may_play(self, at: Viewpoint) -> bool:
        """For all that this seat knows."""
        due = [seat for seat in at.computers if seat not in at.passed]
        holds_cards = any(HIDDEN in at.seen.table.get(HAND[seat], ()) for seat in due)
        return holds_cards or bool(self.card_moves(at.seen, due))

    def advice(self, seen: Position, move: Move) -> Advice:
        card, taps = CardName(card_of(seen, move)), taps_for(move)
        if move.target == LEFT:
            return Advice(line("Play the %(card)s on the left pile.", card=card), taps)
        return Advice(line("Play the %(card)s on the right pile.", card=card), taps)

    def to_say(self, seat: Seat, seen: Position, move: Move) -> ToSay | None:
        if move.action not in ("play", "shift"):
            return None
        return ToSay(CardName(card_of(seen, move)), card_of(seen, move))

    def news(self, at: Viewpoint) -> News:
        """Turned cards speak for themselves, and naming one would give away the next answer."""
        steps = [
            step
            for step in at.steps
            if step.move.action != "turn"
            and (step.move.action != "draw" or step.move.player == at.seat)
        ]
        if steps and steps[-1].move.action == "collect":
            steps = steps[-1:]
        told, ending = told_and_ending(steps, lambda step: self.tell(step, at.seat))
        rules = steps[-1].rules if steps else ()
        return News(told, rules, [at.seen.winner], self.table_talk(at), ending)

    def table_talk(self, at: Viewpoint) -> Sequence[Wording]:
        if not at.seat or self.offer(at.seat, at).stage != "cards" or self._computer_may_play(at):
            return []
        # Taking these in turn keeps the computer from saying one thing over and over.
        is_waiting = at.turn % 2 and self.card_moves(at.seen, [at.seat])
        return [Phrase(URGING[at.turn % len(URGING)] if is_waiting else "i-cannot-play")]

    def automatic(self, position: Position, computers: Collection[Seat]) -> list[Move]:
        """Uncovered cards turn up, and a round or game ends if no person has a say in how."""
        legal = self.legal_moves(position)
        if all(move.action == "collect" and move.player in (None, *computers) for move in legal):
            return legal
        due = [move for move in legal if move.action in ("turn", "end")]
        return [move for move in due if move.player == due[0].player]

    def answer(self, turn: Turn, move: Move) -> None:
        if move.action == "play":
            self._computer_plays(turn)

    def go_on(self, turn: Turn, is_timed: bool) -> None:
        """Until a person has a move. If the computer cannot play at all, fresh cards come."""
        if not self._computer_plays(turn):
            self._unstick(turn)
            return
        people = set(turn.position.seats).difference(turn.computers)
        for _ in range(0 if is_timed else MOST_PLAYS_IN_A_ROW - 1):
            if self.card_moves(turn.position, people) or not self._computer_plays(turn):
                return

    def _computer_plays(self, turn: Turn) -> bool:
        """One play, after any draws and shifts that come first. False if it had none."""
        for seat in turn.computers:
            while moves := self.card_moves(turn.position, [seat]):
                if turn.make_best(moves).action == "play":
                    return True
            turn.passed.add(seat)
        return False

    def _unstick(self, turn: Turn) -> None:
        """Makes the move that comes when nobody can play, unless a person must choose it."""
        moves = self.legal_moves(turn.position)
        own = [move for move in moves if move.player in turn.computers]
        if not (own or len(moves) == 1) or moves[0].action in CARD_ACTIONS:
            return
        turn.passed.clear()
        if turn.make_best(own or moves).action == "reshuffle":
            self._unstick(turn)


def taps_for(move: Move) -> Taps:
    return Taps(move.cards or (move.source or "",), move.target)
