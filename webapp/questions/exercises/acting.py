"""An instruction in Gaelic, carried out on the table of a real game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from webapp.cards.instructions import Instruction
from webapp.gaelic.marking import Piece, differing_words
from webapp.games import GAMES
from webapp.questions.exercises.parts import Draw, Exercise
from webapp.questions.marking import Marking
from webapp.questions.question import Control, PromptLine, Question
from webapp.questions.syllabus import Item, words_used
from webapp.texts.catalogue import say
from webapp.texts.edition import derived
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate

_BY_GAME = {game.id: game.instructions for game in GAMES.values() if game.instructions}


@dataclass(frozen=True)
class OnTheTable(Control):
    template = "table"
    instruction: Instruction


def _tested(item: Item) -> str:
    return item.picture[0] if item.kind == "card" else item.id


def _games_for(item: Item) -> list[str]:
    return [game for game, offered in _BY_GAME.items() if _tested(item) in offered.needs]


def _needs(item: Item) -> tuple[str, ...]:
    return tuple(word for game in _games_for(item) for word in _BY_GAME[game].needs[_tested(item)])


@derived()
def _found_in(game: str) -> Mapping[str, Sequence[Instruction]]:
    return _BY_GAME[game].find(GAMES[game])


def _said(instruction: Instruction, answer: str) -> Sentence | None:
    wording = instruction.meant_by(answer)
    return translate(wording) if wording else None


def _mark(answer: str, instruction: Instruction, asked: Sentence, item: Item) -> Marking:
    done, shown = _said(instruction, answer), [Piece(asked.gd, False)]
    if done is None:
        return Marking("wrong", [], shown)
    # By wording, since any empty space or face-down card will do.
    if done.gd == asked.gd:
        return Marking("right", shown, shown)
    missed = tuple(word for word in words_used(asked) if word not in words_used(done))
    if set(missed) & set(item.needs):  # another card was moved
        missed = (item.id, *missed)
    pieces = differing_words(done.gd.rstrip("."), asked.gd), differing_words(asked.gd, done.gd)
    return Marking("wrong", *pieces, reasons=("other-words",), missed=missed)


def _instruction(item: Item, draw: Draw) -> Question:
    found = [one for game in _games_for(item) for one in _found_in(game)[_tested(item)]]
    instruction = draw.chance.choice(found)
    asked = _said(instruction, instruction.answer)
    assert asked
    return Question(
        item=item,
        uses=tuple(words_used(asked)),
        task=say("Do what this says"),
        lines=(PromptLine(asked.gd, "gd"),),
        control=OnTheTable(instruction),
        accepted=(instruction.answer,),
        marker=partial(_mark, instruction=instruction, asked=asked, item=item),
        solution=asked,
    )


INSTRUCTION = Exercise(
    "instruction",
    _instruction,
    fits=lambda item: bool(_games_for(item)),
    levels={"word": [3, 4], "card": [3, 4]},
    needs=_needs,
    topic="instructions",
)
