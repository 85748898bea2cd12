"""A word from Gaelic to English and back: first chosen, then typed."""

from dataclasses import replace
from functools import partial

from webapp.questions.exercises.parts import Draw, Exercise
from webapp.questions.exercises.rivals import among_rivals
from webapp.questions.marking import mark_meaning, mark_word
from webapp.questions.question import Box, Option, PromptLine, Question
from webapp.questions.syllabus import Item
from webapp.texts.catalogue import say
from webapp.texts.vocabulary.lexicon import lexicon


def _is_word(item: Item) -> bool:
    return item.entry is not None


def _is_one_word(item: Item) -> bool:
    """No list holds every way to put a phrase into English, so that is only ever chosen."""
    return item.entry is not None and item.entry.pos != "phrase" and " " not in item.entry.gd


def _english(item: Item, draw: Draw) -> Question:
    entry = lexicon()[item.id]
    return Question(
        item=item,
        task=say("What is this in English?"),
        lines=(PromptLine(entry.gd, "gd"),),
        control=Box(say("Type it in English")),
        accepted=entry.meanings,
        lang="en",
        marker=partial(mark_meaning, entry=entry),
        solution=item.name,
    )


def _gaelic(item: Item, draw: Draw) -> Question:
    entry = lexicon()[item.id]
    part_of_speech = (
        () if entry.pos == "phrase" else (PromptLine(f"({entry.pos})", "en", aside=True),)
    )
    return Question(
        item=item,
        task=say("What is this in Gaelic?"),
        lines=(PromptLine(entry.en, "en"), *part_of_speech),
        control=Box(say("Type it in Gaelic")),
        accepted=entry.answers,
        marker=partial(mark_word, entry=entry),
        solution=item.name,
    )


def _choose_english(item: Item, draw: Draw) -> Question:
    choice = among_rivals(item, draw, lambda one: Option(one.name.en, one.name))
    return replace(_english(item, draw), control=choice)


def _choose_gaelic(item: Item, draw: Draw) -> Question:
    choice = among_rivals(item, draw, lambda one: Option(one.name.gd, one.name))
    return replace(_gaelic(item, draw), control=choice)


CHOOSE_ENGLISH = Exercise("choose-english", _choose_english, _is_word, {"word": [0], "number": [0]})
CHOOSE_GAELIC = Exercise("choose-gaelic", _choose_gaelic, _is_word, {"word": [1]})
GAELIC = Exercise("gaelic", _gaelic, _is_word, {"word": [2, 3, 4], "number": [3, 4]})
ENGLISH = Exercise(
    "english", _english, _is_one_word, dict.fromkeys(("word", "rank", "suit", "colour"), (3, 4))
)
