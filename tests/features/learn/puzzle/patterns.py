"""Makes questions at random from the patterns that are meant to read them."""

import re
from itertools import count, islice
from random import Random

from webapp.gaelic.patterns import rule_in, written
from webapp.questions.marking import LONGEST_ANSWER
from webapp.texts.card_questions import QUESTION, card_questions

MISTAKEN = re.compile(r">|\{unknown\}|\{suit-for-suits\}")


def _words(pattern, chance):
    for token in pattern.split():
        if not (rule := rule_in(token)):
            yield token
        elif not token.endswith("?}") or chance.random() < 0.25:
            usable = [one for one in card_questions()[rule] if not MISTAKEN.search(one)]
            yield from _words(chance.choice(usable), chance)


def some_questions(how_many, seed=0):
    """With none of the mistakes that the patterns know."""
    chance = Random(seed)
    made = (written([w for w in _words(QUESTION, chance) if w[0] != "#"]) for _ in count())
    return list(islice((one for one in made if len(one) <= LONGEST_ANSWER), how_many))
