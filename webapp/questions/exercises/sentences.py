"""A sentence from its English: the right form chosen, then built from tiles, then typed."""

from dataclasses import replace
from functools import partial

from webapp.gaelic.words import split_words
from webapp.questions.drills import quoted_phrases
from webapp.questions.exercises.parts import Draw, Exercise
from webapp.questions.marking import Marking, mark_gaelic, mark_phrase, mark_sentence
from webapp.questions.question import BLANK, Box, Option, PromptLine, Question, Tiles
from webapp.questions.syllabus import Item, topics, words_used
from webapp.questions.tiles import tiles_for, words_of
from webapp.texts.catalogue import say
from webapp.texts.glossing.readings import GAP
from webapp.texts.wording import ids_in

FEWEST_TILES = 3
DECOYS = 2


def _is_sentence(item: Item) -> bool:
    gaelic = item.name.gd
    is_talk = item.topic == "table-talk" and GAP not in gaelic
    return item.drill is not None or (is_talk and len(split_words(gaelic)) >= FEWEST_TILES)


def _has_gap(item: Item) -> bool:
    return bool(item.drill and item.drill.around_gap and _wrong_forms(item))


def _wrong_forms(item: Item) -> list[str]:
    assert item.drill
    return [form for form in item.drill.decoys if form.lower() != item.drill.gap.lower()]


def _typed(item: Item, draw: Draw) -> Question:
    drill = item.drill
    accepted = item.entry.answers if item.entry else (item.name.gd, *(drill.also if drill else ()))
    phrase = quoted_phrases().get(drill.id) if drill else None
    asked = Question(
        item=item,
        uses=tuple(words_used(item.name)) if drill else (),
        task=say("What is this in Gaelic?"),
        lines=(PromptLine(item.name.en, "en"),),
        control=Box(say("Type it in Gaelic")),
        accepted=accepted,
        marker=partial(mark_sentence, accepted=accepted),
        solution=item.name,
        rule=drill.explanation if drill else None,
    )
    if phrase is None:
        return asked

    def mark(answer: str) -> Marking:
        said = mark_phrase(answer, phrase)
        listed = asked.marker(answer)  # a drill can list wordings of its own
        if listed.verdict != "wrong" and said.verdict == "wrong":
            return listed
        return said._replace(missed=(item.id, *said.missed))

    return replace(asked, uses=ids_in(phrase), marker=mark)


def _tiles(item: Item, draw: Draw) -> Question:
    if item.drill:
        decoys = list(item.drill.decoys)
    else:
        others = filter(draw.allows, topics()[item.topic])
        nearby = {word for other in others for word in words_of(other.name.gd)}
        spare = sorted(nearby - set(words_of(item.name.gd)))
        decoys = draw.chance.sample(spare, min(DECOYS, len(spare)))
    tiles = Tiles(tiles_for(item.name.gd, decoys, draw.chance))
    return replace(_typed(item, draw), task=say("Build it in Gaelic"), control=tiles)


def _choose_form(item: Item, draw: Draw) -> Question:
    assert item.drill
    right, decoys = item.drill.gap, _wrong_forms(item)
    if right[0].isupper():  # or the capital would give it away
        decoys = [decoy[0].upper() + decoy[1:] for decoy in decoys]
    return replace(
        _typed(item, draw),
        uses=tuple(word for word, spelt in words_used(item.name).items() if spelt in right.split()),
        task=say("Fill the gap"),
        lines=(
            PromptLine(BLANK.join(item.drill.around_gap), "gd"),
            PromptLine(item.name.en, "en", aside=True),
        ),
        control=draw.choice_of([Option(form) for form in (right, *decoys)]),
        accepted=(right,),
        marker=lambda answer: mark_gaelic(answer, [right])._replace(instead=None),
        context=item.name,
    )


CHOOSE_FORM = Exercise("choose-form", _choose_form, _has_gap, {"sentence": [0]})
TILES = Exercise(
    "tiles", _tiles, _is_sentence, {"sentence": [1, 3], "word": [1, 3]}, topic="sentences"
)
SENTENCE_TYPED = Exercise("sentence-typed", _typed, _is_sentence, {"sentence": [2, 3, 4]})
