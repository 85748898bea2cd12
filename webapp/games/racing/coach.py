"""A race between the reader and the computer: whose move comes next, and what is said of it."""

from abc import abstractmethod
from collections.abc import Collection, Sequence

from webapp.cards.coach import READER, Coach, Stage, Taps, Turn, Wait
from webapp.cards.layout import Layout
from webapp.cards.pack import HIDDEN, Card
from webapp.cards.position import HAND, Move, Position, Seat, Step, card_of
from webapp.cards.wording import CardName, Phrase, Wording, line
from webapp.games.racing.rules import CENTRES, LEFT, OPPONENT, rule

COMPUTER = OPPONENT[READER]
CARD_ACTIONS = ("play", "shift", "draw")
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

    def stage(self, seen: Position) -> Stage:
        return "cards" if seen.phase == "playing" else seen.phase

    def card_moves(self, position: Position, player: Seat) -> list[Move]:
        legal = self.legal_moves(position)
        return [move for move in legal if move.player == player and move.action in CARD_ACTIONS]

    def good_move(self, seen: Position) -> Move | None:
        if self.stage(seen) == "cards":
            moves = self.card_moves(seen, READER)
        else:
            legal = self.legal_moves(seen)
            moves = [move for move in legal if move.player == READER] or legal
        return self.choose(seen, moves) if moves else None

    def taps(self, seen: Position, layout: Layout) -> Taps:
        """Any card of the reader's row, and either pile."""
        if self.stage(seen) != "cards":
            return Taps(places=CENTRES if seen.phase == "playing" else ())
        return Taps([spot.key for spot in layout[-1].spots if spot.size], CENTRES)

    def card_to_name(self, seen: Position, move: Move) -> Card | None:
        return card_of(seen, move) if move.action in ("play", "shift") else None

    def instruction(self, seen: Position, move: Move) -> Wording:
        card = CardName(card_of(seen, move))
        if move.target == LEFT:
            return line("Play the %(card)s on the left pile.", card=card)
        return line("Play the %(card)s on the right pile.", card=card)

    def still_to_do(self, seen: Position, move: Move) -> tuple[str, Sequence[Wording]]:
        how = [self.instruction(seen, move)] if move.action == "draw" else []
        return rule(seen, move.action), [line("You still have a move."), *how]

    def call(self, seen: Position) -> Wording | None:
        calls = {"cards": Phrase("i-cannot-play"), "ready": Phrase("i-am-ready")}
        return calls.get(self.stage(seen))

    def worth_telling(self, steps: Sequence[Step]) -> Sequence[Step]:
        """Turned cards speak for themselves, and naming one would give away the next answer."""
        if steps and steps[-1].move.action in ("collect", "end"):
            return steps[-1:]
        quiet = [("turn", READER), ("turn", COMPUTER), ("draw", COMPUTER)]
        return [step for step in steps if (step.move.action, step.move.player) not in quiet]

    def _may_play(self, seen: Position, has_passed: bool) -> bool:
        """Whether the computer has a move, for all that the reader knows."""
        holds_cards = HIDDEN in seen.table.get(HAND[COMPUTER], ())
        return not has_passed and (holds_cards or bool(self.card_moves(seen, COMPUTER)))

    def table_talk(self, seen: Position, has_passed: bool, turn: int) -> Sequence[Wording]:
        if self.stage(seen) != "cards" or self._may_play(seen, has_passed):
            return []
        # Taking these in turn keeps the computer from saying one thing over and over.
        waiting = ["i-cannot-play", "go-on"] if self.card_moves(seen, READER) else ["i-cannot-play"]
        return [Phrase(waiting[turn % len(waiting)])]

    def wait(self, seen: Position, has_passed: bool) -> Wait | None:
        if self.stage(seen) != "cards":
            return None
        if self._may_play(seen, has_passed):
            return "card"
        return None if self.card_moves(seen, READER) else "stuck"

    def automatic(self, position: Position) -> list[Move]:
        """Uncovered cards turn up, and a round or game ends if the reader has no say in how."""
        legal = self.legal_moves(position)
        if all(move.action == "collect" and move.player != READER for move in legal):
            return legal
        due = [move for move in legal if move.action in ("turn", "end")]
        return [move for move in due if move.player == due[0].player]

    def answer(self, turn: Turn, move: Move) -> None:
        if move.action == "play" and self.stage(turn.position) == "cards":
            self._computer_plays(turn)

    def go_on(self, turn: Turn, is_race: bool) -> None:
        """Until the reader has a move. If the computer cannot play at all, fresh cards come."""
        if not self._computer_plays(turn):
            self._unstick(turn)
            return
        for _ in range(0 if is_race else MOST_PLAYS_IN_A_ROW - 1):
            if self.card_moves(turn.position, READER) or not self._computer_plays(turn):
                return

    def _computer_plays(self, turn: Turn) -> bool:
        """One play, after any draws and shifts that come first. False if it had none."""
        while moves := self.card_moves(turn.position, COMPUTER):
            if turn.make_best(moves).action == "play":
                return True
        turn.passed = True
        return False

    def _unstick(self, turn: Turn) -> None:
        if self.stage(turn.position) != "cards" or self.card_moves(turn.position, READER):
            return
        turn.passed = False
        if turn.make_best(self.legal_moves(turn.position)).action == "reshuffle":
            self._unstick(turn)
