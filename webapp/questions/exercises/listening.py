"""Hear it and pick the card, or hear it and type it: only where a recording says a right answer."""

from dataclasses import replace
from random import Random

from webapp.questions.exercises.parts import Draw, Exercise
from webapp.questions.exercises.pictures import NAME, PICK
from webapp.questions.exercises.sentences import SENTENCE_TYPED
from webapp.questions.exercises.words import GAELIC
from webapp.questions.question import Question
from webapp.questions.syllabus import Item, Kind, items
from webapp.texts.catalogue import say
from webapp.texts.edition import derived
from webapp.texts.recordings.lookup import any_recordings, recording_saying
from webapp.texts.recordings.recording import Recording

_KINDS: tuple[Kind, ...] = ("card", "rank", "suit", "colour", "number", "word", "sentence")


def _typed(item: Item) -> Exercise | None:
    """The exercise in which the item's Gaelic is typed."""
    return next((one for one in (NAME, GAELIC, SENTENCE_TYPED) if one.fits(item)), None)


@derived()  # one for each item at most
def _recording(word: str) -> Recording | None:
    item = items()[word]
    typed = _typed(item) if any_recordings() else None
    return recording_saying(*typed.ask(item, Draw(Random(0))).accepted) if typed else None


def _is_recorded(item: Item) -> bool:
    return _recording(item.id) is not None


def _is_pictured_and_recorded(item: Item) -> bool:
    return PICK.fits(item) and _is_recorded(item)


def _by_ear(seen: Question) -> Question:
    return replace(seen, lines=(), picture=(), sound=_recording(seen.item.id))


def _pick(item: Item, draw: Draw) -> Question:
    return replace(_by_ear(PICK.ask(item, draw)), task=say("Listen, and pick the picture"))


def _type(item: Item, draw: Draw) -> Question:
    seen = (_typed(item) or GAELIC).ask(item, draw)
    return replace(_by_ear(seen), task=say("Listen, and type what you hear"))


HEAR_PICK = Exercise("hear-pick", _pick, _is_pictured_and_recorded, dict.fromkeys(_KINDS, (1, 3)))
HEAR_TYPE = Exercise("hear-type", _type, _is_recorded, dict.fromkeys(_KINDS, (3, 4)))


def by_sight(item: Item, exercise: str) -> str:
    """What to ask in its place, of a learner who cannot listen."""
    instead = {HEAR_PICK.name: PICK, HEAR_TYPE.name: _typed(item)}.get(exercise)
    return instead.name if instead else exercise
