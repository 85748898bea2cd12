"""Sentences of the rules with one word taken out, to be put back in the right form."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from webapp.gaelic.spelling import fold
from webapp.learning.questions import Option, Question
from webapp.learning.syllabus import Item
from webapp.texts.edition import derived
from webapp.texts.glossing.glosser import gloss
from webapp.texts.glossing.readings import GAP, Reading, readings_of
from webapp.texts.rulebook import rules_by_id
from webapp.texts.sentence import Sentence

LONGEST_SENTENCE = 90  # letters, so that the question fits a phone
# Where these stand, the dictionary form is often heard too.
INTERCHANGEABLE = ("", "dative", "variant", "before_vowel")


class Gap(NamedTuple):
    sentence: Sentence
    before: str
    form: str
    after: str
    reading: Reading

    @property
    def changed(self) -> bool:
        return fold(self.form) != fold(self.reading.entry.gd)


@derived()
def _gaps() -> dict[str, list[Gap]]:
    found = defaultdict(list)
    sentences = {s.gd: s for rule in rules_by_id().values() for s in rule.sentences}
    for text, sentence in sentences.items():
        for word in gloss(sentence) if len(text) <= LONGEST_SENTENCE else ():
            before, after = text[: word.start], text[word.end :]
            in_sight = fold(word.text) in fold(f"{before} {after} {sentence.en}")
            if word.reading and GAP not in word.reading.spelling and not in_sight:
                gap = Gap(sentence, before, word.text, after, word.reading)
                found[word.reading.entry.id].append(gap)
    return dict(found)


def gaps_for(word: str) -> list[Gap]:
    return _gaps().get(word, [])


def example_of(word: str) -> Gap | None:
    """The shortest rule that has the word, in its dictionary form if possible."""
    return min(gaps_for(word), key=lambda gap: (gap.changed, len(gap.sentence.gd)), default=None)


def question(item: Item, exercise: str, chance: Random) -> Question | None:
    gaps = gaps_for(item.id)
    if not gaps:
        return None
    gap = chance.choices(gaps, [4 if gap.changed else 1 for gap in gaps])[0]
    right = gap.reading
    readings = list(readings_of(right.entry))
    accepted = [right.spelling, *(() if gap.changed else right.entry.alternatives)]
    if right.form in INTERCHANGEABLE[1:]:
        alike = (other for other in readings if other.mutation == right.mutation)
        accepted += [other.spelling for other in alike if other.form in INTERCHANGEABLE]
    options: list[Option] = []
    if exercise == "choose-gap":
        plain = (o.spelling for o in readings if o.mutation != "prefixed" and o.form != "variant")
        wrong = sorted({form for form in plain if GAP not in form}.difference(accepted))
        # A word with only one form leaves nothing to choose from, so it is typed.
        forms = [right.spelling, *chance.sample(wrong, min(3, len(wrong)))] if wrong else []
        options = [Option(form, Sentence(form, item.name.en)) for form in forms]
        chance.shuffle(options)
    solution = Sentence(right.spelling, item.name.en)
    return Question(exercise, item, solution, tuple(accepted), options=tuple(options), gap=gap)
