"""Instructions for practice, each a legal move in a real game of Spit."""

from itertools import count
from typing import NamedTuple

from webapp.cards.game import Game
from webapp.cards.instructions import Instructions
from webapp.cards.pack import PACK, is_face_up
from webapp.cards.position import Move, Place, Position, card_of
from webapp.cards.view import view
from webapp.cards.wording import Wording
from webapp.games.racing.rules import CENTRES, PLAYERS
from webapp.games.spit.rounds import stocks_of

NEAR = PLAYERS[0]  # whose side the table is drawn from

# For each card and word. The search for them ends when every one has this many.
POSITIONS = 4

_NEEDS = {
    **dict.fromkeys(PACK, ("pile", "left", "right", "play", "move", "empty-space")),
    **dict.fromkeys(("left", "right", "slap"), ("pile", "left", "right", "slap")),
    "turn-over": ("card", "face-down"),
}


class SpitInstruction(NamedTuple):
    game: Game
    seen: Position
    move: Move

    @property
    def takes_a_card(self) -> bool:
        return self.move.action in ("play", "shift")

    @property
    def answer(self) -> str:
        source, target = self.move.source, self.move.target
        return f"{source} {target}" if self.takes_a_card else str(source)

    def cards(self) -> list[Place]:
        piles = self.seen.table
        stocks = stocks_of(self.seen, NEAR)
        return [place for place in stocks if piles[place] and is_face_up(piles[place][-1])]

    def places(self) -> list[Place]:
        cards = self.cards()
        return [*CENTRES, *(p for p in stocks_of(self.seen, NEAR) if p not in cards)]

    def meant_by(self, answer: str) -> Wording | None:
        move = self._move_meant(answer)
        return self.game.coach.advice(self.seen, move).words if move else None

    def _move_meant(self, answer: str) -> Move | None:
        source, _, place = answer.rpartition(" ")
        if place not in self.places():
            return None
        if place not in CENTRES and self.seen.table[place]:
            return Move("turn", NEAR, place, place)
        if self.takes_a_card and source in self.cards():
            return Move("play" if place in CENTRES else "shift", NEAR, source, place)
        return Move("collect", NEAR, place) if place in CENTRES else None


def _tested_by(position: Position, move: Move) -> tuple[str, ...]:
    if move.action in ("play", "shift"):
        return (card_of(position, move),)
    if move.action == "collect":
        return ("slap", "left" if move.source == CENTRES[0] else "right")
    return ("turn-over",) if move.action == "turn" else ()


def _find(game: Game) -> dict[str, list[SpitInstruction]]:
    """From the first round of deals 1, 2, 3 and so on, at most one from a deal for each word."""
    found: dict[str, list[SpitInstruction]] = {tested: [] for tested in _NEEDS}
    deals = count(1)
    while any(len(some) < POSITIONS for some in found.values()):
        position = game.start(game.options(), next(deals)).position
        here: dict[str, SpitInstruction] = {}
        while position.phase != "gathered":
            moves = game.legal_moves(position)
            for move in (move for move in moves if move.player == NEAR):
                for tested in set(_tested_by(position, move)).difference(here):
                    here[tested] = SpitInstruction(game, view(position, NEAR), move)
            position = game.perform(position, game.computer_move(position, moves)).position
        for tested, instruction in here.items():
            # With one card in view, its name would not need to be read.
            fair = len(instruction.cards()) > 2 or not instruction.takes_a_card
            if fair and len(found[tested]) < POSITIONS:
                found[tested].append(instruction)
    return found


INSTRUCTIONS = Instructions(_NEEDS, _find)
