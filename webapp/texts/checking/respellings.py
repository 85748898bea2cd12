"""Holds everything that a learner says or reads out to a respelling."""

from collections.abc import Iterator

from webapp.games import GAMES
from webapp.texts.checking import narration
from webapp.texts.checking.corpus import Passage
from webapp.texts.files import ContentError
from webapp.texts.numbers import NUMBERS, numbers
from webapp.texts.polite import polite_form
from webapp.texts.rulebook import path_of, rulebook
from webapp.texts.sentence import Sentence
from webapp.texts.table_card import table_cards
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.respellings import unsaid_words


def _read_out() -> Iterator[Passage]:
    for game in GAMES:
        said = (*rulebook(game).how_to_play, *table_cards()[game].phrases)
        yield from (Passage(sentence, path_of(game), sentence.id) for sentence in said)
    for entry in lexicon().in_topic("table-talk"):
        yield Passage(Sentence(polite_form(entry.gd), ""), lexicon().path_of(entry), entry.id)
    yield from (Passage(said, NUMBERS, number) for number, said in numbers().alone.items())
    for path, place, sentence in narration.every_sentence():
        yield Passage(sentence, path, place)


def unsaid_faults() -> Iterator[ContentError]:
    for passage in _read_out():
        yield from unsaid_words(passage.path, passage.place, passage.sentence.gd)
