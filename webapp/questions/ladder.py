"""The one ladder: what is said is first chosen, then built, and then typed."""

from collections.abc import Mapping
from typing import Literal

from webapp.cards.pack import Card
from webapp.cards.wording import Phrase
from webapp.questions.memory import TYPING_LEVEL, Memory
from webapp.questions.syllabus import card_id
from webapp.texts.card_names import rank_of
from webapp.texts.wording import ids_in

Rung = Literal["choose", "build", "type"]


def _level(word: str, memories: Mapping[str, Memory]) -> int:
    return memories[word].level if word in memories else 0


def rung_to_say(phrase: Phrase, memories: Mapping[str, Memory]) -> Rung:
    """It goes by the least known of the frame and what fills it."""
    level = min(_level(word, memories) for word in ids_in(phrase))
    return "type" if level >= TYPING_LEVEL else "build" if level else "choose"


def rung_to_name(card: Card, memories: Mapping[str, Memory]) -> Rung:
    """The rank is learnt before the whole name is built on it."""
    if _level(rank_of(card).id, memories) < TYPING_LEVEL:
        return "choose"
    return "type" if _level(card_id(card), memories) else "build"
