"""Which sentences of the rules use each entry."""

from collections import defaultdict
from typing import NamedTuple

from webapp.gaelic.spelling import normalise
from webapp.games import GAMES
from webapp.texts.edition import derived
from webapp.texts.glossing.glosser import gloss
from webapp.texts.glossing.readings import readings_of
from webapp.texts.rulebook import rulebook
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry


class Use(NamedTuple):
    game: str
    rule_id: str
    rule_title: Sentence
    sentence: Sentence


@derived()
def rule_sentences() -> list[Use]:
    return [
        Use(game, rule.id, rule.title, sentence)
        for game in GAMES
        for rule in rulebook(game).rules
        for sentence in rule.sentences
    ]


@derived()
def _uses() -> dict[str, list[Use]]:
    uses = defaultdict(list)
    for use in rule_sentences():
        readings = (found.reading for found in gloss(use.sentence))
        for word_id in dict.fromkeys(reading.entry.id for reading in readings if reading):
            uses[word_id].append(use)
    return dict(uses)


def uses_of(entry: Entry) -> list[Use]:
    if not entry.word_by_word:
        return _uses().get(entry.id, [])
    spellings = [normalise(reading.spelling) for reading in readings_of(entry)]
    return [
        use
        for use in rule_sentences()
        if any(spelling in normalise(use.sentence.gd) for spelling in spellings)
    ]
