"""Which exercise suits a word at each level, and the making of its question.

A question follows from its word, exercise and key alone, so any worker can mark it.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from webapp.cards.pack import SUITS
from webapp.gaelic.spelling import fold
from webapp.learning import gaps, instructions
from webapp.learning.marking import neighbours_of
from webapp.learning.marking.wordings import senses_of
from webapp.learning.memory import TYPING_LEVEL
from webapp.learning.questions import Option, Question
from webapp.learning.syllabus import Item, Kind, card_id, items
from webapp.texts.card_names import accepted_names
from webapp.texts.edition import derived

OPTIONS = 4

_PICTURED = (("pick",), ("choose-name",), ("name",))
# For each level from 0. The last rung serves every higher level.
LADDERS: dict[Kind, tuple[tuple[str, ...], ...]] = {
    "word": (("choose-english",), ("choose-gaelic",), ("gaelic",), ("gaelic", "english")),
    "number": (("choose-english",), ("choose-count",), ("count",), ("count", "gaelic")),
    "rank": (*_PICTURED, ("name", "english")),
    "suit": (*_PICTURED, ("name", "english")),
    "colour": (*_PICTURED, ("name", "english")),
    "card": (*_PICTURED, ("name",)),
}


def choose_exercise(
    item: Item, level: int, key: str, can_act: bool = False, focus: str = "", avoid: str = ""
) -> str:
    """`can_act` says that the learner has met every word of this item's instructions."""
    ladder = LADDERS[item.kind]
    offered = list(ladder[min(level, len(ladder) - 1)])
    in_use = []
    if gaps.gaps_for(item.id):
        in_use.append("gap" if level > TYPING_LEVEL + (not focus) else "choose-gap")
    if can_act:
        in_use.append("instruction")
    focused = [exercise for exercise in in_use if focus and exercise.endswith(focus)]
    if focused and level:
        offered = focused
    elif level > TYPING_LEVEL:
        offered += in_use
    others = [exercise for exercise in offered if exercise != avoid]
    fallback = next(rung[0] for rung in ladder if rung[0] != avoid)
    return Random(key).choice(others or [fallback])


def make_question(word: str, exercise: str, key: str) -> Question | None:
    """None if the content has changed so that the question no longer exists."""
    item = items().get(word)
    if item is None:
        return None
    chance = Random(f"{key} {word}")
    if exercise.endswith("gap"):
        return gaps.question(item, exercise, chance)
    if exercise == "instruction":
        return instructions.question(item, chance)
    if not any(exercise in rung for rung in LADDERS[item.kind]):
        return None
    question = _typed(item, exercise)
    if exercise == "pick":
        suit = chance.choice(SUITS)
        options = _options(item, chance, lambda other: _pictured(other, suit))
        return replace(question, options=options, accepted=(_pictured(item, suit).value,))
    if exercise.startswith("choose-"):
        return replace(question, options=_options(item, chance, lambda o: _worded(o, question)))
    return question


def _typed(item: Item, exercise: str) -> Question:
    if item.counted and exercise.endswith("count"):
        phrase = item.counted.phrase
        return Question(exercise, item, phrase, (phrase.gd,), picture=item.picture)
    if item.entry and exercise.endswith("english"):
        return Question(exercise, item, item.name, item.entry.meanings, lang="en")
    accepted = item.entry.answers if item.entry else accepted_names(item.picture[0])
    picture = item.picture if exercise.endswith("name") else ()
    return Question(exercise, item, item.name, accepted, picture=picture)


def _pictured(item: Item, suit: str) -> Option:
    picture = (item.picture[0][0] + suit,) if item.kind == "rank" else item.picture
    return Option("".join(picture), item.name, picture)


def _worded(item: Item, question: Question) -> Option:
    name = (
        item.counted.phrase if item.counted and question.exercise.endswith("count") else item.name
    )
    return Option(name[question.lang], name)


def _options(item: Item, chance: Random, show: Callable[[Item], Option]) -> tuple[Option, ...]:
    if item.kind == "card":
        rivals = [items()[card_id(card)] for card in neighbours_of(item.picture[0], chance)]
    else:
        pool = _rivals(item.id)
        rivals = chance.sample(pool, min(len(pool), OPTIONS - 1))
    offered = [item, *rivals]
    chance.shuffle(offered)
    return tuple(map(show, offered))


def _wordings(item: Item) -> set[str]:
    senses = senses_of(item.entry) if item.entry else []
    return {fold(text) for sense in senses for text in (*sense.answers, *sense.meanings)}


def _distinct(item: Item, candidates: Iterable[Item]) -> Iterable[Item]:
    """Leaves out any that could also be right, or that would look like another option."""
    taken = _wordings(item)
    for other in candidates:
        if taken.isdisjoint(wordings := _wordings(other)):
            taken |= wordings
            yield other


@derived()  # one for each item at most
def _rivals(word: str) -> list[Item]:
    """The few words most like this one: in its topic, of its part of speech, and near it."""
    item = items()[word]
    order = {other: place for place, other in enumerate(items())}
    alike = [other for other in items().values() if other.kind == item.kind]

    def distance(other: Item) -> tuple[bool, bool, int]:
        same_part = other.entry and item.entry and other.entry.pos == item.entry.pos
        apart = abs(order[other.id] - order[word])
        return other.topic != item.topic, item.kind == "word" and not same_part, apart

    return list(_distinct(item, sorted(alike, key=distance)[:20]))[:6]
