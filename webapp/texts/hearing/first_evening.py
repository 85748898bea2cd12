"""The recordings that a beginner needs for a first game, which the offline copy keeps."""

from webapp.cards.pack import PACK
from webapp.texts.card_names import card_name
from webapp.texts.hearing.lookup import recording_of
from webapp.texts.hearing.recording import Recording
from webapp.texts.vocabulary.lexicon import lexicon


def first_evening_recordings() -> list[Recording]:
    wordings = [entry.gd for entry in lexicon().card_table_entries()]
    wordings += [card_name(card).gd for card in PACK]
    return list(dict.fromkeys(filter(None, map(recording_of, wordings))))
