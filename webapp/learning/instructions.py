"""Instructions to carry out, each a legal move in a real game of Spit."""

import re
from itertools import count
from random import Random
from typing import NamedTuple

from webapp.cards.pack import PACK, is_face_up
from webapp.cards.position import Move, Place, Position, card_of
from webapp.cards.view import view
from webapp.gaelic.marking import Piece
from webapp.gaelic.words import split_words
from webapp.games.racing.rules import CENTRES
from webapp.games.spit.game import SPIT
from webapp.games.spit.rounds import stocks_of
from webapp.learning.marking import Marking
from webapp.learning.questions import Question
from webapp.learning.syllabus import Item, card_id, items
from webapp.texts.edition import derived
from webapp.texts.sentence import Sentence
from webapp.texts.wording import worded

LEARNER = "a"
# For each card and word. The search for them ends when every card has this many.
POSITIONS = 4

_SLAPPING = ("pile", "left", "right", "slap")
_PLAYING = ("pile", "left", "right", "play", "move", "empty-space")
_WORDS_NEEDED = dict.fromkeys(_SLAPPING[1:], _SLAPPING) | {"turn-over": ("card", "face-down")}


class Instruction(NamedTuple):
    """An answer is the place of a card and the place it goes to, or only a place to touch."""

    position: Position
    move: Move

    @property
    def takes_a_card(self) -> bool:
        return self.move.action in ("play", "shift")

    def cards(self) -> list[Place]:
        piles = self.position.table
        stocks = stocks_of(self.position, LEARNER)
        return [place for place in stocks if piles[place] and is_face_up(piles[place][-1])]

    def places(self) -> list[Place]:
        cards = self.cards()
        return [*CENTRES, *(p for p in stocks_of(self.position, LEARNER) if p not in cards)]

    def wording(self, move: Move) -> Sentence:
        return worded(SPIT.coach.instruction(self.position, move))

    def _move_meant(self, answer: str) -> Move | None:
        source, _, place = answer.rpartition(" ")
        if place not in self.places():
            return None
        if place not in CENTRES and self.position.table[place]:
            return Move("turn", LEARNER, place, place)
        if self.takes_a_card and source in self.cards():
            return Move("play" if place in CENTRES else "shift", LEARNER, source, place)
        return Move("collect", LEARNER, place) if place in CENTRES else None

    def mark(self, answer: str) -> Marking:
        asked, move = self.wording(self.move), self._move_meant(answer)
        shown = [Piece(asked.gd, False)]
        # By wording, since any empty space or face-down card will do.
        if move and self.wording(move).gd == asked.gd:
            return Marking("right", shown, shown)
        if move is None:
            return Marking("wrong", [], shown)
        done = self.wording(move).gd
        return Marking("wrong", _against(done.rstrip("."), asked.gd), _against(asked.gd, done))


def _against(sentence: str, other: str) -> list[Piece]:
    """With the words marked that the other sentence lacks."""
    theirs = set(split_words(other))
    parts = re.split(r"([ .])", sentence)
    return [Piece(part, bool(part.strip(" .")) and part not in theirs) for part in parts]


def words_needed(item: Item) -> tuple[str, ...] | None:
    """What else must have been met to follow this item's instructions, if it has any."""
    needed = _PLAYING if item.kind == "card" else _WORDS_NEEDED.get(item.id)
    return None if needed is None else tuple(word for word in needed if word in items())


def _words_tested(position: Position, move: Move) -> tuple[str, ...]:
    if move.action in ("play", "shift"):
        return (card_id(card_of(position, move)),)
    if move.action == "collect":
        return ("slap", "left" if move.source == CENTRES[0] else "right")
    return ("turn-over",) if move.action == "turn" else ()


@derived()
def _instructions() -> dict[str, list[Instruction]]:
    """From the first round of deals 1, 2, 3 and so on, at most one from a deal for each word."""
    found: dict[str, list[Instruction]] = {card_id(card): [] for card in PACK}
    deals = count(1)
    while any(len(some) < POSITIONS for some in found.values()):
        position = SPIT.start(SPIT.options(), next(deals)).position
        here: dict[str, Instruction] = {}
        while position.phase != "gathered":
            moves = SPIT.legal_moves(position)
            for move in (move for move in moves if move.player == LEARNER):
                for word in _words_tested(position, move):
                    here.setdefault(word, Instruction(view(position, LEARNER), move))
            position = SPIT.perform(position, SPIT.computer_move(position, moves)).position
        for word, instruction in here.items():
            # With one card in view, its name would not need to be read.
            fair = len(instruction.cards()) > 2 or not instruction.takes_a_card
            if fair and len(found.setdefault(word, [])) < POSITIONS:
                found[word].append(instruction)
    return found


def question(item: Item, chance: Random) -> Question | None:
    if item.id not in _instructions():
        return None
    instruction = chance.choice(_instructions()[item.id])
    move = instruction.move
    answer = f"{move.source} {move.target}" if instruction.takes_a_card else str(move.source)
    wording = instruction.wording(move)
    return Question("instruction", item, wording, (answer,), instruction=instruction)
