"""The recordings that a beginner needs for a first game, which the offline copy keeps."""

from collections.abc import Iterable

from webapp.texts.recordings.lookup import recording_of
from webapp.texts.recordings.recording import Recording
from webapp.texts.vocabulary.lexicon import lexicon

TOPICS = ("ranks", "suits", "colours", "numbers", "table", "table-talk")


def first_evening_recordings(taught: Iterable[str] = ()) -> list[Recording]:
    """`taught` is the Gaelic of the first lessons, which are read in a higher layer."""
    wordings = (entry.gd for topic in TOPICS for entry in lexicon().in_topic(topic))
    return list(dict.fromkeys(filter(None, map(recording_of, (*taught, *wordings)))))
