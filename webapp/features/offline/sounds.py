"""The recordings that a beginner needs for a first game, which the offline copy keeps."""

from webapp.features.learn.lessons.path import first_evening
from webapp.features.studio.queue import first_sayings
from webapp.texts.recordings.lookup import recording_of
from webapp.texts.recordings.recording import Recording
from webapp.texts.vocabulary.lexicon import lexicon

TOPICS = ("ranks", "suits", "colours", "numbers", "table", "table-talk")


def first_evening_recordings() -> list[Recording]:
    taught = [*(one.sentence.gd for one in first_evening()), *(one.gd for one in first_sayings())]
    wordings = (entry.gd for topic in TOPICS for entry in lexicon().in_topic(topic))
    return list(dict.fromkeys(filter(None, map(recording_of, (*taught, *wordings)))))
