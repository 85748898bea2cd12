"""A sentence of the rules with one word taken out, to be put back in the right form."""

from dataclasses import replace
from functools import partial

from webapp.questions.exercises.parts import Draw, Exercise
from webapp.questions.exercises.rivals import OPTIONS
from webapp.questions.gaps import Gap, gaps_for
from webapp.questions.marking import mark_gaelic
from webapp.questions.marking.wordings import synonyms_of
from webapp.questions.question import BLANK, Box, Option, PromptLine, Question
from webapp.questions.syllabus import Item, Kind
from webapp.texts.catalogue import say
from webapp.texts.glossing import readings
from webapp.texts.sentence import Sentence

# Where these stand, the dictionary form is often heard too.
INTERCHANGEABLE = ("", "dative", "variant", "before_vowel")
# These can be right wherever the word stands, so they are no wrong options.
NEVER_WRONG = ("variant", "polite", "alone")
_WORDS: tuple[Kind, ...] = ("word", "number", "rank", "suit", "colour")


def _is_in_a_rule(item: Item) -> bool:
    return bool(gaps_for(item.id))


def _choose_a_gap(item: Item, draw: Draw) -> Gap:
    gaps = gaps_for(item.id)
    return draw.chance.choices(gaps, [4 if gap.changed else 1 for gap in gaps])[0]


def _accepted(gap: Gap) -> tuple[str, ...]:
    right, entry = gap.reading, gap.reading.entry
    accepted = [right.spelling]
    if not gap.changed:  # the prompt has only the English
        accepted += [*entry.alternatives, *(other.gd for other in synonyms_of(entry))]
    if right.form in INTERCHANGEABLE[1:]:
        alike = (other for other in readings.readings_of(entry) if other.mutation == right.mutation)
        accepted += [other.spelling for other in alike if other.form in INTERCHANGEABLE]
    return tuple(accepted)


def _question(item: Item, gap: Gap) -> Question:
    lang, accepted = "gd" if gap.changed else "en", _accepted(gap)
    return Question(
        item=item,
        task=say("Fill the gap"),
        lines=(
            PromptLine(gap.before + BLANK + gap.after, "gd"),
            PromptLine(gap.sentence.en, "en", aside=True),
            PromptLine(f"({item.name[lang]})", lang, aside=True),
        ),
        control=Box(say("Type the right form") if gap.changed else say("Type it in Gaelic")),
        accepted=accepted,
        marker=partial(mark_gaelic, accepted=accepted, about=item.entry),
        solution=Sentence(gap.reading.spelling, item.name.en),
        context=gap.sentence,
    )


def _gap(item: Item, draw: Draw) -> Question:
    return _question(item, _choose_a_gap(item, draw))


def _choose_gap(item: Item, draw: Draw) -> Question:
    gap = _choose_a_gap(item, draw)
    typed = _question(item, gap)
    every = readings.readings_of(gap.reading.entry)
    plain = {
        one.spelling for one in every if one.mutation != "prefixed" and one.form not in NEVER_WRONG
    }
    wrong = sorted(form for form in plain - set(typed.accepted) if readings.GAP not in form)
    if not wrong:  # a word with only one form leaves nothing to choose from
        return typed
    forms = [gap.reading.spelling, *draw.chance.sample(wrong, min(OPTIONS - 1, len(wrong)))]
    return replace(typed, lines=typed.lines[:2], control=draw.choice_of([*map(Option, forms)]))


CHOOSE_GAP = Exercise(
    "choose-gap", _choose_gap, _is_in_a_rule, dict.fromkeys(_WORDS, (3,)), topic="gaps"
)
GAP = Exercise("gap", _gap, _is_in_a_rule, dict.fromkeys(_WORDS, (4,)), topic="gaps")
